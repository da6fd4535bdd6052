//! The choice between a town's letter and its parcel.

use crate::{Carried, FullWorld, Voyage};

/// A choice between a town's letter and its parcel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The parcel, as it would be if it were taken.
    pub carried: Carried,
    /// Whether the parcel is what stands chosen.
    pub is_taken: bool,
    /// Whether the basket has a place for it. If not, only the letter can be had.
    pub has_room: bool,
}

impl Voyage {
    /// The choice that is open, from a town's first landing until the take-off.
    pub fn offer(&self, world: &FullWorld) -> Option<Offer> {
        let sender = self.balloon.place.town(world).filter(|_| self.is_choosing)?;
        let basket = &self.balloon.basket;
        let place = basket.place_for(sender);
        Some(Offer {
            carried: Carried::offered_by(sender, world)?,
            is_taken: place.is_some_and(|place| basket.places[place].is_some()),
            has_room: place.is_some(),
        })
    }

    /// Chooses the `parcel` on offer or else the letter, and tells whether that changed anything.
    pub fn choose(&mut self, world: &FullWorld, parcel: bool) -> bool {
        if let Some(offer) = self.offer(world).filter(|offer| offer.is_taken != parcel)
            && let Some(place) = self.balloon.basket.place_for(offer.carried.from)
        {
            self.balloon.basket.places[place] = parcel.then_some(offer.carried);
            return true;
        }
        false
    }
}
