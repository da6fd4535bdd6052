//! Fits an expedition's parcels and outposts to a world that has its par.

mod outposts;
mod parcels;

pub(crate) use outposts::OutpostPlacer;
pub(crate) use parcels::ParcelChooser;
