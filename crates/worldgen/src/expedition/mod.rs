//! Fits parcels and outposts to a world that has its par.

mod outposts;
mod parcels;

use rules::{MAX_MAPS, MAX_TOWNS, TownId};

pub(crate) use outposts::OutpostPlacer;
pub(crate) use parcels::ParcelChooser;

/// Par's take-off from each town, in order.
pub(crate) type Departures = heapless::Vec<Departure, { MAX_MAPS * MAX_TOWNS }, u8>;

#[derive(Clone, Copy)]
pub(crate) struct Departure {
    pub town: TownId,
    /// The steps that par has taken by then.
    pub step: u16,
    /// Those after which it is no guide: the end of the voyage, or in a round of the map's tour.
    pub last_step: u16,
}
