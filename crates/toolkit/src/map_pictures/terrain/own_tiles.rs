//! A scenario's own tiles, as patches of their own colours with a darker edge.

use super::field::{Field, around};
use super::ground::Ground;
use super::noise::ease;
use super::relief::lit;
use crate::picture::{Colour, Picture};

/// A patch ends where its tiles have this share of the weight, which leaves a lone one a disc
/// as wide as its square.
const EDGE: f32 = 0.44;

/// Paints them over everything else, with a little of the land's `light`. Those that are land stop
/// at the `coast`.
pub fn draw(picture: &mut Picture, ground: &Ground, light: &Field, coast: &Field) {
    let (map, scale) = (ground.map, ground.scale);
    if map.own_tiles.is_empty() {
        return;
    }
    let look_at = |index: usize| {
        map.own_tile(index % map.width, index / map.width).map(|it| (it.colour, it.like.is_wet()))
    };
    for index in 0..map.tiles.len() {
        let mut looks =
            Vec::from_iter(around(index, ground.size()).chain([index]).filter_map(look_at));
        looks.sort_unstable();
        looks.dedup();
        let (left, top) = (index % map.width * scale, index / map.width * scale);
        for look @ (colour, is_wet) in looks {
            for (x, y) in (0..scale * scale).map(|at| (left + at % scale, top + at / scale)) {
                let weight = weight(ground, ground.place(x, y), |at| look_at(at) == Some(look));
                // The weight changes by about 1.4 over a tile.
                let inside = (weight - EDGE) * scale as f32 / 1.4;
                let fill = lit(Colour::from_rgb(colour), light.at(x, y) * 0.35);
                let edge = if weight < 0.8 { 0.5 + ground.pen() * 0.6 - inside } else { 0.0 };
                let colour = fill.mix(Colour::BLACK, edge.min(1.0) * 0.5);
                let share = if weight < 0.1 { 0.0 } else { inside + 0.5 + ground.pen() * 0.4 };
                picture.blend(x, y, colour, if is_wet { share } else { share.min(coast.at(x, y)) });
            }
        }
    }
}

/// How much of the four tiles round a place `counts`, from 0 to 1.
fn weight(ground: &Ground, (x, y): (f32, f32), counts: impl Fn(usize) -> bool) -> f32 {
    let pair = |at: f32, limit: usize| {
        let at = (at - 0.5).max(0.0);
        let (first, share) = (at as usize, ease(at.fract()));
        [(first, 1.0 - share), ((first + 1).min(limit - 1), share)]
    };
    let (width, height) = ground.size();
    let row = |(y, down): (usize, f32)| {
        let counted = pair(x, width).into_iter().filter(|(x, _)| counts(y * width + x));
        counted.map(|(_, across)| across * down).sum::<f32>()
    };
    pair(y, height).into_iter().map(row).sum()
}
