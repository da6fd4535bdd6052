//! The pictures of the stamp album.
