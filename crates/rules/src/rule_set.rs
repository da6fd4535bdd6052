//! All that differs between a classic voyage, an expedition, a round and a puzzle.

/// Steps in one day of the voyage.
pub const STEPS_PER_DAY: u32 = 10;
/// The days that a tow costs.
pub const TOW_DAYS: u32 = 2;
/// The same in steps.
pub const TOW_STEPS: u32 = TOW_DAYS * STEPS_PER_DAY;

/// How a world is played. The step, the generator and the screens read these fields, and not the
/// set's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// What a scenario's `rules` attribute calls the set.
    pub name: &'static str,
    /// The set's number in a scenario's identity and in saves. It never changes.
    pub number: u8,
    /// What the player must do.
    pub goal: Goal,
    /// Whether towns offer parcels in place of their letters.
    pub has_parcels: bool,
    /// Whether maps have outposts, which wait for a packet from the air.
    pub has_airdrops: bool,
    /// Whether it has fronts, contracts, forks and fittings, in place of a deadline and medals.
    pub is_round: bool,
    /// Whether it is a puzzle that is set afresh for each seed, at that seed's [grade](crate::Grade).
    pub is_endless: bool,
    /// What becomes of a balloon that runs dry.
    pub tow: Tow,
    /// The shares of par's points, in percent, that earn silver and gold.
    pub medal_shares: [u8; 2],
}

/// What ends a flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Carry the mail east round the ring, and land at home.
    RoundTheRing,
    /// Land at every town of one map, whose east edge is closed, in the fewest steps.
    EveryTown,
}

/// Where a balloon that runs dry is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tow {
    /// Nowhere: the flight has failed.
    Never,
    /// Back to the town where it last landed.
    ToLastTown,
    /// To the nearest town of the map that it is on.
    ToNearestTown,
}

impl Rules {
    /// Letters, round the ring and home.
    pub const CLASSIC: Self = Self {
        name: "classic",
        number: 0,
        goal: Goal::RoundTheRing,
        has_parcels: false,
        has_airdrops: false,
        is_round: false,
        is_endless: false,
        tow: Tow::ToLastTown,
        medal_shares: [60, 80],
    };

    /// One map, on which the balloon must never run dry.
    pub const PUZZLE: Self =
        Self { name: "puzzle", number: 1, goal: Goal::EveryTown, tow: Tow::Never, ..Self::CLASSIC };

    /// The classic voyage with parcels and airdrops. Its medals ask for less, because its par has
    /// far more to win by knowing every wind.
    pub const EXPEDITION: Self = Self {
        name: "expedition",
        number: 2,
        goal: Goal::RoundTheRing,
        has_parcels: true,
        has_airdrops: true,
        is_round: false,
        is_endless: false,
        tow: Tow::ToNearestTown,
        medal_shares: [50, 70],
    };

    /// An expedition with something at stake on every map.
    pub const ROUND: Self = Self { name: "round", number: 3, is_round: true, ..Self::EXPEDITION };

    /// Another puzzle for every seed.
    pub const ENDLESS: Self = Self { name: "endless", number: 4, is_endless: true, ..Self::PUZZLE };

    /// Every set that a scenario can ask for, with the default first.
    pub const ALL: [Self; 5] =
        [Self::CLASSIC, Self::EXPEDITION, Self::ROUND, Self::PUZZLE, Self::ENDLESS];

    /// Whether the goal is [every town of one map](Goal::EveryTown), with no mail and no calendar.
    pub const fn is_puzzle(self) -> bool {
        matches!(self.goal, Goal::EveryTown)
    }

    /// Whether parcels or airdrops score too, so that a voyage is told in points and not in letters.
    pub const fn has_cargo(self) -> bool {
        self.has_parcels || self.has_airdrops
    }
}
