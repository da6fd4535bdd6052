//! The daily voyage's calendar: today's date, the streak, the best scores and the last week.

use euclid::vec2;
use gfx::art::{CALENDAR, CALENDAR_FIGURE};
use gfx::{Canvas, Ink, Point, point, rect};

use crate::library::maker::Request;
use crate::profile::{DailyScore, EXPEDITION, IDENTITIES, Stamp};
use crate::screens::title::Item;
use crate::screens::{Generating, Next, Purpose, Screen, Title};
use crate::state::State;
use crate::ui::{self, Context, Pen, counted, text};
use crate::world_code::{Date, Day, daily_seed};
use crate::{Clock, Sound};

const CALENDAR_AT: Point = point(14, 40);
/// The left and the right of the figures beside it.
const FIGURES: (i32, i32) = (126, 386);
/// The middle of today's place in the week, and the way to each day before.
const TODAY: Point = point(362, 174);
const PITCH: i32 = 54;

/// The screen.
pub struct Daily {
    clock: Clock,
}

impl Daily {
    pub fn open(context: &mut Context) -> Self {
        Self { clock: context.platform.clock() }
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        if context.backed_out() {
            return Title::back_from(Item::DailyVoyage, state);
        }
        if !context.confirmed() {
            let before = core::mem::replace(&mut self.clock, context.platform.clock());
            return Next::redraw_if(Day::local(before) != Day::local(self.clock));
        }
        if self.is_under_way(state) {
            context.platform.stop(Sound::TitleTune);
            state.take_up(false);
            state.resume_voyage();
            return Next::Go(Screen::Flight);
        }
        let request = Request::Seed { scenario: EXPEDITION, seed: daily_seed(self.clock) };
        Next::Go(Generating::start(request, Purpose::DailyVoyage, state))
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        let (dailies, today) = (&state.profile.dailies, Day::local(self.clock));
        let todays_best = scores(state).filter(|it| it.day == today).map(|it| it.score).max();
        let prompts = match todays_best {
            _ if self.is_under_way(state) => "Ⓑ Back    Ⓐ Continue",
            Some(_) => "Ⓑ Back    Ⓐ Fly it again",
            None => "Ⓑ Back    Ⓐ Fly",
        };
        ui::menu_page(canvas, "Daily voyage", prompts);
        draw_calendar(canvas, today);

        let streak = dailies.streak(self.clock);
        let headline = match streak {
            0 => text!("Start a streak"),
            1 => text!("1 day so far"),
            _ => text!("{streak} days in a row"),
        };
        Pen::LARGE.left(canvas, &headline, FIGURES.0, 66);
        let rows = [
            (text!("Best today"), todays_best.map(|score| text!("{score}"))),
            match scores(state).max() {
                Some(DailyScore { score, day }) => {
                    (text!("Best ever, {}", day.date()), Some(text!("{score}")))
                }
                None => (text!("Best ever"), None),
            },
            (
                text!("Longest streak"),
                (dailies.longest > 0).then(|| text!("{}", counted(dailies.longest.into(), "day"))),
            ),
        ];
        for ((label, figure), baseline) in rows.iter().zip([93, 116, 139]) {
            let (left, right) = FIGURES;
            Pen::SMALL.left(canvas, label, left, baseline);
            Pen::BODY.within(90).right(canvas, figure.as_deref().unwrap_or("–"), right, baseline);
            canvas.fill_pattern(rect(left, baseline + 5, right - left, 1), &[0xaa; 8]);
        }
        self.draw_week(state, canvas);
    }

    /// A stamp for each of the last seven days that was flown.
    fn draw_week(&self, state: &State, canvas: &mut Canvas) {
        for ago in 0..7 {
            let (day, centre) = (Day::local(self.clock).plus(-ago), TODAY - vec2(ago * PITCH, 0));
            if ago == 0 {
                canvas.round_rect(rect(centre.x - 27, centre.y - 25, 54, 64), 4, Ink::Black);
            }
            match state.profile.dailies.run_through(day) {
                0 => ui::album_gap(canvas, &text!("{}", day.date().day), centre, Ink::Black),
                _ => ui::album_stamp(canvas, Stamp::Daily, centre),
            }
            let (name, ink) =
                if ago == 0 { ("Today", Ink::White) } else { (day.weekday(), Ink::Black) };
            Pen::SMALL.inked(ink).centred(canvas, name, centre.x, centre.y + 35);
        }
    }

    fn is_under_way(&self, state: &State) -> bool {
        state
            .under_way_in(false)
            .is_some_and(|(world, notes)| notes.daily && world.seed == daily_seed(self.clock))
    }
}

/// The daily expeditions' scores that are still known, at the pace that the player has chosen.
fn scores(state: &State) -> impl Iterator<Item = DailyScore> {
    let (dailies, relaxed) = (&state.profile.dailies, state.profile.options.relaxed);
    let entries = (state.profile.logbook.newest_first())
        .filter(move |it| {
            it.key.scenario_identity == IDENTITIES[EXPEDITION] && it.relaxed == relaxed
        })
        .filter_map(|it| Some(DailyScore { day: it.day()?, score: it.score }));
    let recorded = [dailies.best, dailies.latest].into_iter().flatten();
    entries.chain(recorded.filter(move |it| !relaxed && it.score > 0))
}

fn draw_calendar(canvas: &mut Canvas, today: Day) {
    let (date, middle, top) = (today.date(), CALENDAR_AT.x + 46, CALENDAR_AT.y);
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
    Pen::SMALL.centred(canvas, today.weekday(), middle, top + 98);
}
