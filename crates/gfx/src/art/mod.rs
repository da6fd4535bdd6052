//! The game's pictures, each made from the sheet of the same name in `assets/art/`.
//!
//! Whatever goes on the map has a halo, so that it reads on both sea and land. Directions run
//! north, east, south, west. A stencil is black on clear, for [`Canvas::stencil`](super::Canvas).

pub mod album;
pub mod expedition;
pub mod greetings;
mod menus;

use super::{Image, table};
pub use menus::*;

/// The mail balloon, at `size * 3 + sway`: five sizes from Low to High, each leaning left, upright
/// and leaning right. The basket's foot is at the bottom centre.
pub static BALLOON: [Image; 15] = table!("balloon");
/// Marks the balloon on the ring.
pub static BALLOON_PIN: Image = table!("balloon-pin");
/// The flaring burner, drawn over a balloon of any size.
pub static FLAME: [Image; 3] = table!("flame");
/// The balloon's shadow on its tile, by layer.
pub static SHADOW: [Image; 3] = table!("shadow");
/// A white L, M and H, for the balloon to wear.
pub static HEIGHT: [Image; 3] = table!("height");
/// The balloon on the chart, and the ghost that flies the plan.
pub static CHART_BALLOON: [Image; 2] = table!("chart-balloon");
/// A tile of a route, at `line * 16 + sides`. The lines are a thin one for each layer, a bold one
/// for each, and the plan's. `sides` has a bit for each of the one or two sides that it reaches.
pub static ROUTE: [Image; 112] = table!("route");
/// The arrowhead of the chosen trail, by direction.
pub static ROUTE_HEAD: [Image; 4] = table!("route-head");
/// The end of another trail, by direction, with room for its [`HEIGHT`].
pub static ROUTE_TIP: [Image; 4] = table!("route-tip");
/// Rings the town at which the chosen trail or the plan lands.
pub static TRAIL_LAND: Image = table!("trail-land");
/// Rings the town at which another trail lands.
pub static TRAIL_MAY_LAND: Image = table!("trail-may-land");
/// Where a route leaves the map.
pub static TRAIL_LEAVE: Image = table!("trail-leave");
/// Where a route runs dry.
pub static TRAIL_DRY: Image = table!("trail-dry");
/// Where the plan changes height, by layer.
pub static PLAN_TURN: [Image; 3] = table!("plan-turn");
/// Where the plan ends.
pub static PLAN_END: Image = table!("plan-end");
/// Stencil: a headed dash that crosses a tile in a row of eight frames. The rows are thin and
/// then bold; within those, by the direction in which it enters; and within those, going
/// straight, right and left.
pub static DASH: [Image; 192] = table!("dash");
/// Stencil: a Playdate with its crank out.
pub static CRANK: Image = table!("crank");
/// [`TOWN`] and then [`HOME`], as large as they stand in flight.
pub static TOWN_LARGE: [Image; 4] = table!("town-large");
/// Towns. [`town_image`](super::terrain::town_image) says which stands where.
pub static TOWN: [Image; 3] = table!("town");
/// The home town.
pub static HOME: Image = table!("home");
/// Marks a town that a letter is bound for, by the side of the town that it stands on.
pub static MAIL_PIN: [Image; 4] = table!("mail-pin");
/// Marks home at the end of the voyage, likewise.
pub static HOME_PIN: [Image; 4] = table!("home-pin");
/// A letter being handed over.
pub static ENVELOPE: Image = table!("envelope");
/// Marks a town that still has a letter to give.
pub static POST: Image = table!("post");
/// Clouds that pass at High.
pub static CLOUD: [Image; 3] = table!("cloud");
/// Dust that spreads from a landing.
pub static PUFF: [Image; 4] = table!("puff");
/// A glint that swells and bursts.
pub static SPARKLE: [Image; 4] = table!("sparkle");
/// The airship that tows the balloon west, with its propeller turning.
pub static TUG: [Image; 2] = table!("tug");
/// Stencil: the way that a step goes, by direction.
pub static ARROW_BIG: [Image; 4] = table!("arrow-big");
/// Stencil: a tile's wind, by direction.
pub static CHART_ARROW: [Image; 4] = table!("chart-arrow");
/// Stencil: a house.
pub static ICON_HOME: Image = table!("icon-home");
/// A star that is yet to be earned, and one that has been.
pub static STAR: [Image; 2] = table!("star");
/// The larger stars of a solved puzzle: one yet to be earned, and one that has been.
pub static STAR_LARGE: [Image; 2] = table!("star-large");
