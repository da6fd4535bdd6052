//! The regions of the built-in expedition, measured over many worlds.
//!
//! `WESTERLIES_WORLDS` sets how many, and `--nocapture` prints each region's figures.

mod shapes;
mod tours;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use rules::{FullWorld, Map};
use worldgen::{BUILT_IN_SCENARIOS, Budget, Generator, Scenario, Status, Use};
use xmlparser::{ElementEnd, Token, Tokenizer};

use tours::Air;

const GENTLE: &[&str] =
    &["rivers", "channels", "small islands", "polders", "trade coast", "lakeland"];
const MIDDLING: &[&str] =
    &["desert", "atoll", "delta", "box canyon", "inland sea", "steppe", "monsoon coast"];
const HARD: &[&str] = &["storm range", "volcanoes", "pack ice", "fjords", "roaring forties"];
/// The regions that may stand at each place in the ring.
const RING: [&[&str]; 8] = [&["home"], GENTLE, GENTLE, MIDDLING, MIDDLING, MIDDLING, HARD, HARD];

/// The tiles of a large island. `islands` makes ones of four.
const LARGE_ISLAND: usize = 12;

/// The worlds of seeds from 1 up, and how many of their maps needed the safe pattern.
struct Sample {
    worlds: Vec<FullWorld>,
    safe_patterns: usize,
}

static SAMPLE: LazyLock<Sample> = LazyLock::new(|| {
    let count = std::env::var("WESTERLIES_WORLDS").map_or(300, |count| count.parse().unwrap());
    let (scenario, mut generator) = (parse(xml()), Generator::new());
    let mut sample = Sample { worlds: vec![FullWorld::new(); count], safe_patterns: 0 };
    for (seed, world) in (1..).zip(&mut sample.worlds) {
        generator.start(seed);
        let status = generator.advance_full(&scenario, world, &mut Budget::unlimited());
        assert_eq!(status, Ok(Status::Done), "seed {seed}");
        let reports = (0..world.maps.len()).map(|map| generator.report(map));
        sample.safe_patterns += reports.filter(|report| report.safe_pattern).count();
    }
    sample
});

fn xml() -> &'static str {
    BUILT_IN_SCENARIOS.iter().find(|built_in| built_in.key == "expedition").unwrap().xml
}

fn parse(xml: &str) -> Scenario {
    Scenario::parse(xml.as_bytes(), Use::Flying).unwrap()
}

/// Every map of the sample, with its world's seed.
fn maps() -> impl Iterator<Item = (u32, &'static Map)> {
    SAMPLE.worlds.iter().flat_map(|world| world.maps.iter().map(|map| (world.seed, map)))
}

/// `xml` without its `wind` and `weather` steps, or its choices of `gyres` and `high`.
fn with_plain_air(xml: &str) -> String {
    let (mut plain, mut copied, mut step_start) = (String::new(), 0, None);
    for token in Tokenizer::from(xml) {
        let cut = match token.unwrap() {
            Token::ElementStart { local, span, .. } => {
                step_start = matches!(&*local, "wind" | "weather").then_some(span.start());
                None
            }
            Token::ElementEnd { end: ElementEnd::Empty, span } => {
                step_start.map(|start| start..span.end())
            }
            Token::Attribute { local, span, .. } => {
                matches!(&*local, "gyres" | "high").then_some(span.range())
            }
            _ => None,
        };
        if let Some(cut) = cut {
            plain += &xml[copied..cut.start];
            copied = cut.end;
        }
    }
    plain + &xml[copied..]
}

#[test]
fn a_voyage_is_home_and_seven_regions_with_the_gentler_first() {
    let mut seen = BTreeSet::new();
    for world in &SAMPLE.worlds {
        let names: Vec<&str> = world.maps.iter().map(|map| &*map.recipe_name).collect();
        assert_eq!(BTreeSet::from_iter(&names).len(), RING.len(), "{names:?}");
        assert!(names.iter().zip(RING).all(|(name, tier)| tier.contains(name)), "{names:?}");
        seen.extend(names);
    }
    assert_eq!(seen, RING.concat().into_iter().collect());
}

#[test]
fn each_region_has_a_title_and_a_line_of_its_own() {
    let (mut titles, mut lines) = (BTreeSet::new(), BTreeSet::new());
    for world in &SAMPLE.worlds {
        for (number, map) in world.maps.iter().enumerate() {
            let about = &*world.maps[number].about;
            assert!(about.ends_with('.'), "{} is missing or cut: {about:?}", map.recipe_name);
            titles.insert(&*map.name);
            lines.insert(about);
        }
    }
    let regions = 1 + GENTLE.len() + MIDDLING.len() + HARD.len();
    assert_eq!((titles.len(), lines.len()), (regions, regions));
}

