//! Runs the real program, and reads back what it writes.

mod bots;
mod check;
mod command_line;
mod fly;
#[cfg(unix)]
mod links;
mod maps_as_data;
mod maps_as_pictures;
mod pictures;
mod program;
