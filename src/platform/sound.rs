//! The tables of all that the game can ask its platform to play.
//!
//! A row gives a variant, its file in `assets/sounds` and how a Playdate keeps it. `crates/synth`
//! makes the files.

/// Where a Playdate keeps a sound's samples.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playback {
    /// Loaded at launch, so that it starts at once and may repeat quickly.
    InMemory,
    /// Read from its file as it plays, which suits one that is long or rare.
    Streamed,
}

/// Declares an enum from one row for each sound, so that no list of them is kept by hand.
macro_rules! sound_table {
    (
        $(#[$table_doc:meta])* enum $table:ident;
        $($(#[$doc:meta])* $name:ident = $stem:literal, $playback:ident;)*
    ) => {
        $(#[$table_doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $table {
            $($(#[$doc])* $name,)*
        }

        impl $table {
            /// Every variant, in the order of their numbers.
            pub const ALL: [Self; [$($stem),*].len()] = [$(Self::$name),*];

            /// The name of its file in `assets/sounds`, without the extension.
            pub const fn file_stem(self) -> &'static str {
                match self {
                    $(Self::$name => $stem,)*
                }
            }

            /// Where a Playdate keeps its samples.
            pub const fn playback(self) -> Playback {
                match self {
                    $(Self::$name => Playback::$playback,)*
                }
            }
        }
    };
}

sound_table! {
    /// A sound that plays once.
    enum Sound;

    /// The burner flares on a climb.
    Burner = "burner", InMemory;
    /// Air sighs out on a descent.
    Vent = "vent", InMemory;
    /// The height control passes a notch.
    Click = "click", InMemory;
    /// The balloon leaves a town.
    TakeOff = "take-off", InMemory;
    /// The basket touches down.
    Landing = "landing", InMemory;
    /// A letter reaches its town.
    Delivery = "delivery", InMemory;
    /// A town hands over its letter.
    NewLetter = "new-letter", InMemory;
    /// The tank is nearly empty.
    LowFuel = "low-fuel", InMemory;
    /// The balloon is towed back.
    Tow = "tow", InMemory;
    /// The balloon enters the next map.
    Crossing = "crossing", InMemory;
    /// A letter is about to be left behind, or the deadline has passed.
    Warning = "warning", InMemory;
    /// A hint appears.
    Hint = "hint", InMemory;
    /// The chart opens or closes.
    Chart = "chart", InMemory;
    /// A menu's cursor moves.
    MenuMove = "menu-move", InMemory;
    /// A choice is made.
    MenuConfirm = "menu-confirm", InMemory;
    /// A screen is left.
    MenuBack = "menu-back", InMemory;
    /// Something cannot be done.
    Refuse = "refuse", InMemory;
    /// The world has been generated.
    WorldReady = "world-ready", InMemory;
    /// The title's tune.
    TitleTune = "title-tune", Streamed;
    /// The tune for landing at home.
    HomecomingTune = "homecoming-tune", Streamed;
    /// The balloon enters a storm.
    Storm = "storm", Streamed;
    /// The balloon enters a thermal.
    Thermal = "thermal", Streamed;
    /// A step of a puzzle is wound back.
    Undo = "undo", InMemory;
    /// A puzzle is finished, or a contract is met.
    Solved = "solved", Streamed;
    /// A puzzle is finished in the fewest steps.
    Par = "par", Streamed;
    /// The choice moves between a town's letter and its parcel.
    Choose = "choose", InMemory;
    /// A parcel reaches its town whole.
    ParcelDelivered = "parcel-delivered", Streamed;
    /// A parcel's rule is broken, or a contract is left unmet.
    Spoiled = "spoiled", Streamed;
    /// A packet leaves the basket, and its parachute opens.
    Drop = "drop", Streamed;
    /// A packet comes down on its outpost.
    Hit = "hit", Streamed;
    /// A packet comes down beside its outpost.
    Near = "near", Streamed;
    /// A packet comes down anywhere else.
    Miss = "miss", Streamed;
    /// A new stamp goes into the album, or a fitting is bought.
    Stamp = "stamp", Streamed;
    /// A voyage ends with a better score than par's.
    BeatPar = "beat-par", Streamed;
    /// A front that is near comes on by a column.
    Front = "front", Streamed;
    /// It catches the balloon.
    Caught = "caught", Streamed;
    /// The tune for a round that is lost.
    LostTune = "lost-tune", Streamed;
}

sound_table! {
    /// A background sound that loops.
    enum Ambience;

    /// A breeze over water.
    LowWind = "wind-low", InMemory;
    /// A wind that swells and falls.
    MidWind = "wind-mid", InMemory;
    /// A thin, steady gale.
    HighWind = "wind-high", InMemory;
}

sound_table! {
    /// A piece of music that loops.
    enum Mood;

    /// Setting out, and gentle country.
    Fair = "music-fair", Streamed;
    /// Open water.
    Sea = "music-sea", Streamed;
    /// Sand, jungle, lava and thermals.
    Heat = "music-heat", Streamed;
    /// Storms, snow and cold forest.
    Wild = "music-wild", Streamed;
    /// The home map, with the world behind.
    Homeward = "music-homeward", Streamed;
}
