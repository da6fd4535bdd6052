//! Where the balloon has been.

use worldgen::{Additions, Direction, MAX_MAPS, Move, TileSet, World};

use super::Place;

/// The most legs in a voyage: every map, then the homecoming.
pub const MAX_LEGS: usize = MAX_MAPS + 1;

/// The links between tiles that have been flown, in either direction.
///
/// Being a set, it has a fixed size however long the voyage lasts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    /// For each leg, the tiles linked to their east neighbour, then those linked to their south.
    pub legs: [[TileSet; 2]; MAX_LEGS],
}

impl Track {
    /// A track that has been nowhere.
    pub const EMPTY: Self = Self { legs: [[TileSet::EMPTY; 2]; MAX_LEGS] };

    pub(crate) fn clear(&mut self) {
        self.legs.fill([TileSet::EMPTY; 2]);
    }

    /// Becomes the track that par leaves in `world`.
    pub fn follow_par(&mut self, world: &World) {
        self.follow_par_with(world, |_| &());
    }

    /// The same, given the `additions` to each map.
    pub(crate) fn follow_par_with<'a, A: Additions + 'a>(
        &mut self,
        world: &World,
        additions: impl Fn(usize) -> &'a A,
    ) {
        self.clear();
        let (mut place, mut landed) = (Place::start(world), true);
        for &setting in &world.par.settings {
            let step = place.move_with(world, additions(place.map_index(world)), landed, setting);
            if let Move::Ride { wind, .. } = step {
                self.ride(place, wind);
            }
            (place, landed) = (place.after(step), matches!(step, Move::Land(_)));
        }
    }

    /// Adds the link that `wind` makes from `from`.
    pub(crate) fn ride(&mut self, from: Place, wind: Direction) {
        let [east, south] = &mut self.legs[usize::from(from.leg)];
        let here = from.aloft.spot;
        let there = here.step(wind).unwrap_or(here);
        match wind {
            Direction::North => south.set(there, true),
            Direction::East => east.set(here, true),
            Direction::South => south.set(here, true),
            Direction::West => east.set(there, true),
        }
    }
}