#[test]
fn a_map_has_three_to_five_towns_and_about_four() {
    let counts: Vec<usize> = maps().map(|(_, map)| map.towns.len()).collect();
    assert_eq!(BTreeSet::from_iter(counts.iter().copied()), BTreeSet::from([3, 4, 5]));
    let mean = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
    println!("{mean:.2} towns a map");
    assert!((3.75..4.25).contains(&mean));
}

#[test]
fn every_map_after_the_gentle_ones_has_weather() {
    for world in &SAMPLE.worlds {
        let has_weather = (0..RING.len()).map(|map| !world.maps[map].sky.is_clear());
        assert!(
            has_weather.eq(RING.map(|tier| [MIDDLING, HARD].contains(&tier))),
            "{}",
            world.seed
        );
    }
}

#[test]
fn hardly_a_map_needs_the_safe_pattern() {
    println!("{} of {} maps have the safe pattern", SAMPLE.safe_patterns, maps().count());
    assert!(SAMPLE.safe_patterns * 5_000 <= maps().count());
}

#[test]
fn no_coast_is_a_rectangle() {
    const LEAST_RAGGEDNESS: usize = 25;
    let classic = FullWorld::generate(&parse(BUILT_IN_SCENARIOS[0].xml), 1).unwrap();
    let rectangle = shapes::raggedness(&classic.maps[0]).unwrap();
    assert!(rectangle < LEAST_RAGGEDNESS, "the measure should catch Eighty days' home");
    for (seed, map) in maps() {
        let raggedness = shapes::raggedness(map).unwrap_or(100);
        assert!(raggedness >= LEAST_RAGGEDNESS, "{}, seed {seed}: {raggedness}", map.recipe_name);
    }
}

#[test]
fn channels_part_several_large_islands() {
    for (seed, map) in maps().filter(|(_, map)| map.recipe_name == "channels") {
        let sizes: Vec<usize> = shapes::islands(map).iter().map(Vec::len).collect();
        let large = sizes.iter().filter(|&&size| size >= LARGE_ISLAND).count();
        assert!(large >= 3, "seed {seed}: {sizes:?}");
    }
}

/// One region's best tours, against those of the same land in plain air.
#[derive(Default)]
struct Comparison {
    maps: u32,
    /// The maps where no order of the towns is best in both.
    other_order: u32,
    /// Those, and the maps where the best tours differ only in length.
    other_route: u32,
    steps: u32,
}

#[test]
fn each_region_changes_the_best_order_of_its_towns_in_half_of_its_seeds() {
    let plain_scenario = parse(&with_plain_air(xml()));
    let mut regions = BTreeMap::<&str, Comparison>::new();
    for world in &SAMPLE.worlds {
        let plain = FullWorld::generate(&plain_scenario, world.seed).unwrap();
        for (number, entrance) in tours::entrances(world).into_iter().enumerate().skip(1) {
            let land = |map: &Map| {
                (map.tiles, map.flow, Vec::from_iter(map.towns.iter().map(|town| town.spot)))
            };
            assert!(land(&world.maps[number]) == land(&plain.maps[number]));
            assert!(plain.maps[number].sky.is_clear());
            let [own, other] = [world, &plain].map(|it| Air::of(it, number).best_tours(entrance));
            let is_reordered = own.shares_no_order_with(&other);
            let region = regions.entry(&world.maps[number].recipe_name).or_default();
            region.maps += 1;
            region.other_order += u32::from(is_reordered);
            region.other_route += u32::from(is_reordered || own.steps != other.steps);
            region.steps += own.steps;
        }
    }
    println!("{:16} {:>5} {:>6} {:>6} {:>6}", "", "Maps", "Order", "Route", "Steps");
    for name in [GENTLE, MIDDLING, HARD].concat() {
        let Comparison { maps, other_order, other_route, steps } = regions[name];
        let [order, route, steps] = [100 * other_order, 100 * other_route, steps]
            .map(|sum| f64::from(sum) / f64::from(maps));
        println!("{name:16} {maps:5} {order:5.0}% {route:5.0}% {steps:6.0}");
    }
    regions.retain(|_, region| 2 * region.other_order < region.maps);
    assert!(regions.is_empty(), "too like plain air: {:?}", regions.keys());
}
