//! A friend's flight, with how it went, to be raced or watched.

use gfx::{Canvas, Ink, art, point, rect};
use rules::Rival;

use super::Retracing;
use super::share::draw_outcome;
use crate::screens::generating::set_off;
use crate::screens::{Next, Screen, WorldReady};
use crate::state::{Origin, State};
use crate::ui::{self, Context, Pen};

const ROW_HEIGHT: i32 = 23;
const MIDDLE: i32 = 200;

/// The screen.
pub struct Challenge {
    cursor: usize,
}

impl Challenge {
    pub const fn new() -> Self {
        Self { cursor: 0 }
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        let moved = context.move_cursor(&mut self.cursor, choices(state).len());
        if context.backed_out() {
            return Next::title();
        }
        if !context.confirmed() {
            return Next::redraw_if(moved);
        }
        if self.cursor > 0 {
            return Retracing::for_review(Origin::Friend, Rival::Par, state);
        }
        state.rival = Some(Rival::Friend);
        match state.maker.world.rules.is_puzzle() {
            true => set_off(state, context, false),
            false => Next::Go(Screen::WorldReady(WorldReady::open(false, state, context))),
        }
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        canvas.backdrop(&art::NIGHT);
        let card = rect(70, 26, 260, 204);
        canvas.fill(card.inflate(1, 1), Ink::White);
        ui::airmail(canvas, card);
        canvas.image_centred(&art::CLOSE_GHOST[0], point(MIDDLE, card.min.y + 2));
        Pen::LARGE.centred(canvas, "A friend's flight", MIDDLE, 74);
        if let Some(outcome) = state.review.retrace.outcome {
            draw_outcome(canvas, &state.maker.world, outcome, point(MIDDLE, 96), 240);
        }
        let (choices, menu) = (choices(state), rect(MIDDLE - 80, 172, 160, 2 * ROW_HEIGHT));
        ui::list(canvas, menu, ROW_HEIGHT, self.cursor, choices.len(), |canvas, row, cell, ink| {
            Pen::BODY.inked(ink).centred(canvas, choices[row], MIDDLE, cell.max.y - 6);
        });
        if choices.len() == 1 {
            Pen::SMALL.centred(canvas, "Finish it to see their way.", MIDDLE, 213);
        }
        Pen::SMALL.inked(Ink::White).left(canvas, "Ⓑ Back", 8, 228);
    }
}

/// A puzzle's flight is its answer, so it cannot be watched until the player has found one.
fn choices(state: &State) -> &'static [&'static str] {
    let world = &state.maker.world;
    let is_secret = world.rules.is_puzzle() && !state.profile.has_solved(world);
    if is_secret { &["Race it"] } else { &["Race it", "Watch it"] }
}
