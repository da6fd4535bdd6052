//! Plays the bundle's sounds.
//!
//! Every sound is loaded at launch into a sample player of its own. So playing one allocates
//! nothing and reads no file, loops have no gap, and none of our code runs on the audio stack.

use alloc::format;

use crankstart::sound::{self, SamplePlayer};

use crate::{Ambience, Sound};

/// The repeat counts of a sample player.
const ONCE: i32 = 1;
const FOREVER: i32 = 0;

/// A player for each sound that the bundle holds.
pub struct Speaker {
    sounds: [Voice; Sound::ALL.len()],
    ambiences: [Voice; Ambience::ALL.len()],
    ambience: Option<Ambience>,
}

impl Speaker {
    /// Loads every sound.
    pub fn new() -> Self {
        Self {
            sounds: Sound::ALL.map(|sound| Voice::load(sound.file_stem())),
            ambiences: Ambience::ALL.map(|ambience| Voice::load(ambience.file_stem())),
            ambience: None,
        }
    }

    /// Plays a sound once, from its start.
    pub fn play(&self, sound: Sound) {
        self.sounds[sound as usize].play(ONCE);
    }

    /// Cuts a sound short.
    pub fn stop(&self, sound: Sound) {
        self.sounds[sound as usize].stop();
    }

    /// Replaces the looping sound.
    pub fn set_ambience(&mut self, ambience: Option<Ambience>) {
        if let Some(old) = self.ambience {
            self.ambiences[old as usize].stop();
        }
        if let Some(new) = ambience {
            self.ambiences[new as usize].play(FOREVER);
        }
        self.ambience = ambience;
    }
}

/// One sound. If it is missing or will not play, the game goes on in silence.
struct Voice(Option<SamplePlayer>);

impl Voice {
    fn load(stem: &str) -> Self {
        let load = || -> anyhow::Result<SamplePlayer> {
            let system = sound::Sound::get();
            // The OS adds `.pda`.
            let sample = system.load_audio_sample(&format!("assets/sounds/{stem}"))?;
            let mut player = system.get_sample_player()?;
            player.set_sample(&sample)?;
            Ok(player)
        };
        Self(load().ok())
    }

    fn play(&self, repeats: i32) {
        if let Some(player) = &self.0 {
            let _ = player.play(repeats, 1.0);
        }
    }

    fn stop(&self) {
        if let Some(player) = &self.0 {
            let _ = player.stop();
        }
    }
}
