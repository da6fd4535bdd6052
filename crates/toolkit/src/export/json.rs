//! A world as one line of JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use worldgen::{Direction, Layer, MAP_WIDTH, Map, Spot};

use crate::printable::is_unprintable;
use crate::ring::{Ring, RingMap};

#[derive(Serialize)]
struct JsonWorld<'a> {
    seed: u32,
    maps: Vec<JsonMap<'a>>,
}

#[derive(Serialize)]
struct JsonMap<'a> {
    name: &'a str,
    width: usize,
    height: usize,
    tiles: Vec<Vec<&'static str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winds: Option<JsonWinds>,
}

#[derive(Serialize)]
struct JsonWinds {
    low: Vec<String>,
    mid: Vec<String>,
    high: Vec<String>,
}

/// One line, with a space after each comma and colon, and nothing that could control a terminal.
struct OneLine;

/// Writes `ring` and ends the line.
pub fn write(ring: &Ring, output: &mut impl Write) -> io::Result<()> {
    let world = JsonWorld { seed: ring.seed, maps: ring.maps.iter().map(json_map).collect() };
    world.serialize(&mut Serializer::with_formatter(&mut *output, OneLine))?;
    writeln!(output)
}

fn json_map(map: &RingMap) -> JsonMap<'_> {
    JsonMap {
        name: &map.name,
        width: map.width,
        height: map.height,
        tiles: (map.tiles.chunks(map.width))
            .map(|row| row.iter().map(|tile| tile.name()).collect())
            .collect(),
        winds: map.flight_map.as_ref().map(|flight_map| JsonWinds {
            low: wind_rows(flight_map, Layer::Low),
            mid: wind_rows(flight_map, Layer::Mid),
            high: wind_rows(flight_map, Layer::High),
        }),
    }
}

fn wind_rows(map: &Map, layer: Layer) -> Vec<String> {
    let letters: Vec<char> =
        Spot::all().map(|spot| map.wind(layer, spot).map_or('-', Direction::letter)).collect();
    letters.chunks(MAP_WIDTH).map(String::from_iter).collect()
}

impl Formatter for OneLine {
    fn begin_array_value<W: ?Sized + Write>(&mut self, to: &mut W, first: bool) -> io::Result<()> {
        to.write_all(if first { b"" } else { b", " })
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, to: &mut W, first: bool) -> io::Result<()> {
        self.begin_array_value(to, first)
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, to: &mut W) -> io::Result<()> {
        to.write_all(b": ")
    }

    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        to: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut rest = text;
        while let Some((at, character)) =
            rest.char_indices().find(|&(_, character)| is_unprintable(character))
        {
            write!(to, "{}\\u{:04x}", &rest[..at], u32::from(character))?;
            rest = &rest[at + character.len_utf8()..];
        }
        to.write_all(rest.as_bytes())
    }
}
