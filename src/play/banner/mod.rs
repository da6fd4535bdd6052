//! The line of words over the map: hints, warnings and news.

pub mod coach;
pub mod hints;
pub mod lookout;
pub mod message;
pub mod notices;
pub mod strip;
