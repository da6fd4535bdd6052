//! Repair's guarantee where a scenario writes winds, checked by the plain search.

extern crate std;

use std::boxed::Box;
use std::string::String;
use std::vec::Vec;
use std::{format, println};

use rules::{Direction, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Spot};

use super::{for_seeds, made, maps_wanted, plain, scenario, uniform_ring, world};
use crate::repair::{SAFE_PATTERN_REACH, WRITTEN_REACH};
use crate::winds::has_safe_pattern;
use crate::{Purpose, Scenario, Stream};

/// Set `WESTERLIES_MAPS` for a longer run, and pass `--nocapture` to see its figures.
#[test]
fn no_written_wind_leaves_a_trap_or_shuts_the_way_out() {
    let wanted = maps_wanted(2_000);
    let check = |seed| {
        let (world, reports) = made(&wild_ring(seed), seed);
        for map in &world.maps {
            let limit =
                if has_safe_pattern(&mut map.clone()) { SAFE_PATTERN_REACH } else { WRITTEN_REACH };
            let furthest = plain::reach(map).max(plain::way_out(map));
            assert!(furthest <= limit.into(), "seed {seed}\n{}", map.picture(&Layer::ALL));
            assert!(plain::states(map).all(|state| can_be_ridden(map, state.layer, state.spot)));
        }
        reports
    };
    let reports = for_seeds(u32::div_ceil(wanted, 4), check).concat();
    let safe = reports.iter().filter(|report| report.safe_pattern).count();
    let turned = reports.iter().filter(|report| report.turns > 0).count() - safe;
    println!(
        "{} maps: {turned} were mended by turns, and {safe} by the safe pattern",
        reports.len()
    );
    // Both remedies must have been tried, and turning must mend three in four.
    assert!(safe > 0 && turned > 3 * safe, "{turned} {safe}");
}

#[test]
fn a_wall_across_high_is_opened() {
    let wall = "<wind layer='high' dir='N' minx='19' miny='1'/><draw layer='high' x='19'>S</draw>";
    let (world, reports) =
        made(&scenario(&format!("<scenario><map><town/>{wall}</map></scenario>")), 1);
    let map = &world.maps[0];
    let gates = Spot::all()
        .filter(|&it| it.x() == 19 && map.wind(Layer::High, it) == Some(Direction::East));
    assert!((1..=2).contains(&gates.count()) && !reports[0].safe_pattern);
}

#[test]
fn generated_winds_are_turned_before_written_ones() {
    // In Mid and High these two tiles blow at each other, and so does a river in Low but for one tile.
    let trap = "<draw layer='mid' x='4' y='4'>S N</draw><draw layer='high' x='4' y='4'>S N</draw>
        <draw x='4' y='4'>s . M</draw><draw x='3' y='5'>M.M</draw><draw x='5' y='5'>.</draw>";
    let scenario = scenario(&format!("<scenario><map>{trap}<town at='@(12,9)'/></map></scenario>"));
    for seed in 0..20 {
        let (world, reports) = made(&scenario, seed);
        let winds = |layer| [4, 5].map(|y| world.maps[0].wind(layer, super::spot(4, y)).unwrap());
        assert_eq!(
            [winds(Layer::Mid), winds(Layer::High)],
            [[Direction::South, Direction::North]; 2]
        );
        assert!(reports[0].turns > 0);
    }
}

#[test]
fn winds_that_have_no_trap_are_kept_as_written() {
    // Some of these have the safe pattern, whose ways are longer than repair would allow.
    let peaks = uniform_ring(8, "mountain", 6);
    for seed in 0..8 {
        for map in &world(&peaks, seed).maps {
            let rows = |layer: usize| {
                let picture = format!("{}", map.picture(&Layer::ALL));
                let rows = picture.lines().map(|line| line.split_whitespace().nth(layer).unwrap());
                rows.collect::<Vec<_>>().join(" ").replace('<', "&lt;")
            };
            let layers = ["ground", "low", "mid", "high"].iter().enumerate();
            let drawings: String = layers
                .map(|(n, name)| format!("<draw layer='{name}'>{}</draw>", rows(n)))
                .collect();
            let (copy, _) =
                made(&scenario(&format!("<scenario><map>{drawings}</map></scenario>")), 99);
            assert_eq!(
                format!("{}", copy.maps[0].picture(&Layer::ALL)),
                format!("{}", map.picture(&Layer::ALL))
            );
        }
    }
}

/// Four maps whose ground and winds are written at random, with no thought for flying them.
pub fn wild_ring(number: u32) -> Box<Scenario> {
    let stream = &mut Stream::new(number, 0, Purpose::Decoration);
    let maps: String = (0..4).map(|_| wild_map(stream)).collect();
    scenario(&format!("<scenario>{maps}</scenario>"))
}

pub fn wild_map(stream: &mut Stream) -> String {
    let mut pick = |words: &[&'static str]| words[stream.below(words.len() as u32) as usize];
    let ground = pick(&[
        "<continent/><river flow='downhill' count='3'/>",
        "<settile type='mountain' count='60-200'/><repeat times='6'><channel/></repeat><country/>",
        "<fill type='snow'/>",
        "<country/>",
    ]);
    let mut steps = format!("{ground}<repeat times='1-6'><town at='@(1-18,1-13)'/></repeat>");
    for _ in 0..4 {
        let (layer, ways): (_, &[_]) = match pick(&["low", "mid", "high"]) {
            "high" => ("high", &["N", "E", "S"]),
            layer => (layer, &["N", "E", "S", "W"]),
        };
        let patterns =
            ["jet", "cyclone", "anticyclone", "bands", "sea-breeze", "land-breeze", "trades"];
        let pattern = pick(&patterns[..if layer == "high" { 1 } else { 7 }]);
        steps += &match pick(&["pattern", "patch", "patch", "noise"]) {
            "pattern" => format!("<wind layer='{layer}' pattern='{pattern}'/>"),
            "patch" => {
                let filter = pick(&["", "on='land'", "minx='0-19'", "maxy='0-14' maxx='5-19'"]);
                format!("<wind layer='{layer}' dir='{}' {filter}/>", pick(ways))
            }
            _ => {
                let mut row = || (0..MAP_WIDTH).map(|_| pick(ways)).collect::<String>() + " ";
                format!(
                    "<draw layer='{layer}'>{}</draw>",
                    (0..MAP_HEIGHT).map(|_| row()).collect::<String>()
                )
            }
        };
    }
    format!(
        "<map edge='{}'>{steps}<wind layer='high' dir='E' at='@(0,0)'/></map>",
        pick(&["sea", "land"])
    )
}

/// Whether the wind of `layer` at `spot` leads somewhere that the balloon may go.
fn can_be_ridden(map: &Map, layer: Layer, spot: Spot) -> bool {
    let way = map.wind(layer, spot).expect("a state");
    match (layer, spot.step(way)) {
        (Layer::High, next) => way == Direction::East || way != Direction::West && next.is_some(),
        (Layer::Low, _) if map.town_at(spot).is_some() => true,
        (_, next) => next.is_some_and(|next| map.wind(layer, next).is_some()),
    }
}
