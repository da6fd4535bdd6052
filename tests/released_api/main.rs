//! Uses `westerlies` and `worldgen` as a program written against release 1.0.0 (fcc3cfd) could.
//!
//! **Never edit this test.** If it fails, the change would break such a program. Put a new feature
//! in a new type, a type with private fields or a trait method with a default. Keep a moved item's
//! old path by re-export, and keep a retired item, deprecated.
//!
//! The `*_items` modules list every public item, and the compiler checks them. `values` and
//! `behaviour` run. Pixels, frame counts, sizes of types and budget prices are free to change.

// A deprecation or a new lint must not force an edit.
#![allow(warnings, deprecated, clippy::all)]

#[macro_use]
mod macros;

mod behaviour;
mod draw_items;
mod game_items;
mod machine;
mod store_items;
mod values;
mod voyage_items;
mod worldgen_items;
