//! A world as one line of JSON.

use std::io::{self, Write};
use std::iter;

use rules::{Direction, Front, FullWorld, Grade, Map, Outpost, Parcel, Perk, Score};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use westerlies::world_code::{WorldCode, WorldKey};
use worldgen::OwnTile;

use super::{hex, text};
use crate::printable::is_unprintable;
use crate::ring::{Arrows, Ring, RingMap, RingTown};
use crate::written::{EPILOGUE, PROLOGUE, Site};

#[derive(Serialize)]
struct JsonWorld<'a> {
    seed: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    own_tiles: Vec<JsonTile<'a>>,
    maps: Vec<JsonMap<'a>>,
    #[serde(flatten)]
    voyage: Option<JsonVoyage>,
    #[serde(skip_serializing_if = "str::is_empty")]
    author: &'a str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    prologue: Vec<JsonPage<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    epilogue: Vec<JsonPage<'a>>,
}

#[derive(Serialize)]
struct JsonTile<'a> {
    name: &'a str,
    like: &'static str,
    symbol: char,
    colour: String,
}

#[derive(Serialize)]
struct JsonPage<'a> {
    #[serde(skip_serializing_if = "str::is_empty")]
    who: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    face: &'a str,
    words: &'a str,
}

/// What a world has and terrain alone lacks.
#[derive(Serialize)]
struct JsonVoyage {
    code: String,
    days: Option<u16>,
    tank: u16,
    par: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'static str>,
    /// An expedition has one, since its days and letters alone do not give it.
    #[serde(skip_serializing_if = "Option::is_none")]
    par_score: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    licence: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<u8>,
}

#[derive(Serialize)]
struct JsonMap<'a> {
    name: &'a str,
    width: usize,
    height: usize,
    tiles: Vec<Vec<&'a str>>,
    #[serde(flatten)]
    terrain: Option<JsonTerrain<'a>>,
    #[serde(flatten)]
    flight: Option<JsonFlight<'a>>,
    title: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    about: &'a str,
    towns: Vec<JsonTown<'a>>,
    #[serde(flatten)]
    terms: Option<JsonTerms>,
}

/// What a map of a round has.
#[derive(Serialize)]
struct JsonTerms {
    next: [usize; 2],
    front: Option<JsonFront>,
    contract: u32,
    offers: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stock: Vec<&'static str>,
}

#[derive(Serialize)]
struct JsonFront {
    start: u16,
    pace: u16,
}

/// What terrain alone has and a flight map lacks.
#[derive(Serialize)]
struct JsonTerrain<'a> {
    heights: Vec<&'a [u8]>,
    flow: Vec<String>,
}

/// What a flight map has and terrain alone lacks.
#[derive(Serialize)]
struct JsonFlight<'a> {
    winds: JsonWinds,
    weather: Vec<String>,
    outposts: Vec<JsonOutpost<'a>>,
}

#[derive(Serialize)]
struct JsonOutpost<'a> {
    x: usize,
    y: usize,
    kind: &'static str,
    par_step: u16,
    #[serde(skip_serializing_if = "str::is_empty")]
    name: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    says: &'a str,
}

#[derive(Serialize)]
struct JsonTown<'a> {
    name: &'a str,
    x: usize,
    y: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<[u8; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parcel: Option<JsonParcel<'a>>,
    #[serde(skip_serializing_if = "str::is_empty")]
    who: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    face: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    says: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    thanks: &'a str,
}

#[derive(Serialize)]
struct JsonParcel<'a> {
    kind: &'static str,
    /// How long ice lasts.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<u8>,
    par_takes: bool,
    #[serde(skip_serializing_if = "str::is_empty")]
    cargo: &'a str,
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
    let round = ring.world.as_deref().filter(|world| world.rules.is_round);
    let terms = |leg| round.map(|world| json_terms(world, leg));
    let pages = |element| {
        let pages = ring.pages.iter().filter(|page| page.element == element);
        pages.map(|it| JsonPage { who: &it.who, face: &it.face, words: &it.words }).collect()
    };
    let world = JsonWorld {
        seed: ring.seed,
        own_tiles: ring.own_tiles().iter().map(json_tile).collect(),
        maps: (0..).zip(&ring.maps).map(|(leg, map)| json_map(map, terms(leg))).collect(),
        voyage: ring.world.as_ref().map(|world| json_voyage(world, ring)),
        author: &ring.author,
        prologue: pages(PROLOGUE),
        epilogue: pages(EPILOGUE),
    };
    world.serialize(&mut Serializer::with_formatter(&mut *output, OneLine))?;
    writeln!(output)
}

