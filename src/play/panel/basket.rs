//! What an expedition adds to the panel: parcels, what would spoil them, and packets.

use gfx::art::{CROSS, PACKET, PARCEL};
use gfx::{Canvas, Font, Ink, point, rect};
use rules::{Basket, Layer};

use super::parts::{FACE, LEFT, RIGHT, alarm, box_of};
use crate::play::forecast::peril::Peril;
use crate::ui::{Pen, text};

/// The room for a parcel's picture, and for the steps that ice has left.
const PICTURE_WIDTH: i32 = 15;
const FIGURE_WIDTH: i32 = 18;
/// Ice that has no more steps left than this is shown on black.
const THAW_STEPS: u8 = 6;

/// A row of the parcels in the `basket`, and of the number of `letters` if there is room.
pub fn draw_parcels(canvas: &mut Canvas, basket: Basket, letters: u8, baseline: i32) {
    let parcels = basket.parcels();
    let ice = parcels.clone().filter(|carried| carried.parcel.kind.care().melts).count();
    let width = parcels.clone().count() as i32 * PICTURE_WIDTH + ice as i32 * FIGURE_WIDTH;
    let (mut x, top) = (LEFT, baseline - 13);
    for carried in parcels {
        let is_ice = carried.parcel.kind.care().melts;
        // In a basket of ice, the figures matter more than the pictures.
        if !is_ice || width <= FACE.width() {
            canvas.stencil(&PARCEL[carried.parcel.kind as usize], point(x, top), Ink::Black);
            x += PICTURE_WIDTH;
        }
        if is_ice {
            let ink = if carried.steps_left() <= THAW_STEPS { Ink::White } else { Ink::Black };
            canvas.round_rect(rect(x, top + 1, FIGURE_WIDTH, 14), 3, ink.opposite());
            let steps = text!("{}", carried.steps_left());
            Pen::SMALL.inked(ink).centred(canvas, &steps, x + FIGURE_WIDTH / 2, baseline);
            x += FIGURE_WIDTH + if width <= FACE.width() { 0 } else { 6 };
        }
    }
    let letters = (letters > 0).then(|| text!("✉{letters}"));
    if let Some(words) = letters.filter(|words| x + Font::Small.width(words) < RIGHT) {
        Pen::SMALL.right(canvas, &words, RIGHT + 1, baseline);
    }
}

/// The parcel that a `layer` would spoil, and a cross, in its box.
pub fn draw_peril(canvas: &mut Canvas, peril: Peril, layer: Layer, ink: Ink) {
    for (image, x) in [(&PARCEL[peril.kind as usize], LEFT + 6), (&CROSS, LEFT + 20)] {
        canvas.stencil(image, point(x, box_of(layer).min.y + 19), ink);
    }
}

/// The button that drops, and the `packets` that are left, on black if one would now be `on_target`.
pub fn draw_packets(canvas: &mut Canvas, packets: u8, on_target: bool) {
    let ink = alarm(canvas, 236, on_target);
    Pen::SMALL.inked(ink).left(canvas, "←Drop", LEFT + 1, 236);
    for packet in 1..=i32::from(packets) {
        canvas.stencil(&PACKET, point(RIGHT + 2 - packet * (PACKET.width() + 1), 225), ink);
    }
}
