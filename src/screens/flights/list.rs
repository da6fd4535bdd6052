//! The flights that friends have sent, as files in the data folder.

use alloc::string::String;
use alloc::vec::Vec;

use gfx::{Canvas, Font, art, point, rect};

use crate::StorageError;
use crate::flight::files::{self, MOST_LISTED};
use crate::screens::title::Item;
use crate::screens::{Dialog, Listing, Next, Purpose, Title};
use crate::state::State;
use crate::ui::{self, Context, Pen, text};

const ROW_HEIGHT: i32 = 24;

/// The screen.
pub struct FlightList {
    paths: Result<Vec<String>, StorageError>,
    cursor: usize,
}

impl FlightList {
    pub fn open(context: &mut Context) -> Self {
        Self { paths: files::list(context.platform.storage()), cursor: 0 }
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        if context.backed_out() {
            return Title::back_from(Item::Flights, state);
        }
        let paths = self.paths.as_deref().unwrap_or_default();
        let moved = context.move_cursor(&mut self.cursor, paths.len().min(MOST_LISTED));
        let Some(path) = paths.get(self.cursor).filter(|_| context.confirmed()) else {
            return Next::redraw_if(moved);
        };
        match files::read(context.platform.storage(), path, &mut state.other_flight) {
            Ok(()) => Next::Go(Listing::for_code(state.other_flight.code, Purpose::Race)),
            Err(error) => Dialog::BadFlight(error).refuse(context),
        }
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        let paths = self.paths.as_deref().unwrap_or_default();
        let prompts = if paths.is_empty() { "Ⓑ Back" } else { "Ⓑ Back    Ⓐ Open" };
        ui::menu_page(canvas, "Friends' flights", prompts);
        if paths.is_empty() {
            return self.draw_advice(state, canvas);
        }
        if paths.len() > MOST_LISTED {
            ui::footnote(canvas, &text!("Only {MOST_LISTED} are listed"));
        }
        let (area, count) = (rect(12, 42, 376, 7 * ROW_HEIGHT), paths.len().min(MOST_LISTED));
        ui::list(canvas, area, ROW_HEIGHT, self.cursor, count, |canvas, row, cell, ink| {
            canvas.stencil(&art::GHOST_SIGN, point(cell.min.x + 8, cell.min.y + 5), ink);
            let name = paths[row].rsplit('/').next().unwrap_or_default();
            let name = ui::short_path(Font::Body, name, cell.width() - 36);
            Pen::BODY.inked(ink).left(canvas, &name, cell.min.x + 28, cell.max.y - 6);
        });
    }

    fn draw_advice(&self, state: &State, canvas: &mut Canvas) {
        let words = match (&self.paths, state.has_editor) {
            (Err(_), _) => "The data folder could not be read.",
            (_, true) => {
                "To race a friend's ghost, open their link, or paste their flight into this page."
            }
            (_, false) => {
                "To race a friend's ghost, save their flight or its link as a text file. Put that in the flights folder, in the game's data folder."
            }
        };
        canvas.image_centred(&art::CLOSE_GHOST[0], point(200, 76));
        Pen::BODY.within(300).paragraph(canvas, words, 50, 128, 4);
    }
}
