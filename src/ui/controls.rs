//! Turns raw input into presses, repeats and crank notches.

use crate::{Buttons, FRAME_RATE, Input};

/// Degrees of crank that move a menu by one row.
const NOTCH_DEGREES: i32 = 30;
/// The most that the crank is believed to turn in a frame.
const MOST_DEGREES: i32 = 360;
/// Frames for which a direction is held before it repeats.
const REPEAT_DELAY: u8 = 10;
/// Frames between repeats.
const REPEAT_PERIOD: u8 = 3;
/// Frames without input after which the player is taken to have gone.
const UNATTENDED_FRAMES: u32 = 2 * 60 * FRAME_RATE;
/// A crank that strays by fewer degrees than this is trembling, not being turned.
const TREMOR_DEGREES: i32 = 4;

/// One frame of input, as screens want it.
#[derive(Clone, Copy)]
pub struct Controls {
    pub held: Buttons,
    /// Buttons that have just gone down.
    pub pressed: Buttons,
    /// As `pressed`, with the repeats of a held button.
    repeated: Buttons,
    /// Degrees turned clockwise.
    pub crank: i32,
    /// Menu rows turned clockwise.
    pub notches: i32,
    pub docked: bool,
    /// Whether nothing has been touched for a long while. A jammed button does not count.
    pub unattended: bool,
}

/// Collects input until a frame is ready to use it, so that none is lost to a save.
pub struct ControlReader {
    gathered: Input,
    spare_degrees: i32,
    frames_held: u8,
    /// Whether the next input tells what was done while the game was not running.
    was_away: bool,
    /// Buttons that have been down ever since then.
    ignored: Buttons,
    /// The frames since anything was touched, and how far the crank has strayed in them.
    idle_frames: u32,
    idle_degrees: i32,
}

impl Controls {
    /// 1 for down, −1 for up, with repeats.
    pub fn vertical(&self) -> i32 {
        self.axis(Buttons::UP, Buttons::DOWN)
    }

    /// 1 for right, −1 for left, with repeats.
    pub fn horizontal(&self) -> i32 {
        self.axis(Buttons::LEFT, Buttons::RIGHT)
    }

    /// 1 for a fresh press of right or down, and −1 for one of left or up.
    pub fn arrows(&self) -> i32 {
        let pressed = |buttons| i32::from(self.pressed.intersects(buttons));
        pressed(Buttons::RIGHT | Buttons::DOWN) - pressed(Buttons::LEFT | Buttons::UP)
    }

    fn axis(&self, less: Buttons, more: Buttons) -> i32 {
        i32::from(self.repeated.contains(more)) - i32::from(self.repeated.contains(less))
    }
}

impl ControlReader {
    pub const fn new() -> Self {
        let none = Buttons::empty();
        let gathered = Input { held: none, tapped: none, crank: 0, docked: false };
        Self {
            gathered,
            spare_degrees: 0,
            frames_held: 0,
            was_away: false,
            ignored: none,
            idle_frames: 0,
            idle_degrees: 0,
        }
    }

    /// Drops the input in hand, and all that the hands do until the game runs again.
    pub fn interrupt(&mut self) {
        *self = Self { was_away: true, ..Self::new() };
    }

    pub fn gather(&mut self, mut input: Input) {
        if core::mem::take(&mut self.was_away) {
            (self.ignored, input.tapped, input.crank) = (input.held, Buttons::empty(), 0);
        }
        self.ignored &= input.held;
        input.held -= self.ignored;
        input.tapped -= self.ignored;

        let before = self.gathered;
        if input.held != before.held {
            self.frames_held = 0;
        }
        self.idle_frames = self.idle_frames.saturating_add(1);
        self.idle_degrees = self.idle_degrees.saturating_add(input.crank);
        let is_turned = self.idle_degrees.saturating_abs() >= TREMOR_DEGREES;
        if is_turned || input.held != before.held || !input.tapped.is_empty() {
            (self.idle_frames, self.idle_degrees) = (0, 0);
        }
        self.gathered = Input {
            tapped: before.tapped | input.tapped | input.held.difference(before.held),
            crank: before.crank.saturating_add(input.crank).clamp(-MOST_DEGREES, MOST_DEGREES),
            ..input
        };
    }

    pub fn take(&mut self) -> Controls {
        let Input { held, tapped, crank, docked } = self.gathered;
        (self.gathered.tapped, self.gathered.crank) = (Buttons::empty(), 0);

        self.spare_degrees += crank;
        let notches = self.spare_degrees / NOTCH_DEGREES;
        self.spare_degrees %= NOTCH_DEGREES;

        self.frames_held += 1;
        let mut repeated = tapped;
        if self.frames_held > REPEAT_DELAY {
            self.frames_held -= REPEAT_PERIOD;
            repeated |= held;
        }
        let unattended = self.idle_frames >= UNATTENDED_FRAMES;
        Controls { held, pressed: tapped, repeated, crank, notches, docked, unattended }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_and_a_turn_during_a_save_reach_the_next_frame() {
        let mut reader = ControlReader::new();
        reader.gather(Input { held: Buttons::A, crank: 20, ..Input::default() });
        reader.gather(Input { crank: 15, ..Input::default() });
        let controls = reader.take();
        assert_eq!((controls.pressed, controls.crank, controls.notches), (Buttons::A, 35, 1));
    }

    #[test]
    fn a_held_direction_repeats_after_a_delay() {
        let mut reader = ControlReader::new();
        let moves = (0..17).filter(|_| {
            reader.gather(Input { held: Buttons::DOWN, ..Input::default() });
            reader.take().vertical() == 1
        });
        assert!(moves.eq([0, 10, 13, 16]));
    }
}
