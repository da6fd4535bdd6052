//! Each wind rule, on small pictures. A `_` in an expected picture is a wind that is not checked.

extern crate std;

use std::collections::BTreeSet;
use std::format;
use std::string::{String, ToString};

use rules::{Direction, Layer, MAP_WIDTH, Map, Spot, Tile};

use super::{built_in, drawn, finish, scenario, spot, varied_scenarios, world};
use crate::winds::{LowWinds, blow_aloft};

#[test]
fn low_runs_down_waterways_even_beside_a_town() {
    check_low(
        "..v..
         .1v..
         ..>>v
         ....v",
        "__v__
         __v__
         __>>v
         ____v",
    );
}

#[test]
fn low_blows_from_land_into_a_town_but_not_from_the_sea() {
    check_low(
        "...~
         .1.~
         ..2~
         ...~",
        "_v__
         >_<_
         _>_v
         __^_",
    );
}

#[test]
fn ties_between_towns_go_west_south_east_north() {
    check_low(".1. 2.3 .4.", "___ _<_ ___");
    check_low(".1. ..3 .4.", "___ _v_ ___");
    check_low(".1. ..3 ...", "___ _>_ ___");
}

#[test]
fn low_leaves_land_for_the_nearest_water_with_ties_west_north_south_east() {
    check_low(
        ".....
         .....
         .....
         .....
         .....",
        "<^^^^
         <<^^>
         <<<>>
         <<vv>
         <vvvv",
    );
    check_low("...", "<^^");
}

#[test]
fn low_finds_water_round_mountains() {
    check_low(
        "MMMMM
         M...M
         M.M.M
         MMM.M
         MMM.M",
        "#####
         #>>v#
         #^#v#
         ###v#
         ###v#",
    );
}

#[test]
fn low_follows_a_coast_with_land_on_the_right_and_rounds_its_corners() {
    check_low(
        "~~~~
         ~..~
         ~..~
         ~~~~",
        ">>>v
         ^__v
         ^__v
         ^<<<",
    );
}

#[test]
fn coastal_ties_go_north_east_south_west() {
    check_low(".~. .~. .~.", "___ _^_ ___");
    check_low("... ~~~ ...", "___ _>_ ___");
    check_low(".~. ~~~ .~.", "___ _^_ ___");
    check_low(".~~ ~~~ .~.", "___ _>_ ___");
    check_low(".~~ ~~~ .~~", "___ _v_ ___");
}

#[test]
fn a_waterway_is_land_to_the_coast_and_still_water_is_sea() {
    check_low("~~~ ~v~ ~~~", ">>v ^vv ^<<");
    check_low(".... .==. .==. ....", "____ _v<_ _>^_ ____");
}

#[test]
fn open_sea_blows_towards_the_nearest_land() {
    check_low(
        "~~~~~~~
         ~~~~~~~
         ~~~~~~~
         ~~~.~~~
         ~~~~~~~
         ~~~~~~~",
        "vvvv<<<
         vvvv<<<
         vv___<<
         >>___<<
         ^^___<<
         ^^^^<<<",
    );
}

#[test]
fn a_pond_with_no_coastal_wind_blows_ashore() {
    check_low("... .=. ...", "___ _<_ ___");
}

#[test]
fn with_no_path_low_blows_west_and_turns_clockwise_from_mountains() {
    check_low(
        "MMMMM
         M...M
         MMMMM",
        "#####
         #><<#
         #####",
    );
    check_low("MMM M.M M.M MMM", "### #v# #^# ###");
    check_low(".v. .M.", "_<_ _#_");
}

#[test]
fn a_tile_enclosed_by_high_ground_has_no_low_unless_it_is_a_town() {
    check_low(".M. S=L .M.", "_#_ ### _#_");
    let mut map = drawn(".M. M1M .M.");
    blow_low(&mut map);
    assert!(!map.no_low.contains(spot(2, 2)));
}

#[test]
fn no_wind_blows_off_the_map_or_low_onto_high_ground() {
    for scenario in varied_scenarios() {
        for map in (0..20).flat_map(|seed| world(&scenario, seed).maps) {
            for (layer, from) in Spot::all().flat_map(|spot| Layer::ALL.map(|l| (l, spot))) {
                let Some(wind) = map.wind(layer, from) else {
                    continue;
                };
                let allowed = match (layer, from.step(wind)) {
                    (Layer::Low, Some(to)) => {
                        map.tile(from) == Tile::Town || !map.no_low.contains(to)
                    }
                    (_, Some(_)) => true,
                    (_, None) => (layer, wind) == (Layer::High, Direction::East),
                };
                assert!(allowed, "{layer:?} {from:?}\n{}", map.picture(&Layer::ALL));
            }
        }
    }
}

