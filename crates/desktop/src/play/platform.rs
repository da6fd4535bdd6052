//! The game's [`Platform`] on a desktop computer.

use std::time::Instant;

use chrono::Local;
use gfx::Frame;
use toolkit::console::Host;
use westerlies::{Ambience, Clock, Mood, Platform, Sound, Storage};

use super::audio::Audio;
use super::clipboard::Clipboard;
use super::storage::DataFolder;

/// The start of 2000, from which the Playdate counts, in Unix time.
const PLAYDATE_EPOCH: i64 = 946_684_800;

/// The disk, the clock and the loudspeaker.
pub struct Desktop {
    /// The data folder.
    pub storage: DataFolder,
    /// The sounds, if there is a device to play them on.
    pub audio: Option<Audio>,
    /// Where a result is copied to, and a code or a flight pasted from.
    pub clipboard: Clipboard,
    /// When the game was last asked for a frame.
    pub frame_start: Instant,
    /// What the game wants beside the system menu.
    pub pause_picture: Option<Frame>,
}

/// The time now, as a Playdate would tell it.
pub fn now() -> Clock {
    let now = Local::now();
    Clock {
        seconds: (now.timestamp() - PLAYDATE_EPOCH).clamp(0, u32::MAX.into()) as u32,
        utc_offset: now.offset().local_minus_utc(),
    }
}

impl Platform for Desktop {
    fn storage(&mut self) -> &mut dyn Storage {
        &mut self.storage
    }

    /// No other program looks for it here, so it stays inside the data folder.
    fn shared_folder(&self) -> Option<&'static str> {
        Some("Shared")
    }

    fn clock(&mut self) -> Clock {
        now()
    }

    fn frame_microseconds(&mut self) -> u32 {
        u32::try_from(self.frame_start.elapsed().as_micros()).unwrap_or(u32::MAX)
    }

    fn reduce_flashing(&mut self) -> bool {
        // Desktops have no common setting for it.
        std::env::var_os("WESTERLIES_REDUCE_FLASHING").is_some_and(|value| value == "1")
    }

    /// The game leaves the desktop's idle timer alone.
    fn keep_awake(&mut self, _: bool) {}

    fn play(&mut self, sound: Sound) {
        if let Some(audio) = &self.audio {
            audio.play(sound);
        }
    }

    fn stop(&mut self, sound: Sound) {
        if let Some(audio) = &self.audio {
            audio.stop(sound);
        }
    }

    fn set_ambience(&mut self, ambience: Option<Ambience>) {
        if let Some(audio) = &self.audio {
            audio.set_ambience(ambience);
        }
    }

    fn set_music(&mut self, mood: Mood, volume: u8) {
        if let Some(audio) = &self.audio {
            audio.set_music(mood, volume);
        }
    }

    fn can_copy(&self) -> bool {
        true
    }

    fn copy(&mut self, text: &str) -> bool {
        self.clipboard.set_text(text)
    }

    fn set_pause_picture(&mut self, picture: Option<&Frame>) {
        self.pause_picture = picture.cloned();
    }
}

impl Host for Desktop {
    fn pause_picture(&self) -> Option<&Frame> {
        self.pause_picture.as_ref()
    }

    fn set_muted(&mut self, muted: bool) {
        if let Some(audio) = &self.audio {
            audio.set_muted(muted);
        }
    }

    fn can_quit(&self) -> bool {
        true
    }
}
