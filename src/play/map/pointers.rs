//! The pointers at the edge of the view, to what lies beyond it.

use euclid::vec2;
use gfx::{Canvas, Image, Point, Rect, art};
use rules::{Direction, MAX_OUTPOSTS, MAX_TOWNS};

use crate::play::marks::around;

/// How far a pointer's middle is from the edge, and from that of another.
const INSET: i32 = 14;
const SPACING: i32 = 21;

/// Those that have been drawn in this frame, which others keep clear of.
pub struct Pointers {
    shadow: Point,
    /// There may be one for each town, each outpost and its packet, and the aim.
    taken: heapless::Vec<Point, { MAX_TOWNS + 2 * MAX_OUTPOSTS + 1 }, u8>,
}

/// The rows of the pointers' sheet.
#[derive(Clone, Copy)]
pub enum Pointer {
    Town,
    Letter,
    Packet,
    Outpost,
}

impl Pointer {
    /// Its picture for each side of what it points to.
    pub fn sides(self) -> &'static [Image; 4] {
        &art::POINTER[self as usize]
    }
}

impl Pointers {
    /// They will point away from the balloon's `shadow`.
    pub const fn from(shadow: Point) -> Self {
        Self { shadow, taken: heapless::Vec::new() }
    }

    /// Points `to` something with the picture for one of its `sides`, if it is out of view, and
    /// tells whether it is.
    pub fn point(&mut self, canvas: &mut Canvas, sides: &[Image; 4], to: Point) -> bool {
        let Some((mut at, side)) = at_edge(canvas.clip(), self.shadow, to) else {
            return false;
        };
        // One that would lie on the shadow or another moves along the edge, towards its middle.
        let inwards = (canvas.clip().center() - at).map(|away| if away < 0 { -4 } else { 4 });
        let along = if side.offset().0 == 0 { vec2(inwards.x, 0) } else { vec2(0, inwards.y) };
        while self.taken.iter().chain([&self.shadow]).any(|&it| around(it, SPACING).contains(at)) {
            at += along;
        }
        self.taken.extend([at]);
        canvas.image_centred(&sides[side as usize], at);
        true
    }
}

/// Where the line `from` one point `to` another that is out of `view` nears its edge, and on which
/// side of the second that is.
fn at_edge(view: Rect, from: Point, to: Point) -> Option<(Point, Direction)> {
    if view.inflate(2, 2).contains(to) {
        return None;
    }
    let room = view.inflate(-INSET, -INSET);
    let from = from.clamp(room.min, room.max);
    let (way, within) = (to - from, to.clamp(room.min, room.max) - from);
    let leaves_sideways = within.x != way.x
        && (within.y == way.y || (within.x * way.y).abs() <= (within.y * way.x).abs());
    Some(if leaves_sideways {
        let side = if way.x > 0 { Direction::West } else { Direction::East };
        (from + vec2(within.x, way.y * within.x / way.x), side)
    } else {
        let side = if way.y > 0 { Direction::North } else { Direction::South };
        (from + vec2((way.x * within.y).checked_div(way.y)?, within.y), side)
    })
}
