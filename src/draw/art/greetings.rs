//! The pictures of those who get the mail.
