//! Turns a scenario and a seed into a ring of maps that can be flown.
//!
//! Everything here lives in fixed-size arrays, uses integers alone, and can stop whenever its
//! [`Budget`] runs out. A world depends on the seed and the scenario and on nothing else. What a
//! world holds, and how it is flown, is the crate [`rules`].
//!
//! For ground alone, start at [`Recipe::read`] and [`Terrain`]. For whole worlds, start at
//! [`Scenario`] and [`Generator`]. The README has examples and sizes.

#![no_std]
#![forbid(unsafe_code)]

mod accents;
mod budget;
mod error;
mod expedition;
mod flood;
mod generator;
mod identity;
mod landscaper;
mod names;
mod own_tile;
mod par;
mod price;
mod puzzle;
mod random;
mod recipe;
mod repair;
mod review;
mod round;
mod scenario;
mod take_off;
#[cfg(test)]
mod tests;
mod tile_kinds;
mod weather;
mod winds;
mod xml;

pub use rules::{Direction, FullWorld, Map, Name, Tile};

pub use budget::{Budget, Status};
pub use error::ScenarioError;
pub use expedition::targets;
pub use generator::{GENERATOR_VERSION, Generator, MapReport};
pub use landscaper::Landscaper;
pub use own_tile::{MAX_OWN_TILES, OwnTile};
pub use puzzle::{Advice, Adviser};
use random::{Purpose, Stream};
pub use recipe::{Cell, HighPattern, Recipe, SYMBOLS_PER_ENTRY, Terrain};
pub use review::{Review, Warning};
pub use scenario::{
    BUILT_IN_SCENARIOS, BuiltIn, EPISODES, EXAMPLE_XML, Reader, STORY_TITLE, Scenario, Use,
    built_in, built_ins, tokenize,
};
pub use xml::{Element, Form, MAX_FILE_BYTES, Source, Token, Unreadable, decode_file};

/// Runs the README's examples with the other tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