#[test]
fn gyres_are_rings_that_turn_against_their_neighbours() {
    check(
        &aloft(r#"gyres="4x2""#, 1, 0),
        Layer::Mid,
        0,
        ">>>>vv<<<<<>>>>vv<<<
         ^>>vvvv<<<^^>>vvvv<^
         ^^^vvvvv<^^^^^vvvv^^
         ^^^vvvvv^^^^^^vvvv^^
         ^^^vvvvv^^^^^^vvvv^^
         ^^^vvvv>^^^^^^vvvv^^
         ^^<<vv>>>^^^^<<vv>^^
         ^<<<<>>>>>^^<<<<>>>^
         v<<<<>>>>>vv<<<<>>>v
         vv<<^^>>>vvvv<<^^>vv
         vvv^^^^>vvvvvv^^^^vv
         vvv^^^^^vvvvvv^^^^vv
         vvv^^^^^<vvvvv^^^^vv
         v>>^^^^<<<vv>>^^^^<v
         >>>>^^<<<<<>>>>^^<<<",
    );
}

#[test]
fn a_leftover_centre_row_blows_west_whichever_way_its_gyre_turns() {
    for seed in 0..8 {
        let map = aloft(r#"gyres="1x1""#, 0, seed);
        let centre = (7..=12).map(|x| map.wind(Layer::Mid, spot(x, 7)));
        assert!(centre.eq([Some(Direction::West); 6]));
    }
}

#[test]
fn home_has_two_gyres_and_other_maps_one_of_four_grids() {
    let grids = |index| BTreeSet::from_iter((0..200).map(|seed| grid(&aloft("", index, seed))));
    assert_eq!(grids(0), BTreeSet::from([(2, 1)]));
    assert_eq!(grids(1), BTreeSet::from([(2, 2), (3, 1), (3, 2), (4, 2)]));
    assert_eq!(grid(&aloft(r#"gyres="3x2""#, 0, 7)), (3, 2));
}

#[test]
fn gyres_meet_within_a_tile_of_an_even_split_and_on_rows_6_to_9() {
    // Along the map's edge, the first gyre blows one way on all of its tiles but a corner.
    let lengths = |gyres: &str, edge: fn(usize) -> Option<Spot>| {
        BTreeSet::from_iter((0..60).map(|seed| {
            let map = aloft(gyres, 1, seed);
            let wind = |along| map.wind(Layer::Mid, edge(along)?);
            1 + (0..MAP_WIDTH).filter(|&along| wind(along) == wind(1)).count()
        }))
    };
    assert_eq!(lengths(r#"gyres="2x1""#, |x| Spot::new(x, 0)), [9, 10, 11].into());
    assert_eq!(lengths(r#"gyres="1x2""#, |y| Spot::new(0, y)), [6, 7, 8, 9].into());
}

#[test]
fn high_steps_north_or_south_on_every_fourth_diagonal_but_never_off_the_map() {
    check(
        &aloft(r#"high="north-east""#, 0, 0),
        Layer::High,
        0,
        ">>>>>>>>>
         >^>>>^>>>
         >>^>>>^>>
         >>>^>>>^>
         ^>>>^>>>^",
    );
    let south_east = aloft(r#"high="south-east""#, 0, 0);
    check(&south_east, Layer::High, 0, "v>>>v>>> >>>v>>>v >>v>>>v>");
    let bottom_row = (0..MAP_WIDTH).map(|x| south_east.wind(Layer::High, spot(x, 14)));
    assert!(bottom_row.eq([Some(Direction::East); MAP_WIDTH]));
}

#[test]
fn high_is_due_east_at_home_and_on_half_of_other_maps() {
    let due_east =
        |map: &Map| Spot::all().all(|s| map.wind(Layer::High, s) == Some(Direction::East));
    let count = |index| (0..400).filter(|&seed| due_east(&aloft("", index, seed))).count();
    assert_eq!(count(0), 400);
    assert!((170..=230).contains(&count(1)), "{}", count(1));
    let default = built_in().next().expect("a default scenario");
    assert!(due_east(&world(&default, 0).maps[0]));
}

pub fn blow_low(map: &mut Map) {
    let mut low_winds = LowWinds::new();
    low_winds.start();
    finish(|budget| low_winds.advance(map, budget));
}

/// Mid and High for map number `index`, from a recipe with these `attributes`.
pub fn aloft(attributes: &str, index: usize, seed: u32) -> Map {
    let xml = format!(r#"<scenario name="s"><map name="m" {attributes}><town/></map></scenario>"#);
    let mut map = Map::new();
    blow_aloft(&mut map, &scenario(&xml).maps()[0], seed, index);
    map
}

/// The columns and rows of gyres, counted from the winds that turn in from the map's edges.
fn grid(map: &Map) -> (usize, usize) {
    let count = |wind: Direction, on_edge: fn(&Spot) -> bool| {
        let edge = Spot::all().filter(on_edge);
        edge.filter(|&spot| map.wind(Layer::Mid, spot) == Some(wind)).count()
    };
    (count(Direction::South, |spot| spot.y() == 0), count(Direction::East, |spot| spot.x() == 0))
}

#[track_caller]
fn check_low(ground: &str, expected: &str) {
    let mut map = drawn(ground);
    blow_low(&mut map);
    check(&map, Layer::Low, 1, expected);
}

/// Compares the winds that start `inset` tiles from the north-west corner with `expected`.
#[track_caller]
fn check(map: &Map, layer: Layer, inset: usize, expected: &str) {
    let picture = map.picture(&[layer]).to_string();
    for (actual, expected) in picture.lines().skip(inset).zip(expected.split_whitespace()) {
        let pairs = actual.chars().skip(MAP_WIDTH + 2 + inset).zip(expected.chars());
        let actual: String = pairs.map(|(a, e)| if e == '_' { e } else { a }).collect();
        assert_eq!(actual, expected, "\n{picture}");
    }
}
