//! A compass rose, in a corner of open sea.

use std::f32::consts::FRAC_PI_4;

use rules::Tile;

use super::ground::Ground;
use super::labels::Area;
use super::palette::{HALO, WATERLINE};
use crate::picture::{Picture, Place, Serif, Stencil};

/// A smaller rose, in pixels from its middle to a point, would be a smudge.
const SMALLEST: f32 = 30.0;

/// Draws it, unless every corner has land or something that is `taken`.
pub fn draw(picture: &mut Picture, ground: &Ground, taken: &[Area]) {
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let corners = [0.052, 0.04].into_iter().flat_map(|share| {
        let reach = width.min(height) * share * 1.5;
        let ends = |side: f32| [reach * 1.15, side - reach * 1.15];
        let ([left, right], [top, bottom]) = (ends(width), ends(height));
        let centres = [[left, bottom], [right, bottom], [right, top], [left, top]];
        centres.map(|centre| Area { centre, reach: [reach; 2] })
    });
    let mut free = corners.filter(|area| area.reach[0] >= SMALLEST * 1.5 && is_open(ground, area));
    if let Some(area) = free.find(|area| !taken.iter().any(|other| other.overlaps(area))) {
        rose(picture, area.centre, area.reach[0] / 1.5);
    }
}

fn is_open(ground: &Ground, area: &Area) -> bool {
    ground.tiles_under(area).all(|(x, y)| {
        matches!(ground.map.tile(x, y), Tile::Ocean | Tile::Shallows)
            && ground.map.own_tile(x, y).is_none()
    })
}

fn rose(picture: &mut Picture, [x, y]: Place, radius: f32) {
    let at = |eighths: f32, share: f32| {
        let (sine, cosine) = (eighths * FRAC_PI_4).sin_cos();
        [x + sine * share * radius, y - cosine * share * radius]
    };
    for (outer, inner) in [(0.7, 0.68), (0.64, 0.63)] {
        let circle = |share| (0..=96).map(move |step| at(step as f32 / 12.0, share));
        let ring = Vec::from_iter(circle(outer).chain(circle(inner).rev()));
        picture.paint(&Stencil::polygon(&ring), HALO, 0.8);
    }
    for point in [1, 3, 5, 7, 0, 2, 4, 6] {
        let (way, length) = (point as f32, if point % 2 == 0 { 1.0 } else { 0.58 });
        for (side, colour) in [(-1.0, HALO), (1.0, WATERLINE)] {
            let half = [[x, y], at(way, length), at(way + side, 0.17)];
            picture.paint(&Stencil::polygon(&half), colour, 1.0);
        }
    }
    picture.paint(&Serif::upright(radius * 0.36).line("N").around(at(0.0, 1.2)), HALO, 1.0);
}
