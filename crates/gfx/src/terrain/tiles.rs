//! Builds one tile's picture from the sheets.

use super::patch::{Overlay, Patch};
use super::surroundings::{Surroundings, scramble};
use crate::table;
use worldgen::{Direction, Map, Spot, Tile};

static COAST: [Patch; 256] = table!("coast");
static CHART_COAST: [Patch; 16] = table!("chart-coast");
static CHART_HIGH_GROUND: Overlay = table!("chart-high-ground");
static SCENERY: [Overlay; SCENERY_COLUMNS * Tile::ALL.len()] = table!("scenery");
static WAVES: [Overlay; 2 * PHASES] = table!("waves");
static CURRENT: [Overlay; 4 * PHASES] = table!("current");
static LAVA: [Overlay; PHASES] = table!("lava");

/// A row of the scenery sheet has eight ordinary cells, and two for clearings.
const SCENERY_COLUMNS: usize = 10;
const FIRST_CLEARING: usize = 8;
/// The frames of everything that moves.
const PHASES: usize = 4;

/// The tile at (`x`, `y`) as it is seen in flight, without its town.
pub(super) fn scenery(map: &Map, around: &Surroundings, x: usize, y: usize, phase: u32) -> Patch {
    let mut patch = shore(around, x);
    let tile = map.tiles[y][x];
    let noise = scramble(map, x, y) as usize;
    let phase = phase as usize % PHASES;
    let own_phase = (phase + noise % PHASES) % PHASES;
    let wave = &WAVES[(noise >> 2 & 1) * PHASES + own_phase];
    match (tile, map.flow[y][x]) {
        (Tile::Ocean, _) if around.moving >> x & 1 == 0 => {}
        (Tile::Water, Some(outflow)) => {
            // A ripple crosses half the tile the way that it came, and so follows the bends.
            let heading = if phase < PHASES / 2 { inflow(map, x, y, outflow) } else { outflow };
            patch.cover(&CURRENT[heading as usize * PHASES + phase]);
        }
        (Tile::Ocean | Tile::Water, _) => patch.cover(wave),
        _ => {
            let in_clearing = around.clearings >> x & 1 != 0;
            let variant =
                if in_clearing { FIRST_CLEARING + noise % 2 } else { noise % FIRST_CLEARING };
            patch.cover(match tile {
                Tile::Lava => &LAVA[own_phase],
                _ => &SCENERY[tile as usize * SCENERY_COLUMNS + variant],
            });
        }
    }
    patch
}

/// Tile `x` of a row as it is seen in flight, before its scenery.
#[inline(always)]
pub(super) fn shore(around: &Surroundings, x: usize) -> Patch {
    let [a, b, c, d] = around.coasts(x);
    Patch::between([&COAST[a], &COAST[b], &COAST[c], &COAST[d]])
}

/// The tile at (`x`, `y`) as bare land or sea, without its town.
pub(super) fn chart(map: &Map, around: &Surroundings, x: usize, y: usize) -> Patch {
    let mut patch = plain_ground(&CHART_COAST, around, x);
    if map.tiles[y][x].is_high_ground() {
        patch.cover(&CHART_HIGH_GROUND);
    }
    patch
}

/// Tile `x` of a row, from a `sheet` of coasts that keep to the tiles.
pub(super) fn plain_ground(sheet: &[Patch], around: &Surroundings, x: usize) -> Patch {
    let [a, b, c, d] = around.plain_coasts(x);
    Patch::between([&sheet[a], &sheet[b], &sheet[c], &sheet[d]])
}

/// The heading with which water enters the tile at (`x`, `y`). At a spring it is `outflow`.
fn inflow(map: &Map, x: usize, y: usize, outflow: Direction) -> Direction {
    for heading in [outflow, outflow.left(), outflow.right()] {
        let source = Spot::new(x, y).and_then(|spot| spot.step(heading.opposite()));
        if source.is_some_and(|source| map.flow[source.y()][source.x()] == Some(heading)) {
            return heading;
        }
    }
    outflow
}
