//! The wait while the folder of scenarios is listed. With few files it is over before it shows.

use gfx::{Canvas, SCREEN};
use worldgen::Status;

use crate::library::maker::Request;
use crate::screens::title::Item;
use crate::screens::{
    Dial, Generating, LogbookScreen, Next, Picker, Purpose, Screen, Title, title,
};
use crate::state::State;
use crate::ui::{self, Context};
use crate::world_code::WorldCode;

/// The screen between the title and each of its items that needs the list.
pub struct Listing {
    item: Item,
    /// A code that need not be dialled, and what its world is for.
    code: Option<(WorldCode, Purpose)>,
}

impl Listing {
    pub fn start(item: Item, state: &mut State) -> Screen {
        Self { item, code: None }.begin(state)
    }

    /// Goes on to make the world of `code`.
    pub fn for_code(code: WorldCode, purpose: Purpose, state: &mut State) -> Screen {
        Self { item: Item::WorldCode, code: Some((code, purpose)) }.begin(state)
    }

    fn begin(self, state: &mut State) -> Screen {
        state.scenarios.walk.start();
        state.headings.clear(&mut state.maker);
        Screen::Listing(self)
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        if context.backed_out() {
            return Title::back_from(self.item, state);
        }
        if state.scenarios.walk.advance(context.platform.storage()) == Status::Working {
            return Next::Redraw;
        }
        Next::Go(match self.item {
            Item::WorldCode => match self.code {
                Some((code, purpose)) => Generating::start(Request::Code(code), purpose, state),
                None => Screen::Dial(Dial::for_code()),
            },
            Item::Logbook => Screen::Logbook(LogbookScreen::new(context)),
            Item::Atlas => Screen::Picker(Picker::open(Purpose::Atlas, state)),
            _ => Screen::Picker(Picker::open(Purpose::Voyage, state)),
        })
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        title::draw_illustration(canvas);
        let progress = state.scenarios.walk.progress();
        ui::waiting_card(canvas, SCREEN.center(), "Listing your scenarios", progress, "Ⓑ Cancel");
    }
}
