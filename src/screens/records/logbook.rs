//! The logbook: the best voyage in each world, any of which can be flown again.

use gfx::{Canvas, Ink, Rect, art, point, rect};
use rules::{Medal, Verdict};

use crate::Clock;
use crate::library::maker::Request;
use crate::profile::{Entry, RoundEntry};
use crate::screens::title::Item;
use crate::screens::{Dialog, Generating, Next, Purpose, Title};
use crate::state::State;
use crate::ui::{self, Context, Pen, counted, text};
use crate::world_code::{Date, Day, WorldCode};

/// The left page, which lists the entries.
const INDEX: Rect = rect(19, 40, 174, 165);
const INDEX_ROW_HEIGHT: i32 = 41;
/// The right page, which shows the entry under the cursor.
const PAGE: Rect = rect(209, 40, 172, 165);

/// The logbook screen.
pub struct LogbookScreen {
    cursor: usize,
    utc_offset: i32,
}

impl LogbookScreen {
    pub fn new(context: &mut Context) -> Self {
        Self { cursor: 0, utc_offset: context.platform.clock().utc_offset }
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        let logbook = &state.profile.logbook;
        let moved = context.move_cursor(&mut self.cursor, logbook.len());
        if context.backed_out() {
            return Title::back_from(Item::Logbook, state);
        }
        if !context.confirmed() {
            return Next::redraw_if(moved);
        }
        let Some(Entry { key, round, .. }) = logbook.newest_first().nth(self.cursor) else {
            return Title::back_from(Item::NewRound, state);
        };
        let (key, career) = (*key, &mut state.profile.career);
        career.chosen =
            round.as_ref().map_or(career.chosen, |round| round.licence.min(career.held));
        // Reading the code back is what refuses a world from another version of the generator.
        match WorldCode::from_symbols(WorldCode::of(key).symbols()) {
            Ok(code) => Next::Go(Generating::start(Request::Code(code), Purpose::Rematch, state)),
            Err(error) => Dialog::BadCode(error).refuse(context),
        }
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        let logbook = &state.profile.logbook;
        let Some(chosen) = logbook.newest_first().nth(self.cursor) else {
            return draw_empty(canvas);
        };
        ui::menu_page_on(canvas, &art::LOGBOOK, "Logbook", "Ⓑ Back    Ⓐ Fly it again");
        ui::footnote(canvas, &text!("{} of {}", self.cursor + 1, logbook.len()));
        let count = logbook.len();
        ui::list(canvas, INDEX, INDEX_ROW_HEIGHT, self.cursor, count, |canvas, row, cell, ink| {
            if let Some(entry) = logbook.newest_first().nth(row) {
                self.draw_row(canvas, entry, cell, ink);
            }
        });
        for row in logbook.len() as i32 + 1..=INDEX.height() / INDEX_ROW_HEIGHT {
            draw_rule(canvas, INDEX.inflate(-4, 0), INDEX.min.y + row * INDEX_ROW_HEIGHT - 4);
        }
        self.draw_postage(canvas, chosen);
        match &chosen.round {
            Some(round) => draw_round(canvas, chosen, round),
            None => draw_figures(canvas, chosen),
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, entry: &Entry, cell: Rect, ink: Ink) {
        let (left, right, top) = (cell.min.x + 27, cell.max.x - 5, cell.min.y);
        if let Some(medal) = entry.medal {
            canvas.disc(point(cell.min.x + 13, top + 20), 10, Ink::White);
            let picture = &art::MEDAL_SMALL[medal as usize];
            canvas.image(picture, point(cell.min.x + 5, top + 12));
        }
        if let Some(round) = &entry.round {
            let disc = if round.is_won { ink } else { ink.opposite() };
            canvas.disc(point(cell.min.x + 13, top + 20), 10, disc);
            Pen::BODY.inked(disc.opposite()).centred(
                canvas,
                &text!("{}", round.licence.number()),
                cell.min.x + 14,
                top + 26,
            );
        }
        let small = Pen::SMALL.inked(ink);
        Pen::BODY.inked(ink).within(right - left).left(canvas, name(entry), left, top + 17);
        small.left(canvas, &text!("{}", self.date(entry)), left, top + 35);
        small.within(40).right(canvas, &text!("{}", entry.score), right, top + 35);
    }

    /// The medal or the licence as a postage stamp, and the date as its postmark.
    fn draw_postage(&self, canvas: &mut Canvas, entry: &Entry) {
        let picture = match (entry.medal, &entry.round) {
            (Some(medal), _) => &art::MEDAL[medal as usize],
            (_, Some(round)) if round.is_won => {
                &art::LICENCE[usize::from(round.licence.number() - 1)]
            }
            _ => &art::UMBRELLA,
        };
        ui::postage_stamp(canvas, &art::MOUNT_MEDAL, picture, point(325, 48));
        ui::postmark(canvas, self.date(entry), point(206, 43));
    }

    /// A daily voyage belongs to its own day, whenever it was finished.
    fn date(&self, entry: &Entry) -> Date {
        let finish = Clock { seconds: entry.finished_at, utc_offset: self.utc_offset };
        entry.day().map_or_else(|| Date::local(finish), Day::date)
    }
}

fn draw_figures(canvas: &mut Canvas, entry: &Entry) {
    let (body, small) = (Pen::BODY.within(PAGE.width()), Pen::SMALL.within(PAGE.width()));
    let award = if entry.medal == Some(Medal::Cup) {
        "Beat par"
    } else {
        entry.medal.map_or("Home late", Medal::name)
    };
    let lines = [
        (body, text!("{award}{}", if entry.relaxed { ", relaxed" } else { "" })),
        (small, text!("Score {}, par {}", entry.score, entry.par_score)),
        (small, text!("{} delivered in {}", entry.letters, counted(entry.days, "day"))),
        (small, text!("{}", WorldCode::of(entry.key))),
    ];
    for ((pen, line), baseline) in lines.iter().zip([131, 153, 175, 197]) {
        pen.left(canvas, line, PAGE.min.x, baseline);
        draw_rule(canvas, PAGE, baseline + 5);
    }
}

/// Its route is an arrow for the way to each map, which is on black if that was a black mark.
fn draw_round(canvas: &mut Canvas, entry: &Entry, round: &RoundEntry) {
    let (outcome, pace) =
        (if round.is_won { "Won" } else { "Lost" }, if entry.relaxed { ", relaxed" } else { "" });
    let small = Pen::SMALL.within(PAGE.width());
    small.left(
        canvas,
        &text!("{outcome} at licence {}{pace}", round.licence.number()),
        PAGE.min.x,
        129,
    );
    small.left(canvas, &text!("Score {}", entry.score), PAGE.min.x, 181);
    small.left(canvas, &text!("{}", WorldCode::of(entry.key)), PAGE.min.x, 200);
    for (fitting, x) in round.fittings.into_iter().flatten().zip((17..).step_by(22)) {
        canvas.stencil(&art::FITTING[fitting as usize], point(PAGE.max.x - x, 167), Ink::Black);
    }
    let pitch = (PAGE.width() / round.route.len().max(1) as i32).min(26);
    for (&(way, verdict), left) in round.route.iter().zip((PAGE.min.x..).step_by(pitch as usize)) {
        let cell = rect(left, 138, pitch.max(13) - 2, 22);
        let ink = ui::button(canvas, cell, verdict != Verdict::Met);
        let arrow = way.map_or("→", |way| ["↑", "↓"][way as usize]);
        Pen::SMALL.inked(ink).centred(canvas, arrow, cell.center().x, 154);
    }
}

fn draw_empty(canvas: &mut Canvas) {
    ui::menu_page_on(canvas, &art::LOGBOOK, "Logbook", "Ⓑ Back");
    canvas.image(&art::QUILL, point(25, 47));
    let lines = [
        "",
        "Nothing is written",
        "here yet.",
        "",
        "Fly round a world to",
        "make the first entry.",
        "",
    ];
    for (line, baseline) in lines.into_iter().zip((58..).step_by(23)) {
        Pen::BODY.left(canvas, line, PAGE.min.x + 6, baseline);
        draw_rule(canvas, PAGE, baseline + 5);
    }
}

/// A dotted line across `page`.
fn draw_rule(canvas: &mut Canvas, page: Rect, y: i32) {
    canvas.fill_pattern(rect(page.min.x, y, page.width(), 1), &[0xaa; 8]);
}

fn name(entry: &Entry) -> &str {
    if entry.daily { "Daily voyage" } else { &entry.scenario_name }
}
