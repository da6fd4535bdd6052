//! A puzzle's cards: its briefing and its result over the land, and its menu over the chart.

use gfx::{Canvas, Font, Ink, MAP_AREA, Rect, art, centre_of, point, rect};
use rules::Map;

use super::panel::ghosts_steps;
use super::solving::{Choice, HELP, Help, PuzzleData, Solution, Stage};
use crate::play::marks::overlap;
use crate::ui::{self, Pen, counted, text};
use crate::world_code::Day;

/// The widths of a briefing, from the best.
const BRIEFING_WIDTHS: [i32; 5] = [316, 280, 250, 220, 190];
/// The room beside its words, on both sides together.
const MARGINS: i32 = 22;
const HINT_LINES: usize = 6;
const WARNING: &str = "This replaces your last puzzle.";
const ROW_HEIGHT: i32 = 20;

/// Draws the card of the puzzle's stage, clear of the `balloon` if it can.
pub fn draw(canvas: &mut Canvas, puzzle: &PuzzleData, balloon: Rect) {
    match puzzle.solving.stage {
        Stage::Result(solution, cursor) => draw_result(canvas, puzzle, solution, cursor),
        _ => draw_briefing(canvas, puzzle, balloon),
    }
}

fn draw_briefing(canvas: &mut Canvas, puzzle: &PuzzleData, balloon: Rect) {
    let hint =
        if puzzle.solving.about.is_empty() { "Land at every town." } else { &puzzle.solving.about };
    let warns = puzzle.solving.displaces && !puzzle.solving.attempt.has_begun();
    let warning = if warns { WARNING } else { "" };
    let card = place_briefing(&puzzle.world.maps[0], balloon, [hint, warning]);
    let width = card.width() - MARGINS;
    ui::airmail(canvas, card);
    let (name, left) = (&puzzle.world.scenario_name, card.min.x + 11);
    let land = &puzzle.world.maps[0].name;
    let title = match puzzle.solving.lesson {
        Some(lesson) => text!("{}. {name}", lesson + 1),
        None => match (puzzle.world.grade(), Day::of_daily_seed(puzzle.world.seed)) {
            (Some(_), Some(day)) => text!("{}: {land}", day.weekday()),
            (Some(grade), None) => text!("Grade {}: {land}", grade.number()),
            (None, _) => text!("{name}"),
        },
    };
    Pen::BODY.within(width).left(canvas, &title, left, card.min.y + 22);
    let pen = Pen::SMALL.within(width);
    let baseline = pen.paragraph(canvas, hint, left, card.min.y + 39, HINT_LINES);
    if warns {
        let height = text_height(warning, width) - 1;
        canvas.fill(rect(left - 3, baseline - 12, width + 6, height), Ink::Black);
        pen.inked(Ink::White).paragraph(canvas, warning, left, baseline, HINT_LINES);
    }
}

/// Where a card of these `paragraphs` hides the least of the towns and the `balloon`: along the
/// bottom or the top if it can, and otherwise between them, or narrower and at one side.
fn place_briefing(map: &Map, balloon: Rect, paragraphs: [&str; 2]) -> Rect {
    let places = BRIEFING_WIDTHS.into_iter().flat_map(|width| {
        let [hint, warning] = paragraphs.map(|it| text_height(it, width - MARGINS));
        // The warning's black bar needs less room beneath it.
        let height = 35 + hint + (warning - 3).max(0);
        let tops = (0..238 - height).step_by(8).chain([240 - height]);
        let tops = [238 - height, 2].into_iter().chain(tops);
        tops.flat_map(move |top| [2, 318 - width].map(|left| rect(left, top, width, height)))
    });
    let towns = map.towns.iter().map(|town| centre_of(town.spot));
    let towns = towns.map(|centre| Rect::new(centre, centre).inflate(12, 12));
    let hidden =
        |&card: &Rect| towns.clone().chain([balloon]).map(|it| overlap(card, it)).sum::<i32>();
    places.min_by_key(hidden).unwrap_or_default()
}

fn text_height(text: &str, width: i32) -> i32 {
    Font::Small.wrap(text, width).take(HINT_LINES).count() as i32 * Font::Small.line_height()
}

