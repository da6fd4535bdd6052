//! A round's marks in flight: where the front is and will be, how near that is, and the fork.

use gfx::terrain::{Lens, Scale};
use gfx::{Canvas, Rect};
use rules::{FullWorld, Step};

use super::pointers::Pointers;
use crate::play::STEP_FRAMES;
use crate::play::data::VoyageData;
use crate::play::marks::{front, overlap};
use crate::play::pacing::animation::Animation;
use crate::play::pacing::state::FlightState;

/// How far from the map's west edge any front is in this frame.
pub fn front_reach(scale: Scale, state: &FlightState, world: &FullWorld) -> Option<i32> {
    let (readout, tick) = (state.readout, state.tick);
    let front = world.front(readout.place.leg)?;
    let reach =
        |frames| front::reach(front, i32::from(readout.steps_here) * STEP_FRAMES + frames, scale);
    Some(match state.animation {
        Animation::Gliding(_) => reach(tick.min(STEP_FRAMES) - STEP_FRAMES),
        // It pounces, from as far off as a tow would have let it come, and outruns the balloon.
        Animation::Caught(place) => {
            let behind = scale.centre_of(place.aloft.spot).x - 6 * scale.tile();
            reach(0).max(behind) + ((tick * tick / 6 * scale.tile() / Scale::Close.tile()) & !1)
        }
        _ => reach(0),
    })
}

/// Draws where the front will be at the end of the `trail`.
pub fn draw_forecast(canvas: &mut Canvas, lens: Lens, trail: &[Step], world: &FullWorld) {
    if let Some(step) = trail.last().filter(|step| !step.leaves_map())
        && let Some(front) = world.front(step.to.place.leg)
    {
        front::draw_line(
            canvas,
            lens,
            front::reach(front, i32::from(step.to.steps_here) * STEP_FRAMES, lens.scale),
        );
    }
}

/// Draws the fork's signs, and has `pointers` keep off them and the front's tag, which keeps off the balloon's `body`. Returns the lead and
/// the area for that, which goes on top of the trail.
pub fn draw_signs(
    canvas: &mut Canvas,
    lens: Lens,
    body: Rect,
    pointers: &mut Pointers,
    state: &FlightState,
    data: &VoyageData,
) -> Option<(u32, Rect)> {
    let balloon = state.readout.balloon(false);
    if !balloon.place.is_homecoming(data.world) {
        front::draw_fork(canvas, data.world, balloon.place.leg, lens, |area| pointers.avoid(area));
    }
    let lead = balloon.lead(data.world).filter(|&lead| lead > 0)?;
    // It gives up its corner to the balloon.
    let is_taken = overlap(front::tag(lead, 4).inflate(16, 16), body) > 0;
    let area = front::tag(lead, if is_taken { canvas.clip().max.y - 27 } else { 4 });
    pointers.avoid(area);
    Some((lead, area))
}
