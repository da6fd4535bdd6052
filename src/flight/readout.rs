//! The figures and marks on show. They lag the voyage while a landing or a tow plays out.

use worldgen::{TownId, World};

use crate::voyage::{Place, Voyage};

/// The fuel at which the tank counts as nearly empty: a handful of steps at High.
pub const LOW_FUEL: u16 = 15;

/// What the panel and the map say of the voyage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Readout {
    /// The tile whose wind the player is choosing.
    pub place: Place,
    pub day: u32,
    pub pace: Pace,
    pub fuel: u16,
    pub score: u32,
    /// Letters in the bag for this map.
    pub letters_here: u8,
    /// Letters in the bag for maps still to come.
    pub letters_ahead: u8,
    pub marks: Marks,
}

/// How the voyage stands against the calendar.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Relaxed,
    /// Days in hand; negative when behind.
    Days(i32),
    Overdue,
}

/// The mail marks of one map, with a bit for each of its towns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Marks {
    /// Towns that a letter in the bag is bound for.
    pub bound: u8,
    /// Towns that still have a letter to give.
    pub waiting: u8,
    /// Home, once landing there would end the voyage.
    pub goal: u8,
}

impl Readout {
    pub const BLANK: Self = Self {
        place: Place::NOWHERE,
        day: 0,
        pace: Pace::Relaxed,
        fuel: 0,
        score: 0,
        letters_here: 0,
        letters_ahead: 0,
        marks: Marks { bound: 0, waiting: 0, goal: 0 },
    };

    pub fn of(world: &World, voyage: &Voyage) -> Self {
        let (day, score) = (voyage.day(), voyage.outcome(world).score);
        let pace = Pace::of(world, voyage);
        Self { day, pace, fuel: voyage.fuel, score, ..Self::BLANK }.at(world, voyage, voyage.place)
    }

    /// These figures with an empty tank at `place`, though the voyage is back at its haven.
    pub fn run_dry(self, world: &World, voyage: &Voyage, place: Place) -> Self {
        Self { fuel: 0, ..self }.at(world, voyage, place)
    }

    fn at(self, world: &World, voyage: &Voyage, place: Place) -> Self {
        let (map, homecoming) = (place.map_index(world), place.is_homecoming(world));
        let (mut letters_here, mut letters_ahead) = (0, 0);
        for address in voyage.mail.addresses(world) {
            // The first map comes round again, and a letter for home is meant for then.
            if usize::from(address.map) == map && (homecoming || address != TownId::HOME) {
                letters_here += 1;
            } else if !homecoming && (usize::from(address.map) > map || address.map == 0) {
                letters_ahead += 1;
            }
        }
        Self { place, letters_here, letters_ahead, marks: Marks::of(world, voyage, map), ..self }
    }
}

impl Pace {
    pub fn of(world: &World, voyage: &Voyage) -> Self {
        if voyage.relaxed {
            Self::Relaxed
        } else if voyage.is_overdue(world) {
            Self::Overdue
        } else {
            Self::Days(voyage.days_in_hand(world))
        }
    }
}

impl Marks {
    pub fn of(world: &World, voyage: &Voyage, map: usize) -> Self {
        let here = voyage.mail.addresses(world).filter(|address| usize::from(address.map) == map);
        Self {
            bound: here.fold(0, |bits, address| bits | 1 << address.town),
            waiting: !voyage.mail.collected[map],
            goal: u8::from(map == 0 && voyage.place.is_homecoming(world)) << TownId::HOME.town,
        }
    }
}
