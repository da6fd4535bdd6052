//! A world as a map for the Tiled editor, with the ring laid out from west to east.

use std::borrow::Cow;
use std::io::{self, Write};

use quick_xml::Writer;
use quick_xml::events::attributes::Attribute;
use quick_xml::events::{BytesDecl, BytesText, Event};
use quick_xml::name::QName;
use rules::Layer;
use worldgen::OwnTile;

use super::markup::{Attributes, element, escaped, leaf, parent};
pub use super::tileset::Tileset;
use crate::map_pictures::tiles::TILE;
use crate::printable::printable;
use crate::ring::{Ring, RingMap};
use crate::tiled_names::{
    Brush, FLOW, GROUND, MAPS, OUTPOSTS, ObjectKind, TOWNS, WEATHER, WINDS, property,
};

/// A layer of tiles.
struct TileLayer {
    name: &'static str,
    is_visible: bool,
    brush_at: Box<BrushAt>,
}

/// What a layer shows on a map's tile of some index.
type BrushAt = dyn Fn(&RingMap, usize) -> Option<Brush>;

/// A named rectangle.
struct Object {
    id: usize,
    name: String,
    /// Its column, row, width and height, in tiles.
    area: [usize; 4],
    properties: Vec<Property>,
}

/// A custom property's name, type and value. Text has no type.
type Property = (String, &'static str, String);

/// Writes `ring`. Of its wind layers, only `shown` starts out visible. The picture of each
/// [`Tileset`] must be saved beside it.
pub fn write(ring: &Ring, shown: Option<Layer>, output: &mut impl Write) -> io::Result<()> {
    let mut xml = Writer::new_with_indent(&mut *output, ' ', 1);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let (width, height) = size(ring);
    let (layers, maps, towns) = (tile_layers(ring, shown), map_objects(ring), town_objects(ring));
    let weather = weather_layer(ring);
    let outposts = outpost_objects(ring, maps.len() + towns.len() + 1);
    let attributes: Attributes = &[
        ("version", &"1.10"),
        ("tiledversion", &"1.10.2"),
        ("orientation", &"orthogonal"),
        ("renderorder", &"right-down"),
        ("width", &width),
        ("height", &height),
        ("tilewidth", &TILE),
        ("tileheight", &TILE),
        ("infinite", &0),
        ("nextlayerid", &(layers.len() + 3 + weather.iter().len() + outposts.iter().len())),
        ("nextobjectid", &(maps.len() + towns.len() + outposts.as_ref().map_or(0, Vec::len) + 1)),
    ];
    parent(&mut xml, "map", attributes, |xml| {
        write_properties(xml, &ring_properties(ring))?;
        write_tilesets(xml, ring.own_tiles())?;
        (1..).zip(&layers).try_for_each(|(id, layer)| write_layer(xml, ring, id, layer))?;
        // Its id and the outposts' are the last, so that other layers keep those that scripts know.
        weather.iter().try_for_each(|layer| write_layer(xml, ring, layers.len() + 3, layer))?;
        // Tiled shades every rectangle that it shows, and these cover the whole picture.
        write_objects(xml, layers.len() + 1, MAPS, false, &maps)?;
        outposts
            .iter()
            .try_for_each(|it| write_objects(xml, layers.len() + 4, OUTPOSTS, true, it))?;
        write_objects(xml, layers.len() + 2, TOWNS, true, &towns)
    })?;
    writeln!(output)
}

fn ring_properties(ring: &Ring) -> Vec<Property> {
    let number = |name: &str, value: Option<u16>| Some((name.into(), "int", value?.to_string()));
    // A seed may be too large for Tiled's integers.
    let mut properties = vec![
        text(property::SCENARIO, printable(&ring.scenario_name)),
        text(property::SEED, ring.seed.to_string()),
    ];
    properties.extend(number(property::DAYS, ring.days));
    properties.extend(number(property::TANK, ring.tank));
    properties.extend(said(property::RULES, ring.rules_word().unwrap_or_default()));
    properties.extend(said(property::ABOUT, &printable(&ring.about)));
    if ring.has_fixed_seed {
        properties.push((property::FIXED_SEED.into(), "bool", true.to_string()));
    }
    properties.extend(said(property::AUTHOR, &ring.author));
    for page in &ring.pages {
        let label = page.label();
        properties.push(text(&label, page.words.replace('\n', "\n\n")));
        for (name, value) in page.attributes() {
            properties.extend(said(&format!("{label} {name}"), value));
        }
    }
    properties
}

fn text(name: &str, value: String) -> Property {
    (name.into(), "", value)
}

/// A property of text, unless that is empty.
fn said(name: &str, value: &str) -> Option<Property> {
    (!value.is_empty()).then(|| text(name, value.into()))
}

fn tile_layers(ring: &Ring, shown: Option<Layer>) -> Vec<TileLayer> {
    let ground = TileLayer {
        name: GROUND,
        is_visible: true,
        brush_at: Box::new(|map, index| {
            let own = map.own.get(index).copied().flatten();
            Some(own.map_or(Brush::Ground(map.tiles[index]), Brush::Own))
        }),
    };
    let wind = |layer: Layer| TileLayer {
        name: WINDS[layer as usize],
        is_visible: shown == Some(layer),
        brush_at: Box::new(move |map, index| {
            map.winds.as_ref()?[layer as usize][index].map(Brush::Arrow)
        }),
    };
    let flow = TileLayer {
        name: FLOW,
        is_visible: false,
        brush_at: Box::new(|map, index| map.flow[index].map(Brush::Arrow)),
    };
    let winds = Layer::ALL.into_iter().filter(|_| ring.world.is_some()).map(wind);
    [ground].into_iter().chain(winds).chain([flow]).collect()
}

/// Every world has this layer, so that weather can be painted on it. Terrain alone does not.
fn weather_layer(ring: &Ring) -> Option<TileLayer> {
    ring.world.is_some().then(|| TileLayer {
        name: WEATHER,
        is_visible: true,
        brush_at: Box::new(|map, index| Brush::of_weather(map.weather[index])),
    })
}

fn map_objects(ring: &Ring) -> Vec<Object> {
    let mut objects = Vec::new();
    for (id, (west, map)) in (1..).zip(placed_maps(ring)) {
        let towns: Vec<_> = map.towns.iter().map(|town| format!("{},{}", town.x, town.y)).collect();
        let mut properties = vec![
            text(property::EXPORTED_TOWNS, towns.join(" ")),
            text(property::TITLE, printable(&map.title)),
        ];
        properties.extend(said(property::ABOUT, &printable(&map.about)));
        properties.extend(map.way.map(|way| text(property::WAY, way.name().to_owned())));
        let area = [west, 0, map.width, map.height];
        objects.push(Object { id, name: printable(&map.name), area, properties });
    }
    objects
}

fn town_objects(ring: &Ring) -> Vec<Object> {
    let id = |map: usize, town: usize| {
        let earlier: usize = ring.maps[..map].iter().map(|map| map.towns.len()).sum();
        ring.maps.len() + earlier + town + 1
    };
    let mut objects = Vec::new();
    for (map_number, (west, map)) in placed_maps(ring).enumerate() {
        for (number, town) in map.towns.iter().enumerate() {
            let to = town.to.filter(|_| ring.address(map_number, town).is_some());
            let to = to.map(|to| id(to.map.into(), to.town.into()).to_string());
            let part = town.part.attributes().map(|(name, value)| text(name, value.into()));
            objects.push(Object {
                id: id(map_number, number),
                name: printable(&town.name),
                area: [west + town.x, town.y, 1, 1],
                properties: to
                    .map(|id| (property::TO.into(), "object", id))
                    .into_iter()
                    .chain(part)
                    .collect(),
            });
        }
    }
    objects
}

/// Every world whose rules have outposts has this layer, so that they can be placed on it.
fn outpost_objects(ring: &Ring, first_id: usize) -> Option<Vec<Object>> {
    let sites =
        placed_maps(ring).flat_map(|(west, map)| map.sites.iter().map(move |it| (west, it)));
    let objects = (first_id..).zip(sites).map(|(id, (west, site))| {
        let properties = [said(property::KIND, &site.kind), said(property::SAYS, &site.says)];
        let (name, properties) = (site.name.clone(), properties.into_iter().flatten().collect());
        Object { id, name, area: [west + site.x, site.y, 1, 1], properties }
    });
    (ring.world.is_some() && ring.rules.has_airdrops).then(|| objects.collect())
}

fn write_properties<W: Write>(xml: &mut Writer<W>, properties: &[Property]) -> io::Result<()> {
    parent(xml, "properties", &[], |xml| {
        properties.iter().try_for_each(|(name, kind, value)| {
            // Readers expect a value even when it is empty.
            let property = element(xml, "property", &[("name", name), ("type", kind)]);
            let value = Attribute { key: QName("value"), value: Cow::Owned(escaped(value)) };
            property.with_attribute(value).write_empty().map(drop)
        })
    })
}

/// Writes the game's tileset, and then that of the scenario's own tiles if it has any.
fn write_tilesets<W: Write>(xml: &mut Writer<W>, own_tiles: &[OwnTile]) -> io::Result<()> {
    for tileset in Tileset::all(own_tiles) {
        let (count, first) = (tileset.brushes.len(), tileset.brushes[0].number());
        let attributes: Attributes = &[
            ("firstgid", &(first + 1)),
            ("name", &tileset.name),
            ("tilewidth", &TILE),
            ("tileheight", &TILE),
            ("tilecount", &count),
            ("columns", &count),
        ];
        parent(xml, "tileset", attributes, |xml| {
            let (source, width) = (tileset.file_name(), count * TILE);
            leaf(xml, "image", &[("source", &source), ("width", &width), ("height", &TILE)])?;
            tileset.brushes.iter().enumerate().try_for_each(|(id, &brush)| {
                let attributes: Attributes = &[("id", &id), ("type", &brush.class(own_tiles))];
                let Brush::Own(_) = brush else { return leaf(xml, "tile", attributes) };
                let properties = tile_properties(&own_tiles[id]);
                parent(xml, "tile", attributes, |xml| write_properties(xml, &properties))
            })
        })?;
    }
    Ok(())
}

fn tile_properties(tile: &OwnTile) -> [Property; 3] {
    [
        text(property::LIKE, tile.like.name().into()),
        text(property::SYMBOL, tile.symbol.into()),
        (property::COLOUR.into(), "color", format!("#ff{:06x}", tile.colour)),
    ]
}

fn write_layer<W: Write>(
    xml: &mut Writer<W>,
    ring: &Ring,
    id: usize,
    layer: &TileLayer,
) -> io::Result<()> {
    let (width, height) = size(ring);
    let row = |y| {
        let places = (ring.maps.iter()).flat_map(|it| (0..it.width).map(move |x| (it, x)));
        let ids = places.map(|(map, x)| {
            let brush = (y < map.height).then(|| (layer.brush_at)(map, y * map.width + x));
            // Tiled counts from 1, and 0 is an empty place.
            brush.flatten().map_or(0, |brush| brush.number() + 1).to_string()
        });
        ids.collect::<Vec<_>>().join(",")
    };
    let rows: Vec<String> = (0..height).map(row).collect();
    let attributes: Attributes = &[
        ("id", &id),
        ("name", &layer.name),
        ("width", &width),
        ("height", &height),
        ("visible", &u8::from(layer.is_visible)),
    ];
    parent(xml, "layer", attributes, |xml| {
        let text = format!("\n{}\n", rows.join(",\n"));
        let data = element(xml, "data", &[("encoding", &"csv")]);
        data.write_text_content(BytesText::new(&text)).map(drop)
    })
}

fn write_objects<W: Write>(
    xml: &mut Writer<W>,
    id: usize,
    kind: ObjectKind,
    is_visible: bool,
    objects: &[Object],
) -> io::Result<()> {
    let attributes: Attributes =
        &[("id", &id), ("name", &kind.layer), ("visible", &u8::from(is_visible))];
    parent(xml, "objectgroup", attributes, |xml| {
        objects.iter().try_for_each(|object| {
            let [x, y, width, height] = object.area.map(|tiles| tiles * TILE);
            let attributes: Attributes = &[
                ("id", &object.id),
                ("name", &object.name),
                ("type", &kind.class),
                ("x", &x),
                ("y", &y),
                ("width", &width),
                ("height", &height),
            ];
            match &object.properties[..] {
                [] => leaf(xml, "object", attributes),
                given => parent(xml, "object", attributes, |xml| write_properties(xml, given)),
            }
        })
    })
}

/// Each map, with the column of its west edge.
fn placed_maps(ring: &Ring) -> impl Iterator<Item = (usize, &RingMap)> {
    ring.maps.iter().scan(0, |west, map| {
        *west += map.width;
        Some((*west - map.width, map))
    })
}

/// The whole ring's width and height in tiles.
fn size(ring: &Ring) -> (usize, usize) {
    (ring.maps.iter())
        .fold((0, 0), |(width, height), map| (width + map.width, height.max(map.height)))
}
