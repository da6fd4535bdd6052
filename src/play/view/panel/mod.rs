//! The panel beside the map. This file has the lever and its three boxes, which every face shares.

mod basket;
mod charting;
mod flying;
mod solving;

use gfx::{Canvas, Frame, Ink, Rect, SCREEN, TILE, art, point, rect};
use rules::{Direction, Layer, Step};

use super::route::Line;
use crate::play::aim::Aim;
use crate::play::chart::{Grip, Page};
use crate::play::lever::{Lever, NOTCH_DEGREES};
use crate::play::solving::{PuzzleData, Solving, Stage};
use crate::play::{FlightState, VoyageData};
use crate::profile::Solved;
use crate::ui::{self, Pen, text};

/// The strip in which the lever's pointer moves.
const GUTTER: Rect = rect(320, 0, 7, 240);
const FACE: Rect = rect(327, 0, 73, 240);
const LEFT: i32 = FACE.min.x;
const RIGHT: i32 = FACE.max.x - 2;
const MIDDLE: i32 = 363;
const BOXES_TOP: i32 = 51;
const BOX_PITCH: i32 = 38;

/// What the panel last showed.
pub struct Panel {
    face: Option<(Face, Layer)>,
    /// Where the pointer is, which is off the screen if there is none.
    pointer: Option<i32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Face {
    Flying(flying::Figures),
    Planning { revision: u32, pinned: bool, docked: bool },
    Browsing { map: usize, pinned: bool },
    Solving { revision: u32, stage: Stage, docked: bool },
}

impl Panel {
    pub const fn new() -> Self {
        Self { face: None, pointer: None }
    }

    /// Has all of it drawn afresh.
    pub const fn forget(&mut self) {
        (self.face, self.pointer) = (None, None);
    }

    /// Draws whatever has changed. The face is first drawn whole in its own part of `page`, so that
    /// only the rows that differ need be sent.
    pub fn draw(
        &mut self,
        state: &FlightState,
        data: &VoyageData,
        canvas: &mut Canvas,
        page: &mut Frame,
    ) {
        let lever = state.chart.map_or(state.lever, |chart| chart.page(&state.plan, data).lever);
        let (face, setting) = (Face::of(state), lever.setting);
        self.show((canvas, page), (face, setting), &|page| match face {
            Face::Flying(figures) => flying::draw(page, &figures, setting, data),
            Face::Planning { pinned, docked, .. } => {
                charting::draw_plan(page, &state.plan, pinned, docked, data)
            }
            Face::Browsing { map, pinned } => charting::draw_maps(page, map, setting, pinned, data),
            Face::Solving { .. } => {}
        });
        self.point(canvas, Some(lever));
    }

    /// The same beside a puzzle, in which the player has this `best` result.
    pub fn draw_puzzle(
        &mut self,
        puzzle: &PuzzleData,
        best: Option<Solved>,
        canvas: &mut Canvas,
        page: &mut Frame,
    ) {
        let Solving { attempt, stage, docked, .. } = puzzle.solving;
        let face =
            Face::Solving { revision: attempt.course().revision(), stage: *stage, docked: *docked };
        let has_lever = !matches!(stage, Stage::Briefing | Stage::Result(..));
        self.show((canvas, page), (face, attempt.setting()), &|page| match has_lever {
            true => solving::draw_attempt(page, puzzle),
            false => solving::draw_terms(page, puzzle, best),
        });
        self.point(canvas, has_lever.then(|| Lever::at(attempt.setting())));
    }

    /// Has the face drawn by `draw`, unless it is the one `wanted` already.
    fn show(
        &mut self,
        (canvas, page): (&mut Canvas, &mut Frame),
        wanted: (Face, Layer),
        draw: &dyn Fn(&mut Canvas),
    ) {
        if self.face.replace(wanted) != Some(wanted) {
            let whole = &mut Canvas::new(page);
            whole.set_clip(FACE);
            whole.fill(FACE, Ink::White);
            draw(whole);
            canvas.set_clip(FACE);
            canvas.present(page);
            canvas.set_clip(SCREEN);
        }
    }

