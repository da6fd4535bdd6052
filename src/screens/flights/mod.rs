//! Finished flights: a friend's, to race or watch, and the player's own, to look back at or share.

mod challenge;
mod list;
mod retracing;
mod share;

use super::{Next, ResultScreen, Screen};
use crate::state::{Origin, State};
use crate::ui::Context;
pub use challenge::Challenge;
pub use list::FlightList;
pub use retracing::Retracing;
pub use share::Share;

/// Follows the controls in the review of a flight.
pub fn review(origin: Origin, state: &mut State, context: &mut Context) -> Next {
    if context.backed_out() {
        return back_to(origin, state);
    }
    let (review, flights, _) = state.review_of(origin);
    match review.update(flights.world, context) {
        Some(rival) => Retracing::for_review(origin, rival, state),
        None => Next::Stay,
    }
}

/// Goes back to the screen that a flight came from.
fn back_to(origin: Origin, state: &mut State) -> Next {
    Next::Go(match origin {
        Origin::Voyage => Screen::Result(ResultScreen::again(state)),
        Origin::Puzzle => Screen::Puzzle,
        Origin::Friend => Screen::Challenge(Challenge::new()),
    })
}
