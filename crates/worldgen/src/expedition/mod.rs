//! Fits parcels and outposts to a world that has its par.

mod outposts;
mod parcels;
mod sites;
mod targets;

pub(crate) use outposts::OutpostPlacer;
pub(crate) use parcels::{ParcelChooser, Wanted, WrittenParcels};
pub(crate) use sites::SitePlacer;
pub use targets::targets;
