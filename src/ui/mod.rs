//! The pieces that screens are made of: controls, text and widgets.

mod context;
mod controls;
pub mod greeting;
mod pen;
mod people;
mod postage;
mod rig;
mod ring;
pub mod speaker;
pub mod speech;
mod stationery;
mod widgets;
mod words;

pub use context::Context;
pub use controls::{ControlReader, Controls};
pub use pen::Pen;
pub use postage::{album_gap, album_stamp, postmark};
pub use rig::{Rig, badge, perk_cell, verdict_sign};
pub use ring::Ring;
pub use stationery::{
    LABEL_TEXT_WIDTH, footnote, luggage_label, menu_page, menu_page_on, postage_stamp,
};
pub use widgets::{
    PLAQUE_REACH, airmail, at_foot, button, gauge, list, pips, plaque, rows, stars, waiting_card,
};
pub(crate) use words::text;
pub use words::{Text, around_name, counted, format, layer_name, rival_name, short_path};

/// How much of `distance` is covered after `tick` of `ticks` frames, starting and ending gently.
pub fn ease(distance: i32, tick: i32, ticks: i32) -> i32 {
    let tick = tick.clamp(0, ticks);
    distance * tick * tick * (3 * ticks - 2 * tick) / (ticks * ticks * ticks)
}
