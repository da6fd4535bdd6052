//! Where worlds come from: the list of scenarios, and the making of one world across frames.

pub mod headings;
pub mod list;
pub mod maker;
pub mod omissions;
pub mod paths;
pub mod walk;
