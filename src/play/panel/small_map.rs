//! The whole map in miniature, with its towns' mail and the balloon.

use euclid::vec2;
use gfx::{Canvas, Ink, Point, point, rect, terrain};
use rules::{FullWorld, Place, Spot, Way};

use super::parts::TOP;
use crate::play::marks::around;
use crate::play::readout::{Mark, Marks};

const TILE: i32 = 4;
const RAIN: [u8; 8] = [0x88, 0x44, 0x22, 0x11, 0x88, 0x44, 0x22, 0x11];
const CORNER: Point = point(TOP.min.x, TOP.min.y);

/// All that it shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Overview {
    pub place: Place,
    /// A town that mail is bound for is black.
    pub marks: Marks,
    /// The columns that the front covers.
    pub covered: usize,
    pub ghost: Option<Spot>,
}

pub fn draw(canvas: &mut Canvas, overview: Overview, world: &FullWorld) {
    let Overview { place, marks, covered, ghost } = overview;
    let map = place.map(world);
    terrain::paint_miniature(canvas, map, CORNER, TILE);
    if covered > 0 {
        let front = rect(CORNER.x, CORNER.y, covered as i32 * TILE, 60);
        canvas.fill_pattern(front, &RAIN);
        canvas.fill(rect(front.max.x - 2, front.min.y, 3, front.height()), Ink::Black);
        canvas.fill(rect(front.max.x - 2, front.min.y, 2, front.height()), Ink::White);
    }
    canvas.fill(rect(TOP.min.x, TOP.min.y, 1, TOP.height()), Ink::Black);
    canvas.fill(rect(TOP.min.x + 1, TOP.min.y, 1, TOP.height()), Ink::White);
    let centre = |spot: Spot| CORNER + vec2(spot.x() as i32, spot.y() as i32) * TILE + vec2(2, 2);
    for (number, town) in map.towns.iter().enumerate().filter(|(_, town)| town.spot.x() >= covered)
    {
        let squares: &[_] = match marks.at(number) {
            None => &[(3, Ink::White), (2, Ink::Black)],
            Some(Mark::Waiting) => &[(4, Ink::White), (3, Ink::Black), (2, Ink::White)],
            Some(_) => &[(5, Ink::White), (4, Ink::Black), (1, Ink::White)],
        };
        squares.iter().for_each(|&(reach, ink)| canvas.fill(around(centre(town.spot), reach), ink));
    }
    if let [north, south] = world.next_legs(place.leg)
        && north != south
    {
        let parting = rect(TOP.max.x - 8, CORNER.y + Way::PARTING as i32 * TILE - 1, 8, 2);
        canvas.fill(parting.inflate(1, 1), Ink::White);
        canvas.fill(parting, Ink::Black);
    }
    ghost.inspect(|&spot| {
        canvas.image_centred(&gfx::art::SMALL_MAP_GHOST, centre(spot) - vec2(2, 1))
    });
    canvas.image_centred(&gfx::art::SMALL_MAP_BALLOON, centre(place.aloft.spot) - vec2(0, 3));
}
