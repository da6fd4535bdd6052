//! Choosing a world: the list of scenarios, a pack's own list, and the dial for a code or a seed.

mod about;
mod brochure;
mod dial;
mod labels;
mod listing;
pub mod not_listed;
mod pack;

use gfx::{Canvas, Ink, Rect, art, rect};

use super::title::Item;
use super::{Dialog, Generating, Next, Purpose, Screen, Title};
use crate::library::headings;
use crate::library::list::ScenarioList;
use crate::library::maker::{Depth, Request};
use crate::state::State;
use crate::ui::{self, Context, Pen, text};
use crate::{Buttons, Sound};
pub use dial::Dial;
use labels::Labels;
pub use listing::Listing;
pub use pack::PackScreen;

const LABELS: Rect = rect(4, 37, 170, 178);
const HEADING_HEIGHT: i32 = 20;
/// The line from the clouds to the sea, to which they are tied.
const CORD: Rect = rect(4, 28, 2, 194);
/// Where trouble with the folder is told, in place of the last two labels.
const WARNING: Rect = rect(10, 160, 160, 50);

/// The screen on which a scenario is chosen.
pub struct Picker {
    /// The number of a scenario, which need not be that of its row.
    pub cursor: usize,
    purpose: Purpose,
    /// Whether the scenario at the cursor is chosen, and waits only for its heading.
    is_chosen: bool,
}

impl Picker {
    /// Starts on the scenario that was chosen at launch, or else on the list's first choice.
    pub fn open(purpose: Purpose, state: &mut State) -> Screen {
        match state.launch.scenario.as_ref().and_then(|choice| state.scenarios.position(choice)) {
            Some(chosen) => Self::showing(chosen, purpose, state),
            None => Screen::Picker(Self::at(state.scenarios.first_choice(), purpose)),
        }
    }

    /// The list or the pack that has scenario number `index`, with the cursor on it.
    pub fn showing(index: usize, purpose: Purpose, state: &mut State) -> Screen {
        let purpose = if purpose == Purpose::Ending { Purpose::Voyage } else { purpose };
        match state.scenarios.pack_of(index) {
            Some(pack) => PackScreen::open(pack, Some(index), purpose, state),
            None => Screen::Picker(Self::at(index, purpose)),
        }
    }

    const fn at(cursor: usize, purpose: Purpose) -> Self {
        Self { cursor, purpose, is_chosen: false }
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        let (mut row, count) = (state.scenarios.row_of(self.cursor), state.scenarios.row_count());
        let moved = context.move_cursor(&mut row, count);
        self.cursor = state.scenarios.number_in_row(row);
        let pressed = context.controls.pressed;
        if context.backed_out() {
            let item = if self.purpose == Purpose::Atlas { Item::Atlas } else { Item::NewVoyage };
            return Title::back_from(item, state);
        }
        let dialog = if pressed.contains(Buttons::RIGHT) && self.offers_help(state) {
            Some(Dialog::MakeYourOwn)
        } else {
            let has_reasons = not_listed::has_reasons(&state.scenarios.walk.omissions);
            (pressed.contains(Buttons::LEFT) && has_reasons).then_some(Dialog::NotListed)
        };
        if let Some(dialog) = dialog {
            context.play(Sound::MenuConfirm);
            self.is_chosen = false;
            return Next::Ask(dialog);
        }
        self.is_chosen = context.confirmed() || self.is_chosen && !moved;
        let screen = match state.scenarios.pack_of(self.cursor) {
            _ if !self.is_chosen => None,
            Some(pack) => Some(PackScreen::open(pack, None, self.purpose, state)),
            None => next_screen(self.cursor, self.purpose, state, context),
        };
        if let Some(screen) = screen {
            return Next::Go(screen);
        }
        let State { scenarios, headings, maker, .. } = state;
        let wanted =
            headings::nearest_first(row, count).map(|row| (row, scenarios.number_in_row(row)));
        let has_news =
            headings.read((wanted, Depth::FirstTag), scenarios, maker, context.platform.storage());
        Next::redraw_if(moved || has_news)
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        let heading = if self.purpose == Purpose::Atlas { "Atlas" } else { "Voyages" };
        ui::menu_page(canvas, heading, "Ⓑ Back    Ⓐ Choose");
        if self.offers_help(state) {
            ui::footnote(canvas, "→ Make your own");
        }
        canvas.fill(CORD, Ink::Black);
        let (scenarios, mut labels) = (&state.scenarios, LABELS);
        if let Some(warning) = not_listed::warning(&scenarios.walk.omissions) {
            labels.max.y = WARNING.min.y;
            ui::button(canvas, WARNING, false);
            let pen = Pen::SMALL.within(WARNING.width() - 12);
            pen.paragraph(canvas, &warning, WARNING.min.x + 7, WARNING.min.y + 22, 2);
        }
        let words = Labels::round(self.cursor, state);
        self.draw_groups(canvas, labels, scenarios, &words);
        brochure::draw(canvas, scenarios, self.cursor);
        let heading = state.headings.get(self.cursor);
        if scenarios.pack_of(self.cursor).is_some() {
            let name = scenarios.pack_name(self.cursor);
            about::draw_pack(canvas, words.cuts_name(self.cursor).then_some(&name), heading);
        } else if let Some(heading) = heading {
            about::draw(canvas, scenarios, self.cursor, heading, words.cuts_name(self.cursor));
        }
    }

