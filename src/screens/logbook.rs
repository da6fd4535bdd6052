//! The logbook: the best voyage in each world, any of which can be flown again.

use super::title::Item;
use super::{Dialog, Generating, Next, Purpose, Title};
use crate::Clock;
use crate::draw::{Canvas, Ink, Rect, art, point, rect};
use crate::state::State;
use crate::store::Entry;
use crate::ui::{self, Context, Pen, counted, text};
use crate::world_code::{Date, WorldCode};
use crate::worlds::maker::Request;

/// The logbook screen.
pub struct LogbookScreen {
    cursor: usize,
    utc_offset: i32,
}

impl LogbookScreen {
    pub fn new(context: &mut Context) -> Self {
        Self { cursor: 0, utc_offset: context.platform.clock().utc_offset }
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        let logbook = &state.profile.logbook;
        let moved = context.move_cursor(&mut self.cursor, logbook.len());
        if context.backed_out() {
            return Title::back_from(Item::Logbook, state);
        }
        if !context.confirmed() {
            return Next::redraw_if(moved);
        }
        let Some(key) = logbook.newest_first().nth(self.cursor).map(|entry| entry.key) else {
            return Title::back_from(Item::NewVoyage, state);
        };
        // Reading the code back is what refuses a world from another version of the generator.
        match WorldCode::from_symbols(WorldCode::of(key).symbols()) {
            Ok(code) => Next::Go(Generating::start(Request::Code(code), Purpose::Voyage, state)),
            Err(error) => Dialog::BadCode(error).refuse(context),
        }
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        let logbook = &state.profile.logbook;
        if logbook.is_empty() {
            ui::chrome(canvas, "Logbook", "Ⓑ Back");
            canvas.image(&art::STAMP, point(200 - art::STAMP.width() / 2, 70));
            Pen::BODY.centred(canvas, "Nothing is written here yet.", 200, 146);
            Pen::BODY.centred(canvas, "Fly round a world to make the first entry.", 200, 166);
            return;
        }
        ui::chrome(canvas, "Logbook", "Ⓑ Back    Ⓐ Fly it again");
        Pen::BODY.inked(Ink::White).right(
            canvas,
            &text!("{} of {}", self.cursor + 1, logbook.len()),
            388,
            21,
        );
        ui::list(
            canvas,
            rect(8, 39, 384, 174),
            58,
            (self.cursor, logbook.len()),
            |canvas, row, cell, ink| {
                if let Some(entry) = logbook.newest_first().nth(row) {
                    self.draw_entry(canvas, entry, cell, ink);
                }
            },
        );
    }

    fn draw_entry(&self, canvas: &mut Canvas, entry: &Entry, cell: Rect, ink: Ink) {
        let (left, right, top) = (cell.min.x + 32, cell.max.x - 10, cell.min.y);
        if let Some(medal) = entry.medal {
            canvas.image(&art::MEDAL_SMALL[medal as usize], point(cell.min.x + 8, top + 4));
        }
        let (body, small) = (Pen::BODY.inked(ink), Pen::SMALL.inked(ink));
        let name = if entry.daily { "Daily voyage" } else { &entry.scenario_name };
        body.within(190).left(canvas, name, left, top + 18);
        body.within(130).right(
            canvas,
            &text!("{} of {}", entry.score, entry.par_score),
            right,
            top + 18,
        );
        let pace = match (entry.relaxed, entry.medal) {
            (true, _) => ", relaxed",
            (false, None) => ", late",
            (false, Some(_)) => "",
        };
        small.within(right - left).left(
            canvas,
            &text!("{} in {}{pace}", counted(entry.letters, "letter"), counted(entry.days, "day")),
            left,
            top + 35,
        );
        small.left(canvas, &text!("{}", WorldCode::of(entry.key)), left, top + 51);
        // A daily voyage belongs to its own day, whenever it was finished.
        let finish = Clock { seconds: entry.finished_at, utc_offset: self.utc_offset };
        let own_day = Date::of_daily_seed(entry.key.seed).filter(|_| entry.daily);
        let date = own_day.unwrap_or_else(|| Date::local(finish));
        small.right(canvas, &text!("{date}"), right, top + 51);
    }
}