fn json_tile(tile: &OwnTile) -> JsonTile<'_> {
    let &OwnTile { ref name, like, symbol, colour } = tile;
    JsonTile { name, like: like.name(), symbol, colour: hex(colour) }
}

fn json_voyage(world: &FullWorld, ring: &Ring) -> JsonVoyage {
    let is_round = world.rules.is_round;
    JsonVoyage {
        code: WorldCode::of(WorldKey::of(world)).to_string(),
        days: ring.days,
        tank: world.tank,
        par: text::par_letters(world),
        rules: ring.rules_word(),
        par_score: (world.rules.has_cargo() && !is_round).then(|| Score::par(world).points()),
        licence: is_round.then(|| world.licence.number()),
        grade: world.grade().map(Grade::number),
    }
}

fn json_terms(world: &FullWorld, leg: u8) -> JsonTerms {
    let perk = world.maps[usize::from(leg)].terms.perk;
    JsonTerms {
        next: world.next_legs(leg).map(|next| usize::from(next) % world.maps.len()),
        front: world.front(leg).map(|Front { start, pace }| JsonFront { start, pace }),
        contract: world.contract(leg),
        offers: perk.map(|perk| perk.name().to_lowercase()),
        stock: match perk {
            Some(Perk::Workshop(stock)) => stock.map(|fitting| fitting.name()).into(),
            _ => Vec::new(),
        },
    }
}

fn json_map(map: &RingMap, terms: Option<JsonTerms>) -> JsonMap<'_> {
    // Terrain alone has towns, and no parcels.
    let towns = map.flight_map.iter().flat_map(|map| &map.towns);
    let parcels = towns.map(|town| town.parcel).chain(iter::repeat(None));
    JsonMap {
        name: &map.name,
        width: map.width,
        height: map.height,
        tiles: (0..map.height)
            .map(|y| (0..map.width).map(|x| map.tile_name(x, y)).collect())
            .collect(),
        terrain: map.flight_map.is_none().then(|| JsonTerrain {
            heights: map.relief.chunks(map.width).collect(),
            flow: arrow_rows(&map.flow, map.width),
        }),
        flight: map.winds.as_ref().zip(map.flight_map.as_ref()).map(|(winds, flight_map)| {
            let [low, mid, high] = winds.each_ref().map(|wind| arrow_rows(wind, map.width));
            let weather = map.weather_rows().collect();
            let outposts = flight_map.outposts.iter().zip(&map.sites);
            let outposts = outposts.map(|(&it, site)| json_outpost(it, site, flight_map)).collect();
            JsonFlight { winds: JsonWinds { low, mid, high }, weather, outposts }
        }),
        title: &map.title,
        about: &map.about,
        towns: map
            .towns
            .iter()
            .zip(parcels)
            .map(|(town, parcel)| json_town(town, parcel))
            .collect(),
        terms,
    }
}

fn json_town(town: &RingTown, parcel: Option<Parcel>) -> JsonTown<'_> {
    JsonTown {
        name: &town.name,
        x: town.x,
        y: town.y,
        to: town.to.map(|to| [to.map, to.town]),
        parcel: parcel.map(|parcel| json_parcel(parcel, &town.part.cargo)),
        who: &town.part.who,
        face: &town.part.face,
        says: &town.part.says,
        thanks: &town.part.thanks,
    }
}

fn json_parcel(Parcel { kind, steps, par_takes }: Parcel, cargo: &str) -> JsonParcel<'_> {
    JsonParcel { kind: kind.name(), steps: kind.care().melts.then_some(steps), par_takes, cargo }
}

fn json_outpost<'a>(outpost: Outpost, site: &'a Site, map: &Map) -> JsonOutpost<'a> {
    let (kind, par_step) = (outpost.kind(map).name(), outpost.par_step);
    JsonOutpost { x: site.x, y: site.y, kind, par_step, name: &site.name, says: &site.says }
}

fn arrow_rows(arrows: &Arrows, width: usize) -> Vec<String> {
    let letter = |arrow: &Option<Direction>| arrow.map_or('-', Direction::letter);
    arrows.chunks(width).map(|row| row.iter().map(letter).collect()).collect()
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
