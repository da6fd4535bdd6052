//! Trees, scattered over wooded land in the colour of the ground that they stand on.

use rules::Tile;

use super::ground::Ground;
use super::noise::{noise, scatter};
use crate::picture::{Colour, Picture, Place, Stencil};

const SHADE: Colour = Colour(0x14_3428);
const SUNLIT: Colour = Colour(0xe6_f2b0);
/// Trees that stood closer than this many pixels would be only a blur.
const CLOSEST: f32 = 4.5;

/// Plants the trees from north to south, wherever one of some radius `has_room`.
pub fn draw(picture: &mut Picture, ground: &Ground, has_room: impl Fn(Place, f32) -> bool) {
    let spacing = (5.6 * ground.pen()).max(ground.scale as f32 / 4.2).max(CLOSEST);
    // Small trees are a texture, and must not hide the relief.
    let strength = (spacing / 14.0).clamp(0.3, 1.0);
    let (bare, (width, height)) = (picture.clone(), ground.pixels());
    for row in 0..(height as f32 / (spacing * 0.8)) as i32 + 1 {
        for column in 0..(width as f32 / spacing) as i32 + 1 {
            let chance = |which: i32| scatter(column, row * 4 + which);
            let x = (column as f32 + (row % 2) as f32 * 0.5 + chance(0) * 0.6) * spacing;
            let y = (row as f32 + chance(1) * 0.7) * spacing * 0.8;
            let Some(tile) = tile_at(ground, x as usize, y as usize) else { continue };
            let glades = 0.25 * noise(column as f32 / 5.0, row as f32 / 6.0, 9);
            let radius = spacing * (0.36 + 0.12 * chance(2));
            if tile.is_wooded() && chance(3) < density(tile) + glades && has_room([x, y], radius) {
                let colour = bare.row(y as usize)[x as usize];
                let draw = if tile == Tile::ColdForest { conifer } else { broadleaf };
                draw(picture, [x, y], radius, colour, strength);
            }
        }
    }
}

/// The tile under a pixel, unless that is off the map or one of the scenario's own.
fn tile_at(ground: &Ground, x: usize, y: usize) -> Option<Tile> {
    let (map, x, y) = (ground.map, x / ground.scale, y / ground.scale);
    let is_plain = x < map.width && y < map.height && map.own_tile(x, y).is_none();
    is_plain.then(|| ground.tiles[y * map.width + x])
}

/// The share of the places for a tree that have one.
fn density(tile: Tile) -> f32 {
    match tile {
        Tile::Trees => 0.45,
        Tile::Rainforest => 1.1,
        _ => 0.85,
    }
}

fn broadleaf(picture: &mut Picture, [x, y]: Place, radius: f32, colour: Colour, strength: f32) {
    picture.disc([x + radius * 0.25, y + radius * 0.3], radius, SHADE, 0.5 * strength);
    picture.disc([x, y], radius * 0.92, colour.mix(SHADE, 0.12 * strength), 1.0);
    let sunward = [x - radius * 0.2, y - radius * 0.24];
    picture.disc(sunward, radius * 0.6, colour.mix(SUNLIT, 0.22 * strength), 1.0);
}

fn conifer(picture: &mut Picture, [x, y]: Place, radius: f32, colour: Colour, strength: f32) {
    let (tip, foot) = ([x, y - radius * 1.4], y + radius);
    let half = |side: f32| Stencil::polygon(&[tip, [x + side * radius * 1.05, foot], [x, foot]]);
    picture.paint(&half(-1.0), colour.mix(SHADE, 0.12 * strength), 1.0);
    picture.paint(&half(1.0), colour.mix(SHADE, 0.55 * strength), 1.0);
}
