//! The one table of stamps.

use rules::ParcelKind;
use worldgen::{BUILT_IN_SCENARIOS, EPISODES};

/// The number of `expedition` among the built-in scenarios.
pub(crate) const EXPEDITION: usize = 4;
/// The number of `round`.
pub(crate) const ROUND: usize = 6;
/// And that of the endless puzzles.
pub(crate) const DAILY_PUZZLE: usize = 7;
/// Its identity.
pub(crate) const DAILY_IDENTITY: u32 = IDENTITIES[DAILY_PUZZLE];
/// The identity of each built-in scenario, and then of each episode of the game's story.
pub(crate) const IDENTITIES: [u32; BUILT_IN_SCENARIOS.len() + EPISODES.len()] =
    include!(concat!(env!("OUT_DIR"), "/identities.rs"));

macro_rules! stamps {
    ($($number:literal $stamp:ident $name:literal $hint:literal)*) => {
        /// A stamp. Saves hold the number in its row and other programs its variant's name, so both
        /// must last. The rows are in the album's order.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Stamp {
            $(#[doc = $hint] $stamp,)*
        }

        impl Stamp {
            /// Every stamp, in the order of the album's pages.
            pub const ALL: &[Self] = &[$(Self::$stamp),*];

            /// What saves know it by.
            pub(crate) const fn saved_number(self) -> u8 {
                match self { $(Self::$stamp => $number,)* }
            }
        }

        static WORDS: &[[&str; 3]] = &[$([stringify!($stamp), $name, $hint]),*];
    };
}

stamps! {
    0 Home "Home Counties" "Round or Expedition: deliver to a neighbour."
    1 Rivers "Three Rivers" "Round or Expedition: deliver where Low rides the rivers."
    2 Channels "The Narrows" "Round or Expedition: deliver beside the strait."
    3 SmallIslands "Scatterlings" "Round or Expedition: deliver to a speck in the sea."
    4 Polders "The Polders" "Round or Expedition: deliver among the canals."
    5 TradeCoast "Trade Coast" "Round or Expedition: deliver in the trade winds."
    6 Lakeland "The Lakes" "Round or Expedition: deliver by still water."
    7 Desert "Great Sands" "Round or Expedition: deliver in the desert."
    8 Atoll "The Atoll" "Round or Expedition: deliver inside the cyclone."
    9 Delta "The Delta" "Round or Expedition: deliver at a river's mouths."
    10 BoxCanyon "Box Canyon" "Round or Expedition: deliver down in the box."
    11 InlandSea "Inland Sea" "Round or Expedition: deliver by a sea with no way out."

    12 Steppe "The Steppe" "Round or Expedition: deliver under the winding jet."
    13 MonsoonCoast "Monsoon Coast" "Round or Expedition: deliver in the rains."
    14 StormRange "Storm Range" "Round or Expedition: deliver below the thunder."
    15 Volcanoes "Ring of Fire" "Round or Expedition: deliver among volcanoes."
    16 PackIce "Pack Ice" "Round or Expedition: deliver between the bergs."
    17 Fjords "The Fjords" "Round or Expedition: deliver up a fjord."
    18 RoaringForties "Roaring Forties" "Round or Expedition: deliver where the wind roars."
    19 EightyDays "Eighty days" "Win the wager: a medal in Eighty days, by day 80."
    20 ShortHop "Short hop" "Win any medal in Short hop."
    21 GrandTour "Grand tour" "Win any medal in Grand tour."
    22 Earth "Earth" "Win any medal round the real Earth."
    23 Expedition "Expedition" "Win any medal in Expedition."

    24 Orchids "Green fingers" "Deliver orchids that never felt the cold at High."
    25 Ice "On the rocks" "Deliver ice before it melts."
    26 Anvil "Heavy goods" "Haul an anvil all the way to its door."
    27 Souffle "Well risen" "Deliver a soufflé with no stop on the way."
    28 Sugar "One lump or two" "Keep sugar out of the spray, and deliver it."
    29 FullBasket "Full basket" "Take off with three parcels aboard."
    30 Bullseye "Bullseye" "Drop a packet right on an outpost."
    31 FromOnHigh "From on high" "Hit an outpost with a packet let go at High."
    32 CleanSweep "Clean sweep" "Hit every outpost, and come home. Needs 12 towns."
    33 Bundle "Bumper bundle" "Make three deliveries at one landing."
    34 EveryLetter "Empty bag" "Come home with all the mail delivered. Needs 12 towns."
    35 RainOrShine "Rain or shine" "Fly through a storm, and deliver at the next landing."

    36 Feather "Featherweight" "Call at all of a map's towns, climbing only to take off."
    37 LastDrop "Last drop" "Land on your last drop or two of fuel."
    38 NoTow "No strings" "Win silver or gold without a tow. Needs 12 towns."
    39 Soaring "Soaring" "Ride thermals for four steps between two landings."
    40 PhotoFinish "Photo finish" "Come home on the very last day. Needs 12 towns."
    41 OldHand "Old hand" "Win a medal with Old hand on throughout. Needs 12 towns."
    42 Gold "Gold" "Win a gold medal. Needs 12 towns."
    43 BeyondPar "Beyond par" "Win gold with more points than par. Needs 12 towns."
    44 Daily "Morning post" "Finish a daily voyage."
    45 Week "Seven days" "Finish a daily puzzle or voyage seven days running."
    46 TopMarks "Top marks" "Win every star in a chapter of puzzles."
    47 Graduate "Graduate" "Solve every chapter of puzzles."

    48 FullCircle "Full circle" "Win The Round."
    49 Courier "Courier" "Win The Round at licence 3."
    50 Postmaster "Postmaster" "Win The Round at licence 6."
    51 Spotless "Spotless" "Win The Round at licence 3 or more, with no black mark."
    52 SecondWind "Second wind" "Win The Round with two black marks."
    53 Whisker "By a whisker" "In The Round, deliver with the front two steps away, or one."
    54 Penny "To the penny" "In The Round, leave a map with just the postage that it asked for."
    55 BarePoles "Bare poles" "Win The Round at licence 3 or more, with no fitting."
    56 FullPurse "Full purse" "In The Round, have 500 in your purse."
    57 Tinker "Tinker" "Over all your rounds, buy nine different fittings."
    58 MasterRigger "Master rigger" "Over all your rounds, bring every fitting home."
    59 EveryRegion "Old Post Road" "Over all your rounds, meet a contract in all eighteen regions."
}

