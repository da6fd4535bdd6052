//! The ten steps that `continent` stands for.

use super::{Band, Effect, Recipe, Span, Stamp, Step};

pub(super) const STEP_COUNT: usize = 10;

/// The shorter side from which a map has room for the detailed rounds.
const DETAILED_SIDE: u16 = 48;

/// The five rounds of stamps on a map of a few hundred tiles.
const BOLD: [Stamp; 5] = [
    round(Effect::Raise, 8, (34, 46), 80, 40),
    ridges(6, (13, 17), 70, 30),
    round(Effect::Lower, 2, (22, 32), 110, 40),
    round(Effect::Lower, 4, (10, 15), 60, 30),
    round(Effect::Raise, 5, (10, 16), 50, 30),
];

/// The same rounds where there is room for several ranges, bays and islets.
const DETAILED: [Stamp; 5] = [
    round(Effect::Raise, 10, (30, 44), 80, 60),
    ridges(36, (5, 9), 60, 60),
    round(Effect::Lower, 4, (16, 30), 110, 60),
    round(Effect::Lower, 30, (4, 10), 40, 60),
    round(Effect::Raise, 40, (3, 9), 50, 70),
];

/// Step number `index` of a continent on the map of `recipe`.
pub(super) fn step(index: usize, recipe: &Recipe) -> Step {
    const BANDS: [Band; 4] = [
        Band::Oceans,
        Band::Lowlands,
        Band::Midlands,
        Band::Highlands,
    ];
    let (shorter, longer) = (
        recipe.width.min(recipe.height),
        recipe.width.max(recipe.height),
    );
    let rounds = if shorter < DETAILED_SIDE {
        &BOLD
    } else {
        &DETAILED
    };
    if let Some(&stamp) = rounds.get(index) {
        // The counts suit a map of 4:3. Radii follow the shorter side, so a longer map needs more.
        let count =
            (u32::from(stamp.count.low) * u32::from(longer) * 3).div_ceil(u32::from(shorter) * 4);
        return Step::Stamp(Stamp {
            count: Span::only(count as u16),
            ..stamp
        });
    }
    match BANDS.get(index - rounds.len()) {
        Some(&band) => Step::Band { band, above: None },
        None => Step::Smooth {
            passes: Span::only(1),
        },
    }
}

const fn round(
    effect: Effect,
    count: u16,
    radius: (u16, u16),
    strength: u16,
    roughness: u8,
) -> Stamp {
    Stamp {
        effect,
        count: Span::only(count),
        radius: Span::new(radius.0, radius.1),
        strength: Span::only(strength),
        seeks_high_ground: false,
        roughness,
    }
}

const fn ridges(count: u16, radius: (u16, u16), strength: u16, roughness: u8) -> Stamp {
    Stamp {
        seeks_high_ground: true,
        ..round(Effect::Raise, count, radius, strength, roughness)
    }
}
