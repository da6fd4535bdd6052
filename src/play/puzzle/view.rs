//! Draws a puzzle: on the chart while it is played, and on its land before and after.

use core::mem::discriminant;

use euclid::vec2;
use gfx::terrain::{self, Lens};
use gfx::{Canvas, MAP_AREA, centre_of};
use rules::{Balloon, Layer, Place, Standing, Step};

use super::solving::{PuzzleData, SLIDE_FRAMES, Solving, Stage};
use super::{cards, panel};
use crate::play::banner::hints::Hint;
use crate::play::chart::sheet::{ChartSheet, Contents, Sheet};
use crate::play::controls::burner::Burning;
use crate::play::controls::lever::Lever;
use crate::play::controls::steering;
use crate::play::map::pointers::Pointers;
use crate::play::map::pose::Pose;
use crate::play::map::{balloon, pins};
use crate::play::panel::sky::Lane;
use crate::play::panel::{PANEL, Part};
use crate::play::readout::Marks;

/// The most steps that are drawn on each side of the balloon. More would bury the winds.
const TAIL_STEPS: usize = 30;
type Route = heapless::Vec<Step, { 2 * TAIL_STEPS }>;

/// What is on the screen, so that the next frame can draw the difference.
pub struct PuzzleView {
    stage: Option<Stage>,
    chart: ChartSheet,
    /// The leg in hand, as the chart draws it.
    route: Route,
    /// Its face follows the course's revision, the stage, and whether the crank is docked.
    panel: Part<(u32, Stage, bool)>,
}

impl PuzzleView {
    pub const fn new() -> Self {
        Self { stage: None, chart: ChartSheet::new(), route: Route::new(), panel: Part::new(PANEL) }
    }

    /// Draws what has changed, or everything if `afresh`.
    pub fn draw(&mut self, puzzle: &PuzzleData, canvas: &mut Canvas, afresh: bool) {
        let Solving { attempt, stage, docked, .. } = puzzle.solving;
        let before = self.stage.replace(*stage).filter(|_| !afresh);
        if afresh {
            self.panel.forget();
        }
        // The chart is drawn afresh after the land, and when a card or a hint comes or goes.
        let kind = |stage: Stage| discriminant(&stage);
        let has_turned = before.map(kind) != Some(kind(*stage));
        let face = (attempt.course().revision(), *stage, *docked);
        if is_on_land(*stage) {
            if before != Some(*stage) {
                canvas.within(MAP_AREA, |canvas| draw_land(canvas, puzzle));
            }
            self.panel.show(canvas, face, |canvas| panel::draw_terms(canvas, puzzle));
        } else {
            if has_turned {
                self.chart.forget();
            }
            trace_leg(puzzle, &mut self.route);
            if has_turned || matches!(stage, Stage::Playing | Stage::Finishing(_)) {
                let tip = puzzle.solving.tip.map(|tip| tip.words(attempt.steps()));
                self.chart.draw(canvas, &contents(puzzle, &self.route, tip.as_deref()), |_| {});
            }
            if let (Stage::Menu(cursor), true) = (*stage, before != Some(*stage)) {
                cards::draw_help(canvas, cursor);
            }
            self.panel.show(canvas, face, |canvas| {
                panel::draw_attempt(canvas, puzzle);
                Lane::new().show(canvas, Lever::at(attempt.setting()), Burning::Idle);
            });
        }
    }
}

