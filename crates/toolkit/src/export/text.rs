//! A world in the generator's own text notation.

use std::io::{self, Write};

use worldgen::{Layer, Map, Rules, World};

use crate::printable::printable;
use crate::ring::{Ring, RingMap};

/// The settings on one line of par.
const PAR_LINE: usize = 80;

/// Writes all of `ring`, or only its ground, its weather and one layer if `winds` names one.
pub fn write(ring: &Ring, winds: Option<Layer>, output: &mut impl Write) -> io::Result<()> {
    match (&ring.world, winds) {
        (Some(world), None) => write_world(ring, world, output),
        _ => write_maps(ring, winds, output),
    }
}

/// The height setting of each step of par, as `L`, `M` or `H`.
pub fn par_letters(world: &World) -> String {
    world.par.settings.iter().map(|&layer| ['L', 'M', 'H'][layer as usize]).collect()
}

/// Writes all of a world: its goals, its maps with their winds, weather and towns, and par. A
/// classic one reads as its [`World`] displays.
fn write_world(ring: &Ring, world: &World, output: &mut impl Write) -> io::Result<()> {
    let (name, par) = (printable(&world.scenario_name), par_letters(world));
    let is_puzzle = ring.rules == Rules::Puzzle;
    let goal = if is_puzzle { "a puzzle".into() } else { format!("{} days", world.deadline_days) };
    let (seed, tank, steps) = (world.seed, world.tank, par.len());
    writeln!(output, "{name}, seed {seed}: {goal}, tank {tank}, par {steps} steps")?;
    for (number, (map, flight_map)) in (1..).zip(ring.maps.iter().zip(&world.maps)) {
        writeln!(output, "\nMap {number}: {} ({})", printable(&map.title), printable(&map.name))?;
        let last = if map.has_weather() { "Weather" } else { "" };
        let headings = ["Ground", "Low", "Mid", "High", last].map(|it| format!("{it:22}"));
        writeln!(output, "{}", headings.concat().trim_end())?;
        write_panels(map, flight_map, &Layer::ALL, output)?;
        for (number, town) in (1..).zip(&map.towns) {
            write!(output, "{number} {}", printable(&town.name))?;
            if let Some(to) = town.to.and_then(|id| ring.town(id)).filter(|_| !is_puzzle) {
                write!(output, ", with a letter for {}", printable(&to.name))?;
            }
            writeln!(output)?;
        }
    }
    writeln!(output, "\nPar, as the height setting of each step:")?;
    for line in par.as_bytes().chunks(PAR_LINE) {
        output.write_all(line)?;
        writeln!(output)?;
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
        writeln!(output, "\nMap {number}: {}", printable(name))?;
        if let Some(flight_map) = &map.flight_map {
            write_panels(map, flight_map, winds.as_slice(), output)?;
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

/// Writes side by side a map's ground, the wind in each of `layers`, and its weather if it has any.
fn write_panels(
    map: &RingMap,
    flight_map: &Map,
    layers: &[Layer],
    output: &mut impl Write,
) -> io::Result<()> {
    let picture = flight_map.picture(layers).to_string();
    if !map.has_weather() {
        return write!(output, "{picture}");
    }
    let mut rows = picture.lines().zip(map.weather_rows());
    rows.try_for_each(|(row, weather)| writeln!(output, "{row}  {weather}"))
}
