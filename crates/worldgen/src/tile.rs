//! The kinds of ground and water.

/// What covers one square of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Not yet set. It exists only while a recipe runs.
    Blank,
    /// Open sea.
    Ocean,
    /// Sea over a shelf.
    Shallows,
    /// A river, channel or lake.
    Water,
    /// Shore or desert.
    Sand,
    /// Farmland.
    Field,
    /// Open plain.
    Grassland,
    /// Scattered trees.
    Trees,
    /// Forest near the equator.
    Rainforest,
    /// Forest of the middle latitudes.
    WarmForest,
    /// Forest towards the poles.
    ColdForest,
    /// High ground.
    Mountain,
    /// The highest ground.
    Snow,
    /// A volcano, which is high ground too.
    Lava,
    /// A place to land.
    Town,
}

impl Tile {
    /// Every tile, in the order of their numbers.
    pub const ALL: [Self; 15] = [
        Self::Blank,
        Self::Ocean,
        Self::Shallows,
        Self::Water,
        Self::Sand,
        Self::Field,
        Self::Grassland,
        Self::Trees,
        Self::Rainforest,
        Self::WarmForest,
        Self::ColdForest,
        Self::Mountain,
        Self::Snow,
        Self::Lava,
        Self::Town,
    ];

    /// The tile's name in scenario files and exports.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Blank => "blank",
            Self::Ocean => "ocean",
            Self::Shallows => "shallows",
            Self::Water => "water",
            Self::Sand => "sand",
            Self::Field => "field",
            Self::Grassland => "grassland",
            Self::Trees => "trees",
            Self::Rainforest => "rainforest",
            Self::WarmForest => "warm-forest",
            Self::ColdForest => "cold-forest",
            Self::Mountain => "mountain",
            Self::Snow => "snow",
            Self::Lava => "lava",
            Self::Town => "town",
        }
    }

    /// Whether this is ocean, shallows or water.
    pub const fn is_wet(self) -> bool {
        matches!(self, Self::Ocean | Self::Shallows | Self::Water)
    }

    /// Whether this is mountain, snow or lava, which the Low wind cannot cross.
    pub const fn is_high_ground(self) -> bool {
        matches!(self, Self::Mountain | Self::Snow | Self::Lava)
    }
}
