//! Warns of painted winds and weather that the map does not have in flight.

use rules::{Layer, MAP_WIDTH, Map, Sky, Tile, Weather};

use super::document::Document;
use super::error::{TilePosition, remark};
use super::outlines::Outline;
use crate::ring::RingMap;
use crate::tiled_names::{WEATHER, WINDS};

/// A warning for each layer in which a painted wind does not blow that way in flight.
pub fn turned_winds(outline: &Outline, painted: &RingMap, flown: &Map) -> Vec<String> {
    let layers = Layer::ALL.into_iter().zip(painted.winds.iter().flatten());
    let warnings = layers.filter_map(|(layer, arrows)| {
        let mut turns = outline.places().zip(arrows).filter_map(|(place, &arrow)| {
            let wind = flown.wind(layer, outline.spot(place)?)?;
            (arrow? != wind).then_some((place, wind))
        });
        let (place, wind) = turns.next()?;
        let (wind, others) = (format!("{wind:?}").to_ascii_lowercase(), so_are(turns.count()));
        let words = format!("this wind is turned {wind}, to clear an obstacle or a trap{others}");
        Some(remark(WINDS[layer as usize], place, words))
    });
    warnings.collect()
}

/// A warning if any weather is painted outside every map.
pub fn weather_off_the_maps(document: &Document, outlines: &[Outline]) -> Option<String> {
    let is_outside = |place: &&TilePosition| outlines.iter().all(|map| map.find(**place).is_none());
    let place = document.layers.get(WEATHER)?.keys().find(is_outside)?;
    Some(remark(WEATHER, *place, "the weather outside every map is left out"))
}

/// Takes the weather off a map's towns and outer columns, and warns of it if there was any.
pub fn clear_stray_weather(outline: &Outline, map: &mut RingMap) -> Option<String> {
    let mut strays = Vec::new();
    for ((place, weather), &tile) in outline.places().zip(&mut map.weather).zip(&map.tiles) {
        let is_outer = outline.spot(place).is_some_and(|it| [0, MAP_WIDTH - 1].contains(&it.x()));
        if *weather != Weather::Clear && (is_outer || tile == Tile::Town) {
            strays.push((place, std::mem::replace(weather, Weather::Clear)));
        }
    }
    left_out(&strays, "a town or an outer column never has weather")
}

/// A warning if the `sky` of the flight lacks weather that was painted where it may be.
pub fn lost_weather(outline: &Outline, painted: &RingMap, sky: &Sky) -> Option<String> {
    let is_lost = |&(place, weather): &(TilePosition, Weather)| {
        outline.spot(place).is_some_and(|spot| sky.at(spot) != weather)
    };
    let lost: Vec<_> =
        outline.places().zip(painted.weather.iter().copied()).filter(is_lost).collect();
    left_out(&lost, "the map has a trap that no turning of its winds mends")
}

fn left_out(tiles: &[(TilePosition, Weather)], cause: &str) -> Option<String> {
    let (&(place, weather), others) = tiles.split_first()?;
    let words = format!("this {} is left out, as {cause}{}", weather.name(), so_are(others.len()));
    Some(remark(WEATHER, place, words))
}

/// Ends a warning that holds for `count` other tiles too.
fn so_are(count: usize) -> String {
    match count {
        0 => String::new(),
        _ => format!("; so are {count} more on this map"),
    }
}
