//! A world in the generator's own text notation.

use std::io::{self, Write};

use rules::{FullWorld, Layer};

use crate::printable::printable;
use crate::ring::Ring;

/// Writes all of `ring`, or only its ground, weather, outposts and one layer if `winds` names one.
pub fn write(ring: &Ring, winds: Option<Layer>, output: &mut impl Write) -> io::Result<()> {
    match (&ring.world, winds) {
        (Some(world), None) => write_world(world, output),
        _ => write_maps(ring, winds, output),
    }
}

/// The height setting of each step of par, as `L`, `M` or `H`.
pub fn par_letters(world: &FullWorld) -> String {
    world.par.settings.iter().map(|&layer| ['L', 'M', 'H'][layer as usize]).collect()
}

/// Writes all of a world: its goals, its maps with their winds, weather and towns, and par.
fn write_world(world: &FullWorld, output: &mut impl Write) -> io::Result<()> {
    for line in world.to_string().lines() {
        writeln!(output, "{}", printable(line))?;
    }
    writeln!(output)
}

/// Writes each map's ground, beside the wind of one layer if it is given.
fn write_maps(ring: &Ring, winds: Option<Layer>, output: &mut impl Write) -> io::Result<()> {
    let name = printable(&ring.scenario_name);
    writeln!(output, "{name}, seed {}", ring.seed)?;
    for (number, map) in (1..).zip(&ring.maps) {
        let name = match map.flight_map.is_none() && !map.title.is_empty() {
            true => format!("{} ({})", map.title, map.name),
            false => map.name.clone(),
        };
        writeln!(output, "\nMap {number}: {}", printable(map.labelled(&name)))?;
        if !map.about.is_empty() {
            writeln!(output, "{}", printable(&map.about))?;
        }
        if let Some(flight_map) = &map.flight_map {
            write!(output, "{}", flight_map.picture(winds.as_slice()))?;
            for outpost in &flight_map.outposts {
                let (kind, spot) = (outpost.kind(flight_map).name(), outpost.spot);
                writeln!(output, "A {kind} at ({},{})", spot.x(), spot.y())?;
            }
            continue;
        }
        for row in map.tiles.chunks(map.width) {
            let symbols: String = row.iter().map(|tile| tile.symbol()).collect();
            writeln!(output, "{symbols}")?;
        }
        for town in map.towns.iter().filter(|town| !town.name.is_empty()) {
            writeln!(output, "({},{}) {}", town.x, town.y, printable(&town.name))?;
        }
    }
    writeln!(output)
}