/// The expedition's recipes, in the order of the first stamps.
const REGIONS: [&str; Stamp::RoaringForties as usize + 1] = [
    "home",
    "rivers",
    "channels",
    "small islands",
    "polders",
    "trade coast",
    "lakeland",
    "desert",
    "atoll",
    "delta",
    "box canyon",
    "inland sea",
    "steppe",
    "monsoon coast",
    "storm range",
    "volcanoes",
    "pack ice",
    "fjords",
    "roaring forties",
];

impl Stamp {
    /// What it is called.
    pub fn name(self) -> &'static str {
        WORDS[self as usize][1]
    }

    /// How to earn it.
    pub fn hint(self) -> &'static str {
        WORDS[self as usize][2]
    }

    /// What other programs know it by.
    pub fn id(self) -> &'static str {
        WORDS[self as usize][0]
    }

    /// The stamp of a map that `recipe` made, if the scenario is the built-in expedition or round.
    pub(crate) fn of_region(scenario_identity: u32, recipe: &str) -> Option<Self> {
        let region = REGIONS.iter().position(|&name| name == recipe)?;
        [IDENTITIES[EXPEDITION], IDENTITIES[ROUND]]
            .contains(&scenario_identity)
            .then_some(Self::ALL[region])
    }

    /// The stamp for a medal in each built-in voyage, by its number.
    pub(crate) const OF_BUILT_IN: [Self; ROUND + 1] = {
        use Stamp::{Earth, EightyDays, Expedition, FullCircle, GrandTour, ShortHop};
        [EightyDays, ShortHop, GrandTour, Earth, Expedition, Earth, FullCircle]
    };

    /// The stamp whose id is the parcel's name, if there is one.
    pub(super) fn of_parcel(kind: ParcelKind) -> Option<Self> {
        Self::ALL.iter().copied().find(|stamp| stamp.id().eq_ignore_ascii_case(kind.name()))
    }
}
