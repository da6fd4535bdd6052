//! What a voyage tells the rest of the game.

use crate::{
    Address, Aloft, Carried, Direction, MAX_PARCELS_ABOARD, ParcelKind, Place, Spoilage, Touchdown,
    TownId, Trick, Verdict, Weather,
};

/// The events of one step, in order. Besides each parcel's, no step has more than twelve.
pub type Events = heapless::Vec<Event, { MAX_PARCELS_ABOARD + 12 }, u8>;

/// Something that happened in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A fitting made its move.
    Tricked(Trick),
    /// The balloon left a town.
    TookOff,
    /// It went through the air.
    Rode(Ride),
    /// It entered the next map.
    Crossed,
    /// It came under weather that it was not under before.
    MetWeather(Weather),
    /// It came down at a town.
    Landed {
        /// That town.
        town: TownId,
        /// Where it came down from.
        from: Aloft,
        /// The fuel that was left, before the tank was filled.
        fuel_left: u16,
    },
    /// It exchanged mail with this town from the air.
    Served(TownId),
    /// A parcel arrived whole.
    ParcelArrived(Carried),
    /// A parcel was lost.
    ParcelSpoiled(Carried, Spoilage),
    /// Mail was handed over. This counts the parcels that arrived too.
    Delivered(Delivery),
    /// The balloon was given mail for this address.
    Collected(Address),
    /// It landed at home after going round.
    CameHome,
    /// It ran dry at the end of its ride, and was towed to a town.
    Towed,
    /// A packet came down, on the map where the step began.
    PacketDown(Touchdown),
    /// The deadline passed.
    Overdue,
    /// The map's contract needs no more.
    ContractMet,
    /// The front caught the balloon, whose step ended here, and blew it on to the next map.
    Caught(Place),
    /// This leg of a round is over.
    Judged(u8, Verdict),
    /// Its black mark has ended the round.
    Lost,
}

/// A step through the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ride {
    /// Where it began.
    pub from: Place,
    /// Where it ended, before any tow.
    pub to: Place,
    /// The wind that carried the balloon.
    pub wind: Direction,
    /// The fuel at its start.
    pub fuel_before: u16,
    /// The fuel at its end.
    pub fuel_left: u16,
    /// Whether the front then catches the balloon.
    pub is_caught: bool,
}

/// All that was handed over at one landing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Delivery {
    /// How many letters and parcels.
    pub count: u8,
    /// The points for them all.
    pub points: u32,
    /// Who sent the first parcel, or else the first letter.
    pub sender: TownId,
    /// What was in that parcel.
    pub parcel: Option<ParcelKind>,
}

impl Ride {
    /// Whether the tank is empty at the end of it.
    pub const fn runs_dry(&self) -> bool {
        self.fuel_left == 0
    }

    /// Whether a tow or the front takes over at the end of it.
    pub const fn goes_wrong(&self) -> bool {
        self.is_caught || self.runs_dry()
    }
}
