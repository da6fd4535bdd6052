//! The puzzle screen.

mod cards;
mod panel;
pub mod solving;
pub mod view;
