//! The panel beside a puzzle: its terms before and after, and the steps and fuel in between.

use gfx::{Canvas, Ink, art, point, rect};
use rules::{Layer, Standing};

use super::solving::{PuzzleData, Stage};
use crate::play::panel::charting::draw_winding;
use crate::play::panel::parts::{
    FACE, LEFT, MIDDLE, alarm, box_of, draw_box, draw_figure, draw_step,
};
use crate::ui::{self, Pen, text};

/// The fuel at which one more climb to High would run dry.
const LAST_DROPS: u16 = 4;

pub fn draw_terms(canvas: &mut Canvas, puzzle: &PuzzleData) {
    let (world, best) = (puzzle.world, puzzle.profile.stars.best(puzzle.solving.identity));
    Pen::SMALL.centred(canvas, "Land at", MIDDLE, 18);
    let towns = match world.town_count() - 1 {
        1 => text!("the town"),
        count => text!("{count} towns"),
    };
    Pen::SMALL.centred(canvas, &towns, MIDDLE, 34);
    canvas.fill(rect(LEFT, 46, FACE.width() - 2, 1), Ink::Black);
    draw_figure(canvas, "Tank", world.tank.into(), 68, Ink::Black);
    draw_figure(canvas, "Par", world.par.settings.len() as u32, 88, Ink::Black);
    if let Some(best) = best {
        draw_figure(canvas, "Best", best.steps.into(), 108, Ink::Black);
    }
    ui::stars(canvas, &art::STAR, point(MIDDLE, 130), best.map_or(0, |best| best.stars));
    let action = match puzzle.solving.stage {
        Stage::Briefing if puzzle.solving.attempt.steps() > 0 => "Ⓐ Go on",
        Stage::Briefing => "Ⓐ Begin",
        _ => "Ⓐ OK",
    };
    Pen::SMALL.left(canvas, action, LEFT, 218);
    Pen::SMALL.left(canvas, "Ⓑ Leave", LEFT, 236);
}

pub fn draw_attempt(canvas: &mut Canvas, puzzle: &PuzzleData) {
    let (world, attempt) = (puzzle.world, &puzzle.solving.attempt);
    let (fuel, standing) = (attempt.balloon().fuel, attempt.standing(world));
    draw_figure(canvas, "Steps", attempt.steps() as u32, 14, Ink::Black);
    draw_figure(canvas, "Par", world.par.settings.len() as u32, 30, Ink::Black);
    let ink = alarm(canvas, 46, fuel <= LAST_DROPS && !attempt.balloon().is_landed);
    draw_figure(canvas, "Fuel", fuel.into(), 46, ink);
    for layer in Layer::ALL {
        let ink = draw_box(canvas, layer, layer == attempt.setting());
        if standing == Standing::Flying && attempt.balloon().is_landed && layer != Layer::Mid {
            // A take-off always rides Mid.
            Pen::SMALL.inked(ink).left(canvas, "via Mid", LEFT + 7, box_of(layer).min.y + 31);
        } else if standing == Standing::Flying {
            let step = attempt.balloon().step(world, layer);
            let cost = match fuel.checked_sub(step.to.fuel) {
                _ if step.to.is_landed => text!("land"),
                _ if step.to.is_dry() => text!("dry"),
                Some(burnt @ 1..) => text!("–{burnt}"),
                _ => text!("free"),
            };
            Pen::SMALL.inked(ink).left(canvas, &cost, LEFT + 7, box_of(layer).min.y + 31);
            draw_step(canvas, &step, ink);
        }
    }
    let stop = match standing {
        Standing::Flying => None,
        Standing::Dry => Some("No fuel"),
        Standing::Solved => Some("Solved!"),
        Standing::OutOfSteps => Some("Too long"),
    };
    draw_winding(canvas, stop, puzzle.solving.docked);
    let prompts = match puzzle.solving.stage {
        Stage::Watching(..) => ["", "Par's way", "Ⓑ Back"],
        _ if standing == Standing::Solved => [""; 3],
        _ if stop.is_some() => ["← Undo", "Ⓐ Restart", "Ⓑ Leave"],
        _ if attempt.steps() == 0 => ["↑↓ Height", "Ⓐ Hint", "Ⓑ Leave"],
        _ => ["↑↓ Height", "Ⓐ Restart", "Ⓑ Leave"],
    };
    for (words, baseline) in prompts.into_iter().zip([199, 218, 236]) {
        Pen::SMALL.left(canvas, words, LEFT, baseline);
    }
}
