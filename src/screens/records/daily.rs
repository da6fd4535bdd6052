//! A day's puzzle and its voyage, with the streak and the last week.

use euclid::vec2;
use gfx::art::{self, CALENDAR, CALENDAR_FIGURE};
use gfx::{Canvas, Ink, Point, Rect, point, rect};
use rules::Grade;

use super::Calendar;
use crate::library::maker::Request;
use crate::profile::{DAILY_IDENTITY, DAILY_PUZZLE, DailyScore, EXPEDITION, IDENTITIES, Stamp};
use crate::screens::title::Item;
use crate::screens::{Generating, Next, Purpose, Screen, Title};
use crate::state::State;
use crate::ui::{self, Context, Pen, counted, text};
use crate::world_code::{Date, Day};
use crate::{Clock, Sound};

const CALENDAR_AT: Point = point(14, 40);
const ROW_HEIGHT: i32 = 24;
const MENU: Rect = rect(120, 73, 270, 3 * ROW_HEIGHT);
/// The middle of today's place in the week, and the way to each day before.
const TODAY: Point = point(362, 174);
const PITCH: i32 = 54;

/// The screen.
pub struct Daily {
    clock: Clock,
    /// The day on show, if that is an earlier one.
    past: Option<Day>,
    cursor: usize,
}

#[derive(Clone, Copy)]
enum Row {
    Puzzle,
    Voyage,
    Calendar,
}

const ROWS: [Row; 3] = [Row::Puzzle, Row::Voyage, Row::Calendar];

impl Daily {
    /// Opens on `day`, or on today if that is no later.
    pub fn open(day: Option<Day>, context: &mut Context) -> Screen {
        let clock = context.platform.clock();
        Screen::Daily(Self { clock, past: day.filter(|&day| day < Day::local(clock)), cursor: 0 })
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        if context.backed_out() {
            return Title::back_from(Item::Daily, state);
        }
        if context.confirmed() {
            return self.choose(state, context);
        }
        let (before, turns) = ([self.day(), Day::local(self.clock)], context.controls.horizontal());
        self.clock = context.platform.clock();
        self.past = Some(self.day().plus(turns)).filter(|&day| day < Day::local(self.clock));
        if turns != 0 && self.day() != before[0] {
            context.play(Sound::MenuMove);
        }
        let moved = context.move_cursor(&mut self.cursor, ROWS.len());
        Next::redraw_if(moved || [self.day(), Day::local(self.clock)] != before)
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        ui::menu_page(canvas, "Daily", "Ⓑ Back    Ⓐ Choose");
        ui::footnote(
            canvas,
            if self.past.is_some() { "Only today keeps a streak" } else { "← Past days" },
        );
        draw_leaf(canvas, self.day());
        let headline = match (self.past, state.profile.dailies.streak(self.clock)) {
            (Some(day), _) => {
                text!("{} ago", counted((Day::local(self.clock).0 - day.0).into(), "day"))
            }
            (None, 0) => text!("Start a streak"),
            (None, 1) => text!("1 day so far"),
            (None, streak) => text!("{streak} days in a row"),
        };
        Pen::LARGE.left(canvas, &headline, MENU.min.x + 6, 64);
        ui::list(canvas, MENU, ROW_HEIGHT, self.cursor, ROWS.len(), |canvas, row, cell, ink| {
            self.draw_row(state, canvas, ROWS[row], cell, ink)
        });
        self.draw_week(state, canvas);
    }

    fn day(&self) -> Day {
        self.past.unwrap_or(Day::local(self.clock))
    }

    fn seed(&self) -> u32 {
        self.day().date().daily_seed()
    }

    fn choose(&self, state: &mut State, context: &mut Context) -> Next {
        let (scenario, purpose) = match ROWS[self.cursor] {
            Row::Calendar => {
                return Next::Go(Screen::Calendar(Calendar::open(self.day(), self.clock)));
            }
            Row::Voyage if self.is_voyage_under_way(state) => {
                context.platform.stop(Sound::TitleTune);
                state.take_up(false);
                state.resume_voyage();
                return Next::Go(Screen::Flight);
            }
            Row::Voyage if self.past.is_none() => (EXPEDITION, Purpose::DailyVoyage),
            Row::Voyage => (EXPEDITION, Purpose::Voyage),
            Row::Puzzle => (DAILY_PUZZLE, Purpose::Voyage),
        };
        Next::Go(Generating::start(Request::Seed { scenario, seed: self.seed() }, purpose, state))
    }

