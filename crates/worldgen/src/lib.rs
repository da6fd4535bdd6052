//! Turns a scenario and a seed into a ring of maps that can be flown.
//!
//! Everything here lives in fixed-size arrays, uses integers alone, and can stop whenever its
//! [`Budget`] runs out. A world depends on the seed and the scenario and on nothing else.

#![no_std]
#![forbid(unsafe_code)]

mod budget;
mod error;
mod expedition;
mod fitting;
mod flood;
mod full_world;
mod generator;
mod geometry;
mod identity;
mod landscaper;
mod map;
mod movement;
mod names;
mod notation;
mod par;
mod price;
mod puzzle;
mod random;
mod recipe;
mod repair;
mod review;
mod scenario;
mod sky;
#[cfg(test)]
mod tests;
mod tile;
mod tile_set;
mod weather;
mod winds;
mod world;
mod xml;

pub use budget::{Budget, Status};
pub use error::ScenarioError;
pub use expedition::{
    Descent, FLOAT_STEPS, MAX_OUTPOSTS, MAX_PARCELS_ABOARD, Outpost, OutpostKind, Parcel,
    ParcelKind, Passage, Weight,
};
pub use full_world::{FullWorld, MapAdditions, Rules};
pub use generator::{Generator, MapReport};
pub use geometry::{Direction, Layer, MAP_HEIGHT, MAP_WIDTH, Spot};
pub use landscaper::Landscaper;
pub use map::{MAX_TOWNS, Map, Name, Town, TownId, WindField};
pub use movement::{Additions, Aloft, Move};
pub use puzzle::MAX_PUZZLE_STEPS;
use random::{Purpose, Stream};
pub use recipe::{Cell, HighPattern, Recipe, Terrain};
pub use review::{Review, Warning};
pub use scenario::{BUILT_IN_SCENARIOS, BuiltIn, EXAMPLE_XML, Reader, Scenario, Use, tokenize};
pub use sky::{Sky, Weather};
pub use tile::Tile;
pub use tile_set::TileSet;
pub use world::{GENERATOR_VERSION, MAX_MAPS, MAX_PAR_STEPS, Par, STEPS_PER_DAY, World};
pub use xml::{Element, Form, MAX_FILE_BYTES, Source, Token, Unreadable, decode_file};

/// Runs the manual's Rust example with the other tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/manual/scenarios.md")]
struct Manual;
