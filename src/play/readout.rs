//! The figures and marks on show. They lag the voyage while a landing or a tow plays out.

use rules::{
    Address, Balloon, Basket, FullWorld, Hooks, MAX_TOWNS, Medal, ParcelKind, Place, Step, TownId,
    Voyage,
};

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
    pub hooks: Hooks,
    /// The steps by which any front has come on.
    pub steps_here: u16,
    /// What is at stake, in a round.
    pub stakes: Option<Stakes>,
}

/// How a round stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stakes {
    /// The postage that the contract still needs, if this map has one.
    pub needed: Option<u32>,
    /// The black marks so far, and whether another would be the end.
    pub marks: u8,
    pub is_last_chance: bool,
    pub purse: u32,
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
        hooks: Hooks::EMPTY,
        steps_here: 0,
        stakes: None,
    };

    pub fn of(world: &FullWorld, voyage: &Voyage) -> Self {
        let (map, pace) = (voyage.balloon.place.map_index(world), Pace::of(world, voyage));
        let (leg, ledger, is_round) =
            (voyage.balloon.place.leg, &voyage.ledger, world.rules.is_round);
        Self {
            place: voyage.balloon.place,
            day: voyage.day(),
            pace,
            prospect: (!is_round).then(|| voyage.medal_in_prospect(world)).flatten(),
            is_time_to_go: matches!(pace, Pace::Days(_))
                && !voyage.balloon.place.is_homecoming(world)
                && voyage.steps_to_linger(world) < 0,
            fuel: voyage.balloon.fuel,
            score: voyage.score(world).points(),
            spare: voyage.days_to_spare(world),
            letters: letters(world, voyage).saturating_sub(voyage.balloon.basket.parcels().count())
                as u8,
            basket: voyage.balloon.basket,
            packets: voyage.airdrops.packets_left(world, map) as u8,
            marks: Marks::of(world, voyage, map),
            hooks: voyage.balloon.hooks,
            steps_here: voyage.balloon.steps_here,
            stakes: is_round.then(|| Stakes {
                needed: world.front(leg).map(|_| ledger.needed(world, leg)),
                marks: ledger.marks().count() as u8,
                is_last_chance: ledger.is_last_chance(world, leg),
                purse: ledger.purse.into(),
            }),
        }
    }

    /// The balloon that they tell of.
    pub const fn balloon(&self, is_landed: bool) -> Balloon {
        let Self { place, fuel, steps_here, basket, hooks, .. } = *self;
        Balloon { place, is_landed, fuel, steps_here, basket, hooks }
    }

    /// Takes off the `points` of packets that have yet to be seen to land.
    pub fn hold_back(&mut self, points: u32, world: &FullWorld, voyage: &Voyage) {
        self.score = self.score.saturating_sub(points);
        if let Some(stakes) = &mut self.stakes {
            let earned = u32::from(voyage.ledger.postage[usize::from(self.place.leg)])
                .saturating_sub(points);
            stakes.needed =
                stakes.needed.map(|_| world.contract(self.place.leg).saturating_sub(earned));
            stakes.purse = stakes.purse.saturating_sub(points);
        }
    }

    /// These figures at the end of a `step` that goes wrong, though the voyage has been carried off.
    pub fn cut_short(self, step: &Step, world: &FullWorld, voyage: &Voyage) -> Self {
        let Balloon { place, fuel, steps_here, .. } = step.to;
        Self {
            fuel,
            place,
            steps_here,
            marks: Marks::of(world, voyage, place.map_index(world)),
            ..self
        }
    }
}

/// The letters and parcels aboard, but for any that a round has left no way to deliver.
pub fn letters(world: &FullWorld, voyage: &Voyage) -> usize {
    let is_due =
        |sender| !world.rules.is_round || world.due_leg(sender) >= voyage.balloon.place.leg;
    voyage.mail.aboard(world).filter(|&(sender, _)| is_due(sender)).count()
}

impl Pace {
    pub fn of(world: &FullWorld, voyage: &Voyage) -> Self {
        if voyage.relaxed || world.rules.is_round {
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
        for carried in voyage.balloon.basket.parcels() {
            if let Address::Town(to) = carried.to
                && usize::from(to.map) == map
            {
                parcels[usize::from(to.town)] = Some(carried.parcel.kind);
            }
        }
        let place = voyage.balloon.place;
        let leg = if place.map_index(world) == map { place.leg } else { map as u8 };
        Self {
            bound: voyage.mail.bound_for(world, leg),
            waiting: voyage.mail.waiting_on(world, map),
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
