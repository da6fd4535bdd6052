//! A world as a map for the Tiled editor, with the ring laid out from west to east.

use std::io::{self, Write};

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use worldgen::{Direction, Layer, Spot, Tile};

use crate::map_pictures::game_art::{self, TILE};
use crate::picture::{Colour, Picture};
use crate::printable::printable;
use crate::ring::{Ring, RingMap};

/// The file name of the tileset's picture, which must be saved beside the map.
pub const TILESET_FILE: &str = "westerlies-tiles.png";
/// The colour that Tiled treats as transparent in the tileset.
const TRANSPARENT: Colour = Colour(0xff_00ff);
/// The tileset holds every kind of ground, and then an arrow for each wind.
const TILE_COUNT: usize = Tile::ALL.len() + Direction::ALL.len();

/// Writes `ring`. Of its wind layers, only `shown` starts out visible.
pub fn write(ring: &Ring, shown: Option<Layer>, output: &mut impl Write) -> io::Result<()> {
    let mut xml = Writer::new_with_indent(&mut *output, ' ', 1);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let (width, height) = size(ring);
    let attributes: Attributes = &[
        ("version", &"1.10"),
        ("orientation", &"orthogonal"),
        ("renderorder", &"right-down"),
        ("width", &width),
        ("height", &height),
        ("tilewidth", &TILE),
        ("tileheight", &TILE),
    ];
    parent(&mut xml, "map", attributes, |xml| {
        parent(xml, "properties", &[], |xml| {
            let name = &ring.scenario_name;
            leaf(xml, "property", &[("name", &"scenario"), ("value", name)])?;
            leaf(xml, "property", &[("name", &"seed"), ("value", &ring.seed)])
        })?;
        write_tileset(xml)?;
        write_layer(xml, ring, "ground", true, |map, x, y| Some(map.tile(x, y) as usize))?;
        let has_winds = ring.maps.iter().all(|map| map.flight_map.is_some());
        for layer in Layer::ALL.into_iter().filter(|_| has_winds) {
            let name = format!("{layer:?} wind").to_lowercase();
            write_layer(xml, ring, &name, shown == Some(layer), |map, x, y| {
                let wind = map.flight_map.as_ref()?.wind(layer, Spot::new(x, y)?)?;
                Some(Tile::ALL.len() + wind as usize)
            })?;
        }
        write_objects(xml, ring)
    })?;
    writeln!(output)
}

/// The picture that belongs in [`TILESET_FILE`].
pub fn tileset() -> Picture {
    let mut picture = Picture::filled(TILE_COUNT * TILE, TILE, TRANSPARENT);
    for tile in Tile::ALL {
        picture.paste(&game_art::tile_picture(tile), tile as usize * TILE, 0);
    }
    for wind in Direction::ALL {
        let left = (Tile::ALL.len() + wind as usize) * TILE;
        // White with a shadow shows on every kind of ground.
        game_art::draw_arrow(&mut picture, left + 1, 1, wind, Colour::BLACK);
        game_art::draw_arrow(&mut picture, left, 0, wind, Colour::WHITE);
    }
    picture
}

type Attributes<'a> = &'a [(&'a str, &'a dyn std::fmt::Display)];

fn write_tileset<W: Write>(xml: &mut Writer<W>) -> io::Result<()> {
    let attributes: Attributes = &[
        ("firstgid", &1),
        ("name", &"westerlies"),
        ("tilewidth", &TILE),
        ("tileheight", &TILE),
        ("tilecount", &TILE_COUNT),
        ("columns", &TILE_COUNT),
    ];
    parent(xml, "tileset", attributes, |xml| {
        let image: Attributes = &[
            ("source", &TILESET_FILE),
            ("trans", &format!("{:06x}", TRANSPARENT.0)),
            ("width", &(TILE_COUNT * TILE)),
            ("height", &TILE),
        ];
        leaf(xml, "image", image)?;
        let grounds = Tile::ALL.map(|tile| tile.name().to_owned());
        let winds = Direction::ALL.map(|wind| format!("wind-{wind:?}").to_lowercase());
        (grounds.iter().chain(&winds).enumerate())
            .try_for_each(|(id, name)| leaf(xml, "tile", &[("id", &id), ("type", name)]))
    })
}

