//! The postcard on which a town's letter and its parcel stand side by side.

use gfx::art::PARCEL_LARGE;
use gfx::{Canvas, Font, Ink, Rect, art, point, rect};
use rules::{FORFEIT, LETTER_POINTS, Offer};

use super::postcard::{WIDTH, address_line};
use crate::play::data::VoyageData;
use crate::play::pacing::animation::{Postcard, Visit};
use crate::play::parcel_words::{self, Wording};
use crate::ui::{self, Pen, text};

/// Half the screen, so that the balloon is in the other half.
pub const HEIGHT: i32 = 120;
const MARGIN: i32 = 10;
const LETTER_WIDTH: i32 = 66;
const PARCEL_WIDTH: i32 = WIDTH - 2 * MARGIN - LETTER_WIDTH - 4;
const RULE_WIDTH: i32 = PARCEL_WIDTH - 56;

/// Draws an `offer` in `area`, under the heading that suits its `postcard`.
pub fn draw(
    canvas: &mut Canvas,
    postcard: Postcard,
    offer: Offer,
    docked: bool,
    area: Rect,
    data: &VoyageData,
) {
    ui::airmail(canvas, area);
    let (left, right, top) = (area.min.x + MARGIN, area.max.x - MARGIN, area.min.y);
    draw_heading(canvas, postcard, rect(left + 2, top + 22, right - left - 4, 0), data);
    let address = address_line("✉ To ", offer.carried.to, data);
    Pen::SMALL.left(canvas, &address, left + 2, top + 38);

    draw_letter(canvas, rect(left, top + 43, LETTER_WIDTH, 53), !offer.is_taken);
    draw_parcel(canvas, rect(right - PARCEL_WIDTH, top + 43, PARCEL_WIDTH, 53), offer);

    let baseline = area.max.y - 10;
    if offer.has_room && docked {
        Pen::SMALL.left(canvas, "←→ Choose", left + 2, baseline);
    } else if offer.has_room {
        canvas.stencil(&art::CRANK, point(left + 2, baseline - 12), Ink::Black);
        Pen::SMALL.left(canvas, "Choose", left + 30, baseline);
    }
    Pen::SMALL.right(canvas, "Ⓑ Chart    Ⓐ Take off", right - 2, baseline);
}

/// The town and what was delivered there, or at the start the errand, along a `baseline`.
fn draw_heading(canvas: &mut Canvas, postcard: Postcard, baseline: Rect, data: &VoyageData) {
    let (world, voyage) = (data.world, &*data.voyage);
    let town = voyage.balloon.place.town(world).and_then(|town| world.town(town));
    let heading = match postcard {
        Postcard::Departure => super::postcard::errand(data),
        _ => text!("{}", town.map_or("", |town| &town.name)),
    };
    let news = match postcard {
        Postcard::Landed(Visit { delivery: Some(delivery), .. }) => {
            text!("Delivered: +{}", delivery.points)
        }
        _ => text!(""),
    };
    let room = baseline.width() - Font::Small.width(&news) - 4;
    Pen::BODY.within(room).left(canvas, &heading, baseline.min.x, baseline.min.y);
    Pen::SMALL.right(canvas, &news, baseline.max.x, baseline.min.y);
}

fn draw_letter(canvas: &mut Canvas, area: Rect, chosen: bool) {
    let (ink, middle) = (ui::button(canvas, area, chosen), area.center().x);
    canvas.image_centred(&art::LETTER_LARGE, point(middle, area.min.y + 18));
    Pen::BODY.inked(ink).centred(canvas, &text!("+{LETTER_POINTS}"), middle, area.max.y - 7);
}

fn draw_parcel(canvas: &mut Canvas, area: Rect, offer: Offer) {
    let (ink, parcel) = (ui::button(canvas, area, offer.is_taken), offer.carried.parcel);
    // The picture keeps a white ground, on which it was drawn to be seen.
    canvas.round_rect(rect(area.min.x + 3, area.min.y + 3, 44, area.height() - 6), 3, Ink::White);
    canvas.image(&PARCEL_LARGE[parcel.kind as usize], point(area.min.x + 5, area.min.y + 6));
    let (left, top, pen) = (area.min.x + 52, area.min.y, Pen::BODY.inked(ink));
    pen.left(canvas, Wording::of(parcel.kind).name, left, top + 17);
    let (forfeit, right) = (text!(" or –{FORFEIT}"), area.max.x - 6);
    Pen::SMALL.inked(ink).right(canvas, &forfeit, right, top + 17);
    let points = text!("+{}", parcel.kind.points());
    pen.right(canvas, &points, right - Font::Small.width(&forfeit), top + 17);
    let words = if offer.has_room {
        parcel_words::rule(parcel)
    } else {
        text!("No room: your basket is full.")
    };
    for (line, baseline) in Font::Small.wrap(&words, RULE_WIDTH).zip([32, 46]) {
        Pen::SMALL.inked(ink).left(canvas, line, left, top + baseline);
    }
}

#[cfg(test)]
mod tests {
    use rules::{Parcel, ParcelKind};

    use super::*;

    #[test]
    fn every_rule_is_shown_in_full() {
        for kind in ParcelKind::ALL {
            let rule =
                parcel_words::rule(Parcel { kind, steps: Parcel::MOST_STEPS, par_takes: false });
            assert!(Font::Small.wrap(&rule, RULE_WIDTH).count() <= 2, "{rule}");
        }
    }
}
