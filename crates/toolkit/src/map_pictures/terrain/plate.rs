//! One map with no page round it, for a ring, a sheet, an animation or the editor.

use super::field::Size;
use super::ground::Ground;
use super::rulers::Rulers;
use super::style::{TerrainStyle, TooLarge};
use super::{board, scenery, towns};
use crate::map_pictures::page::{INK, PAPER};
use crate::picture::Picture;
use crate::ring::RingMap;

/// How a map of some size is to be drawn.
#[derive(Clone, Copy)]
pub struct Plate {
    tiles: Size,
    scale: usize,
    /// A board has these round it.
    rulers: Option<Rulers>,
}

impl Plate {
    /// A map of so many `tiles`, within `side` pixels unless its `style` needs more.
    pub fn new(tiles: Size, style: TerrainStyle, side: usize) -> Result<Self, TooLarge> {
        let scale = style.scale_within(tiles, side);
        TooLarge::check((tiles.0.saturating_mul(scale), tiles.1.saturating_mul(scale)))?;
        let letters = (scale as f32 / 3.0).max(13.0);
        let rulers = style.has_grid.then(|| Rulers::new(tiles, scale, letters, 0.0));
        Ok(Self { tiles, scale, rulers })
    }

    /// A landscape that fills its picture, within `side` pixels.
    pub fn plain(tiles: Size, side: usize) -> Self {
        Self { tiles, scale: TerrainStyle::default().scale_within(tiles, side), rulers: None }
    }

    /// The size of its picture.
    pub fn size(&self) -> Size {
        let side = |tiles: usize| tiles * self.scale + 2 * self.border();
        (side(self.tiles.0), side(self.tiles.1))
    }

    /// Draws `map`, with its towns' names if it `is_named`. At a pixel to a tile they would hide it.
    pub fn picture(&self, map: &RingMap, is_named: bool) -> Picture {
        let ground = Ground::new(map, self.scale);
        let draw = if self.rulers.is_some() { board::picture } else { scenery::picture };
        let mut land = draw(&ground);
        towns::draw(&mut land, &ground, is_named && self.scale > 1);
        let Some(rulers) = self.rulers else { return land };
        let ((width, height), border) = (self.size(), self.border());
        let mut picture = Picture::filled(width, height, PAPER);
        picture.fill(border..width - border + 1, border..height - border + 1, INK);
        picture.paste(&land, border, border);
        rulers.draw(&mut picture, (border, border), 0);
        picture
    }

    fn border(&self) -> usize {
        self.rulers.map_or(0, |rulers| rulers.room())
    }
}