/// Writes a layer in which `tile_at` gives each place's number in the tileset.
fn write_layer<W: Write>(
    xml: &mut Writer<W>,
    ring: &Ring,
    name: &str,
    is_visible: bool,
    tile_at: impl Fn(&RingMap, usize, usize) -> Option<usize>,
) -> io::Result<()> {
    let (width, height) = size(ring);
    let row = |y| {
        let places = (ring.maps.iter()).flat_map(|it| (0..it.width).map(move |x| (it, x)));
        let ids = places.map(|(map, x)| {
            let number = (y < map.height).then(|| tile_at(map, x, y)).flatten();
            // Tiled counts from 1, and 0 is an empty place.
            number.map_or(0, |number| number + 1).to_string()
        });
        ids.collect::<Vec<_>>().join(",")
    };
    let rows: Vec<String> = (0..height).map(row).collect();
    let attributes: Attributes = &[
        ("name", &name),
        ("width", &width),
        ("height", &height),
        ("visible", &u8::from(is_visible)),
    ];
    parent(xml, "layer", attributes, |xml| {
        let text = format!("\n{}\n", rows.join(",\n"));
        let data = xml.create_element("data");
        let data = data.with_attribute(("encoding", "csv"));
        data.write_text_content(BytesText::new(&text)).map(drop)
    })
}

/// Writes a named rectangle for each map and each town.
fn write_objects<W: Write>(xml: &mut Writer<W>, ring: &Ring) -> io::Result<()> {
    let (mut maps, mut towns, mut west) = (Vec::new(), Vec::new(), 0);
    for map in &ring.maps {
        maps.push((&map.name, [west, 0, map.width, map.height]));
        towns.extend((map.towns.iter()).map(|town| (&town.name, [west + town.x, town.y, 1, 1])));
        west += map.width;
    }
    let mut id = 0;
    for (group, kind, objects) in [("maps", "map", maps), ("towns", "town", towns)] {
        parent(xml, "objectgroup", &[("name", &group)], |xml| {
            objects.into_iter().try_for_each(|(name, area)| {
                let [x, y, width, height] = area.map(|tiles| tiles * TILE);
                id += 1;
                let attributes: Attributes = &[
                    ("id", &id),
                    ("name", name),
                    ("type", &kind),
                    ("x", &x),
                    ("y", &y),
                    ("width", &width),
                    ("height", &height),
                ];
                leaf(xml, "object", attributes)
            })
        })?;
    }
    Ok(())
}

/// The whole ring's width and height in tiles.
fn size(ring: &Ring) -> (usize, usize) {
    (ring.maps.iter())
        .fold((0, 0), |(width, height), map| (width + map.width, height.max(map.height)))
}

fn parent<W: Write>(
    xml: &mut Writer<W>,
    name: &str,
    attributes: Attributes,
    children: impl FnOnce(&mut Writer<W>) -> io::Result<()>,
) -> io::Result<()> {
    (element(xml, name, attributes).write_inner_content(children)).map(drop)
}

fn leaf<W: Write>(xml: &mut Writer<W>, name: &str, attributes: Attributes) -> io::Result<()> {
    element(xml, name, attributes).write_empty().map(drop)
}

fn element<'a, W: Write>(
    xml: &'a mut Writer<W>,
    name: &'a str,
    attributes: Attributes,
) -> quick_xml::ElementWriter<'a, W> {
    // The library escapes markup, but XML has no way at all to hold most control characters.
    (attributes.iter()).fold(xml.create_element(name), |element, (key, value)| {
        element.with_attribute((*key, printable(value).as_str()))
    })
}
