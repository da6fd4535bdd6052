//! Draws a puzzle: on the chart while it is played, and on its land before and after.

use euclid::vec2;
use gfx::{Canvas, centre_of};
use rules::{Layer, Place};

use super::chart_sheet::{Contents, Sheet, Towns};
use super::compositor::slot;
use super::pose::Pose;
use super::{FlightView, Subject, puzzle_cards};
use crate::play::readout::Marks;
use crate::play::solving::{PuzzleData, SLIDE_FRAMES, Stage};
use crate::play::steering;
use crate::profile::Solved;

/// The most steps that are drawn behind the balloon. More would bury the winds.
const TAIL_STEPS: usize = 30;
/// After four seconds the scenery comes to rest, and the screen costs no power.
const RESTLESS_FRAMES: u16 = 120;

impl FlightView {
    /// Draws what has changed, or everything if `afresh`, for a player who has this `best` result
    /// and may be `practised` in the controls.
    pub(in crate::play) fn draw_puzzle(
        &mut self,
        puzzle: &PuzzleData,
        (best, practised): (Option<Solved>, bool),
        canvas: &mut Canvas,
        afresh: bool,
    ) {
        let is_on_land = matches!(puzzle.stage, Stage::Briefing | Stage::Result(..));
        let subject = if is_on_land { Subject::Map(0) } else { Subject::Chart };
        if afresh {
            self.painted = None;
            self.panel.forget();
        }
        if self.subject.replace(subject) != Some(subject) || afresh {
            self.begin(subject, puzzle.world);
            self.card = None;
            if is_on_land {
                // Painting the land has taken this frame.
                return;
            }
        }
        if is_on_land {
            self.draw_land(puzzle, canvas);
        } else if !self.chart.draw(canvas, &mut self.spare, &contents(puzzle, practised)) {
            return;
        }
        self.panel.draw_puzzle(puzzle, best, canvas, &mut self.spare);
    }

    fn draw_land(&mut self, puzzle: &PuzzleData, canvas: &mut Canvas) {
        let (map, place) = (&puzzle.world.maps[0], puzzle.attempt.balloon().place);
        if self.card.replace(puzzle.stage) != Some(puzzle.stage) {
            let pose = Pose::aloft(centre_of(place.aloft.spot), place.aloft.layer);
            let pose =
                if puzzle.attempt.balloon().is_landed { Pose { height: 0, ..pose } } else { pose };
            self.compositor.lower(0);
            self.compositor.show(slot::BALLOON, Some(pose.body(1)));
            self.compositor.show(slot::LETTER, pose.letter());
            let balloon = pose.body(1).bounds();
            let area =
                puzzle_cards::draw(&mut Canvas::new(&mut self.compositor.text), puzzle, balloon);
            self.compositor.set_text_area(area);
            let left = puzzle.attempt.towns_left(puzzle.world);
            let bound = if puzzle.stage == Stage::Briefing { left } else { 0 };
            self.pins.place_again();
            self.pins.show(&mut self.compositor, map, Marks { bound, ..Marks::NONE }, balloon);
        } else if puzzle.tick < RESTLESS_FRAMES {
            self.move_scenery(map);
        }
        self.compositor.render(canvas, &self.backdrop);
    }
}

/// The chart of a puzzle, with the leg in hand.
fn contents<'a>(puzzle: &PuzzleData<'a>, practised: bool) -> Contents<'a> {
    let (world, attempt) = (puzzle.world, &puzzle.solving.attempt);
    let steps = attempt.course().steps();
    let tail = steps.len().saturating_sub(TAIL_STEPS);
    let first =
        steps[tail..].iter().rposition(|step| step.from.is_landed).map_or(tail, |it| tail + it);
    let (balloon, left) =
        (attempt.balloon().place, SLIDE_FRAMES.saturating_sub(puzzle.tick.saturating_add(1)));
    let away = |from: Place| centre_of(from.aloft.spot) - centre_of(balloon.aloft.spot);
    let is_playing = puzzle.stage == Stage::Playing;
    let last = steps.last().filter(|_| attempt.towns_left(world) == 0);
    Contents {
        world,
        voyage: None,
        aim: None,
        sheet: Sheet {
            map: 0,
            layer: last.map_or(attempt.setting(), |step| step.setting),
            towns: Towns::Unnamed(attempt.towns_left(world)),
            hint: help(puzzle, practised).filter(|_| is_playing),
        },
        charted: None,
        has_lines: true,
        is_still: puzzle.reduce_flashing,
        steps: &steps[first..],
        lever: steps.get(first).map_or(Layer::Mid, |step| step.setting),
        revision: attempt.course().revision(),
        balloon,
        shift: puzzle.slides_from.map_or(vec2(0, 0), away) * i32::from(left)
            / i32::from(SLIDE_FRAMES),
        ghost: None,
    }
}

/// The line along the chart's edge. In the first chapter it does the work of the hints in flight.
fn help(puzzle: &PuzzleData, practised: bool) -> Option<&'static str> {
    let controls = steering::help(false, puzzle.docked);
    match puzzle.lesson {
        Some(2) if practised => Some("Height burns fuel. Towns refill it."),
        Some(3) if practised => Some("On a voyage, Ⓑ opens this chart."),
        Some(0 | 1) => Some(controls),
        _ => (!practised).then_some(controls),
    }
}
