//! Looking back: the crank winds through a finished flight, beside par's or a rival's.
//!
//! [`retrace`] flies both again into a [`trace`] each, and finds what was lost where. This file winds
//! through them, and [`view`] draws that.

mod retrace;
mod trace;
mod view;

use gfx::Canvas;
use rules::{FullWorld, Rival};

use crate::ui::Context;
use crate::{Buttons, Sound};
pub use retrace::{Flights, Retrace};
use view::ReviewView;

/// Frames in each step while it winds itself, and those for which it rests at the end.
const STEP_FRAMES: u16 = 8;
const LAST_FRAMES: u16 = 30;

/// The review.
pub struct Review {
    pub retrace: Retrace,
    winding: Winding,
    view: ReviewView,
}

/// How far it has been wound, and by whom.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Winding {
    /// The steps from the start, in which each map counts for the longer of the two stays on it.
    position: usize,
    /// Frames since it last moved, while it winds itself.
    running: Option<u16>,
    /// Whether a puzzle's chart shows the ghost's winds.
    follows_ghost: bool,
    is_friends: bool,
    /// Whose flight A would put beside it.
    other_rival: Option<Rival>,
    is_still: bool,
    docked: bool,
}

impl Review {
    pub const fn new() -> Self {
        Self { retrace: Retrace::new(), winding: Winding::START, view: ReviewView::new() }
    }

    /// Opens the player's own flight where it lost most.
    pub fn open_own(&mut self, other_rival: Option<Rival>) {
        let position = self.retrace.worst().map_or(0, |loss| loss.span().start);
        self.winding = Winding { position, other_rival, ..Winding::START };
    }

    /// Opens a friend's flight, which winds itself from the start.
    pub const fn open_friends(&mut self) {
        self.winding = Winding { running: Some(0), is_friends: true, ..Winding::START };
    }

    /// Whether it is winding itself.
    pub const fn is_running(&self) -> bool {
        self.winding.running.is_some()
    }

    /// Follows the controls, but for B. Returns any other rival that has been asked for.
    pub fn update(&mut self, world: &FullWorld, context: &mut Context) -> Option<Rival> {
        let (winding, retrace, controls) = (&mut self.winding, &self.retrace, context.controls);
        (winding.docked, winding.is_still) = (controls.docked, context.platform.reduce_flashing());
        let (before, last) = (winding.position, retrace.length() - 1);
        if winding.is_friends && context.confirmed() {
            winding.position = if before == last && winding.running.is_none() { 0 } else { before };
            winding.running = winding.running.xor(Some(0));
        } else if winding.other_rival.is_some() && context.confirmed() {
            return winding.other_rival;
        }
        let by_hand = controls.notches + controls.horizontal();
        winding.position = winding.position.saturating_add_signed(by_hand as isize).min(last);
        if controls.pressed.intersects(Buttons::UP | Buttons::DOWN) {
            if world.rules.is_puzzle() {
                winding.follows_ghost ^= true;
                context.play(Sound::Click);
            } else {
                winding.position =
                    retrace.next_map(before, controls.pressed.contains(Buttons::DOWN));
            }
        }
        if winding.position != before {
            context.play(Sound::MenuMove);
        }
        winding.running = match winding.running.filter(|_| by_hand == 0) {
            Some(LAST_FRAMES) | None => None,
            Some(STEP_FRAMES..) if winding.position < last => {
                winding.position += 1;
                Some(1)
            }
            Some(frames) => Some(frames + 1),
        };
        None
    }

    /// Draws what has changed, or everything if `afresh`.
    pub fn draw(&mut self, world: &FullWorld, canvas: &mut Canvas, afresh: bool) {
        self.view.draw(&self.retrace, self.winding, world, canvas, afresh);
    }
}

impl Winding {
    const START: Self = Self {
        position: 0,
        running: None,
        follows_ghost: false,
        is_friends: false,
        other_rival: None,
        is_still: false,
        docked: false,
    };
}
