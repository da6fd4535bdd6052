//! What is shown while a world is made: a bar, inside a ring that fills in.

use euclid::vec2;
use gfx::{Canvas, Font, Ink, Point, Rect, SCREEN, art, point, rect};

use crate::library::maker::Work;
use crate::state::State;
use crate::ui::{Pen, Ring, Text, text};

const CENTRE: Point = point(200, 120);
const BAR: Rect = rect(CENTRE.x - 66, 152, 132, 8);
/// The room in which the work in hand is named.
const WORK_WIDTH: i32 = 160;
/// Frames after which the wait is long enough to be explained.
const PATIENT_FRAMES: u32 = 16;
/// The balloon's rise in each of a round of beats, and the frames in a beat.
const BOB: [i32; 8] = [1, 2, 3, 4, 3, 2, 1, 0];
const BEAT_FRAMES: u32 = 4;

/// Draws the screen as it stands after so many `frames` of work.
pub fn draw(canvas: &mut Canvas, state: &State, frames: u32) {
    let small = Pen::SMALL.inked(Ink::White);
    canvas.fill(SCREEN, Ink::Black);
    Pen::LARGE.inked(Ink::White).centred(canvas, "generating...", CENTRE.x, 134);
    small.right(canvas, "Ⓑ Cancel", 392, 234);

    let thousandths = state.maker.progress(&state.scenarios).min(1000);
    let filled = (BAR.width() as u32 * thousandths).div_ceil(1000) as i32;
    canvas.fill(BAR.inflate(4, 4), Ink::White);
    canvas.fill(BAR.inflate(2, 2), Ink::Black);
    canvas.fill(rect(BAR.min.x, BAR.min.y, filled, BAR.height()), Ink::White);

    // On a long wait the bar can stand still for seconds, so other things move too.
    let beat = frames.checked_sub(PATIENT_FRAMES).map(|late| (late / BEAT_FRAMES) as usize);
    let (balloon, rise) = (&art::BALLOON[0][4][1], beat.map_or(0, |beat| BOB[beat % BOB.len()]));
    let corner = CENTRE - vec2(balloon.width() / 2, balloon.height() + 12 + rise);
    canvas.image_in(balloon, corner, Ink::White);
    if beat.is_some() {
        small.centred(canvas, &work_in_hand(state), CENTRE.x, 180);
    }

    if let Some((done, ways)) = state.maker.maps_done() {
        let ring = Ring::new(CENTRE, vec2(150, 98), ways);
        ring.draw(canvas, &state.maker.world.maps, |index| index < done);
    }
}

fn work_in_hand(state: &State) -> Text {
    match state.maker.work() {
        Work::Searching(index) => text!("Scenario {} of {}", index + 1, state.scenarios.len()),
        Work::Ground { map, attempt, step } => {
            let stage = match attempt {
                0 => text!(", step {}", step + 1),
                _ => text!(", try {}", attempt + 1),
            };
            let room = WORK_WIDTH - Font::Small.width(&stage);
            match state.maker.title(map).map(|title| Font::Small.fit(title, room)) {
                Some((title, cut)) => text!("{title}{}{stage}", if cut { "…" } else { "" }),
                None => text!("Map {}{stage}", map + 1),
            }
        }
        Work::Other => Text::new(),
    }
}
