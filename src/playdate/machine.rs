//! The Playdate as the game's [`Platform`].

use core::ptr::{self, NonNull};
use core::{mem, slice};

use anyhow::{Context, Result, ensure};
use crankstart::system::System;
use crankstart_sys::{LCDBitmap, LCDSolidColor, PlaydateAPI, playdate_graphics, playdate_sys};
use gfx::{Frame, HEIGHT, RowSet, WIDTH};

use super::controls::Controls;
use super::files::Files;
use super::log;
use super::speaker::Speaker;
use crate::{Ambience, Clock, Input, Mood, Platform, Sound, Storage};

/// All that the shell keeps between calls, besides the game.
pub struct Machine {
    /// The system table, for the functions that crankstart does not wrap.
    pub system: &'static playdate_sys,
    graphics: &'static playdate_graphics,
    controls: Controls,
    files: Files,
    speaker: Speaker,
    /// Made at launch and never freed, since the OS reads it whenever the menu opens.
    pause_bitmap: Option<NonNull<LCDBitmap>>,
    has_drawn: bool,
    /// Whether the screen may show something of the OS's, such as the launch image or the menu.
    pub screen_is_covered: bool,
}

impl Machine {
    /// Makes the pause bitmap and starts to load the sounds. `Playdate::new` must have run.
    pub fn new(api: &'static PlaydateAPI) -> Self {
        // SAFETY: The OS's tables outlive the game and never change.
        let (system, graphics, file) = unsafe { (&*api.system, &*api.graphics, &*api.file) };
        let white = LCDSolidColor::kColorWhite as usize;
        // SAFETY: The function takes plain numbers, and a solid colour is not read as a pointer.
        let bitmap = unsafe { function!(graphics, newBitmap)(WIDTH as i32, HEIGHT as i32, white) };
        let mut speaker = Speaker::new();
        speaker.load_some();
        Self {
            system,
            graphics,
            controls: Controls::default(),
            files: Files::new(file),
            speaker,
            pause_bitmap: NonNull::new(bitmap),
            has_drawn: false,
            screen_is_covered: true,
        }
    }

    /// Starts the frame's stopwatch, loads any sounds that are due, and reads the input.
    pub fn begin_frame(&mut self) -> Input {
        log::ok(System::get().reset_elapsed_time().context("cannot reset the stopwatch"));
        self.speaker.load_some();
        self.controls.read(self.system)
    }

    /// The rows to send to the screen, given those that the game changed in the frame.
    ///
    /// Nothing promises that the frame matches what the OS put on the screen, so that is replaced
    /// whole, as soon as the game has something to show.
    pub fn end_frame(&mut self, mut rows: RowSet) -> RowSet {
        self.has_drawn |= rows != RowSet::EMPTY;
        if self.has_drawn && mem::take(&mut self.screen_is_covered) {
            rows.insert(0, HEIGHT);
        }
        rows
    }

    /// Copies a picture into the pause bitmap, whose rows may be spaced unlike a frame's.
    fn fill_pause_bitmap(&mut self, picture: &Frame) -> Result<NonNull<LCDBitmap>> {
        let bitmap = self.pause_bitmap.context("the OS gave no bitmap at launch")?;
        let (mut width, mut height, mut stride) = (0, 0, 0);
        let (mut mask, mut pixels) = (ptr::null_mut(), ptr::null_mut());
        let describe = function!(self.graphics, getBitmapData);
        // SAFETY: The bitmap is alive, and each pointer is to a local of the right type.
        unsafe {
            describe(bitmap.as_ptr(), &mut width, &mut height, &mut stride, &mut mask, &mut pixels);
        }
        ensure!(!pixels.is_null() && stride > 0 && height > 0, "its bitmap has no pixels");
        // SAFETY: The OS has just said that the bitmap holds this many bytes, and it does not
        // touch them while the game runs.
        let pixels = unsafe { slice::from_raw_parts_mut(pixels, (stride * height) as usize) };
        for (bytes, words) in pixels.chunks_exact_mut(stride as usize).zip(&picture.rows) {
            // SAFETY: Words have no padding, so they can be read as bytes.
            let (_, row, _) = unsafe { words.align_to::<u8>() };
            let length = bytes.len().min(row.len());
            bytes[..length].copy_from_slice(&row[..length]);
        }
        Ok(bitmap)
    }
}

impl Platform for Machine {
    fn storage(&mut self) -> &mut dyn Storage {
        &mut self.files
    }

    fn shared_folder(&self) -> Option<&'static str> {
        Some("/Shared")
    }

    fn clock(&mut self) -> Clock {
        let time = System::get().get_seconds_since_epoch().context("cannot read the clock");
        let (seconds, _) = log::ok(time).unwrap_or_default();
        Clock {
            seconds: seconds as u32,
            // SAFETY: The function takes nothing and only reads a setting.
            utc_offset: unsafe { function!(self.system, getTimezoneOffset)() },
        }
    }

    fn frame_microseconds(&mut self) -> u32 {
        let seconds = System::get().get_elapsed_time().context("cannot read the stopwatch");
        (log::ok(seconds).unwrap_or(0.0) * 1e6) as u32
    }

    fn reduce_flashing(&mut self) -> bool {
        // SAFETY: The function takes nothing and only reads a setting.
        unsafe { function!(self.system, getReduceFlashing)() != 0 }
    }

    fn keep_awake(&mut self, awake: bool) {
        // SAFETY: The function takes a plain flag.
        unsafe { function!(self.system, setAutoLockDisabled)(awake.into()) };
    }

    fn play(&mut self, sound: Sound) {
        self.speaker.play(sound);
    }

    fn stop(&mut self, sound: Sound) {
        self.speaker.stop(sound);
    }

    fn set_ambience(&mut self, ambience: Option<Ambience>) {
        self.speaker.set_ambience(ambience);
    }

    fn set_music(&mut self, mood: Mood, volume: u8) {
        self.speaker.set_music(mood, volume);
    }

    fn set_pause_picture(&mut self, picture: Option<&Frame>) {
        let bitmap = picture.and_then(|picture| {
            log::ok(self.fill_pause_bitmap(picture).context("cannot draw the pause picture"))
        });
        let bitmap = bitmap.map_or(ptr::null_mut(), NonNull::as_ptr);
        // SAFETY: The bitmap is the size of the screen and is never freed; null removes it.
        unsafe { function!(self.system, setMenuImage)(bitmap, 0) };
    }
}
