//! Every public item of `westerlies::store` and `westerlies::world_code`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use westerlies::save::{
    Cause, Cockpit, Entry, Logbook, Notice, Options, Profile, Store, Subject, WorldKey,
};
use westerlies::voyage::{Medal, Voyage};
use westerlies::world_code::{self, CodeError, Date, WorldCode};
use westerlies::{Clock, Storage};
use worldgen::{Layer, Name, World};

const _: fn(Clock) -> u32 = world_code::daily_seed;

public_struct!(Entry: Clone, Debug, Eq {
    key: WorldKey, scenario_name: Name, score: u32, par_score: u32, days: u32, letters: u32,
    medal: Option<Medal>, relaxed: bool, daily: bool, finished_at: u32,
});

owned_type!(Logbook: Clone, Debug, Default, Eq);
members!(Logbook {
    const CAPACITY: usize;
    const fn new() -> Self;
    fn record(&mut Self, Entry) -> bool;
    fn len(&Self) -> usize;
    fn is_empty(&Self) -> bool;
});
fn _logbook_best<'a>(logbook: &'a Logbook, key: &WorldKey, relaxed: bool) -> Option<&'a Entry> {
    Logbook::best(logbook, key, relaxed)
}
fn _logbook_newest_first(
    logbook: &Logbook,
) -> impl DoubleEndedIterator<Item = &Entry> + ExactSizeIterator {
    Logbook::newest_first(logbook)
}

public_struct!(WorldKey: Copy, Debug, Eq, Hash {
    generator_version: u8, scenario_identity: u32, seed: u32,
});
members!(WorldKey {
    const fn of(&World) -> Self;
});

plain_enum!(Cause: Copy, Debug, Eq { Damaged, NewerVersion, Unreadable });

data_enum!(Notice: Copy, Debug, Eq, Display {
    MovedAside { subject: Subject, cause: Cause, number: u32 },
    Stuck { subject: Subject, cause: Cause }, StorageFailed,
});

plain_enum!(Subject: Copy, Debug, Eq { Voyage, Profile });

public_struct!(Options: Copy, Debug, Eq, Default {
    relaxed: bool, old_hand: bool, reverse_crank: bool, sound: bool, frame_times: bool,
});
members!(Options {
    const DEFAULT: Self;
});

public_struct!(Profile: Clone, Debug, Default, Eq {
    options: Options, hints_seen: u16, logbook: Logbook,
});
members!(Profile {
    const fn new() -> Self;
});

owned_type!(Store: Default);
members!(Store {
    const fn new() -> Self;
    fn load_profile(&mut Self, &mut dyn Storage, &mut Profile);
    fn save_profile(&mut Self, &mut dyn Storage, &mut Profile);
    const fn needs_profile_save(&Self) -> bool;
    fn load_voyage(&mut Self, &mut dyn Storage, &mut World, &mut Voyage) -> Option<Cockpit>;
    fn save_voyage(&mut Self, &mut dyn Storage, &World, &Voyage, Cockpit);
    fn clear_voyage(&mut Self, &mut dyn Storage);
    fn take_notice(&mut Self) -> Option<Notice>;
});

public_struct!(Cockpit: Copy, Debug, Eq { setting: Layer, daily: bool });

public_struct!(Date: Copy, Debug, Ord, Display { year: u16, month: u8, day: u8 });
members!(Date {
    fn local(Clock) -> Self;
});

owned_type!(WorldCode: Copy, Debug, Eq, Display, FromStr<Err = CodeError>);
members!(WorldCode {
    const LENGTH: usize;
    const GROUP: usize;
    const ALPHABET: [char; 32];
    fn of(WorldKey) -> Self;
    fn from_symbols([u8; 12]) -> Result<Self, CodeError>;
    const fn symbols(Self) -> [u8; 12];
    fn seed(Self) -> u32;
    fn matches(Self, u32) -> bool;
});

data_enum!(CodeError: Copy, Eq, Error {
    WrongLength, UnknownSymbol(symbol: char), Mistyped, OlderVersion, NewerVersion,
});
