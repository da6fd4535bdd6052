//! Fits parcels and outposts to a world that has its par.

mod outposts;
mod parcels;
mod sites;
mod targets;

use rules::{MAX_MAPS, TownId};

use crate::par::MAX_STOPS;
pub(crate) use outposts::OutpostPlacer;
pub(crate) use parcels::{ParcelChooser, WrittenParcels};
pub(crate) use sites::SitePlacer;
pub use targets::targets;

/// Par's take-offs, in order.
pub(crate) type Departures = heapless::Vec<Departure, { MAX_MAPS * MAX_STOPS }, u8>;

#[derive(Clone, Copy)]
pub(crate) struct Departure {
    pub town: TownId,
    /// The steps that par has taken by then.
    pub step: u16,
    /// Those after which it is no guide: the end of the voyage, or in a round of the map's tour.
    pub last_step: u16,
}
