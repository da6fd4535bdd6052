//! What the player has done so far: the logbook, the stamp album and the daily voyage's calendar.

mod album;
mod daily;
mod logbook;

pub use album::AlbumScreen;
pub use daily::Daily;
pub use logbook::LogbookScreen;
