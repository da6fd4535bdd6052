//! The choice between a town's letter and its parcel, which takes the place of the sky.

use gfx::{Canvas, Ink, art, point, rect};
use rules::{FORFEIT, FullWorld, Offer};

use super::parts::{MIDDLE, MIDDLE_STOREY};
use crate::play::parcel_words;
use crate::ui::{self, Pen, text};

/// Draws the letter above the parcel, with the postage for each and what stands chosen in black.
pub fn draw(
    canvas: &mut Canvas,
    offer: Offer,
    [for_letter, for_parcel]: [u32; 2],
    docked: bool,
    world: &FullWorld,
) {
    let (left, top) = (MIDDLE_STOREY.min.x + 3, MIDDLE_STOREY.min.y);
    let letter = rect(left, top, 76, 28);
    let ink = ui::button(canvas, letter, !offer.is_taken);
    canvas.image_centred(&art::ENVELOPE, point(left + 22, letter.center().y));
    Pen::SMALL.inked(ink).right(canvas, &text!("+{for_letter}"), letter.max.x - 5, top + 19);

    let (parcel, kind) = (rect(left, top + 30, 76, 48), offer.carried.parcel.kind);
    let pen = Pen::SMALL.inked(ui::button(canvas, parcel, offer.is_taken));
    // The picture keeps a white ground, on which it was drawn to be seen.
    canvas.round_rect(rect(left + 3, parcel.min.y + 3, 41, 42), 3, Ink::White);
    let corner = point(left + 3, parcel.min.y + 4);
    parcel_words::draw_large(canvas, kind, offer.carried.from, corner, world);
    for (words, baseline) in
        [(text!("+{for_parcel}"), 16), (text!("or"), 28), (text!("–{FORFEIT}"), 43)]
    {
        pen.centred(canvas, &words, parcel.max.x - 18, parcel.min.y + baseline);
    }

    let baseline = top + 92;
    match (offer.has_room, docked) {
        (false, _) => Pen::SMALL.centred(canvas, "No room", MIDDLE, baseline),
        (true, true) => Pen::SMALL.centred(canvas, "↑↓ Choose", MIDDLE, baseline),
        (true, false) => {
            canvas.stencil(&art::CRANK, point(left + 8, baseline - 12), Ink::Black);
            Pen::SMALL.left(canvas, "Pick", left + 37, baseline);
        }
    }
    canvas.fill(rect(MIDDLE_STOREY.min.x, MIDDLE_STOREY.max.y - 1, 80, 1), Ink::Black);
}
