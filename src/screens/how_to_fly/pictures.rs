//! The picture beside each row, drawn round a point.

use euclid::vec2;
use gfx::{Canvas, Image, Ink, Point, Rect, art, rect, terrain};
use rules::{Direction, Layer, ParcelKind, Weather};

use crate::play::Line;
use crate::ui::{self, Pen};

/// Three tiles of a line that runs east.
fn straight(canvas: &mut Canvas, at: Point, line: Line) {
    let piece = line.piece([Some(Direction::West), Some(Direction::East)]);
    [-24, -8, 8].into_iter().for_each(|x| canvas.image_centred(piece, at + vec2(x, 0)));
}

pub fn trail(canvas: &mut Canvas, at: Point, layer: Layer) {
    straight(canvas, at, Line::Bold(layer));
    canvas.image_centred(&art::ROUTE_HEAD[Direction::East as usize], at + vec2(22, 0));
}

pub fn trail_to(canvas: &mut Canvas, at: Point, end: &Image) {
    straight(canvas, at, Line::Bold(Layer::High));
    canvas.image_centred(end, at + vec2(22, 0));
}

pub fn balloon(canvas: &mut Canvas, at: Point) {
    canvas.image_centred(&art::SHADOW[1], at + vec2(0, 15));
    canvas.image_centred(&art::BALLOON[2][1], at - vec2(0, 4));
    canvas.image_centred(&art::HEIGHT[1], at - vec2(0, 2));
}

pub fn fork(canvas: &mut Canvas, at: Point) {
    trail(canvas, at, Layer::Mid);
    for (layer, y) in [(Layer::Low, 14), (Layer::High, -14)] {
        straight(canvas, at + vec2(0, y), Line::Thin(layer));
        canvas.image_centred(&art::ROUTE_TIP[Direction::East as usize], at + vec2(8, y));
        canvas.image_centred(&art::HEIGHT[layer as usize], at + vec2(8, y));
    }
}

pub fn rings(canvas: &mut Canvas, at: Point) {
    for (ring, x) in [(&art::TRAIL_LAND, -18), (&art::TRAIL_MAY_LAND, 18)] {
        canvas.image_centred(ring, at + vec2(x, 0));
        canvas.image_centred(&art::TOWN_LARGE[0], at + vec2(x, -1));
    }
}

pub fn town(canvas: &mut Canvas, at: Point, look: usize, mark: &Image) {
    canvas.image_centred(mark, at + vec2(mark.width() / 2 - 2, 3));
    canvas.image_centred(&art::TOWN_LARGE[look], at - vec2(14, 0));
}

pub fn figures(canvas: &mut Canvas, at: Point, lines: [&str; 2]) {
    for (line, y) in lines.into_iter().zip([-3, 13]) {
        Pen::SMALL.centred(canvas, line, at.x, at.y + y);
    }
}

pub fn pips(canvas: &mut Canvas, at: Point) {
    ui::pips(canvas, at, 9, 3, true);
}

pub fn setting(canvas: &mut Canvas, at: Point) {
    let ink = ui::button(canvas, Rect::new(at, at).inflate(35, 16), true);
    Pen::SMALL.inked(ink).left(canvas, "Mid", at.x - 28, at.y + 5);
    canvas.stencil(&art::ARROW_BIG[Direction::East as usize], at + vec2(11, -8), ink);
}

pub fn chart(canvas: &mut Canvas, at: Point) {
    const HATCHING: [u8; 8] = [0xfe, 0xfd, 0xfb, 0xf7, 0xef, 0xdf, 0xbf, 0x7f];
    canvas.fill_pattern(rect(at.x + 8, at.y - 16, 24, 32), &HATCHING);
    for (x, y) in [(-20, -8), (-8, 8)] {
        canvas.fill(rect(at.x - 32, at.y + y, 40, 1), Ink::Black);
        canvas.image_centred(&art::ROUTE_HEAD[Direction::East as usize], at + vec2(x, y));
    }
}

pub fn ghost(canvas: &mut Canvas, at: Point) {
    canvas.fill(rect(at.x - 22, at.y - 4, 44, 8), Ink::Black);
    for (image, x) in art::CHART_BALLOON.iter().zip([-22, 22]) {
        canvas.image_centred(image, at + vec2(x, 0));
    }
}

pub fn plan(canvas: &mut Canvas, at: Point) {
    straight(canvas, at, Line::Plan);
    canvas.image_centred(&art::PLAN_TURN[Layer::High as usize], at - vec2(12, 0));
    canvas.image_centred(&art::PLAN_END, at + vec2(20, 0));
}

pub fn weather(canvas: &mut Canvas, at: Point, kind: Weather) {
    for (phase, corner) in [vec2(-24, -2), vec2(-8, -14), vec2(8, -2)].into_iter().enumerate() {
        terrain::paint_weather_tile(canvas, kind, at + corner, phase);
    }
}

pub fn charted_weather(canvas: &mut Canvas, at: Point) {
    canvas.fill(rect(at.x - 30, at.y - 8, 28, 16), Ink::Black);
    canvas.disc(at + vec2(16, 0), 8, Ink::Black);
    canvas.disc(at + vec2(16, 0), 6, Ink::White);
    canvas.fill(rect(at.x - 36, at.y, 68, 1), Ink::Black);
    canvas.fill(rect(at.x - 30, at.y, 28, 1), Ink::White);
}

pub fn offer(canvas: &mut Canvas, at: Point) {
    canvas.image_centred(&art::LETTER_LARGE, at - vec2(21, 0));
    parcel(canvas, at + vec2(21, 0), ParcelKind::Orchids);
}

pub fn parcel(canvas: &mut Canvas, at: Point, kind: ParcelKind) {
    canvas.image_centred(&art::PARCEL_LARGE[kind as usize], at);
}

pub fn outposts(canvas: &mut Canvas, at: Point) {
    for (states, x) in art::OUTPOST.iter().zip([-27, 0, 27]) {
        canvas.image_centred(&states[1], at + vec2(x, 0));
    }
}

/// The packet at each height, drifting as it shrinks.
pub fn falling(canvas: &mut Canvas, at: Point) {
    for (size, sway, offset) in [(0, 1, vec2(-26, -5)), (2, 2, vec2(4, -2)), (3, 3, vec2(28, 3))] {
        canvas.image_centred(&art::PARACHUTE[size][sway], at + offset);
    }
}

pub fn floating(canvas: &mut Canvas, at: Point) {
    straight(canvas, at + vec2(0, 8), Line::Bold(Layer::Low));
    canvas.image_centred(&art::PARACHUTE[3][2], at - vec2(28, 4));
    canvas.image_centred(&art::OUTPOST[0][0], at + vec2(24, 0));
}

pub fn marks(canvas: &mut Canvas, at: Point) {
    canvas.image_centred(&art::DROP_MARK[1], at - vec2(26, 0));
    canvas.image_centred(&art::DROP_MARK[7], at - vec2(2, 0));
    canvas.image_centred(&art::TRAIL_DROP, at + vec2(25, 0));
}
