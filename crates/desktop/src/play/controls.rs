//! The keyboard and mouse wheel as a Playdate's buttons and crank.

use westerlies::{Buttons, Input, Typing};

use crate::window::{Activity, Key};

/// The state of the keys between frames.
#[derive(Default)]
pub struct Controls {
    down: Vec<Key>,
    /// Those of them that went down to type.
    typed: Vec<Key>,
}

/// One frame of the controls.
pub struct FrameInput {
    /// What the game is told.
    pub input: Input,
    /// Whether the Menu button was pressed.
    pub menu: bool,
}

impl Controls {
    /// Turns a frame's activity into input, with the crank turning so far for each notch. While the
    /// game `is_typing`, the keys that do so are no buttons.
    pub fn read(
        &mut self,
        activity: &Activity,
        degrees_per_notch: i32,
        is_typing: bool,
    ) -> FrameInput {
        let (mut tapped, mut menu) = (Buttons::empty(), false);
        for &(key, is_down) in &activity.keys {
            if !is_down {
                self.down.retain(|&other| other != key);
                self.typed.retain(|&other| other != key);
            } else if !self.down.contains(&key) {
                self.down.push(key);
                if is_typing && matches!(key, Key::X | Key::Z | Key::Backspace | Key::Escape) {
                    self.typed.push(key);
                } else {
                    tapped |= button(key);
                    menu |= key == Key::Escape;
                }
            }
        }
        if activity.lost_focus {
            // Their releases will go to another window.
            *self = Self::default();
        }
        let input = Input {
            held: self.held(),
            tapped,
            crank: activity.notches.saturating_mul(degrees_per_notch),
            docked: false,
        };
        FrameInput { input, menu }
    }

    fn held(&self) -> Buttons {
        self.down.iter().filter(|key| !self.typed.contains(key)).map(|&key| button(key)).collect()
    }
}

/// What a frame's activity types.
pub fn typing(activity: &Activity) -> impl Iterator<Item = Typing> {
    activity.text.chars().map(|character| match character {
        '\u{8}' => Typing::Erase,
        '\u{1b}' => Typing::Cancel,
        _ => Typing::Character(character),
    })
}

fn button(key: Key) -> Buttons {
    match key {
        Key::Left => Buttons::LEFT,
        Key::Right => Buttons::RIGHT,
        Key::Up => Buttons::UP,
        Key::Down => Buttons::DOWN,
        Key::Z | Key::Backspace => Buttons::B,
        Key::X | Key::Enter | Key::Space => Buttons::A,
        Key::Escape => Buttons::empty(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: Buttons = Buttons::empty();

    /// The buttons that are held, and those tapped, after `keys`.
    fn after(controls: &mut Controls, keys: &[(Key, bool)]) -> (Buttons, Buttons) {
        let activity = Activity { keys: keys.to_vec(), ..Activity::default() };
        let input = controls.read(&activity, 0, false).input;
        (input.held, input.tapped)
    }

    #[test]
    fn a_tap_within_one_frame_is_not_lost() {
        let keys = [(Key::X, true), (Key::X, false)];
        assert_eq!(after(&mut Controls::default(), &keys), (NONE, Buttons::A));
    }

    #[test]
    fn a_repeating_key_is_pressed_once() {
        let (controls, keys) = (&mut Controls::default(), [(Key::Z, true)]);
        assert_eq!(after(controls, &keys), (Buttons::B, Buttons::B));
        assert_eq!(after(controls, &keys), (Buttons::B, NONE));
    }

    #[test]
    fn losing_focus_releases_every_key() {
        let controls = &mut Controls::default();
        after(controls, &[(Key::Right, true)]);
        let activity = Activity { lost_focus: true, ..Activity::default() };
        assert_eq!(controls.read(&activity, 0, false).input.held, NONE);
    }
}
