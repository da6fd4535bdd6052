//! `wind`, and drawings of winds.

use std::collections::BTreeSet;

use rules::Direction::{East, North, South, West};
use rules::{Direction, FullWorld, Layer, Map, Spot, Tile};

use crate::{one_map, scenario};

const ISLAND: &str = "<fill type='ocean'/><draw x='6' y='5'>..... .1.M. .....</draw>";

fn map_of(attributes: &str, steps: &str, seed: u32) -> Map {
    FullWorld::generate(&scenario(one_map(attributes, steps)), seed).unwrap().maps[0].clone()
}

fn wind(map: &Map, layer: Layer, x: usize, y: usize) -> Option<Direction> {
    map.wind(layer, Spot::new(x, y).unwrap())
}

#[test]
fn winds_are_written_in_order_on_the_finished_ground() {
    let winds = "<wind layer='mid' dir='N' on='land'/><wind layer='mid' dir='S' at='@(6,5)'/>
        <wind layer='high' dir='S' beside='mountain' minx='10'/>";
    for seed in 0..10 {
        let (plain, map) =
            (map_of("", ISLAND, seed), map_of("", &format!("{winds}{ISLAND}"), seed));
        assert_eq!(plain.tiles, map.tiles);
        for spot in Spot::all().filter(|&spot| map.tile(spot) != Tile::Ocean) {
            let place = (spot.x(), spot.y());
            assert_eq!(
                map.wind(Layer::Mid, spot),
                Some(if place == (6, 5) { South } else { North })
            );
            assert_eq!(
                map.wind(Layer::High, spot),
                Some(if place == (10, 6) { South } else { East })
            );
        }
    }
}

#[test]
fn coordinates_are_the_maps_own() {
    let steps = "<town/><draw layer='high' x='1' y='2'>S? #^</draw><wind layer='high' dir='S' at='@(0,0)'/>";
    let map = map_of("width='10' height='9'", steps, 1);
    let turned = Spot::all().filter(|&spot| map.wind(Layer::High, spot) != Some(East));
    let turned: Vec<_> = turned.map(|spot| (spot.x(), spot.y())).collect();
    assert_eq!(turned, [(5, 3), (6, 5), (7, 6)]);
}

#[test]
fn a_written_wind_turns_from_what_it_cannot_cross() {
    let winds = "<wind layer='mid' dir='W' at='@(0,7)'/><wind layer='mid' dir='E' at='@(19,14)'/>
        <wind layer='high' dir='N' maxy='0'/><wind layer='high' dir='S' at='@(4,14)'/>
        <wind layer='low' dir='E' minx='8' maxx='9' miny='6' maxy='6'/>";
    let map = map_of("", &format!("{ISLAND}{winds}"), 1);
    assert_eq!(
        [wind(&map, Layer::Mid, 0, 7), wind(&map, Layer::Mid, 19, 14)],
        [Some(North), Some(West)]
    );
    assert!(Spot::all().all(|spot| map.wind(Layer::High, spot) == Some(East)));
    assert_eq!([wind(&map, Layer::Low, 8, 6), wind(&map, Layer::Low, 9, 6)], [Some(South), None]);
}

#[test]
fn a_choice_holds_for_its_ground_and_its_winds_alike() {
    let branch = |tile, way| {
        format!(
            "<group><draw x='3' y='3'>{tile}</draw><wind layer='high' dir='{way}' at='@(3,3)'/></group>"
        )
    };
    // Half of the tries have no town, and are made again.
    let steps = format!(
        "<oneof>{}{}</oneof><oneof><town/><group/></oneof>",
        branch('M', 'N'),
        branch('S', 'S')
    );
    let found: BTreeSet<_> = (0..40)
        .map(|seed| map_of("", &steps, seed))
        .map(|map| (map.tiles[3][3].symbol(), wind(&map, Layer::High, 3, 3).unwrap().letter()))
        .collect();
    assert_eq!(found, BTreeSet::from([('M', 'N'), ('S', 'S')]));
}

#[test]
fn each_pattern_blows_as_its_name_says() {
    let blown = |pattern: &str, layer: &str, seed| {
        map_of("", &format!("{ISLAND}<wind layer='{layer}' pattern='{pattern}'/>"), seed)
    };
    for seed in 0..10 {
        let compass = |pattern, places: [(usize, usize); 4]| {
            let map = blown(pattern, "mid", seed);
            places.map(|(x, y)| wind(&map, Layer::Mid, x, y).unwrap())
        };
        let count = |map: &Map, layer, way| {
            Spot::all().filter(|&it| map.wind(layer, it) == Some(way)).count()
        };
        let round_the_map = [(10, 2), (17, 7), (10, 12), (2, 7)];
        assert_eq!(compass("cyclone", round_the_map), [West, North, East, South]);
        assert_eq!(compass("anticyclone", round_the_map), [East, South, West, North]);
        let round_the_island = [(8, 4), (11, 6), (8, 8), (5, 6)];
        assert_eq!(compass("sea breeze", round_the_island), [South, West, North, East]);
        assert_eq!(compass("land-breeze", round_the_island), [North, East, South, West]);

        let bands = blown("bands", "mid", seed);
        let mut column: Vec<_> = (1..14).map(|y| wind(&bands, Layer::Mid, 3, y).unwrap()).collect();
        column.dedup();
        assert!(column.len() >= 5 && column.windows(2).all(|it| it[0] == it[1].opposite()));
        let (trades, jet) = (blown("trades", "mid", seed), blown("jet", "mid", seed));
        assert!(count(&trades, Layer::Mid, West) > 150 && count(&trades, Layer::Mid, South) > 15);
        assert!(
            (30..70).contains(&count(&jet, Layer::Mid, East))
                && count(&jet, Layer::Mid, West) > 180
        );
        let high = blown("jet", "high", seed);
        assert!(count(&high, Layer::High, North) > 10 && count(&high, Layer::High, West) == 0);
    }
    let jets = (0..10).map(|seed| blown("jet", "mid", seed).winds[1].sideways.0);
    assert!(jets.collect::<BTreeSet<_>>().len() > 5);
}
