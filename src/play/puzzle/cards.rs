//! The cards over a puzzle's land: its title and hint, and its result.

use gfx::{Canvas, Font, Ink, Rect, art, centre_of, point, rect};

use super::solving::{Choice, PuzzleData, Solution, Stage};
use crate::play::marks::MAP_AREA;
use crate::play::marks::sprite::overlap;
use crate::ui::{self, Pen, counted, text};

const BRIEFING_WIDTH: i32 = 316;
const TEXT_WIDTH: i32 = BRIEFING_WIDTH - 22;
const HINT_LINES: usize = 3;
const ROW_HEIGHT: i32 = 20;

/// Draws the card of the puzzle's stage, clear of the `balloon` if it can. Returns its area.
pub fn draw(canvas: &mut Canvas, puzzle: &PuzzleData, balloon: Rect) -> Rect {
    match puzzle.solving.stage {
        Stage::Result(solution, cursor) => draw_result(canvas, puzzle, solution, cursor),
        _ => draw_briefing(canvas, puzzle, balloon),
    }
}

fn draw_briefing(canvas: &mut Canvas, puzzle: &PuzzleData, balloon: Rect) -> Rect {
    let hint =
        if puzzle.solving.hint.is_empty() { "Land at every town." } else { &puzzle.solving.hint };
    let lines = Font::Small.wrap(hint, TEXT_WIDTH).take(HINT_LINES).count() as i32;
    let warns = puzzle.solving.displaces && !puzzle.solving.attempt.has_begun();
    let height = 35 + (lines + i32::from(warns)) * Font::Small.line_height();
    let places = [238 - height, 2].map(|top| rect(2, top, BRIEFING_WIDTH, height));
    let towns = puzzle.world.maps[0].towns.iter().map(|town| centre_of(town.spot));
    let towns = towns.map(|centre| Rect::new(centre, centre).inflate(12, 12));
    let hidden =
        |&card: &Rect| towns.clone().chain([balloon]).map(|it| overlap(card, it)).sum::<i32>();
    let card = places.into_iter().min_by_key(hidden).unwrap_or_default();
    ui::airmail(canvas, card);
    let (name, left) = (&puzzle.world.scenario_name, card.min.x + 11);
    let title = match puzzle.solving.lesson {
        Some(lesson) => text!("{}. {name}", lesson + 1),
        None => text!("{name}"),
    };
    Pen::BODY.within(TEXT_WIDTH).left(canvas, &title, left, card.min.y + 22);
    let baseline =
        Pen::SMALL.within(TEXT_WIDTH).paragraph(canvas, hint, left, card.min.y + 39, HINT_LINES);
    if warns {
        canvas.fill(rect(left - 3, baseline - 12, TEXT_WIDTH + 6, 15), Ink::Black);
        Pen::SMALL.inked(Ink::White).left(
            canvas,
            "A step here replaces your last puzzle.",
            left,
            baseline,
        );
    }
    card
}

fn draw_result(
    canvas: &mut Canvas,
    puzzle: &PuzzleData,
    solution: Solution,
    cursor: usize,
) -> Rect {
    let (choices, middle) = (puzzle.solving.choices(), MAP_AREA.center().x);
    let height = 106 + choices.len() as i32 * ROW_HEIGHT;
    let card = rect(middle - 90, (240 - height) / 2, 180, height);
    canvas.fill(card.inflate(1, 1), Ink::White);
    ui::airmail(canvas, card);
    ui::stars(canvas, &art::STAR_LARGE, point(middle, card.min.y + 28), solution.stars);
    let verdict = match usize::from(solution.steps).saturating_sub(puzzle.world.par.settings.len())
    {
        0 => text!("That is par!"),
        over => text!("{over} over par"),
    };
    Pen::LARGE.centred(
        canvas,
        &text!("{}", counted(solution.steps.into(), "step")),
        middle,
        card.min.y + 69,
    );
    Pen::SMALL.centred(canvas, &verdict, middle, card.min.y + 88);
    let menu = rect(
        card.min.x + 14,
        card.min.y + 96,
        card.width() - 28,
        choices.len() as i32 * ROW_HEIGHT,
    );
    ui::list(canvas, menu, ROW_HEIGHT, cursor, choices.len(), |canvas, row, cell, ink| {
        let words = match choices[row] {
            Choice::Next => "Next puzzle",
            Choice::Again => "Try again",
            Choice::Watch => "Watch par",
        };
        Pen::BODY.inked(ink).centred(canvas, words, middle, cell.max.y - 5);
    });
    card.inflate(1, 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::school::{LESSONS, LESSONS_IN_A_CHAPTER};

    #[test]
    fn a_hint_takes_one_line_in_the_first_chapter_and_two_later() {
        for (number, lesson) in LESSONS.iter().enumerate() {
            let most = if number < LESSONS_IN_A_CHAPTER { 1 } else { 2 };
            assert!(Font::Small.wrap(lesson.hint, TEXT_WIDTH).count() <= most, "{}", lesson.hint);
        }
    }
}
