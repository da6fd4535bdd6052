//! The screens, and the ways from one to another.
//!
//! A screen is a small value with two jobs: `update` follows the controls and says what comes
//! [`Next`], and `draw` paints it. Most are drawn whole, and only when they ask to be.

mod atlas;
mod dialog;
mod ending;
mod flights;
mod generating;
mod how_to_fly;
mod options;
pub mod pause_picture;
mod picker;
mod records;
mod school;
mod telling;
mod title;
mod workshop;

use gfx::{Canvas, Frame};
use rules::{Rival, Role};

use crate::Scene;
use crate::library::list::SHORT_HOP;
use crate::library::maker::Request;
use crate::play::{PuzzleData, PuzzleRequest};
use crate::profile::DAILY_IDENTITY;
use crate::state::{Origin, State};
use crate::ui::Context;
use atlas::Atlas;
pub use dialog::Dialog;
use ending::{Homecoming, Lost, ResultScreen};
use flights::{Challenge, FlightList, Retracing, Share};
use generating::{Generating, Purpose, WorldReady};
use how_to_fly::HowToFly;
use options::OptionsScreen;
use picker::{Dial, Listing, PackScreen, Picker};
use records::{AlbumScreen, Calendar, Daily, LogbookScreen};
use school::School;
use telling::Telling;

#[cfg(feature = "playdate")]
pub use title::STARTING_FRAMES;
use title::Starting;
pub use title::Title;
use workshop::Workshop;

/// The screen that is up.
pub enum Screen {
    Starting(Starting),
    Title(Title),
    Listing(Listing),
    Picker(Picker),
    Pack(PackScreen),
    Dial(Dial),
    Logbook(LogbookScreen),
    Album(AlbumScreen),
    Daily(Daily),
    Calendar(Calendar),
    Flights(FlightList),
    Challenge(Challenge),
    Retracing(Retracing),
    /// Its state is too large to be moved about, and lives in [`State`].
    Review(Origin),
    Share(Share),
    HowToFly(HowToFly),
    Options(OptionsScreen),
    Generating(Generating),
    WorldReady(WorldReady),
    Atlas(Atlas),
    Telling(Telling),
    /// Its state is too large to be moved about, and lives in [`State`].
    Flight,
    School(School),
    /// Its state is too large to be moved about, and lives in [`State`].
    Puzzle,
    Workshop(Workshop),
    Homecoming(Homecoming),
    Lost(Lost),
    Result(ResultScreen),
}

/// What an update leads to.
pub enum Next {
    /// The screen stays, and looks as it did.
    Stay,
    /// The screen stays, and is drawn afresh.
    Redraw,
    Go(Screen),
    /// A dialog in front of the screen.
    Ask(Dialog),
    /// The screen behind the dialog.
    Dismiss,
}

