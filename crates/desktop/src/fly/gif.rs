//! The game's frames as an animation.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use gfx::{Frame, HEIGHT, RowSet, WIDTH};
use toolkit::picture::{Animation, Inks, Picture};
use westerlies::FRAME_RATE;

use crate::flags::parse_count;
use crate::output::Output;

/// How long an animation of the whole voyage shows the result before it loops.
const RESULT_FRAMES: u32 = 4 * FRAME_RATE;

#[derive(Args)]
pub struct GifOptions {
    /// Write the flight as an animation
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Leave so much off the start of the animation
    #[arg(long, value_name = "SECONDS", default_value_t = 0, requires = "gif")]
    gif_start: u32,
    /// End the animation after this long [default: when the flight ends]
    #[arg(long, value_name = "SECONDS", requires = "gif", value_parser = parse_count)]
    gif_length: Option<u32>,
    /// Enlarge the animation, from 1 to 8 times
    #[arg(long, value_name = "TIMES", default_value_t = 1, requires = "gif")]
    #[arg(value_parser = value_parser!(u8).range(1..=8))]
    gif_scale: u8,
}

/// Writes a range of the voyage's frames as a GIF.
pub struct GifRecorder {
    animation: Animation<Output>,
    screen: Picture,
    frames: Range<u32>,
    scale: usize,
}

impl GifOptions {
    /// Every frame, at its own size.
    pub fn whole(path: PathBuf) -> Self {
        Self { gif: Some(path), gif_start: 0, gif_length: None, gif_scale: 1 }
    }

    /// Where the animation goes, if one is wanted.
    pub fn path(&self) -> Option<&Path> {
        self.gif.as_deref()
    }

    /// Starts the animation, if one is wanted.
    pub fn recorder(&self) -> Result<Option<GifRecorder>> {
        let Some(path) = self.path() else { return Ok(None) };
        let (output, scale) = (Output::create(path)?, usize::from(self.gif_scale));
        let start = self.gif_start.saturating_mul(FRAME_RATE);
        let length = (self.gif_length.unwrap_or(u32::MAX)).saturating_mul(FRAME_RATE);
        Ok(Some(GifRecorder {
            animation: Animation::new(output, (WIDTH * scale, HEIGHT * scale), FRAME_RATE)?,
            screen: Picture::from_screen(&Frame::BLACK, Inks::SCREEN),
            frames: start..start.saturating_add(length),
            scale,
        }))
    }
}

impl GifRecorder {
    /// Records the voyage's frame number `index`, of which `rows` have changed.
    pub fn add(&mut self, index: u32, frame: &Frame, rows: &RowSet) -> Result<()> {
        if index == self.frames.start {
            self.screen = Picture::from_screen(frame, Inks::SCREEN);
        }
        if self.frames.contains(&index) {
            self.screen.copy_rows(frame, rows, Inks::SCREEN);
            self.show_for(1)?;
        }
        Ok(())
    }

    /// Ends the animation of a voyage that took so many frames.
    pub fn finish(mut self, voyage_frames: u32) -> Result<()> {
        ensure!(
            self.frames.start < voyage_frames,
            "--gif-start is past the end of the voyage, which lasts {} seconds",
            voyage_frames / FRAME_RATE
        );
        self.show_for((self.frames.end.saturating_sub(voyage_frames)).min(RESULT_FRAMES))?;
        self.animation.finish()?.finish()
    }

    fn show_for(&mut self, frames: u32) -> io::Result<()> {
        match self.scale {
            1 => self.animation.add(&self.screen, frames),
            scale => self.animation.add(&self.screen.enlarged(scale), frames),
        }
    }
}
