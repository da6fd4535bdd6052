//! The game's pictures, each made from the sheet of the same name in `assets/art/`.
//!
//! Whatever goes on the map has a halo, so that it reads on both sea and land. Directions run
//! north, east, south, west. A stencil is black on clear, for [`Canvas::stencil`](super::Canvas).

mod menus;

use super::{Image, table};
pub use menus::*;

/// The mail balloon, at `size * 3 + sway`: five sizes from Low to High, each leaning left, upright
/// and leaning right. The basket's foot is at the bottom centre.
pub static BALLOON: [Image; 15] = table!("balloon");
/// The balloon's outline alone, by size, for when it would hide a town.
pub static BALLOON_GHOST: [Image; 5] = table!("balloon-ghost");
/// Marks the balloon on the chart and on the ring.
pub static BALLOON_PIN: Image = table!("balloon-pin");
/// The flaring burner, drawn over a balloon of any size.
pub static FLAME: [Image; 3] = table!("flame");
/// The balloon's shadow on its tile, by layer.
pub static SHADOW: [Image; 3] = table!("shadow");
/// A step of the forecast trail, by direction.
pub static TRAIL: [Image; 4] = table!("trail");
/// Frames the town at which the forecast ends in a landing.
pub static TRAIL_LAND: Image = table!("trail-land");
/// Towns. [`town_image`](super::terrain::town_image) says which stands where.
pub static TOWN: [Image; 3] = table!("town");
/// The home town.
pub static HOME: Image = table!("home");
/// Shows the Low wind above a town, at `direction * 2 + flutter`.
pub static FLAG: [Image; 8] = table!("flag");
/// Marks a town that a letter is bound for, by the side of the town that it stands on.
pub static MAIL_PIN: [Image; 4] = table!("mail-pin");
/// Marks home at the end of the voyage, likewise.
pub static HOME_PIN: [Image; 4] = table!("home-pin");
/// A letter being handed over.
pub static ENVELOPE: Image = table!("envelope");
/// Marks a town that still has a letter to give.
pub static POST: Image = table!("post");
/// A gust that grows and fades, at `direction * 3 + age`: twelve for land, then twelve for sea.
pub static STREAK: [Image; 24] = table!("streak");
/// Clouds that pass at High.
pub static CLOUD: [Image; 3] = table!("cloud");
/// Dust that spreads from a landing.
pub static PUFF: [Image; 4] = table!("puff");
/// A glint that swells and bursts.
pub static SPARKLE: [Image; 4] = table!("sparkle");
/// The airship that tows the balloon west, with its propeller turning.
pub static TUG: [Image; 2] = table!("tug");
/// Stencil: the wind here, by direction.
pub static ARROW_BIG: [Image; 4] = table!("arrow-big");
/// Stencil: the wind ahead, by direction.
pub static ARROW_SMALL: [Image; 4] = table!("arrow-small");
/// Stencil: a tile's wind on the chart, by direction.
pub static CHART_ARROW: [Image; 4] = table!("chart-arrow");
/// Stencil: a peak, for a layer that is unavailable.
pub static NO_WIND: Image = table!("no-wind");
/// Stencil: a flame.
pub static ICON_FUEL: Image = table!("icon-fuel");
/// Stencil: an envelope.
pub static ICON_LETTER: Image = table!("icon-letter");
/// Stencil: a house.
pub static ICON_HOME: Image = table!("icon-home");
