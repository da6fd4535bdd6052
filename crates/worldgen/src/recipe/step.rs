//! The steps of a recipe, as data.

use super::{Recipe, continent};
use crate::identity::{Canonical, Identity};
use crate::{Direction, Stream, Tile};

/// One instruction of a recipe. docs/scenarios.md says what each one does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Clear,
    Waterway {
        x: Span<u16>,
        y: Span<u16>,
        heading: Direction,
    },
    River {
        x: Span<u16>,
        y: Span<u16>,
        heading: Option<Direction>,
    },
    Channel {
        from: Option<Direction>,
    },
    /// `name` is a number in the scenario's list of town names.
    Town {
        quadrant: Option<Quadrant>,
        name: Option<u8>,
    },
    Country,
    Islands,
    Fill(Tile),
    SetTile(SetTile),
    Stamp(Stamp),
    Band {
        band: Band,
        above: Option<Span<u16>>,
    },
    Smooth {
        passes: Span<u16>,
    },
    Continent,
}

/// A quarter of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Quadrant {
    pub north: bool,
    pub west: bool,
}

/// The attributes of `settile`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SetTile {
    pub tile: Tile,
    pub place: Place,
    pub on: TileKinds,
    pub beside: Option<TileKinds>,
    /// The least and the greatest x.
    pub columns: [Span<u16>; 2],
    /// The least and the greatest y.
    pub rows: [Span<u16>; 2],
}

/// Which of the tiles that pass its filters a `settile` sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    All,
    At(Span<u16>, Span<u16>),
    /// So many different ones.
    Random(Span<u32>),
}

/// The attributes of `stamp`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp {
    pub effect: Effect,
    pub count: Span<u16>,
    /// A percentage of the map's shorter side, drawn for each stamp.
    pub radius: Span<u16>,
    /// The change of height at the centre, drawn for each stamp.
    pub strength: Span<u16>,
    pub seeks_high_ground: bool,
    /// How much the ground's grain eats into the gradient, from 0 to 100.
    pub roughness: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Raise,
    Lower,
}

/// A range of heights that is given its tiles by one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Band {
    Oceans,
    Lowlands,
    Midlands,
    Highlands,
}

/// The numbers from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span<T> {
    pub low: T,
    pub high: T,
}

/// A set of kinds of tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TileKinds(u16);

impl Step {
    /// How many steps run for this one.
    pub const fn part_count(&self) -> usize {
        match self {
            Self::Continent => continent::STEP_COUNT,
            _ => 1,
        }
    }

    /// The step that runs as part number `index` of this one, on the map of `recipe`.
    pub fn part(&self, index: usize, recipe: &Recipe) -> Self {
        match self {
            Self::Continent => continent::step(index, recipe),
            _ => *self,
        }
    }

    /// The name of its element.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Clear => "clear",
            Self::Waterway { .. } => "waterway",
            Self::River { .. } => "river",
            Self::Channel { .. } => "channel",
            Self::Town { .. } => "town",
            Self::Country => "country",
            Self::Islands => "islands",
            Self::Fill(_) => "fill",
            Self::SetTile(_) => "settile",
            Self::Stamp(_) => "stamp",
            Self::Band { band, .. } => {
                ["oceans", "lowlands", "midlands", "highlands"][*band as usize]
            }
            Self::Smooth { .. } => "smooth",
            Self::Continent => "continent",
        }
    }
}

impl Stamp {
    /// What `<stamp/>` does: it raises the body of an island.
    pub const DEFAULT: Self = Self {
        effect: Effect::Raise,
        count: Span::only(8),
        radius: Span::new(36, 48),
        strength: Span::only(90),
        seeks_high_ground: false,
        roughness: 35,
    };
}

impl<T: Copy + Ord + Into<u32>> Span<T> {
    pub const fn new(low: T, high: T) -> Self {
        Self { low, high }
    }

    pub const fn only(number: T) -> Self {
        Self::new(number, number)
    }

    /// How many numbers it holds.
    pub fn count(self) -> u32 {
        self.high.into() - self.low.into() + 1
    }

    /// Whether every number of `other` is in it.
    pub fn holds(self, other: Self) -> bool {
        self.low <= other.low && other.high <= self.high
    }

    /// One of its numbers at random. A single number takes nothing from the stream.
    pub fn draw(self, stream: &mut Stream) -> u32 {
        if self.low == self.high {
            return self.low.into();
        }
        stream.between(self.low.into(), self.high.into())
    }
}

impl TileKinds {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Tile::ALL.len()) - 1);

    pub const fn with(self, tile: Tile) -> Self {
        Self(self.0 | 1 << tile as u16)
    }

    pub const fn contains(self, tile: Tile) -> bool {
        self.0 as u32 >> tile as u32 & 1 != 0
    }
}

impl<T: Canonical> Canonical for Span<T> {
    fn add_to(self, identity: &mut Identity) {
        identity.add(self.low).add(self.high);
    }
}

impl Canonical for Step {
    fn add_to(self, identity: &mut Identity) {
        match self {
            Self::Clear => identity.add(0_u8),
            Self::Waterway { x, y, heading } => identity.add(1_u8).add(x).add(y).add(heading),
            Self::River { x, y, heading } => identity.add(2_u8).add(x).add(y).add(heading),
            Self::Channel { from } => identity.add(3_u8).add(from),
            Self::Town { quadrant, name } => {
                identity.add(4_u8).add(quadrant.map(|it| (it.north, it.west))).add(name)
            }
            Self::Country => identity.add(5_u8),
            Self::Islands => identity.add(6_u8),
            Self::Fill(tile) => identity.add(7_u8).add(tile),
            Self::SetTile(SetTile { tile, place, on, beside, columns, rows }) => {
                identity.add(8_u8).add(tile);
                match place {
                    Place::All => identity.add(0_u8),
                    Place::At(x, y) => identity.add(1_u8).add(x).add(y),
                    Place::Random(count) => identity.add(2_u8).add(count),
                };
                identity.add(on.0).add(beside.map(|kinds| kinds.0));
                identity.add(2_u8).add(columns[0]).add(columns[1]);
                identity.add(2_u8).add(rows[0]).add(rows[1])
            }
            Self::Stamp(Stamp {
                effect,
                count,
                radius,
                strength,
                seeks_high_ground,
                roughness,
            }) => {
                identity.add(9_u8).add(effect == Effect::Lower).add(count).add(radius);
                identity.add(strength).add(seeks_high_ground).add(roughness)
            }
            Self::Band { band, above } => identity.add(10_u8).add(band as u8).add(above),
            Self::Smooth { passes } => identity.add(11_u8).add(passes),
            Self::Continent => identity.add(12_u8),
        };
    }
}
