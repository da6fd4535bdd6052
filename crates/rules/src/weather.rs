//! The table of weather, and where a map has each kind.

use crate::{Layer, Spot, TileSet};

/// The weather over one tile. It acts on a step that starts there.
///
/// A kind's number is part of scenarios' identities and of saves, so it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weather {
    /// No weather.
    Clear = 0,
    /// A High setting counts as Mid.
    Storm = 1,
    /// Any setting counts as High, and the step burns no fuel.
    Thermal = 2,
}

/// What one kind of weather is called, and what it does.
struct Row {
    name: &'static str,
    symbol: char,
    /// The lowest and the highest layer that a setting can count as.
    settings: (Layer, Layer),
    burns_fuel: bool,
}

impl Weather {
    /// Every kind, in the order of their numbers.
    pub const ALL: [Self; 3] = [Self::Clear, Self::Storm, Self::Thermal];

    const fn row(self) -> Row {
        use Layer::{High, Low, Mid};
        let (name, symbol, settings, burns_fuel) = match self {
            Self::Clear => ("clear", '.', (Low, High), true),
            Self::Storm => ("storm", 's', (Low, Mid), true),
            Self::Thermal => ("thermal", 't', (High, High), false),
        };
        Row { name, symbol, settings, burns_fuel }
    }

    /// Every kind but [`Clear`](Self::Clear).
    pub fn kinds() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().skip(1)
    }

    /// What a scenario calls it.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// Its symbol in a drawing and in exports.
    pub const fn symbol(self) -> char {
        self.row().symbol
    }

    /// What the height control counts as here when it is at `setting`.
    pub fn setting_for(self, setting: Layer) -> Layer {
        let (lowest, highest) = self.row().settings;
        setting.max(lowest).min(highest)
    }

    /// Whether the height control can count as `setting` here.
    pub fn allows(self, setting: Layer) -> bool {
        self.setting_for(setting) == setting
    }

    /// Whether a step that starts here burns fuel.
    pub(crate) const fn burns_fuel(self) -> bool {
        self.row().burns_fuel
    }
}

/// The weather over a whole map. It stays put for the voyage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sky {
    /// The tiles of each kind, by its number. Each tile is in exactly one set.
    tiles: [TileSet; Weather::ALL.len()],
}

impl Sky {
    /// No weather anywhere.
    pub const CLEAR: Self = {
        let mut tiles = [TileSet::EMPTY; _];
        tiles[Weather::Clear as usize] = TileSet::FULL;
        Self { tiles }
    };

    /// The sky that has on each tile what `weather` gives for it.
    pub fn from_fn(mut weather: impl FnMut(Spot) -> Weather) -> Self {
        let mut tiles = [TileSet::EMPTY; _];
        Spot::all().for_each(|spot| tiles[weather(spot) as usize].set(spot, true));
        Self { tiles }
    }

    /// The weather at `spot`.
    #[inline(always)]
    pub fn at(&self, spot: Spot) -> Weather {
        let kind = self.tiles.iter().position(|tiles| tiles.contains(spot));
        Weather::ALL[kind.unwrap_or(0)]
    }

    /// The tiles that have `weather`.
    pub const fn tiles(&self, weather: Weather) -> &TileSet {
        &self.tiles[weather as usize]
    }

    /// The tiles whose weather does not [allow](Weather::allows) `setting`.
    pub fn barring(&self, setting: Layer) -> TileSet {
        let mut tiles = TileSet::EMPTY;
        for weather in Weather::kinds().filter(|weather| !weather.allows(setting)) {
            tiles |= self.tiles(weather);
        }
        tiles
    }

    /// Whether it has no weather anywhere.
    pub fn is_clear(&self) -> bool {
        *self.tiles(Weather::Clear) == TileSet::FULL
    }

    /// Gives `weather` to `tiles`, in place of what they had.
    pub fn set(&mut self, tiles: &TileSet, weather: Weather) {
        self.tiles.iter_mut().for_each(|had| *had -= tiles);
        self.tiles[weather as usize] |= tiles;
    }
}
