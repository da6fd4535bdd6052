//! The whole game, played through its buttons and crank.

mod atlas;
mod charting;
mod flying;
mod folders;
mod headings;
mod menus;
mod one_world;
mod pins;
mod player;
mod reading;
mod resuming;
mod screens;
mod screenshot;
mod worlds;
