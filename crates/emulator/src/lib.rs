//! A strict model of the Playdate's OS, which runs the built bundle.
//!
//! A [`Console`] joins the model to a [`LoadedGame`]: `pdex.bin` on an emulated Cortex-M7 (feature
//! `arm`), or the Simulator library in this process. Wherever Panic promises nothing, the model
//! does the least convenient thing, and whatever would be a bug on the device is an error here.
//! A [`Twin`] runs the game on the host beside it, and fails as soon as the two differ.

#[cfg(feature = "arm")]
pub mod arm;
#[cfg(feature = "arm")]
pub mod bench;
mod bundle;
mod console;
#[cfg_attr(not(feature = "arm"), expect(dead_code, reason = "the bench uses the rest"))]
pub mod fixtures;
mod monkey;
mod native;
mod os;
mod timing;
mod twin;

pub use bundle::{Bundle, formats::Program, formats::check_picture, read_shipped};
pub use console::{Console, Cost, Event};
pub use monkey::Monkey;
pub use native::Native;
pub use os::{Controls, Disk, DiskFault, Settings, guest::LoadedGame};
pub use twin::{Call, Twin};
