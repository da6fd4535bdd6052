//! What a screen may use during one frame.

use super::Controls;
use crate::{Buttons, Platform, Sound};

/// This frame's controls, and the platform.
pub struct Context<'a> {
    pub platform: &'a mut dyn Platform,
    pub controls: Controls,
    sound_on: bool,
}

impl<'a> Context<'a> {
    pub fn new(platform: &'a mut dyn Platform, controls: Controls, sound_on: bool) -> Self {
        Self { platform, controls, sound_on }
    }

    /// Plays `sound`, unless the player has turned sound off.
    pub fn play(&mut self, sound: Sound) {
        if self.sound_on {
            self.platform.play(sound);
        }
    }

    /// Whether A was pressed, with its sound.
    pub fn confirmed(&mut self) -> bool {
        self.pressed_with(Buttons::A, Sound::MenuConfirm)
    }

    /// Whether B was pressed, with its sound.
    pub fn backed_out(&mut self) -> bool {
        self.pressed_with(Buttons::B, Sound::MenuBack)
    }

    /// Moves `cursor` round a list of `count` rows as the controls ask, and tells whether it moved.
    pub fn move_cursor(&mut self, cursor: &mut usize, count: usize) -> bool {
        let rows = self.controls.vertical() + self.controls.notches;
        let before = *cursor;
        *cursor = (before as i32 + rows).rem_euclid(count.max(1) as i32) as usize;
        if *cursor != before {
            self.play(Sound::MenuMove);
        }
        *cursor != before
    }

    fn pressed_with(&mut self, button: Buttons, sound: Sound) -> bool {
        let pressed = self.controls.pressed.contains(button);
        if pressed {
            self.play(sound);
        }
        pressed
    }
}
