//! The burner and the vent, which answer the lever at once.

use crate::Sound;

/// Frames for which either shows after the lever has stopped.
const AFTERGLOW_FRAMES: u8 = 7;
/// Frames from one roar to the next while the lever keeps moving.
const ROAR_FRAMES: u8 = 14;
/// A hand that rests on the crank moves it by less than this many degrees.
const TREMOR_DEGREES: i32 = 5;

/// What is seen of the burner, in the order of the lever's balloons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Burning {
    Idle,
    Flame,
    Vent,
}

pub struct Burner {
    pub burning: Burning,
    /// Degrees that the lever has moved since it last had an answer.
    slack: i32,
    /// Frames until it goes out, and until it can be heard again.
    glow: u8,
    quiet: u8,
}

impl Burner {
    pub const COLD: Self = Self { burning: Burning::Idle, slack: 0, glow: 0, quiet: 0 };

    /// Passes a frame in which the lever rose by so many `degrees`, and gives any sound to start.
    pub fn follow(&mut self, degrees: i32) -> Option<Sound> {
        self.slack += degrees;
        (self.glow, self.quiet) = (self.glow.saturating_sub(1), self.quiet.saturating_sub(1));
        if self.slack.abs() < TREMOR_DEGREES {
            self.burning = if self.glow == 0 { Burning::Idle } else { self.burning };
            return None;
        }
        let (burning, sound) = if self.slack > 0 {
            (Burning::Flame, Sound::Burner)
        } else {
            (Burning::Vent, Sound::Vent)
        };
        (self.slack, self.glow) = (0, AFTERGLOW_FRAMES);
        let is_heard = core::mem::replace(&mut self.burning, burning) != burning || self.quiet == 0;
        if is_heard {
            self.quiet = ROAR_FRAMES;
        }
        is_heard.then_some(sound)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trembling_hand_is_silent_and_a_slow_one_is_heard() {
        let mut burner = Burner::COLD;
        assert!(
            [2, -2].into_iter().cycle().take(99).all(|degrees| burner.follow(degrees).is_none())
        );
        assert!((0..3).filter_map(|_| burner.follow(1)).eq([Sound::Burner]));
        assert_eq!((burner.follow(-20), burner.burning), (Some(Sound::Vent), Burning::Vent));
        assert!((0..AFTERGLOW_FRAMES).all(|_| burner.follow(0).is_none()));
        assert_eq!(burner.burning, Burning::Idle);
    }
}
