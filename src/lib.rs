//! Westerlies: fly a mail balloon east round a generated world.
//!
//! The game knows no SDK. A shell hands it each frame's [`Input`] and a [`Platform`], and shows
//! the rows of the [`Frame`] that changed. `docs/architecture.md` maps the modules.

#![no_std]

extern crate alloc;
// Off the device, the static and dynamic libraries need a panic handler from somewhere.
#[cfg(not(feature = "playdate"))]
extern crate std;

pub mod draw;
pub mod input;
pub mod platform;
#[cfg(feature = "playdate")]
mod playdate;
pub mod sound;
pub mod store;
pub mod voyage;
pub mod world_code;

pub use draw::{Frame, RowSet};
pub use input::{Buttons, Input};
pub use platform::{Clock, MenuItem, Platform, Storage, StorageError, SystemEvent};
pub use sound::{Ambience, Sound};
