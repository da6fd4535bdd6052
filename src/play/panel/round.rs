//! The last three lines of a round's panel: the contract, the black marks with the purse, and the fittings.

use gfx::{Canvas, Font, Ink, art, point, rect};
use rules::{FATAL_MARKS, Fitting};

use super::parts::{LEFT, LINES, MIDDLE, MIDDLE_STOREY, RIGHT, alarm, draw_figure, draw_news};
use crate::play::readout::{Readout, Stakes};
use crate::ui::{Pen, text};

/// `has_move` is whether a fitting offers one for the next step.
pub fn draw_stakes(canvas: &mut Canvas, readout: &Readout, stakes: Stakes, has_move: bool) {
    let [_, _, contract, purse, fittings] = LINES;
    match stakes.needed {
        None => draw_news(canvas, "No front", contract, false),
        Some(0) => {
            Pen::SMALL.left(canvas, "Met", LEFT, contract);
            canvas.stencil(&art::TICK, point(RIGHT - 13, contract - 12), Ink::Black);
        }
        Some(needed) => {
            let ink = alarm(canvas, contract, stakes.is_last_chance);
            draw_figure(canvas, "Need", needed, contract, ink);
        }
    }
    for mark in 0..FATAL_MARKS as i32 {
        let image = &art::BLACK_MARK[usize::from(mark < stakes.marks.into())];
        canvas.stencil(image, point(LEFT - 2 + 11 * mark, purse - 12), Ink::Black);
    }
    let sum = text!("{}", stakes.purse.min(999));
    canvas.stencil(
        &art::PURSE,
        point(RIGHT - 14 - Font::Small.width(&sum), purse - 12),
        Ink::Black,
    );
    Pen::SMALL.right(canvas, &sum, RIGHT, purse);

    if readout.hooks.fittings().next().is_none() {
        return draw_news(canvas, "Ⓑ Chart", fittings, false);
    }
    let ink = if has_move { Ink::White } else { Ink::Black };
    canvas.fill(rect(LEFT - 3, fittings - 15, 80, 18), ink.opposite());
    for (hook, x) in readout.hooks.0.into_iter().flatten().zip((LEFT - 1..).step_by(19)) {
        canvas.stencil(&art::FITTING[hook.fitting as usize], point(x, fittings - 14), ink);
        if hook.uses_left() == Some(0) {
            canvas.fill(rect(x, fittings - 8, 17, 4), ink.opposite());
            canvas.fill(rect(x, fittings - 7, 17, 2), ink);
        }
    }
    if has_move {
        Pen::SMALL.inked(ink).right(canvas, "→", RIGHT, fittings - 1);
    }
}

/// Shows the `fitting` whose move is chosen, in place of the sky.
pub fn draw_fitting(canvas: &mut Canvas, fitting: Fitting) {
    let area = MIDDLE_STOREY;
    canvas.fill(area, Ink::Black);
    canvas.fill(area.inflate(-1, -1), Ink::White);
    canvas.image_centred(&art::FITTING_LARGE[fitting as usize], point(MIDDLE, area.min.y + 31));
    for (word, baseline) in fitting.name().split(' ').zip([73, 88]) {
        Pen::SMALL.centred(canvas, word, MIDDLE, area.min.y + baseline);
    }
}
