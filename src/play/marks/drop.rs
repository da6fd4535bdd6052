//! The marks of a drop that the player could make.

use gfx::Canvas;
use gfx::art::{DROP_DOT, DROP_MARK};
use gfx::terrain::Lens;

use crate::play::forecast::aim::Aim;

/// Frames the tile where a packet would come down. The frame of a hit is tighter on the `beat`.
pub fn draw_mark(canvas: &mut Canvas, aim: &Aim, lens: Lens, beat: bool) {
    let cell = aim.accuracy as usize + usize::from(beat && aim.hits());
    canvas.image_centred(&DROP_MARK[cell], lens.centre_of(aim.spot()));
}

/// Dots the tiles that it would pass.
pub fn draw_way(canvas: &mut Canvas, aim: &Aim, lens: Lens) {
    aim.way().for_each(|spot| canvas.image_centred(&DROP_DOT, lens.centre_of(spot)));
}
