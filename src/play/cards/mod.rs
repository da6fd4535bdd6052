//! The cards that lie over the map while the balloon is at a town.

pub mod greeting;
pub mod offer;
pub mod postcard;
