//! What passes between the game and a shell.

mod input;
mod scene;
mod services;
mod sound;

pub use input::{Buttons, Input, Typing};
pub use scene::Scene;
pub(crate) use services::LONGEST_NAME;
pub use services::{
    Clock, MenuItem, NameVisitor, Platform, SITE, Storage, StorageError, SystemEvent,
};
pub use sound::{Ambience, Mood, Playback, Sound};

/// Frames a second. The game's only clock is its count of frames.
pub const FRAME_RATE: u32 = 30;
