//! What an expedition adds to the rules: parcels and outposts.

mod outpost;
mod parcel;

pub use outpost::{Descent, FLOAT_STEPS, MAX_OUTPOSTS, Outpost, OutpostKind};
pub use parcel::{MAX_PARCELS_ABOARD, Parcel, ParcelKind, Passage, Weight};