impl Screen {
    pub const FIRST: Self = Self::Starting(Starting::Profile);

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        match self {
            Self::Starting(screen) => screen.update(state, context),
            Self::Title(screen) => screen.update(state, context),
            Self::Listing(screen) => screen.update(state, context),
            Self::Picker(screen) => screen.update(state, context),
            Self::Pack(screen) => screen.update(state, context),
            Self::Telling(screen) => screen.update(state, context),
            Self::Dial(screen) => screen.update(state, context),
            Self::Logbook(screen) => screen.update(state, context),
            Self::Album(screen) => screen.update(state, context),
            Self::Daily(screen) => screen.update(state, context),
            Self::Calendar(screen) => screen.update(context),
            Self::Flights(screen) => screen.update(state, context),
            Self::Challenge(screen) => screen.update(state, context),
            Self::Retracing(screen) => screen.update(state, context),
            Self::Review(origin) => flights::review(*origin, state, context),
            Self::Share(screen) => screen.update(state, context),
            Self::HowToFly(screen) => screen.update(state, context),
            Self::Options(screen) => screen.update(state, context),
            Self::Generating(screen) => screen.update(state, context),
            Self::WorldReady(screen) => screen.update(state, context),
            Self::Atlas(screen) => screen.update(state, context),
            Self::Flight => fly(state, context),
            Self::School(screen) => screen.update(state, context),
            Self::Puzzle => solve(state, context),
            Self::Workshop(screen) => screen.update(state, context),
            Self::Homecoming(screen) => screen.update(state, context),
            Self::Lost(screen) => screen.update(state, context),
            Self::Result(screen) => screen.update(state, context),
        }
    }

    /// Draws the screen if `afresh`. The flight, the puzzle and the review draw their changes in other frames
    /// too. The rest are drawn whole on `page`, of which only the rows that differ are copied.
    pub fn draw(&mut self, state: &mut State, canvas: &mut Canvas, page: &mut Frame, afresh: bool) {
        match self {
            Self::Flight => {
                let (flight, data) = state.flight_and_data();
                flight.draw(&data, canvas, afresh);
            }
            Self::Puzzle => {
                let State { puzzle: solving, maker, profile, puzzle_view, .. } = state;
                let puzzle = PuzzleData { solving, world: &maker.world, profile };
                puzzle_view.draw(&puzzle, canvas, afresh);
            }
            Self::Review(origin) => {
                let (review, flights, _) = state.review_of(*origin);
                review.draw(flights.world, canvas, afresh);
            }
            _ if afresh => self.draw_menu(state, canvas, page),
            _ => {}
        }
    }

    // What the menus need must not be on the stack while a flight is drawn.
    #[inline(never)]
    fn draw_menu(&mut self, state: &mut State, canvas: &mut Canvas, page: &mut Frame) {
        let whole = &mut Canvas::new(page);
        match self {
            Self::Flight | Self::Puzzle | Self::Review(_) => return,
            // What the display shows at launch is not in the frame, so every row must be sent.
            Self::Starting(_) => return title::draw_illustration(canvas),
            Self::Title(screen) => screen.draw(state, whole),
            Self::Listing(_) if !state.scenarios.walk.is_long() => return,
            Self::Listing(screen) => screen.draw(state, whole),
            Self::Picker(screen) => screen.draw(state, whole),
            Self::Pack(screen) => screen.draw(state, whole),
            Self::Telling(screen) => screen.draw(state, whole),
            Self::Dial(screen) => screen.draw(whole),
            Self::Logbook(screen) => screen.draw(state, whole),
            Self::Album(screen) => screen.draw(state, whole),
            Self::Daily(screen) => screen.draw(state, whole),
            Self::Calendar(screen) => screen.draw(state, whole),
            Self::Flights(screen) => screen.draw(state, whole),
            Self::Challenge(screen) => screen.draw(state, whole),
            Self::Retracing(screen) => screen.draw(state, whole),
            Self::Share(screen) => screen.draw(state, whole),
            Self::HowToFly(screen) => screen.draw(whole),
            Self::School(screen) => screen.draw(state, whole),
            Self::Options(screen) => screen.draw(state, whole),
            Self::Generating(screen) => screen.draw(state, whole),
            Self::WorldReady(screen) => screen.draw(state, whole),
            Self::Atlas(screen) => screen.draw(state, whole),
            Self::Workshop(screen) => screen.draw(state, whole),
            Self::Homecoming(screen) => screen.draw(state, whole),
            Self::Lost(screen) => screen.draw(state, whole),
            Self::Result(screen) => screen.draw(state, whole),
        }
        canvas.present(page);
    }

    /// Where the finished flight that it is about comes from.
    pub const fn origin(&self) -> Option<Origin> {
        match self {
            Self::Review(origin)
            | Self::Retracing(Retracing { origin, .. })
            | Self::Share(Share { origin, .. }) => Some(*origin),
            _ => None,
        }
    }

    pub fn scene(&self, state: &State) -> Scene {
        match self {
            Self::Starting(_) => Scene::Starting,
            Self::Title(_) => Scene::Title,
            Self::Listing(_) => Scene::Listing,
            Self::Picker(_) | Self::Pack(_) => Scene::Picker,
            Self::Telling(_) => Scene::Story,
            Self::Dial(_) => Scene::Dial,
            Self::Logbook(_) => Scene::Logbook,
            Self::Album(_) => Scene::Album,
            Self::Daily(_) => Scene::Daily,
            Self::Calendar(_) => Scene::Calendar,
            Self::Flights(_) => Scene::Flights,
            Self::Challenge(_) => Scene::Challenge,
            Self::Review(_) => Scene::Review,
            Self::Share(_) => Scene::Share,
            Self::HowToFly(_) => Scene::HowToFly,
            Self::School(_) => Scene::School,
            Self::Options(_) => Scene::Options,
            Self::WorldReady(_) => Scene::WorldReady,
            Self::Generating(_) | Self::Retracing(_) => Scene::Generating,
            Self::Atlas(_) => Scene::Atlas,
            Self::Flight => state.flight.scene(),
            Self::Puzzle => state.puzzle.scene(),
            Self::Workshop(_) => Scene::Workshop,
            Self::Homecoming(_) | Self::Lost(_) => Scene::Cutscene,
            Self::Result(_) => Scene::Result,
        }
    }
}

