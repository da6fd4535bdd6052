//! Reads the buttons and the crank.

use core::ptr;

use anyhow::Context;
use crankstart::system::System;
use crankstart_sys::playdate_sys;

use super::log;
use crate::{Buttons, Input};

/// More degrees than a hand can turn between two frames.
const LARGEST_TURN: f32 = 3600.0;

/// The buttons and the crank.
#[derive(Default)]
pub struct Controls {
    /// The part of a degree not yet reported; without it a slow turn would count for nothing.
    crank_remainder: f32,
}

impl Controls {
    /// What the player did since the last call. Call it once a frame.
    pub fn read(&mut self, system: &playdate_sys) -> Input {
        let (mut held, mut tapped, mut released) = (0_u32, 0_u32, 0_u32);
        let [held_at, tapped_at, released_at] =
            [&mut held, &mut tapped, &mut released].map(|mask| ptr::from_mut(mask).cast());
        // SAFETY: The device writes one byte to each and the Simulator four; a zeroed
        // little-endian word is right for both.
        unsafe { function!(system, getButtonState)(held_at, tapped_at, released_at) };
        let turn = System::get().get_crank_change().context("cannot read the crank");
        let docked = System::get().is_crank_docked().context("cannot tell if the crank is docked");
        Input {
            held: Buttons::from_bits_truncate(held as u8),
            tapped: Buttons::from_bits_truncate(tapped as u8),
            crank: self.whole_degrees(log::ok(turn).unwrap_or(0.0)),
            docked: log::ok(docked).unwrap_or(true),
        }
    }

    fn whole_degrees(&mut self, change: f32) -> i32 {
        if change.is_nan() {
            return 0;
        }
        let turn = self.crank_remainder + change.clamp(-LARGEST_TURN, LARGEST_TURN);
        let whole = turn as i32;
        self.crank_remainder = turn - whole as f32;
        whole
    }
}
