//! A [`Ring`](crate::Ring) as data for people and other programs.

pub mod json;
pub mod text;
pub mod tmx;
