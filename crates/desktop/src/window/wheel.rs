//! Every kind of wheel and touchpad, counted in whole notches.

use std::mem;

use winit::event::{DeviceEvent, ElementState, MouseScrollDelta};

/// How far a touchpad scrolls for one notch, in the pixels of an ordinary screen.
const PIXELS_PER_NOTCH: f64 = 50.0;
/// A smooth wheel's parts of a notch may add up to slightly less than one.
const TOLERANCE: f64 = 0.01;

/// The wheel's state between events.
#[derive(Default)]
pub struct Wheel {
    /// The part of a notch that has been turned and not yet counted.
    remainder: f64,
    is_button_rising: bool,
}

impl Wheel {
    /// Follows the raw events, each of which comes just before the window's own.
    ///
    /// On X11 some wheels, such as a remote desktop's, are the buttons 4 and 5. winit reports a
    /// notch for the press and another for the release, and only the raw event tells them apart.
    pub fn notice(&mut self, event: &DeviceEvent) {
        self.is_button_rising = cfg!(target_os = "linux")
            && matches!(
                event,
                DeviceEvent::Button { button: 4 | 5, state: ElementState::Released }
            );
    }

    /// The notches away from the user that `delta` completes, on a screen of this `density`.
    pub fn turn(&mut self, delta: MouseScrollDelta, density: f64) -> i32 {
        let turn = match delta {
            _ if mem::take(&mut self.is_button_rising) => return 0,
            // macOS sends an event for each notch, of a size that grows with the wheel's speed.
            MouseScrollDelta::LineDelta(_, lines) if cfg!(target_os = "macos") && lines != 0.0 => {
                lines.signum().into()
            }
            MouseScrollDelta::LineDelta(_, lines) => lines.into(),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / density / PIXELS_PER_NOTCH,
        };
        // What is left of a turn one way must not swallow the first notch back.
        if turn * self.remainder < 0.0 {
            self.remainder = 0.0;
        }
        self.remainder += turn;
        let notches = (self.remainder + TOLERANCE.copysign(self.remainder)).trunc();
        self.remainder -= notches;
        notches as i32
    }
}

#[cfg(test)]
mod tests {
    use MouseScrollDelta::LineDelta;

    use super::*;

    fn pixels(y: f64) -> MouseScrollDelta {
        MouseScrollDelta::PixelDelta((0.0, y).into())
    }

    fn check<const N: usize>(deltas: [MouseScrollDelta; N], density: f64, expected: [i32; N]) {
        let mut wheel = Wheel::default();
        assert_eq!(deltas.map(|delta| wheel.turn(delta, density)), expected);
    }

    #[cfg(not(target_os = "macos"))]
    #[test]
    fn a_line_is_a_notch_and_its_parts_add_up() {
        check([1.0, -1.0, 3.0].map(|lines| LineDelta(0.0, lines)), 2.0, [1, -1, 3]);
        check([LineDelta(0.0, -0.333); 6], 1.0, [0, 0, -1, 0, 0, -1]);
    }

    #[test]
    fn a_touchpad_goes_as_far_for_a_notch_on_any_screen() {
        check([pixels(25.0); 4], 1.0, [0, 1, 0, 1]);
        check([pixels(25.0); 4], 2.0, [0, 0, 0, 1]);
    }

    #[test]
    fn a_notch_counts_once_after_part_of_one_either_way() {
        check([pixels(40.0), LineDelta(0.0, -1.0)], 1.0, [0, -1]);
        check([pixels(40.0), LineDelta(0.0, 1.0)], 1.0, [0, 1]);
    }

    #[test]
    fn turning_sideways_does_nothing() {
        check([LineDelta(1.0, 0.0)], 1.0, [0]);
    }
}
