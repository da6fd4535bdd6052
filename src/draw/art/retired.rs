//! Released pictures that the game no longer draws.

use crate::draw::{Image, table};

/// The balloon's outline alone, by size.
#[deprecated = "the game no longer draws it"]
pub static BALLOON_GHOST: [Image; 5] = table!("balloon-ghost");
/// An arrow in a disc, by direction.
#[deprecated = "the game no longer draws it"]
pub static TRAIL: [Image; 4] = table!("trail");
/// Shows the Low wind above a town, at `direction * 2 + flutter`.
#[deprecated = "the game no longer draws it"]
pub static FLAG: [Image; 8] = table!("flag");
/// A gust that grows and fades, at `direction * 3 + age`: twelve for land, then twelve for sea.
#[deprecated = "the game no longer draws it"]
pub static STREAK: [Image; 24] = table!("streak");
/// Stencil: the wind ahead, by direction.
#[deprecated = "the game no longer draws it"]
pub static ARROW_SMALL: [Image; 4] = table!("arrow-small");
/// Stencil: a peak, for a layer that is unavailable.
#[deprecated = "the game no longer draws it"]
pub static NO_WIND: Image = table!("no-wind");
/// Stencil: a flame.
#[deprecated = "the game no longer draws it"]
pub static ICON_FUEL: Image = table!("icon-fuel");
/// Stencil: an envelope.
#[deprecated = "the game no longer draws it"]
pub static ICON_LETTER: Image = table!("icon-letter");
/// A postage stamp.
#[deprecated = "the game no longer draws it"]
pub static STAMP: Image = table!("stamp");
