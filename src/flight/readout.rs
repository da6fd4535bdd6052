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
    /// The days to spare, whether or not there is a deadline.
    pub spare: i32,
    /// Letters in the bag.
    pub letters: u8,
    pub marks: Marks,
}

/// How the voyage stands against the calendar.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Relaxed,
    /// Days to spare; negative when behind.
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
        spare: 0,
        letters: 0,
        marks: Marks { bound: 0, waiting: 0, goal: 0 },
    };

    pub fn of(world: &World, voyage: &Voyage) -> Self {
        Self {
            place: voyage.place,
            day: voyage.day(),
            pace: Pace::of(world, voyage),
            fuel: voyage.fuel,
            score: voyage.outcome(world).score,
            spare: voyage.days_to_spare(world),
            letters: voyage.mail.addresses(world).count() as u8,
            marks: Marks::of(world, voyage, voyage.place.map_index(world)),
        }
    }

    /// These figures with an empty tank at `place`, though the voyage is back at its haven.
    pub fn run_dry(self, world: &World, voyage: &Voyage, place: Place) -> Self {
        Self { fuel: 0, place, marks: Marks::of(world, voyage, place.map_index(world)), ..self }
    }
}

impl Pace {
    pub fn of(world: &World, voyage: &Voyage) -> Self {
        if voyage.relaxed {
            Self::Relaxed
        } else if voyage.is_overdue(world) {
            Self::Overdue
        } else {
            Self::Days(voyage.days_to_spare(world))
        }
    }
}

/// Why a town is worth a landing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Home,
    Bound,
    Waiting,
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

    /// The mark of town number `town`.
    pub fn at(self, town: usize) -> Option<Mark> {
        [(self.goal, Mark::Home), (self.bound, Mark::Bound), (self.waiting, Mark::Waiting)]
            .into_iter()
            .find_map(|(towns, mark)| (towns & 1 << town != 0).then_some(mark))
    }
}
