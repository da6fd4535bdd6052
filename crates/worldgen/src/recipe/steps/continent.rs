//! `continent`: stands for five rounds of stamps, the four bands and `smooth`.

use super::Step;
use super::bands::{Band, Zone};
use super::prelude::*;
use super::smooth::Smooth;
use super::stamp::Stamp;
use crate::recipe::Size;

pub(super) const STEP_COUNT: usize = 10;
const RAISE: bool = false;
const LOWER: bool = true;

/// The shorter side from which a map has room for the detailed rounds.
const DETAILED_SIDE: u16 = 48;

/// The five rounds of stamps on a map of a few hundred tiles.
const BOLD: [Stamp; 5] = [
    round(RAISE, 9, (38, 50), 90, 35),
    ridges(6, (13, 16), 190, 10),
    round(LOWER, 2, (22, 32), 125, 25),
    round(LOWER, 3, (11, 16), 70, 20),
    round(RAISE, 5, (11, 17), 70, 20),
];

/// The rounds of stamps for a map with room for several ranges, bays and islets.
const DETAILED: [Stamp; 5] = [
    round(RAISE, 11, (32, 46), 100, 55),
    ridges(54, (4, 7), 190, 45),
    round(LOWER, 4, (16, 28), 130, 55),
    round(LOWER, 30, (4, 11), 50, 70),
    round(RAISE, 60, (4, 11), 70, 80),
];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Continent {
    latitudes: Option<(i8, i8)>,
}

impl StepKind for Continent {
    const ATTRIBUTES: &[&str] = &["latitude"];
    const MATERIAL: Material = Material::Heights;
    type Job = ();

    fn read(element: &Element, _: &mut ReadContext) -> Result<Self, ScenarioError> {
        Ok(Self { latitudes: element.optional("latitude", Value::latitudes)? })
    }

    fn identify(self, identity: &mut Identity) {
        identity.add_unless_default("latitude", self.latitudes, None);
    }

    fn count_towns(self, census: &mut TownCensus) {
        census.may_remove();
    }

    fn start(self, _: &mut Grid) {}

    fn advance(self, _: &mut (), _: &mut Grid, _: &mut Budget) -> Status {
        // Its parts run in its place.
        Status::Done
    }
}

/// Step number `index` of a continent on a map of `size`.
pub(super) fn part(Continent { latitudes }: Continent, index: usize, size: Size) -> Step {
    let (shorter, longer) = (size.width.min(size.height), size.width.max(size.height));
    let rounds = if shorter < DETAILED_SIDE { &BOLD } else { &DETAILED };
    if let Some(&stamp) = rounds.get(index) {
        // The counts suit a map of 4:3. Radii follow the shorter side, so a longer map needs more.
        let count =
            (u32::from(stamp.count.low) * u32::from(longer) * 3).div_ceil(u32::from(shorter) * 4);
        return Step::Stamp(Stamp { count: Span::only(count as u16), ..stamp });
    }
    let band = |zone| Band { zone, above: None, latitudes: None };
    let biome = |zone| Band { zone, above: None, latitudes };
    match index - rounds.len() {
        0 => Step::Oceans(band(Zone::Oceans)),
        1 => Step::Lowlands(biome(Zone::Lowlands)),
        2 => Step::Midlands(biome(Zone::Midlands)),
        3 => Step::Highlands(band(Zone::Highlands)),
        _ => Step::Smooth(Smooth::DEFAULT),
    }
}

const fn round(
    lowers: bool,
    count: u16,
    radius: (u16, u16),
    strength: u16,
    roughness: u8,
) -> Stamp {
    Stamp {
        lowers,
        count: Span::only(count),
        radius: Span::new(radius.0, radius.1),
        strength: Span::only(strength),
        seeks_high_ground: false,
        roughness,
        area: None,
    }
}

const fn ridges(count: u16, radius: (u16, u16), strength: u16, roughness: u8) -> Stamp {
    Stamp { seeks_high_ground: true, ..round(RAISE, count, radius, strength, roughness) }
}
