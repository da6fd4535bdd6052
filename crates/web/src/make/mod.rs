//! The editor's work. All that runs a recipe is called from a worker.

mod bundle;
mod files;
mod painting;
mod preview;
mod review;
mod scene;
mod world;

pub use world::world_of;
