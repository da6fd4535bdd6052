//! A pack, as an open book: its episodes in order on the left, and the one at the cursor on the right.

use core::ops::Range;

use gfx::{Canvas, Font, Ink, Rect, art, point, rect};
use rules::Medal;

use super::about::byline;
use super::{Picker, brochure, next_screen};
use crate::Buttons;
use crate::library::headings;
use crate::library::list::Origin;
use crate::library::maker::Depth;
use crate::screens::{Next, Purpose, Screen, Telling};
use crate::state::State;
use crate::ui::{self, Context, Pen, Text, text};

const CONTENTS: Rect = rect(19, 40, 174, 165);
const ROW_HEIGHT: i32 = 33;
const PAGE: Rect = rect(211, 42, 168, 163);
/// The room for the pack's name.
const NAME_WIDTH: i32 = 270;

/// The screen.
pub struct PackScreen {
    /// The numbers of its scenarios, and that of the one at the cursor.
    pub episodes: Range<usize>,
    pub cursor: usize,
    purpose: Purpose,
    /// Whether the cursor still passes by itself over what has been finished.
    is_seeking: bool,
    /// Whether the episode at the cursor is chosen, and waits only to be read.
    is_chosen: bool,
}

/// How far the player has come with an episode.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Unread,
    Faulty,
    Unflown,
    UnderWay { is_round: bool },
    Home(Option<Medal>),
    Stars(u8),
}

impl Standing {
    const fn is_done(self) -> bool {
        matches!(self, Self::Home(_) | Self::Stars(1..))
    }
}

impl PackScreen {
    /// Opens on the first of `episodes` that is not finished, unless a `cursor` is given.
    pub fn open(
        episodes: Range<usize>,
        cursor: Option<usize>,
        purpose: Purpose,
        state: &mut State,
    ) -> Screen {
        state.headings.clear(&mut state.maker);
        let (is_seeking, cursor) = (cursor.is_none(), cursor.unwrap_or(episodes.start));
        Screen::Pack(Self { episodes, cursor, purpose, is_seeking, is_chosen: false })
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        let (first, count) = (self.episodes.start, self.episodes.len());
        let mut row = self.cursor - first;
        let moved = context.move_cursor(&mut row, count);
        self.cursor = first + row;
        if context.backed_out() {
            return self.leave(state);
        }
        self.is_chosen = context.confirmed() || self.is_chosen && !moved;
        self.is_seeking &= !moved && !self.is_chosen;
        if let Some(screen) = self.choose(state, context) {
            return Next::Go(screen);
        }
        let passes =
            self.is_seeking && self.standing(self.cursor, state).is_done() && row + 1 < count;
        self.cursor += usize::from(passes);
        let wanted = headings::nearest_first(row, count).map(|row| (row, first + row));
        let State { scenarios, headings, maker, .. } = state;
        let has_news =
            headings.read((wanted, Depth::Whole), scenarios, maker, context.platform.storage());
        Next::redraw_if(moved || passes || has_news)
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        let (first, count) = (self.episodes.start, self.episodes.len());
        let is_under_way = matches!(self.standing(self.cursor, state), Standing::UnderWay { .. });
        let (prompts, note) = match is_under_way {
            true => ("Ⓑ Back    Ⓐ Continue", text!("→ Start again")),
            false if self.offers_ending(state) => ("Ⓑ Back    Ⓐ Choose", text!("→ The ending")),
            false => ("Ⓑ Back    Ⓐ Choose", text!("{} of {count}", self.cursor - first + 1)),
        };
        ui::menu_page_on(canvas, &art::LOGBOOK, "", prompts);
        ui::footnote(canvas, &note);
        let name = state.scenarios.pack_name(first);
        let pen = if Font::Large.width(&name) <= NAME_WIDTH { Pen::LARGE } else { Pen::BODY };
        pen.inked(Ink::White).within(NAME_WIDTH).left(canvas, &name, 12, 23);
        ui::list(
            canvas,
            CONTENTS,
            ROW_HEIGHT,
            self.cursor - first,
            count,
            |canvas, row, cell, ink| {
                self.draw_row(canvas, first + row, cell, ink, state);
            },
        );
        self.draw_page(canvas, state);
    }

    /// Where a choice leads, once the episode has been read.
    fn choose(&self, state: &mut State, context: &mut Context) -> Option<Screen> {
        let is_right_pressed = context.controls.pressed.contains(Buttons::RIGHT);
        match self.standing(self.cursor, state) {
            Standing::UnderWay { is_round } if self.is_chosen => {
                Some(Telling::resume(is_round, state, context))
            }
            Standing::UnderWay { .. } if is_right_pressed => {
                next_screen(self.cursor, self.purpose, state, context)
            }
            Standing::Unread => None,
            _ if is_right_pressed && self.offers_ending(state) => {
                next_screen(self.cursor, Purpose::Ending, state, context)
            }
            _ => self.is_chosen.then(|| next_screen(self.cursor, self.purpose, state, context))?,
        }
    }