/// The whole map, with the towns that are left, the balloon and a card.
fn draw_land(canvas: &mut Canvas, puzzle: &PuzzleData) {
    let (Solving { attempt, stage, .. }, map) = (puzzle.solving, &puzzle.world.maps[0]);
    terrain::paint_ground(canvas, map, &map.sky, Lens::WHOLE, 0);
    terrain::paint_weather(canvas, &map.sky, Lens::WHOLE, 0);
    terrain::paint_towns(canvas, map, true, Lens::WHOLE);
    let bound = if *stage == Stage::Briefing { attempt.towns_left(puzzle.world) } else { 0 };
    let Balloon { place, is_landed, .. } = attempt.balloon();
    let pose = Pose::at_rest(place, is_landed);
    let marks = Marks { bound, ..Marks::NONE };
    pins::draw(canvas, map, marks, Lens::WHOLE, &mut Pointers::from(pose.ground));
    let foot = balloon::Lean::NONE.foot(pose, Lens::WHOLE);
    balloon::draw_shadow(canvas, pose, Lens::WHOLE);
    balloon::draw(canvas, pose, foot, Burning::Idle, 0, 0);
    cards::draw(canvas, puzzle, balloon::bounds(pose, foot));
}

const fn is_on_land(stage: Stage) -> bool {
    matches!(stage, Stage::Briefing | Stage::Result(..))
}

/// Fills `route` with the steps since the last take-off, and then with those that were taken back
/// and that the crank would fly again, up to a landing.
fn trace_leg(puzzle: &PuzzleData, route: &mut Route) {
    let attempt = &puzzle.solving.attempt;
    let (steps, ahead) = (attempt.course().steps(), attempt.course().ahead());
    let tail = &steps[steps.len().saturating_sub(TAIL_STEPS)..];
    let take_off = tail.iter().rposition(|step| step.from.is_landed).unwrap_or(0);
    route.clear();
    route.extend(tail[take_off..].iter().copied());
    if ahead.last() == Some(&attempt.setting().into()) {
        let mut balloon = attempt.balloon();
        for &order in ahead.iter().rev().take(TAIL_STEPS) {
            let step = balloon.step(puzzle.world, order);
            route.extend([step]);
            balloon = step.to;
            if balloon.is_landed {
                break;
            }
        }
    }
}

/// The chart of a puzzle, with the `route` of the leg in hand and the words of any `tip`.
fn contents<'a>(puzzle: &PuzzleData<'a>, route: &'a [Step], tip: Option<&'a str>) -> Contents<'a> {
    let (world, attempt) = (puzzle.world, &puzzle.solving.attempt);
    let (balloon, left) = (
        attempt.balloon().place,
        SLIDE_FRAMES.saturating_sub(puzzle.solving.tick.saturating_add(1)),
    );
    let away = |from: Place| centre_of(from.aloft.spot) - centre_of(balloon.aloft.spot);
    let is_playing = puzzle.solving.stage == Stage::Playing;
    let last = attempt.course().steps().last().filter(|_| attempt.towns_left(world) == 0);
    Contents {
        world,
        voyage: None,
        aim: None,
        sheet: Sheet {
            map: 0,
            layer: Some(last.map_or(attempt.setting(), |step| step.setting)),
            marks: Marks { bound: attempt.towns_left(world), ..Marks::NONE },
        },
        help: tip.or(help(puzzle).filter(|_| is_playing)),
        charted: None,
        is_still: puzzle.solving.reduce_flashing,
        steps: route,
        lever: route.first().map_or(Layer::Mid, |step| step.setting),
        revision: attempt.course().revision(),
        next: (attempt.standing(world) == Standing::Flying)
            .then(|| attempt.balloon().step(world, attempt.setting())),
        balloon,
        shift: puzzle.solving.slides_from.map_or(vec2(0, 0), away) * i32::from(left)
            / i32::from(SLIDE_FRAMES),
        marker: None,
        ghost: None,
    }
}

/// The line along the chart's edge. In the first chapter it does the work of the hints in flight.
fn help(puzzle: &PuzzleData) -> Option<&'static str> {
    let practised = Hint::Planning.is_learned(puzzle.profile);
    let controls = steering::help(false, puzzle.solving.docked);
    match puzzle.solving.lesson {
        Some(2) if practised => Some("Height burns fuel. Towns refill it."),
        Some(3) if practised => Some("On a voyage, Ⓑ opens this chart."),
        Some(0 | 1) => Some(controls),
        _ => (!practised).then_some(controls),
    }
}
