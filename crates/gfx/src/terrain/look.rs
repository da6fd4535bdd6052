//! The sheets from which each scale is painted.

use rules::Tile;

use super::Scale;
use crate::{Image, art};

/// One scale's pictures. Their sheets say what each cell is.
pub(super) struct Look {
    /// A sheet for each frame of surf.
    pub coast: &'static [[[Image; 16]; 16]],
    pub scenery: &'static [[Image; 10]; Tile::ALL.len()],
    pub lava: &'static [Image; 4],
    /// How far the middle of those two's cells is above that of their tile.
    pub rise: i32,
    pub waves: &'static [[Image; 4]; 2],
    pub current: &'static [[Image; 4]; 4],
    pub streak: &'static [[Image; 8]; 4],
    pub storm: &'static [[Image; 16]; 2],
    pub rain: &'static [Image; 4],
    pub lightning: &'static Image,
    pub thermal: &'static [Image; 4],
}

static CLOSE: Look = Look {
    coast: &art::CLOSE_COAST,
    scenery: &art::CLOSE_SCENERY,
    lava: &art::CLOSE_LAVA,
    rise: 6,
    waves: &art::CLOSE_WAVES,
    current: &art::CLOSE_CURRENT,
    streak: &art::CLOSE_STREAK,
    storm: &art::CLOSE_STORM,
    rain: &art::CLOSE_RAIN,
    lightning: &art::CLOSE_LIGHTNING,
    thermal: &art::CLOSE_THERMAL,
};

static WHOLE: Look = Look {
    coast: core::slice::from_ref(&art::COAST),
    scenery: &art::SCENERY,
    lava: &art::LAVA,
    rise: 0,
    waves: &art::WAVES,
    current: &art::CURRENT,
    streak: &art::STREAK,
    storm: &art::STORM,
    rain: &art::RAIN,
    lightning: &art::LIGHTNING,
    thermal: &art::THERMAL,
};

impl Look {
    pub const fn of(scale: Scale) -> &'static Self {
        match scale {
            Scale::Close => &CLOSE,
            Scale::Whole => &WHOLE,
        }
    }
}

/// Sixteen bits of noise that depend on a `seed` and a place.
#[inline(always)]
pub(super) const fn scramble(seed: u32, x: usize, y: usize) -> usize {
    let mixed = (seed ^ (y << 8 | x) as u32).wrapping_mul(0x9e37_79b1);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b);
    (mixed >> 16) as usize
}
