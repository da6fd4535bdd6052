//! What is shown while a world is made: a bar, inside a ring that fills in.
//!
//! It is drawn straight on the frame, a little at a time, so that generation keeps most of it.

use euclid::vec2;
use gfx::{Canvas, Font, Ink, Point, Rect, art, point, rect};

use crate::library::maker::Work;
use crate::state::State;
use crate::ui::{Pen, Ring, text};

const CENTRE: Point = point(200, 120);
const BAR: Rect = rect(CENTRE.x - 66, 152, 132, 8);
/// Where the work in hand is named.
const WORK: Rect = rect(CENTRE.x - 80, 167, 160, 17);
/// Miniatures drawn in one frame while generating, which leaves little to spare.
const MAPS_A_FRAME: usize = 2;
/// Frames after which the wait is long enough to be explained.
const PATIENT_FRAMES: u32 = 16;
/// The balloon's rise in each of a round of beats, and the frames in a beat.
const BOB: [i32; 8] = [1, 2, 3, 4, 3, 2, 1, 0];
const BEAT_FRAMES: u32 = 4;

/// What has been drawn so far.
pub struct ProgressView {
    /// How many miniatures are on the screen, once the ring itself is.
    maps_drawn: Option<usize>,
    frames: u32,
}

impl ProgressView {
    pub const fn new() -> Self {
        Self { maps_drawn: None, frames: 0 }
    }

    pub fn has_ring(&self) -> bool {
        self.maps_drawn.is_some()
    }

    /// Draws what has changed; or, if `afresh`, starts again on a black screen.
    pub fn draw(&mut self, canvas: &mut Canvas, state: &State, afresh: bool) {
        if afresh {
            *self = Self::new();
            Pen::LARGE.inked(Ink::White).centred(canvas, "generating...", CENTRE.x, 134);
            Pen::SMALL.inked(Ink::White).right(canvas, "Ⓑ Cancel", 392, 234);
            draw_balloon(canvas, 0);
            canvas.fill(BAR.inflate(4, 4), Ink::White);
            canvas.fill(BAR.inflate(2, 2), Ink::Black);
        }
        let progress = state.maker.progress(&state.scenarios);
        let end = BAR.min.x + (BAR.width() as u32 * progress.min(1000)).div_ceil(1000) as i32;
        canvas.fill(Rect::new(BAR.min, point(end, BAR.max.y)), Ink::White);
        canvas.fill(Rect::new(point(end, BAR.min.y), BAR.max), Ink::Black);
        self.frames = self.frames.wrapping_add(1);
        if self.fill_ring(canvas, state) {
            return;
        }
        // On a long wait the bar can stand still for seconds, so other things take turns to move.
        match self
            .frames
            .checked_sub(PATIENT_FRAMES)
            .map(|late| (late / BEAT_FRAMES, late % BEAT_FRAMES))
        {
            Some((beat, 0)) => draw_balloon(canvas, BOB[beat as usize % BOB.len()]),
            Some((_, 1)) => draw_work(canvas, state),
            _ => {}
        }
    }

    /// Draws the empty ring or some newly made maps, and tells whether there was any to draw.
    fn fill_ring(&mut self, canvas: &mut Canvas, state: &State) -> bool {
        let Some((done, maps)) = state.maker.maps_done() else {
            return false;
        };
        let ring = Ring { centre: CENTRE, radii: vec2(150, 98), maps };
        let Some(drawn) = self.maps_drawn else {
            ring.draw_route(canvas);
            (0..maps).for_each(|index| ring.draw_blank(canvas, index));
            self.maps_drawn = Some(0);
            return true;
        };
        let next = drawn..done.min(drawn + MAPS_A_FRAME);
        self.maps_drawn = Some(next.end);
        next.for_each(|index| ring.draw_map(canvas, index, &state.maker.world.maps[index]));
        drawn < done
    }
}

fn draw_balloon(canvas: &mut Canvas, rise: i32) {
    let balloon = &art::BALLOON[4][1];
    let at = CENTRE - vec2(balloon.width() / 2, balloon.height() + 12 + rise);
    canvas.fill(rect(at.x, at.y - 1, balloon.width(), balloon.height() + 2), Ink::Black);
    canvas.image_in(balloon, at, Ink::White);
}

fn draw_work(canvas: &mut Canvas, state: &State) {
    let line = match state.maker.work() {
        Work::Searching(index) => text!("Scenario {} of {}", index + 1, state.scenarios.len()),
        Work::Ground { map, attempt, step } => {
            let stage = match attempt {
                0 => text!(", step {}", step + 1),
                _ => text!(", try {}", attempt + 1),
            };
            let room = WORK.width() - Font::Small.width(&stage);
            match state.maker.title(map).map(|title| Font::Small.fit(title, room)) {
                Some((title, cut)) => text!("{title}{}{stage}", if cut { "…" } else { "" }),
                None => text!("Map {}{stage}", map + 1),
            }
        }
        Work::Other => text!(""),
    };
    canvas.fill(WORK, Ink::Black);
    Pen::SMALL.inked(Ink::White).centred(canvas, &line, CENTRE.x, 180);
}
