//! Map pictures, painting, exports, imports, bundles, bots and a console, for the desktop and the web.
//!
//! Everything here takes values and returns values, or writes to a [`Write`](std::io::Write) that
//! it is given. Nothing touches a window, file, terminal, clock, environment variable, process or
//! thread, and `clippy.toml` refuses the standard library's ways of doing so.
//!
//! The caller generates the worlds and adds them one at a time, so it can report progress, stop
//! early, or share the work between threads.

pub mod bots;
pub mod bundle;
pub mod console;
pub mod export;
mod flown_try;
pub mod import;
mod long_wait;
pub mod map_pictures;
pub mod paint;
pub mod picture;
mod printable;
mod ring;
pub mod system_menu;
mod tiled_names;
mod town_namer;
mod written;

pub use long_wait::LongWait;
pub use printable::printable;
pub use ring::Ring;
