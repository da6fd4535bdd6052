//! Plays the bundle's sounds.
//!
//! Each has a player of its own, so playing one allocates nothing here, and none of our code runs
//! on the audio stack. The music, the winds and the long cues, which are most of the bytes, stream
//! from their files. All are loaded a few at a time, since each call is under the watchdog.

use alloc::format;

use anyhow::{Context, Result};
use crankstart::sound::{self, FilePlayer, SamplePlayer};

use super::log;
use crate::screens::STARTING_FRAMES;
use crate::sound::{Cue, Mood};
use crate::{Ambience, Sound};

/// The repeat counts of a player.
const ONCE: i32 = 1;
const FOREVER: i32 = 0;
const FIRST_AMBIENCE: usize = Sound::ALL.len();
const FIRST_CUE: usize = FIRST_AMBIENCE + Ambience::ALL.len();
const FIRST_MOOD: usize = FIRST_CUE + Cue::ALL.len();
const SOUND_COUNT: usize = FIRST_MOOD + Mood::ALL.len();
/// How many are loaded by the end of the launch call, and of each frame before the title. The
/// shares keep each call within its limit on bytes read, with room for the save that it reads.
const LOADED_BY: [usize; 4] = [8, 15, FIRST_CUE + 3, SOUND_COUNT];
const _: () = assert!(LOADED_BY.len() <= 1 + STARTING_FRAMES);

/// A player for each sound that the bundle holds.
pub struct Speaker {
    /// Those that have been loaded: each [`Sound`], [`Ambience`], [`Cue`] and [`Mood`], in turn.
    loaded: heapless::Vec<LoadedSound, SOUND_COUNT>,
    ambience: Option<Ambience>,
    music: Option<Mood>,
}

impl Speaker {
    /// A speaker with the first few sounds loaded.
    pub fn new() -> Self {
        let mut speaker = Self { loaded: heapless::Vec::new(), ambience: None, music: None };
        speaker.load_some();
        speaker
    }

    /// Loads the next few sounds, if any are left.
    pub fn load_some(&mut self) {
        let start = self.loaded.len();
        let Some(&end) = LOADED_BY.iter().find(|&&end| end > start) else { return };
        for index in start..end {
            let (stem, streams) = match index {
                ..FIRST_AMBIENCE => {
                    let sound = Sound::ALL[index];
                    (sound.file_stem(), matches!(sound, Sound::TitleTune | Sound::HomecomingTune))
                }
                FIRST_AMBIENCE..FIRST_CUE => {
                    (Ambience::ALL[index - FIRST_AMBIENCE].file_stem(), true)
                }
                FIRST_CUE..FIRST_MOOD => {
                    let cue = Cue::ALL[index - FIRST_CUE];
                    // One that repeats quickly must not wait for its file.
                    (cue.file_stem(), !matches!(cue, Cue::Undo | Cue::Choose))
                }
                FIRST_MOOD.. => (Mood::ALL[index - FIRST_MOOD].file_stem(), true),
            };
            self.loaded.extend([LoadedSound::load(stem, streams)]);
        }
    }

    /// Plays a sound once, from its start.
    pub fn play(&self, sound: Sound) {
        if let Some(sound) = self.loaded.get(sound as usize) {
            sound.play(ONCE);
        }
    }

    /// Plays a cue once, from its start.
    pub fn play_cue(&self, cue: Cue) {
        if let Some(sound) = self.loaded.get(FIRST_CUE + cue as usize) {
            sound.play(ONCE);
        }
    }

    /// Cuts a sound short.
    pub fn stop(&self, sound: Sound) {
        if let Some(sound) = self.loaded.get(sound as usize) {
            sound.stop();
        }
    }

    /// Replaces the looping sound.
    pub fn set_ambience(&mut self, ambience: Option<Ambience>) {
        let find = |ambience: Ambience| self.loaded.get(FIRST_AMBIENCE + ambience as usize);
        if let Some(old) = self.ambience.and_then(find) {
            old.stop();
        }
        if let Some(new) = ambience.and_then(find) {
            new.play(FOREVER);
        }
        self.ambience = ambience;
    }

    /// Sets a mood's volume, out of 100. At 0 it is paused, and reads nothing.
    pub fn set_music(&mut self, mood: Mood, volume: u8) {
        let before = core::mem::replace(&mut self.music, (volume > 0).then_some(mood));
        if let Some(sound) = self.loaded.get(FIRST_MOOD + mood as usize) {
            sound.set_volume(f32::from(volume) / 100.0, before == Some(mood));
        }
    }
}

/// One sound. If it is missing or will not play, that is logged and the game goes on in silence.
struct LoadedSound {
    stem: &'static str,
    player: Option<Player>,
}

enum Player {
    Sample(SamplePlayer),
    Stream(FilePlayer),
}

impl LoadedSound {
    fn load(stem: &'static str, streams: bool) -> Self {
        let path = format!("assets/sounds/{stem}");
        let player = if streams { stream(&path) } else { sample(&path) };
        Self { stem, player: log::ok(player.with_context(|| format!("cannot load {path}.pda"))) }
    }

    fn play(&self, repeats: i32) {
        let played = match &self.player {
            Some(Player::Sample(player)) => player.play(repeats, 1.0),
            // Only a stop rewinds a stream.
            Some(Player::Stream(player)) => player.stop().and_then(|()| player.play(repeats)),
            None => return,
        };
        log::ok(played.with_context(|| format!("cannot play the sound {}", self.stem)));
    }

    /// The OS's own fade is not used, because its arguments differ from one version to the next.
    fn set_volume(&self, volume: f32, is_playing: bool) {
        let Some(Player::Stream(player)) = &self.player else { return };
        let set =
            player.set_volume(volume, volume).and_then(|()| match (is_playing, volume > 0.0) {
                (false, true) => player.play(FOREVER),
                (true, false) => player.pause(),
                _ => Ok(()),
            });
        log::ok(set.with_context(|| format!("cannot fade the sound {}", self.stem)));
    }

    fn stop(&self) {
        let stopped = match &self.player {
            Some(Player::Sample(player)) => player.stop(),
            Some(Player::Stream(player)) => player.stop(),
            None => return,
        };
        log::ok(stopped.with_context(|| format!("cannot stop the sound {}", self.stem)));
    }
}

/// A new player that holds the whole sound at `path`, to which the OS adds `.pda`.
fn sample(path: &str) -> Result<Player> {
    let system = sound::Sound::get();
    let sample = system.load_audio_sample(path)?;
    let mut player = system.get_sample_player()?;
    player.set_sample(&sample)?;
    Ok(Player::Sample(player))
}

/// A new player that reads the same file as it plays.
fn stream(path: &str) -> Result<Player> {
    let player = sound::Sound::get().get_file_player()?;
    player.load_into_player(&format!("{path}.pda"))?;
    // A save can starve a stream, and Panic's manuals differ on whether it then carries on.
    player.set_stop_on_underrun(false)?;
    Ok(Player::Stream(player))
}
