//! Fades the music in and out, so that every shell plays it alike.

use rules::FullWorld;

use crate::{Mood, Platform};

const FULL_VOLUME: u8 = 100;
/// How far the volume moves in a frame. A fade takes 1.7 seconds, in steps too small to click.
const STEP: u8 = 2;

/// The one piece that can be heard. It fades right out before the next fades in.
pub struct Music {
    /// The leg being flown and its mood, which takes too long to find in every frame.
    wanted: Option<(usize, Mood)>,
    /// What is heard, and its volume, which is never 0.
    playing: Option<(Mood, u8)>,
}

impl Music {
    pub const fn new() -> Self {
        Self { wanted: None, playing: None }
    }

    /// Moves a frame nearer to the music for `leg` of `world`, or to silence.
    pub fn follow(&mut self, world: &FullWorld, leg: Option<usize>, platform: &mut dyn Platform) {
        if self.wanted.map(|(leg, _)| leg) != leg {
            self.wanted = leg.map(|leg| (leg, Mood::of(world, leg)));
        }
        match (self.playing, self.wanted) {
            (None, None) => {}
            (None, Some((_, mood))) => self.set(mood, STEP, platform),
            (Some((mood, volume)), Some((_, wanted))) if mood == wanted => {
                if volume < FULL_VOLUME {
                    self.set(mood, volume + STEP, platform);
                }
            }
            (Some((mood, volume)), _) => self.set(mood, volume - STEP, platform),
        }
    }

    /// Falls silent at once, for when there may be no more frames in which to fade.
    pub fn hush(&mut self, platform: &mut dyn Platform) {
        self.wanted = None;
        if let Some((mood, _)) = self.playing {
            self.set(mood, 0, platform);
        }
    }

    fn set(&mut self, mood: Mood, volume: u8, platform: &mut dyn Platform) {
        self.playing = (volume > 0).then_some((mood, volume));
        platform.set_music(mood, volume);
    }
}
