//! What the panel's faces are made of: the three layers' boxes, and lines of figures.

use gfx::{Canvas, Ink, Rect, TILE, art, point, rect};
use rules::{Direction, Layer, Step};

use crate::play::marks::route::Line;
use crate::ui::{self, Pen, text};

pub const FACE: Rect = rect(327, 0, 73, 240);
pub const LEFT: i32 = FACE.min.x;
pub const RIGHT: i32 = FACE.max.x - 2;
pub const MIDDLE: i32 = 363;
const BOXES_TOP: i32 = 51;
pub const BOX_PITCH: i32 = 38;

pub fn box_of(layer: Layer) -> Rect {
    rect(LEFT, BOXES_TOP + (2 - layer as i32) * BOX_PITCH, RIGHT - LEFT, BOX_PITCH - 2)
}

/// One layer's box, empty but for its name. Returns the ink that shows on it.
pub fn draw_box(canvas: &mut Canvas, layer: Layer, chosen: bool) -> Ink {
    let ink = ui::button(canvas, box_of(layer), chosen);
    Pen::SMALL.inked(ink).left(canvas, ui::layer_name(layer), LEFT + 7, box_of(layer).min.y + 16);
    ink
}

/// A piece of a layer's trail, in its box.
pub fn draw_sample(canvas: &mut Canvas, layer: Layer, chosen: bool, ink: Ink) {
    let line = if chosen { Line::Bold(layer) } else { Line::Thin(layer) };
    let piece = line.piece([Some(Direction::West), Some(Direction::East)]);
    for x in [LEFT + 7, LEFT + 7 + TILE] {
        canvas.stencil(piece, point(x, box_of(layer).min.y + 19), ink);
    }
}

/// The way that `step` goes, or a house if it lands, in the box of its setting.
pub fn draw_step(canvas: &mut Canvas, step: &Step, ink: Ink) {
    let image = step.wind.map_or(&art::ICON_HOME, |wind| &art::ARROW_BIG[wind as usize]);
    let centre = point(RIGHT - 15, box_of(step.setting).center().y);
    canvas.stencil(image, image.corner(centre), ink);
}

/// A line with a name at its left and a number at its right.
pub fn draw_figure(canvas: &mut Canvas, name: &str, figure: u32, baseline: i32, ink: Ink) {
    Pen::SMALL.inked(ink).left(canvas, name, LEFT + 1, baseline);
    Pen::SMALL.inked(ink).right(canvas, &text!("{figure}"), RIGHT + 1, baseline);
}

/// Blackens the line at `baseline` if it is `alarming`. Returns the ink that shows there.
pub fn alarm(canvas: &mut Canvas, baseline: i32, alarming: bool) -> Ink {
    if alarming {
        canvas.round_rect(rect(LEFT, baseline - 13, FACE.width(), 16), 3, Ink::Black);
    }
    if alarming { Ink::White } else { Ink::Black }
}
