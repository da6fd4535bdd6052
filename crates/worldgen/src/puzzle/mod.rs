//! Puzzles: the fewest steps that land at every town and never run dry.
//!
//! A landing fills the tank, so no leg depends on another. A [`Survey`](survey::Survey) measures the
//! legs with a [`Search`](search::Search) from each town, and puts them in the best order. Three jobs
//! build on it: the [`Solver`] spells out par, the [`Setter`] judges the tries at an endless puzzle,
//! and the [`Adviser`] finds the way on from wherever a player has got to.

mod adviser;
mod route;
mod search;
mod setter;
mod shortcuts;
mod solver;
mod survey;

pub use adviser::{Advice, Adviser};
pub(crate) use setter::{Ruling, Setter};
pub(crate) use solver::Solver;
pub(crate) use survey::Survey;
