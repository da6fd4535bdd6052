//! The height control: the crank as a lever with three notches.

use rules::Layer;

use crate::Buttons;
use crate::ui::Controls;

/// Degrees from one layer's notch to the next.
pub const NOTCH_DEGREES: i32 = 60;
/// How far from its notch the lever must be to fall into another. Being more than half way, it
/// does not chatter when a hand rests on the border.
const ESCAPE_DEGREES: i32 = 38;
/// How far the lever goes past its end notches. Further turning is ignored, so however far a
/// player overshoots, the way back is short.
const SLACK_DEGREES: i32 = 10;

/// The height that the player is asking for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lever {
    /// Degrees above Low's notch.
    pub angle: i32,
    pub setting: Layer,
}

impl Lever {
    /// The lever resting in a notch.
    pub const fn at(setting: Layer) -> Self {
        Self { angle: setting as i32 * NOTCH_DEGREES, setting }
    }

    /// Follows the crank and the d-pad, and tells whether the setting changed.
    pub fn follow(&mut self, controls: &Controls, reversed: bool) -> bool {
        let before = self.setting;
        if controls.pressed.contains(Buttons::UP) {
            *self = Self::at(self.setting.up());
        }
        if controls.pressed.contains(Buttons::DOWN) {
            *self = Self::at(self.setting.down());
        }
        self.turn(if reversed { -controls.crank } else { controls.crank });
        self.setting != before
    }

    fn turn(&mut self, degrees: i32) {
        self.angle =
            (self.angle + degrees).clamp(-SLACK_DEGREES, 2 * NOTCH_DEGREES + SLACK_DEGREES);
        if (self.angle - Self::at(self.setting).angle).abs() >= ESCAPE_DEGREES {
            self.setting = Layer::ALL[((self.angle + NOTCH_DEGREES / 2) / NOTCH_DEGREES) as usize];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(turns: &[i32], expected: Layer) {
        let mut lever = Lever::at(Layer::Mid);
        turns.iter().for_each(|&degrees| lever.turn(degrees));
        assert_eq!(lever.setting, expected, "after {turns:?}");
    }

    #[test]
    fn a_hand_resting_on_the_border_does_not_chatter() {
        check(&[35], Layer::Mid);
        check(&[40], Layer::High);
        check(&[40, -15], Layer::High);
        check(&[40, -20], Layer::Mid);
    }

    #[test]
    fn the_way_back_from_an_overshoot_is_short() {
        check(&[360, 360, -50], Layer::Mid);
        check(&[-360], Layer::Low);
        check(&[-360, 130], Layer::High);
    }
}
