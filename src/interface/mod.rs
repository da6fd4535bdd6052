//! What passes between the game and a shell.

pub mod input;
pub mod platform;
pub mod scene;
pub mod sound;
