//! Finds words on the screen.

use gfx::{Canvas, Font, Frame, HEIGHT, Ink, WIDTH, point};

use crate::player::Player;

/// Whether `words` are written anywhere on the screen, in either ink.
pub fn shows(player: &Player, font: Font, words: &str) -> bool {
    let (width, height) = (font.width(words) as usize, font.cap_height() as usize);
    let mut sample = Box::new(Frame::BLACK);
    Canvas::new(&mut sample).text(font, words, point(0, font.cap_height()), Ink::White);
    let are_at = |left: usize, top: usize, inverted: bool| {
        let agrees = |x, y| {
            (player.machine.screen.is_white(left + x, top + y) != inverted) == sample.is_white(x, y)
        };
        (0..height).all(|y| (0..width).all(|x| agrees(x, y)))
    };
    (0..=HEIGHT - height).any(|top| {
        (0..=WIDTH - width).any(|left| are_at(left, top, false) || are_at(left, top, true))
    })
}
