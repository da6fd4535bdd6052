//! The gusts that show a layer's wind over the land.

use rules::{Layer, Map, TileSet};

use super::Lens;
use super::look::{Look, scramble};
use crate::{Canvas, Ink};

/// The frames for which each cell of a gust is shown.
const BEAT_FRAMES: usize = 4;
/// The beats from one gust on a tile to the next.
const PERIOD: usize = 64;

/// Paints the gusts of `layer` at this frame of the `clock`, on the `charted` tiles or else on all.
pub fn paint_streaks(
    canvas: &mut Canvas,
    map: &Map,
    layer: Layer,
    charted: Option<TileSet>,
    lens: Lens,
    clock: u32,
) {
    let (gusts, beat) = (Look::of(lens.scale).streak, clock as usize / BEAT_FRAMES);
    for spot in lens.spots(canvas.clip()) {
        let cell = (beat + scramble(1, spot.x(), spot.y())) % PERIOD;
        if cell < gusts[0].len()
            && charted.is_none_or(|tiles| tiles.contains(spot))
            && let Some(wind) = map.wind(layer, spot)
        {
            let image = &gusts[wind as usize][cell];
            let ink = if map.tile(spot).is_wet() { Ink::White } else { Ink::Black };
            canvas.image_in(image, image.corner(lens.centre_of(spot)), ink);
        }
    }
}
