//! The rules of Westerlies. They know no screen, sound, file or random number.
//!
//! A balloon flies east round a ring of maps and home. Its *leg* is the number of the map that it
//! is on, or one past the last for the homecoming, and *par* is the route that the generator flew, by which a voyage is judged. Read in this order:
//!
//! 1. [`FullWorld`] is all that is fixed before a voyage: a ring of [`Map`]s, and the [`Rules`]
//!    under which it is flown. Its [`Story`] is only shown.
//! 2. [`Map::fly_with`] says where a height setting takes a balloon, and what that burns.
//! 3. [`Balloon::step`] is the one step. It changes nothing, so trails, plans, puzzles and bots all
//!    look ahead with the very function by which the player flies.
//! 4. [`Voyage::step`] takes that step for good, adds the mail, the calendar and the tow, and
//!    returns the [`Event`]s that the rest of the game reacts to.
//! 5. [`Score`] and [`Medal`] judge a voyage. An [`Attempt`] is a try at a puzzle.
//! 6. A round adds a [`Front`] and a contract to each map, a [`Ledger`] to the voyage, and
//!    [`Fitting`]s to the balloon.
//! 7. A voyage notes its [`Choices`], which a [`Replay`] flies again: for their score, or as a [`Ghost`].
//!
//! Each kind of [`Tile`], [`Weather`], fitting and [parcel](ParcelKind) is one row of a table. `notation.rs`
//! is how a world is written as text.

#![no_std]
#![forbid(unsafe_code)]

mod balloon;
mod basket;
mod choices;
mod course;
mod fitting;
mod fitting_list;
mod geometry;
mod ghost;
mod grade;
mod medal;
mod movement;
mod notation;
mod parcel;
mod prospect;
mod puzzle;
mod replay;
mod rule_set;
mod score;
mod tile;
mod tile_set;
mod voyage;
mod weather;
mod world;

pub use balloon::Balloon;
pub use balloon::step::{Order, Step};
pub use basket::{Basket, Carried, Fate, MAX_PARCELS_ABOARD, Spoilage};
pub use choices::{Choice, Choices, MAX_CELLS};
pub use course::Course;
pub use fitting::hooks::{HOOKS, Hook, Hooks, Trick};
pub use fitting_list::Fitting;
pub use geometry::{Aloft, Direction, Layer, MAP_HEIGHT, MAP_WIDTH, Spot};
pub use ghost::{Ghost, Rival};
pub use grade::{Grade, day_spelt_by};
pub use medal::{Medal, MedalTerms};
pub use movement::{Conditions, Move};
pub use parcel::{Care, FORFEIT, LETTER_POINTS, Parcel, ParcelKind};
pub use puzzle::{Attempt, MAX_PUZZLE_STEPS, MOST_STARS, Standing, stars_for};
pub use replay::{Impossible, Replay};
pub use rule_set::{Goal, Rules, STEPS_PER_DAY, TOW_DAYS, TOW_STEPS, Tow};
pub use score::{SPARE_DAY_POINTS, Score};
pub use tile::{Surface, Tile};
pub use tile_set::TileSet;
pub use voyage::Voyage;
pub use voyage::airdrops::{Accuracy, Airdrops, Packet, Touchdown};
pub use voyage::chart::Chart;
pub use voyage::event::{Delivery, Event, Events, Ride};
pub use voyage::ledger::{FATAL_MARKS, Ledger};
pub use voyage::mailbag::{Mail, Mailbag};
pub use voyage::offer::Offer;
pub use voyage::track::Track;
pub use weather::{Sky, Weather};
pub use world::address::{Address, TownId};
pub use world::front::Front;
pub use world::licence::Licence;
pub use world::map::{MAX_OUTPOSTS, MAX_TOWNS, Map, Name, Outpost, OutpostKind, Town, WindField};
pub use world::outpost::{Descent, FLOAT_STEPS};
pub use world::place::Place;
pub use world::story::{Cue, Face, MAX_PASSAGES, MAX_STORY_BYTES, Passage, Role, Story, StoryFull};
pub use world::terms::{Perk, STOCK, Terms, Verdict, Way};
pub use world::{FullWorld, MAX_LEGS, MAX_MAPS, MAX_PAR_STEPS, Par, WorldSource};
