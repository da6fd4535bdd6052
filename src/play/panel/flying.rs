//! The foot of the panel in flight: fuel, cargo, the calendar and the medal in prospect.

use gfx::{Canvas, Font, Ink, art, point};
use rules::FullWorld;

use super::parts::{LEFT, LINES, RIGHT, alarm, draw_figure, draw_news};
use super::{basket, round};
use crate::play::readout::{LOW_FUEL, Pace, Readout};
use crate::ui::{Pen, text};

/// All that it shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Figures {
    pub readout: Readout,
    pub docked: bool,
    /// Whether a packet that was let go now would hit.
    pub on_target: bool,
    /// Whether a fitting offers a move.
    pub has_move: bool,
}

pub fn draw(canvas: &mut Canvas, figures: &Figures, world: &FullWorld) {
    let Figures { ref readout, docked, on_target, has_move } = *figures;
    let [fuel, cargo, day, medal, score] = LINES;
    let ink = alarm(canvas, fuel, readout.fuel <= LOW_FUEL);
    draw_figure(canvas, "Fuel", readout.fuel.into(), fuel, ink);
    basket::draw_cargo(canvas, readout, on_target, cargo);
    if let Some(stakes) = readout.stakes {
        return round::draw_stakes(canvas, readout, stakes, has_move);
    }
    draw_day(canvas, readout, world, day);
    match (readout.pace, readout.prospect) {
        (Pace::Overdue, _) => draw_news(canvas, "Overdue", medal, true),
        (Pace::Days(days @ ..0), _) => {
            draw_news(canvas, &text!("{} behind", (-days).min(99)), medal, true)
        }
        (_, None) => draw_news(canvas, "Ⓑ Chart", medal, false),
        (_, Some(prospect)) => {
            canvas.image(&art::MEDAL_SMALL[prospect as usize], point(LEFT, medal - 13));
            Pen::SMALL.right(canvas, prospect.name(), RIGHT, medal);
        }
    }
    if readout.is_time_to_go {
        draw_news(canvas, "Fly east→", score, true);
    } else if docked {
        let ink = alarm(canvas, score, true);
        canvas.stencil(&art::CRANK, point(LEFT, score - 12), ink);
        draw_figure(canvas, "", readout.score, score, ink);
    } else {
        let name = if readout.score < 1000 { "Score" } else { "Pts" };
        draw_figure(canvas, name, readout.score, score, Ink::Black);
    }
}

fn draw_day(canvas: &mut Canvas, readout: &Readout, world: &FullWorld, baseline: i32) {
    let day = readout.day.min(9_999);
    let count = match readout.pace {
        Pace::Relaxed => text!("{day}"),
        _ => text!("{day}/{}", world.deadline_days),
    };
    if Font::Small.width("Day ") + Font::Small.width(&count) <= RIGHT - LEFT + 2 {
        Pen::SMALL.left(canvas, "Day", LEFT, baseline);
    }
    Pen::SMALL.right(canvas, &count, RIGHT, baseline);
}
