//! The game's typeface on a colour picture.

use gfx::{Canvas, Font, Frame, Ink, WIDTH, point};

use super::{Colour, Picture};

impl Picture {
    /// Writes one line whose top left corner is at `corner`, cut with an ellipsis if it is wider
    /// than `room`. Returns the x at which it ends.
    pub fn write(
        &mut self,
        font: Font,
        text: &str,
        corner: (usize, usize),
        room: usize,
        colour: Colour,
    ) -> usize {
        let (kept, was_cut) = font.fit(text, room as i32);
        let text = format!("{kept}{}", if was_cut { "…" } else { "" });
        let (width, height) = (font.width(&text) as usize, font.line_height());
        let baseline = (height + font.cap_height()) / 2;
        // The game draws text only on a frame, so a long line is drawn a frame's width at a time.
        for start in (0..width).step_by(WIDTH) {
            let mut frame = Frame::BLACK;
            let pen = point(-(start as i32), baseline);
            Canvas::new(&mut frame).text(font, &text, pen, Ink::White);
            // Descenders may hang below the line.
            for y in 0..2 * height as usize {
                for x in (0..WIDTH.min(width - start)).filter(|&x| frame.is_white(x, y)) {
                    self.set(corner.0 + start + x, corner.1 + y, colour);
                }
            }
        }
        corner.0 + width
    }
}
