//! The end of a voyage: the homecoming, and then the result.

mod homecoming;
mod new_stamps;
mod result;
mod route_strip;
mod scorecard;
mod tally_card;

pub use homecoming::Homecoming;
pub use result::ResultScreen;
