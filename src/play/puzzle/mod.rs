//! The puzzle screen.

mod cards;
mod hint;
mod panel;
pub mod solving;
pub mod view;
