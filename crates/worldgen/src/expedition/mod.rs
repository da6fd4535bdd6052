//! What an expedition adds to a world that has its par: parcels and outposts.

mod offers;
mod outpost;
mod parcel;
mod siting;
mod trial;

pub(crate) use offers::Offers;
pub use outpost::{Descent, FLOAT_STEPS, MAX_OUTPOSTS, Outpost, OutpostKind};
pub use parcel::{MAX_PARCELS_ABOARD, Parcel, ParcelKind, Passage, Weight};
pub(crate) use siting::Siting;
