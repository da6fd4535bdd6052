//! The mail marks beside towns, which step aside from whatever would cover them.

use euclid::vec2;
use gfx::{Point, Rect, art, centre_of, point};
use rules::{Direction, MAX_TOWNS, Map};

use super::compositor::{Compositor, slot};
use crate::play::banner::strip::BANNER_HEIGHT;
use crate::play::marks::MAP_AREA;
use crate::play::marks::sprite::{Sprite, overlap};
use crate::play::readout::{Mark, Marks};

/// A mark changes sides only to uncover more pixels than this, or it would hop about.
const INERTIA: i32 = 24;

/// Which side of its town each mark is on.
pub struct Pins {
    sides: [Direction; MAX_TOWNS],
    /// What the sides were chosen for.
    placed: Option<(Marks, Rect)>,
}

impl Pins {
    pub const fn new() -> Self {
        Self { sides: [Direction::East; MAX_TOWNS], placed: None }
    }

    /// Has the marks placed again, because another sprite has changed.
    pub const fn place_again(&mut self) {
        self.placed = None;
    }

    /// Shows the marks, clear of the other sprites and of the balloon's `path`.
    pub fn show(&mut self, compositor: &mut Compositor, map: &Map, marks: Marks, path: Rect) {
        if self.placed.replace((marks, path)) == Some((marks, path)) {
            return;
        }
        for (number, (town, side)) in map.towns.iter().zip(&mut self.sides).enumerate() {
            let centre = centre_of(town.spot);
            let sprite = marks.at(number).map(|mark| {
                let hidden = |sprite| hidden_pixels(sprite, number, compositor, path);
                *side = clearest_side(*side, |side| hidden(mark.beside(centre, side)));
                let card = compositor.under_text();
                let under_card =
                    card.height() > BANNER_HEIGHT && card.inflate(0, 8).contains(centre);
                let shifts =
                    if under_card && mark != Mark::Waiting { &[0, -26, 26][..] } else { &[] };
                let at_edge = shifts.iter().map(|east| mark.pointing_under(card, centre.x + east));
                at_edge.fold(mark.beside(centre, *side), |best, other| {
                    core::cmp::min_by_key(best, other, |&place| hidden(place))
                })
            });
            compositor.show(slot::MAIL.start + number, sprite);
        }
    }
}

impl Mark {
    fn beside(self, town: Point, side: Direction) -> Sprite {
        // The large marks stand clear of the ring of a landing.
        const LARGE: [(i8, i8); 4] = [(-4, -25), (26, 0), (0, 21), (-26, 0)];
        const SQUARE: [(i8, i8); 4] = [(-3, -27), (25, 0), (0, 24), (-25, 0)];
        const SMALL: [(i8, i8); 4] = [(0, -19), (18, 2), (0, 15), (-18, 2)];
        let (image, offsets) = match self {
            Self::Home => (&art::HOME_PIN[side as usize], LARGE),
            Self::Parcel(kind) => (&art::PARCEL_PIN[kind as usize][side as usize], SQUARE),
            Self::Bound => (&art::MAIL_PIN[side as usize], LARGE),
            Self::Waiting => (&art::POST, SMALL),
        };
        let (east, south) = offsets[side as usize];
        Sprite::centred(image, town + vec2(east.into(), south.into()))
    }

    /// At the edge of a postcard, pointing to a town that it hides near column `x`.
    fn pointing_under(self, card: Rect, x: i32) -> Sprite {
        if card.center().y > MAP_AREA.center().y {
            self.beside(point(x, card.min.y + 15), Direction::North)
        } else {
            self.beside(point(x, card.max.y - 12), Direction::South)
        }
    }
}

fn clearest_side(present: Direction, hidden: impl Fn(Direction) -> i32) -> Direction {
    let mut best = (present, hidden(present) - INERTIA);
    for side in Direction::ALL {
        if best.1 > 0 && side != present {
            best = core::cmp::min_by_key(best, (side, hidden(side)), |&(_, pixels)| pixels);
        }
    }
    best.0
}

/// How much of the mark of a `town` would be off the map, or on top of something else.
fn hidden_pixels(mark: Sprite, town: usize, compositor: &Compositor, path: Rect) -> i32 {
    // Halos may overlap.
    let area = mark.bounds().inflate(-2, -2);
    let own = [slot::MAIL.start + town, slot::TOWNS.start + town];
    let fixtures = compositor
        .in_use()
        .filter(|(slot, _)| slot::FIXTURES.contains(slot) && !own.contains(slot));
    // A mark stands behind the rest, but one that is behind a town or off the map is lost.
    let shared = |(slot, bounds)| {
        overlap(area, bounds) * if slot::BUILDINGS.contains(&slot) { 4 } else { 1 }
    };
    let covered = overlap(area, path) + 4 * overlap(area, compositor.under_text());
    4 * (area.area() - overlap(area, MAP_AREA)) + covered + fixtures.map(shared).sum::<i32>()
}
