//! Runs the real program, and reads back what it writes.

mod bots;
mod bundle;
mod check;
mod codes;
mod command_line;
mod endless;
mod expeditions;
mod faults;
mod flights;
mod fly;
mod import;
#[cfg(unix)]
mod links;
mod maps_as_data;
mod maps_as_pictures;
mod maps_as_scenarios;
mod own_tiles;
mod pictures;
mod program;
mod puzzles;
mod rounds;
#[cfg(feature = "editor-tests")]
mod schema;
mod stories;
mod terrain_pictures;
#[cfg(feature = "editor-tests")]
mod tiled;
mod tmx_file;
mod weather;
mod worlds;
