//! Writes pictures as Rust expressions.

use crate::picture::{Picture, Pixel};
use std::ops::Range;

/// The `expression` of a single cell, or an array of them for several.
pub fn each(cells: &[Picture], expression: fn(&Picture) -> String) -> String {
    match cells.iter().map(expression).collect::<Vec<_>>().as_slice() {
        [only] => only.clone(),
        several => format!("[{}]", several.join(",\n")),
    }
}

/// An `Image`.
pub fn image(picture: &Picture) -> String {
    let (columns, rows) = opaque_bounds(picture);
    let is_solid =
        picture.rows[rows.clone()].iter().all(|row| !row[columns.clone()].contains(&Pixel::Clear));
    let mut strips = Vec::new();
    for left in columns.clone().step_by(32) {
        for row in &picture.rows[rows.clone()] {
            if !is_solid {
                strips.push(pack(&row[left..], |pixel| pixel != Pixel::Clear));
            }
            strips.push(pack(&row[left..], |pixel| pixel == Pixel::White));
        }
    }
    format!(
        "Image::new([{}, {}], {:?}, {is_solid}, &{strips:?})",
        picture.width(),
        picture.rows.len(),
        [columns.start, rows.start, columns.len(), rows.len()],
    )
}

/// A `Frame`.
pub fn frame(picture: &Picture) -> String {
    let rows = picture
        .rows
        .iter()
        .map(|row| format!("[{}],\n", row.chunks(32).map(frame_word).collect::<String>()));
    format!("Frame {{ rows: [{}] }}", rows.collect::<String>())
}

/// A `Backdrop`.
pub fn backdrop(picture: &Picture) -> String {
    let (mut rows, mut lines, mut words) = (Vec::new(), Vec::new(), Vec::new());
    for row in &picture.rows {
        let line = row.chunks(32).map(|pixels| number_in(&mut words, frame_word(pixels)));
        rows.push(number_in(&mut lines, line.collect::<Vec<_>>()));
    }
    format!("Backdrop {{ rows: {rows:?}, lines: &{lines:?}, words: &[{}] }}", words.concat())
}

/// A `Vignette`.
pub fn vignette(picture: &Picture) -> String {
    let rows = picture.rows.iter().map(|row| pack(row, |pixel| pixel != Pixel::Black));
    format!("Vignette({:?})", rows.collect::<Vec<_>>())
}

/// A `Patch` of a tile's white pixels.
pub fn ground(picture: &Picture) -> String {
    patch(picture, |pixel| pixel == Pixel::White)
}

/// An `Overlay` for a tile.
pub fn overlay(picture: &Picture) -> String {
    let opaque = patch(picture, |pixel| pixel != Pixel::Clear);
    format!("Overlay {{ opaque: {opaque}, white: {} }}", ground(picture))
}

/// The first 32 pixels at most, leftmost in the top bit, with a 1 for each that is `wanted`.
pub fn pack(pixels: &[Pixel], wanted: impl Fn(Pixel) -> bool) -> u32 {
    let bits = pixels.iter().zip((0..32).rev());
    bits.map(|(&pixel, bit)| u32::from(wanted(pixel)) << bit).sum()
}

/// The columns and the rows that hold every pixel that is not clear.
pub fn opaque_bounds(picture: &Picture) -> (Range<usize>, Range<usize>) {
    let opaque = |x: usize, y: usize| picture.rows[y][x] != Pixel::Clear;
    let (width, height) = (picture.width(), picture.rows.len());
    (
        span(width, |x| (0..height).any(|y| opaque(x, y))),
        span(height, |y| (0..width).any(|x| opaque(x, y))),
    )
}

fn frame_word(pixels: &[Pixel]) -> String {
    format!("{}_u32.to_be(),", pack(pixels, |pixel| pixel != Pixel::Black))
}

/// The number of `item` in `list`, to which it is added if it is new.
fn number_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|other| *other == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

fn patch(picture: &Picture, wanted: fn(Pixel) -> bool) -> String {
    let pairs = picture.rows.chunks(2).map(|pair| pack(&pair.concat(), wanted));
    format!("Patch({:?})", pairs.collect::<Vec<_>>())
}

fn span(length: usize, holds: impl Fn(usize) -> bool) -> Range<usize> {
    let start = (0..length).position(&holds).unwrap_or(0);
    start..(0..length).rposition(&holds).map_or(0, |last| last + 1)
}
