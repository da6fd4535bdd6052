//! The end of a voyage: the homecoming or the wreck, and then the result.

mod homecoming;
mod lost;
mod new_stamps;
mod result;
mod round_card;
mod route_strip;
mod scorecard;
mod tally_card;

pub use homecoming::Homecoming;
pub use lost::Lost;
pub use result::ResultScreen;
