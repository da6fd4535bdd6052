//! The controls of the wind chart. While it is open time stands still.

use worldgen::World;

use super::{FlightState, Lever, VoyageData};
use crate::ui::Context;
use crate::{Buttons, Sound};

/// The most frames for which B is down in a tap.
const TAP_FRAMES: u8 = 9;

/// The chart, while it is open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct OpenChart {
    /// Picks the layer shown. It is a copy, so closing the chart restores the height setting.
    pub lever: Lever,
    /// The number of the map shown.
    pub map: usize,
    pub grip: Grip,
}

/// What keeps the chart open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grip {
    /// B, until it comes up.
    Held,
    /// B, pressed this many frames ago with the balloon at rest. A mere tap pins the chart.
    Tapped(u8),
    /// Nothing: it stays until A or B is pressed.
    Pinned,
}

impl OpenChart {
    pub(super) fn new(state: &FlightState, world: &World, grip: Grip) -> Self {
        Self { lever: state.lever, map: state.readout.place.map_index(world), grip }
    }

    /// The chart after this frame's controls, or nothing if they closed it.
    pub(super) fn update(mut self, data: &VoyageData, context: &mut Context) -> Option<Self> {
        let controls = context.controls;
        self.grip = match (self.grip, controls.held.contains(Buttons::B)) {
            (Grip::Tapped(frames @ ..TAP_FRAMES), true) => Grip::Tapped(frames + 1),
            (_, true) => Grip::Held,
            (Grip::Held, false) => return None,
            _ if controls.pressed.intersects(Buttons::A | Buttons::B) => return None,
            _ => Grip::Pinned,
        };
        if self.lever.follow(&controls, data.profile.options.reverse_crank) {
            context.play(Sound::Click);
        }
        // Only a fresh press turns the page: right may still be held from hurrying.
        let pages = i32::from(controls.pressed.contains(Buttons::RIGHT))
            - i32::from(controls.pressed.contains(Buttons::LEFT));
        if pages != 0 {
            self.map = (self.map as i32 + pages).rem_euclid(data.world.maps.len() as i32) as usize;
            context.play(Sound::MenuMove);
        }
        Some(self)
    }
}
