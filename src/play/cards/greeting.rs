//! The card of whoever gets a delivery in an expedition.

use gfx::{Canvas, Rect, point};
use rules::Delivery;

use super::postcard::WIDTH;
use crate::play::data::VoyageData;
use crate::ui::greeting::Greeting;
use crate::ui::{self, Pen, text};

pub const HEIGHT: i32 = 108;

/// Draws the face and the line that answer a `delivery` in `area`.
pub fn draw(canvas: &mut Canvas, delivery: Delivery, area: Rect, data: &VoyageData) {
    let Greeting { face, name, line } = match delivery.parcel {
        Some(_) => Greeting::for_parcel(data.world, delivery.sender),
        None => Greeting::for_letter(data.world, delivery.sender),
    };
    ui::airmail(canvas, area);
    let (left, top) = (area.min.x + 12, area.min.y);
    canvas.image(face, point(left, top + 10));
    let beside = left + face.width() + 10;
    Pen::SMALL.within(area.max.x - 12 - beside).left(canvas, name, beside, top + 24);
    Pen::LARGE.left(canvas, &text!("+{}", delivery.points), beside, top + 53);
    Pen::SMALL.right(canvas, "Ⓐ Next", area.max.x - 14, top + 53);
    Pen::BODY.within(WIDTH - 24).paragraph(canvas, line, left, top + 75, 2);
}
