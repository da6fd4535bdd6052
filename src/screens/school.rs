//! The list of puzzles: a chapter at a time, with each puzzle's map and stars.

use euclid::vec2;
use gfx::{Canvas, Font, Ink, Point, art, point, rect, terrain};
use rules::MOST_STARS;

use super::title::Item;
use super::{Generating, Next, Purpose, Title};
use crate::Sound;
use crate::library::maker::Request;
use crate::school::{self, CHAPTERS, LESSONS, LESSONS_IN_A_CHAPTER, Lesson};
use crate::state::State;
use crate::ui::{self, Context, Pen, text};

/// The corner of a chapter's first map, and the way to each next one.
const FIRST_MAP: Point = point(16, 74);
const PITCH: i32 = 96;

/// The screen.
pub struct School {
    pub cursor: usize,
}

impl School {
    /// Opens on the puzzle under way, or else the first that is unsolved.
    pub fn open(state: &State) -> Self {
        let is_unsolved = |lesson: &Lesson| state.profile.stars.best(lesson.identity).is_none();
        let under_way = state.profile.puzzle.identity().and_then(school::number_of);
        Self { cursor: under_way.or_else(|| LESSONS.iter().position(is_unsolved)).unwrap_or(0) }
    }

    /// Sets about making the puzzle with this number.
    pub fn start(lesson: usize, state: &mut State) -> Next {
        Next::Go(Generating::start(Request::Lesson(lesson), Purpose::Voyage, state))
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        if context.backed_out() {
            return Title::back_from(Item::School, state);
        }
        if context.confirmed() {
            return Self::start(self.cursor, state);
        }
        let controls = context.controls;
        let moves = controls.notches
            + controls.horizontal()
            + controls.vertical() * LESSONS_IN_A_CHAPTER as i32;
        self.cursor = (self.cursor as i32 + moves).rem_euclid(LESSONS.len() as i32) as usize;
        if moves != 0 {
            context.play(Sound::MenuMove);
        }
        Next::redraw_if(moves != 0)
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        let best = |lesson: &Lesson| state.profile.stars.best(lesson.identity);
        let earned: usize =
            LESSONS.iter().filter_map(best).map(|best| usize::from(best.stars)).sum();
        ui::menu_page(canvas, "Puzzles", "Ⓑ Back    Ⓐ Fly");
        ui::footnote(
            canvas,
            &text!("{earned} of {} stars", usize::from(MOST_STARS) * LESSONS.len()),
        );

        let chapter = self.cursor / LESSONS_IN_A_CHAPTER;
        Pen::BODY.left(canvas, CHAPTERS[chapter], FIRST_MAP.x - 4, 58);
        Pen::SMALL.right(
            canvas,
            &text!("↑↓ Chapter {} of {}", chapter + 1, CHAPTERS.len()),
            388,
            58,
        );
        for place in 0..LESSONS_IN_A_CHAPTER {
            let number = chapter * LESSONS_IN_A_CHAPTER + place;
            let (lesson, is_chosen) = (&LESSONS[number], number == self.cursor);
            let at = FIRST_MAP + vec2(place as i32 * PITCH, 0);
            let map = rect(at.x, at.y, 80, 60);
            if is_chosen {
                let card = rect(at.x - 7, at.y - 7, 94, 96);
                ui::airmail(canvas, card);
                for row in 0..7 {
                    canvas.fill(
                        rect(card.center().x - 7 + row, card.max.y + row, 14 - 2 * row, 1),
                        Ink::Black,
                    );
                }
            }
            canvas.fill(map.inflate(1, 1), Ink::Black);
            terrain::paint_thumbnail(canvas, &lesson.tiles, &lesson.sky(), at);
            let stars = best(lesson).map_or(0, |best| best.stars);
            ui::stars(canvas, &art::STAR, point(map.center().x, map.max.y + 12), stars);
        }

        let lesson = &LESSONS[self.cursor];
        let title = text!("{}. {}", self.cursor + 1, lesson.title);
        let figures = match best(lesson) {
            _ if state.profile.puzzle.identity() == Some(lesson.identity) => {
                text!("Par {}. Under way", lesson.par)
            }
            Some(best) => text!("Par {}. Your best is {}", lesson.par, best.steps),
            None => text!("Par {}", lesson.par),
        };
        // The words stand under their map, as far as the screen's edges allow.
        let half = Font::Body.width(&title).max(Font::Small.width(&figures)) / 2;
        let under = FIRST_MAP.x + 40 + (self.cursor % LESSONS_IN_A_CHAPTER) as i32 * PITCH;
        let middle = under.max(10 + half).min(390 - half);
        Pen::BODY.centred(canvas, &title, middle, 188);
        Pen::SMALL.centred(canvas, &figures, middle, 206);
    }
}
