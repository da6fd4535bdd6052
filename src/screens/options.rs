//! The options.

use gfx::{Canvas, Image, Ink, art, point, rect};

use super::title::Item;
use super::{Next, Title};
use crate::save::Options;
use crate::state::State;
use crate::ui::{self, Context, Pen};
use crate::{Buttons, Sound};

/// One switch.
struct Row {
    name: &'static str,
    /// What it is called when off, and when on.
    values: [&'static str; 2],
    explanation: &'static str,
    picture: &'static Image,
    icon: &'static Image,
    switch: fn(&mut Switches) -> &mut bool,
}

/// A copy of every switch. The released [`Options`] cannot grow, so the store keeps the rest.
struct Switches {
    options: Options,
    music: bool,
}

impl Switches {
    fn of(state: &State) -> Self {
        Self { options: state.profile.options, music: state.store.music() }
    }

    fn apply(self, state: &mut State) {
        state.profile.options = self.options;
        state.store.set_music(self.music);
    }
}

const ROWS: [Row; 6] = [
    Row {
        name: "Pace",
        values: ["Deadline", "Relaxed"],
        explanation: "A relaxed voyage has no deadline. This takes effect on your next voyage.",
        picture: &art::OPTION[0],
        icon: &art::OPTION_ICON[0],
        switch: |all| &mut all.options.relaxed,
    },
    Row {
        name: "Old hand",
        values: ["Off", "On"],
        explanation: "No trail and no wind chart. Winds show on the panel alone.",
        picture: &art::OPTION[1],
        icon: &art::OPTION_ICON[1],
        switch: |all| &mut all.options.old_hand,
    },
    Row {
        name: "Crank to climb",
        values: ["Forwards", "Backwards"],
        explanation: "The way to turn the crank to go up.",
        picture: &art::OPTION[2],
        icon: &art::OPTION_ICON[2],
        switch: |all| &mut all.options.reverse_crank,
    },
    Row {
        name: "Music",
        values: ["Off", "On"],
        explanation: "Quiet tunes in flight, to suit the country below. Sound must be on too.",
        picture: &art::OPTION[5],
        icon: &art::OPTION_ICON[5],
        switch: |all| &mut all.music,
    },
    Row {
        name: "Sound",
        values: ["Off", "On"],
        explanation: "All that you can hear, you can also see.",
        picture: &art::OPTION[3],
        icon: &art::OPTION_ICON[3],
        switch: |all| &mut all.options.sound,
    },
    Row {
        name: "Frame times",
        values: ["Off", "On"],
        explanation: "Shows the mean and the worst time that a frame took in the last second.",
        picture: &art::OPTION[4],
        icon: &art::OPTION_ICON[4],
        switch: |all| &mut all.options.frame_times,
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
        let mut switches = Switches::of(state);
        *(ROWS[self.cursor].switch)(&mut switches) ^= true;
        switches.apply(state);
        if !state.profile.options.sound {
            context.platform.stop(Sound::TitleTune);
        }
        state.request_profile_save();
        Next::Redraw
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        ui::chrome(canvas, "Options", "Ⓑ Back    Ⓐ Change");
        let mut switches = Switches::of(state);
        ui::list(
            canvas,
            rect(6, 38, 268, 132),
            22,
            (self.cursor, ROWS.len()),
            |canvas, row, cell, ink| {
                let Row { name, values, icon, switch, .. } = ROWS[row];
                let (pen, baseline) = (Pen::BODY.inked(ink), cell.min.y + 17);
                canvas.stencil(icon, point(cell.min.x + 6, cell.min.y + 1), ink);
                pen.left(canvas, name, cell.min.x + 34, baseline);
                pen.right(
                    canvas,
                    values[usize::from(*switch(&mut switches))],
                    cell.max.x - 10,
                    baseline,
                );
            },
        );
        let Row { explanation, picture, .. } = ROWS[self.cursor];
        ui::postage_stamp(canvas, &art::MOUNT_TALL, picture, point(289, 47));
        canvas.fill(rect(12, 172, 256, 2), Ink::Black);
        Pen::BODY.within(376).paragraph(canvas, explanation, 12, 191, 2);
    }
}
