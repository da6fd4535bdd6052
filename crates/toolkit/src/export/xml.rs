//! A world as a scenario of drawings, which gives the same maps for every seed.

use std::fmt::Display;
use std::io::{self, Write};

use quick_xml::Writer;
use quick_xml::events::BytesText;
use rules::{Direction, MAX_TOWNS, Tile, Way};
use worldgen::{Scenario, Use};

use super::markup::{Attributes, element, leaf, parent};
use crate::ring::{Ring, RingMap, RingTown};

/// The most that a scenario can ask of `days` or `tank`. Par raises them further if it must.
pub(crate) const MOST_DAYS_OR_TANK: u16 = 999;
const INDENT: usize = 2;

/// Writes `ring`, unless it is terrain that is too large for a scenario to draw.
pub fn write(ring: &Ring, output: &mut impl Write) -> io::Result<()> {
    let text = scenario_text(ring)?;
    let purpose = if ring.world.is_some() { Use::Flying } else { Use::TerrainOnly };
    Scenario::parse(text.as_bytes(), purpose).map_err(|error| {
        io::Error::other(format!("these maps are too large to write as drawings. {error}"))
    })?;
    output.write_all(text.as_bytes())
}

/// The scenario, which may break the reader's limits.
pub(crate) fn scenario_text(ring: &Ring) -> io::Result<String> {
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', INDENT);
    let number = |value: Option<u16>| {
        value.map_or(String::new(), |value| value.min(MOST_DAYS_OR_TANK).to_string())
    };
    let attributes: Attributes = &[
        ("name", &ring.scenario_name),
        ("about", &ring.about),
        ("rules", &ring.rules_word().unwrap_or_default()),
        ("seed", &if ring.has_fixed_seed { ring.seed.to_string() } else { String::new() }),
        ("days", &number(ring.days)),
        ("tank", &number(ring.tank)),
    ];
    parent(&mut xml, "scenario", attributes, |xml| {
        (0..ring.maps.len()).try_for_each(|number| match ring.maps[number].way {
            None => write_map(xml, ring, number),
            Some(Way::North) => parent(xml, "fork", &[], |xml| {
                (number..number + 2).try_for_each(|number| write_map(xml, ring, number))
            }),
            Some(Way::South) => Ok(()),
        })
    })?;
    Ok(String::from_utf8_lossy(&xml.into_inner()).into_owned() + "\n")
}

fn write_map<W: Write>(xml: &mut Writer<W>, ring: &Ring, number: usize) -> io::Result<()> {
    let map = &ring.maps[number];
    let attributes: Attributes = &[
        ("name", &map.name),
        ("title", &map.title),
        ("about", &map.about),
        ("width", &map.width),
        ("height", &map.height),
        ("edge", &if has_sea_all_round(map) { "" } else { "land" }),
    ];
    parent(xml, "map", attributes, |xml| {
        let (drawn, placed) = map.towns.split_at(drawn_town_count(&map.towns));
        write_drawing(xml, "", &ground_symbols(map, drawn), map)?;
        for town in placed {
            let attributes: Attributes = &[("type", &"town"), ("at", &place(town))];
            leaf(xml, "settile", attributes)?;
        }
        for town in &map.towns {
            let to = ring.address(number, town).and_then(|id| ring.town(id));
            let to = to.map_or("", |to| &to.name);
            if !(town.name.is_empty() && to.is_empty()) {
                leaf(xml, "town", &[("at", &place(town)), ("name", &town.name), ("to", &to)])?;
            }
        }
        for (layer, wind) in ["low", "mid", "high"].into_iter().zip(map.winds.iter().flatten()) {
            if wind.iter().any(Option::is_some) {
                let letters = wind.iter().map(|wind| wind.map_or('#', Direction::letter));
                write_drawing(xml, layer, &Vec::from_iter(letters), map)?;
            }
        }
        if map.has_weather() {
            let symbols = map.weather.iter().map(|weather| weather.symbol());
            write_drawing(xml, "weather", &Vec::from_iter(symbols), map)?;
        }
        Ok(())
    })
}

fn write_drawing<W: Write>(
    xml: &mut Writer<W>,
    layer: &str,
    symbols: &[char],
    map: &RingMap,
) -> io::Result<()> {
    let in_fork = usize::from(map.way.is_some());
    let new_line = |depth| format!("\n{}", " ".repeat((depth + in_fork) * INDENT));
    let rows = symbols.chunks(map.width).map(|row| new_line(3) + &String::from_iter(row));
    let text = rows.collect::<String>() + &new_line(2);
    element(xml, "draw", &[("layer", &layer)]).write_text_content(BytesText::new(&text)).map(drop)
}

/// The ground, with the towns that are `drawn`. Any other town's tile is left as it is.
fn ground_symbols(map: &RingMap, drawn: &[RingTown]) -> Vec<char> {
    let symbol = |(&tile, flow): (&Tile, &Option<Direction>)| match (tile, flow) {
        (Tile::Town, _) => Tile::Blank.symbol(),
        (Tile::Water, Some(downstream)) => downstream.letter().to_ascii_lowercase(),
        _ => tile.symbol(),
    };
    let mut symbols: Vec<char> = map.tiles.iter().zip(&map.flow).map(symbol).collect();
    let marks = ('1'..).take(MAX_TOWNS).chain(std::iter::repeat(Tile::Town.symbol()));
    for (town, mark) in drawn.iter().zip(marks) {
        symbols[town.y * map.width + town.x] = mark;
    }
    symbols
}

/// How many of `towns` one drawing can place in order: six by number, and then in reading order.
fn drawn_town_count(towns: &[RingTown]) -> usize {
    let unnumbered = towns.get(MAX_TOWNS..).unwrap_or_default();
    let mut runs = unnumbered.chunk_by(|one, next| (one.y, one.x) < (next.y, next.x));
    towns.len().min(MAX_TOWNS) + runs.next().map_or(0, <[_]>::len)
}

fn has_sea_all_round(map: &RingMap) -> bool {
    let is_sea = |x, y| map.tile(x, y) == Tile::Ocean;
    (0..map.width).all(|x| is_sea(x, 0) && is_sea(x, map.height - 1))
        && (0..map.height).all(|y| is_sea(0, y) && is_sea(map.width - 1, y))
}

fn place(town: &RingTown) -> impl Display {
    format!("@({},{})", town.x, town.y)
}
