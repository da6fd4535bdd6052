//! The marks that show each town's mail.

use euclid::vec2;
use gfx::terrain::{Lens, Scale};
use gfx::{Canvas, art};
use rules::{Direction, Map};

use super::pointers::{Pointer, Pointers};
use crate::play::readout::{Mark, Marks};

/// Marks each town on the side that is towards the middle of the map, or points to it if it is out
/// of view.
pub fn draw(canvas: &mut Canvas, map: &Map, marks: Marks, lens: Lens, pointers: &mut Pointers) {
    for (number, town) in map.towns.iter().enumerate() {
        let (centre, mark) = (lens.centre_of(town.spot), marks.at(number));
        let sides = match mark {
            Some(Mark::Home) => &art::HOME_PIN,
            Some(Mark::Parcel(kind)) => &art::PARCEL_PIN[kind as usize],
            Some(Mark::Bound) => &art::MAIL_PIN,
            Some(Mark::Waiting) => Pointer::Letter.sides(),
            None => Pointer::Town.sides(),
        };
        if pointers.point(canvas, sides, centre) || mark.is_none() {
            continue;
        }
        let is_western = lens.scale.centre_of(town.spot).x < lens.scale.extent().center().x;
        let (side, east) = if is_western { (Direction::East, 1) } else { (Direction::West, -1) };
        let image = if mark == Some(Mark::Waiting) { &art::POST } else { &sides[side as usize] };
        let (reach, rise) = if lens.scale == Scale::Close { (18, 13) } else { (11, 0) };
        canvas.image_centred(image, centre + vec2(east * (reach + image.width() / 2), -rise));
    }
}
