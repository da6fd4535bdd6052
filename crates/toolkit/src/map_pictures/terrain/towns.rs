//! Towns' marks and names.

use rules::{MAX_TOWNS, Tile};

use super::ground::Ground;
use super::labels::{self, Area, Marker};
use super::palette::{HALO, tile_colour};
use crate::picture::{Colour, Line, Picture, Place, Serif};
use crate::ring::RingMap;

const NAME_INK: Colour = Colour(0x24_1c18);
/// One town in so many is drawn as a city, if a map has that many.
const TOWNS_TO_A_CITY: usize = 9;
/// A map with more towns has no room for their names, and finding that out would take minutes.
const MOST_NAMED_TOWNS: usize = 3_000;
/// A longer name, in ems, is cut.
const LONGEST_NAME: f32 = 14.0;
/// Smaller letters, in pixels, could not be read.
const SMALLEST_LETTERS: f32 = 13.0;

/// How many of the map's first towns are drawn as cities.
pub fn city_count(map: &RingMap) -> usize {
    let is_named = map.towns.iter().all(|town| !town.name.is_empty());
    // A step that counts its towns has only so many in order of merit.
    let cities = (map.towns.len() / TOWNS_TO_A_CITY).min(MAX_TOWNS);
    if is_named && map.width.min(map.height) >= 48 { cities } else { 0 }
}

/// Marks every town, and names those that there is room to. Returns the areas that it has used.
pub fn draw(picture: &mut Picture, ground: &Ground, is_named: bool) -> Vec<Area> {
    let (map, scale) = (ground.map, ground.scale as f32);
    let letters = (20.0 * ground.pen()).max(SMALLEST_LETTERS);
    let (cities, is_named) = (city_count(map), is_named && map.towns.len() <= MOST_NAMED_TOWNS);
    let (mut markers, mut names) = (Vec::new(), Vec::new());
    for (index, town) in map.towns.iter().enumerate() {
        let size = if index < cities { 1.25 * letters } else { letters };
        let radius = (size * if index < cities { 0.29 } else { 0.21 }).max(0.2 * scale);
        let centre = [town.x, town.y].map(|tile| (tile as f32 + 0.5) * scale);
        mark(picture, centre, radius, index < cities);
        let name = (is_named && !town.name.is_empty()).then(|| name(&town.name, size));
        markers.push(Marker {
            mark: Area { centre, reach: [radius * 1.1; 2] },
            name: name.as_ref().map(|line| [line.width / 2.0 + 0.18 * size, 0.56 * size]),
        });
        names.push(name);
    }
    let page = Area::of_page(picture.width(), picture.height());
    let places = labels::place(&markers, page, |area| clutter(ground, area));
    let lettered = names.iter().zip(&places);
    let lettered = lettered.filter_map(|(name, area)| Some(name.as_ref()?.around((*area)?.centre)));
    for stencil in lettered {
        picture.paint(&stencil.grown(0.11 * letters), HALO, 0.8);
        picture.paint(&stencil, NAME_INK, 1.0);
    }
    markers.iter().map(|marker| marker.mark).chain(places.into_iter().flatten()).collect()
}

/// Paints the mark of a town, or the ringed one of a city.
pub fn mark(picture: &mut Picture, centre: Place, radius: f32, is_city: bool) {
    let red = tile_colour(Tile::Town);
    picture.disc(centre, radius * 1.25, HALO, 0.8);
    picture.disc(centre, radius, NAME_INK, 1.0);
    if is_city {
        picture.disc(centre, radius * 0.8, HALO, 1.0);
    }
    picture.disc(centre, radius * if is_city { 0.55 } else { 0.72 }, red, 1.0);
}

fn name(text: &str, size: f32) -> Line {
    Serif::upright(size).spaced(0.01).line_within(text, LONGEST_NAME * size)
}

/// How much a name in `area` would hide, from 0 to 1: rivers, coasts, peaks and a scenario's tiles.
fn clutter(ground: &Ground, area: &Area) -> f32 {
    let (map, mut count, mut wet, mut hidden) = (ground.map, 0.0, 0.0, 0.0);
    for (x, y) in ground.tiles_under(area) {
        let index = y * map.width + x;
        count += 1.0;
        wet += f32::from(ground.tiles[index].is_wet());
        hidden += 4.0 * f32::from(ground.is_river[index])
            + 8.0 * f32::from(map.own_tile(x, y).is_some())
            + 0.4 * f32::from(ground.tiles[index].is_high_ground());
    }
    ((hidden + 1.5 * f32::min(wet, count - wet)) / count).min(1.0)
}
