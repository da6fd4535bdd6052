//! Where worlds come from: the list of scenarios, and the making of one world across frames.

pub mod headings;
pub mod list;
pub mod maker;
pub mod omissions;
pub mod own_pack;
pub mod paths;
mod rows;
pub mod walk;
