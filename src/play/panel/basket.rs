//! The line of the panel that shows what is aboard: letters, parcels and packets.

use gfx::art::{PACKET, PARCEL};
use gfx::{Canvas, Font, Ink, point, rect};
use rules::Balloon;

use super::parts::{LEFT, RIGHT, alarm};
use crate::play::readout::Readout;
use crate::ui::{Pen, text};

/// The room for a parcel's picture, for the steps that ice has left, and for a packet.
const PICTURE_WIDTH: i32 = 15;
const FIGURE_WIDTH: i32 = 17;
const PACKET_WIDTH: i32 = 11;
/// Ice that has no more steps left than this is shown inverted.
const THAW_STEPS: u8 = 6;

/// Parcels come first, then letters if there is room, and packets last. The line is black if a
/// packet would now be `on_target`.
pub fn draw_cargo(canvas: &mut Canvas, readout: &Readout, on_target: bool, baseline: i32) {
    let Readout { basket, letters, packets, .. } = *readout;
    let ink = alarm(canvas, baseline, on_target);
    let pen = Pen::SMALL.inked(ink);
    if basket.is_empty() && packets == 0 {
        return super::parts::draw_figure(canvas, "Letters", letters.into(), baseline, ink);
    }
    let end = RIGHT + 1 - i32::from(packets) * PACKET_WIDTH;
    for packet in 0..i32::from(packets) {
        canvas.stencil(&PACKET, point(end + packet * PACKET_WIDTH, baseline - 11), ink);
    }
    let mut x = draw_parcels(canvas, readout.balloon(false), end - LEFT, baseline, ink);
    let count = text!("✉{letters}");
    if letters > 0 && x + Font::Small.width(&count) < end {
        pen.left(canvas, &count, x, baseline);
        x += Font::Small.width(&count);
    }
    if packets > 0 && x + Font::Small.width("←") < end {
        pen.right(canvas, "←", end, baseline);
    }
}

/// Draws a row of the parcels in the `balloon` within so much `room`, and returns where it ends.
pub fn draw_parcels(
    canvas: &mut Canvas,
    balloon: Balloon,
    room: i32,
    baseline: i32,
    ink: Ink,
) -> i32 {
    let parcels = balloon.basket.parcels();
    let ice =
        parcels.clone().filter(|carried| balloon.hooks.care(carried.parcel.kind).melts).count();
    let width = parcels.clone().count() as i32 * PICTURE_WIDTH + ice as i32 * FIGURE_WIDTH;
    let (mut x, top) = (LEFT, baseline - 13);
    for carried in parcels {
        let is_ice = balloon.hooks.care(carried.parcel.kind).melts;
        // In a basket of ice, the figures matter more than the pictures.
        if !is_ice || width <= room {
            canvas.stencil(&PARCEL[carried.parcel.kind as usize], point(x, top), ink);
            x += PICTURE_WIDTH;
        }
        if is_ice {
            let ink = if carried.steps_left() <= THAW_STEPS { ink.opposite() } else { ink };
            canvas.round_rect(rect(x, top + 1, FIGURE_WIDTH, 14), 3, ink.opposite());
            let steps = text!("{}", carried.steps_left());
            Pen::SMALL.inked(ink).centred(canvas, &steps, x + FIGURE_WIDTH / 2, baseline);
            x += FIGURE_WIDTH + i32::from(width > room);
        }
    }
    x
}
