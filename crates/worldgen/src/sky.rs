//! Storms and thermals: where a map has them, and what they do to a step.

use crate::{Additions, Aloft, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Spot, TileSet};

/// The weather over one tile. It acts on a step that starts there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Weather {
    /// The classic rules hold.
    Clear,
    /// A High setting counts as Mid.
    Storm,
    /// Any setting counts as High, and the step burns no fuel.
    Thermal,
}

/// The weather over a whole map. It stays put for the voyage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sky {
    pub(crate) storms: TileSet,
    pub(crate) thermals: TileSet,
}

impl Weather {
    /// Every kind, starting with [`Clear`](Self::Clear).
    pub const ALL: &[Self] = &[Self::Clear, Self::Storm, Self::Thermal];

    /// What a scenario calls it.
    pub const fn name(self) -> &'static str {
        ["clear", "storm", "thermal"][self as usize]
    }

    /// Its symbol in a drawing and in exports.
    pub const fn symbol(self) -> char {
        ['.', 's', 't'][self as usize]
    }
}

impl Sky {
    /// No weather anywhere.
    pub const CLEAR: Self = Self { storms: TileSet::EMPTY, thermals: TileSet::EMPTY };

    /// The sky with these `storms` and `thermals`. A tile that is in both has a thermal.
    pub fn new(mut storms: TileSet, thermals: TileSet) -> Self {
        storms -= &thermals;
        Self { storms, thermals }
    }

    /// The weather at `spot`.
    #[inline(always)]
    pub const fn at(&self, spot: Spot) -> Weather {
        if self.storms.contains(spot) {
            Weather::Storm
        } else if self.thermals.contains(spot) {
            Weather::Thermal
        } else {
            Weather::Clear
        }
    }

    /// The tiles that have a storm.
    pub const fn storms(&self) -> &TileSet {
        &self.storms
    }

    /// The tiles that have a thermal.
    pub const fn thermals(&self) -> &TileSet {
        &self.thermals
    }

    /// Whether it has no weather anywhere.
    pub fn is_clear(&self) -> bool {
        self.storms.0.iter().chain(&self.thermals.0).all(|&word| word == 0)
    }

    /// The tiles of `map` that may have weather: all but its towns and its outer columns.
    pub fn room(map: &Map) -> TileSet {
        let mut room = TileSet::FULL;
        room -= &map.town_tiles();
        for x in [0, MAP_WIDTH - 1] {
            room.set_column(x, &(0..MAP_HEIGHT), false);
        }
        room
    }

    /// Gives `weather` to `tiles`, in place of what they had.
    pub(crate) fn set(&mut self, tiles: &TileSet, weather: Weather) {
        self.storms -= tiles;
        self.thermals -= tiles;
        match weather {
            Weather::Clear => {}
            Weather::Storm => self.storms |= tiles,
            Weather::Thermal => self.thermals |= tiles,
        }
    }
}

impl Additions for Sky {
    #[inline(always)]
    fn setting(&self, from: Aloft, setting: Layer) -> Layer {
        match self.at(from.spot) {
            Weather::Clear => setting,
            Weather::Storm => setting.min(Layer::Mid),
            Weather::Thermal => Layer::High,
        }
    }

    #[inline(always)]
    fn fuel(&self, from: Aloft, _: Aloft, fuel: u8) -> u8 {
        if self.thermals.contains(from.spot) { 0 } else { fuel }
    }
}
