//! Fits an expedition's parcels and outposts to a world that has its par.

mod offers;
mod siting;
mod trial;

pub(crate) use offers::Offers;
pub(crate) use siting::Siting;
