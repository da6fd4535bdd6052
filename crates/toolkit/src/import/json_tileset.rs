//! Turns a tileset that Tiled saved as JSON into its XML, as far as an import reads one.

use std::io;

use quick_xml::Writer;
use serde::Deserialize;

use crate::export::markup::{Attributes, leaf, parent};

#[derive(Deserialize)]
struct Tileset {
    tilewidth: u32,
    tileheight: u32,
    #[serde(default)]
    objectalignment: String,
    #[serde(default)]
    tiles: Vec<Tile>,
}

#[derive(Deserialize)]
struct Tile {
    id: u32,
    #[serde(default, alias = "type")]
    class: String,
    #[serde(default)]
    properties: Vec<Property>,
}

#[derive(Deserialize)]
struct Property {
    name: String,
    #[serde(default)]
    value: serde_json::Value,
}

pub fn to_xml(json: &[u8]) -> io::Result<Vec<u8>> {
    let tileset: Tileset = serde_json::from_slice(json)
        .map_err(|error| io::Error::other(format!("it is not a sound JSON tileset: {error}")))?;
    let mut xml = Writer::new(Vec::new());
    let attributes: Attributes = &[
        ("tilewidth", &tileset.tilewidth),
        ("tileheight", &tileset.tileheight),
        ("objectalignment", &tileset.objectalignment),
    ];
    parent(&mut xml, "tileset", attributes, |xml| {
        tileset.tiles.iter().try_for_each(|tile| {
            parent(xml, "tile", &[("id", &tile.id), ("type", &tile.class)], |xml| {
                parent(xml, "properties", &[], |xml| write_words(xml, &tile.properties))
            })
        })
    })?;
    Ok(xml.into_inner())
}

/// Writes the `properties` that hold any text.
fn write_words(xml: &mut Writer<Vec<u8>>, properties: &[Property]) -> io::Result<()> {
    properties.iter().try_for_each(|Property { name, value }| match value.as_str() {
        Some(text) if !text.is_empty() && !name.is_empty() => {
            leaf(xml, "property", &[("name", name), ("value", &text)])
        }
        _ => Ok(()),
    })
}
