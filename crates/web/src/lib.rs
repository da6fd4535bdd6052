//! The game and the map tools as a WebAssembly module, for the pages in `web/`.
//!
//! Each export takes and returns plain data, whose TypeScript types are generated from those here.
//! A failure is thrown as an `Error` whose message is fit to show.

mod data;
mod link;
mod make;
mod pack;
mod play;
