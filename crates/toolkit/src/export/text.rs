//! A world in the generator's own text notation.

use std::fmt;
use std::io::{self, Write};

use rules::{FullWorld, Layer, Spot};
use worldgen::OwnTile;

use super::hex;
use crate::printable::printable;
use crate::ring::{Ring, RingMap};
use crate::written::{EPILOGUE, PROLOGUE, Site};

/// Writes all of `ring`, or only its ground, weather, outposts and one layer if `winds` names one.
pub fn write(ring: &Ring, winds: Option<Layer>, output: &mut impl Write) -> io::Result<()> {
    match (&ring.world, winds) {
        (Some(world), None) => {
            write_world(world, ring, output)?;
            write_legend(ring, output)?;
            write_story(ring, output)
        }
        _ => write_maps(ring, winds, output).and_then(|()| write_legend(ring, output)),
    }
}

/// The height setting of each step of par, as `L`, `M` or `H`.
pub fn par_letters(world: &FullWorld) -> String {
    world.par.settings.iter().map(|&layer| ['L', 'M', 'H'][layer as usize]).collect()
}

/// Writes all of a world: its goals, its maps with their winds, weather and towns, and par.
fn write_world(world: &FullWorld, ring: &Ring, output: &mut impl Write) -> io::Result<()> {
    let text = fmt::from_fn(|out| world.write_text(out, |map, spot| own_at(&ring.maps[map], spot)));
    write_lines(text, output)?;
    writeln!(output)
}

fn write_lines(text: impl fmt::Display, output: &mut impl Write) -> io::Result<()> {
    text.to_string().lines().try_for_each(|line| writeln!(output, "{}", printable(line)))
}

fn own_at(map: &RingMap, spot: Spot) -> Option<(char, &str)> {
    map.own_tile(spot.x(), spot.y()).map(|tile| (tile.symbol, tile.name.as_str()))
}

/// Says what the symbols of the scenario's own tiles mean, if it has any.
fn write_legend(ring: &Ring, output: &mut impl Write) -> io::Result<()> {
    if ring.own_tiles().is_empty() {
        return Ok(());
    }
    writeln!(output, "Tiles of its own:")?;
    for OwnTile { name, like, symbol, colour } in ring.own_tiles() {
        write_lines(format!("{symbol} {name}, like {}, {}", like.name(), hex(*colour)), output)?;
    }
    writeln!(output)
}

/// Writes the author, and each page, town and outpost that has any words.
fn write_story(ring: &Ring, output: &mut impl Write) -> io::Result<()> {
    let mut write = |heading: &str, attributes: &mut dyn Iterator<Item = (&str, &str)>| {
        let lines = attributes.flat_map(|(name, value)| value.lines().map(move |it| (name, it)));
        let lines = lines.map(|(name, line)| format!("  {name}: {}\n", printable(line)));
        match String::from_iter(lines) {
            lines if lines.is_empty() => Ok(()),
            lines => writeln!(output, "{}\n{lines}", printable(heading)),
        }
    };
    write(&ring.scenario_name, &mut [("author", &*ring.author)].into_iter())?;
    let pages = |element| ring.pages.iter().filter(move |page| page.element == element);
    for page in pages(PROLOGUE) {
        write("Prologue", &mut page.attributes().into_iter().chain([("page", &*page.words)]))?;
    }
    for (number, map) in (1..).zip(&ring.maps) {
        for town in &map.towns {
            // The map's own list has the parcel.
            let mut words = town.part.attributes().filter(|&(name, _)| name != "parcel");
            write(&format!("{}, on map {number}", town.name), &mut words)?;
        }
        for Site { x, y, name, says, .. } in &map.sites {
            let mut words = [("name", &**name), ("says", says)].into_iter();
            write(&format!("The outpost at ({x},{y}), on map {number}"), &mut words)?;
        }
    }
    for page in pages(EPILOGUE) {
        write("Epilogue", &mut page.attributes().into_iter().chain([("page", &*page.words)]))?;
    }
    Ok(())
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
            write_lines(
                flight_map.picture_with(winds.as_slice(), |it| Some(own_at(map, it)?.0)),
                output,
            )?;
            for outpost in &flight_map.outposts {
                let (kind, spot) = (outpost.kind(flight_map).name(), outpost.spot);
                writeln!(output, "A {kind} at ({},{})", spot.x(), spot.y())?;
            }
            continue;
        }
        for y in 0..map.height {
            write_lines(String::from_iter((0..map.width).map(|x| map.tile_symbol(x, y))), output)?;
        }
        for town in map.towns.iter().filter(|town| !town.name.is_empty()) {
            writeln!(output, "({},{}) {}", town.x, town.y, printable(&town.name))?;
        }
    }
    writeln!(output)
}
