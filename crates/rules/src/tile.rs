//! The kinds of ground and water, and the one table of their properties.

/// Declares [`Tile`] and its properties together, so that no tile can lack one.
macro_rules! tiles {
    ($(#[$doc:meta] $tile:ident: $name:literal, $symbol:literal, $surface:ident,
        spreads: $spreads:literal, $colour:literal;)+) => {
        /// What covers one square of a map.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Tile {
            $(#[$doc] $tile,)+
        }

        impl Tile {
            /// Every tile, in the order of their numbers.
            pub const ALL: [Self; 15] = [$(Self::$tile),+];
            /// Their names, in that order.
            pub const NAMES: [&str; 15] = [$($name),+];

            /// The tile's character in text pictures. A map shows its towns by number instead.
            pub const fn symbol(self) -> char {
                [$($symbol),+][self as usize]
            }

            /// The tile's colour in pictures that have colour, as `0xRRGGBB`.
            pub const fn colour(self) -> u32 {
                [$($colour),+][self as usize]
            }

            /// The sort of tile that it is.
            #[inline(always)]
            pub const fn surface(self) -> Surface {
                match self { $(Self::$tile => Surface::$surface,)+ }
            }

            /// Whether `smooth` may spread it onto a neighbour.
            pub const fn spreads(self) -> bool {
                match self { $(Self::$tile => $spreads,)+ }
            }
        }
    };
}

tiles! {
    /// Not yet set. It exists only while a recipe runs.
    Blank:      "blank",       '?', Unset,  spreads: false, 0xec_e7d8;
    /// Open sea.
    Ocean:      "ocean",       '~', Wet,    spreads: true,  0x3f_7396;
    /// Sea over a shelf.
    Shallows:   "shallows",    '-', Wet,    spreads: true,  0x7f_b8c6;
    /// A river, channel or lake.
    Water:      "water",       '=', Wet,    spreads: false, 0x5c_a6cf;
    /// Shore or desert.
    Sand:       "sand",        ':', Open,   spreads: true,  0xe8_d7a2;
    /// Farmland.
    Field:      "field",       '.', Open,   spreads: true,  0xd0_cb7c;
    /// Open plain.
    Grassland:  "grassland",   ',', Open,   spreads: true,  0xa9_c07a;
    /// Scattered trees.
    Trees:      "trees",       't', Wooded, spreads: true,  0x76_a45e;
    /// Forest near the equator.
    Rainforest: "rainforest",  'R', Forest, spreads: true,  0x34_8559;
    /// Forest of the middle latitudes.
    WarmForest: "warm-forest", 'W', Forest, spreads: true,  0x6b_9647;
    /// Forest towards the poles.
    ColdForest: "cold-forest", 'C', Forest, spreads: true,  0x55_8070;
    /// High ground.
    Mountain:   "mountain",    'M', High,   spreads: true,  0x9f_8b76;
    /// The highest ground.
    Snow:       "snow",        'S', High,   spreads: true,  0xf2_f4f5;
    /// A volcano, which is high ground too.
    Lava:       "lava",        'L', High,   spreads: false, 0xe2_5422;
    /// A place to land.
    Town:       "town",        '@', Built,  spreads: false, 0xc8_322d;
}

/// The sorts of tile that winds, towns, names and scenery tell apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    /// Blank.
    Unset,
    /// Any water.
    Wet,
    /// Level ground with no trees.
    Open,
    /// Scattered trees.
    Wooded,
    /// Any forest.
    Forest,
    /// Ground that Low cannot cross.
    High,
    /// A town.
    Built,
}

impl Tile {
    /// The tile's name in scenario files and exports.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Whether this is ocean, shallows or water.
    pub const fn is_wet(self) -> bool {
        matches!(self.surface(), Surface::Wet)
    }

    /// Whether this is mountain, snow or lava, which the Low wind cannot cross.
    pub const fn is_high_ground(self) -> bool {
        matches!(self.surface(), Surface::High)
    }

    /// Whether trees grow here, scattered or as a forest.
    pub const fn is_wooded(self) -> bool {
        matches!(self.surface(), Surface::Wooded | Surface::Forest)
    }
}
