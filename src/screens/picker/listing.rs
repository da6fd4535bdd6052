//! The wait while the folder of scenarios is listed. With few files it is over before it shows.

use gfx::{Canvas, SCREEN};
use rules::Role;
use worldgen::Status;

use crate::library::maker::Request;
use crate::screens::title::Item;
use crate::screens::{
    Dial, Dialog, Generating, LogbookScreen, Next, PackScreen, Picker, Purpose, Screen, Title,
    title,
};
use crate::state::{Origin, State};
use crate::ui::{self, Context};
use crate::world_code::WorldCode;

/// The screen between the title and each of its items that needs the list.
pub struct Listing {
    item: Item,
    errand: Option<Errand>,
    /// The walk uses the heap, so it does not begin in the frame that leaves a flight.
    has_begun: bool,
}

/// What is done in place of that item.
#[derive(Clone, Copy)]
enum Errand {
    /// A code that need not be dialled, and what its world is for.
    Code(WorldCode, Purpose),
    /// The scenario that was chosen at launch: its world of this seed, or with none its pack.
    Chosen(Option<u32>),
    /// The pack of the world that has been played, or else straight on to the next episode.
    Pack { origin: Origin, goes_on: bool },
}

impl Listing {
    pub fn start(item: Item) -> Screen {
        Self::open(item, None)
    }

    /// Goes on to make the world of `code`.
    pub fn for_code(code: WorldCode, purpose: Purpose) -> Screen {
        Self::open(Item::WorldCode, Some(Errand::Code(code, purpose)))
    }

    /// Goes on to the world of `seed` in the scenario that was chosen at launch, or else to its pack.
    pub fn for_chosen(seed: Option<u32>) -> Screen {
        Self::open(Item::NewVoyage, Some(Errand::Chosen(seed)))
    }

    /// Goes back to the pack of the voyage or the puzzle that has been played, if it is in one. If it
    /// `goes_on`, that is to the episode that follows.
    pub fn for_pack(origin: Origin, goes_on: bool, state: &State) -> Option<Screen> {
        bookmark(origin, state)?;
        Some(Self::open(Item::NewVoyage, Some(Errand::Pack { origin, goes_on })))
    }

    const fn open(item: Item, errand: Option<Errand>) -> Screen {
        Screen::Listing(Self { item, errand, has_begun: false })
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        if !core::mem::replace(&mut self.has_begun, true) {
            state.scenarios.walk.start();
            state.headings.clear(&mut state.maker);
        }
        if context.backed_out() {
            return Title::back_from(self.item, state);
        }
        if state.scenarios.walk.advance(context.platform.storage()) == Status::Working {
            return Next::Redraw;
        }
        Next::Go(match (self.errand, self.item) {
            (Some(Errand::Code(code, purpose)), _) => {
                Generating::start(Request::Code(code), purpose, state)
            }
            (Some(Errand::Chosen(seed)), _) => open_chosen(seed, state),
            (Some(Errand::Pack { origin, goes_on }), _) => {
                let scenarios = &state.scenarios;
                let Some(last) = bookmark(origin, state).and_then(|it| scenarios.find(it)) else {
                    return if goes_on { Dialog::NoEpisode.refuse(context) } else { Next::title() };
                };
                match scenarios.pack_of(last).filter(|pack| goes_on && last + 1 < pack.end) {
                    Some(_) => {
                        let seed = state.next_seed(context.platform.clock());
                        Generating::start(
                            Request::Seed { scenario: last + 1, seed },
                            Purpose::Voyage,
                            state,
                        )
                    }
                    None => Picker::showing(last, Purpose::Voyage, state),
                }
            }
            (_, Item::WorldCode) => Screen::Dial(Dial::for_code()),
            (_, Item::Logbook) => Screen::Logbook(LogbookScreen::new(context)),
            (_, Item::Atlas) => Picker::open(Purpose::Atlas, state),
            _ => Picker::open(Purpose::Voyage, state),
        })
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        title::draw_illustration(canvas);
        let progress = state.scenarios.walk.progress();
        ui::waiting_card(canvas, SCREEN.center(), "Listing your scenarios", progress, "Ⓑ Cancel");
    }
}

/// A file that is not on the list leaves the player at the list.
fn open_chosen(seed: Option<u32>, state: &mut State) -> Screen {
    let chosen = state.launch.scenario.take().and_then(|choice| state.scenarios.position(&choice));
    match (chosen, seed, chosen.and_then(|index| state.scenarios.pack_of(index))) {
        (Some(scenario), Some(seed), _) => {
            Generating::start(Request::Seed { scenario, seed }, Purpose::Voyage, state)
        }
        (_, _, Some(pack)) => PackScreen::open(pack, None, Purpose::Voyage, state),
        _ => Picker::open(Purpose::Voyage, state),
    }
}

/// What finds the episode that has been played, if it is one.
fn bookmark(origin: Origin, state: &State) -> Option<&str> {
    let story = &state.world_of(origin).story;
    story.words(Role::Episode).or(story.words(Role::LastEpisode))
}
