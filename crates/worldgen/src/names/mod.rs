//! Names for maps and towns: a stem that the world uses only once, and words that suit the place.

mod words;

use core::fmt::Write;

use rules::{Direction, FullWorld, Map, Name, Surface, Tile};

use crate::{Budget, Purpose, Status, Stream, price};
use words::STEMS;

/// The fewest endings that any sort of town has to choose from.
const FEWEST_ENDINGS: usize = 5;

/// The resumable job that names whatever the scenario left unnamed.
pub(crate) struct Namer {
    /// Which stems are spoken for.
    taken: [bool; STEMS.len()],
    /// How many maps have had the scenario's own names noted.
    maps_noted: usize,
    /// How many maps have been named.
    maps_named: usize,
}

impl Namer {
    pub const fn new() -> Self {
        Self { taken: [false; STEMS.len()], maps_noted: 0, maps_named: 0 }
    }

    pub fn advance(&mut self, world: &mut FullWorld, budget: &mut Budget) -> Status {
        while budget.remains() {
            if let Some(map) = world.maps.get(self.maps_noted) {
                let given = map.towns.iter().filter(|town| !town.name.is_empty());
                budget.spend(price::NAME * given.clone().count() as u32);
                given.for_each(|town| self.avoid(&town.name));
                self.maps_noted += 1;
            } else if let Some(map) = world.maps.get_mut(self.maps_named) {
                budget.spend(price::MAP_PASS);
                let mut stream = Stream::new(world.seed, self.maps_named, Purpose::Names);
                self.name_map(map, &mut stream);
                self.maps_named += 1;
            } else {
                return Status::Done;
            }
        }
        Status::Working
    }

    /// Sets aside the stem that a name from the scenario begins with.
    fn avoid(&mut self, name: &str) {
        if let Some(stem) = STEMS.iter().position(|stem| name.starts_with(stem)) {
            self.taken[stem] = true;
        }
    }

    fn name_map(&mut self, map: &mut Map, stream: &mut Stream) {
        let (before, after) = pick(map_forms(map), stream);
        let name = join([before, self.take_stem(stream), after]);
        if map.name.is_empty() {
            map.name = name;
        }
        for town in 0..map.towns.len() {
            if map.towns[town].name.is_empty() {
                let spot = map.towns[town].spot;
                let beside = Direction::ALL.map(|way| spot.step(way).map(|next| map.tile(next)));
                let ending = pick(town_endings(beside), stream);
                map.towns[town].name = town_name(self.take_stem(stream), ending);
            }
        }
    }

    /// A random stem or, if that is taken, the next free one. There are more stems than places.
    fn take_stem(&mut self, stream: &mut Stream) -> &'static str {
        let drawn = stream.below(STEMS.len() as u32) as usize;
        let mut onwards = (drawn..STEMS.len()).chain(0..drawn);
        let stem = onwards.find(|&stem| !self.taken[stem]).unwrap_or(drawn);
        self.taken[stem] = true;
        STEMS[stem]
    }
}

/// The name with this `number` among those of the world `seed`, for a town with these `neighbours`.
///
/// A large map may have more towns than there are stems. So the stems come round again with other
/// endings, and in the end with a numeral.
pub(crate) fn numbered_name(seed: u32, number: usize, neighbours: [Option<Tile>; 4]) -> Name {
    let mut stream = Stream::new(seed, 0, Purpose::Names);
    let mut stems: [u8; STEMS.len()] = core::array::from_fn(|stem| stem as u8);
    for last in 1..stems.len() {
        stems.swap(last, stream.below(last as u32 + 1) as usize);
    }
    let (round, place) = (number / stems.len(), number % stems.len());
    // Most such towns are on a river, and they would all be fords and mills.
    let is_on_the_coast = neighbours.iter().flatten().any(|it| it.is_wet() && *it != Tile::Water);
    let is_noticed = |tile: &Tile| *tile != Tile::Water || !is_on_the_coast && place % 2 == 0;
    let endings = town_endings(neighbours.map(|tile| tile.filter(is_noticed)));
    let mut name = town_name(
        STEMS[usize::from(stems[place])],
        endings[(place + round % FEWEST_ENDINGS) % endings.len()],
    );
    if round >= FEWEST_ENDINGS {
        let _ = write!(name, " {}", round / FEWEST_ENDINGS + 1);
    }
    name
}

