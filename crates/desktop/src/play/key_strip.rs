//! The strip under the screen that says which key is which button.

use westerlies::draw::{Canvas, Font, Frame, Ink, WIDTH, point, rect};

use crate::picture::{Colour, Inks, Picture};
use crate::window::SURROUND;

/// The strip's height in the game's pixels.
pub const HEIGHT: i32 = 28;
const FONT: Font = Font::Small;
/// Each key, and what it is on a Playdate.
const KEYS: [(&str, &str); 5] = [
    ("←↑↓→", ""),
    ("Wheel", "crank"),
    ("Z", "Ⓑ"),
    ("X", "Ⓐ"),
    ("Esc", "menu"),
];
/// Pixels between a key's name and the edge of its cap, and between the cap and its meaning.
const PADDING: i32 = 4;

/// The strip, as wide as the screen, in the yellow of the Playdate's case.
pub fn picture() -> Picture {
    let cap_width = |key| FONT.width(key) + 2 * PADDING;
    let entry_width = |(key, meaning)| cap_width(key) + PADDING + FONT.width(meaning);
    let spare = WIDTH as i32 - KEYS.into_iter().map(entry_width).sum::<i32>();
    let gap = spare / (KEYS.len() as i32 + 1);
    let baseline = (HEIGHT + FONT.cap_height()) / 2;

    let mut frame = Frame::BLACK;
    let mut canvas = Canvas::new(&mut frame);
    let mut left = gap + PADDING / 2;
    for (key, meaning) in KEYS {
        canvas.round_rect(rect(left, 5, cap_width(key), HEIGHT - 10), 3, Ink::White);
        canvas.text(FONT, key, point(left + PADDING, baseline), Ink::Black);
        let pen = point(left + cap_width(key) + PADDING, baseline);
        canvas.text(FONT, meaning, pen, Ink::White);
        left += entry_width((key, meaning)) + gap;
    }
    let inks = Inks {
        black: SURROUND,
        white: Colour(0xe0_b03a),
    };
    Picture::from_frame(&frame, WIDTH, HEIGHT as usize, inks)
}
