//! The options.

use gfx::{Canvas, Ink, art, point, rect};

use super::title::Item;
use super::{Next, Title};
use crate::profile::{OPTION_ROWS, OptionRow};
use crate::state::State;
use crate::ui::{self, Context, Pen};
use crate::{Buttons, Sound};

/// The options screen.
pub struct OptionsScreen {
    cursor: usize,
}

impl OptionsScreen {
    pub const fn new() -> Self {
        Self { cursor: 0 }
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        let moved = context.move_cursor(&mut self.cursor, OPTION_ROWS.len());
        if context.backed_out() {
            return Title::back_from(Item::Options, state);
        }
        if !context.controls.pressed.intersects(Buttons::A | Buttons::LEFT | Buttons::RIGHT) {
            return Next::redraw_if(moved);
        }
        context.play(Sound::MenuConfirm);
        state.switch_option(&OPTION_ROWS[self.cursor]);
        if !state.profile.options.sound {
            context.platform.stop(Sound::TitleTune);
        }
        Next::Redraw
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        ui::menu_page(canvas, "Options", "Ⓑ Back    Ⓐ Change");
        ui::list(
            canvas,
            rect(6, 37, 268, 133),
            19,
            self.cursor,
            OPTION_ROWS.len(),
            |canvas, row, cell, ink| {
                let OptionRow { name, values, icon, .. } = OPTION_ROWS[row];
                let is_on = OPTION_ROWS[row].is_on(state.profile.options);
                let (pen, baseline) = (Pen::BODY.inked(ink), cell.min.y + 15);
                canvas.stencil(icon, point(cell.min.x + 6, cell.min.y), ink);
                pen.left(canvas, name, cell.min.x + 34, baseline);
                pen.right(canvas, values[usize::from(is_on)], cell.max.x - 10, baseline);
            },
        );
        let OptionRow { explanation, picture, .. } = OPTION_ROWS[self.cursor];
        ui::postage_stamp(canvas, &art::MOUNT_TALL, picture, point(289, 47));
        canvas.fill(rect(12, 172, 256, 2), Ink::Black);
        Pen::BODY.within(376).paragraph(canvas, explanation, 12, 191, 2);
    }
}
