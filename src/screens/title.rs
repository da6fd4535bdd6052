//! The title picture and the main menu.

use super::{Generating, Listing, Next, OptionsScreen, Purpose, Screen};
use crate::Sound;
use crate::draw::{Canvas, SCREEN, art, rect};
use crate::state::State;
use crate::ui::{self, Context, Pen};
use crate::world_code::daily_seed;
use crate::worlds::maker::Request;

const ROW_HEIGHT: i32 = 19;

/// The title screen.
pub struct Title {
    cursor: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Continue,
    NewVoyage,
    DailyVoyage,
    WorldCode,
    Logbook,
    Atlas,
    Options,
}

const ITEMS: [(Item, &str); 7] = [
    (Item::Continue, "Continue"),
    (Item::NewVoyage, "New voyage"),
    (Item::DailyVoyage, "Daily voyage"),
    (Item::WorldCode, "World code"),
    (Item::Logbook, "Logbook"),
    (Item::Atlas, "Atlas"),
    (Item::Options, "Options"),
];

impl Title {
    /// The menu with its cursor on the item that leads into flight.
    pub const fn new() -> Self {
        Self { cursor: 0 }
    }

    /// Goes back to the menu, with its cursor on the item that was left.
    pub fn back_from(item: Item, state: &State) -> Next {
        let cursor = items(state.under_way).iter().position(|&(other, _)| other == item);
        Next::Go(Screen::Title(Self { cursor: cursor.unwrap_or(0) }))
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        let items = items(state.under_way);
        let moved = context.move_cursor(&mut self.cursor, items.len());
        if !context.confirmed() {
            return Next::redraw_if(moved);
        }
        Next::Go(match items[self.cursor].0 {
            Item::Continue => {
                context.platform.stop(Sound::TitleTune);
                state.resume_voyage();
                Screen::Flight
            }
            item @ (Item::NewVoyage | Item::WorldCode | Item::Logbook | Item::Atlas) => {
                Listing::start(item, state)
            }
            Item::DailyVoyage => {
                let seed = daily_seed(context.platform.clock());
                Generating::start(Request::Seed { scenario: 0, seed }, Purpose::DailyVoyage, state)
            }
            Item::Options => Screen::Options(OptionsScreen::new()),
        })
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        draw_illustration(canvas);
        let items = items(state.under_way);
        let height = items.len() as i32 * ROW_HEIGHT + 16;
        let card = rect(244, 233 - height, 148, height);
        ui::airmail(canvas, card);
        ui::list(
            canvas,
            card.inflate(-8, -8),
            ROW_HEIGHT,
            (self.cursor, items.len()),
            |canvas, row, cell, ink| {
                Pen::BODY.inked(ink).left(canvas, items[row].1, cell.min.x + 6, cell.min.y + 15);
                if row == self.cursor {
                    Pen::BODY.inked(ink).right(canvas, "Ⓐ", cell.max.x - 3, cell.min.y + 15);
                }
            },
        );
    }
}

/// The picture that the launch image leads into.
pub fn draw_illustration(canvas: &mut Canvas) {
    canvas.copy(&art::TITLE, SCREEN);
    canvas.image(&art::TITLE_BALLOON, art::TITLE_BALLOON_AT);
}

fn items(under_way: bool) -> &'static [(Item, &'static str)] {
    &ITEMS[usize::from(!under_way)..]
}
