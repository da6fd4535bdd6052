//! What the player has done so far: the logbook, the stamp album and the dailies.

mod album;
mod calendar;
mod daily;
mod logbook;

pub use album::AlbumScreen;
pub use calendar::Calendar;
pub use daily::Daily;
pub use logbook::LogbookScreen;
