//! The winds that the player has learned.

use crate::{FullWorld, Layer, MAX_MAPS, Place, Spot, TileSet};

/// How many tiles away a wind can be felt.
const REACH: usize = 3;

/// Which Low and Mid winds are on the chart. High's pattern is always known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    /// For each map, the tiles where Low and where Mid have been learned.
    pub learned: [[TileSet; 2]; MAX_MAPS],
}

impl Chart {
    /// A chart with nothing learned.
    pub const BLANK: Self = Self { learned: [[TileSet::EMPTY; 2]; MAX_MAPS] };

    /// Whether the wind of `layer` at `spot` on map number `map` is known.
    pub fn knows(&self, map: usize, layer: Layer, spot: Spot) -> bool {
        self.learned[map].get(layer as usize).is_none_or(|tiles| tiles.contains(spot))
    }

    /// Whether any wind of `layer` on map number `map` is known.
    pub fn knows_any(&self, map: usize, layer: Layer) -> bool {
        self.learned[map].get(layer as usize) != Some(&TileSet::EMPTY)
    }

    /// The tiles of map number `map` on which the wind of `layer` is known, unless it always is.
    pub fn tiles(&self, map: usize, layer: Layer) -> Option<TileSet> {
        self.learned[map].get(layer as usize).copied()
    }

    /// Forgets every wind.
    pub fn clear(&mut self) {
        self.learned.fill([TileSet::EMPTY; 2]);
    }

    /// Learns every wind of the map that `place` is on.
    pub(super) fn learn_all(&mut self, world: &FullWorld, place: Place) {
        self.learned[place.map_index(world)] = [TileSet::FULL; 2];
    }

    /// Learns the current layer nearby, and every layer on the tile itself, as the panel shows.
    pub(super) fn learn(&mut self, world: &FullWorld, place: Place) {
        let (map, at) = (place.map_index(world), place.aloft);
        for tiles in &mut self.learned[map] {
            tiles.set(at.spot, true);
        }
        let Some(tiles) = self.learned[map].get_mut(at.layer as usize) else {
            return;
        };
        let near = |centre: usize| centre.saturating_sub(REACH)..centre + REACH + 1;
        for y in near(at.spot.y()) {
            for spot in near(at.spot.x()).filter_map(|x| Spot::new(x, y)) {
                tiles.set(spot, true);
            }
        }
    }
}
