//! Finds the scenario's own tiles in the tilesets: those that have the property `like`.

use std::io;

use quick_xml::Writer;
use worldgen::{OwnTile, Scenario, Use};

use super::error::ImportError;
use super::properties::Properties;
use crate::export::markup::{Attributes, leaf, parent};
use crate::tiled_names::property::{COLOUR, COLOURS, LIKE, SYMBOL};

/// A tile's class, and its `like`, `symbol` and `colour` as they are written.
type Declaration = [String; 4];

/// Those of every tileset of `map`, in order. Of two with one class, the first counts.
pub fn read(map: &tiled::Map) -> Result<Vec<OwnTile>, ImportError> {
    let mut found: Vec<Declaration> = Vec::new();
    for tileset in map.tilesets() {
        let mut tiles = Vec::from_iter(tileset.tiles());
        tiles.sort_by_key(|(id, _)| *id);
        for (id, tile) in tiles {
            let (class, properties) = (tile.user_type.trim(), Properties::of(&tile.properties));
            let Some(like) = properties.text(LIKE) else { continue };
            if class.is_empty() {
                return Err(ImportError::new(format!(
                    "tile {id} of a tileset has the property \"{LIKE}\", so it needs a class for a name"
                )));
            }
            let symbol = properties.text(SYMBOL).unwrap_or_default();
            let colour = COLOURS.into_iter().find_map(|name| properties.text(name));
            if !found.iter().any(|[name, ..]| name.eq_ignore_ascii_case(class)) {
                found.push([class.to_owned(), like, symbol, opaque(colour.unwrap_or_default())]);
            }
        }
    }
    if found.is_empty() { Ok(Vec::new()) } else { check(&found) }
}

/// Tiled writes a colour's opacity first.
fn opaque(colour: String) -> String {
    colour.get(3..).filter(|_| colour.len() == "#aarrggbb".len()).unwrap_or(&colour).to_owned()
}

/// Has the scenario reader judge them, a line each, and give them what they lack.
fn check(tiles: &[Declaration]) -> Result<Vec<OwnTile>, ImportError> {
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 0);
    let write = |xml: &mut Writer<Vec<u8>>| -> io::Result<()> {
        for [name, like, symbol, colour] in tiles {
            let attributes: Attributes =
                &[("name", name), (LIKE, like), (SYMBOL, symbol), (COLOUR, colour)];
            leaf(xml, "tile", attributes)?;
        }
        leaf(xml, "map", &[])
    };
    parent(&mut xml, "scenario", &[], write).map_err(ImportError::new)?;
    let scenario = Scenario::parse(xml.get_ref(), Use::TerrainOnly).map_err(|error| {
        let tile = (error.line as usize).checked_sub(2).and_then(|number| tiles.get(number));
        let name = tile.map_or("", |[name, ..]| name);
        ImportError::new(format!("the tileset's tile \"{name}\": {error}"))
    })?;
    Ok(scenario.own_tiles().to_vec())
}
