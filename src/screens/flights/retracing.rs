//! The wait while a flight is flown again. That is the only way in which its score is ever known.

use gfx::{Canvas, SCREEN, art};
use rules::Rival;
use worldgen::{Budget, Status};

use super::{Challenge, back_to};
use crate::library::maker::FRAME_BUDGET;
use crate::screens::generating::set_off;
use crate::screens::{Dialog, Next, Screen};
use crate::state::{Origin, State};
use crate::ui::{self, Context};

/// The screen.
pub struct Retracing {
    pub origin: Origin,
    then: Then,
}

/// What the flight is wanted for.
#[derive(Clone, Copy)]
enum Then {
    Challenge,
    /// A race against the player's best, which may be a daily voyage.
    SetOff(bool),
    Review(Rival),
}

impl Retracing {
    /// Checks the friend's flight, and then offers it.
    pub fn for_challenge(state: &mut State) -> Next {
        Self { origin: Origin::Friend, then: Then::Challenge }.begin(state)
    }

    /// Checks the flight that has been read for the player's best, and then sets off against it.
    pub fn for_race(is_daily: bool, state: &mut State) -> Next {
        Self { origin: Origin::Friend, then: Then::SetOff(is_daily) }.begin(state)
    }

    /// Flies a flight and that of a `rival`, and then opens the review.
    pub fn for_review(origin: Origin, rival: Rival, state: &mut State) -> Next {
        Self { origin, then: Then::Review(rival) }.begin(state)
    }

    fn begin(self, state: &mut State) -> Next {
        state.take_own_flight(self.origin);
        let (review, flights, adviser) = state.review_of(self.origin);
        adviser.start(flights.world);
        review.retrace.start(if let Then::Review(rival) = self.then { Some(rival) } else { None });
        Next::Go(Screen::Retracing(self))
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        if context.backed_out() {
            return match (self.then, self.origin) {
                (Then::Review(_), origin @ (Origin::Voyage | Origin::Puzzle)) => {
                    back_to(origin, state)
                }
                _ => Next::title(),
            };
        }
        let (review, flights, adviser) = state.review_of(self.origin);
        match review.retrace.advance(flights, adviser, &mut Budget::new(FRAME_BUDGET)) {
            Ok(Status::Working) => Next::Redraw,
            Ok(Status::Done) => self.go_on(state, context),
            Err(fault) => Dialog::Impossible(fault).refuse(context),
        }
    }

    pub fn draw(&self, state: &mut State, canvas: &mut Canvas) {
        let (review, flights, _) = state.review_of(self.origin);
        canvas.backdrop(&art::NIGHT);
        let progress = review.retrace.progress(flights.flight);
        ui::waiting_card(canvas, SCREEN.center(), "Flying it again", progress, "Ⓑ Cancel");
    }

    fn go_on(&self, state: &mut State, context: &mut Context) -> Next {
        match (self.then, self.origin) {
            (Then::Challenge, _) => return Next::Go(Screen::Challenge(Challenge::new())),
            (Then::SetOff(is_daily), _) => return set_off(state, context, is_daily),
            (Then::Review(_), Origin::Friend) => state.review.open_friends(),
            (Then::Review(beside), origin) => {
                let raced = state.ghost_of(origin).rival;
                let rivals = [Some(Rival::Par), raced].into_iter().flatten();
                state.review.open_own(rivals.into_iter().find(|&rival| rival != beside));
            }
        }
        Next::Go(Screen::Review(self.origin))
    }
}
