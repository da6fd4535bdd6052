//! Where the balloon has been.

use worldgen::{MAX_MAPS, TileSet};

use super::Place;

/// The most legs in a voyage: every map, then the homecoming.
pub const MAX_LEGS: usize = MAX_MAPS + 1;

/// The tiles flown over. Being a set, it has a fixed size however long the voyage lasts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    /// The tiles of each leg.
    pub legs: [TileSet; MAX_LEGS],
}

impl Track {
    /// A track that has been nowhere.
    pub const EMPTY: Self = Self {
        legs: [TileSet::EMPTY; MAX_LEGS],
    };

    pub(crate) fn clear(&mut self) {
        self.legs.fill(TileSet::EMPTY);
    }

    pub(crate) fn visit(&mut self, place: Place) {
        self.legs[usize::from(place.leg)].set(place.aloft.spot, true);
    }
}
