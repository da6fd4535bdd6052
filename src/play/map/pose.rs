//! Where the balloon is, and how high, at each frame of each animation.

use euclid::default::Vector2D;
use euclid::vec2;
use gfx::Point;
use gfx::terrain::Scale;
use rules::{Layer, Place};

use crate::play::STEP_FRAMES;
use crate::play::data::VoyageData;
use crate::play::pacing::animation::{Animation, CLIMB_FRAMES, TowPath};
use crate::play::pacing::state::FlightState;
use crate::ui::{Rig, ease};

/// The frame of a tow at which the tug has reached the balloon.
pub const TOW_HITCHES: i32 = 28;
/// The frame at which, having left by the west, they come in from the east over the haven's map.
const TOW_RETURNS: i32 = 66;
/// The frame at which they stop over the haven.
pub const TOW_ARRIVES: i32 = 104;
/// The units of height in one layer. The ground is 0, so Low is one layer up.
const LAYER_HEIGHT: i32 = 16;
/// The frame of a descent at which the basket touches the ground.
pub const TOUCHDOWN: i32 = 16;

/// Where the balloon is.
#[derive(Clone, Copy)]
pub struct Pose {
    /// The number of the map on show.
    pub map: usize,
    pub scale: Scale,
    /// The point of the map below it.
    pub ground: Point,
    pub height: i32,
    pub rig: Rig,
}

impl Pose {
    pub fn of(state: &FlightState, data: &VoyageData, scale: Scale) -> Self {
        let (tick, place) = (state.tick, data.voyage.balloon.place);
        let at = |place: Place, offset: Vector2D<i32>, height: i32| Self {
            map: place.map_index(data.world),
            scale,
            ground: scale.centre_of(place.aloft.spot) + offset,
            height,
            rig: Rig::of(data.profile, state.readout.hooks),
        };
        let (still, here) = (vec2(0, 0), scale.centre_of(place.aloft.spot));
        let settled = || LAYER_HEIGHT - ease(LAYER_HEIGHT, tick - TOW_ARRIVES, 12);
        match state.animation {
            Animation::Waiting(_)
            | Animation::Arriving(_)
            | Animation::Overdue { postcard: Some(_), .. } => at(place, still, 0),
            Animation::Lifting => {
                at(place, still, ease(LAYER_HEIGHT, tick, state.animation.frames()))
            }
            Animation::Hovering | Animation::Overdue { .. } => {
                at(place, still, height_of(place.aloft.layer))
            }
            Animation::Descending(from, _) => {
                let (height, away) = (height_of(from.layer), scale.centre_of(from.spot) - here);
                at(
                    place,
                    away - away.map(|way| ease(way, tick, TOUCHDOWN)),
                    height - ease(height, tick, TOUCHDOWN),
                )
            }
            Animation::Crossing { dry_at, .. } => {
                at(dry_at.unwrap_or(place), still, height_of(Layer::High))
            }
            Animation::Caught(from) => {
                let (height, frames) = (height_of(from.aloft.layer), state.animation.frames());
                let tossed = [0, 4, 6, 4, 0, -4, -6, -4][tick as usize / 2 % 8];
                let swept = vec2(tick * tick / 16, tossed) * scale.tile() / Scale::Close.tile();
                at(from, swept, height + ease(height_of(Layer::High) - height, tick, frames / 2))
            }
            Animation::Gliding(ride) => {
                let (from, to) = (height_of(ride.from.aloft.layer), height_of(ride.to.aloft.layer));
                let flown = (scale.centre_of(ride.to.aloft.spot)
                    - scale.centre_of(ride.from.aloft.spot))
                    * tick
                    / STEP_FRAMES;
                at(ride.from, flown, from + ease(to - from, tick, CLIMB_FRAMES))
            }
            Animation::Towing(TowPath { from, is_direct: true, .. }) => {
                let way = here - scale.centre_of(from.aloft.spot);
                let pulled =
                    way.map(|way| ease(way, tick - TOW_HITCHES, TOW_ARRIVES - TOW_HITCHES));
                let above_low = height_of(from.aloft.layer) - LAYER_HEIGHT;
                at(from, pulled, above_low - ease(above_low, tick, TOW_HITCHES) + settled())
            }
            Animation::Towing(TowPath { from, .. }) if tick < TOW_RETURNS => {
                let (start, height) =
                    (scale.centre_of(from.aloft.spot), height_of(from.aloft.layer));
                let pulled = ease(-start.x - 64, tick - TOW_HITCHES, TOW_RETURNS - TOW_HITCHES);
                at(from, vec2(pulled, 0), height + ease(LAYER_HEIGHT - height, tick, TOW_HITCHES))
            }
            Animation::Towing(_) => {
                let away = scale.extent().max.x + 64 - here.x;
                let left = away - ease(away, tick - TOW_RETURNS, TOW_ARRIVES - TOW_RETURNS);
                at(place, vec2(left, 0), settled())
            }
        }
    }

    /// At rest at `place` on a puzzle's map, on the ground if it `is_landed`.
    pub const fn at_rest(place: Place, is_landed: bool) -> Self {
        let height = if is_landed { 0 } else { height_of(place.aloft.layer) };
        Self {
            map: 0,
            scale: Scale::Whole,
            ground: Scale::Whole.centre_of(place.aloft.spot),
            height,
            rig: Rig::PLAIN,
        }
    }

    /// The nearest layer, unless it is on the ground.
    pub fn layer(self) -> Option<Layer> {
        (self.height > 0).then(|| Layer::ALL[self.size().div_ceil(2)])
    }

    /// Which of the five sizes shows this height.
    pub fn size(self) -> usize {
        ((self.height - LAYER_HEIGHT).max(0) + 4) as usize / 8
    }

    /// The rows from the middle of the shadow to the basket's foot.
    pub fn gap(self) -> i32 {
        let (low, above) = (self.height.min(LAYER_HEIGHT), (self.height - LAYER_HEIGHT).max(0));
        let close = (12 * low + 20 * above) / LAYER_HEIGHT - 8;
        if self.scale == Scale::Close { close } else { close / 2 }
    }

    /// The columns from its middle to its side.
    pub fn half_width(self) -> i32 {
        if self.scale == Scale::Close { 24 } else { 12 }
    }

    /// The rows from the middle of the shadow to the crown.
    pub fn headroom(self) -> i32 {
        self.gap() + if self.scale == Scale::Close { 66 } else { 34 }
    }
}

const fn height_of(layer: Layer) -> i32 {
    (layer as i32 + 1) * LAYER_HEIGHT
}
