//! Builds one tile's picture from the sheets.

use super::patch::{Corner, Overlay, Patch};
use super::surroundings::{Surroundings, scramble};
use crate::draw::table;
use worldgen::{Direction, MAP_HEIGHT, MAP_WIDTH, Map, Spot, Tile};

static COAST: [Patch; 256] = table!("coast");
static CHART_COAST: [Patch; 16] = table!("chart-coast");
static CHART_HIGH_GROUND: Overlay = table!("chart-high-ground");
static SCENERY: [Overlay; SCENERY_COLUMNS * Tile::ALL.len()] = table!("scenery");
static WAVES: [Overlay; 2 * PHASES] = table!("waves");
static CURRENT: [Overlay; 4 * PHASES] = table!("current");
static LAVA: [Overlay; PHASES] = table!("lava");

/// A row of the scenery sheet has eight ordinary cells, two for clearings and two for corners.
const SCENERY_COLUMNS: usize = 12;
const FIRST_CLEARING: usize = 8;
const FIRST_CORNER: usize = 10;
/// The frames of everything that moves.
const PHASES: usize = 4;

/// The tile at (`x`, `y`) as it is seen in flight, without its town.
pub(super) fn scenery(map: &Map, around: &Surroundings, x: usize, y: usize, phase: u32) -> Patch {
    let [a, b, c, d] = around.coasts(x);
    let mut patch = Patch::between([&COAST[a], &COAST[b], &COAST[c], &COAST[d]]);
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
            // From back to front, so that nearer trees and peaks overlap those behind.
            crowd(&mut patch, map, around, x, y, false);
            patch.cover(match tile {
                Tile::Lava => &LAVA[own_phase],
                _ => &SCENERY[tile as usize * SCENERY_COLUMNS + variant],
            });
            crowd(&mut patch, map, around, x, y, true);
        }
    }
    patch
}

/// The tile at (`x`, `y`) as it is seen on the chart, without its town.
pub(super) fn chart(map: &Map, around: &Surroundings, x: usize, y: usize) -> Patch {
    let coast = |east, south| &CHART_COAST[around.chart_coast(x, Corner { east, south })];
    let mut patch = Patch::between([
        coast(false, false),
        coast(true, false),
        coast(false, true),
        coast(true, true),
    ]);
    if map.tiles[y][x].is_high_ground() {
        patch.cover(&CHART_HIGH_GROUND);
    }
    patch
}

/// Adds the trees or peaks that stand on the tile's two northern or two southern corners.
#[inline(always)]
fn crowd(patch: &mut Patch, map: &Map, around: &Surroundings, x: usize, y: usize, south: bool) {
    let (west, east) = (Corner { east: false, south }, Corner { east: true, south });
    if around.is_crowded(x, west) {
        patch.cover_corner(west, corner_scenery(map, x, y + usize::from(south)));
    }
    if around.is_crowded(x, east) {
        patch.cover_corner(east, corner_scenery(map, x + 1, y + usize::from(south)));
    }
}

/// What stands on the crowded north-west corner of tile (`x`, `y`), which may be just off the map.
fn corner_scenery(map: &Map, x: usize, y: usize) -> &'static Overlay {
    let before = map.tiles[y.saturating_sub(1)][x.saturating_sub(1)];
    let after = map.tiles[y.min(MAP_HEIGHT - 1)][x.min(MAP_WIDTH - 1)];
    // At most one of the four tiles is the odd one out, and forests and peaks are numbered after
    // all open ground.
    let row = (before as usize).max(after as usize);
    &SCENERY[row * SCENERY_COLUMNS + FIRST_CORNER + (scramble(map, x, y) >> 8 & 1) as usize]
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