    /// Draws the cursor's group, between the headings of those beside it. Where `area` is short of
    /// room, those headings give way.
    fn draw_groups(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        scenarios: &ScenarioList,
        words: &Labels,
    ) {
        let (cursor, label_height) = (scenarios.row_of(self.cursor), art::LABEL[0].height());
        let all = scenarios.groups();
        let ends = all.iter().skip(1).map(|&(_, first)| first).chain([scenarios.row_count()]);
        let groups = all.iter().zip(ends);
        let (place, (group, end)) = groups
            .clone()
            .enumerate()
            .find(|&(_, (_, end))| cursor < end)
            .unwrap_or((0, (&all[0], 0)));
        let shows_all = 3 * HEADING_HEIGHT + (end - group.1) as i32 * label_height <= area.height();
        for (other, (&(name, first), end)) in groups.enumerate() {
            let is_open = other == place;
            if first == end || other.abs_diff(place) > usize::from(shows_all) {
                continue;
            }
            let arrow = if is_open {
                ""
            } else if end <= cursor {
                "↑ "
            } else {
                "↓ "
            };
            Pen::SMALL.left(canvas, &text!("{arrow}{name}"), area.min.x + 8, area.min.y + 15);
            area.min.y += HEADING_HEIGHT;
            if is_open {
                let rows = (end - first).min((area.height() / label_height) as usize);
                let room = rect(area.min.x, area.min.y, area.width(), rows as i32 * label_height);
                ui::rows(
                    canvas,
                    room,
                    label_height,
                    cursor - first,
                    end - first,
                    |canvas, row, cell| {
                        let index = scenarios.number_in_row(first + row);
                        words.draw(canvas, index, cell.min, index == self.cursor);
                    },
                );
                area.min.y = room.max.y;
            }
        }
    }

    /// Whether to offer to say where files go. Only a map maker looks at a file or in the Atlas.
    fn offers_help(&self, state: &State) -> bool {
        self.purpose == Purpose::Atlas || self.cursor >= state.scenarios.first_file()
    }
}

/// Where the choice of a `scenario` leads. The Atlas must first learn whether there is a seed to ask for.
fn next_screen(
    scenario: usize,
    purpose: Purpose,
    state: &mut State,
    context: &mut Context,
) -> Option<Screen> {
    let seed = if purpose == Purpose::Atlas {
        let seed = if state.world.maps.is_empty() { 1 } else { state.world.seed };
        if !state.headings.get(scenario)?.is_one_world {
            return Some(Screen::Dial(Dial::for_seed(scenario, seed)));
        }
        seed
    } else {
        state.next_seed(context.platform.clock())
    };
    Some(Generating::start(Request::Seed { scenario, seed }, purpose, state))
}
