//! The pointers at the edge of the view, to what lies beyond it.

use euclid::vec2;
use gfx::{Canvas, Image, Point, Rect, art};
use rules::Direction;

use crate::play::marks::overlap;

/// How far a pointer's middle is from the edge.
const INSET: i32 = 14;
/// One that would lie on something slides along the edge by so many pixels, so many times at most.
const SLIDE: i32 = 6;
const SLIDES: i32 = 12;

/// What pointers and pins keep clear of in this frame, each other included.
pub struct Pointers {
    shadow: Point,
    taken: heapless::Vec<Rect, 24, u8>,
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

    /// Keeps them off `area`, unless too much is taken already.
    pub fn avoid(&mut self, area: Rect) {
        let _ = self.taken.push(area);
    }

    /// Draws whichever of the `choices`, each an image with its middle, is clearest. The first wins a tie.
    pub fn draw_clearest<'a>(
        &mut self,
        canvas: &mut Canvas,
        choices: impl Iterator<Item = (&'a Image, Point)>,
    ) {
        let view = canvas.clip();
        let mut best: Option<(i32, &Image, Point, Rect)> = None;
        for (image, centre) in choices {
            // Halos may overlap.
            let area = image.bounds(image.corner(centre)).inflate(-1, -1);
            let covered: i32 = self.taken.iter().map(|&other| overlap(area, other)).sum();
            let lost = covered + 4 * (area.area() - overlap(area, view));
            if best.is_none_or(|(least, ..)| lost < least) {
                best = Some((lost, image, centre, area));
            }
            if lost == 0 {
                break;
            }
        }
        if let Some((_, image, centre, area)) = best {
            canvas.image_centred(image, centre);
            self.avoid(area);
        }
    }

    /// Points `to` something with the picture for one of its `sides`, if it is out of view, and
    /// tells whether it is.
    pub fn point(&mut self, canvas: &mut Canvas, sides: &[Image; 4], to: Point) -> bool {
        let Some((at, side)) = at_edge(canvas.clip(), self.shadow, to) else {
            return false;
        };
        let inwards =
            (canvas.clip().center() - at).map(|away| if away < 0 { -SLIDE } else { SLIDE });
        let along = if side.offset().0 == 0 { vec2(inwards.x, 0) } else { vec2(0, inwards.y) };
        self.draw_clearest(
            canvas,
            (0..SLIDES).map(|slides| (&sides[side as usize], at + along * slides)),
        );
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
