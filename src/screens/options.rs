//! The options.

use super::title::Item;
use super::{Next, Title};
use crate::draw::{Canvas, Ink, art, point, rect};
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
    /// Its cell in the sheets of pictures and of icons.
    picture: usize,
    switch: fn(&mut Options) -> &mut bool,
}

const ROWS: [Row; 5] = [
    Row {
        name: "Pace",
        values: ["Deadline", "Relaxed"],
        explanation: "A relaxed voyage has no deadline. This takes effect on your next voyage.",
        picture: 0,
        switch: |options| &mut options.relaxed,
    },
    Row {
        name: "Old hand",
        values: ["Off", "On"],
        explanation: "No trail and no wind chart. Winds show on the panel alone.",
        picture: 1,
        switch: |options| &mut options.old_hand,
    },
    Row {
        name: "Crank to climb",
        values: ["Forwards", "Backwards"],
        explanation: "The way to turn the crank to go up.",
        picture: 2,
        switch: |options| &mut options.reverse_crank,
    },
    Row {
        name: "Sound",
        values: ["Off", "On"],
        explanation: "All that you can hear, you can also see.",
        picture: 3,
        switch: |options| &mut options.sound,
    },
    Row {
        name: "Frame times",
        values: ["Off", "On"],
        explanation: "Shows the mean and the worst time that a frame took in the last second.",
        picture: 4,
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
            rect(6, 39, 268, 130),
            26,
            (self.cursor, ROWS.len()),
            |canvas, row, cell, ink| {
                let Row { name, values, picture, switch, .. } = ROWS[row];
                let (pen, baseline) = (Pen::BODY.inked(ink), cell.min.y + 19);
                canvas.stencil(
                    &art::OPTION_ICON[picture],
                    point(cell.min.x + 6, cell.min.y + 3),
                    ink,
                );
                pen.left(canvas, name, cell.min.x + 34, baseline);
                pen.right(
                    canvas,
                    values[usize::from(*switch(&mut options))],
                    cell.max.x - 10,
                    baseline,
                );
            },
        );
        let Row { explanation, picture, .. } = ROWS[self.cursor];
        ui::postage_stamp(canvas, &art::MOUNT_TALL, &art::OPTION[picture], point(289, 47));
        canvas.fill(rect(12, 172, 256, 2), Ink::Black);
        Pen::BODY.within(376).paragraph(canvas, explanation, 12, 191, 2);
    }
}
