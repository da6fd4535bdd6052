//! The wind chart, on which a voyage is planned and a puzzle is played.

pub mod controls;
mod labels;
pub mod sheet;
