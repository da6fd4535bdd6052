//! The cloud that overtakes the balloon at High. It keeps to the balloon's rows, which change
//! anyway.

use gfx::{Point, TILE, art, point};
use rules::Layer;

use super::compositor::{Compositor, slot};
use crate::play::marks::MAP_AREA;
use crate::play::marks::sprite::Sprite;
use crate::play::pacing::animation::Animation;
use crate::play::pacing::state::FlightState;

/// Where the cloud is, and its shape.
pub struct Cloud(Option<(Point, usize)>);

impl Cloud {
    pub const NONE: Self = Self(None);

    /// Moves it on every other tick of the `clock`, past a balloon that is over `ground`.
    pub fn drift(
        &mut self,
        compositor: &mut Compositor,
        state: &FlightState,
        ground: Point,
        clock: u32,
    ) {
        if clock.is_multiple_of(2) {
            return;
        }
        let high = matches!(state.animation, Animation::Gliding(_) | Animation::Hovering)
            && state.readout.place.aloft.layer == Layer::High;
        if self.0.is_none_or(|(at, _)| at.x > MAP_AREA.max.x + TILE) {
            let shape = clock as usize / 2 % art::CLOUD.len();
            self.0 = high.then(|| (point(-TILE, ground.y - 12 - 5 * shape as i32), shape));
        }
        let sprite = self.0.as_mut().map(|(at, shape)| {
            at.x += if high { 4 } else { 8 };
            Sprite::centred(&art::CLOUD[*shape], *at)
        });
        compositor.show(slot::CLOUD, sprite);
    }
}
