//! What one row of tiles needs to know of its neighbours, found for the whole row at once.
//!
//! Every `u32` here is a row of tiles, with the westernmost in the lowest bit.

use rules::{MAP_HEIGHT, MAP_WIDTH, Map, Tile};

/// The facts about one row.
#[derive(Clone, Copy)]
pub(super) struct Surroundings {
    /// The rows above, here and below. Each has an extra tile at both ends, a copy of the nearest.
    shores: [Shore; 3],
    /// Tiles beside a town.
    pub clearings: u32,
    /// Tiles that change with the phase: waves, fresh water and lava.
    pub moving: u32,
}

/// Two bits a tile, which choose the shape of its coast: sea, fresh water, lean or plump land.
#[derive(Clone, Copy)]
struct Shore {
    dry: u32,
    fresh_or_plump: u32,
}

/// One row's tiles, sorted by kind.
#[derive(Clone, Copy)]
struct Kinds {
    shore: Shore,
    ocean: u32,
    restless: u32,
    towns: u32,
}

impl Surroundings {
    pub const EMPTY: Self =
        Self { shores: [Shore { dry: 0, fresh_or_plump: 0 }; 3], clearings: 0, moving: 0 };

    pub fn of(map: &Map, row: usize) -> Self {
        let [above, here, below] =
            &[row.saturating_sub(1), row, row + 1].map(|row| Kinds::of(map, row));
        let widen = |tiles: u32| tiles | tiles << 1 | tiles >> 1;
        let open_sea = here.ocean & !widen(above.shore.dry | here.shore.dry | below.shore.dry);
        // About one tile in five has a wave, and no two are side by side.
        let waves = scramble(map, WAVES, row) & scramble(map, WAVES + 1, row);
        let waves = waves & !(waves << 1);
        Self {
            shores: [above.shore, here.shore, below.shore],
            clearings: widen(above.towns | here.towns | below.towns) >> 1,
            moving: (waves & open_sea | here.restless) >> 1 & ((1 << MAP_WIDTH) - 1),
        }
    }

    /// The rows beyond the north edge, which are all like the top one.
    pub fn north_of(map: &Map) -> Self {
        Self { shores: [Kinds::of(map, 0).shore; 3], ..Self::EMPTY }
    }

    /// For each corner of tile `x`, in reading order, the cell of the coast sheet: two bits for
    /// each of the four tiles that meet there, the north-west one lowest.
    #[inline(always)]
    pub fn coasts(&self, x: usize) -> [usize; 4] {
        // Spreads three bits to every second place.
        const SPREAD: [u8; 8] = [0, 1, 4, 5, 16, 17, 20, 21];
        let three = |shore: &Shore| {
            let spread = |bits: u32| usize::from(SPREAD[(bits >> x) as usize & 7]);
            spread(shore.dry) << 1 | spread(shore.fresh_or_plump)
        };
        let [above, here, below] = &self.shores;
        let (above, here, below) = (three(above), three(here), three(below));
        let west = |north: usize, south: usize| north & 15 | (south & 15) << 4;
        let east = |north: usize, south: usize| west(north >> 2, south >> 2);
        [west(above, here), east(above, here), west(here, below), east(here, below)]
    }

    /// For each corner of tile `x`, in reading order, the cell of a sheet of plain coasts: one bit
    /// for each of the four tiles that meet there.
    #[inline(always)]
    pub fn plain_coasts(&self, x: usize) -> [usize; 4] {
        let [above, here, below] = self.shores.map(|shore| (shore.dry >> x) as usize);
        let west = |north: usize, south: usize| north & 3 | (south & 3) << 2;
        let east = |north: usize, south: usize| west(north >> 1, south >> 1);
        [west(above, here), east(above, here), west(here, below), east(here, below)]
    }

    /// Whether tile `x` has land on it or at one of its sides or corners.
    pub fn touches_land(&self, x: usize) -> bool {
        self.shores.iter().any(|shore| shore.dry >> x & 7 != 0)
    }
}

/// Columns beyond the map, whose noise serves a whole row.
const WAVES: usize = 32;
const PLUMPNESS: usize = 34;

/// Noise that depends on the map's decoration and a place.
#[inline(always)]
pub(super) fn scramble(map: &Map, x: usize, y: usize) -> u32 {
    let mixed = (map.decoration ^ (y << 8 | x) as u32).wrapping_mul(0x9e37_79b1);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b);
    mixed ^ mixed >> 16
}

impl Kinds {
    /// Sorts `row`, or the last row if it is beyond that, with the extra tile at both ends.
    fn of(map: &Map, row: usize) -> Self {
        let row = row.min(MAP_HEIGHT - 1);
        let tiles = &map.tiles[row];
        let mut places = [0_u32; Tile::ALL.len()];
        for (x, &tile) in tiles.iter().enumerate() {
            places[tile as usize] |= 2 << x;
        }
        places[tiles[0] as usize] |= 1;
        places[tiles[MAP_WIDTH - 1] as usize] |= 2 << MAP_WIDTH;
        let of = |tile: Tile| places[tile as usize];
        let all = |test: fn(Tile) -> bool| {
            Tile::ALL.iter().filter(|&&tile| test(tile)).fold(0, |row, &tile| row | of(tile))
        };
        let dry = !all(Tile::is_wet);
        let plump = scramble(map, PLUMPNESS, row) & dry | of(Tile::Town);
        Self {
            shore: Shore { dry, fresh_or_plump: of(Tile::Water) | plump },
            ocean: of(Tile::Ocean),
            restless: of(Tile::Water) | of(Tile::Lava),
            towns: of(Tile::Town),
        }
    }
}
