//! The list of scenarios.

use worldgen::BUILT_IN;

use super::title::Item;
use super::{Dial, Generating, Next, Purpose, Screen, Title};
use crate::draw::{Canvas, rect};
use crate::state::State;
use crate::ui::{self, Context, Pen, text};
use crate::worlds::list::MOST_FILES;
use crate::worlds::maker::Request;

/// What each built-in scenario is like.
const BLURBS: [&str; BUILT_IN.len()] =
    ["8 maps: the classic", "4 maps: a quick trip", "12 maps: the long way"];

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
        let scenarios = &state.scenarios;
        ui::list(
            canvas,
            rect(8, 40, 384, 156),
            26,
            (self.cursor, scenarios.len()),
            |canvas, row, cell, ink| {
                let baseline = cell.min.y + 19;
                Pen::BODY.inked(ink).within(cell.width() - 20).left(
                    canvas,
                    &scenarios.name(row),
                    cell.min.x + 10,
                    baseline,
                );
                if let Some(blurb) = BLURBS.get(row) {
                    Pen::SMALL.inked(ink).right(canvas, blurb, cell.max.x - 10, baseline);
                }
            },
        );
        let note = if scenarios.unreadable {
            text!("The scenarios folder could not be read.")
        } else if scenarios.overflowed {
            text!("Only {MOST_FILES} of your files are listed.")
        } else {
            text!("Put your own in the data folder, under scenarios.")
        };
        Pen::SMALL.centred(canvas, &note, 200, 211);
    }
}
