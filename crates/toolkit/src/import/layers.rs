//! Reads one map's ground, flow, winds and weather from the tile layers.

use rules::{Direction, Layer, Tile, Weather};

use super::document::Document;
use super::error::{ImportError, remark};
use super::outlines::Outline;
use crate::ring::{Arrows, RingMap};
use crate::tiled_names::{Brush, FLOW, GROUND, MAPS, OUTPOSTS, TOWNS, WEATHER, WINDS, property};

/// The map within `outline`, with no towns yet but the tiles that stand for them.
pub fn read_map(
    document: &Document,
    outline: &Outline,
    warnings: &mut Vec<String>,
) -> Result<RingMap, ImportError> {
    let ground = read_layer(document, outline, GROUND, |brush| match brush {
        Brush::Ground(tile) => Ok((tile != Tile::Blank).then_some((tile, None))),
        Brush::Own(number) => {
            Ok(Some((document.own_tiles[usize::from(number)].like, Some(number))))
        }
        other => Err(misplaced(document, other, "ground")),
    })?;
    if let Some((place, _)) = outline.places().zip(&ground).find(|(_, tile)| tile.is_none()) {
        warnings.push(remark(GROUND, place, "this map's empty and blank tiles become ocean"));
    }
    let wind = |layer: Layer| read_arrows(document, outline, WINDS[layer as usize]);
    let winds = [wind(Layer::Low)?, wind(Layer::Mid)?, wind(Layer::High)?];
    let mut high = outline.places().zip(&winds[Layer::High as usize]);
    if let Some((place, _)) = high.find(|(_, wind)| **wind == Some(Direction::West)) {
        return Err(ImportError::at(WINDS[Layer::High as usize], place, "High never blows west"));
    }
    let weather = read_layer(document, outline, WEATHER, |brush| match brush {
        Brush::Weather(weather) => Ok(Some(weather)),
        other => Err(misplaced(document, other, "weather")),
    })?;
    let words = |name| outline.object.and_then(|object| object.property(name)).unwrap_or_default();
    let (tiles, own) = ground.into_iter().map(|it| it.unwrap_or((Tile::Ocean, None))).unzip();
    Ok(RingMap {
        own_tiles: document.own_tiles.clone(),
        own,
        river_widths: Vec::new(),
        name: outline.object.map(|object| object.name.clone()).unwrap_or_default(),
        title: words(property::TITLE),
        about: words(property::ABOUT),
        way: None,
        width: outline.width,
        height: outline.height,
        tiles,
        flow: read_arrows(document, outline, FLOW)?,
        winds: Some(winds),
        weather: weather.into_iter().map(|weather| weather.unwrap_or(Weather::Clear)).collect(),
        relief: Vec::new(),
        towns: Vec::new(),
        sites: Vec::new(),
        flight_map: None,
    })
}

/// A warning for each tile layer, and each object, that has no part in a scenario.
pub fn unused(document: &Document) -> Vec<String> {
    let known = [GROUND, WINDS[0], WINDS[1], WINDS[2], FLOW, WEATHER];
    let layers = document.layers.iter().filter(|(name, _)| !known.contains(&name.as_str()));
    let layers = layers.filter_map(|(name, tiles)| {
        let words = format!("this layer is left out, as its name is none of {}", known.join(", "));
        Some(remark(name, *tiles.keys().next()?, words))
    });
    let objects = document
        .objects
        .iter()
        .filter(|object| ![MAPS, TOWNS, OUTPOSTS].iter().any(|&kind| object.is(kind)));
    let objects = objects.map(|object| {
        remark(
            &object.layer,
            object.middle,
            "this object is left out, as it is no map, town or outpost",
        )
    });
    layers.chain(objects).collect()
}

fn read_arrows(document: &Document, outline: &Outline, name: &str) -> Result<Arrows, ImportError> {
    read_layer(document, outline, name, |brush| match brush {
        Brush::Arrow(direction) => Ok(Some(direction)),
        other => Err(misplaced(document, other, "an arrow")),
    })
}

/// Says that `brush` is not the `wanted` sort of tile, and where it belongs.
fn misplaced(document: &Document, brush: Brush, wanted: &str) -> String {
    let (name, home) = match brush {
        Brush::Ground(_) | Brush::Own(_) => {
            (brush.class(&document.own_tiles), format!("the layer \"{GROUND}\""))
        }
        Brush::Arrow(_) => ("an arrow", "a layer of wind or flow".to_owned()),
        Brush::Weather(weather) => (weather.name(), format!("the layer \"{WEATHER}\"")),
    };
    format!("{name} is not {wanted}. Paint it in {home}")
}

/// The `meaning` of each tile of the layer `name`, within `outline`.
fn read_layer<T>(
    document: &Document,
    outline: &Outline,
    name: &str,
    meaning: impl Fn(Brush) -> Result<Option<T>, String>,
) -> Result<Vec<Option<T>>, ImportError> {
    const UNKNOWN: &str = "this tile means nothing to the game. Use the exported tileset, or give \
                           the tile a class such as \"sand\" or \"wind-east\"";
    let tiles = document.layers.get(name);
    let read = |place| match tiles.and_then(|tiles| tiles.get(&place)) {
        None => Ok(None),
        Some(None) => Err(ImportError::at(name, place, UNKNOWN)),
        Some(&Some(brush)) => meaning(brush).map_err(|words| ImportError::at(name, place, words)),
    };
    outline.places().map(read).collect()
}
