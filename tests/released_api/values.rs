//! The constants, orders and names that a program may rely on.

use westerlies::save::{Logbook, Options};
use westerlies::voyage::{self, Medal};
use westerlies::world_code::{Date, WorldCode};
use westerlies::{Ambience, Buttons, MenuItem, Scene, Sound, draw};
use worldgen::{BuiltIn, Direction, Layer, Spot, Tile, TownId};

const _: &[BuiltIn] = worldgen::BUILT_IN_SCENARIOS;
const _: &str = worldgen::EXAMPLE_XML;
const _: draw::Rect = draw::SCREEN;

/// Each constant has this type and value, and can be used in another constant.
macro_rules! constants {
    ($($name:path: $type:ty = $value:literal;)+) => {
        $(const _: () = {
            let value: $type = $name;
            assert!(value == $value, concat!(stringify!($name), " has changed"));
        };)+
    };
}

constants! {
    worldgen::GENERATOR_VERSION: u8 = 1;
    worldgen::MAP_WIDTH: usize = 20;
    worldgen::MAP_HEIGHT: usize = 15;
    worldgen::MAX_MAPS: usize = 16;
    worldgen::MAX_PAR_STEPS: usize = 9_000;
    worldgen::MAX_TOWNS: usize = 6;
    worldgen::STEPS_PER_DAY: u32 = 10;
    westerlies::FRAME_RATE: u32 = 30;
    draw::WIDTH: usize = 400;
    draw::HEIGHT: usize = 240;
    draw::ROW_WORDS: usize = 13;
    draw::TILE: i32 = 16;
    voyage::LETTER_POINTS: u32 = 10;
    voyage::MAX_LEGS: usize = 17;
    voyage::TOW_DAYS: u32 = 2;
    Logbook::CAPACITY: usize = 100;
    WorldCode::LENGTH: usize = 12;
    WorldCode::GROUP: usize = 4;
}

#[test]
fn the_built_in_scenarios_keep_their_keys_titles_and_order() {
    assert_eq!(
        [0, 1, 2]
            .map(|it| worldgen::BUILT_IN_SCENARIOS[it])
            .map(|built_in| (built_in.key, built_in.title)),
        [("eighty-days", "Eighty days"), ("short-hop", "Short hop"), ("grand-tour", "Grand tour")]
    );
}

#[test]
fn tiles_directions_and_layers_keep_their_names_and_order() {
    assert_eq!(
        Tile::ALL.map(Tile::name).join(" "),
        "blank ocean shallows water sand field grassland trees rainforest warm-forest cold-forest \
         mountain snow lava town"
    );
    let tiles = |test: fn(Tile) -> bool| Vec::from_iter(Tile::ALL.into_iter().filter(|&t| test(t)));
    assert_eq!(tiles(Tile::is_wet), [Tile::Ocean, Tile::Shallows, Tile::Water]);
    assert_eq!(tiles(Tile::is_high_ground), [Tile::Mountain, Tile::Snow, Tile::Lava]);
    assert_eq!(Direction::ALL.map(Direction::letter), ['N', 'E', 'S', 'W']);
    assert_eq!(Direction::ALL.map(Direction::offset), [(0, -1), (1, 0), (0, 1), (-1, 0)]);
    assert_eq!(Layer::ALL, [Layer::Low, Layer::Mid, Layer::High]);
}

#[test]
fn sounds_and_menu_items_keep_their_names_and_order() {
    assert_eq!(
        Sound::ALL.map(Sound::file_stem).join(" "),
        "burner vent click take-off landing delivery new-letter low-fuel tow crossing warning hint \
         chart menu-move menu-confirm menu-back refuse world-ready title-tune homecoming-tune"
    );
    assert_eq!(Ambience::ALL.map(Ambience::file_stem), ["wind-low", "wind-mid", "wind-high"]);
    assert_eq!(MenuItem::ALL.map(MenuItem::title), [c"chart", c"restart", c"title"]);
}

#[test]
fn buttons_keep_their_bits() {
    let buttons =
        [Buttons::LEFT, Buttons::RIGHT, Buttons::UP, Buttons::DOWN, Buttons::B, Buttons::A];
    assert_eq!(buttons.map(|button| button.bits()), [1, 2, 4, 8, 16, 32]);
}

#[test]
fn ordered_types_keep_their_order() {
    assert!(Layer::Low < Layer::Mid && Layer::Mid < Layer::High);
    assert!(Medal::Bronze < Medal::Silver && Medal::Silver < Medal::Gold);
    assert!(Scene::Starting < Scene::Flight && Scene::Flight < Scene::Notice);
    assert!(TownId { map: 0, town: 1 } < TownId { map: 1, town: 0 });
    assert!(Date { year: 2025, month: 12, day: 31 } < Date { year: 2026, month: 1, day: 1 });
}

#[test]
fn composite_constants_keep_their_values() {
    assert_eq!(TownId::HOME, TownId { map: 0, town: 0 });
    assert_eq!(Some(Spot::ORIGIN), Spot::new(0, 0));
    assert_eq!(draw::SCREEN, draw::rect(0, 0, 400, 240));
    assert_eq!(String::from_iter(WorldCode::ALPHABET), "0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    let options = Options {
        relaxed: false,
        old_hand: false,
        reverse_crank: false,
        sound: true,
        frame_times: false,
    };
    assert_eq!([Options::DEFAULT, Options::default()], [options; 2]);
}
