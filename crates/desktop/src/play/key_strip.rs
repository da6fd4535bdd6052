//! The strip under the screen that says which key is which button.

use gfx::{Canvas, Font, Frame, Ink, WIDTH, rect};
use toolkit::picture::{Colour, Inks, Picture};

use crate::window::BACKGROUND;

/// The strip's height in the game's pixels.
pub const HEIGHT: i32 = 28;
const FONT: Font = Font::Small;
/// Each key, and what it is on a Playdate.
const KEYS: [(&str, &str); 6] =
    [("←", "drop"), ("↑↓→", ""), ("Wheel", "crank"), ("Z", "Ⓑ"), ("X", "Ⓐ"), ("Esc", "menu")];
/// Pixels between a key's name and the edge of its cap, and between the cap and its meaning.
const PADDING: i32 = 4;

/// The strip, as wide as the screen, with keys in the yellow of the Playdate's case.
pub fn picture() -> Picture {
    let cap_width = |key| FONT.width(key) + 2 * PADDING;
    let entry_width = |(key, meaning)| cap_width(key) + PADDING + FONT.width(meaning);
    let spare = WIDTH as i32 - KEYS.into_iter().map(entry_width).sum::<i32>();
    let gap = spare / (KEYS.len() as i32 + 1);
    let top = (HEIGHT - FONT.line_height()) as usize / 2;

    let mut caps = Frame::BLACK;
    let mut lefts = [0; KEYS.len()];
    let mut next = gap + PADDING / 2;
    for (left, (key, meaning)) in lefts.iter_mut().zip(KEYS) {
        *left = next;
        let cap = rect(next, 5, cap_width(key), HEIGHT - 10);
        Canvas::new(&mut caps).round_rect(cap, 3, Ink::White);
        next += entry_width((key, meaning)) + gap;
    }
    let inks = Inks::new(BACKGROUND, Colour::from_rgb(0xe0_b03a));
    let mut strip = Picture::from_frame(&caps, WIDTH, HEIGHT as usize, inks);
    for (left, (key, meaning)) in lefts.into_iter().zip(KEYS) {
        let end = strip.write(FONT, key, ((left + PADDING) as usize, top), WIDTH, BACKGROUND);
        let corner = (end + 2 * PADDING as usize, top);
        strip.write(FONT, meaning, corner, WIDTH, Inks::SCREEN.white());
    }
    strip
}
