//! Every public item of `worldgen`. Its constants are in `values`, and `Source` in `machine`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use worldgen::{
    Aloft, Budget, BuiltIn, Cell, Direction, Generator, HighPattern, Landscaper, Layer, MAX_MAPS,
    MAX_PAR_STEPS, MAX_TOWNS, Map, MapReport, Move, Name, Par, Reader, Recipe, Scenario,
    ScenarioError, Source, Spot, Status, Terrain, Tile, TileSet, Town, TownId, Unreadable, Use,
    WindField, World,
};

same_type!(Name, heapless::String<48, u8>);
owned_type!(&[u8]: Source);

owned_type!(Budget: Clone, Debug, Eq);
members!(Budget {
    const LARGEST_SLICE: u32;
    const fn new(u32) -> Self;
    const fn unlimited() -> Self;
    const fn remains(&Self) -> bool;
    const fn left(&Self) -> u32;
    fn spend(&mut Self, u32);
});

plain_enum!(Status: Copy, Debug, Eq { Working, Done });

owned_type!(Generator: Default);
members!(Generator {
    const fn new() -> Self;
    fn start(&mut Self, u32);
    fn advance(&mut Self, &Scenario, &mut World, &mut Budget) -> Result<Status, ScenarioError>;
    fn progress(&Self) -> u32;
    fn maps_done(&Self) -> usize;
    fn report(&Self, usize) -> MapReport;
});

public_struct!(MapReport: Copy, Debug, Default, Eq { attempt: u8, turns: u8, safe_pattern: bool });

plain_enum!(Direction: Copy, Debug, Eq, Hash { North, East, South, West });
members!(Direction {
    const ALL: [Self; 4];
    const fn offset(Self) -> (i32, i32);
    const fn right(Self) -> Self;
    const fn opposite(Self) -> Self;
    const fn left(Self) -> Self;
    const fn letter(Self) -> char;
    const fn arrow(Self) -> char;
});

plain_enum!(Layer: Copy, Debug, Ord, Hash { Low, Mid, High });
members!(Layer {
    const ALL: [Self; 3];
    const fn up(Self) -> Self;
    const fn down(Self) -> Self;
    fn towards(Self, Self) -> Self;
});

owned_type!(Spot: Copy, Debug, Eq, Hash);
members!(Spot {
    const ORIGIN: Self;
    const fn new(usize, usize) -> Option<Self>;
    const fn x(Self) -> usize;
    const fn y(Self) -> usize;
    const fn step(Self, Direction) -> Option<Self>;
});
fn _spot_all() -> impl Iterator<Item = Spot> {
    Spot::all()
}

public_struct!(Map: Clone, Debug, Eq, Default {
    recipe_name: Name, name: Name, tiles: [[Tile; 20]; 15], flow: [[Option<Direction>; 20]; 15],
    towns: heapless::Vec<Town, MAX_TOWNS, u8>, winds: [WindField; 3], no_low: TileSet,
    decoration: u32,
});
members!(Map {
    const fn new() -> Self;
    const fn tile(&Self, Spot) -> Tile;
    fn wind(&Self, Layer, Spot) -> Option<Direction>;
    fn town_at(&Self, Spot) -> Option<usize>;
    fn fly(&Self, Aloft, Layer, bool) -> Move;
    fn take_off(&Self, Spot) -> Move;
});
fn _map_picture<'a>(map: &'a Map, layers: &'a [Layer]) -> impl Display + 'a {
    Map::picture(map, layers)
}

public_struct!(Town: Clone, Debug, Eq { spot: Spot, name: Name, letter_to: TownId });

public_struct!(WindField: Copy, Debug, Eq { sideways: TileSet, reversed: TileSet });
members!(WindField {
    const fn at(&Self, Spot) -> Direction;
    const fn set(&mut Self, Spot, Direction);
});

public_struct!(Aloft: Copy, Debug, Eq, Hash { spot: Spot, layer: Layer });

data_enum!(Move: Copy, Debug, Eq {
    Land(town: usize), Ride { to: Aloft, wind: Direction, fuel: u8, crosses: bool },
});

owned_type!(Cell: Copy, Debug, Eq);
members!(Cell {
    const BLANK: Self;
    const fn tile(&Self) -> Tile;
    const fn flow(&Self) -> Option<Direction>;
    const fn relief(&Self) -> u8;
});

plain_enum!(HighPattern: Copy, Debug, Eq, Hash { East, NorthEast, SouthEast });

