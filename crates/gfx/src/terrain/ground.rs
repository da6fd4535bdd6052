//! Land and water, and what stands and moves on them.

use euclid::vec2;
use rules::{Direction, MAP_HEIGHT, MAP_WIDTH, Map, Sky, Spot, Tile, Weather};

use super::Lens;
use super::look::{Look, scramble};
use crate::{Canvas, Image, MAP_AREA, art};

/// A row of the scenery sheet has eight ordinary cells, and two for clearings.
const FIRST_CLEARING: usize = 8;
/// The cells of everything that moves.
const PHASES: usize = 4;
/// The frames for which each is shown: of surf, waves and lava, and of a river.
const SWELL_FRAMES: usize = 12;
const RIPPLE_FRAMES: usize = 6;
/// One tile of open sea in so many has a wave.
const WAVE_RARITY: usize = 4;

/// Covers the clip with `map` as it is at this frame of the `clock`. Its edges run on for ever, and
/// it has no scenery where `sky` has weather.
pub fn paint_ground(canvas: &mut Canvas, map: &Map, sky: &Sky, lens: Lens, clock: u32) {
    let (look, clock) = (Look::of(lens.scale), clock as usize);
    let coast = &look.coast[clock / SWELL_FRAMES % look.coast.len()];
    lens.corners(
        canvas.clip(),
        |x, y| shore(map, nearest(x, y)),
        |[north_west, north_east, south_west, south_east], at, _| {
            canvas.image(&coast[south_west + 4 * south_east][north_west + 4 * north_east], at);
        },
    );

    let towns = map.town_tiles();
    let mut clearings = towns;
    Direction::ALL.into_iter().for_each(|side| clearings |= &towns.facing(side));
    // Scenery may overhang its tile.
    let overhang = lens.scale.tile() / 4;
    for spot in lens.spots(canvas.clip().inflate(overhang, 2 * overhang)) {
        let (tile, noise) = (map.tile(spot), scramble(map.decoration, spot.x(), spot.y()));
        let (centre, phase) = (lens.centre_of(spot), (clock / SWELL_FRAMES + noise) % PHASES);
        let (image, rise) = match (tile, map.waterway(spot)) {
            _ if !sky.tiles(Weather::Clear).contains(spot) => continue,
            (Tile::Water, Some(outflow)) => (ripple(look, map, spot, outflow, clock), 0),
            (Tile::Ocean, _) if noise / 8 % WAVE_RARITY > 0 || touches_land(map, spot) => continue,
            (Tile::Ocean | Tile::Water, _) => (&look.waves[noise / 4 % 2][phase], 0),
            (Tile::Lava, _) => (&look.lava[phase], look.rise),
            _ if clearings.contains(spot) => {
                (&look.scenery[tile as usize][FIRST_CLEARING + noise % 2], look.rise)
            }
            _ => (&look.scenery[tile as usize][noise % FIRST_CLEARING], look.rise),
        };
        canvas.image_centred(image, centre - vec2(0, rise));
    }
}

/// Swaps the colours of whatever has been drawn over the water of a whole `map`, tile by tile.
pub fn invert_water(canvas: &mut Canvas, map: &Map) {
    canvas.within(MAP_AREA, |canvas| {
        Lens::WHOLE.corners(
            MAP_AREA,
            |x, y| usize::from(!map.tile(nearest(x, y)).is_wet()),
            |[north_west, north_east, south_west, south_east], at, _| {
                let row = &art::BARE_COAST[south_west + 2 * south_east];
                canvas.invert(&row[north_west + 2 * north_east], at);
            },
        );
    });
}

/// Whether there is land at `spot`, or at one of its sides or corners.
pub(super) fn touches_land(map: &Map, spot: Spot) -> bool {
    let around = |at: usize, count: usize| at.saturating_sub(1)..count.min(at + 2);
    let mut rows = map.tiles[around(spot.y(), MAP_HEIGHT)].iter();
    rows.any(|row| row[around(spot.x(), MAP_WIDTH)].iter().any(|tile| !tile.is_wet()))
}

/// The tile of the map that is nearest to a column and a row.
#[inline(always)]
fn nearest(x: i32, y: i32) -> Spot {
    let within = |at: i32, count: usize| (at.max(0) as usize).min(count - 1);
    Spot::new(within(x, MAP_WIDTH), within(y, MAP_HEIGHT)).unwrap_or(Spot::ORIGIN)
}

/// What shapes a tile's coast: sea, fresh water, lean land or plump land.
#[inline(always)]
fn shore(map: &Map, spot: Spot) -> usize {
    match map.tile(spot) {
        Tile::Ocean | Tile::Shallows => 0,
        Tile::Water => 1,
        Tile::Town => 3,
        _ => 2 + (scramble(map.decoration, spot.x(), spot.y()) >> 8 & 1),
    }
}

/// A ripple crosses half the tile the way that it came, and so follows the bends.
fn ripple(look: &Look, map: &Map, spot: Spot, outflow: Direction, clock: usize) -> &'static Image {
    let phase = clock / RIPPLE_FRAMES % PHASES;
    let enters = |&heading: &Direction| {
        spot.step(heading.opposite()).is_some_and(|source| map.waterway(source) == Some(heading))
    };
    let ways = [outflow, outflow.left(), outflow.right()];
    let inflow = ways.into_iter().filter(|_| phase < PHASES / 2).find(enters);
    &look.current[inflow.unwrap_or(outflow) as usize][phase]
}
