//! The hurry button.

use crate::Buttons;
use crate::ui::Controls;

/// Frames for which it doubles the speed, before it doubles it again.
const GENTLE_FRAMES: u8 = 32;

/// The frames for which the button has been held, if it is.
pub struct Hurry(Option<u8>);

impl Hurry {
    pub const OFF: Self = Self(None);

    /// How many frames of flight pass in this one. Right is a hurry button too, unless it `has_other_use`.
    pub fn speed(&mut self, controls: &Controls, has_other_use: bool) -> i32 {
        let right = if has_other_use { Buttons::empty() } else { Buttons::RIGHT };
        // An A that is still down from the take-off is not a wish to hurry.
        let starts = controls.pressed.contains(Buttons::A) || controls.held.intersects(right);
        let held = controls.held.intersects(Buttons::A | right);
        let frames = self.0.map_or(starts.then_some(0), |frames| Some(frames.saturating_add(1)));
        self.0 = frames.filter(|_| held);
        match self.0 {
            None => 1,
            Some(..GENTLE_FRAMES) => 2,
            Some(_) => 4,
        }
    }
}
