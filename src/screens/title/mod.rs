//! The title picture and the main menu.

mod starting;

use gfx::{Canvas, art, rect};

use super::{
    AlbumScreen, Daily, FlightList, Generating, HowToFly, Listing, Next, OptionsScreen, Purpose,
    School, Screen, Telling,
};
use crate::state::{Launch, State};
use crate::ui::{self, Context, Pen};
use crate::{Sound, school};
#[cfg(feature = "playdate")]
pub use starting::STARTING_FRAMES;
pub use starting::Starting;

const ROW_HEIGHT: i32 = 21;
/// The most items of a menu, and the most room for them. The card then reaches up to the lettering.
const MOST_ROWS: usize = 7;
const MOST_HEIGHT: i32 = 133;
/// The card's border, and the space within it.
const MARGIN: i32 = 8;

/// The title screen.
pub struct Title {
    menu: Menu,
    cursor: usize,
    /// Whether a new player is being offered the first puzzle, in place of the menu.
    pub is_welcome: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Menu {
    Main,
    /// What there is to go on with, when there is more than one thing.
    UnderWay,
    More,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Open(Menu),
    ContinueRound,
    Continue,
    ContinuePuzzle,
    NewRound,
    NewVoyage,
    School,
    Daily,
    WorldCode,
    Flights,
    Logbook,
    Album,
    HowToFly,
    Atlas,
    Options,
}

/// A menu's items, each with its words.
type Items = heapless::Vec<(Item, &'static str), MOST_ROWS, u8>;

const MAIN: [(Item, &str); 5] = [
    (Item::NewRound, "The Round"),
    (Item::NewVoyage, "Voyages"),
    (Item::School, "Puzzles"),
    (Item::Daily, "Daily"),
    (Item::Open(Menu::More), "More"),
];
const MORE: [(Item, &str); MOST_ROWS] = [
    (Item::Logbook, "Logbook"),
    (Item::Album, "Stamps"),
    (Item::HowToFly, "How to fly"),
    (Item::WorldCode, "World code"),
    (Item::Flights, "Flights"),
    (Item::Atlas, "Atlas"),
    (Item::Options, "Options"),
];

impl Title {
    /// The menu with its cursor on the item that leads into flight.
    pub const fn new() -> Self {
        Self { menu: Menu::Main, cursor: 0, is_welcome: false }
    }

    /// The title as a player first sees it. One with no saves is offered a puzzle, unless the
    /// shell has chosen a world for them, and then the cursor is on the list that has it.
    pub fn first(state: &State) -> Self {
        let is_unguided = state.launch == Launch::default();
        let wants_list = !is_unguided && under_way(state).is_empty();
        Self {
            is_welcome: state.store.found_nothing() && is_unguided,
            cursor: MAIN
                .iter()
                .position(|&(item, _)| wants_list && item == Item::NewVoyage)
                .unwrap_or(0),
            ..Self::new()
        }
    }

    /// Goes back to the menu, with its cursor on the item that was left.
    pub fn back_from(item: Item, state: &State) -> Next {
        let menu =
            if MORE.iter().any(|&(other, _)| other == item) { Menu::More } else { Menu::Main };
        let cursor = menu.items(state).iter().position(|&(other, _)| other == item);
        Next::Go(Screen::Title(Self { menu, cursor: cursor.unwrap_or(0), is_welcome: false }))
    }

    /// Whether the cursor is on *The Round*.
    pub fn offers_a_new_round(&self, state: &State) -> bool {
        self.menu.items(state).get(self.cursor).is_some_and(|&(item, _)| item == Item::NewRound)
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        if self.is_welcome {
            self.is_welcome = !context.backed_out();
            return match self.is_welcome && context.confirmed() {
                true => School::start(0, state),
                false => Next::redraw_if(!self.is_welcome),
            };
        }
        if self.menu != Menu::Main && context.backed_out() {
            return Self::back_from(Item::Open(self.menu), state);
        }
        let items = self.menu.items(state);
        let moved = context.move_cursor(&mut self.cursor, items.len());
        if !context.confirmed() {
            return Next::redraw_if(moved);
        }
        Next::Go(match items[self.cursor].0 {
            Item::Open(menu) => Screen::Title(Self { menu, ..Self::new() }),
            item @ (Item::Continue | Item::ContinueRound) => {
                Telling::resume(item == Item::ContinueRound, state, context)
            }
            Item::ContinuePuzzle if state.resume_puzzle() => {
                context.platform.stop(Sound::TitleTune);
                Screen::Puzzle
            }
            Item::ContinuePuzzle => return Next::title(),
            Item::NewRound => Generating::start_round(Purpose::Voyage, state, context),
            Item::School => Screen::School(School::open(state)),
            item @ (Item::NewVoyage | Item::WorldCode | Item::Logbook | Item::Atlas) => {
                Listing::start(item)
            }
            Item::Daily => Daily::open(None, context),
            Item::Flights => Screen::Flights(FlightList::open(context)),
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
        let items = self.menu.items(state);
        let row_height = ROW_HEIGHT.min(MOST_HEIGHT / items.len().max(1) as i32);
        let height = items.len() as i32 * row_height + 2 * MARGIN;
        let card = rect(244, 233 - height, 148, height);
        ui::airmail(canvas, card);
        ui::list(
            canvas,
            card.inflate(-MARGIN, -MARGIN),
            row_height,
            self.cursor,
            items.len(),
            |canvas, row, cell, ink| {
                let baseline = cell.center().y + 6;
                Pen::BODY.inked(ink).left(canvas, items[row].1, cell.min.x + 6, baseline);
                if row == self.cursor {
                    Pen::BODY.inked(ink).right(canvas, "Ⓐ", cell.max.x - 3, baseline);
                } else if matches!(items[row].0, Item::Album | Item::Open(Menu::More))
                    && state.unseen_stamps.len() > 0
                {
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
    for (words, top, is_first) in [("Ⓐ First puzzle", 76, true), ("Ⓑ Skip", 104, false)] {
        let ink = ui::button(canvas, rect(left - 3, card.min.y + top, width + 6, 26), is_first);
        Pen::BODY.inked(ink).left(canvas, words, left + 3, card.min.y + top + 19);
    }
}

impl Menu {
    fn items(self, state: &State) -> Items {
        match self {
            Self::Main => {
                let way_on = match *under_way(state) {
                    [] => None,
                    [(only, _)] => Some(only),
                    _ => Some(Item::Open(Self::UnderWay)),
                };
                way_on.map(|item| (item, "Continue")).into_iter().chain(MAIN).collect()
            }
            Self::UnderWay => under_way(state),
            Self::More => MORE.into_iter().collect(),
        }
    }
}

/// What there is to go on with. A lesson does not stand in a voyage's way, since *Puzzles* opens on it.
fn under_way(state: &State) -> Items {
    let [has_round, has_voyage] =
        [true, false].map(|is_round| state.under_way_in(is_round).is_some());
    let is_shown = |puzzle| !(has_round || has_voyage) || school::number_of(puzzle).is_none();
    let rows = [
        (has_round, Item::ContinueRound, "Your round"),
        (has_voyage, Item::Continue, "Your voyage"),
        (
            state.profile.puzzle.identity().is_some_and(is_shown),
            Item::ContinuePuzzle,
            "Your puzzle",
        ),
    ];
    rows.into_iter()
        .filter_map(|(is_there, item, words)| is_there.then_some((item, words)))
        .collect()
}
