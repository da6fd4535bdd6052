//! A [`Ring`](crate::Ring) as data for people and other programs.

pub mod json;
pub(crate) mod markup;
pub mod text;
pub mod tmx;
pub mod xml;
