//! What goes on round the balloon: the tug, the pigeon, and dust.

use euclid::vec2;
use gfx::{Canvas, MAP_AREA, Point, art};

use super::pose::{TOUCHDOWN, TOW_ARRIVES, TOW_HITCHES};
use crate::play::STEP_FRAMES;
use crate::play::pacing::animation::Animation;
use crate::play::pacing::state::FlightState;
use crate::ui::ease;

/// The tug overtakes the basket at `foot`, leads it, and flies on.
pub fn draw_tug(canvas: &mut Canvas, foot: Point, state: &FlightState) {
    let Animation::Towing(tow) = state.animation else {
        return;
    };
    let width = MAP_AREA.width() + 64;
    let approach = width - ease(width, state.tick, TOW_HITCHES);
    let departure = ease(width, state.tick - TOW_ARRIVES, state.animation.frames() - TOW_ARRIVES);
    let (sheet, ahead) = if tow.is_eastward { (&art::TUG_EAST, 1) } else { (&art::TUG, -1) };
    let image = &sheet[if state.reduce_flashing { 0 } else { state.tick as usize / 2 % 2 }];
    let lead = departure - approach + image.width() - 8;
    canvas.image_centred(image, foot + vec2(ahead * lead, -8));
}

/// The pigeon flies from the basket at `foot` to its `town`, and back within the step.
pub fn draw_pigeon(canvas: &mut Canvas, foot: Point, town: Point, tick: i32) {
    let out = STEP_FRAMES / 2 - (tick - STEP_FRAMES / 2).abs();
    let at = foot + (town - foot).map(|way| ease(way, out, STEP_FRAMES / 2));
    canvas.image_centred(&art::ENVELOPE, at + vec2(0, 9));
    canvas.image_centred(&art::BIRD[tick as usize / 2 % 3], at);
}

/// Dust spreads over the `ground` at take-off and landing.
pub fn draw_dust(canvas: &mut Canvas, ground: Point, state: &FlightState) {
    let age = match state.animation {
        Animation::Lifting => state.tick,
        Animation::Descending(..) => state.tick + 2 - TOUCHDOWN,
        _ => return,
    };
    if let Some(puff) = usize::try_from(age).ok().and_then(|age| art::PUFF.get(age / 3)) {
        canvas.image_centred(puff, ground + vec2(0, 4));
    }
}
