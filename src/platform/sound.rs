//! The sounds that the game can ask its platform to play.

pub use super::music::Mood;

/// A sound that plays once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// The burner flares on a climb.
    Burner,
    /// Air sighs out on a descent.
    Vent,
    /// The height control passes a notch.
    Click,
    /// The balloon leaves a town.
    TakeOff,
    /// The basket touches down.
    Landing,
    /// A letter reaches its town.
    Delivery,
    /// A town hands over its letter.
    NewLetter,
    /// The tank is nearly empty.
    LowFuel,
    /// The balloon is towed back.
    Tow,
    /// The balloon enters the next map.
    Crossing,
    /// A letter is about to be left behind, or the deadline has passed.
    Warning,
    /// A hint appears.
    Hint,
    /// The chart opens or closes.
    Chart,
    /// A menu's cursor moves.
    MenuMove,
    /// A choice is made.
    MenuConfirm,
    /// A screen is left.
    MenuBack,
    /// Something cannot be done.
    Refuse,
    /// The world has been generated.
    WorldReady,
    /// The title's tune.
    TitleTune,
    /// The tune for landing at home.
    HomecomingTune,
}

impl Sound {
    /// Every sound, in the order of their numbers.
    pub const ALL: [Self; 20] = [
        Self::Burner,
        Self::Vent,
        Self::Click,
        Self::TakeOff,
        Self::Landing,
        Self::Delivery,
        Self::NewLetter,
        Self::LowFuel,
        Self::Tow,
        Self::Crossing,
        Self::Warning,
        Self::Hint,
        Self::Chart,
        Self::MenuMove,
        Self::MenuConfirm,
        Self::MenuBack,
        Self::Refuse,
        Self::WorldReady,
        Self::TitleTune,
        Self::HomecomingTune,
    ];

    /// The name of its file in `assets/sounds`, without the extension.
    pub const fn file_stem(self) -> &'static str {
        match self {
            Self::Burner => "burner",
            Self::Vent => "vent",
            Self::Click => "click",
            Self::TakeOff => "take-off",
            Self::Landing => "landing",
            Self::Delivery => "delivery",
            Self::NewLetter => "new-letter",
            Self::LowFuel => "low-fuel",
            Self::Tow => "tow",
            Self::Crossing => "crossing",
            Self::Warning => "warning",
            Self::Hint => "hint",
            Self::Chart => "chart",
            Self::MenuMove => "menu-move",
            Self::MenuConfirm => "menu-confirm",
            Self::MenuBack => "menu-back",
            Self::Refuse => "refuse",
            Self::WorldReady => "world-ready",
            Self::TitleTune => "title-tune",
            Self::HomecomingTune => "homecoming-tune",
        }
    }
}

/// Declares [`Cue`] from one row for each, so that its list and its files cannot fall out of step.
macro_rules! cues {
    ($($(#[$doc:meta])* $name:ident = $stem:literal,)*) => {
        /// A sound that plays once, like a [`Sound`], from a list that may grow.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Cue {
            $($(#[$doc])* $name,)*
        }

        impl Cue {
            /// Every cue, in the order of their numbers.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// The name of its file in `assets/sounds`, without the extension.
            pub const fn file_stem(self) -> &'static str {
                match self {
                    $(Self::$name => $stem,)*
                }
            }
        }
    };
}

cues! {
    /// The balloon enters a storm.
    Storm = "storm",
    /// The balloon enters a thermal.
    Thermal = "thermal",
    /// A step of a puzzle is wound back.
    Undo = "undo",
    /// A puzzle is finished.
    Solved = "solved",
    /// A puzzle is finished in the fewest steps.
    Par = "par",
    /// The choice moves between a town's letter and its parcel.
    Choose = "choose",
    /// A parcel reaches its town whole.
    ParcelDelivered = "parcel-delivered",
    /// A parcel's rule is broken.
    Spoiled = "spoiled",
    /// A packet leaves the basket, and its parachute opens.
    Drop = "drop",
    /// A packet comes down on its outpost.
    Hit = "hit",
    /// A packet comes down beside its outpost.
    Near = "near",
    /// A packet comes down anywhere else.
    Miss = "miss",
    /// A new stamp goes into the album.
    Stamp = "stamp",
    /// A voyage ends with a better score than par's.
    BeatPar = "beat-par",
}

/// A background sound that loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ambience {
    /// A breeze over water.
    LowWind,
    /// A wind that swells and falls.
    MidWind,
    /// A thin, steady gale.
    HighWind,
}

impl Ambience {
    /// Every loop, in the order of their numbers.
    pub const ALL: [Self; 3] = [Self::LowWind, Self::MidWind, Self::HighWind];

    /// The name of its file in `assets/sounds`, without the extension.
    pub const fn file_stem(self) -> &'static str {
        match self {
            Self::LowWind => "wind-low",
            Self::MidWind => "wind-mid",
            Self::HighWind => "wind-high",
        }
    }
}
