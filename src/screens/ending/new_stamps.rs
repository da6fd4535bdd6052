//! The stamps that an expedition has added to the album, stuck down one at a time.

use gfx::{Canvas, Font, Ink, Rect, point};

use crate::profile::Stamp;
use crate::ui::{self, Pen, counted, text};

/// The space at each end of the row.
const MARGIN: i32 = 8;
const STAMP_WIDTH: i32 = 44;
/// Up to this many have room for all their names. With more, only the latest is named.
const MOST_NAMED: i32 = 2;

/// Fills `area` with the first `stuck` of the `stamps`. Too many for the row overlap.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    stamps: impl ExactSizeIterator<Item = Stamp>,
    stuck: usize,
) {
    let (count, pen) = (stamps.len() as i32, Pen::SMALL.inked(Ink::White));
    let (inside, top) = (area.inflate(-MARGIN, 0), area.min.y);
    canvas.fill(area, Ink::Black);
    let heading = text!("{} for your album", counted(count as u32, "new stamp"));
    pen.left(canvas, &heading, inside.min.x, top + 17);
    pen.right(canvas, "Routes →", inside.max.x, top + 17);

    let widest = if count <= MOST_NAMED { inside.width() / MOST_NAMED } else { STAMP_WIDTH + 8 };
    let pitch = widest.min((inside.width() - STAMP_WIDTH) / (count - 1).max(1));
    let first = inside.center().x - pitch * (count - 1) / 2;
    for (number, stamp) in stamps.take(stuck).enumerate() {
        let x = first + pitch * number as i32;
        ui::album_stamp(canvas, stamp, point(x, top + 47));
        if count <= MOST_NAMED || number + 1 == stuck {
            let half = Font::Small.width(stamp.name()) / 2;
            let x = x.max(inside.min.x + half).min(inside.max.x - half);
            pen.centred(canvas, stamp.name(), x, top + 86);
        }
    }
}
