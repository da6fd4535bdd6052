//! Where the land ends: a smooth line, and each pixel's distance from it.

use super::field::Field;
use super::ground::Ground;
use super::noise::rough_noise;

/// Further than any pixel is from a coast.
const FAR: f32 = 1e4;
/// Within this many pixels of the coast, the outline's slope gives the distance.
const NEAR: f32 = 1.2;

/// Each pixel's distance inland from the coast. It is negative at sea.
pub fn distances(ground: &Ground) -> Field {
    let mut outline = ground.outline(|tile| !tile.is_wet()).resized(ground.pixels());
    roughen(&mut outline, ground);
    let mut distances = Field::from_fn(outline.size(), |x, y| {
        let (level, [east, south]) = (outline.at(x, y), outline.slope(x, y));
        let distance = level.abs() / (east * east + south * south).sqrt().max(1e-6);
        let is_across = |x, y| (outline.at(x, y) > 0.0) != (level > 0.0);
        match distance < NEAR {
            true => distance,
            false if is_across(x + 1, y) || is_across(x, y + 1) => NEAR,
            false => FAR,
        }
    });
    carry_outwards(&mut distances);
    for (distance, level) in distances.values.iter_mut().zip(&outline.values) {
        *distance = distance.copysign(*level);
    }
    distances
}

/// Gives the coast coves and points that are smaller than a tile.
fn roughen(outline: &mut Field, ground: &Ground) {
    let strength = 0.3 - 0.24 * ground.vastness();
    for (y, row) in outline.values.chunks_mut(outline.width).enumerate() {
        for (x, level) in row.iter_mut().enumerate().filter(|(_, level)| level.abs() < 0.9) {
            let (x, y) = ground.place(x, y);
            *level += strength * (1.0 - level.abs() / 0.9) * rough_noise(1.6 * x, 1.6 * y, 1);
        }
    }
}

/// Works out the distances that are not yet known, by sweeping from each corner in turn.
fn carry_outwards(distances: &mut Field) {
    let width = distances.width;
    for _ in 0..2 {
        let mut above = vec![FAR; width];
        for row in distances.values.chunks_mut(width) {
            sweep(row.iter_mut().zip(&above));
            sweep(row.iter_mut().zip(&above).rev());
            above.copy_from_slice(row);
        }
        distances.values.reverse();
    }
}

/// Shortens each distance in a row, given that before it and that above it.
fn sweep<'a>(row: impl Iterator<Item = (&'a mut f32, &'a f32)>) {
    let mut before = FAR;
    for (distance, &above) in row {
        let (least, gap) = (if before < above { before } else { above }, (before - above).abs());
        if *distance >= NEAR && least + 0.7 < *distance {
            let step = if gap < 1.0 { (gap + (2.0 - gap * gap).sqrt()) / 2.0 } else { 1.0 };
            *distance = distance.min(least + step);
        }
        before = *distance;
    }
}
