//! The figures and marks on show. They lag the voyage while a landing or a tow plays out.

use rules::{Basket, FullWorld, MAX_TOWNS, Medal, ParcelKind, Place, TownId, Voyage};

/// The fuel at which the tank counts as nearly empty: a handful of steps at High.
pub const LOW_FUEL: u16 = 15;

/// What the panel and the map say of the voyage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Readout {
    /// The tile whose wind the player is choosing.
    pub place: Place,
    pub day: u32,
    pub pace: Pace,
    /// The medal that the voyage is on course for.
    pub prospect: Option<Medal>,
    /// Whether this map has had its share of the days.
    pub is_time_to_go: bool,
    pub fuel: u16,
    pub score: u32,
    /// The days to spare, whether or not there is a deadline.
    pub spare: i32,
    /// Letters in the bag.
    pub letters: u8,
    pub basket: Basket,
    /// Packets that are left for this map.
    pub packets: u8,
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
    /// A parcel that is bound for each town.
    pub parcels: [Option<ParcelKind>; MAX_TOWNS],
}

impl Readout {
    pub const BLANK: Self = Self {
        place: Place::NOWHERE,
        day: 0,
        pace: Pace::Relaxed,
        prospect: None,
        is_time_to_go: false,
        fuel: 0,
        score: 0,
        spare: 0,
        letters: 0,
        basket: Basket::EMPTY,
        packets: 0,
        marks: Marks::NONE,
    };

    pub fn of(world: &FullWorld, voyage: &Voyage) -> Self {
        let (map, pace) = (voyage.balloon.place.map_index(world), Pace::of(world, voyage));
        Self {
            place: voyage.balloon.place,
            day: voyage.day(),
            pace,
            prospect: voyage.medal_in_prospect(world),
            is_time_to_go: matches!(pace, Pace::Days(_))
                && !voyage.balloon.place.is_homecoming(world)
                && voyage.steps_to_linger(world) < 0,
            fuel: voyage.balloon.fuel,
            score: voyage.score(world).points(),
            spare: voyage.days_to_spare(world),
            letters: (voyage.mail.addresses(world).count())
                .saturating_sub(voyage.balloon.basket.parcels().count()) as u8,
            basket: voyage.balloon.basket,
            packets: voyage.airdrops.packets_left(world, map) as u8,
            marks: Marks::of(world, voyage, map),
        }
    }

    /// These figures with an empty tank at `place`, though the voyage is back at its haven.
    pub fn run_dry(self, world: &FullWorld, voyage: &Voyage, place: Place) -> Self {
        Self { fuel: 0, place, marks: Marks::of(world, voyage, place.map_index(world)), ..self }
    }
}

impl Pace {
    pub fn of(world: &FullWorld, voyage: &Voyage) -> Self {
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
    Parcel(ParcelKind),
    Bound,
    Waiting,
}

impl Marks {
    pub const NONE: Self = Self { bound: 0, waiting: 0, goal: 0, parcels: [None; _] };

    pub fn of(world: &FullWorld, voyage: &Voyage, map: usize) -> Self {
        let mut parcels = [None; _];
        for carried in
            voyage.balloon.basket.parcels().filter(|carried| usize::from(carried.to.map) == map)
        {
            parcels[usize::from(carried.to.town)] = Some(carried.parcel.kind);
        }
        let here = voyage.mail.addresses(world).filter(|address| usize::from(address.map) == map);
        Self {
            bound: here.fold(0, |bits, address| bits | 1 << address.town),
            waiting: (0..MAX_TOWNS as u8)
                .filter(|&town| voyage.mail.waits_at(TownId { map: map as u8, town }))
                .fold(0, |bits, town| bits | 1 << town),
            goal: u8::from(map == 0 && voyage.balloon.place.is_homecoming(world))
                << TownId::HOME.town,
            parcels,
        }
    }

    /// The mark of town number `town`.
    pub fn at(self, town: usize) -> Option<Mark> {
        let bound = self.parcels[town].map_or(Mark::Bound, Mark::Parcel);
        [(self.goal, Mark::Home), (self.bound, bound), (self.waiting, Mark::Waiting)]
            .into_iter()
            .find_map(|(towns, mark)| (towns & 1 << town != 0).then_some(mark))
    }
}
