//! `weather`, drawings of it, and what it does to a step.

use rules::{Aloft, Conditions, FullWorld, Layer, Move, Spot, Tile, Weather};
use worldgen::Review;

use crate::{one_map, refusal, scenario};

const GROUND: &str = "<town at='@(3,3)'/><fill type='field'/>";

fn world(steps: &str, seed: u32) -> FullWorld {
    FullWorld::generate(&scenario(one_map("", &format!("{GROUND}{steps}"))), seed).unwrap()
}

fn tiles(world: &FullWorld, weather: Weather) -> Vec<(usize, usize)> {
    let spots = Spot::all().filter(|&spot| world.maps[0].sky.at(spot) == weather);
    spots.map(|spot| (spot.x(), spot.y())).collect()
}

#[test]
fn a_storm_caps_the_setting_and_a_thermal_lifts_for_nothing() {
    use Layer::{High, Low, Mid};
    let world = world("<draw layer='weather' x='9' y='7'>.st</draw>", 1);
    let steps = |x, layer| {
        let from = Aloft { spot: Spot::new(x, 7).unwrap(), layer };
        Layer::ALL.map(|setting| match world.maps[0].fly_with(Conditions::OPEN, from, setting) {
            Move::Ride { to, fuel, .. } => (to.layer, fuel),
            Move::Land(_) => panic!("there is no town here"),
        })
    };
    assert_eq!(steps(9, Mid), [(Low, 0), (Mid, 1), (High, 4)]);
    assert_eq!(steps(10, Low), [(Low, 0), (Mid, 3), (Mid, 3)]);
    assert_eq!(steps(10, Mid), [(Low, 0), (Mid, 1), (Mid, 1)]);
    assert_eq!(steps(10, High), [(Mid, 1); 3]);
    assert_eq!(steps(11, Low), [(Mid, 0); 3]);
    assert_eq!([steps(11, Mid), steps(11, High)], [[(High, 0); 3]; 2]);
}

#[test]
fn a_patch_is_round_and_later_weather_replaces_earlier() {
    let storm = "<weather kind='storm' at='@(10,7)' radius='2'/>";
    assert_eq!(tiles(&world(storm, 1), Weather::Storm).len(), 13);
    let eye = world(
        &format!(
            "{storm}<weather kind='thermal' at='@(10,7)'/><draw layer='weather' x='10' y='6'>? .</draw>"
        ),
        1,
    );
    assert_eq!(tiles(&eye, Weather::Thermal), [(10, 6), (9, 7), (11, 7), (10, 8)]);
    assert_eq!(tiles(&eye, Weather::Storm).len(), 8);
}

#[test]
fn the_filters_choose_so_many_different_middles() {
    let steps = "<settile type='sand' at='@ALL' minx='12' maxx='14'/>
        <weather kind='storm' on='sand' miny='5' count='7' radius='0'/>";
    let worlds = Vec::from_iter((0..20).map(|seed| world(steps, seed)));
    for world in &worlds {
        let storms = tiles(world, Weather::Storm);
        assert_eq!(storms.len(), 7);
        assert!(storms.iter().all(|&(x, y)| y >= 5 && world.maps[0].tiles[y][x] == Tile::Sand));
    }
    assert_ne!(tiles(&worlds[0], Weather::Storm), tiles(&worlds[1], Weather::Storm));
}

#[test]
fn towns_and_the_outer_columns_have_none() {
    let clear =
        tiles(&world("<weather kind='storm' at='@CENTER' radius='20'/>", 1), Weather::Clear);
    assert_eq!(clear.len(), 2 * 15 + 1);
    assert!(clear.iter().all(|&(x, y)| x == 0 || x == 19 || (x, y) == (3, 3)));
}

#[test]
fn a_small_map_has_its_own_coordinates() {
    let steps = "<town at='@(1,1)'/><draw layer='weather' x='4' y='4'>s</draw><weather kind='storm' at='@(5,4)' radius='0'/>";
    let world = FullWorld::generate(&scenario(one_map("width='8' height='9'", steps)), 1).unwrap();
    let town = world.maps[0].towns[0].spot;
    let (x, y) = (town.x() + 3, town.y() + 3);
    assert_eq!(tiles(&world, Weather::Storm), [(x, y), (x + 1, y)]);
}

#[test]
fn weather_moves_no_ground() {
    let ground = |weather| {
        let steps = format!("<river/>{weather}<town/><river/><country/>");
        FullWorld::generate(&scenario(one_map("", &steps)), 5).unwrap().maps[0].tiles
    };
    assert_eq!(ground(""), ground("<weather kind='storm' count='1-4'/>"));
}

#[test]
fn faults_and_doubts_are_named() {
    let faults = [
        "<weather/>",
        "<weather kind='strom'/>",
        "<weather kind='storm' radius='21'/>",
        "<weather kind='storm' at='@CENTER' count='2'/>",
        "<draw layer='weather'>.sS</draw>",
    ];
    let faults = faults.map(|steps| format!("{steps}\n    {}\n", refusal(one_map("", steps))));
    let doubts = [
        "<weather kind='storm' on='lava'/>",
        "<draw layer='weather' x='2' y='3'>ss</draw>",
        "<weather kind='thermal' at='@(3,3)' radius='5'/>",
    ];
    let doubts = doubts.map(|steps| {
        let review =
            Review::of_worlds(&scenario(one_map("", &format!("{GROUND}{steps}"))), |_| true);
        let [warning] = review.warnings() else { panic!("{steps}: {:?}", review.warnings()) };
        format!("{steps}\n    {warning}\n")
    });
    insta::assert_snapshot!(faults.concat() + &doubts.concat());
}
