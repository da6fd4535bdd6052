//! Builds one tile's picture from the sheets.

use rules::{Direction, Map, Sky, Spot, Tile};

use super::surroundings::{Surroundings, scramble};
use super::weather;
use crate::art::{BARE_COAST, BARE_HIGH_GROUND, COAST, CURRENT, LAVA, SCENERY, WAVES};
use crate::patch::Patch;

/// A row of the scenery sheet has eight ordinary cells, and two for clearings.
const FIRST_CLEARING: usize = 8;
/// The frames of everything that moves.
const PHASES: usize = 4;

/// The tile at `spot` as it is seen in flight, without its town.
pub(super) fn scenery(
    map: &Map,
    sky: &Sky,
    around: &Surroundings,
    spot: Spot,
    phase: u32,
) -> Patch {
    let (x, y, weather) = (spot.x(), spot.y(), weather::over(sky, spot, phase));
    let mut patch = shore(around, x);
    let tile = map.tiles[y][x];
    let noise = scramble(map, x, y) as usize;
    let phase = phase as usize % PHASES;
    let own_phase = (phase + noise % PHASES) % PHASES;
    let wave = &WAVES[noise >> 2 & 1][own_phase];
    match (tile, map.flow[y][x]) {
        (Tile::Ocean, _) if around.moving >> x & 1 == 0 => {}
        (Tile::Water, Some(outflow)) => {
            // A ripple crosses half the tile the way that it came, and so follows the bends.
            let heading = if phase < PHASES / 2 { inflow(map, spot, outflow) } else { outflow };
            patch.cover(&CURRENT[heading as usize][phase]);
        }
        (Tile::Ocean | Tile::Water, _) => patch.cover(wave),
        _ => {
            let in_clearing = around.clearings >> x & 1 != 0;
            let variant =
                if in_clearing { FIRST_CLEARING + noise % 2 } else { noise % FIRST_CLEARING };
            patch.cover(match tile {
                Tile::Lava => &LAVA[own_phase],
                _ => &SCENERY[tile as usize][variant],
            });
        }
    }
    if let Some(weather) = weather {
        patch.cover(weather);
    }
    patch
}

/// Tile `x` of a row as it is seen in flight, before its scenery.
#[inline(always)]
pub(super) fn shore(around: &Surroundings, x: usize) -> Patch {
    let [a, b, c, d] = around.coasts(x);
    let sheet = COAST.as_flattened();
    Patch::between([&sheet[a], &sheet[b], &sheet[c], &sheet[d]])
}

/// The tile at `spot` as bare land or sea, without its town.
pub(super) fn bare(map: &Map, around: &Surroundings, spot: Spot) -> Patch {
    let mut patch = plain_ground(BARE_COAST.as_flattened(), around, spot.x());
    if map.tile(spot).is_high_ground() {
        patch.cover(&BARE_HIGH_GROUND);
    }
    patch
}

/// Tile `x` of a row, from a `sheet` of coasts that keep to the tiles.
pub(super) fn plain_ground(sheet: &[Patch], around: &Surroundings, x: usize) -> Patch {
    let [a, b, c, d] = around.plain_coasts(x);
    Patch::between([&sheet[a], &sheet[b], &sheet[c], &sheet[d]])
}

/// The heading with which water enters `spot`. At a spring it is `outflow`.
fn inflow(map: &Map, spot: Spot, outflow: Direction) -> Direction {
    for heading in [outflow, outflow.left(), outflow.right()] {
        let source = spot.step(heading.opposite());
        if source.is_some_and(|source| map.flow[source.y()][source.x()] == Some(heading)) {
            return heading;
        }
    }
    outflow
}
