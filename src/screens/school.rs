//! The list of puzzles: a chapter at a time, with each puzzle's map and stars, and then the
//! endless row.

use euclid::vec2;
use gfx::{Canvas, Font, Ink, Point, Rect, art, point, rect, terrain};
use rules::{Grade, MOST_STARS};

use super::title::Item;
use super::{Generating, Listing, Next, Purpose, Title};
use crate::Sound;
use crate::library::maker::Request;
use crate::profile::{DAILY_IDENTITY, DAILY_PUZZLE};
use crate::school::{self, CHAPTERS, LESSONS, LESSONS_IN_A_CHAPTER, Lesson};
use crate::state::State;
use crate::ui::{self, Context, Pen, text};
use crate::world_code::{WorldCode, WorldKey};

/// The corner of a chapter's first map, and the way to each next one.
const FIRST_MAP: Point = point(16, 74);
const PITCH: i32 = 96;
/// The way from one grade of the endless row to the next.
const GRADE_PITCH: i32 = 54;

/// The screen.
pub struct School {
    /// The number of a lesson. The endless row's grades follow the last.
    pub cursor: usize,
}

impl School {
    /// Opens on the puzzle under way, or else the first that is unsolved.
    pub fn open(state: &State) -> Self {
        let is_unsolved = |lesson: &Lesson| state.profile.stars.best(lesson.identity).is_none();
        let under_way = state.profile.puzzle.identity().and_then(school::number_of);
        let next = under_way.or_else(|| LESSONS.iter().position(is_unsolved));
        endless_under_way(state).map_or(Self { cursor: next.unwrap_or(LESSONS.len()) }, |seed| {
            Self::at_grade(Grade::of(seed))
        })
    }

    pub const fn at_grade(grade: Grade) -> Self {
        Self { cursor: LESSONS.len() + grade.index() }
    }

    /// Sets about making a new puzzle of `grade`, from the endless scenario with this `identity`.
    pub fn start_endless(
        identity: u32,
        grade: Grade,
        state: &mut State,
        context: &mut Context,
    ) -> Next {
        let seed = state.next_seed_at(grade, context.platform.clock());
        let key = WorldKey {
            generator_version: worldgen::GENERATOR_VERSION,
            scenario_identity: identity,
            seed,
        };
        Next::Go(match identity == DAILY_IDENTITY {
            true => Generating::start(
                Request::Seed { scenario: DAILY_PUZZLE, seed },
                Purpose::Voyage,
                state,
            ),
            false => Listing::for_code(WorldCode::of(key), Purpose::Voyage),
        })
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
            return match (self.grade(), endless_under_way(state)) {
                (None, _) => Self::start(self.cursor, state),
                (Some(grade), Some(seed)) if Grade::of(seed) == grade => {
                    Next::Go(Generating::start(
                        Request::Seed { scenario: DAILY_PUZZLE, seed },
                        Purpose::Voyage,
                        state,
                    ))
                }
                (Some(grade), _) => Self::start_endless(DAILY_IDENTITY, grade, state, context),
            };
        }
        let (controls, before) = (context.controls, self.cursor);
        let row = (before / LESSONS_IN_A_CHAPTER).min(CHAPTERS.len());
        if let rows @ (-1 | 1) = controls.vertical() {
            let next = (row as i32 + rows).rem_euclid(CHAPTERS.len() as i32 + 1) as usize;
            let place = (before - row * LESSONS_IN_A_CHAPTER).min(LESSONS_IN_A_CHAPTER - 1);
            self.cursor = next * LESSONS_IN_A_CHAPTER + place;
        }
        let (moves, count) =
            (controls.notches + controls.horizontal(), LESSONS.len() + Grade::ALL.len());
        self.cursor = (self.cursor as i32 + moves).rem_euclid(count as i32) as usize;
        if self.cursor != before {
            context.play(Sound::MenuMove);
        }
        Next::redraw_if(self.cursor != before)
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        ui::menu_page(canvas, "Puzzles", "Ⓑ Back    Ⓐ Fly");
        if let Some(grade) = self.grade() {
            return draw_endless(canvas, grade, state);
        }
        let best = |lesson: &Lesson| state.profile.stars.best(lesson.identity);
        let earned: usize =
            LESSONS.iter().filter_map(best).map(|best| usize::from(best.stars)).sum();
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
                draw_cursor(canvas, rect(at.x - 7, at.y - 7, 94, 96));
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

    fn grade(&self) -> Option<Grade> {
        Grade::ALL.get(self.cursor.checked_sub(LESSONS.len())?).copied()
    }
}

/// The seed of the endless row's puzzle, if that is the one under way.
fn endless_under_way(state: &State) -> Option<u32> {
    let (identity, seed) = state.profile.puzzle.key()?;
    (identity == DAILY_IDENTITY && rules::day_spelt_by(seed).is_none()).then_some(seed)
}

/// A peak for each grade, each higher than the last, over how many of it have been solved.
fn draw_endless(canvas: &mut Canvas, chosen: Grade, state: &State) {
    const FOOT: i32 = 134;
    Pen::BODY.left(canvas, "Endless", FIRST_MAP.x - 4, 58);
    Pen::SMALL.right(canvas, "↑↓ Chapters", 388, 58);
    for (grade, count) in Grade::ALL.into_iter().zip(state.profile.endless.counts) {
        let middle = 200 + (grade.index() as i32 - 3) * GRADE_PITCH;
        if grade == chosen {
            draw_cursor(canvas, rect(middle - 29, FIRST_MAP.y - 7, 58, 96));
        }
        canvas.image(&art::GRADE[grade.index()], point(middle - 22, FOOT - 60));
        let solved = if count == 0 { text!("–") } else { text!("{count}") };
        Pen::SMALL.within(44).centred(canvas, &solved, middle, FOOT + 17);
    }
    let words = match (endless_under_way(state), state.profile.endless.counts[chosen.index()]) {
        (Some(seed), _) if Grade::of(seed) == chosen => text!("Under way"),
        (_, 0) => text!("A new puzzle every time"),
        (_, count) => text!("{count} solved"),
    };
    let middle = (200 + (chosen.index() as i32 - 3) * GRADE_PITCH).clamp(92, 308);
    Pen::BODY.centred(canvas, &text!("Grade {}", chosen.number()), middle, 188);
    Pen::SMALL.centred(canvas, &words, middle, 206);
}

/// An airmail card that points to the words beneath it.
fn draw_cursor(canvas: &mut Canvas, card: Rect) {
    ui::airmail(canvas, card);
    for row in 0..7 {
        canvas.fill(rect(card.center().x - 7 + row, card.max.y + row, 14 - 2 * row, 1), Ink::Black);
    }
}
