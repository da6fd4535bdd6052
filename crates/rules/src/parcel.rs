//! The table of parcels.

use crate::Layer;

/// The points for each letter delivered.
pub const LETTER_POINTS: u32 = 10;
/// The points that are lost for each parcel that is spoiled.
pub const FORFEIT: u32 = 10;

/// What is in a parcel, which decides the [`Care`] that it needs.
///
/// A kind's number is stored in saves, so it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ParcelKind {
    /// Never fly at High.
    Orchids = 0,
    /// Arrive within so many steps.
    Ice = 1,
    /// Climbing costs double, and a tow leaves it behind.
    Anvil = 2,
    /// Land nowhere else first.
    Souffle = 3,
    /// Never ride Low from a tile of water.
    Sugar = 4,
}

/// The rule that a parcel must be flown by. The step, the generator and the bots read these fields,
/// and never ask for its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Care {
    /// Riding this layer spoils it.
    pub forbidden_layer: Option<Layer>,
    /// Whether that layer is forbidden only from a tile of water.
    pub only_over_water: bool,
    /// Whether it spoils once its [`steps`](Parcel::steps) have passed.
    pub melts: bool,
    /// Whether a climb burns double, and a tow leaves it behind.
    pub is_heavy: bool,
    /// Whether a tow, or a landing anywhere but its address, spoils it.
    pub is_fragile: bool,
}

/// What a town offers in place of its letter, for the same address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parcel {
    /// What is in it.
    pub kind: ParcelKind,
    /// The steps that it lasts if it melts, with its take-off and its landing. Otherwise, those of a
    /// flight that is known to keep its rule.
    pub steps: u8,
    /// Whether par takes it, as it does if its route keeps the rule and the basket has room.
    pub par_takes: bool,
}

impl Parcel {
    /// The most [`steps`](Self::steps) that a parcel may have.
    pub const MOST_STEPS: u8 = 99;
}

impl Care {
    const NONE: Self = Self {
        forbidden_layer: None,
        only_over_water: false,
        melts: false,
        is_heavy: false,
        is_fragile: false,
    };

    const fn never_at(layer: Layer) -> Self {
        Self { forbidden_layer: Some(layer), ..Self::NONE }
    }
}

impl ParcelKind {
    /// Every kind, in the order of their numbers.
    pub const ALL: [Self; 5] = [Self::Orchids, Self::Ice, Self::Anvil, Self::Souffle, Self::Sugar];

    /// The kind's name, points and care.
    const fn row(self) -> (&'static str, u32, Care) {
        match self {
            Self::Orchids => ("orchids", 25, Care::never_at(Layer::High)),
            Self::Ice => ("ice", 25, Care { melts: true, ..Care::NONE }),
            Self::Anvil => ("anvil", 20, Care { is_heavy: true, ..Care::NONE }),
            Self::Souffle => ("souffle", 25, Care { is_fragile: true, ..Care::NONE }),
            Self::Sugar => {
                ("sugar", 25, Care { only_over_water: true, ..Care::never_at(Layer::Low) })
            }
        }
    }

    /// What exports call it.
    pub const fn name(self) -> &'static str {
        self.row().0
    }

    /// The points for one that arrives whole.
    pub const fn points(self) -> u32 {
        self.row().1
    }

    /// The rule that it must be flown by.
    pub const fn care(self) -> Care {
        self.row().2
    }
}
