//! The end of a lost round: the balloon is in a tree, and the mail blows away.

use gfx::{Canvas, Ink, art, point};

use super::round_card;
use crate::screens::{Next, ResultScreen, Screen};
use crate::state::State;
use crate::ui::{Context, Pen};
use crate::{Buttons, Sound};

const FRAMES: i32 = 210;
/// Frames from one black mark to the next, and before which A does not skip.
const MARK_FRAMES: i32 = 20;
/// Each loose letter's row, and the frame at which it comes in.
const LETTERS: [(i32, i32); 5] = [(96, -60), (150, -20), (70, 25), (128, 60), (168, 100)];

/// The scene.
pub struct Lost {
    tick: i32,
}

impl Lost {
    pub fn begin(context: &mut Context) -> Self {
        context.play(Sound::LostTune);
        Self { tick: 0 }
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        self.tick += 1;
        let skips = self.tick > MARK_FRAMES && context.controls.pressed.contains(Buttons::A);
        if self.tick >= FRAMES || skips {
            return Next::Go(Screen::Result(ResultScreen::new(state)));
        }
        Next::redraw_if(self.tick % 2 == 0)
    }

    pub fn draw(&self, State { world, voyage, .. }: &State, canvas: &mut Canvas) {
        canvas.backdrop(&art::LOST);
        for (row, start) in LETTERS {
            let age = self.tick - start;
            let flutter = (age.rem_euclid(48) - 24).abs() / 2;
            let image = &art::LOOSE_LETTER[(age / 6).rem_euclid(4) as usize];
            canvas.image(image, point(3 * age - 20, row + flutter - age / 4));
        }
        let stamped = voyage.ledger.marks().count().min((self.tick / MARK_FRAMES) as usize);
        for mark in 0..stamped as i32 {
            canvas.image(&art::BLACK_MARK_LARGE[0], point(238 + 52 * mark, 6 + 8 * (mark % 2)));
        }
        let (heading, cause) = round_card::downfall(world, voyage);
        Pen::BODY.inked(Ink::White).within(392).centred(canvas, &cause, 200, 219);
        Pen::SMALL.inked(Ink::White).centred(canvas, heading, 200, 235);
    }
}
