//! Every public item of `westerlies::voyage`. Its constants are in `values`.

use std::fmt::Debug;
use std::hash::Hash;

use westerlies::voyage::{
    Chart, Event, Events, Mailbag, Medal, Outcome, Phase, Place, Track, Voyage,
};
use worldgen::{Aloft, Direction, Layer, Map, Move, Spot, TileSet, TownId, World};

same_type!(Events, heapless::Vec<Event, 6, u8>);

public_struct!(Chart: Clone, Debug, Eq { learned: [[TileSet; 2]; 16] });
members!(Chart {
    const BLANK: Self;
    fn knows(&Self, usize, Layer, Spot) -> bool;
});

public_struct!(Mailbag: Clone, Debug, Eq { collected: [u8; 16], delivered: [u8; 16] });
members!(Mailbag {
    const EMPTY: Self;
    fn waits_at(&Self, TownId) -> bool;
    fn delivered_count(&Self) -> u32;
});
fn _mailbag_addresses<'a>(
    mailbag: &'a Mailbag,
    world: &'a World,
) -> impl Iterator<Item = TownId> + 'a {
    Mailbag::addresses(mailbag, world)
}

public_struct!(Place: Copy, Debug, Eq, Hash { leg: u8, aloft: Aloft });
members!(Place {
    fn map_index(Self, &World) -> usize;
    fn map(Self, &World) -> &Map;
    fn is_homecoming(Self, &World) -> bool;
    fn town(Self, &World) -> Option<TownId>;
    fn fly(Self, &World, Layer) -> Move;
    fn next_move(Self, &World, bool, Layer) -> Move;
    fn after(Self, Move) -> Self;
    fn start(&World) -> Self;
});

plain_enum!(Medal: Copy, Debug, Ord { Bronze, Silver, Gold });

public_struct!(Outcome: Copy, Debug, Eq { days: u32, letters: u32, score: u32 });
members!(Outcome {
    fn par(&World) -> Self;
});

public_struct!(Track: Clone, Debug, Eq { legs: [[TileSet; 2]; 17] });
members!(Track {
    const EMPTY: Self;
    fn follow_par(&mut Self, &World);
});

public_struct!(Voyage: Clone, Debug, Eq, Default {
    place: Place, phase: Phase, haven: Place, fuel: u16, steps: u32, tows: u16, mail: Mailbag,
    chart: Chart, track: Track, relaxed: bool,
});
members!(Voyage {
    fn outcome(&Self, &World) -> Outcome;
    fn medal(&Self, &World) -> Option<Medal>;
    fn days_in_hand(&Self, &World) -> i32;
    const fn new() -> Self;
    fn begin(&mut Self, &World, bool);
    fn next_move(&Self, &World, Layer) -> Move;
    fn step(&mut Self, &World, Layer) -> Events;
    fn day(&Self) -> u32;
    fn is_overdue(&Self, &World) -> bool;
});

plain_enum!(Phase: Copy, Debug, Eq { Landed, Flying, Home });

data_enum!(Event: Copy, Debug, Eq {
    TookOff, Rode(wind: Direction), Crossed, Landed(town: TownId), Delivered(letters: u8),
    Collected(address: TownId), Towed(place: Place), Overdue, CameHome,
});
