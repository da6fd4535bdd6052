//! The rules of a waterway, and what emerges from them.

use proptest::prelude::*;
use rules::{Direction, Tile};
use worldgen::BUILT_IN_SCENARIOS;

use crate::land::{Land, Point, check, check_odds, is_dry, next, sides};
use crate::scenario;

/// The tiles of the waterway that starts at `start`, each with its flow.
fn course(land: &Land, start: Point) -> Vec<(Point, Direction)> {
    let with_flow = |point| land.flow(point).map(|flow| (point, flow));
    std::iter::successors(with_flow(start), |&(point, flow)| with_flow(next(point, flow))).collect()
}

/// The dug tiles that nothing flows into.
fn springs(land: &Land) -> Vec<Point> {
    let dug = land.points().filter(|&point| land.flow(point).is_some());
    dug.filter(|&point| inflows(land, point) == 0).collect()
}

fn inflows(land: &Land, point: Point) -> usize {
    let flows_in = |side: &Point| land.flow(*side).is_some_and(|flow| next(*side, flow) == point);
    sides(point).into_iter().filter(flows_in).count()
}

proptest! {
    #[test]
    fn a_waterway_keeps_every_rule(
        seed: u32,
        start in (0..40, 0..30),
        heading in prop::sample::select(&Direction::ALL[..]),
        rocks in 0..60,
    ) {
        let ground = format!(r#"<settile type="mountain" count="{rocks}"/>"#);
        let dig = format!(r#"<waterway x="{}" y="{}" dir="{}"/>"#, start.0, start.1, heading.letter());
        let before = Land::new((40, 30), &ground, seed);
        let land = Land::new((40, 30), &(ground + &dig), seed);
        let course = course(&land, start);

        // It digs one unbroken course through blank tiles, and touches nothing else.
        prop_assert_eq!(course.len(), land.all(Tile::Water).len());
        prop_assert_eq!(before.all(Tile::Mountain), land.all(Tile::Mountain));
        // It stops only at a tile that is not blank, or at the edge.
        let end = course.last().map_or(start, |&(point, flow)| next(point, flow));
        prop_assert_ne!(before.tile(end), Some(Tile::Blank));

        let (mut present, mut run) = (heading, 0);
        for (_, flow) in course {
            run += 1;
            prop_assert_ne!(flow, heading.opposite());
            if flow != present {
                prop_assert!(run >= 3, "it turned after {run} tiles");
                prop_assert!(present == heading || flow == heading);
                (present, run) = (flow, 0);
            }
        }
    }
}

#[test]
fn it_turns_half_of_the_time_from_the_third_tile_and_either_way() {
    let (mut chances, mut turns, mut lefts, mut rights) = (0, 0, 0, 0);
    for land in Land::series((60, 121), r#"<waterway x="0" y="60" dir="E"/>"#).take(200) {
        let (mut present, mut run) = (Direction::East, 0);
        for (_, flow) in course(&land, (0, 60)) {
            run += 1;
            chances += usize::from(run >= 3);
            if flow != present {
                turns += 1;
                lefts += usize::from(flow == Direction::North);
                rights += usize::from(flow == Direction::South);
                (present, run) = (flow, 0);
            }
        }
    }
    check_odds(turns, chances, 0.5);
    check_odds(lefts, lefts + rights, 0.5);
}

#[test]
fn a_river_rises_anywhere_in_its_box_and_heads_any_way() {
    let trials = 3600;
    let rises: Vec<_> = (Land::series((14, 15), "<clear/><river/>").take(trials))
        .map(|land| course(&land, springs(&land)[0])[0])
        .collect();
    let count = |test: &dyn Fn(Point, Direction) -> bool| {
        rises.iter().filter(|&&(point, flow)| test(point, flow)).count()
    };
    assert_eq!(count(&|(x, y), _| (4..=9).contains(&x) && (5..=10).contains(&y)), trials);
    for offset in 0..6 {
        check_odds(count(&|(x, _), _| x == 4 + offset), trials, 1.0 / 6.0);
        check_odds(count(&|(_, y), _| y == 5 + offset), trials, 1.0 / 6.0);
    }
    for heading in Direction::ALL {
        check_odds(count(&|_, flow| flow == heading), trials, 0.25);
    }
}

#[test]
fn a_river_obeys_its_attributes() {
    check(r#"<clear/><river x="2" y="1" dir="W"/>"#, "~~~~~ ~<<?~ ~~~~~");
}

#[test]
fn a_channel_starts_anywhere_along_its_coast_and_heads_inland() {
    for edge in Direction::ALL {
        let steps = format!(r#"<clear/><channel from="{}"/>"#, edge.letter());
        let mut mouths = std::collections::BTreeSet::new();
        for land in Land::series((12, 12), &steps).take(200) {
            let mouth = springs(&land)[0];
            assert_eq!(land.depth(next(mouth, edge)), 0);
            assert_eq!(land.flow(mouth), Some(edge.opposite()));
            mouths.insert(mouth);
        }
        assert_eq!(mouths.len(), 10);
    }
}

#[test]
fn a_channel_with_no_edge_named_takes_any() {
    let lands = Land::series((12, 12), "<clear/><channel/>").take(400);
    let headings: Vec<_> = lands.map(|land| land.flow(springs(&land)[0])).collect();
    for heading in Direction::ALL {
        check_odds(headings.iter().filter(|&&flow| flow == Some(heading)).count(), 400, 0.25);
    }
}

#[test]
fn a_channel_finds_the_coast_however_far_in_it_is() {
    let sea = r#"<settile type="ocean" at="@ALL" maxx="2"/>"#;
    check(&format!(r#"{sea}<channel from="W"/>"#), "~~~>>");
    check(r#"<fill type="sand"/><channel/>"#, "::: :::");
}

#[test]
fn flow_lasts_only_as_long_as_the_water() {
    let dig = r#"<waterway x="0" y="0" dir="E"/>"#;
    let paint = |tile| format!(r#"<settile type="{tile}" at="@(0,0)"/>"#);
    check(&format!("{dig}{}", paint("water")), ">>");
    check(&format!("{dig}{}", paint("sand")), ":>");
    check(&format!("{dig}{}{}", paint("sand"), paint("water")), "=>");
    check(&format!("{dig}<clear/>"), "~~");
}

/// How many of 500 seeds give the default scenario's map number `index` some feature.
fn seeds_with(index: usize, has_feature: impl Fn(&Land) -> bool) -> usize {
    let scenario = scenario(BUILT_IN_SCENARIOS[0].xml);
    (0..500).filter(|&seed| has_feature(&Land::of(&scenario, index, seed))).count()
}

#[test]
fn at_home_one_river_sometimes_joins_the_other() {
    let found = seeds_with(0, |land| {
        (land.all(Tile::Water).into_iter()).any(|point| inflows(land, point) == 2)
    });
    assert!((50..300).contains(&found), "{found} tributaries");
}

#[test]
fn at_home_rivers_side_by_side_sometimes_make_a_lake() {
    let found = seeds_with(0, |land| {
        land.points().any(|(x, y)| {
            let block = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
            block.iter().all(|&point| land.tile(point) == Some(Tile::Water))
        })
    });
    assert!((25..250).contains(&found), "{found} lakes");
}

#[test]
fn channels_usually_divide_the_land_into_large_islands() {
    let found = seeds_with(1, |land| land.patches(is_dry).get(1).is_some_and(|&size| size >= 12));
    assert!(found > 350, "{found} divided maps");
}
