//! The panel beside a puzzle: its terms before and after, and the steps and fuel in between.

use gfx::{Canvas, Ink, art, point, rect};
use rules::{Layer, Standing};

use super::solving::{PuzzleData, Stage};
use crate::play::panel::charting::{draw_prompts, draw_winding};
use crate::play::panel::parts::{LEFT, MIDDLE, RIGHT, TOP_LINES, alarm, draw_figure};
use crate::play::panel::sky::{self, Note};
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
    canvas.fill(rect(LEFT, 46, RIGHT - LEFT, 1), Ink::Black);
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
    draw_prompts(canvas, ["", action, "Ⓑ Leave"]);
}

pub fn draw_attempt(canvas: &mut Canvas, puzzle: &PuzzleData) {
    let (world, attempt) = (puzzle.world, &puzzle.solving.attempt);
    let (fuel, standing) = (attempt.balloon().fuel, attempt.standing(world));
    draw_figure(canvas, "Steps", attempt.steps() as u32, TOP_LINES[0], Ink::Black);
    draw_figure(canvas, "Par", world.par.settings.len() as u32, TOP_LINES[1], Ink::Black);
    let ink = alarm(canvas, TOP_LINES[2], fuel <= LAST_DROPS && !attempt.balloon().is_landed);
    draw_figure(canvas, "Fuel", fuel.into(), TOP_LINES[2], ink);
    let balloon = attempt.balloon();
    let costs = Layer::ALL.map(|layer| {
        let to = balloon.step(world, layer).to;
        match fuel.checked_sub(to.fuel) {
            _ if to.is_landed => text!("land"),
            _ if to.is_dry() => text!("dry"),
            Some(burnt @ 1..) => text!("–{burnt}"),
            _ => text!("free"),
        }
    });
    sky::draw_bands(canvas, balloon.place, attempt.setting(), world, |layer| match standing {
        // A take-off always rides Mid.
        Standing::Flying if !balloon.is_landed || layer == Layer::Mid => {
            Note::Words(&costs[layer as usize])
        }
        _ => Note::Nothing,
    });
    let next = match standing {
        Standing::Flying => Ok(balloon.step(world, attempt.setting())),
        Standing::Dry => Err("No fuel"),
        Standing::Solved => Err("Solved!"),
        Standing::OutOfSteps => Err("Too long"),
    };
    draw_winding(canvas, next, puzzle.solving.docked);
    let prompts = match puzzle.solving.stage {
        Stage::Watching(..) => ["", "Par's way", "Ⓑ Back"],
        _ if standing == Standing::Solved => [""; 3],
        _ if next.is_err() => ["← Undo", "Ⓐ Restart", "Ⓑ Leave"],
        _ if attempt.steps() == 0 => ["↑↓ Height", "Ⓐ Hint", "Ⓑ Leave"],
        _ => ["↑↓ Height", "Ⓐ Restart", "Ⓑ Leave"],
    };
    draw_prompts(canvas, prompts);
}
