//! Worlds and entries to save, and tools for altering files.

use oorandom::Rand32;
use rules::{
    Address, Direction, FullWorld, Layer, MAX_TOWNS, Map, Medal, Name, Spot, Tile, Town, TownId,
};
use westerlies::profile::Entry;
use westerlies::world_code::WorldKey;
use worldgen::{Scenario, Use};
use xxhash_rust::xxh32::xxh32;

pub const HEADER_BYTES: usize = 24;
/// Places of words in the header.
pub const VERSION_WORD: usize = 1;
pub const SEQUENCE_WORD: usize = 2;

const WEATHER: &str =
    "<weather kind='storm' count='2' radius='2'/><weather kind='thermal' count='2'/>";

/// Two maps with weather.
pub fn unsettled_ring() -> FullWorld {
    let map = format!("<map><continent/><town/><town/>{WEATHER}</map>");
    generate(&format!("<scenario name='Unsettled'>{map}{map}</scenario>"), 1)
}

/// A puzzle with weather. Each `number` has another identity, and the same world otherwise.
pub fn puzzle(number: usize) -> FullWorld {
    let map = format!(
        "<map><river/><town in='NW'/><town in='SE'/><town in='NE'/><country/>{WEATHER}</map>"
    );
    generate(&format!("<scenario name='Puzzle {number}' rules='puzzle'>{map}</scenario>"), 1)
}

pub fn generate(xml: &str, seed: u32) -> FullWorld {
    let scenario = Box::new(Scenario::parse(xml.as_bytes(), Use::Flying).unwrap());
    FullWorld::generate(&scenario, seed).unwrap()
}

/// Two maps of noise.
pub fn small_world() -> FullWorld {
    noisy_world(2, 30, "Névé")
}

/// Noise in every field, with the most towns that maps can have.
pub fn noisy_world(maps: usize, par_steps: usize, name: &str) -> FullWorld {
    let random = &mut Rand32::new(7);
    let name = Name::try_from(name).unwrap();
    let mut world = FullWorld::new();
    (world.generator_version, world.seed, world.scenario_identity) = (200, u32::MAX, u32::MAX - 1);
    (world.tank, world.deadline_days) = (60_000, 50_000);
    world.scenario_name = name.clone();
    world.par.settings.extend((0..par_steps).map(|_| pick(random, &Layer::ALL)));
    for _ in 0..maps {
        let mut map = Map::new();
        (map.name, map.recipe_name) = (name.clone(), name.to_uppercase().parse().unwrap());
        map.decoration = random.rand_u32() | 1 << 31;
        for spot in Spot::all() {
            map.tiles[spot.y()][spot.x()] = pick(random, &Tile::ALL);
            let flow = pick(random, &Direction::ALL);
            map.flow[spot.y()][spot.x()] = pick(random, &[Some(flow), None]);
            map.no_low.set(spot, pick(random, &[true, false]));
            for wind in &mut map.winds {
                wind.set(spot, pick(random, &Direction::ALL));
            }
        }
        map.towns.extend((0..MAX_TOWNS).map(|town| Town {
            spot: Spot::new(2 + town * 3, 1 + town * 2).unwrap(),
            name: name.clone(),
            parcel: None,
            letter_to: Address::Town(TownId {
                map: random.rand_range(0..maps as u32) as u8,
                town: random.rand_range(0..MAX_TOWNS as u32) as u8,
            }),
        }));
        world.maps.push(map).unwrap();
    }
    world
}

/// A bronze medal in the world with this seed, later than those of lower seeds.
pub fn entry(seed: u32) -> Entry {
    Entry {
        key: WorldKey { generator_version: 1, scenario_identity: 0xfeed_f00d, seed },
        scenario_name: "Eighty days".parse().unwrap(),
        score: 200,
        par_score: 380,
        days: 70,
        letters: 18,
        medal: Some(Medal::Bronze),
        relaxed: false,
        daily: seed.is_multiple_of(2),
        finished_at: 800_000_000 + seed,
        round: None,
    }
}

pub fn pick<T: Copy>(random: &mut Rand32, choices: &[T]) -> T {
    choices[random.rand_range(0..choices.len() as u32) as usize]
}

/// A profile's file of this `version`, with this `body`.
pub fn profile_file(version: u32, body: &[u8]) -> Vec<u8> {
    let mut file = [&b"WSTP"[..], &[0; HEADER_BYTES - 4], body].concat();
    set_word(&mut file, VERSION_WORD, version);
    file
}

/// A section of version 3.
pub fn section(number: u8, bytes: &[u8]) -> Vec<u8> {
    [&[number][..], &(bytes.len() as u32).to_le_bytes(), bytes].concat()
}

pub fn has_section(file: &[u8], number: u8, bytes: &[u8]) -> bool {
    let section = section(number, bytes);
    file.windows(section.len()).any(|window| window == section)
}

/// Sets a word of the header, and mends the file.
pub fn set_word(file: &mut [u8], word: usize, value: u32) {
    file[word * 4..][..4].copy_from_slice(&value.to_le_bytes());
    mend(file);
}

/// Makes the header's length and checksums right again, as `docs/contributing/save-format.md` gives them.
pub fn mend(file: &mut [u8]) {
    let (header, body) = file.split_at_mut(HEADER_BYTES);
    header[12..16].copy_from_slice(&(body.len() as u32).to_le_bytes());
    header[16..20].copy_from_slice(&xxh32(body, 0).to_le_bytes());
    let checksum = xxh32(&header[..20], 0);
    header[20..].copy_from_slice(&checksum.to_le_bytes());
}
