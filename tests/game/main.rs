//! The whole game, played through its buttons and crank.

mod flying;
mod player;
mod resuming;
mod screens;
mod screenshot;
mod worlds;
