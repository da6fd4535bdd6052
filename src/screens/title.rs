//! The title picture and the main menu.

use super::{Generating, HowToFly, Listing, Next, OptionsScreen, Purpose, Screen};
use crate::Sound;
use crate::draw::{Canvas, Rect, SCREEN, art, rect};
use crate::state::State;
use crate::ui::{self, Context, Pen};
use crate::world_code::daily_seed;
use crate::worlds::maker::Request;

/// The most items in view. The card then reaches up to the lettering, so any more scroll.
const MOST_ROWS: usize = 8;
/// The card's border, and the space within it.
const MARGIN: i32 = 8;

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
    HowToFly,
    Atlas,
    Options,
}

const ITEMS: [(Item, &str); 8] = [
    (Item::Continue, "Continue"),
    (Item::NewVoyage, "New voyage"),
    (Item::DailyVoyage, "Daily voyage"),
    (Item::WorldCode, "World code"),
    (Item::Logbook, "Logbook"),
    (Item::HowToFly, "How to fly"),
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
            Item::HowToFly => Screen::HowToFly(HowToFly::new()),
            Item::Options => Screen::Options(OptionsScreen::new()),
        })
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        draw_illustration(canvas);
        let items = items(state.under_way);
        let (card, row_height) = card_for(items.len());
        ui::airmail(canvas, card);
        ui::list(
            canvas,
            card.inflate(-MARGIN, -MARGIN),
            row_height,
            (self.cursor, items.len()),
            |canvas, row, cell, ink| {
                let baseline = cell.max.y - 4;
                Pen::BODY.inked(ink).left(canvas, items[row].1, cell.min.x + 6, baseline);
                if row == self.cursor {
                    Pen::BODY.inked(ink).right(canvas, "Ⓐ", cell.max.x - 3, baseline);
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

/// The card that holds a menu of `count` items, and the height of each.
fn card_for(count: usize) -> (Rect, i32) {
    let (row_height, bottom) = if count < MOST_ROWS { (19, 233) } else { (18, 237) };
    let height = count.min(MOST_ROWS) as i32 * row_height + 2 * MARGIN;
    let width = if count > MOST_ROWS { 160 } else { 148 };
    (rect(392 - width, bottom - height, width, height), row_height)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_menu_covers_the_lettering() {
        let below_lettering = rect(0, 76, 400, 164);
        assert!((1..=12).all(|count| below_lettering.contains_box(&card_for(count).0)));
    }
}
