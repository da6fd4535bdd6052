//! Plays the bundle's sounds.
//!
//! Every sound is loaded at launch into a sample player of its own. So playing one allocates
//! nothing and reads no file, loops have no gap, and none of our code runs on the audio stack.

use alloc::format;

use anyhow::{Context, Result};
use crankstart::sound::{self, SamplePlayer};

use super::log;
use crate::{Ambience, Sound};

/// The repeat counts of a sample player.
const ONCE: i32 = 1;
const FOREVER: i32 = 0;

/// A player for each sound that the bundle holds.
pub struct Speaker {
    sounds: [LoadedSound; Sound::ALL.len()],
    ambiences: [LoadedSound; Ambience::ALL.len()],
    ambience: Option<Ambience>,
}

impl Speaker {
    /// Loads every sound.
    pub fn new() -> Self {
        Self {
            sounds: Sound::ALL.map(|sound| LoadedSound::load(sound.file_stem())),
            ambiences: Ambience::ALL.map(|ambience| LoadedSound::load(ambience.file_stem())),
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

/// One sound. If it is missing or will not play, that is logged and the game goes on in silence.
struct LoadedSound {
    stem: &'static str,
    player: Option<SamplePlayer>,
}

impl LoadedSound {
    fn load(stem: &'static str) -> Self {
        // The OS adds `.pda`.
        let path = format!("assets/sounds/{stem}");
        let player = player_of(&path).with_context(|| format!("cannot load {path}.pda"));
        Self { stem, player: log::ok(player) }
    }

    fn play(&self, repeats: i32) {
        if let Some(player) = &self.player {
            let played = player.play(repeats, 1.0);
            log::ok(played.with_context(|| format!("cannot play the sound {}", self.stem)));
        }
    }

    fn stop(&self) {
        if let Some(player) = &self.player {
            log::ok(player.stop().with_context(|| format!("cannot stop the sound {}", self.stem)));
        }
    }
}

/// A new player that holds the sample at `path`.
fn player_of(path: &str) -> Result<SamplePlayer> {
    let system = sound::Sound::get();
    let sample = system.load_audio_sample(path)?;
    let mut player = system.get_sample_player()?;
    player.set_sample(&sample)?;
    Ok(player)
}