    /// Moves the pointer to the `lever`, or takes it away.
    fn point(&mut self, canvas: &mut Canvas, lever: Option<Lever>) {
        let rise = |lever: Lever| lever.angle * BOX_PITCH / NOTCH_DEGREES;
        let y = lever.map_or(-10, |lever| box_of(Layer::Low).center().y - rise(lever));
        match self.pointer.replace(y) {
            Some(old) if old == y => return,
            Some(old) => canvas.fill(rect(GUTTER.min.x + 1, old - 5, 6, 11), Ink::White),
            None => {
                canvas.fill(GUTTER, Ink::White);
                canvas.fill(rect(GUTTER.min.x, 0, 1, 240), Ink::Black);
            }
        }
        (0..5).for_each(|step| {
            canvas.fill(rect(GUTTER.min.x + 1 + step, y - 5 + step, 1, 11 - 2 * step), Ink::Black)
        });
    }
}

impl Face {
    fn of(state: &FlightState) -> Self {
        let docked = state.docked;
        let Some(chart) = state.chart else {
            let landed = state.animation.is_at_a_town();
            let on_target = state.lookout.aim.as_ref().is_some_and(Aim::hits);
            return Self::Flying(flying::Figures {
                readout: state.readout,
                landed,
                docked,
                on_target,
            });
        };
        let pinned = chart.grip == Grip::Pinned;
        match chart.browsing {
            Some(Page { map, .. }) => Self::Browsing { map, pinned },
            None => Self::Planning { revision: state.plan.revision(), pinned, docked },
        }
    }
}

fn box_of(layer: Layer) -> Rect {
    rect(LEFT, BOXES_TOP + (2 - layer as i32) * BOX_PITCH, RIGHT - LEFT, BOX_PITCH - 2)
}

/// One layer's box, empty but for its name. Returns the ink that shows on it.
fn draw_box(canvas: &mut Canvas, layer: Layer, chosen: bool) -> Ink {
    let ink = ui::button(canvas, box_of(layer), chosen);
    Pen::SMALL.inked(ink).left(canvas, ui::layer_name(layer), LEFT + 7, box_of(layer).min.y + 16);
    ink
}

/// A piece of a layer's trail, in its box.
fn draw_sample(canvas: &mut Canvas, layer: Layer, chosen: bool, ink: Ink) {
    let line = if chosen { Line::Bold(layer) } else { Line::Thin(layer) };
    let piece = line.piece([Some(Direction::West), Some(Direction::East)]);
    for x in [LEFT + 7, LEFT + 7 + TILE] {
        canvas.stencil(piece, point(x, box_of(layer).min.y + 19), ink);
    }
}

/// The way that `step` goes, or a house if it lands, in the box of its setting.
fn draw_step(canvas: &mut Canvas, step: &Step, ink: Ink) {
    let image = step.wind.map_or(&art::ICON_HOME, |wind| &art::ARROW_BIG[wind as usize]);
    let centre = point(RIGHT - 15, box_of(step.setting).center().y);
    canvas.stencil(image, image.corner(centre), ink);
}

/// A line with a name at its left and a number at its right.
fn draw_figure(canvas: &mut Canvas, name: &str, figure: u32, baseline: i32, ink: Ink) {
    Pen::SMALL.inked(ink).left(canvas, name, LEFT + 1, baseline);
    Pen::SMALL.inked(ink).right(canvas, &text!("{figure}"), RIGHT + 1, baseline);
}

/// Blackens the line at `baseline` if it is `alarming`. Returns the ink that shows there.
fn alarm(canvas: &mut Canvas, baseline: i32, alarming: bool) -> Ink {
    if alarming {
        canvas.round_rect(rect(LEFT, baseline - 13, FACE.width(), 16), 3, Ink::Black);
    }
    if alarming { Ink::White } else { Ink::Black }
}
