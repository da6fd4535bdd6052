//! The ten steps that `continent` stands for.

use super::{Band, Effect, Recipe, Span, Stamp, Step};

pub(super) const STEP_COUNT: usize = 10;

/// The shorter side from which a map has room for the detailed rounds.
const DETAILED_SIDE: u16 = 48;

/// The five rounds of stamps on a map of a few hundred tiles.
const BOLD: [Stamp; 5] = [
    round(Effect::Raise, 9, (38, 50), 90, 35),
    ridges(6, (13, 16), 190, 10),
    round(Effect::Lower, 2, (22, 32), 125, 25),
    round(Effect::Lower, 3, (11, 16), 70, 20),
    round(Effect::Raise, 5, (11, 17), 70, 20),
];

/// The same rounds where there is room for several ranges, bays and islets.
const DETAILED: [Stamp; 5] = [
    round(Effect::Raise, 11, (32, 46), 100, 55),
    ridges(54, (4, 7), 190, 45),
    round(Effect::Lower, 4, (16, 28), 130, 55),
    round(Effect::Lower, 30, (4, 11), 50, 70),
    round(Effect::Raise, 60, (4, 11), 70, 80),
];

/// Step number `index` of a continent on the map of `recipe`.
pub(super) fn step(index: usize, recipe: &Recipe) -> Step {
    const BANDS: [Band; 4] = [Band::Oceans, Band::Lowlands, Band::Midlands, Band::Highlands];
    let (shorter, longer) = (recipe.width.min(recipe.height), recipe.width.max(recipe.height));
    let rounds = if shorter < DETAILED_SIDE { &BOLD } else { &DETAILED };
    if let Some(&stamp) = rounds.get(index) {
        // The counts suit a map of 4:3. Radii follow the shorter side, so a longer map needs more.
        let count =
            (u32::from(stamp.count.low) * u32::from(longer) * 3).div_ceil(u32::from(shorter) * 4);
        return Step::Stamp(Stamp { count: Span::only(count as u16), ..stamp });
    }
    match BANDS.get(index - rounds.len()) {
        Some(&band) => Step::Band { band, above: None },
        None => Step::Smooth { passes: Span::only(1) },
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
    Stamp { seeks_high_ground: true, ..round(Effect::Raise, count, radius, strength, roughness) }
}
