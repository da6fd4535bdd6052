//! Westerlies: fly a mail balloon east round a generated world.
//!
//! The game knows no SDK. A shell hands it each frame's [`Input`] and a [`Platform`], and shows
//! the rows of the [`Frame`] that changed. `docs/architecture.md` maps the modules.

#![no_std]

extern crate alloc;
// Off the device, the static and dynamic libraries need a panic handler from somewhere.
#[cfg(not(feature = "playdate"))]
extern crate std;

mod autopilot;
pub mod draw;
mod flight;
mod game;
#[cfg(not(feature = "playdate"))]
pub mod headless;
pub mod input;
pub mod platform;
#[cfg(feature = "playdate")]
mod playdate;
pub mod recording;
mod scenarios;
mod screens;
pub mod sound;
pub mod store;
mod ui;
pub mod voyage;
mod workshop;
pub mod world_code;

pub use autopilot::Autopilot;
pub use draw::{Frame, RowSet};
pub use flight::STEP_FRAMES;
pub use game::{FRAME_RATE, Game, Launch, Scene};
pub use input::{Buttons, Input};
pub use platform::{Clock, MenuItem, Platform, Storage, StorageError, SystemEvent};
pub use scenarios::ScenarioChoice;
pub use sound::{Ambience, Sound};
