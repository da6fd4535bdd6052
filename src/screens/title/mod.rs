//! The title picture and the main menu.

mod starting;

use gfx::{Canvas, Rect, art, rect};

use super::{AlbumScreen, Daily, HowToFly, Listing, Next, OptionsScreen, School, Screen};
use crate::Sound;
use crate::state::{Launch, State};
use crate::ui::{self, Context, Pen};
#[cfg(feature = "playdate")]
pub use starting::STARTING_FRAMES;
pub use starting::Starting;

/// The most items in view. The card then reaches up to the lettering, so any more scroll.
const MOST_ROWS: usize = 8;
/// The card's border, and the space within it.
const MARGIN: i32 = 8;

/// The title screen.
pub struct Title {
    cursor: usize,
    /// Whether a new player is being offered the school, in place of the menu.
    pub is_welcome: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Continue,
    ContinuePuzzle,
    NewVoyage,
    School,
    DailyVoyage,
    WorldCode,
    Logbook,
    Album,
    HowToFly,
    Atlas,
    Options,
}

const ITEMS: [(Item, &str); 11] = [
    (Item::Continue, "Continue"),
    (Item::ContinuePuzzle, "Last puzzle"),
    (Item::NewVoyage, "New voyage"),
    (Item::School, "Flight school"),
    (Item::DailyVoyage, "Daily voyage"),
    (Item::WorldCode, "World code"),
    (Item::Logbook, "Logbook"),
    (Item::Album, "Stamps"),
    (Item::HowToFly, "How to fly"),
    (Item::Atlas, "Atlas"),
    (Item::Options, "Options"),
];

impl Title {
    /// The menu with its cursor on the item that leads into flight.
    pub const fn new() -> Self {
        Self { cursor: 0, is_welcome: false }
    }

    /// The title as a player first sees it. One with no saves is offered the school, unless the
    /// shell has chosen a world for them.
    pub fn first(state: &State) -> Self {
        Self {
            is_welcome: state.store.found_nothing() && state.launch == Launch::default(),
            ..Self::new()
        }
    }

    /// Goes back to the menu, with its cursor on the item that was left.
    pub fn back_from(item: Item, state: &State) -> Next {
        let cursor = items(state).iter().position(|&(other, _)| other == item);
        Next::Go(Screen::Title(Self { cursor: cursor.unwrap_or(0), is_welcome: false }))
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        if self.is_welcome {
            self.is_welcome = !context.backed_out();
            return match self.is_welcome && context.confirmed() {
                true => School::start(0, state),
                false => Next::redraw_if(!self.is_welcome),
            };
        }
        let items = items(state);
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
            Item::ContinuePuzzle if state.resume_puzzle() => {
                context.platform.stop(Sound::TitleTune);
                Screen::Puzzle
            }
            Item::ContinuePuzzle => return Next::title(),
            Item::School => Screen::School(School::open(state)),
            item @ (Item::NewVoyage | Item::WorldCode | Item::Logbook | Item::Atlas) => {
                Listing::start(item, state)
            }
            Item::DailyVoyage => Screen::Daily(Daily::open(context)),
            Item::Album => Screen::Album(AlbumScreen::open(state, context)),
            Item::HowToFly => Screen::HowToFly(HowToFly::new()),
            Item::Options => Screen::Options(OptionsScreen::new()),
        })
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        draw_illustration(canvas);
        if self.is_welcome {
            return draw_welcome(canvas);
        }
        let items = items(state);
        let (card, row_height) = card_for(items.len());
        ui::airmail(canvas, card);
        ui::list(
            canvas,
            card.inflate(-MARGIN, -MARGIN),
            row_height,
            self.cursor,
            items.len(),
            |canvas, row, cell, ink| {
                let baseline = cell.max.y - 4;
                Pen::BODY.inked(ink).left(canvas, items[row].1, cell.min.x + 6, baseline);
                if row == self.cursor {
                    Pen::BODY.inked(ink).right(canvas, "Ⓐ", cell.max.x - 3, baseline);
                } else if items[row].0 == Item::Album && state.unseen_stamps.len() > 0 {
                    Pen::SMALL.right(canvas, "New!", cell.max.x - 3, baseline);
                }
            },
        );
    }
}

/// The picture that the launch image leads into.
pub fn draw_illustration(canvas: &mut Canvas) {
    canvas.backdrop(&art::TITLE);
    canvas.image(&art::TITLE_BALLOON, art::TITLE_BALLOON_AT);
}

fn draw_welcome(canvas: &mut Canvas) {
    let card = rect(228, 92, 164, 141);
    let (left, width) = (card.min.x + 13, card.width() - 26);
    ui::airmail(canvas, card);
    Pen::BODY.left(canvas, "New to the air?", left, card.min.y + 26);
    let words = "Learn the winds in a few short puzzles.";
    Pen::SMALL.within(width).paragraph(canvas, words, left, card.min.y + 47, 2);
    for (words, top, is_first) in [("Ⓐ Flight school", 76, true), ("Ⓑ Skip", 104, false)] {
        let ink = ui::button(canvas, rect(left - 3, card.min.y + top, width + 6, 26), is_first);
        Pen::BODY.inked(ink).left(canvas, words, left + 3, card.min.y + top + 19);
    }
}

fn items(state: &State) -> heapless::Vec<(Item, &'static str), { ITEMS.len() }, u8> {
    let is_shown = |(item, _): &(Item, _)| match item {
        Item::Continue => state.under_way,
        Item::ContinuePuzzle => state.profile.puzzle.identity().is_some(),
        _ => true,
    };
    ITEMS.into_iter().filter(is_shown).collect()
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
