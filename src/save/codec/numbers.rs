//! The number by which files know each section and each variant.
//!
//! Players' files hold these, so none ever changes or is given to anything else. None follows from
//! the order of an enum's variants.

use rules::{
    Accuracy, Direction, Face, Fitting, Layer, Licence, Mail, Medal, OutpostKind, ParcelKind,
    Rival, Role, Rules, Tile, Verdict, Way, Weather,
};

use crate::profile::Stamp;

/// A type whose values are saved as a byte each.
pub trait Numbered: Sized {
    fn number(self) -> u8;
    fn from_number(number: u8) -> Option<Self>;
}

/// A part of a body. They are written and read in the order of their numbers.
#[derive(Clone, Copy)]
pub enum Section {
    World,
    Rules,
    Weather,
    Abouts,
    Parcels,
    Outposts,
    Terms,
    OutpostKinds,
    Story,
    Balloon,
    Notes,
    Feats,
    Mail,
    Chart,
    Track,
    Basket,
    Airdrops,
    Attempt,
    Ledger,
    Choices,
    Ghost,
    Hint,
    Options,
    Hints,
    Logbook,
    Album,
    Dailies,
    Stars,
    Puzzle,
    Career,
    Rounds,
    Endless,
    DailyStars,
    Finishes,
}

/// Gives each variant its number. The compiler finds one that is missing or repeated.
macro_rules! numbers {
    ($type:ident: $($variant:ident = $number:literal),+ $(,)?) => {
        impl Numbered for $type {
            fn number(self) -> u8 {
                match self { $(Self::$variant => $number,)+ }
            }

            fn from_number(number: u8) -> Option<Self> {
                match number { $($number => Some(Self::$variant),)+ _ => None }
            }
        }
    };
}

numbers! { Section:
    // A world's are 1 to 63.
    World = 1, Rules = 2, Weather = 3, Abouts = 4, Parcels = 5, Outposts = 6, Terms = 7,
    OutpostKinds = 8, Story = 9,
    // Those of a voyage or a puzzle in that world are 64 to 127.
    Balloon = 64, Notes = 65, Feats = 66, Mail = 67, Chart = 68, Track = 69, Basket = 70,
    Airdrops = 71, Attempt = 72, Ledger = 73, Choices = 74, Ghost = 75, Hint = 76,
    // A profile's are the rest.
    Options = 128, Hints = 129, Logbook = 130, Album = 131, Dailies = 132, Stars = 133,
    Puzzle = 134, Career = 135, Rounds = 136, Endless = 137, DailyStars = 138, Finishes = 139,
}
numbers! { Tile:
    Blank = 0, Ocean = 1, Shallows = 2, Water = 3, Sand = 4, Field = 5, Grassland = 6, Trees = 7,
    Rainforest = 8, WarmForest = 9, ColdForest = 10, Mountain = 11, Snow = 12, Lava = 13, Town = 14,
}
numbers! { Direction: North = 0, East = 1, South = 2, West = 3 }
numbers! { Layer: Low = 0, Mid = 1, High = 2 }
numbers! { Medal: Bronze = 1, Silver = 2, Gold = 3, Cup = 4 }
numbers! { Accuracy: Miss = 0, Near = 1, Hit = 2 }
numbers! { OutpostKind: Lighthouse = 0, Ship = 1, Hut = 2 }
numbers! { Way: North = 0, South = 1 }
numbers! { Rival: Par = 0, Best = 1, Friend = 2 }
numbers! { Verdict: Met = 0, Short = 1, Caught = 2 }
numbers! { Mail: Waiting = 0, Aboard = 1, LetterArrived = 2, ParcelArrived = 3, ParcelSpoiled = 4 }

/// For a type whose own table writes out each value's number, so that a new value is one row there.
macro_rules! numbered_in_its_table {
    ($($type:ident: $number:expr;)+) => {
        $(impl Numbered for $type {
            fn number(self) -> u8 {
                let number: fn(Self) -> u8 = $number;
                number(self)
            }

            fn from_number(number: u8) -> Option<Self> {
                Self::ALL.iter().copied().find(|value| value.number() == number)
            }
        })+
    };
}

numbered_in_its_table! {
    Rules: |rules| rules.number;
    Weather: |weather| weather as u8;
    ParcelKind: |kind| kind as u8;
    Stamp: Stamp::saved_number;
    Fitting: |fitting| fitting as u8;
    Role: |role| role as u8;
    Face: |face| face.index() as u8;
}

impl Numbered for Licence {
    fn number(self) -> u8 {
        self.number()
    }

    fn from_number(number: u8) -> Option<Self> {
        Self::new(number)
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;

    /// The names of the first so many numbers.
    fn names<T: Numbered>(count: u8, name: fn(T) -> &'static str) -> std::string::String {
        let names = (0..count).map(|number| T::from_number(number).map_or("?", name));
        Vec::from_iter(names).join(" ")
    }

    #[test]
    fn the_numbers_in_other_tables_keep_their_meanings() {
        assert_eq!(names(5, |rules: Rules| rules.name), "classic puzzle expedition round endless");
        assert_eq!(
            names(18, Fitting::name),
            "Tacking sail Rudder Pigeon Keel Pedals Bellows Grapnel Rip valve Jet sail Ice box \
             Oilskin Storm kite Danger flag Hail cannon Streamers Franking press Spyglass Scales"
        );
        assert_eq!(
            names(16, Face::name),
            "keeper beekeeper pip admiral goat postmistress baker astronomer diver poet duchess cat \
             inventor gran explorer nobody"
        );
        assert_eq!(names(3, Weather::name), "clear storm thermal");
        use ParcelKind::{Anvil, Ice, Orchids, Souffle, Sugar};
        assert_eq!([Orchids, Ice, Anvil, Souffle, Sugar].map(Numbered::number), [0, 1, 2, 3, 4]);
        assert_eq!(
            names(60, Stamp::id),
            "Home Rivers Channels SmallIslands Polders TradeCoast Lakeland Desert Atoll Delta \
             BoxCanyon InlandSea Steppe MonsoonCoast StormRange Volcanoes PackIce Fjords \
             RoaringForties EightyDays ShortHop GrandTour Earth Expedition Orchids Ice Anvil \
             Souffle Sugar FullBasket Bullseye FromOnHigh CleanSweep Bundle EveryLetter \
             RainOrShine Feather LastDrop NoTow Soaring PhotoFinish OldHand Gold BeyondPar Daily \
             Week TopMarks Graduate FullCircle Courier Postmaster Spotless SecondWind Whisker Penny \
             BarePoles FullPurse Tinker MasterRigger EveryRegion"
        );
    }

    #[test]
    fn no_two_stamps_share_a_number() {
        assert!(Stamp::ALL.iter().all(|&it| Stamp::from_number(it.number()) == Some(it)));
    }
}
