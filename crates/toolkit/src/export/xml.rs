//! A world as a scenario of drawings, which gives the same world for every seed.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::Range;

use quick_xml::Writer;
use quick_xml::events::BytesText;
use rules::{Direction, MAX_TOWNS, Tile, Way};
use worldgen::{OwnTile, Scenario, Use};

use super::hex;
use super::markup::{Attributes, element, escaped, leaf, parent};
use crate::ring::{Ring, RingMap, RingTown};
use crate::written::{EPILOGUE, PROLOGUE, Site};

/// The most that a scenario can ask of `days` or `tank`. Par raises them further if it must.
pub(crate) const MOST_DAYS_OR_TANK: u16 = 999;
const INDENT: usize = 2;

/// A scenario's text, which may break the reader's limits.
pub(crate) struct Draft {
    pub text: String,
    subjects: Subjects,
}

/// What an element of a [`Draft`] stands for.
#[derive(Clone, Copy)]
pub(crate) enum Subject {
    /// The page with this number among the ring's.
    Page(usize),
    /// The number of a map, and a column and a row of it.
    Town(usize, usize, usize),
    Outpost(usize, usize, usize),
}

/// The bytes of each such element, from the end of the line before it.
type Subjects = Vec<(Range<usize>, Subject)>;
type Xml = Writer<Vec<u8>>;

/// Writes `ring`, unless it is terrain that is too large for a scenario to draw.
pub fn write(ring: &Ring, output: &mut impl Write) -> io::Result<()> {
    let text = Draft::of(ring)?.text;
    let purpose = if ring.world.is_some() { Use::Flying } else { Use::TerrainOnly };
    Scenario::parse(text.as_bytes(), purpose).map_err(|error| {
        io::Error::other(format!("these maps are too large to write as drawings. {error}"))
    })?;
    output.write_all(text.as_bytes())
}

impl Draft {
    pub fn of(ring: &Ring) -> io::Result<Self> {
        let (mut xml, mut subjects) =
            (Writer::new_with_indent(Vec::new(), ' ', INDENT), Vec::new());
        write_scenario(&mut xml, ring, &mut subjects)?;
        Ok(Self { text: String::from_utf8_lossy(&xml.into_inner()).into_owned() + "\n", subjects })
    }

    /// What is written on a `line`, from 1.
    pub fn subject_at(&self, line: u32) -> Option<Subject> {
        let (start, _) = self.text.match_indices('\n').nth((line as usize).checked_sub(2)?)?;
        self.subjects.iter().find(|(bytes, _)| bytes.contains(&start)).map(|&(_, subject)| subject)
    }
}

fn write_scenario(xml: &mut Xml, ring: &Ring, subjects: &mut Subjects) -> io::Result<()> {
    let number = |value: Option<u16>| {
        value.map_or(String::new(), |value| value.min(MOST_DAYS_OR_TANK).to_string())
    };
    let attributes: Attributes = &[
        ("name", &ring.scenario_name),
        ("author", &ring.author),
        ("about", &ring.about),
        ("rules", &ring.rules_word().unwrap_or_default()),
        ("seed", &if ring.has_fixed_seed { ring.seed.to_string() } else { String::new() }),
        ("days", &number(ring.days)),
        ("tank", &number(ring.tank)),
    ];
    parent(xml, "scenario", attributes, |xml| {
        for OwnTile { name, like, symbol, colour } in ring.own_tiles() {
            let attributes: Attributes = &[
                ("name", name),
                ("like", &like.name()),
                ("symbol", symbol),
                ("colour", &hex(*colour)),
            ];
            leaf(xml, "tile", attributes)?;
        }
        write_pages(xml, ring, PROLOGUE, subjects)?;
        (0..ring.maps.len()).try_for_each(|number| match ring.maps[number].way {
            None => write_map(xml, ring, number, subjects),
            Some(Way::North) => parent(xml, "fork", &[], |xml| {
                (number..number + 2).try_for_each(|number| write_map(xml, ring, number, subjects))
            }),
            Some(Way::South) => Ok(()),
        })?;
        write_pages(xml, ring, EPILOGUE, subjects)
    })
}

fn write_pages(xml: &mut Xml, ring: &Ring, name: &str, subjects: &mut Subjects) -> io::Result<()> {
    for (number, page) in ring.pages.iter().enumerate().filter(|(_, page)| page.element == name) {
        let indent = " ".repeat(INDENT);
        let lines = page.words.lines().map(|line| format!("\n{indent}{indent}{}\n", escaped(line)));
        let text = BytesText::from_escaped(String::from_iter(lines) + &indent);
        let start = xml.get_ref().len();
        element(xml, name, &[("who", &page.who), ("face", &page.face)]).write_text_content(text)?;
        subjects.push((start..xml.get_ref().len(), Subject::Page(number)));
    }
    Ok(())
}