owned_type!(Landscaper: Default);
members!(Landscaper {
    const fn new() -> Self;
    fn start(&mut Self, u32, usize);
    fn start_preview(&mut Self, u32, usize, u8, usize);
    fn advance(&mut Self, &Scenario, &mut Map, &mut Budget) -> Result<Status, ScenarioError>;
    const fn attempt(&Self) -> u8;
    fn relief(&Self, Spot) -> u8;
});

owned_type!(Recipe: Clone, Debug);
members!(Recipe {
    fn name(&Self) -> &str;
    const fn width(&Self) -> usize;
    const fn height(&Self) -> usize;
    fn step_count(&Self) -> usize;
    fn step_name(&Self, usize) -> &'static str;
    const fn gyres(&Self) -> Option<(u8, u8)>;
    const fn high(&Self) -> Option<HighPattern>;
});

borrowing_type!(Terrain<'static>);
members!(Terrain<'a> {
    fn new(&'a Recipe, u32, usize, &'a mut [Cell]) -> Self;
    fn step(&mut Self) -> Option<&'static str>;
    fn advance(&mut Self, &mut Budget) -> Status;
    fn finish(&mut Self);
    fn cells(&Self) -> &[Cell];
});

public_struct!(BuiltIn: Copy, Debug, Eq {
    key: &'static str, title: &'static str, xml: &'static str,
});

owned_type!(Reader: Default);
members!(Reader {
    const fn new() -> Self;
    fn start(&mut Self, Use);
    fn advance(&mut Self, &mut dyn Source, &mut Scenario, &mut Budget)
        -> Result<Status, ScenarioError>;
    fn progress(&Self) -> u32;
});

owned_type!(Scenario: Clone, Debug, Default);
members!(Scenario {
    const fn new() -> Self;
    fn parse(&[u8], Use) -> Result<Self, ScenarioError>;
    fn name(&Self) -> &str;
    const fn identity(&Self) -> u32;
    fn maps(&Self) -> &[Recipe];
    const fn days(&Self) -> Option<u16>;
    const fn tank(&Self) -> Option<u16>;
});

owned_type!(ScenarioError: Clone, Eq, Error);
const _: fn(&mut ScenarioError) -> [&mut u32; 2] = |error| [&mut error.line, &mut error.column];

owned_type!(Unreadable: Copy, Debug, Eq);
const _: fn(Unreadable) -> Unreadable = |Unreadable {}| Unreadable;

plain_enum!(Use: Copy, Debug, Eq { Flying, TerrainOnly });

plain_enum!(Tile: Copy, Debug, Eq, Hash {
    Blank, Ocean, Shallows, Water, Sand, Field, Grassland, Trees, Rainforest, WarmForest,
    ColdForest, Mountain, Snow, Lava, Town,
});
members!(Tile {
    const fn symbol(Self) -> char;
    const ALL: [Self; 15];
    const fn name(Self) -> &'static str;
    const fn is_wet(Self) -> bool;
    const fn is_high_ground(Self) -> bool;
});

owned_type!(TileSet: Copy, Debug, Eq);
const _: fn(&mut TileSet, &TileSet) = |set, other| {
    *set &= other;
    *set |= other;
    *set -= other;
};
members!(TileSet {
    const EMPTY: Self;
    fn from_words([u32; 10]) -> Self;
    const fn words(&Self) -> &[u32; 10];
    const fn contains(&Self, Spot) -> bool;
    const fn set(&mut Self, Spot, bool);
});
fn _tile_set_spots(tile_set: &TileSet) -> impl Iterator<Item = Spot> {
    TileSet::spots(tile_set)
}

public_struct!(Par: Clone, Debug, Eq { settings: heapless::Vec<Layer, MAX_PAR_STEPS, u16> });

public_struct!(TownId: Copy, Debug, Ord, Hash { map: u8, town: u8 });
members!(TownId {
    const HOME: Self;
});

public_struct!(World: Display, Clone, Debug, Eq, Default {
    generator_version: u8, seed: u32, scenario_identity: u32, scenario_name: Name,
    maps: heapless::Vec<Map, MAX_MAPS, u8>, par: Par, tank: u16, deadline_days: u16,
});
members!(World {
    fn generate(&Scenario, u32) -> Result<Self, ScenarioError>;
    const fn new() -> Self;
    fn town(&Self, TownId) -> Option<&Town>;
    fn town_count(&Self) -> usize;
});
