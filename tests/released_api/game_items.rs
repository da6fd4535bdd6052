//! The public items that a shell uses: the game, input, the platform, sound and recordings.
//!
//! `machine` implements `Platform` and `Storage`.

use std::collections::BTreeMap;
use std::error::Error;
use std::ffi::CStr;
use std::fmt::{Binary, Debug, Display, LowerHex, Octal, UpperHex};
use std::hash::Hash;
use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};
use std::str::FromStr;

use westerlies::headless::{Headless, MemoryPlatform, MemoryStorage};
use westerlies::recording::{BadLine, Recording};
use westerlies::voyage::Voyage;
use westerlies::{
    Ambience, Autopilot, Buttons, Clock, Frame, Game, Input, Launch, MenuItem, Platform, RowSet,
    ScenarioChoice, Scene, Sound, Storage, StorageError, SystemEvent,
};
use worldgen::World;

same_type!(Buttons, westerlies::input::Buttons);
same_type!(Input, westerlies::input::Input);
same_type!(Clock, westerlies::platform::Clock);
same_type!(MenuItem, westerlies::platform::MenuItem);
same_type!(StorageError, westerlies::platform::StorageError);
same_type!(SystemEvent, westerlies::platform::SystemEvent);
same_type!(dyn Platform, dyn westerlies::platform::Platform);
same_type!(dyn Storage, dyn westerlies::platform::Storage);
same_type!(Ambience, westerlies::sound::Ambience);
same_type!(Sound, westerlies::sound::Sound);

const _: i32 = westerlies::STEP_FRAMES;

public_struct!(Headless {
    game: Box<Game>, platform: MemoryPlatform, screen: Box<Frame>, frame: Box<Frame>,
});
members!(Headless {
    fn new(u32) -> Self;
    fn step(&mut Self, Input) -> RowSet;
    fn send(&mut Self, SystemEvent);
});

public_struct!(MemoryPlatform: Default, Platform {
    storage: MemoryStorage, clock: Clock, reduce_flashing: bool, awake: bool, sounds: Vec<Sound>,
    ambience: Option<Ambience>, pause_picture: Option<Box<Frame>>,
});

public_struct!(MemoryStorage: Clone, Debug, Default, Storage {
    files: BTreeMap<String, Vec<u8>>, broken: bool,
});

owned_type!(Buttons: Copy, Debug, Default, Eq, bitflags::Flags<Bits = u8>);
owned_type!(Buttons: Binary, Octal, LowerHex, UpperHex);
owned_type!(Buttons: BitAnd<Output = Buttons>, BitOr<Output = Buttons>, BitXor<Output = Buttons>);
owned_type!(Buttons: Not<Output = Buttons>, Sub<Output = Buttons>);
owned_type!(Buttons: BitAndAssign, BitOrAssign, BitXorAssign, SubAssign);
owned_type!(Buttons: Extend<Buttons>, FromIterator<Buttons>, IntoIterator<Item = Buttons>);
members!(Buttons {
    const LEFT: Self;
    const RIGHT: Self;
    const UP: Self;
    const DOWN: Self;
    const B: Self;
    const A: Self;
    const fn empty() -> Self;
    const fn all() -> Self;
    const fn bits(&Self) -> u8;
    const fn from_bits(u8) -> Option<Self>;
    const fn from_bits_truncate(u8) -> Self;
    const fn from_bits_retain(u8) -> Self;
    fn from_name(&str) -> Option<Self>;
    const fn is_empty(&Self) -> bool;
    const fn is_all(&Self) -> bool;
    const fn intersects(&Self, Self) -> bool;
    const fn contains(&Self, Self) -> bool;
    fn insert(&mut Self, Self);
    fn remove(&mut Self, Self);
    fn toggle(&mut Self, Self);
    fn set(&mut Self, Self, bool);
    const fn intersection(Self, Self) -> Self;
    const fn union(Self, Self) -> Self;
    const fn difference(Self, Self) -> Self;
    const fn symmetric_difference(Self, Self) -> Self;
    const fn complement(Self) -> Self;
    const fn iter(&Self) -> bitflags::iter::Iter<Self>;
    const fn iter_names(&Self) -> bitflags::iter::IterNames<Self>;
});

public_struct!(Input: Copy, Debug, Default, Eq {
    held: Buttons, tapped: Buttons, crank: i32, docked: bool,
});

plain_enum!(StorageError: Copy, Debug, Eq { NotFound, Failed });

public_struct!(Clock: Copy, Debug, Default, Eq { seconds: u32, utc_offset: i32 });

data_enum!(SystemEvent: Copy, Debug, Eq {
    Lock, Unlock, Pause, Resume, Terminate, LowPower, Menu(item: MenuItem),
});

plain_enum!(MenuItem: Copy, Debug, Eq { Chart, Restart, Title });
members!(MenuItem {
    const ALL: [Self; 3];
    const fn title(Self) -> &'static CStr;
});

public_struct!(Recording: Clone, Debug, Default, Eq, Display, FromStr<Err = BadLine> {
    clock: u32, inputs: Vec<Input>,
});

public_struct!(BadLine: Copy, Eq, Error { line: usize });

plain_enum!(Sound: Copy, Debug, Eq {
    Burner, Vent, Click, TakeOff, Landing, Delivery, NewLetter, LowFuel, Tow, Crossing, Warning,
    Hint, Chart, MenuMove, MenuConfirm, MenuBack, Refuse, WorldReady, TitleTune, HomecomingTune,
});
members!(Sound {
    const ALL: [Self; 20];
    const fn file_stem(Self) -> &'static str;
});

plain_enum!(Ambience: Copy, Debug, Eq { LowWind, MidWind, HighWind });
members!(Ambience {
    const ALL: [Self; 3];
    const fn file_stem(Self) -> &'static str;
});

owned_type!(Autopilot: Clone, Debug, Default);
members!(Autopilot {
    fn new() -> Self;
    fn with_scenario(ScenarioChoice) -> Self;
    fn input(&mut Self, &Game) -> Option<Input>;
});

owned_type!(Game: Default);
members!(Game {
    fn handle(&mut Self, SystemEvent, &mut dyn Platform);
    const fn new() -> Self;
    fn preselect(&mut Self, Launch);
    fn update(&mut Self, Input, &mut dyn Platform, &mut Frame) -> RowSet;
    fn scene(&Self) -> Scene;
    fn world(&Self) -> &World;
    fn voyage(&Self) -> &Voyage;
});

public_struct!(Launch: Clone, Debug, Default, Eq {
    scenario: Option<ScenarioChoice>, seed: Option<u32>,
});

plain_enum!(Scene: Copy, Debug, Hash, Ord {
    Starting, Title, Menu, Generating, WorldReady, Flight, Slide, Chart, Landed, Paused, Cutscene,
    Atlas, Result, Notice,
});

data_enum!(ScenarioChoice: Clone, Debug, Eq { BuiltIn(index: usize), File(name: String) });
