//! The lessons that are given once, and when each is due.

use rules::{Layer, Tow, Weather};

use crate::play::controls::steering;
use crate::play::data::VoyageData;
use crate::play::forecast::aim::{Aim, Prospect};
use crate::play::forecast::sight::trail;
use crate::play::readout::Pace;
use crate::profile::Profile;

// Hints give these numbers.
const _: () = assert!(rules::FLOAT_STEPS == 8 && rules::TOW_DAYS == 2);

/// A lesson that is given once. Saves hold its number, so it never changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    Steering = 0,
    Layers = 1,
    Fuel = 2,
    Letters = 3,
    Deadline = 4,
    Landing = 5,
    Hurry = 6,
    Chart = 7,
    /// On the chart, until the ghost has been wound.
    Planning = 8,
    /// On each approach, until the player has landed.
    FirstLanding = 9,
    Storm = 10,
    Thermal = 11,
    Parcels = 12,
    Outposts = 13,
    /// What the mark of a drop means when it is unsure.
    Guessing = 14,
    NearestTow = 15,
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
            Self::Chart => "Tap Ⓑ for the chart, and plan ahead.",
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
            Self::Deadline => "Make your spare days last, for mail.",
            Self::Hurry => "Hold Ⓐ to hurry.",
            Self::Storm => "In a storm, High counts as Mid.",
            Self::Thermal => "A thermal lifts you, and burns no fuel.",
            Self::Parcels => "A crossed parcel on a trail marks\nthe step that would spoil it.",
            Self::Outposts => {
                "← drops a packet for a ringed outpost.\nIt floats 8 tiles on Low, to the corners."
            }
            Self::Guessing => {
                "A numbered mark is a guess: a packet\nfloats that much further, on uncharted Low."
            }
            Self::NearestTow => {
                "If you run dry, a tow to the nearest town\ncosts 2 days, and no mail changes hands."
            }
        }
    }

    /// The hint for any weather that a trail runs into, if it has not been seen.
    fn for_weather(data: &VoyageData) -> Option<Self> {
        let sky = &data.voyage.balloon.place.map(data.world).sky;
        let is_due = |&(hint, weather): &(Self, Weather)| {
            let mut ahead = Layer::ALL.into_iter().flat_map(|setting| trail(data, setting, 4));
            !hint.is_learned(data.profile)
                && !sky.is_clear()
                && ahead.any(|step| sky.at(step.to.place.aloft.spot) == weather)
        };
        let kinds =
            Weather::kinds().filter_map(|weather| Some((Self::of_weather(weather)?, weather)));
        kinds.into_iter().find(is_due).map(|(hint, _)| hint)
    }

    /// The hint that explains `weather`.
    const fn of_weather(weather: Weather) -> Option<Self> {
        match weather {
            Weather::Clear => None,
            Weather::Storm => Some(Self::Storm),
            Weather::Thermal => Some(Self::Thermal),
        }
    }

    /// The first hint on an expedition's rules that applies here and has not been seen.
    fn for_expedition(data: &VoyageData) -> Option<Self> {
        let (world, voyage) = (data.world, &*data.voyage);
        let prospect = || Aim::at_hand(data).map(|aim| aim.prospect);
        let applies = |hint: &Self| match hint {
            Self::Parcels => !voyage.balloon.basket.is_empty(),
            // Landing matters more, and the cue for a drop explains itself meanwhile.
            Self::Outposts | Self::Guessing if !Self::Landing.is_learned(data.profile) => false,
            Self::Outposts => prospect().is_some(),
            Self::Guessing => matches!(prospect(), Some(Prospect::Unsure { .. })),
            _ => {
                world.rules.tow == Tow::ToNearestTown
                    && (voyage.balloon.fuel <= world.tank / 2 || voyage.balloon.place.leg > 0)
            }
        };
        let hints = [Self::Parcels, Self::Outposts, Self::Guessing, Self::NearestTow];
        hints.into_iter().filter(|hint| !hint.is_learned(data.profile)).find(applies)
    }

    /// The first hint that is about to be needed, or else the next that has not been seen.
    pub fn due(data: &VoyageData, setting: Layer) -> Option<Self> {
        use Hint::{Chart, Deadline, Fuel, Hurry, Landing, Layers, Letters, Steering};
        let has_deadline = matches!(Pace::of(data.world, data.voyage), Pace::Days(_));
        let unseen = [Steering, Chart, Landing, Letters, Fuel, Layers, Deadline, Hurry]
            .into_iter()
            .filter(|&hint| !hint.is_learned(data.profile) && (hint != Deadline || has_deadline));
        let is_pressing = |hint: &Self| match hint {
            Steering => true,
            Chart => setting == Layer::High,
            Landing => Layer::ALL
                .into_iter()
                .flat_map(|setting| trail(data, setting, 6))
                .any(|step| step.to.place.town(data.world).is_some()),
            Fuel => data.voyage.balloon.fuel <= data.world.tank - data.world.tank / 4,
            _ => false,
        };
        unseen
            .clone()
            .find(is_pressing)
            .or_else(|| Self::for_weather(data))
            .or_else(|| Self::for_expedition(data))
            .or(unseen.clone().next())
    }
}
