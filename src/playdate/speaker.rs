//! Plays the bundle's sounds.
//!
//! Each has a player of its own, so playing one allocates nothing here, and none of our code runs
//! on the audio stack. The music and the long sounds, which are most of the bytes, stream from
//! their files. The winds do not, since a stream opens its file each time that it starts.
//! All are loaded a few at a time, since each call is under the watchdog.

use alloc::format;

use anyhow::{Context, Result};
use crankstart::sound::{self, FilePlayer, SamplePlayer};

use super::log;
use crate::screens::STARTING_FRAMES;
use crate::{Ambience, Mood, Playback, Sound};

/// The repeat counts of a player.
const ONCE: i32 = 1;
const FOREVER: i32 = 0;
/// The sounds are loaded in this many shares: by the launch call, and each frame before the title.
const SHARES: usize = 1 + STARTING_FRAMES;

/// A player for each sound that the bundle holds.
pub struct Speaker {
    sounds: [Voice; Sound::ALL.len()],
    winds: [Voice; Ambience::ALL.len()],
    moods: [Voice; Mood::ALL.len()],
    shares_loaded: usize,
    ambience: Option<Ambience>,
    music: Option<Mood>,
}

impl Speaker {
    /// A speaker with no sound loaded.
    pub fn new() -> Self {
        Self {
            sounds: Sound::ALL.map(|it| Voice::new(it.file_stem(), it.playback())),
            winds: Ambience::ALL.map(|it| Voice::new(it.file_stem(), it.playback())),
            moods: Mood::ALL.map(|it| Voice::new(it.file_stem(), it.playback())),
            shares_loaded: 0,
            ambience: None,
            music: None,
        }
    }

    /// Loads the next share of the sounds, if any is left.
    pub fn load_some(&mut self) {
        if self.shares_loaded < SHARES {
            let all = self.sounds.iter_mut().chain(&mut self.winds).chain(&mut self.moods);
            all.skip(self.shares_loaded).step_by(SHARES).for_each(Voice::load);
            self.shares_loaded += 1;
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
        if let Some(old) = core::mem::replace(&mut self.ambience, ambience) {
            self.winds[old as usize].stop();
        }
        if let Some(new) = ambience {
            self.winds[new as usize].play(FOREVER);
        }
    }

    /// Sets a mood's volume, out of 100. At 0 it is paused, and reads nothing.
    pub fn set_music(&mut self, mood: Mood, volume: u8) {
        let before = core::mem::replace(&mut self.music, (volume > 0).then_some(mood));
        self.moods[mood as usize].set_volume(f32::from(volume) / 100.0, before == Some(mood));
    }
}

/// One sound. If it is missing or will not play, that is logged and the game goes on in silence.
struct Voice {
    stem: &'static str,
    playback: Playback,
    player: Option<Player>,
}

enum Player {
    Sample(SamplePlayer),
    Stream(FilePlayer),
}

impl Voice {
    fn new(stem: &'static str, playback: Playback) -> Self {
        Self { stem, playback, player: None }
    }

    fn load(&mut self) {
        let path = format!("assets/sounds/{}", self.stem);
        let player = match self.playback {
            Playback::InMemory => sample(&path),
            Playback::Streamed => stream(&path),
        };
        self.player = log::ok(player.with_context(|| format!("cannot load {path}.pda")));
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
