//! Frames, buttons, gauges and lists.

use gfx::{Canvas, Image, Ink, MAP_AREA, Point, Rect, rect};

use super::Pen;

/// Half the side of a [`plaque`].
pub const PLAQUE_REACH: i32 = 10;
/// The slanting bars round an airmail envelope.
const AIRMAIL_STRIPES: [u8; 8] = [0xf0, 0xe1, 0xc3, 0x87, 0x0f, 0x1e, 0x3c, 0x78];

/// So many rows along the foot of the map.
pub const fn at_foot(height: i32) -> Rect {
    rect(0, MAP_AREA.max.y - height, MAP_AREA.max.x, height)
}

/// A blank card with an airmail border, filling `area`.
pub fn airmail(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, Ink::Black);
    canvas.fill(area.inflate(-1, -1), Ink::White);
    canvas.fill_pattern(area.inflate(-2, -2), &AIRMAIL_STRIPES);
    canvas.fill(area.inflate(-6, -6), Ink::White);
}

/// A rounded box, solid if `chosen`. Returns the ink that shows on it.
pub fn button(canvas: &mut Canvas, area: Rect, chosen: bool) -> Ink {
    canvas.round_rect(area, 5, Ink::Black);
    if chosen {
        return Ink::White;
    }
    canvas.round_rect(area.inflate(-2, -2), 3, Ink::White);
    Ink::Black
}

/// A bar that is `amount` parts in `whole` full.
pub fn gauge(canvas: &mut Canvas, area: Rect, amount: u32, whole: u32) {
    button(canvas, area, false);
    let mut bar = area.inflate(-4, -4);
    bar.max.x = bar.min.x + (bar.width() as u32 * amount.min(whole)).div_ceil(whole.max(1)) as i32;
    canvas.fill(bar, Ink::Black);
}

/// A pip for each of `count` maps, as wide as the flight's panel at most. The current one is tall.
pub fn pips(canvas: &mut Canvas, centre: Point, count: usize, current: usize) {
    let pitch = (73 / count as i32).min(12);
    let left = centre.x - pitch * count as i32 / 2;
    for map in 0..count {
        let height = if map == current { 8 } else { 2 };
        canvas.fill(
            rect(left + pitch * map as i32, centre.y - height / 2, pitch - 2, height),
            Ink::Black,
        );
    }
}

/// As many of `count` rows as fit in `area`, with a black bar behind the one at `cursor`.
///
/// `draw_row` gets each row's number, its area and the ink that shows on it.
pub fn list(
    canvas: &mut Canvas,
    area: Rect,
    row_height: i32,
    cursor: usize,
    count: usize,
    mut draw_row: impl FnMut(&mut Canvas, usize, Rect, Ink),
) {
    rows(canvas, area, row_height, cursor, count, |canvas, row, cell| {
        if row == cursor {
            canvas.round_rect(cell, 5, Ink::Black);
        }
        draw_row(canvas, row, cell, if row == cursor { Ink::White } else { Ink::Black });
    });
}

/// As many of `count` rows as fit in `area`, scrolled to show the one at `cursor`.
///
/// `draw_row` gets each row's number and its area.
pub fn rows(
    canvas: &mut Canvas,
    area: Rect,
    row_height: i32,
    cursor: usize,
    count: usize,
    mut draw_row: impl FnMut(&mut Canvas, usize, Rect),
) {
    let fitting = (area.height() / row_height) as usize;
    let first = cursor.saturating_sub(fitting / 2).min(count.saturating_sub(fitting));
    let scrolls = count > fitting;
    let width = area.width() - if scrolls { 12 } else { 0 };
    for (position, row) in (first..count).take(fitting).enumerate() {
        let cell = rect(area.min.x, area.min.y + position as i32 * row_height, width, row_height);
        draw_row(canvas, row, cell);
    }
    if scrolls {
        let thumb = (area.height() * fitting as i32 / count as i32).max(14);
        let top = (area.height() - thumb) * first as i32 / (count - fitting) as i32;
        canvas.fill(rect(area.max.x - 4, area.min.y, 2, area.height()), Ink::Black);
        canvas.round_rect(rect(area.max.x - 6, area.min.y + top, 6, thumb), 2, Ink::Black);
    }
}

/// A `town` in a frame that lifts it out of a chart's lines. Returns the area that it takes.
pub fn plaque(canvas: &mut Canvas, town: &Image, centre: Point, is_dark: bool) -> Rect {
    let area = Rect::new(centre, centre).inflate(PLAQUE_REACH, PLAQUE_REACH);
    if is_dark {
        // The rim parts it from a storm.
        canvas.round_rect(area.inflate(1, 1), 6, Ink::White);
    }
    let ink = button(canvas, area, is_dark);
    canvas.stencil(town, town.corner(centre), ink);
    area
}

/// A row of three stars from a `sheet` of an empty and a full one, of which so many are `earned`.
pub fn stars(canvas: &mut Canvas, sheet: &[Image; 2], centre: Point, earned: u8) {
    for star in 0..3 {
        let image = &sheet[usize::from(star < earned)];
        let x = centre.x + (i32::from(star) - 1) * (image.width() + 2);
        canvas.image_centred(image, Point::new(x, centre.y));
    }
}

/// A card that names the work, with a bar that is `thousandths` full and a line beneath.
pub fn waiting_card(canvas: &mut Canvas, centre: Point, work: &str, thousandths: u32, note: &str) {
    airmail(canvas, rect(centre.x - 112, centre.y - 48, 224, 96));
    Pen::BODY.centred(canvas, work, centre.x, centre.y - 18);
    gauge(canvas, rect(centre.x - 90, centre.y - 8, 180, 16), thousandths, 1000);
    Pen::SMALL.centred(canvas, note, centre.x, centre.y + 29);
}
