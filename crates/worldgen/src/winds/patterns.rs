//! The named patterns of wind. Each covers a whole flight map, and the seed varies most of them.

use super::gyres::Gyre;
use super::nearest::Nearest;
use crate::Stream;
use crate::recipe::Pattern;
use rules::Direction::{East, North, South, West};
use rules::{Direction, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Spot, TileSet, WindField};

/// How far from a coast a breeze blows across it.
const BREEZE_REACH: usize = 2;

/// How `pattern` blows in `layer` of `map`.
pub(super) fn field(pattern: Pattern, layer: Layer, map: &Map, stream: &mut Stream) -> WindField {
    let mut field = map.winds[layer as usize];
    match pattern {
        Pattern::Cyclone => Gyre::cover_map(&mut field, false),
        Pattern::Anticyclone => Gyre::cover_map(&mut field, true),
        Pattern::Bands => bands(&mut field, stream),
        Pattern::Jet => jet(&mut field, layer, stream),
        Pattern::SeaBreeze => breeze(&mut field, map, true),
        Pattern::LandBreeze => breeze(&mut field, map, false),
        Pattern::Trades => trades(&mut field, stream),
    }
    field
}

/// Bands that blow east and west in turn, two or three rows each. Three lanes run across them.
fn bands(field: &mut WindField, stream: &mut Stream) {
    let (mut top, mut direction) = (0, if stream.coin() { East } else { West });
    while top < MAP_HEIGHT {
        let bottom = MAP_HEIGHT.min(top + stream.between(2, 3) as usize);
        (0..MAP_WIDTH).for_each(|x| field.set_column(x, top..bottom, direction));
        (top, direction) = (bottom, direction.opposite());
    }
    let lane = if stream.coin() { North } else { South };
    let middle = stream.between(7, 12) as usize;
    for (x, lane) in [(0, lane), (middle, lane.opposite()), (MAP_WIDTH - 1, lane)] {
        field.set_column(x, 1..MAP_HEIGHT - 1, lane);
    }
    // The outer rows lead from one lane to the next.
    let (into_sides, out_of_sides) =
        if lane == North { (MAP_HEIGHT - 1, 0) } else { (0, MAP_HEIGHT - 1) };
    for x in 0..MAP_WIDTH {
        let inwards = if x < middle { East } else { West };
        let (leaving, entering) = match x {
            _ if x == middle => (lane.opposite(), West),
            _ if x == 0 || x == MAP_WIDTH - 1 => (inwards, lane),
            _ => (inwards, inwards.opposite()),
        };
        field.set_column(x, out_of_sides..out_of_sides + 1, leaving);
        field.set_column(x, into_sides..into_sides + 1, entering);
    }
}

/// A stream three rows wide that winds east.
///
/// In High, the rest blows east too and leans towards it. Lower down, the rest blows back west.
fn jet(field: &mut WindField, layer: Layer, stream: &mut Stream) {
    let (mut core, mut swing) = (stream.between(4, 10) as usize, stream.coin());
    let mut until_bend = stream.between(1, 3);
    for x in 0..MAP_WIDTH {
        let (north, south) = match (layer, x) {
            (Layer::High, _) if x % 4 == 1 => (South, North),
            (Layer::High, _) => (East, East),
            (_, 0) => (South, North),
            _ if x == MAP_WIDTH - 1 => (North, South),
            _ => (West, West),
        };
        field.set_column(x, 0..core, north);
        field.set_column(x, core..MAP_HEIGHT, south);
        if layer != Layer::High && x == MAP_WIDTH - 1 {
            [0, MAP_HEIGHT - 1].into_iter().for_each(|y| field.set_column(x, y..y + 1, West));
            break;
        }
        until_bend -= 1;
        if until_bend == 0 {
            until_bend = stream.between(2, 3);
            swing = if core <= 4 { true } else { core < 10 && swing != (stream.below(4) == 0) };
            // Its outer row turns in, so that all three rows end within the next stretch.
            let (outer, way, next) =
                if swing { (core - 1, South, core + 1) } else { (core + 1, North, core - 1) };
            field.set_column(x, outer.min(core)..outer.max(core) + 1, way);
            core = next;
            field.set_column(x, if swing { core..core + 2 } else { core - 1..core + 1 }, East);
        } else {
            field.set_column(x, core - 1..core + 2, East);
        }
    }
}

/// Blows across every coast, `onshore` or out to sea. Further from one, it blows along it.
fn breeze(field: &mut WindField, map: &Map, onshore: bool) {
    let upwind = TileSet::of(&map.tiles, |tile| tile.is_wet() == onshore);
    let mut downwind = TileSet::FULL;
    downwind -= &upwind;
    let (mut nearest, mut unclaimed) = (Nearest::new(), TileSet::FULL);
    for (side, other, is_upwind) in [(&upwind, &downwind, true), (&downwind, &upwind, false)] {
        let mut blow = |nearest: &Nearest, turn: &dyn Fn(Direction) -> Direction| {
            for to_coast in [West, North, South, East] {
                field.claim(nearest.closer(to_coast), &mut unclaimed, turn(to_coast));
            }
        };
        nearest.start(other, side);
        (0..BREEZE_REACH).for_each(|_| _ = nearest.spread());
        blow(&nearest, &|to_coast| if is_upwind { to_coast } else { to_coast.opposite() });
        while nearest.spread() {}
        blow(&nearest, &Direction::left);
    }
}

/// Blows west, leaning from both sides towards one row. The east and west edges lead away from it.
fn trades(field: &mut WindField, stream: &mut Stream) {
    let (meeting, phase) = (stream.between(5, 9) as usize, stream.below(3) as usize);
    for spot in Spot::all() {
        let (x, y) = (spot.x(), spot.y());
        let inwards = if y < meeting { South } else { North };
        let is_outer_row = y == 0 || y == MAP_HEIGHT - 1;
        let direction = match x {
            0 if is_outer_row => East,
            0 => inwards.opposite(),
            _ if x == MAP_WIDTH - 1 && y != meeting => inwards,
            _ if is_outer_row => East,
            _ if y != meeting && (x + y.abs_diff(meeting) * 2 + phase) % 4 == 0 => inwards,
            _ => West,
        };
        field.set(spot, direction);
    }
}
