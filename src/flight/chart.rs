//! The controls of the wind chart. While it is open time stands still.

use worldgen::World;

use super::{Lever, Moment, Trip};
use crate::game::Context;
use crate::{Buttons, Sound};

/// The chart, while it is open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct OpenChart {
    /// Picks the layer shown. It is a copy, so closing the chart restores the height setting.
    pub lever: Lever,
    /// The number of the map shown.
    pub map: usize,
    /// Whether the system menu opened it, so that it stays without B held.
    pub pinned: bool,
}

impl OpenChart {
    pub(super) fn new(moment: &Moment, world: &World, pinned: bool) -> Self {
        Self {
            lever: moment.lever,
            map: moment.readout.place.map_index(world),
            pinned,
        }
    }

    /// The chart after this frame's controls, or nothing if they closed it.
    pub(super) fn update(mut self, trip: &Trip, context: &mut Context) -> Option<Self> {
        let controls = context.controls;
        // B turns a pinned chart into a held one, which closes when B comes up.
        self.pinned &= !controls.pressed.intersects(Buttons::A | Buttons::B);
        if !self.pinned && !controls.held.contains(Buttons::B) {
            return None;
        }
        if self
            .lever
            .follow(&controls, trip.profile.options.reverse_crank)
        {
            context.play(Sound::Click);
        }
        // Only a fresh press turns the page: right may still be held from hurrying.
        let pages = i32::from(controls.pressed.contains(Buttons::RIGHT))
            - i32::from(controls.pressed.contains(Buttons::LEFT));
        if pages != 0 {
            self.map = (self.map as i32 + pages).rem_euclid(trip.world.maps.len() as i32) as usize;
            context.play(Sound::MenuMove);
        }
        Some(self)
    }
}