/// Joins a stem to an ending as a speaker would: "Yew" and "wood" make "Yewood".
fn town_name(stem: &str, ending: &str) -> Name {
    let doubled = stem.as_bytes().last() == ending.as_bytes().first();
    join(["", stem, &ending[usize::from(doubled)..]])
}

fn town_endings(neighbours: [Option<Tile>; 4]) -> &'static [&'static str] {
    let count = |test: fn(Tile) -> bool| neighbours.iter().flatten().filter(|&&t| test(t)).count();
    if count(|tile| tile == Tile::Water) > 0 {
        words::town::RIVER
    } else if count(Tile::is_high_ground) > 0 {
        words::town::HILLS
    } else if count(Tile::is_wet) > 0 {
        words::town::SHORE
    } else if count(|tile| tile == Tile::Sand) > 1 {
        words::town::DESERT
    } else if count(|tile| tile.surface() != Surface::Open) > 2 {
        words::town::WOODS
    } else {
        words::town::PLAIN
    }
}

/// The forms of name that suit what the map is mostly made of.
fn map_forms(map: &Map) -> words::map::Forms {
    let mut census = [0_u32; Tile::ALL.len()];
    for &tile in map.tiles.as_flattened() {
        census[tile as usize] += 1;
    }
    let count = |tiles: &[Tile]| tiles.iter().map(|&tile| census[tile as usize]).sum::<u32>();
    let land = census.iter().sum::<u32>() - count(&[Tile::Ocean, Tile::Shallows, Tile::Water]);
    let covers = |tiles: &[Tile], percent: u32| count(tiles) * 100 >= land * percent;
    let still_water = || {
        let dug = map.flow.as_flattened().iter().flatten().count() as u32;
        count(&[Tile::Water]).saturating_sub(dug)
    };
    let is_broken_up = land < 60 || covers(&[Tile::Shallows], 55);
    if is_broken_up && covers(&[Tile::Sand], 60) {
        words::map::ATOLL
    } else if is_broken_up {
        words::map::ISLES
    } else if covers(&[Tile::Lava], 2) {
        words::map::VOLCANO
    } else if covers(&[Tile::Snow], 10) && covers(&[Tile::ColdForest], 30) {
        words::map::TUNDRA
    } else if covers(&[Tile::Mountain, Tile::Snow], 25) {
        words::map::HIGHLANDS
    } else if covers(&[Tile::Sand], 50) {
        words::map::SANDS
    } else if covers(&[Tile::Rainforest], 50) {
        words::map::JUNGLE
    } else if still_water() >= 15 {
        words::map::LAKES
    } else if covers(&[Tile::WarmForest, Tile::ColdForest], 50) {
        words::map::FOREST
    } else if count(&[Tile::Water]) == 0 {
        words::map::COAST
    } else if land > 165 {
        // Water that runs through so much land runs from sea to sea.
        words::map::STRAITS
    } else {
        words::map::VALLEY
    }
}

fn pick<T: Copy>(choices: &[T], stream: &mut Stream) -> T {
    choices[stream.below(choices.len() as u32) as usize]
}

fn join(parts: [&str; 3]) -> Name {
    let mut name = Name::new();
    for part in parts {
        // The longest name is less than half of what a `Name` holds.
        let _ = name.push_str(part);
    }
    name
}

#[cfg(test)]
mod tests {
    use super::words::town::{DESERT, HILLS, PLAIN, RIVER, SHORE, WOODS};
    use super::*;

    #[test]
    fn every_possible_town_name_is_short_and_polite() {
        let rude = [
            "anal", "anus", "arse", "ass", "bum", "cock", "crap", "cum", "dick", "dung", "fart",
            "hell", "piss", "poo", "rape", "sex", "shit", "sperm", "tit", "turd", "wank",
        ];
        for stem in STEMS {
            for ending in [RIVER, HILLS, SHORE, DESERT, WOODS, PLAIN].concat() {
                let name = town_name(stem, ending).to_ascii_lowercase();
                assert!(name.len() <= 11, "{name}");
                assert!(!rude.iter().any(|word| name.contains(word)), "{name}");
            }
        }
    }

    #[test]
    fn no_stem_begins_another() {
        assert!(STEMS.is_sorted());
        assert!(STEMS.windows(2).all(|pair| !pair[1].starts_with(pair[0])));
    }
}
