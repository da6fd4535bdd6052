//! The whole game, played through its buttons and crank.

mod charting;
mod flying;
mod folders;
mod menus;
mod pins;
mod player;
mod reading;
mod resuming;
mod screens;
mod screenshot;
mod worlds;
