//! One finished map of the ring.

use core::ops::Range;

use crate::{
    Address, Direction, Layer, MAP_HEIGHT, MAP_WIDTH, Parcel, Sky, Spot, Terms, Tile, TileSet,
};

/// The most towns that a flight map may have.
pub const MAX_TOWNS: usize = 6;
/// The most outposts on a map.
pub const MAX_OUTPOSTS: usize = 2;

/// The name of a scenario, map or town.
pub type Name = heapless::String<48, u8>;

/// A flight map: its ground, its towns, its three winds and its weather.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// What the scenario calls this map's recipe.
    pub recipe_name: Name,
    /// The name that players see: the map's `title`, or else a generated one.
    pub name: Name,
    /// A line for those who enter it, which may be empty.
    pub about: Name,
    /// The ground, in rows from north to south.
    pub tiles: [[Tile; MAP_WIDTH]; MAP_HEIGHT],
    /// Which way the water runs, wherever a waterway was dug.
    pub flow: [[Option<Direction>; MAP_WIDTH]; MAP_HEIGHT],
    /// The towns, in the order that the recipe placed them.
    pub towns: heapless::Vec<Town, MAX_TOWNS, u8>,
    /// Those who wait for a packet, if the rules have airdrops.
    pub outposts: heapless::Vec<Outpost, MAX_OUTPOSTS, u8>,
    /// The wind of each layer, from Low to High.
    pub winds: [WindField; 3],
    /// Where Low is unavailable: high ground, and tiles that it encloses.
    pub no_low: TileSet,
    /// Where it has weather.
    pub sky: Sky,
    /// A seed for scenery that changes no rule.
    pub decoration: u32,
    /// What a round makes of it.
    pub terms: Terms,
}

/// A place to land.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Town {
    /// Where it stands.
    pub spot: Spot,
    /// Its name, given or generated.
    pub name: Name,
    /// Where its one letter is addressed.
    pub letter_to: Address,
    /// What it offers in place of that letter, if the rules have parcels.
    pub parcel: Option<Parcel>,
}

impl Town {
    /// A town with no name or parcel yet, whose letter is for home.
    pub const fn new(spot: Spot) -> Self {
        Self { spot, name: Name::new(), letter_to: Address::HOME, parcel: None }
    }
}

/// A place where no one can land, which waits for a packet from the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outpost {
    /// Where it stands, which is never on a town.
    pub spot: Spot,
    /// How many steps par has taken when it lets go the packet that hits it, or 0 if par
    /// does not pass that way.
    pub par_step: u16,
    /// What it looks like, if the scenario says.
    pub written_kind: Option<OutpostKind>,
}

/// What an outpost looks like. It changes no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OutpostKind {
    /// On a shore.
    Lighthouse,
    /// On water.
    Ship,
    /// Inland.
    Hut,
}

/// One layer's wind on every tile, as the two bits of each [`Direction`]'s number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindField {
    /// Tiles whose wind blows east or west.
    pub sideways: TileSet,
    /// Tiles whose wind blows south or west.
    pub reversed: TileSet,
}

impl Map {
    /// A map on which nothing has been made yet.
    pub const fn new() -> Self {
        Self {
            recipe_name: Name::new(),
            name: Name::new(),
            tiles: [[Tile::Blank; MAP_WIDTH]; MAP_HEIGHT],
            flow: [[None; MAP_WIDTH]; MAP_HEIGHT],
            towns: heapless::Vec::new(),
            winds: [WindField::NORTH; 3],
            no_low: TileSet::EMPTY,
            about: Name::new(),
            outposts: heapless::Vec::new(),
            sky: Sky::CLEAR,
            decoration: 0,
            terms: Terms::NONE,
        }
    }

    /// The ground at `spot`.
    pub const fn tile(&self, spot: Spot) -> Tile {
        self.tiles[spot.y()][spot.x()]
    }

    /// The way that `layer` blows at `spot`, unless the layer is unavailable there.
    pub fn wind(&self, layer: Layer, spot: Spot) -> Option<Direction> {
        let blocked = layer == Layer::Low && self.no_low.contains(spot);
        (!blocked).then(|| self.winds[layer as usize].at(spot))
    }

    /// The way that the water runs at `spot`, if a waterway was dug there and is still wet.
    pub fn waterway(&self, spot: Spot) -> Option<Direction> {
        self.flow[spot.y()][spot.x()].filter(|_| self.tile(spot).is_wet())
    }

    /// The tiles that towns stand on.
    pub fn town_tiles(&self) -> TileSet {
        let mut tiles = TileSet::EMPTY;
        for town in &self.towns {
            tiles.set(town.spot, true);
        }
        tiles
    }

    /// The tiles that may have weather: all but its towns and its outer columns.
    pub fn room_for_weather(&self) -> TileSet {
        let mut room = TileSet::FULL;
        room -= &self.town_tiles();
        for x in [0, MAP_WIDTH - 1] {
            room.set_column(x, &(0..MAP_HEIGHT), false);
        }
        room
    }

    /// The number of the town at `spot`, if there is one.
    pub fn town_at(&self, spot: Spot) -> Option<usize> {
        self.towns.iter().position(|town| town.spot == spot)
    }
}

impl Default for Map {
    fn default() -> Self {
        Self::new()
    }
}

impl WindField {
    /// A wind that blows north everywhere.
    pub const NORTH: Self = Self { sideways: TileSet::EMPTY, reversed: TileSet::EMPTY };

    /// The wind at `spot`.
    #[inline(always)]
    pub const fn at(&self, spot: Spot) -> Direction {
        Direction::ALL
            [self.sideways.contains(spot) as usize + 2 * self.reversed.contains(spot) as usize]
    }

    /// Turns the wind at `spot`.
    pub const fn set(&mut self, spot: Spot, direction: Direction) {
        self.sideways.set(spot, direction as u8 & 1 != 0);
        self.reversed.set(spot, direction as u8 & 2 != 0);
    }

    /// Turns the wind on some `rows` of column `x`.
    pub fn set_column(&mut self, x: usize, rows: Range<usize>, direction: Direction) {
        self.sideways.set_column(x, &rows, direction as u8 & 1 != 0);
        self.reversed.set_column(x, &rows, direction as u8 & 2 != 0);
    }

    /// Turns the wind on those of `tiles` that are `unclaimed`, and takes them out of that set.
    pub fn claim(&mut self, tiles: &TileSet, unclaimed: &mut TileSet, direction: Direction) {
        let (sideways, reversed) = planes(direction);
        for word in 0..TileSet::WORDS {
            let claimed = tiles.0[word] & unclaimed.0[word];
            unclaimed.0[word] &= !claimed;
            self.sideways.0[word] = self.sideways.0[word] & !claimed | sideways & claimed;
            self.reversed.0[word] = self.reversed.0[word] & !claimed | reversed & claimed;
        }
    }

    /// The tiles whose wind blows in `direction`.
    pub fn blowing(&self, direction: Direction) -> TileSet {
        let (sideways, reversed) = planes(direction);
        TileSet(core::array::from_fn(|word| {
            TileSet::USED_BITS
                & !(self.sideways.0[word] ^ sideways | self.reversed.0[word] ^ reversed)
        }))
    }
}

/// The words of `sideways` and of `reversed` in a wind that blows in `direction` everywhere.
const fn planes(direction: Direction) -> (u32, u32) {
    let number = direction as u32;
    ((number & 1) * TileSet::USED_BITS, (number >> 1) * TileSet::USED_BITS)
}
