//! The lessons that are given once, and when each is due.

use rules::{Layer, Step, Tow, Weather};

use crate::play::controls::steering;
use crate::play::data::VoyageData;
use crate::play::forecast::sight::trail;
use crate::play::readout::Readout;
use crate::profile::Profile;

// Hints give these numbers.
const _: () = assert!(rules::FLOAT_STEPS == 8 && rules::TOW_DAYS == 2);

/// A lesson that is given once. Saves hold its number, so it never changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// From the first take-off, until the player changes height.
    Steering = 0,
    Layers = 1,
    Fuel = 2,
    Letters = 3,
    Deadline = 4,
    Landing = 5,
    Hurry = 6,
    Chart = 7,
    /// On the chart, until the marker has been wound.
    Planning = 8,
    /// On each approach, until the player has landed.
    FirstLanding = 9,
    Storm = 10,
    Thermal = 11,
    Parcels = 12,
    /// With the first prompt to drop.
    Outposts = 13,
    // Older saves hold 14, for a hint that has gone.
    NearestTow = 15,
    Medal = 16,
    Led = 17,
    Purse = 18,
    Fork = 19,
    Front = 20,
    Contract = 21,
    BlackMarks = 22,
    Fittings = 23,
}

/// How the flight stands after a step, besides what the voyage knows.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub readout: &'a Readout,
    pub setting: Layer,
    /// Whether the plan is moving the lever.
    pub is_led: bool,
}

impl Hint {
    /// Those that the school's first chapter teaches instead.
    pub const SCHOOLED: [Self; 6] =
        [Self::Layers, Self::Fuel, Self::Landing, Self::FirstLanding, Self::Chart, Self::Planning];

    pub const fn is_learned(self, profile: &Profile) -> bool {
        profile.hints.has(self as u8)
    }

    pub const fn learn(self, profile: &mut Profile) {
        profile.hints.add(self as u8);
    }

    /// Its words, in one row or two. The banner fills in any figure.
    pub const fn words(self) -> &'static str {
        match self {
            Self::Steering => "Crank for a new height, and its wind.",
            Self::Chart => {
                "A landing charts all of a map's winds.\nTap Ⓑ to see them, and plan your way."
            }
            Self::Planning => steering::help(true, false),
            Self::Landing => "To land, reach a town below High,\nand choose Low as you get there.",
            Self::FirstLanding => "Choose Low now to land.",
            Self::Letters => {
                "A black ✉ is where your letter goes.\nA plain one is a letter to collect."
            }
            Self::Fuel => "Height burns fuel. Towns refill it.",
            Self::Layers => {
                "Low follows water, and Mid circles.\nOnly High leaves a map, eastward."
            }
            Self::Deadline => "The panel says when to fly on east.",
            Self::Hurry => "Hold Ⓐ to hurry.",
            Self::Storm => "In a storm, High counts as Mid.",
            Self::Thermal => "A thermal lifts you, and burns no fuel.",
            Self::Parcels => "A crossed parcel on a trail marks\nthe step that would spoil it.",
            Self::Outposts => {
                "On target! Press ← to drop a packet.\nIt floats 8 tiles on Low, to the outpost."
            }
            Self::Medal => "The panel shows the medal that\nyou are on course for.",
            Self::Led => "At this pace your plan flies itself,\nuntil you touch the height.",
            Self::Purse => {
                "Postage fills your purse. Spend it on\nfittings, at any town that has a workshop."
            }
            Self::Fork => {
                "The east edge is two ways out, north\nand south. A sign shows what each offers."
            }
            Self::Front => {
                "The front is coming from the west. Its tag\ncounts the steps until it gets to you."
            }
            Self::Contract => {
                "Earn what the panel says that you need,\nby mail and drops, before you leave."
            }
            Self::BlackMarks => {
                "Three black marks end the round,\nand so does one on the last map."
            }
            Self::Fittings => "Press → to stop time, and see\nwhat your fitting can do here.",
            Self::NearestTow => {
                "If you run dry, a tow to the nearest town\ncosts 2 days, and no mail changes hands."
            }
        }
    }

    /// Those that the coach gives between steps, the most pressing first.
    pub const COACHED: [Self; 20] = {
        use Hint::*;
        [
            Steering, Front, Contract, BlackMarks, Fittings, Fork, Led, Landing, Storm, Thermal,
            Parcels, Layers, Fuel, NearestTow, Deadline, Letters, Chart, Medal, Purse, Hurry,
        ]
    };

    /// The first hint that has not been given, and matters now.
    pub fn due(situation: Situation, data: &VoyageData) -> Option<Self> {
        Self::COACHED
            .into_iter()
            .find(|hint| !hint.is_learned(data.profile) && hint.matters(situation, data))
    }

    fn matters(self, Situation { readout, setting, is_led }: Situation, data: &VoyageData) -> bool {
        let (world, Readout { place, fuel, marks, .. }) = (data.world, *readout);
        let any_step = |most: usize, test: &dyn Fn(Step) -> bool| {
            Layer::ALL.into_iter().flat_map(|setting| trail(data, setting, most)).any(test)
        };
        let meets = |weather: Weather| {
            !place.map(world).sky.is_clear()
                && any_step(3, &|step| step.to.place.weather(world) == weather)
        };
        match self {
            Self::Steering | Self::Layers => true,
            Self::Led => is_led,
            Self::Landing => any_step(5, &|step| step.to.place.town(world).is_some()),
            Self::Storm => meets(Weather::Storm),
            Self::Thermal => meets(Weather::Thermal),
            Self::Parcels => {
                !readout.basket.is_empty() && any_step(3, &|step| step.spoiled().next().is_some())
            }
            Self::Fuel => fuel <= world.tank - world.tank / 4,
            Self::NearestTow => world.rules.tow == Tow::ToNearestTown && fuel <= world.tank / 3,
            Self::Deadline => readout.is_time_to_go,
            Self::Letters => place.map(world).towns.iter().enumerate().any(|(number, town)| {
                marks.at(number).is_some() && town.spot.tiles_to(place.aloft.spot) <= 4
            }),
            Self::Chart => data.voyage.haven.leg == place.leg && !data.profile.options.old_hand,
            Self::Medal => readout.score > 0 && readout.stakes.is_none(),
            Self::Purse => readout.stakes.is_some_and(|it| it.purse > 0),
            Self::Fork => {
                place.aloft.spot.x() >= 16
                    && matches!(world.next_legs(place.leg), [north, south] if north != south)
            }
            Self::Front | Self::Contract => world.front(place.leg).is_some(),
            Self::BlackMarks => readout.stakes.is_some_and(|it| it.marks > 0 || it.is_last_chance),
            Self::Fittings => {
                data.voyage.tricks(world, data.voyage.balloon, setting).next().is_some()
            }
            Self::Hurry => trail(data, setting, 6).filter(|step| step.wind.is_some()).count() == 6,
            Self::Planning | Self::FirstLanding | Self::Outposts => false,
        }
    }
}
