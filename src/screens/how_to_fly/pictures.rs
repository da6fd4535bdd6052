//! The picture beside each row, drawn round a point.

use euclid::vec2;
use gfx::terrain::{self, Lens, Scale};
use gfx::{Canvas, Image, Ink, Point, Rect, art, rect};
use rules::{Direction, Layer, Medal, ParcelKind, Sky, Spot, Weather};

use crate::play::Line;
use crate::ui::{self, Pen};

/// A line that runs east.
fn straight(canvas: &mut Canvas, at: Point, line: Line) {
    line.draw(canvas, [[at - vec2(28, 0), at + vec2(20, 0)]].into_iter());
}

/// The panel's band for a `layer` whose wind blows that `way`.
pub fn band(canvas: &mut Canvas, at: Point, layer: Layer, way: Direction) {
    let ink = ui::button(canvas, Rect::new(at, at).inflate(35, 16), true);
    Pen::SMALL.inked(ink).left(canvas, ui::layer_name(layer), at.x - 28, at.y + 5);
    canvas.stencil(&art::ARROW_BIG[way as usize], at + vec2(11, -8), ink);
}

pub fn trail_to(canvas: &mut Canvas, at: Point, end: &Image) {
    straight(canvas, at, Line::BOLDEST);
    canvas.image_centred(&art::TRAIL_BEAD[Direction::East as usize], at - vec2(14, 0));
    canvas.image_centred(end, at + vec2(22, 0));
}

/// The balloon at each height, over its shadow.
pub fn heights(canvas: &mut Canvas, at: Point) {
    for (size, x) in [(0, -26), (2, 0), (4, 26)] {
        canvas.image_centred(&art::SHADOW, at + vec2(x, 19));
        canvas.image_centred(&art::BALLOON[0][size][1], at + vec2(x, 1 - 2 * size as i32));
    }
}

pub fn fork(canvas: &mut Canvas, at: Point) {
    trail_to(canvas, at, &art::ROUTE_HEAD[Direction::East as usize]);
    for (layer, y) in [(Layer::Low, 16), (Layer::High, -16)] {
        for x in (-30..-4).step_by(8) {
            canvas.image_centred(&art::TRAIL_DOT, at + vec2(x, y));
        }
        canvas.image_centred(
            &art::TRAIL_TAG[layer as usize][Direction::East as usize],
            at + vec2(2, y),
        );
    }
}

pub fn rings(canvas: &mut Canvas, at: Point) {
    for (ring, x) in art::RING.iter().zip([-18, 18]) {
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

pub fn pointers(canvas: &mut Canvas, at: Point) {
    for (sides, x) in art::POINTER.iter().zip([-26, 0, 26]) {
        canvas.image_centred(&sides[Direction::South as usize], at + vec2(x, 0));
    }
}

pub fn prospect(canvas: &mut Canvas, at: Point) {
    canvas.image_centred(&art::MEDAL_SMALL[Medal::Silver as usize], at - vec2(26, 0));
    Pen::SMALL.left(canvas, Medal::Silver.name(), at.x - 12, at.y + 5);
}

pub fn chart(canvas: &mut Canvas, at: Point) {
    canvas.fill(rect(at.x + 4, at.y - 16, 28, 32), Ink::Black);
    for (x, y) in [(-22, -8), (-10, 8)] {
        canvas.fill(rect(at.x - 32, at.y + y, 36, 1), Ink::Black);
        canvas.fill(rect(at.x + 4, at.y + y, 28, 1), Ink::White);
        canvas.image_centred(&art::ROUTE_HEAD[Direction::East as usize], at + vec2(x, y));
    }
}

pub fn marker(canvas: &mut Canvas, at: Point) {
    canvas.fill(rect(at.x - 22, at.y - 4, 44, 8), Ink::Black);
    for (image, x) in art::CHART_BALLOON.iter().zip([-22, 22]) {
        canvas.image_centred(image, at + vec2(x, 0));
    }
}

pub fn plan(canvas: &mut Canvas, at: Point) {
    straight(canvas, at, Line::HOLLOW);
    canvas.image_centred(&art::PLAN_TURN[Layer::High as usize], at - vec2(12, 0));
    canvas.image_centred(&art::PLAN_END, at + vec2(20, 0));
}

/// Two tiles of weather, as they are seen in flight.
pub fn weather(canvas: &mut Canvas, at: Point, kind: Weather) {
    let sky = Sky::from_fn(
        |spot: Spot| if spot.x() < 2 && spot.y() == 0 { kind } else { Weather::Clear },
    );
    let lens = Lens { scale: Scale::Close, corner: at - vec2(32, 16) };
    canvas.within(Rect::new(at, at).inflate(44, 23), |canvas| {
        terrain::paint_weather(canvas, &sky, lens, 0)
    });
}

pub fn charted_weather(canvas: &mut Canvas, at: Point) {
    canvas.fill_pattern(
        rect(at.x - 30, at.y - 10, 28, 20),
        &[0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55],
    );
    canvas.fill(rect(at.x - 30, at.y - 3, 28, 7), Ink::White);
    canvas.disc(at + vec2(16, 0), 8, Ink::Black);
    canvas.disc(at + vec2(16, 0), 6, Ink::White);
    canvas.fill(rect(at.x - 36, at.y, 68, 1), Ink::Black);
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
    straight(canvas, at + vec2(0, 8), Line::HOLLOW);
    canvas.image_centred(&art::PARACHUTE[3][2], at - vec2(28, 4));
    canvas.image_centred(&art::OUTPOST[0][0], at + vec2(24, 0));
}

pub fn marks(canvas: &mut Canvas, at: Point) {
    canvas.image_centred(&art::TRAIL_DROP, at - vec2(18, 0));
    canvas.image_centred(&art::DROP_MARK[2], at + vec2(18, 0));
}

pub fn front(canvas: &mut Canvas, at: Point) {
    canvas.within(rect(at.x - 36, at.y - 20, 72, 40), |canvas| {
        canvas.image(&art::FRONT_BODY[0], at + vec2(-52, -24));
        canvas.image(&art::FRONT[0], at + vec2(-20, -24));
        (-2..2).for_each(|row| canvas.image(&art::FRONT_LINE, at + vec2(20, 16 * row)));
    });
}

/// A row of `signs`.
pub fn signs(canvas: &mut Canvas, at: Point, signs: [&Image; 3]) {
    for (sign, x) in signs.into_iter().zip([-22, 0, 22]) {
        canvas.stencil(sign, sign.corner(at + vec2(x, 0)), Ink::Black);
    }
}
