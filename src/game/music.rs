//! Fades the music in and out, so that every shell plays it alike.

use crate::{Mood, Platform};

const FULL_VOLUME: u8 = 100;
/// How far the volume moves in a frame. A fade takes 1.7 seconds, in steps too small to click.
const STEP: u8 = 2;

/// The one piece that can be heard. It fades right out before the next fades in.
pub struct Music {
    /// What is heard, and its volume, which is never 0.
    playing: Option<(Mood, u8)>,
}

impl Music {
    pub const fn new() -> Self {
        Self { playing: None }
    }

    /// Moves a frame nearer to the `wanted` music, or to silence.
    pub fn follow(&mut self, wanted: Option<Mood>, platform: &mut dyn Platform) {
        match (self.playing, wanted) {
            (None, None) => {}
            (None, Some(mood)) => self.set(mood, STEP, platform),
            (Some((mood, volume)), Some(wanted)) if mood == wanted => {
                if volume < FULL_VOLUME {
                    self.set(mood, volume + STEP, platform);
                }
            }
            (Some((mood, volume)), _) => self.set(mood, volume - STEP, platform),
        }
    }

    /// Falls silent at once, for when there may be no more frames in which to fade.
    pub fn hush(&mut self, platform: &mut dyn Platform) {
        if let Some((mood, _)) = self.playing {
            self.set(mood, 0, platform);
        }
    }

    fn set(&mut self, mood: Mood, volume: u8, platform: &mut dyn Platform) {
        self.playing = (volume > 0).then_some((mood, volume));
        platform.set_music(mood, volume);
    }
}
