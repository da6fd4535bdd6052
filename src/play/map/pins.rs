//! The marks that show each town's mail.

use euclid::vec2;
use gfx::terrain::{Lens, Scale};
use gfx::{Canvas, art};
use rules::{Direction, Map};

use super::pointers::{Pointer, Pointers};
use crate::play::readout::{Mark, Marks};

/// Marks each town on a side that is clear, towards the middle of the map if it can. Points to one
/// that is out of view.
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
        let inwards = if is_western { Direction::East } else { Direction::West };
        let (reach, rise) = if lens.scale == Scale::Close { (18, 20) } else { (11, 0) };
        let beside = [
            (inwards, rise),
            (inwards.opposite(), rise),
            (inwards, -rise),
            (inwards.opposite(), -rise),
        ];
        let choices = beside
            .into_iter()
            .chain([(Direction::South, 0), (Direction::North, rise)])
            .map(|(side, rise)| {
                let image =
                    if mark == Some(Mark::Waiting) { &art::POST } else { &sides[side as usize] };
                let (east, south) = side.offset();
                let away =
                    vec2(east * (reach + image.width() / 2), south * (reach + image.height() / 2));
                (image, centre + away - vec2(0, rise))
            });
        pointers.draw_clearest(canvas, choices);
    }
}
