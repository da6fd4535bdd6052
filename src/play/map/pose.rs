//! Where the balloon is, and how high, at each frame of each animation.

use euclid::vec2;
use gfx::{Point, art, centre_of};
use rules::Layer;

use crate::play::data::VoyageData;
use crate::play::marks::MAP_AREA;
use crate::play::marks::sprite::Sprite;
use crate::play::pacing::animation::{Animation, TowPath};
use crate::play::pacing::state::FlightState;
use crate::ui::ease;

/// The frame of a tow at which the tug has reached the balloon.
pub const TOW_HITCHES: i32 = 28;
/// The frame at which, having left by the west, they come in from the east over the haven's map.
pub const TOW_RETURNS: i32 = 66;
/// The frame at which they stop over the haven.
pub const TOW_ARRIVES: i32 = 104;
/// The units of height in one layer. The ground is 0, so Low is one layer up.
const LAYER_HEIGHT: i32 = 16;
/// Frames that a change of layer takes.
pub const CLIMB_FRAMES: i32 = 16;
/// The frame of a descent at which the basket touches the ground.
pub const TOUCHDOWN: i32 = 22;
/// The rows that the balloon takes up above its place, at High.
const HEADROOM: i32 = 32;

/// Where the balloon is.
#[derive(Clone, Copy)]
pub struct Pose {
    /// The point on the ground below it.
    pub ground: Point,
    pub height: i32,
}

impl Pose {
    pub fn of(state: &FlightState, data: &VoyageData) -> Self {
        let (tick, place) = (state.tick, data.voyage.balloon.place);
        let here = centre_of(place.aloft.spot);
        let (ground, height) = match state.animation {
            Animation::Waiting(_)
            | Animation::Delivering(_)
            | Animation::Overdue { postcard: Some(_), .. } => (here, 0),
            Animation::Lifting => (here, ease(LAYER_HEIGHT, tick, state.animation.frames())),
            Animation::Hovering | Animation::Overdue { .. } => (here, height_of(place.aloft.layer)),
            Animation::Descending(layer, _) => {
                (here, height_of(layer) - ease(height_of(layer), tick, TOUCHDOWN))
            }
            Animation::Sliding(ride) if !state.is_sliding() => {
                (centre_of(ride.to.aloft.spot), height_of(Layer::High))
            }
            Animation::Gliding(ride) | Animation::Sliding(ride) => {
                let (east, south) = ride.wind.offset();
                let (from, to) = (height_of(ride.from.aloft.layer), height_of(ride.to.aloft.layer));
                let ground = centre_of(ride.from.aloft.spot) + vec2(east, south) * (tick / 2);
                (ground, from + ease(to - from, tick, CLIMB_FRAMES))
            }
            Animation::Towing(TowPath { from, is_direct: true, .. }) => {
                let (start, height) = (centre_of(from.aloft.spot), height_of(from.aloft.layer));
                let pulled = |way| ease(way, tick - TOW_HITCHES, TOW_ARRIVES - TOW_HITCHES);
                let sunk = ease(height - LAYER_HEIGHT, tick, TOW_HITCHES)
                    + ease(LAYER_HEIGHT, tick - TOW_ARRIVES, 12);
                (start + (here - start).map(pulled), height - sunk)
            }
            Animation::Towing(TowPath { from, .. }) if tick < TOW_RETURNS => {
                let start = centre_of(from.aloft.spot);
                let height = height_of(from.aloft.layer);
                let pulled = ease(-start.x - 48, tick - TOW_HITCHES, TOW_RETURNS - TOW_HITCHES);
                (start + vec2(pulled, 0), height + ease(LAYER_HEIGHT - height, tick, TOW_HITCHES))
            }
            Animation::Towing(_) => {
                let away = MAP_AREA.max.x + 64 - here.x;
                let left = away - ease(away, tick - TOW_RETURNS, TOW_ARRIVES - TOW_RETURNS);
                (here + vec2(left, 0), LAYER_HEIGHT - ease(LAYER_HEIGHT, tick - TOW_ARRIVES, 12))
            }
        };
        Self { ground, height }
    }

    /// At rest over `ground`.
    pub const fn aloft(ground: Point, layer: Layer) -> Self {
        Self { ground, height: height_of(layer) }
    }

    /// The balloon, whose `sway` is 1 when it hangs straight. It climbs by only a few pixels, so
    /// that its basket never leaves its tile.
    pub fn body(self, sway: usize) -> Sprite {
        let image = &art::BALLOON[self.size()][sway];
        Sprite::new(image, self.ground + vec2(-image.width() / 2, -37 - self.height / 8))
    }

    /// The initial of the nearest layer, on the envelope.
    pub fn letter(self) -> Option<Sprite> {
        let at = self.body(1).at + vec2(12, 21 - self.size() as i32 / 2);
        (self.height > 0).then(|| Sprite::new(&art::HEIGHT[self.size() / 2], at))
    }

    pub fn shadow(self) -> Option<Sprite> {
        (self.height > 0).then(|| Sprite::centred(&art::SHADOW[self.size() / 2], self.ground))
    }

    /// The rows by which the map must come down the screen for all of the balloon to show. They
    /// are even, or the dither would flash.
    pub fn headroom(self) -> i32 {
        (HEADROOM - self.ground.y).max(0) & !1
    }

    /// Which of the five sizes shows this height.
    fn size(self) -> usize {
        ((self.height - LAYER_HEIGHT).max(0) + 4) as usize / 8
    }
}

const fn height_of(layer: Layer) -> i32 {
    (layer as i32 + 1) * LAYER_HEIGHT
}
