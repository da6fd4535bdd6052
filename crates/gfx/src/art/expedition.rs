//! The pictures of parcels, outposts and airdrops.
//!
//! Parcels run orchids, ice, anvil, soufflé, sugar. Outposts run lighthouse, ship, hut.

use crate::{Image, table};

/// A parcel, which also serves as a stencil, and last a cross.
pub static PARCEL: [Image; 6] = table!("parcel");
/// A parcel on the postcard, and last the letter.
pub static PARCEL_LARGE: [Image; 6] = table!("parcel-large");
/// Marks the town that a parcel is bound for, at `parcel * 4 + side`.
pub static PARCEL_PIN: [Image; 20] = table!("parcel-pin");
/// Where a route would spoil a parcel.
pub static PARCEL_SPOILED: [Image; 5] = table!("parcel-spoiled");
/// At `outpost * 4 + state`: waiting, passed over, served and cheering.
pub static OUTPOST: [Image; 12] = table!("outpost");
/// Stencil: an outpost on the chart.
pub static OUTPOST_SMALL: [Image; 3] = table!("outpost-small");
/// Stencil: a packet in the panel.
pub static PACKET: Image = table!("packet");
/// A packet's shadow, from afar and from near.
pub static PACKET_SHADOW: [Image; 2] = table!("packet-shadow");
/// Where a packet would come down: unsure, a miss, near, two frames of a hit, and then with a
/// chance after floating one to eight uncharted tiles.
pub static DROP_MARK: [Image; 13] = table!("drop-mark");
/// A tile on its way there.
pub static DROP_DOT: Image = table!("drop-dot");
/// Where a route passes a place from which a packet would hit.
pub static TRAIL_DROP: Image = table!("trail-drop");
/// At `size * 5 + sway`: four sizes from the largest, each swinging from right to left. The
/// packet's foot is at (16, 30), here and in the next two.
pub static PARACHUTE: [Image; 20] = table!("parachute");
/// A packet tumbles, and its canopy streams out and fills.
pub static PARACHUTE_OPENING: [Image; 7] = table!("parachute-opening");
/// Three frames of a canopy that sinks on land, and four of a splash.
pub static PARACHUTE_DOWN: [Image; 7] = table!("parachute-down");
/// The tug, when it pulls eastward.
pub static TUG_EAST: [Image; 2] = table!("tug-east");
/// The digits and a plus, for the points that rise from an outpost. Each covers the right rim of
/// the one before.
pub static POINTS: [Image; 11] = table!("points");
