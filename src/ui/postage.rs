//! The album's stamps and the postmark, wherever they are shown.

use euclid::vec2;
use gfx::art::{ALBUM_MOUNT, VIGNETTE};
use gfx::{Canvas, Ink, Point, Vignette, art};

use super::{Pen, text};
use crate::profile::Stamp;
use crate::world_code::Date;

/// Draws `stamp` with its perforations, 44 pixels square. It shows on black and on white.
pub fn album_stamp(canvas: &mut Canvas, stamp: Stamp, centre: Point) {
    canvas.image_centred(&ALBUM_MOUNT[1], centre);
    canvas.vignette(
        &VIGNETTE.as_flattened()[stamp as usize],
        centre - vec2(1, 1) * (Vignette::SIDE / 2),
    );
}

/// Draws the place for a missing stamp, with a `mark` in it, in `ink` on the other colour.
pub fn album_gap(canvas: &mut Canvas, mark: &str, centre: Point, ink: Ink) {
    canvas.image_in(&ALBUM_MOUNT[0], ALBUM_MOUNT[0].corner(centre), ink);
    Pen::SMALL.inked(ink).centred(canvas, mark, centre.x, centre.y + 5);
}

/// Draws a postmark of `date`, with its corner at `at`.
pub fn postmark(canvas: &mut Canvas, date: Date, at: Point) {
    canvas.image(&art::POSTMARK, at);
    Pen::SMALL.centred(canvas, &text!("{} {}", date.day, date.month_name()), at.x + 83, at.y + 32);
    Pen::SMALL.centred(canvas, &text!("{}", date.year), at.x + 83, at.y + 47);
}