    /// Whether the episode at the cursor has an epilogue that the player has earned.
    fn offers_ending(&self, state: &State) -> bool {
        self.purpose != Purpose::Atlas
            && self.standing(self.cursor, state).is_done()
            && state.headings.get(self.cursor).is_some_and(|heading| heading.has_epilogue)
    }

    /// A game of its own opens on its pack, with no list behind it.
    fn leave(&self, state: &mut State) -> Next {
        if state.scenarios.origin(self.cursor) == Origin::Bundle && self.purpose != Purpose::Atlas {
            return Next::title();
        }
        state.headings.clear(&mut state.maker);
        Next::Go(Screen::Picker(Picker::at(self.episodes.start, self.purpose)))
    }

    fn standing(&self, index: usize, state: &State) -> Standing {
        let Some(heading) = state.headings.get(index) else { return Standing::Unread };
        let Some((identity, rules)) = heading.whole else { return Standing::Faulty };
        let (profile, is_round) = (&state.profile, rules.is_round);
        let under_way = state.under_way_in(is_round).filter(|_| self.purpose != Purpose::Atlas);
        if rules.is_puzzle() && !rules.is_endless {
            Standing::Stars(profile.stars.best(identity).map_or(0, |best| best.stars))
        } else if under_way.is_some_and(|(world, _)| world.scenario_identity == identity) {
            Standing::UnderWay { is_round }
        } else {
            profile.best_finish(identity).map_or(Standing::Unflown, |it| Standing::Home(it.medal))
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, index: usize, cell: Rect, ink: Ink, state: &State) {
        let mark = point(cell.max.x - 14, cell.center().y);
        let standing = self.standing(index, state);
        let mark_width = match standing {
            Standing::Unread | Standing::Unflown => 0,
            Standing::Stars(_) => 54,
            _ => 22,
        };
        let ground = rect(cell.max.x - 3 - mark_width, mark.y - 11, mark_width, 22);
        canvas.round_rect(ground, 6, Ink::White);
        match standing {
            Standing::Unread | Standing::Unflown => {}
            Standing::Faulty => Pen::BODY.centred(canvas, "!", mark.x, mark.y + 6),
            Standing::UnderWay { .. } => canvas.image_centred(&art::BALLOON_PIN, mark),
            Standing::Home(None) => canvas.stencil(&art::TICK, art::TICK.corner(mark), Ink::Black),
            Standing::Home(Some(medal)) => {
                canvas.image_centred(&art::MEDAL_SMALL[medal as usize], mark)
            }
            Standing::Stars(stars) => ui::stars(canvas, &art::STAR, ground.center(), stars),
        }
        let (title, width) = (title(index, state), cell.width() - 11 - mark_width);
        if Font::Body.width(&title) <= width {
            Pen::BODY.inked(ink).left(canvas, &title, cell.min.x + 6, mark.y + 6);
        } else {
            let baseline = if Font::Small.width(&title) <= width { mark.y + 5 } else { mark.y - 3 };
            Pen::SMALL.inked(ink).within(width).paragraph(
                canvas,
                &title,
                cell.min.x + 6,
                baseline,
                2,
            );
        }
    }

    /// The cover takes whatever room the words leave.
    fn draw_page(&self, canvas: &mut Canvas, state: &State) {
        let heading = state.headings.get(self.cursor);
        let about = match heading {
            Some(heading) if heading.whole.is_none() => {
                "This file has a fault. Choose it to see where."
            }
            _ => heading.map_or("", |heading| &heading.about),
        };
        let author = heading.and_then(byline);
        let lines =
            Font::Small.wrap(about, PAGE.width()).count().min(6) + usize::from(author.is_some());
        let cover = brochure::cover(&state.scenarios, self.cursor);
        let height =
            cover.height().min(PAGE.height() - 4 - lines as i32 * Font::Small.line_height());
        let frame = rect(PAGE.min.x, PAGE.min.y, PAGE.width(), height);
        canvas.fill(frame, Ink::Black);
        canvas.within(frame.inflate(-2, -2), |canvas| canvas.image_centred(cover, frame.center()));
        let pen = Pen::SMALL.within(PAGE.width());
        pen.paragraph(canvas, about, PAGE.min.x, frame.max.y + 15, 6);
        author.inspect(|author| pen.right(canvas, author, PAGE.max.x, PAGE.max.y - 3));
    }
}

fn title(index: usize, state: &State) -> Text {
    match state.headings.get(index).filter(|heading| !heading.name.is_empty()) {
        Some(heading) => text!("{}", heading.name),
        None => text!("{}", state.scenarios.title(index)),
    }
}
