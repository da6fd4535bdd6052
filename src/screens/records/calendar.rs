//! A month of daily puzzles with their stars, from which any past day can be chosen.

use gfx::{Canvas, Ink, Point, art, point, rect};

use super::daily::{self, Daily};
use crate::screens::Next;
use crate::state::State;
use crate::ui::{self, Context, Pen, counted, text};
use crate::world_code::Day;
use crate::{Clock, Sound};

/// The corner of the first week's Monday, and the size of each day's place.
const GRID: Point = point(6, 55);
const CELL: (i32, i32) = (40, 27);
/// The middle of the figures beside it.
const FIGURES: i32 = 344;

/// The screen.
pub struct Calendar {
    cursor: Day,
    today: Day,
}

impl Calendar {
    pub fn open(cursor: Day, clock: Clock) -> Self {
        Self { cursor, today: Day::local(clock) }
    }

    pub fn update(&mut self, context: &mut Context) -> Next {
        if context.backed_out() {
            return Next::Go(Daily::open(None, context));
        }
        if context.confirmed() {
            return Next::Go(Daily::open(Some(self.cursor), context));
        }
        let (controls, before) = (context.controls, self.cursor);
        let days = controls.notches + controls.horizontal() + 7 * controls.vertical();
        self.cursor = before.plus(days).min(self.today);
        if self.cursor != before {
            context.play(Sound::MenuMove);
        }
        Next::redraw_if(self.cursor != before)
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        let date = self.cursor.date();
        ui::menu_page(canvas, &text!("{} {}", date.month_name(), date.year), "Ⓑ Back    Ⓐ Choose");
        let first = self.cursor.plus(1 - i32::from(date.day));
        let monday = first.plus(-first.days_since_monday());
        for column in 0..7 {
            let middle = GRID.x + column * CELL.0 + CELL.0 / 2;
            Pen::SMALL.centred(canvas, &monday.plus(column).weekday()[..2], middle, GRID.y - 5);
        }
        canvas.fill(rect(GRID.x + 4, GRID.y - 2, 7 * CELL.0 - 8, 1), Ink::Black);
        let days = (0..31).map(|day| first.plus(day)).filter(|day| day.date().month == date.month);
        for (day, place) in days.clone().zip(first.days_since_monday()..) {
            let corner = point(GRID.x + place % 7 * CELL.0, GRID.y + place / 7 * CELL.1);
            self.draw_day(state, canvas, day, corner);
        }

        let stars: u32 = days.map(|day| u32::from(state.profile.endless.stars_on(day))).sum();
        let best = daily::scores(state).max();
        let figures = [
            ("Puzzles", text!("{}", counted(stars, "star"))),
            ("Longest streak", text!("{}", counted(state.profile.dailies.longest.into(), "day"))),
            ("Best voyage", best.map_or(text!("–"), |best| text!("{}", best.score))),
        ];
        for ((label, figure), baseline) in figures.iter().zip([62, 112, 162]) {
            Pen::SMALL.centred(canvas, label, FIGURES, baseline);
            Pen::BODY.within(104).centred(canvas, figure, FIGURES, baseline + 20);
        }
        if let Some(best) = best {
            Pen::SMALL.centred(canvas, &text!("{}", best.day.date()), FIGURES, 200);
        }
    }

    /// Its number, with its stars beneath unless it is still to come.
    fn draw_day(&self, state: &State, canvas: &mut Canvas, day: Day, corner: Point) {
        let (cell, ink) = (
            rect(corner.x + 2, corner.y, CELL.0 - 4, CELL.1),
            if day == self.cursor { Ink::White } else { Ink::Black },
        );
        canvas.round_rect(cell, 4, ink.opposite());
        let middle = cell.center().x;
        Pen::SMALL.inked(ink).centred(canvas, &text!("{}", day.date().day), middle, corner.y + 14);
        for star in (0..3).filter(|_| day <= self.today) {
            let image = &art::STAR_SMALL[usize::from(star < state.profile.endless.stars_on(day))];
            canvas.stencil(image, point(middle - 15 + 10 * i32::from(star), corner.y + 16), ink);
        }
    }
}
