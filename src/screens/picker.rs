//! The list of scenarios.

use super::title::Item;
use super::{Dial, Dialog, Generating, Next, Purpose, Screen, Title, brochure, not_listed};
use crate::draw::{Canvas, Ink, Rect, art, rect};
use crate::state::State;
use crate::ui::{self, Context, Pen};
use crate::worlds::list::Origin;
use crate::worlds::maker::Request;
use crate::{Buttons, Sound};

const LABELS: Rect = rect(4, 39, 170, 174);
/// The line from the clouds to the sea, to which they are tied.
const CORD: Rect = rect(4, 28, 2, 194);
/// Where trouble with the folder is told, in place of the last two labels.
const WARNING: Rect = rect(10, 160, 160, 50);

/// The screen on which a scenario is chosen.
pub struct Picker {
    pub cursor: usize,
    purpose: Purpose,
}

impl Picker {
    /// Starts on the scenario that was chosen at launch.
    pub fn open(purpose: Purpose, state: &State) -> Self {
        let chosen =
            state.launch.scenario.as_ref().and_then(|choice| state.scenarios.position(choice));
        Self { cursor: chosen.unwrap_or(0), purpose }
    }

    pub const fn at(cursor: usize, purpose: Purpose) -> Self {
        Self { cursor, purpose }
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        let moved = context.move_cursor(&mut self.cursor, state.scenarios.len());
        let (scenario, atlas) = (self.cursor, self.purpose == Purpose::Atlas);
        if context.backed_out() {
            Title::back_from(if atlas { Item::Atlas } else { Item::NewVoyage }, state)
        } else if self.offers_help(state) && context.controls.pressed.contains(Buttons::RIGHT) {
            context.play(Sound::MenuConfirm);
            Next::Ask(Dialog::MakeYourOwn)
        } else if not_listed::has_reasons(&state.scenarios.omissions)
            && context.controls.pressed.contains(Buttons::LEFT)
        {
            context.play(Sound::MenuConfirm);
            Next::Ask(Dialog::NotListed)
        } else if !context.confirmed() {
            Next::redraw_if(moved)
        } else if atlas {
            let seed = if state.world.maps.is_empty() { 1 } else { state.world.seed };
            Next::Go(Screen::Dial(Dial::for_seed(scenario, seed)))
        } else {
            let seed = state.next_seed(context.platform.clock());
            Next::Go(Generating::start(Request::Seed { scenario, seed }, self.purpose, state))
        }
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        let heading = if self.purpose == Purpose::Atlas { "Atlas" } else { "New voyage" };
        ui::chrome(canvas, heading, "Ⓑ Back    Ⓐ Choose");
        if self.offers_help(state) {
            ui::footnote(canvas, "→ Make your own");
        }
        canvas.fill(CORD, Ink::Black);
        let (scenarios, mut labels) = (&state.scenarios, LABELS);
        if let Some(warning) = not_listed::warning(&scenarios.omissions) {
            labels.max.y = WARNING.min.y;
            ui::button(canvas, WARNING, false);
            let pen = Pen::SMALL.within(WARNING.width() - 12);
            pen.paragraph(canvas, &warning, WARNING.min.x + 7, WARNING.min.y + 22, 2);
        }
        let place = (self.cursor, scenarios.len());
        ui::rows(canvas, labels, art::LABEL[0].height(), place, |canvas, row, cell| {
            ui::luggage_label(canvas, &scenarios.title(row), cell.min, row == self.cursor);
        });
        brochure::draw(canvas, scenarios, self.cursor);
    }

    /// Whether to offer to say where files go. Only a map maker looks at a file or in the Atlas.
    fn offers_help(&self, state: &State) -> bool {
        self.purpose == Purpose::Atlas || state.scenarios.origin(self.cursor) != Origin::BuiltIn
    }
}
