//! The numbers of the columns and rows, along a map's edges.

use super::field::Size;
use crate::map_pictures::page::INK;
use crate::picture::{Picture, Serif};

/// The numbers that go round a map.
#[derive(Clone, Copy)]
pub struct Rulers {
    tiles: Size,
    scale: usize,
    /// Pixels to the em.
    letters: f32,
    /// Every so many tiles have a number.
    pub step: usize,
}

impl Rulers {
    /// Rulers whose numbers are as close as they can be read, but at least `apart` pixels.
    pub fn new(tiles: Size, scale: usize, letters: f32, apart: f32) -> Self {
        let digits = (tiles.0.max(tiles.1) - 1).to_string().len() as f32;
        let width = 0.5 * digits + 0.35;
        // Numbering every tile is worth smaller letters.
        let snug = scale as f32 / width.max(1.1);
        let letters = if apart == 0.0 && snug >= 11.0 { letters.min(snug) } else { letters };
        let is_clear =
            |step: &usize| (step * scale) as f32 + 0.01 >= apart.max(letters * width.max(1.1));
        let step = [1, 5, 10, 20, 50, 100].into_iter().find(is_clear).unwrap_or(200);
        Self { tiles, scale, letters, step }
    }

    /// The pixels that they need beyond each edge.
    pub fn room(&self) -> usize {
        (self.letters * 2.1) as usize
    }

    /// Writes them `gap` pixels outside the map whose corner is at (`left`, `top`), each in line
    /// with the middle of its tile.
    pub fn draw(&self, page: &mut Picture, (left, top): (usize, usize), gap: usize) {
        let (serif, gap) = (Serif::upright(self.letters), gap as f32 + 0.35 * self.letters);
        let middle =
            |start: usize, tile: usize| start as f32 + (tile as f32 + 0.5) * self.scale as f32;
        let (right, bottom) = (left + self.tiles.0 * self.scale, top + self.tiles.1 * self.scale);
        for column in (0..self.tiles.0).step_by(self.step) {
            let (line, gap) = (serif.line(&column.to_string()), gap + 0.35 * self.letters);
            for y in [top as f32 - gap, bottom as f32 + gap] {
                page.paint(&line.around([middle(left, column), y]), INK, 0.85);
            }
        }
        for row in (0..self.tiles.1).step_by(self.step) {
            let line = serif.line(&row.to_string());
            for x in [left as f32 - gap - line.width, right as f32 + gap] {
                page.paint(&line.at([x, middle(top, row)]), INK, 0.85);
            }
        }
    }
}
