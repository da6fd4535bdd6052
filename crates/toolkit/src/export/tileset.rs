//! The tilesets of a Tiled map, and their pictures.

use worldgen::OwnTile;
use xxhash_rust::xxh32::xxh32;

use crate::map_pictures::tiles::TILE;
use crate::map_pictures::{game_art, weather_art};
use crate::picture::{Colour, Picture};
use crate::tiled_names::Brush;

/// The game's tiles, or those of a scenario's own.
pub struct Tileset<'a> {
    pub(super) name: &'static str,
    /// There is at least one.
    pub(super) brushes: Vec<Brush>,
    /// The game's tileset has none.
    own_tiles: &'a [OwnTile],
}

impl<'a> Tileset<'a> {
    /// Those of a map whose scenario has these `own_tiles`.
    pub fn all(own_tiles: &'a [OwnTile]) -> Vec<Self> {
        let game = Self { name: "westerlies", brushes: Brush::all().collect(), own_tiles: &[] };
        let brushes = (0..).zip(own_tiles).map(|(number, _)| Brush::Own(number)).collect();
        let own = Self { name: "own tiles", brushes, own_tiles };
        [game, own].into_iter().filter(|tileset| !tileset.brushes.is_empty()).collect()
    }

    /// What a map calls its picture. That of a scenario's own tiles is named for how they look, so
    /// that scenarios can share a folder.
    pub fn file_name(&self) -> String {
        if self.own_tiles.is_empty() {
            return "westerlies-tiles.png".to_owned();
        }
        let looks = self.own_tiles.iter().map(|tile| (tile.like as u32) << 24 | tile.colour);
        let hash = xxh32(&Vec::from_iter(looks.flat_map(u32::to_be_bytes)), 0);
        format!("westerlies-tiles-{hash:08x}.png")
    }

    /// Its tiles in a row. It is transparent round the arrows, and within the weather.
    pub fn picture(&self) -> Picture {
        let mut picture = Picture::filled(self.brushes.len() * TILE, TILE, Colour::TRANSPARENT);
        for (&brush, left) in self.brushes.iter().zip((0..).step_by(TILE)) {
            match brush {
                Brush::Ground(tile) => picture.paste(&game_art::tile_picture(tile), left, 0),
                Brush::Arrow(wind) => {
                    // White with a shadow shows on every kind of ground.
                    game_art::draw_arrow(&mut picture, left + 1, 1, wind, Colour::BLACK);
                    game_art::draw_arrow(&mut picture, left, 0, wind, Colour::WHITE);
                }
                Brush::Weather(weather) => picture.paste(&weather_art::stamp(weather), left, 0),
                Brush::Own(number) => {
                    let tile = &self.own_tiles[usize::from(number)];
                    picture.paste(&game_art::own_tile_picture(tile), left, 0);
                }
            }
        }
        picture
    }
}
