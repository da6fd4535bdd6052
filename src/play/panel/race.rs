//! The tag on the small map that says who is ahead in a race.

use gfx::{Canvas, Font, Ink, art, point, rect};
use rules::{MAP_HEIGHT, Place};

use super::parts::TOP;
use crate::ui::{Pen, text};

const HEIGHT: i32 = 17;

/// Draws the player's `lead` in points, in the half of the map that the balloon at `place` is not in.
/// It is on black while the ghost is ahead.
pub fn draw_lead(canvas: &mut Canvas, lead: i32, place: Place) {
    let margin = lead.abs().min(9_999);
    let (words, sign_width, ink) = match lead {
        0 => (text!("Tied"), 0, Ink::Black),
        1.. => (text!("You +{margin}"), 0, Ink::Black),
        _ => (text!("+{margin}"), art::GHOST_SIGN.width() + 3, Ink::White),
    };
    let top =
        if place.aloft.spot.y() > MAP_HEIGHT / 2 { TOP.min.y } else { TOP.max.y - 2 - HEIGHT };
    let tag = rect(TOP.min.x + 1, top, sign_width + Font::Small.width(&words) + 7, HEIGHT);
    canvas.fill(tag.inflate(1, 1), ink);
    canvas.fill(tag, ink.opposite());
    if lead < 0 {
        canvas.stencil(&art::GHOST_SIGN, point(tag.min.x + 3, top + 2), ink);
    }
    Pen::SMALL.inked(ink).left(canvas, &words, tag.min.x + 4 + sign_width, top + 14);
}
