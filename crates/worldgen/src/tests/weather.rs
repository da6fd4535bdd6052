//! Repair's guarantee where a scenario has weather, checked by the plain search.

extern crate std;

use std::boxed::Box;
use std::string::String;
use std::{format, println};

use rules::{Layer, Weather};

use super::{for_seeds, made, maps_wanted, plain, scenario, written};
use crate::repair::{SAFE_PATTERN_REACH, WRITTEN_REACH};
use crate::winds::has_safe_pattern;
use crate::{Purpose, Scenario, Stream};

/// Set `WESTERLIES_MAPS` for a longer run, and pass `--nocapture` to see its figures.
#[test]
fn no_weather_leaves_a_trap_or_shuts_the_way_out() {
    let check = |seed| {
        let (world, reports) = made(&unsettled_ring(seed), seed);
        let mut with_weather = 0;
        for map in &world.maps {
            let sky = &map.sky;
            let is_safe = sky.is_clear() && has_safe_pattern(&mut map.clone());
            let limit = if is_safe { SAFE_PATTERN_REACH } else { WRITTEN_REACH };
            let furthest = plain::reach(map).max(plain::way_out(map));
            assert!(furthest <= limit.into(), "seed {seed}\n{}", map.picture(&Layer::ALL));
            let room = map.room_for_weather();
            assert!(
                Weather::kinds()
                    .flat_map(|kind| sky.tiles(kind).spots())
                    .all(|spot| room.contains(spot))
            );
            with_weather += usize::from(!sky.is_clear());
        }
        (reports, with_weather)
    };
    // A few maps lose their weather, so a quarter more are made.
    let wanted = maps_wanted(2_000);
    let results = for_seeds((wanted + wanted / 4).div_ceil(4), check);
    let reports = || results.iter().flat_map(|(reports, _)| reports);
    let with_weather: usize = results.iter().map(|(_, count)| count).sum();
    let safe = reports().filter(|report| report.safe_pattern).count();
    let turned = reports().filter(|report| report.turns > 0 && !report.safe_pattern).count();
    println!(
        "{} maps: {with_weather} kept their weather, {turned} were mended by turns, and {safe} by \
        the safe pattern",
        reports().count()
    );
    assert!(with_weather >= wanted as usize && safe > 0 && turned > safe, "{turned} {safe}");
}

#[test]
fn thermals_all_round_a_town_are_shrunk_by_a_few_tiles() {
    let ground = "<town at='@(9,7)'/><country/><weather kind='thermal' at='@(9,7)' radius='5'/>";
    let (world, reports) = made(&scenario(&format!("<scenario><map>{ground}</map></scenario>")), 1);
    let thermals = world.maps[0].sky.tiles(Weather::Thermal).count();
    assert!(!reports[0].safe_pattern && (76..80).contains(&thermals), "{thermals}");
}

/// Four maps with weather. The last also has winds that are written at random.
pub fn unsettled_ring(number: u32) -> Box<Scenario> {
    let stream = &mut Stream::new(number, 1, Purpose::Decoration);
    let mut maps = String::new();
    for ground in ["<continent/>", "<river/><river/><country/>", "<fill type='sand'/>"] {
        let towns = "<repeat times='1-6'><town at='@(1-18,1-13)'/></repeat>";
        maps += &format!("<map>{ground}{towns}{}</map>", weather(stream));
    }
    maps += &written::wild_map(stream).replace("</map>", &format!("{}</map>", weather(stream)));
    scenario(&format!("<scenario>{maps}</scenario>"))
}

/// Steps that make some weather.
pub fn weather(stream: &mut Stream) -> &'static str {
    [
        "<weather kind='storm' count='2' radius='2'/>",
        "<weather kind='thermal' count='3' radius='1'/>",
        "<weather kind='thermal' count='6' radius='0'/>",
        "<weather kind='storm' count='1-5' radius='0-4'/><weather kind='thermal' count='1-3' radius='0-2'/>",
        "<weather kind='storm' at='@ALL' minx='12' radius='0'/><weather kind='thermal' count='9' radius='0'/>",
        "<weather kind='storm' count='60' radius='0'/><weather kind='thermal' count='30' radius='0'/>",
    ][stream.below(6) as usize]
}
