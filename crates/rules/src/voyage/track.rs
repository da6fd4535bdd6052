//! Where the balloon has been.

use crate::{Direction, FullWorld, MAX_LEGS, Step, TileSet};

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

    /// Forgets every link.
    pub fn clear(&mut self) {
        self.legs.fill([TileSet::EMPTY; 2]);
    }

    /// Becomes the track that par leaves in `world`.
    pub fn follow_par(&mut self, world: &FullWorld) {
        self.clear();
        world.par_steps().for_each(|step| self.add(&step));
    }

    /// Adds the links that `step` makes. A landing makes none.
    pub fn add(&mut self, step: &Step) {
        let Some(wind) = step.wind else {
            return;
        };
        let [east, south] = &mut self.legs[usize::from(step.from.place.leg)];
        let mut here = step.from.place.aloft.spot;
        for _ in 0..step.tiles() {
            let there = here.step(wind).unwrap_or(here);
            match wind {
                Direction::North => south.set(there, true),
                Direction::East => east.set(here, true),
                Direction::South => south.set(here, true),
                Direction::West => east.set(there, true),
            }
            here = there;
        }
    }
}