fn draw_result(canvas: &mut Canvas, puzzle: &PuzzleData, solution: Solution, cursor: usize) {
    let (choices, middle) = (puzzle.solving.choices(), MAP_AREA.center().x);
    let remark = match ghosts_steps(puzzle).map(|steps| i32::from(solution.steps) - steps as i32) {
        Some(0) => Some(text!("Tied with your friend")),
        Some(more @ 1..) => Some(text!("Your friend won by {more}")),
        Some(more) => Some(text!("You beat your friend by {}", -more)),
        None => (choices[0] == Choice::Voyage).then(|| text!("Ready to carry mail?")),
    };
    let extra = 20 * i32::from(remark.is_some());
    let height = 106 + extra + choices.len() as i32 * ROW_HEIGHT;
    let card = rect(middle - 98, (240 - height) / 2, 196, height);
    canvas.fill(card.inflate(1, 1), Ink::White);
    ui::airmail(canvas, card);
    ui::stars(canvas, &art::STAR_LARGE, point(middle, card.min.y + 28), solution.stars);
    let verdict = match usize::from(solution.steps).saturating_sub(puzzle.world.par.settings.len())
    {
        0 if puzzle.solving.attempt.is_hinted => text!("Par, with a hint"),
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
    if let Some(remark) = remark {
        Pen::SMALL.centred(canvas, &remark, middle, card.min.y + 108);
    }
    let menu = rect(
        card.min.x + 14,
        card.min.y + 96 + extra,
        card.width() - 28,
        choices.len() as i32 * ROW_HEIGHT,
    );
    ui::list(canvas, menu, ROW_HEIGHT, cursor, choices.len(), |canvas, row, cell, ink| {
        let words = match choices[row] {
            Choice::Voyage => "Fly a short voyage",
            Choice::Next if puzzle.world.story.has_sequel() => "Next",
            Choice::Next => "Next puzzle",
            Choice::Again => "Try again",
            Choice::Review => "Look back",
            Choice::Share => "Share",
        };
        Pen::BODY.inked(ink).centred(canvas, words, middle, cell.max.y - 5);
    });
}

/// Draws the menu over the chart, with its cursor on that row.
pub fn draw_help(canvas: &mut Canvas, cursor: usize) {
    let (middle, height) = (MAP_AREA.center().x, HELP.len() as i32 * ROW_HEIGHT);
    let menu = rect(middle - 104, (240 - height) / 2, 208, height);
    canvas.fill(menu.inflate(11, 11), Ink::White);
    ui::airmail(canvas, menu.inflate(10, 10));
    ui::list(canvas, menu, ROW_HEIGHT, cursor, HELP.len(), |canvas, row, cell, ink| {
        let words = match HELP[row] {
            Help::Restart => "Start again",
            Help::Hint => "Hint (two stars at most)",
            Help::Briefing => "See the land",
        };
        Pen::BODY.inked(ink).centred(canvas, words, middle, cell.max.y - 5);
    });
}

#[cfg(test)]
mod tests {
    use worldgen::{FullWorld, Scenario, Use};

    use super::*;
    use crate::school::{LESSONS, LESSONS_IN_A_CHAPTER};

    #[test]
    fn a_hint_takes_one_line_in_the_first_chapter_and_two_later() {
        for (number, lesson) in LESSONS.iter().enumerate() {
            let most = if number < LESSONS_IN_A_CHAPTER { 1 } else { 2 };
            assert!(
                Font::Small.wrap(lesson.hint, BRIEFING_WIDTHS[0] - MARGINS).count() <= most,
                "{}",
                lesson.hint
            );
        }
    }

    #[test]
    fn no_lesson_has_a_town_under_its_card() {
        for (number, lesson) in (1..).zip(&LESSONS) {
            let scenario = Scenario::parse(lesson.xml.as_bytes(), Use::Flying).unwrap();
            let map = &FullWorld::generate(&scenario, 0).unwrap().maps[0];
            let tile = |spot| Rect::new(centre_of(spot), centre_of(spot)).inflate(8, 8);
            let balloon = tile(map.towns[0].spot).inflate(0, 12).translate(euclid::vec2(0, -12));
            for warning in ["", WARNING] {
                let card = place_briefing(map, balloon, [lesson.hint, warning]);
                assert!(map.towns.iter().all(|it| !card.intersects(&tile(it.spot))), "{number}");
            }
        }
    }
}
