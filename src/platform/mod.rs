//! What passes between the game and a shell.

pub mod input;
mod music;
pub mod scene;
mod services;
pub mod sound;

pub use services::*;

/// Frames a second. The game's only clock is its count of frames.
pub const FRAME_RATE: u32 = 30;
