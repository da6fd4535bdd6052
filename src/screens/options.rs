//! The options.

use super::title::Item;
use super::{Next, Title};
use crate::draw::{Canvas, Ink, rect};
use crate::state::State;
use crate::store::Options;
use crate::ui::{self, Context, Pen};
use crate::{Buttons, Sound};

/// One switch.
struct Row {
    name: &'static str,
    /// What it is called when off, and when on.
    values: [&'static str; 2],
    explanation: &'static str,
    switch: fn(&mut Options) -> &mut bool,
}

const ROWS: [Row; 5] = [
    Row {
        name: "Pace",
        values: ["Deadline", "Relaxed"],
        explanation: "A relaxed voyage has no deadline. This takes effect on your next voyage.",
        switch: |options| &mut options.relaxed,
    },
    Row {
        name: "Old hand",
        values: ["Off", "On"],
        explanation: "No trail and no wind chart. Winds show on the panel alone.",
        switch: |options| &mut options.old_hand,
    },
    Row {
        name: "Crank to climb",
        values: ["Forwards", "Backwards"],
        explanation: "The way to turn the crank to go up.",
        switch: |options| &mut options.reverse_crank,
    },
    Row {
        name: "Sound",
        values: ["Off", "On"],
        explanation: "All that you can hear, you can also see.",
        switch: |options| &mut options.sound,
    },
    Row {
        name: "Frame times",
        values: ["Off", "On"],
        explanation: "Shows the mean and the worst time that a frame took in the last second.",
        switch: |options| &mut options.frame_times,
    },
];

/// The options screen.
pub struct OptionsScreen {
    cursor: usize,
}

impl OptionsScreen {
    pub const fn new() -> Self {
        Self { cursor: 0 }
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        let moved = context.move_cursor(&mut self.cursor, ROWS.len());
        if context.backed_out() {
            return Title::back_from(Item::Options, state);
        }
        if !context.controls.pressed.intersects(Buttons::A | Buttons::LEFT | Buttons::RIGHT) {
            return Next::redraw_if(moved);
        }
        context.play(Sound::MenuConfirm);
        *(ROWS[self.cursor].switch)(&mut state.profile.options) ^= true;
        if !state.profile.options.sound {
            context.platform.stop(Sound::TitleTune);
        }
        state.request_profile_save();
        Next::Redraw
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        ui::chrome(canvas, "Options", "Ⓑ Back    Ⓐ Change");
        let mut options = state.profile.options;
        ui::list(
            canvas,
            rect(8, 39, 384, 130),
            26,
            (self.cursor, ROWS.len()),
            |canvas, row, cell, ink| {
                let Row { name, values, switch, .. } = ROWS[row];
                let (pen, baseline) = (Pen::BODY.inked(ink), cell.min.y + 19);
                pen.left(canvas, name, cell.min.x + 10, baseline);
                pen.right(
                    canvas,
                    values[usize::from(*switch(&mut options))],
                    cell.max.x - 10,
                    baseline,
                );
            },
        );
        canvas.fill(rect(18, 173, 364, 2), Ink::Black);
        Pen::BODY.within(364).paragraph(canvas, ROWS[self.cursor].explanation, 18, 192, 2);
    }
}
