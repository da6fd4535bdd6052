//! The whole game, played through its buttons and crank.

mod achievements;
mod album;
mod arrivals;
mod atlas;
mod charting;
mod daily;
mod expedition;
mod flights;
mod flying;
mod folders;
mod handling;
mod headings;
mod menus;
mod music;
mod one_world;
mod pins;
mod player;
mod puzzles;
mod reading;
mod resuming;
mod round;
mod school;
mod screens;
mod screenshot;
mod weather;
mod worlds;