    fn draw_row(&self, state: &State, canvas: &mut Canvas, row: Row, cell: Rect, ink: Ink) {
        let (profile, baseline, right) = (&state.profile, cell.max.y - 6, cell.max.x - 7);
        let (name, note) = match row {
            Row::Puzzle if profile.puzzle.key() == Some((DAILY_IDENTITY, self.seed())) => {
                ("Puzzle", text!("Under way"))
            }
            Row::Puzzle => match profile.endless.stars_on(self.day()) {
                0 => ("Puzzle", text!("Grade {} of 7", Grade::of(self.seed()).number())),
                stars => {
                    for left in (1..=i32::from(stars)).map(|star| right - 17 * star) {
                        canvas.stencil(&art::STAR[1], point(left, cell.min.y + 4), ink);
                    }
                    ("Puzzle", ui::Text::new())
                }
            },
            Row::Voyage if self.is_voyage_under_way(state) => ("Voyage", text!("Under way")),
            Row::Voyage => match scores(state).filter(|it| it.day == self.day()).max() {
                Some(best) => ("Voyage", text!("Your best is {}", best.score)),
                None => ("Voyage", text!("An expedition")),
            },
            Row::Calendar => ("Calendar", ui::Text::new()),
        };
        Pen::BODY.inked(ink).left(canvas, name, cell.min.x + 7, baseline);
        Pen::SMALL.inked(ink).right(canvas, &note, right, baseline);
    }

    /// A stamp for each of the last seven days that kept the streak.
    fn draw_week(&self, state: &State, canvas: &mut Canvas) {
        for ago in 0..7 {
            let (day, centre) = (Day::local(self.clock).plus(-ago), TODAY - vec2(ago * PITCH, 0));
            let ink = if day == self.day() { Ink::White } else { Ink::Black };
            canvas.round_rect(rect(centre.x - 27, centre.y - 25, 54, 64), 4, ink.opposite());
            match state.profile.dailies.run_through(day) {
                0 => ui::album_gap(canvas, &text!("{}", day.date().day), centre, Ink::Black),
                _ => ui::album_stamp(canvas, Stamp::Daily, centre),
            }
            let name = if ago == 0 { "Today" } else { &day.weekday()[..3] };
            Pen::SMALL.inked(ink).centred(canvas, name, centre.x, centre.y + 35);
        }
    }

    fn is_voyage_under_way(&self, state: &State) -> bool {
        state.under_way_in(false).is_some_and(|(world, _)| {
            (world.scenario_identity, world.seed) == (IDENTITIES[EXPEDITION], self.seed())
        })
    }
}

/// The daily expeditions' scores that are still known, at the pace that the player has chosen.
pub(super) fn scores(state: &State) -> impl Iterator<Item = DailyScore> {
    let (dailies, relaxed) = (&state.profile.dailies, state.profile.options.relaxed);
    let entries = (state.profile.logbook.newest_first())
        .filter(move |it| {
            it.key.scenario_identity == IDENTITIES[EXPEDITION] && it.relaxed == relaxed
        })
        .filter_map(|it| {
            Some(DailyScore { day: Day::of_daily_seed(it.key.seed)?, score: it.score })
        });
    let recorded = [dailies.best, dailies.latest].into_iter().flatten();
    entries.chain(recorded.filter(move |it| !relaxed && it.score > 0))
}

fn draw_leaf(canvas: &mut Canvas, shown: Day) {
    let (date, middle, top) = (shown.date(), CALENDAR_AT.x + 46, CALENDAR_AT.y);
    let Date { year, day, .. } = date;
    canvas.image(&CALENDAR, CALENDAR_AT);
    let month = text!("{} {year}", date.month_name());
    Pen::SMALL.inked(Ink::White).centred(canvas, &month, middle, top + 30);
    let figures = &[day / 10, day % 10][usize::from(day < 10)..];
    for (place, &figure) in (0..).zip(figures) {
        let image = &CALENDAR_FIGURE[usize::from(figure)];
        let left = middle + image.width() * (2 * place - figures.len() as i32) / 2;
        canvas.image(image, point(left, top + 41));
    }
    Pen::SMALL.centred(canvas, shown.weekday(), middle, top + 98);
}
