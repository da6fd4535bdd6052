//! A map as a landscape, painted from the ground up.

use super::ground::Ground;
use super::land::Land;
use super::palette::RIVER;
use super::relief::Relief;
use super::{coast, own_tiles, rivers, water, woods};
use crate::picture::Picture;

/// Everything but the towns.
pub fn picture(ground: &Ground) -> Picture {
    let (coast, rivers) = (coast::distances(ground), rivers::distances(ground));
    let relief = Relief::new(ground, |x, y| coast.at(x, y) < 0.0 || rivers.at(x, y) < 1.0);
    let (land, (width, height)) = (Land::new(ground, &relief), ground.pixels());
    let mut picture = Picture::from_fn(width, height, |x, y| {
        if coast.at(x, y) > -0.5 { land.colour(x, y) } else { RIVER }
    });
    woods::draw(&mut picture, ground, |[x, y], radius| {
        let is_dry = |[east, south]: [f32; 2]| rivers.between(x + east, y + south) > 1.0;
        let edges = [[0.0, 0.0], [radius, 0.0], [-radius, 0.0], [0.0, radius], [0.0, -radius]];
        coast.between(x, y) > 1.5 * radius && edges.into_iter().all(is_dry)
    });
    water::draw(&mut picture, ground, &coast, &rivers);
    own_tiles::draw(&mut picture, ground, &relief.light, &coast);
    picture
}
