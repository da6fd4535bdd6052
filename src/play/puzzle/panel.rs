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
    let (world, best) = (puzzle.world, puzzle.profile.stars.best(puzzle.world.scenario_identity));
    Pen::SMALL.centred(canvas, "Land at", MIDDLE, 18);
    let towns = match world.town_count() - 1 {
        1 => text!("the town"),
        count => text!("{count} towns"),
    };
    Pen::SMALL.centred(canvas, &towns, MIDDLE, 34);
    canvas.fill(rect(LEFT, 46, RIGHT - LEFT, 1), Ink::Black);
    draw_figure(canvas, "Tank", world.tank.into(), 68, Ink::Black);
    draw_figure(canvas, "Par", world.par.settings.len() as u32, 88, Ink::Black);
    let mut baseline = 88;
    if let Some(best) = best {
        baseline += 20;
        draw_figure(canvas, "Best", best.steps.into(), baseline, Ink::Black);
    }
    if let Some(steps) = ghosts_steps(puzzle) {
        baseline += 20;
        draw_ghost(canvas, steps, baseline, false);
    }
    let stars = puzzle.profile.stars_in(world).max(puzzle.solving.attempt.stars(world));
    ui::stars(canvas, &art::STAR, point(MIDDLE, baseline.max(108) + 22), stars);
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
    match ghosts_steps(puzzle) {
        Some(steps) => draw_ghost(canvas, steps, TOP_LINES[1], attempt.steps() > steps),
        None => {
            draw_figure(canvas, "Par", world.par.settings.len() as u32, TOP_LINES[1], Ink::Black)
        }
    }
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
        Stage::Menu(_) => ["", "Ⓐ OK", "Ⓑ Back"],
        Stage::Thinking => ["", "", "Ⓑ Cancel"],
        _ if standing == Standing::Solved => [""; 3],
        _ if next.is_err() => ["← Undo", "Ⓐ Help", "Ⓑ Leave"],
        _ => ["↑↓ Height", "Ⓐ Help", "Ⓑ Leave"],
    };
    draw_prompts(canvas, prompts);
}

/// All that is shown of a friend's flight until the player's is over, since it is an answer.
pub fn ghosts_steps(puzzle: &PuzzleData) -> Option<usize> {
    let ghost = &puzzle.solving.attempt.ghost;
    ghost.rival.map(|_| ghost.choices.cells().len())
}

/// The ghost's count of `steps`, which is on black once it `is_ahead`.
fn draw_ghost(canvas: &mut Canvas, steps: usize, baseline: i32, is_ahead: bool) {
    let ink = alarm(canvas, baseline, is_ahead);
    canvas.stencil(&art::GHOST_SIGN, point(LEFT + 1, baseline - 12), ink);
    draw_figure(canvas, "", steps as u32, baseline, ink);
}
