//! Playing without a player or a machine.

pub mod autopilot;
#[cfg(not(feature = "playdate"))]
pub mod headless;
pub mod recording;
#[cfg(test)]
mod stamp_tests;
