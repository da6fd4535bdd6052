//! Plays a voyage out in time: which animation is on, and when the rules take a step.

pub mod animation;
mod choosing;
mod dropping;
pub mod fall;
mod listening;
mod picking;
pub mod state;
