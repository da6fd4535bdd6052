//! The strip under the screen that says what each key now does.

use gfx::{Canvas, Font, Frame, Ink, WIDTH, rect};
use toolkit::console::Console;
use toolkit::picture::{Colour, Inks, Picture};

use crate::window::BACKGROUND;

/// The strip's height in the game's pixels.
pub const HEIGHT: i32 = 28;
const FONT: Font = Font::Small;
/// The keys for B, A and the menu, and those that are left while letters are typed.
const BUTTONS: &[(&str, &str)] = &[("Z", "Ⓑ"), ("X", "Ⓐ"), ("Esc", "menu")];
const TYPING_BUTTONS: &[(&str, &str)] = &[("Esc", "Ⓑ"), ("Enter", "Ⓐ")];
/// Pixels between a key's name and the edge of its cap, and between the cap and its meaning.
const PADDING: i32 = 4;

/// The strip, as wide as the screen, with keys in the yellow of the Playdate's case.
pub fn picture(console: &Console) -> Picture {
    let buttons = if console.is_typing() { TYPING_BUTTONS } else { BUTTONS };
    let mut keys = [console.legend(), buttons].concat();
    let cap_width = |key| FONT.width(key) + 2 * PADDING;
    let entry_width = |(key, meaning)| cap_width(key) + PADDING + FONT.width(meaning);
    let spare = |keys: &[_]| WIDTH as i32 - keys.iter().copied().map(entry_width).sum::<i32>();
    if spare(&keys) < PADDING * keys.len() as i32 {
        keys.retain(|&(key, _)| key != "Wheel");
    }
    let gap = spare(&keys) / (keys.len() as i32 + 1);
    let top = (HEIGHT - FONT.line_height()) as usize / 2;

    let mut caps = Frame::BLACK;
    let mut lefts = vec![0; keys.len()];
    let mut next = gap + PADDING / 2;
    for (left, &(key, meaning)) in lefts.iter_mut().zip(&keys) {
        *left = next;
        let cap = rect(next, 5, cap_width(key), HEIGHT - 10);
        Canvas::new(&mut caps).round_rect(cap, 3, Ink::White);
        next += entry_width((key, meaning)) + gap;
    }
    let inks = Inks::new(BACKGROUND, Colour::from_rgb(0xe0_b03a));
    let mut strip = Picture::from_frame(&caps, WIDTH, HEIGHT as usize, inks);
    for (left, (key, meaning)) in lefts.into_iter().zip(keys) {
        let end = strip.write(FONT, key, ((left + PADDING) as usize, top), WIDTH, BACKGROUND);
        let corner = (end + 2 * PADDING as usize, top);
        strip.write(FONT, meaning, corner, WIDTH, Inks::SCREEN.white());
    }
    strip
}
