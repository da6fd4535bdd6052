//! What goes on round the balloon: its flame, the tug, dust and a letter in the air.

use euclid::vec2;
use gfx::{Point, art};

use super::pose::{CLIMB_FRAMES, TOUCHDOWN, TOW_ARRIVES, TOW_HITCHES};
use crate::play::marks::MAP_AREA;
use crate::play::marks::sprite::Sprite;
use crate::play::pacing::animation::Animation;
use crate::play::pacing::state::FlightState;
use crate::ui::ease;

/// Frames for which a letter is in the air between the basket and the town.
const THROW_FRAMES: i32 = 20;

/// The burner's flare, while the balloon climbs.
pub fn flame(state: &FlightState, balloon_corner: Point) -> Option<Sprite> {
    let burning = match state.animation {
        Animation::Lifting => true,
        Animation::Gliding(ride) => {
            ride.to.aloft.layer > ride.from.aloft.layer && state.tick < CLIMB_FRAMES + 4
        }
        _ => false,
    };
    let flicker =
        if state.reduce_flashing { 1 } else { state.tick as usize / 2 % art::FLAME.len() };
    burning.then(|| Sprite::new(&art::FLAME[flicker], balloon_corner))
}

/// The tug: it overtakes the balloon, leads it, and flies on.
pub fn tug(state: &FlightState, balloon_corner: Point) -> Option<Sprite> {
    let Animation::Towing(tow) = state.animation else {
        return None;
    };
    let width = MAP_AREA.width() + 64;
    let approach = width - ease(width, state.tick, TOW_HITCHES);
    let departure = ease(width, state.tick - TOW_ARRIVES, state.animation.frames() - TOW_ARRIVES);
    let (sheet, ahead) = if tow.is_eastward { (&art::TUG_EAST, 1) } else { (&art::TUG, -1) };
    let image = &sheet[if state.reduce_flashing { 0 } else { state.tick as usize / 2 % 2 }];
    let lead = departure - approach + image.width() - 8;
    Some(Sprite::new(image, balloon_corner + vec2(ahead * lead, 21)))
}

/// Dust at take-off and landing, and the letter that flies from the basket to the town.
pub fn on_the_ground(state: &FlightState, town: Point) -> Option<Sprite> {
    let tick = state.tick;
    let throw = if town.x < MAP_AREA.center().x { 16 } else { -16 };
    let (image, centre) = match state.animation {
        Animation::Lifting => (art::PUFF.get(tick as usize / 3)?, town),
        Animation::Descending(..) => {
            (art::PUFF.get(usize::try_from(tick + 2 - TOUCHDOWN).ok()? / 3)?, town)
        }
        Animation::Delivering(visit) if tick < THROW_FRAMES => {
            let arc = tick * (THROW_FRAMES - tick) * 28 / 100;
            let parcel = visit.delivery.and_then(|delivery| delivery.parcel);
            let image = parcel.map_or(&art::ENVELOPE, |kind| &art::PARCEL[kind as usize]);
            (image, town + vec2(throw * tick / THROW_FRAMES, -arc))
        }
        Animation::Delivering(_) => {
            (art::SPARKLE.get((tick - THROW_FRAMES) as usize / 4)?, town + vec2(throw, -6))
        }
        _ => return None,
    };
    Some(Sprite::centred(image, centre))
}
