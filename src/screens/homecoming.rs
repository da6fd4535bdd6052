//! The balloon comes down into its home town: to fireworks, or if it is late, to rain.

use euclid::vec2;

use super::{Next, ResultScreen, Screen};
use crate::draw::{Canvas, Ink, SCREEN, art};
use crate::state::State;
use crate::ui::{Context, Pen, counted, ease, text};
use crate::{Buttons, Sound};

const DESCENT_FRAMES: i32 = 90;
const FRAMES: i32 = 165;
/// Pixels that the balloon comes down.
const DESCENT: i32 = 150;

/// The homecoming animation.
pub struct Homecoming {
    tick: i32,
}

impl Homecoming {
    pub fn begin(context: &mut Context) -> Self {
        context.play(Sound::HomecomingTune);
        Self { tick: 0 }
    }

    pub fn update(&mut self, state: &State, context: &mut Context) -> Next {
        self.tick += 1;
        if self.tick >= FRAMES || context.controls.pressed.contains(Buttons::A) {
            return Next::Go(Screen::Result(ResultScreen::new(state)));
        }
        Next::redraw_if(self.tick <= DESCENT_FRAMES)
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        let caption = match state.voyage.days_late(&state.world) {
            Some(days) => {
                canvas.backdrop(&art::HOMECOMING_LATE);
                text!("Home at last, {} late", counted(days, "day"))
            }
            None => {
                canvas.copy(&art::HOMECOMING, SCREEN);
                text!("Round the world in {}!", counted(state.voyage.day(), "day"))
            }
        };
        // It moves two pixels at a time, or its dither would flash.
        let above = DESCENT - 2 * ease(DESCENT / 2, self.tick, DESCENT_FRAMES);
        canvas.image(&art::TITLE_BALLOON, art::HOMECOMING_BALLOON_AT - vec2(0, above));
        Pen::LARGE.inked(Ink::White).within(392).centred(canvas, &caption, 200, 231);
    }
}
