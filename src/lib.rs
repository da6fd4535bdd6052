//! Westerlies: fly a mail balloon east round a generated world.
//!
//! The game knows no SDK. A shell hands it each frame's [`Input`] and a [`Platform`], and shows
//! the rows of the [`gfx::Frame`] that changed. `docs/contributing/architecture.md` maps the modules.

#![no_std]

extern crate alloc;
// Off the device, the static and dynamic libraries need a panic handler from somewhere.
#[cfg(not(feature = "playdate"))]
extern crate std;
#[cfg(all(feature = "playdate", panic = "unwind", not(doc)))]
compile_error!(
    "the shell cannot unwind: use `--profile playdate`, or for crank set \
     CARGO_PROFILE_DEV_PANIC=abort (with `--release`, CARGO_PROFILE_RELEASE_PANIC=abort)"
);

mod achievements;
mod automation;
pub mod flight;
mod game;
mod library;
pub mod pack;
mod platform;
mod play;
#[cfg(feature = "playdate")]
mod playdate;
#[cfg(not(feature = "playdate"))]
pub mod preview;
pub mod profile;
pub mod save;
mod school;
mod screens;
mod state;
mod ui;
pub mod world_code;

#[cfg(not(feature = "playdate"))]
pub use automation::headless;
pub use automation::{autopilot::Autopilot, recording};
pub use game::Game;
pub use library::list::ScenarioChoice;
pub use platform::{
    Ambience, Buttons, Clock, FRAME_RATE, Input, MenuItem, Mood, NameVisitor, Platform, Playback,
    SITE, Scene, Sound, Storage, StorageError, SystemEvent, Typing,
};
pub use play::STEP_FRAMES;
pub use school::lesson_for;
pub use state::Launch;
