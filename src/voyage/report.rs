//! What a step of any voyage comes to.

use core::ops::Deref;

use worldgen::MAX_PARCELS_ABOARD;

use super::{Carried, Events, Touchdown};

/// The [`Events`] of a step, which it can be read as, and its [`News`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub(super) events: Events,
    pub(super) news: heapless::Vec<News, { MAX_PARCELS_ABOARD + 1 }, u8>,
}

/// Something that happened in a step of an expedition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum News {
    /// A parcel arrived whole. [`Event::Delivered`](super::Event::Delivered) counts it too.
    Arrived(Carried),
    /// A parcel's rule was broken.
    Spoiled(Carried),
    /// A parcel's address was left behind, which spoils it too.
    LeftBehind(Carried),
    /// A packet came down, on the map where the step began.
    Down(Touchdown),
}

impl Report {
    /// What the expedition's rules add to the events.
    pub fn news(&self) -> &[News] {
        &self.news
    }
}

impl Deref for Report {
    type Target = Events;

    fn deref(&self) -> &Events {
        &self.events
    }
}