fn write_map(xml: &mut Xml, ring: &Ring, number: usize, subjects: &mut Subjects) -> io::Result<()> {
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
            let attributes: Attributes = &[("type", &"town"), ("at", &place(town.x, town.y))];
            leaf(xml, "settile", attributes)?;
        }
        write_own_towns_and_waterways(xml, map)?;
        let mut step = |name, subject, attributes: Attributes| {
            let start = xml.get_ref().len();
            leaf(xml, name, attributes)
                .map(|()| subjects.push((start..xml.get_ref().len(), subject)))
        };
        for town @ &RingTown { x, y, .. } in &map.towns {
            let names = [("name", &*town.name), ("to", ring.address(number, town).unwrap_or(""))];
            let names = names.into_iter().filter(|(_, value)| !value.is_empty());
            let (at, said) = (place(x, y), Vec::from_iter(names.chain(town.part.attributes())));
            let mut attributes: Vec<(&str, &dyn Display)> = vec![("at", &at)];
            attributes.extend(said.iter().map(|(name, value)| (*name, value as &dyn Display)));
            if !said.is_empty() {
                step("town", Subject::Town(number, x, y), &attributes)?;
            }
        }
        for site @ &Site { x, y, .. } in &map.sites {
            let attributes: Attributes = &[
                ("at", &place(x, y)),
                ("kind", &site.kind),
                ("name", &site.name),
                ("says", &site.says),
            ];
            step("outpost", Subject::Outpost(number, x, y), attributes)?;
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

fn write_drawing(xml: &mut Xml, layer: &str, symbols: &[char], map: &RingMap) -> io::Result<()> {
    write_rows(xml, &[("layer", &layer)], symbols.chunks(map.width), map)
}

fn write_rows(
    xml: &mut Xml,
    attributes: Attributes,
    rows: std::slice::Chunks<char>,
    map: &RingMap,
) -> io::Result<()> {
    let in_fork = usize::from(map.way.is_some());
    let new_line = |depth| format!("\n{}", " ".repeat((depth + in_fork) * INDENT));
    let rows = rows.map(|row| new_line(3) + &escaped(&String::from_iter(row)));
    let text = rows.collect::<String>() + &new_line(2);
    element(xml, "draw", attributes).write_text_content(BytesText::from_escaped(text)).map(drop)
}

/// A drawing has one symbol for a tile, so a town's number or a waterway's arrow leaves no room for
/// the scenario's own. Those are laid afterwards, in whichever way takes fewer steps.
fn write_own_towns_and_waterways(xml: &mut Xml, map: &RingMap) -> io::Result<()> {
    let is_hidden = |x, y| map.tile(x, y) == Tile::Town || flow_at(map, x, y).is_some();
    let hidden_at = |x, y| map.own_tile(x, y).filter(|_| is_hidden(x, y));
    let hidden = Vec::from_iter(map.places().filter(|&(x, y)| hidden_at(x, y).is_some()));
    let extent = |along: fn(&(usize, usize)) -> usize| {
        let places = || hidden.iter().map(along);
        places().min().unwrap_or(0)..places().max().map_or(0, |last| last + 1)
    };
    let (columns, rows) = (extent(|it| it.0), extent(|it| it.1));
    if hidden.len() <= (1 + (columns.len() * rows.len()).div_ceil(worldgen::SYMBOLS_PER_ENTRY)) {
        return hidden.into_iter().try_for_each(|(x, y)| {
            leaf(xml, "settile", &[("type", &map.tile_name(x, y)), ("at", &place(x, y))])
        });
    }
    let symbol = |x, y| hidden_at(x, y).map_or(Tile::Blank.symbol(), |tile| tile.symbol);
    let symbols =
        Vec::from_iter(rows.clone().flat_map(|y| columns.clone().map(move |x| symbol(x, y))));
    write_rows(
        xml,
        &[("x", &columns.start), ("y", &rows.start)],
        symbols.chunks(columns.len()),
        map,
    )
}

/// An arrow that was painted over anything but water means nothing.
fn flow_at(map: &RingMap, x: usize, y: usize) -> Option<Direction> {
    map.flow[y * map.width + x].filter(|_| map.tile(x, y) == Tile::Water)
}

/// The ground, with the towns that are `drawn`. Any other town's tile is left as it is.
fn ground_symbols(map: &RingMap, drawn: &[RingTown]) -> Vec<char> {
    let symbol = |(x, y)| match (map.tile(x, y), flow_at(map, x, y)) {
        (Tile::Town, _) => Tile::Blank.symbol(),
        (_, Some(downstream)) => downstream.letter().to_ascii_lowercase(),
        _ => map.tile_symbol(x, y),
    };
    let mut symbols: Vec<char> = map.places().map(symbol).collect();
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

fn place(x: usize, y: usize) -> String {
    format!("@({x},{y})")
}
