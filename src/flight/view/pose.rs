//! Where the balloon is, and how high, at each frame of each animation.

use euclid::vec2;
use worldgen::Layer;

use super::centre_of;
use super::compositor::{MAP_AREA, Sprite};
use crate::draw::{Point, TILE, art};
use crate::flight::animation::Animation;
use crate::flight::{FlightState, VoyageData};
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

/// Where the balloon is.
#[derive(Clone, Copy)]
pub struct Pose {
    /// The point on the ground below it.
    pub ground: Point,
    pub height: i32,
}

impl Pose {
    pub fn of(state: &FlightState, data: &VoyageData) -> Self {
        let (tick, place) = (state.tick, data.voyage.place);
        let here = centre_of(place.aloft.spot);
        let (ground, height) = match state.animation {
            Animation::Waiting(_) | Animation::Delivering(_) => (here, 0),
            Animation::Lifting => (here, ease(LAYER_HEIGHT, tick, state.animation.frames())),
            Animation::Hovering => (here, height_of(place.aloft.layer)),
            Animation::Descending(layer, _) => {
                (here, height_of(layer) - ease(height_of(layer), tick, TOUCHDOWN))
            }
            Animation::Sliding(glide) if !state.is_sliding() => {
                (centre_of(glide.to.aloft.spot), height_of(Layer::High))
            }
            Animation::Gliding(glide) | Animation::Sliding(glide) => {
                let (east, south) = glide.wind.offset();
                let (from, to) =
                    (height_of(glide.from.aloft.layer), height_of(glide.to.aloft.layer));
                let ground = centre_of(glide.from.aloft.spot) + vec2(east, south) * (tick / 2);
                (ground, from + ease(to - from, tick, CLIMB_FRAMES))
            }
            Animation::Towing(from) if tick < TOW_RETURNS => {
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

    /// The balloon at rest, `lean` pixels east of its shadow. It keeps within the map's edges
    /// for as long as its shadow does.
    pub fn upright(self, lean: i32) -> Sprite {
        let image = &art::BALLOON[self.size() * 3 + 1];
        let lift = self.height.min(LAYER_HEIGHT) / 2 + self.height / 4 - 6;
        let corner = self.ground + vec2(lean - image.width() / 2, -lift - image.height());
        let bounds = image.bounds(corner);
        let west = (self.ground.x - TILE / 2).min(0);
        let east = (self.ground.x + TILE / 2).max(MAP_AREA.max.x);
        let overhang =
            vec2((bounds.min.x - west).min(0) + (bounds.max.x - east).max(0), bounds.min.y.min(0));
        Sprite::new(image, corner - overhang)
    }

    /// Which of the five sizes shows this height.
    pub fn size(self) -> usize {
        ((self.height - LAYER_HEIGHT).max(0) + 4) as usize / 8
    }

    pub fn shadow(self) -> Sprite {
        Sprite::centred(&art::SHADOW[self.size() / 2], self.ground)
    }
}

pub const fn height_of(layer: Layer) -> i32 {
    (layer as i32 + 1) * LAYER_HEIGHT
}
