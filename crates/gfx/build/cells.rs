//! Writes pictures as Rust expressions. Each type here stands for the crate's type of that name.

use std::ops::Range;

use crate::picture::{Picture, Pixel};

/// One cell of a sheet, a row of cells, or several rows.
pub trait Cells {
    /// How many cells it has.
    const COUNT: usize = 1;
    /// How many of those are in a row.
    const ACROSS: usize = 1;

    /// The expression for its `cells`, which are in reading order.
    fn expression(cells: &[Picture]) -> String;
}

pub struct Image;
pub struct Frame;
pub struct Vignette;

impl<T: Cells, const N: usize> Cells for [T; N] {
    const COUNT: usize = N * T::COUNT;
    const ACROSS: usize = if T::COUNT == 1 { N } else { T::ACROSS };

    fn expression(cells: &[Picture]) -> String {
        format!("[{}]", cells.chunks(T::COUNT).map(T::expression).collect::<Vec<_>>().join(",\n"))
    }
}

impl Cells for Image {
    fn expression(cells: &[Picture]) -> String {
        let picture = &cells[0];
        let (columns, rows) = opaque_bounds(picture);
        let mut strips = Vec::new();
        for left in columns.clone().step_by(32) {
            for row in &picture.rows[rows.clone()] {
                strips.push([pack(&row[left..], is_solid), pack(&row[left..], is_pale)]);
            }
        }
        format!(
            "Image {{ size: [{}, {}], opaque: {:?}, strips: &{strips:?} }}",
            picture.width(),
            picture.rows.len(),
            [columns.start, rows.start, columns.len(), rows.len()],
        )
    }
}

impl Cells for Frame {
    fn expression(cells: &[Picture]) -> String {
        let word = |pixels| format!("{}_u32.to_be(),", pack(pixels, is_light));
        let rows = cells[0].rows.iter().map(|row| row.chunks(32).map(word).collect::<String>());
        format!("Frame {{ rows: [[{}]] }}", rows.collect::<Vec<_>>().join("],\n["))
    }
}

impl Cells for Vignette {
    fn expression(cells: &[Picture]) -> String {
        let rows = cells[0].rows.iter().map(|row| pack(row, is_light));
        format!("Vignette({:?})", rows.collect::<Vec<_>>())
    }
}

/// The first 32 pixels at most, leftmost in the top bit, with a 1 for each that is `wanted`.
pub fn pack(pixels: &[Pixel], wanted: fn(Pixel) -> bool) -> u32 {
    let bits = pixels.iter().zip((0..32).rev());
    bits.map(|(&pixel, bit)| u32::from(wanted(pixel)) << bit).sum()
}

/// The columns and the rows that hold every pixel that is not clear.
pub fn opaque_bounds(picture: &Picture) -> (Range<usize>, Range<usize>) {
    let opaque = |x: usize, y: usize| is_opaque(picture.rows[y][x]);
    let (width, height) = (picture.width(), picture.rows.len());
    (
        span(width, |x| (0..height).any(|y| opaque(x, y))),
        span(height, |y| (0..width).any(|x| opaque(x, y))),
    )
}

fn span(length: usize, holds: impl Fn(usize) -> bool) -> Range<usize> {
    let start = (0..length).position(&holds).unwrap_or(0);
    start..(0..length).rposition(&holds).map_or(0, |last| last + 1)
}

fn is_opaque(pixel: Pixel) -> bool {
    pixel != Pixel::Clear
}

fn is_solid(pixel: Pixel) -> bool {
    matches!(pixel, Pixel::Black | Pixel::White)
}

fn is_pale(pixel: Pixel) -> bool {
    matches!(pixel, Pixel::White | Pixel::Grey)
}

/// Where nothing can be clear, a clear or grey pixel counts as white.
fn is_light(pixel: Pixel) -> bool {
    pixel != Pixel::Black
}
