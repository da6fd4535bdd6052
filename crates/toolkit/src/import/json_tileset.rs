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
        let mut tiles = tileset.tiles.iter();
        tiles.try_for_each(|tile| leaf(xml, "tile", &[("id", &tile.id), ("type", &tile.class)]))
    })?;
    Ok(xml.into_inner())
}