impl Next {
    fn redraw_if(changed: bool) -> Self {
        if changed { Self::Redraw } else { Self::Stay }
    }

    fn title() -> Self {
        Self::Go(Screen::Title(Title::new()))
    }
}

fn fly(state: &mut State, context: &mut Context) -> Next {
    let (flight, mut data) = state.flight_and_data();
    let requests = flight.update(&mut data, context);
    if let Some(events) = &requests.events {
        state.note_step(events, || context.platform.clock());
    }
    if requests.save_voyage {
        state.request_voyage_save();
    }
    if requests.finish_voyage {
        state.finish_voyage(context.platform.clock());
    }
    match state.voyage.stock(&state.world).filter(|_| requests.open_workshop) {
        Some(stock) => Next::Go(Screen::Workshop(Workshop::open(stock, state))),
        None if !requests.show_ending => Next::Stay,
        None if state.voyage.is_lost(&state.world) => Next::Go(Screen::Lost(Lost::begin(context))),
        None => Next::Go(Screen::Homecoming(Homecoming::begin(context))),
    }
}

fn solve(state: &mut State, context: &mut Context) -> Next {
    if let Some(town) = state.puzzle.take_speaker(&state.maker.world) {
        return Next::Go(Telling::open(Origin::Puzzle, Role::Says.at(town), state));
    }
    let request = state.puzzle.update(&state.maker.world, context);
    if request != PuzzleRequest::Nothing {
        state.request_puzzle_save();
        state.note_daily_puzzle(context.platform.clock());
        state.note_stars(context.platform.clock());
    }
    let (grade, lesson) = (state.maker.world.grade(), state.puzzle.lesson);
    let is_built_in = state.maker.world.scenario_identity == DAILY_IDENTITY;
    let story = &state.maker.world.story;
    let (has_epilogue, has_sequel) = (story.find(Role::Epilogue).is_some(), story.has_sequel());
    let goes_on = request == PuzzleRequest::Next && has_sequel;
    match request {
        _ if (goes_on || request == PuzzleRequest::Leave)
            && let Some(screen) = Listing::for_pack(Origin::Puzzle, goes_on, state) =>
        {
            Next::Go(screen)
        }
        PuzzleRequest::Finish if has_epilogue => {
            Next::Go(Telling::open(Origin::Puzzle, Role::Epilogue.into(), state))
        }
        PuzzleRequest::Nothing | PuzzleRequest::Save | PuzzleRequest::Finish => Next::Stay,
        PuzzleRequest::Review => Retracing::for_review(Origin::Puzzle, Rival::Par, state),
        PuzzleRequest::Share => Share::open(Origin::Puzzle, state, context),
        PuzzleRequest::Next => match grade {
            Some(grade) => {
                School::start_endless(state.maker.world.scenario_identity, grade, state, context)
            }
            None => School::start(lesson.map_or(0, |lesson| lesson + 1), state),
        },
        PuzzleRequest::ShortVoyage => {
            let seed = state.next_seed(context.platform.clock());
            Next::Go(Generating::start(
                Request::Seed { scenario: SHORT_HOP, seed },
                Purpose::Voyage,
                state,
            ))
        }
        PuzzleRequest::Leave => {
            match (lesson, state.puzzles_day(), grade.filter(|_| is_built_in)) {
                (Some(cursor), ..) => Next::Go(Screen::School(School { cursor })),
                (_, day @ Some(_), _) => Next::Go(Daily::open(day, context)),
                (_, _, Some(grade)) => Next::Go(Screen::School(School::at_grade(grade))),
                _ => Next::title(),
            }
        }
    }
}
