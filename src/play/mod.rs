//! The screens on which the balloon is flown, [`flight`] and [`puzzle`], and the [`review`] after either.
//!
//! The other folders are what those show: the [`map`] with its [`cards`] and [`banner`], the
//! [`chart`], the [`scenes`] of an arrival, and the [`panel`] beside each. [`pacing`] plays a voyage's steps out in time, and
//! [`forecast`] looks ahead of them. A [`race`] flies a ghost beside them, and a story's [`talk`]
//! stops them to be heard.

mod banner;
mod cards;
mod chart;
mod controls;
mod data;
mod flight;
mod forecast;
mod map;
mod marks;
mod pacing;
mod panel;
mod parcel_words;
mod puzzle;
mod race;
mod readout;
mod review;
mod scenes;
mod sounds;
mod talk;

pub(crate) use data::VoyageData;
pub(crate) use flight::Flying;
pub(crate) use marks::front::draw_fork;
pub(crate) use marks::route::Line;
#[cfg(not(feature = "playdate"))]
pub(crate) use pacing::animation::{ARRIVAL_RESTS, Visit};
pub(crate) use puzzle::solving::{PuzzleData, PuzzleRequest, Solving};
pub(crate) use puzzle::view::PuzzleView;
pub(crate) use review::{Flights, Review};
#[cfg(not(feature = "playdate"))]
pub(crate) use scenes::arrival::Arrival;
pub(crate) use scenes::theatre;
pub(crate) use talk::Talk;

/// Frames in a step. At a pixel a frame the land scrolls perfectly evenly, which it could not in
/// thirty.
pub const STEP_FRAMES: i32 = 32;
