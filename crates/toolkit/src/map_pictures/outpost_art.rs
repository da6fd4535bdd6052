//! Outposts in the game's art, picked out in a light green.

use gfx::{Canvas, Frame, Ink, SCREEN, art, point};
use rules::{Map, Outpost};

use super::page::INK;
use super::tiles::{self, TILE};
use super::weather_art::Look;
use crate::picture::{Colour, Picture};

/// The colour of an outpost's halo, or of its tile under an arrow.
pub const GREEN: Colour = Colour(0x5a_f08c);
/// Which of the game's pictures of an outpost is the plain one.
const PLAIN: usize = 1;

/// Draws `outpost` on `picture`, which shows `map`. Among marks it only colours its tile.
pub fn draw(picture: &mut Picture, map: &Map, outpost: Outpost, look: Look) {
    if look == Look::Marks {
        return tiles::tint(picture, outpost.spot, GREEN);
    }
    let image = &art::OUTPOST[outpost.kind(map) as usize][PLAIN];
    let middle = |tile: usize| (tile * TILE + TILE / 2) as i32;
    let corner = point(
        middle(outpost.spot.x()) - image.width() / 2,
        middle(outpost.spot.y()) - image.height() / 2,
    );
    // What is painted is what comes out the same on black and on white.
    let [on_black, on_white] = [Ink::Black, Ink::White].map(|ground| {
        let mut frame = Frame::BLACK;
        let mut canvas = Canvas::new(&mut frame);
        canvas.fill(SCREEN, ground);
        canvas.image(image, corner);
        frame
    });
    for y in 0..picture.height() {
        for x in 0..picture.width() {
            match (on_black.is_white(x, y), on_white.is_white(x, y)) {
                (false, false) => picture.set(x, y, INK),
                (true, true) => picture.set(x, y, GREEN),
                _ => {}
            }
        }
    }
}
