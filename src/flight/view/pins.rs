//! The mail marks beside towns, which step aside from whatever would cover them.

use euclid::vec2;
use worldgen::{Direction, MAX_TOWNS, Map};

use super::centre_of;
use super::compositor::{Compositor, MAP_AREA, Sprite, slot};
use crate::draw::{Point, Rect, art, point};
use crate::flight::readout::Marks;

/// A mark changes sides only to uncover more pixels than this, or it would hop about.
const INERTIA: i32 = 8;

/// Which side of its town each mark is on.
pub struct Pins {
    sides: [Direction; MAX_TOWNS],
    /// What the sides were chosen for.
    placed: Option<(Marks, [Rect; 2])>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Home,
    Bound,
    Waiting,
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
    pub fn show(&mut self, compositor: &mut Compositor, map: &Map, marks: Marks, path: [Rect; 2]) {
        if self.placed.replace((marks, path)) == Some((marks, path)) {
            return;
        }
        for (number, (town, side)) in map.towns.iter().zip(&mut self.sides).enumerate() {
            let centre = centre_of(town.spot);
            let sprite = Mark::of(marks, number).map(|mark| {
                if compositor.text_area().contains(centre) && mark != Mark::Waiting {
                    return mark.pointing_under(compositor.text_area(), centre);
                }
                let hidden =
                    |side| hidden_pixels(mark.beside(centre, side), number, compositor, path);
                *side = clearest_side(*side, hidden);
                mark.beside(centre, *side)
            });
            compositor.show(slot::MAIL.start + number, sprite);
        }
    }
}

impl Mark {
    fn of(marks: Marks, town: usize) -> Option<Self> {
        [(marks.goal, Self::Home), (marks.bound, Self::Bound), (marks.waiting, Self::Waiting)]
            .into_iter()
            .find_map(|(towns, mark)| (towns & 1 << town != 0).then_some(mark))
    }

    fn beside(self, town: Point, side: Direction) -> Sprite {
        // To the north, a mark leaves room for the town's flag.
        const LARGE: [(i8, i8); 4] = [(-8, -16), (23, 3), (0, 19), (-23, 1)];
        const SMALL: [(i8, i8); 4] = [(-6, -12), (15, 0), (0, 14), (-15, 0)];
        let (image, offsets) = match self {
            Self::Home => (&art::HOME_PIN[side as usize], LARGE),
            Self::Bound => (&art::MAIL_PIN[side as usize], LARGE),
            Self::Waiting => (&art::POST, SMALL),
        };
        let (east, south) = offsets[side as usize];
        Sprite::centred(image, town + vec2(east.into(), south.into()))
    }

    /// At the edge of a postcard, in line with the town that it hides.
    fn pointing_under(self, card: Rect, town: Point) -> Sprite {
        if card.center().y > MAP_AREA.center().y {
            self.beside(point(town.x + 4, card.min.y + 6), Direction::North)
        } else {
            self.beside(point(town.x, card.max.y - 10), Direction::South)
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
fn hidden_pixels(mark: Sprite, town: usize, compositor: &Compositor, path: [Rect; 2]) -> i32 {
    // Halos may overlap.
    let area = mark.bounds().inflate(-2, -2);
    let shared = |other: Rect| area.intersection(&other).map_or(0, |common| common.area());
    let own = [slot::MAIL.start + town, slot::TOWNS.start + town];
    let fixtures =
        compositor.in_use().filter(|(slot, _)| slot::is_fixture(*slot) && !own.contains(slot));
    let others = fixtures.map(|(_, bounds)| bounds).chain(path).chain([compositor.text_area()]);
    area.area() - shared(MAP_AREA) + others.map(shared).sum::<i32>()
}
