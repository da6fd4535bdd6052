//! The editor's work. All that runs a recipe is called from a worker.

mod files;
mod painting;
mod preview;
mod review;
mod world;
