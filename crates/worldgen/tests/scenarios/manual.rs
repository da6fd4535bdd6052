//! Runs the examples in docs/manual/scenarios.md.

use rules::Tile;
use worldgen::{Review, Scenario, Use};

use crate::land::{Land, is_dry};
use crate::{refusal, scenario};

const MANUAL: &str = include_str!("../../../../docs/manual/scenarios.md");

/// The contents of each code block whose opening line is exactly `fence`.
fn blocks(fence: &str) -> Vec<&'static str> {
    let parts = MANUAL.split("```").skip(1).step_by(2);
    parts.filter_map(|block| block.strip_prefix(fence)?.strip_prefix('\n')).collect()
}

#[test]
fn the_examples_can_be_flown_and_earn_no_warning() {
    let examples = blocks("xml");
    assert!(examples.len() >= 4);
    for example in examples {
        let scenario = scenario(example);
        let review = Review::of_worlds(&scenario, |letter| letter.is_ascii());
        assert_eq!((review.failure(), review.warnings()), (None, &[][..]), "{example}");
    }
}

#[test]
fn every_element_and_attribute_is_described() {
    for (element, attributes) in Scenario::vocabulary() {
        for name in attributes.iter().chain([&element]) {
            let quoted = [
                format!("`{name}`"),
                format!("`{name} "),
                format!(" {name}`"),
                format!("`{name}="),
                format!(" {name}="),
            ];
            assert!(quoted.iter().any(|it| MANUAL.contains(it)), "{name}");
        }
    }
}

#[test]
fn the_large_example_makes_land() {
    let [example] = blocks("xml terrain-only")[..] else { panic!("one example was expected") };
    let land = Land::of(&Scenario::parse(example.as_bytes(), Use::TerrainOnly).unwrap(), 0, 1);
    assert!(land.find(is_dry).len() > 40_000 && !land.all(Tile::Snow).is_empty());
    assert!(land.all(Tile::Water).len() > 2_000 && land.all(Tile::Town).len() == 45);
}

#[test]
fn the_written_out_continent_is_what_continent_stands_for() {
    let [example] = blocks("xml continent")[..] else { panic!("one example was expected") };
    let short = scenario("<scenario><map><continent/><town/></map></scenario>");
    let long = scenario(example);
    let picture = |scenario, seed| Land::of(scenario, 0, seed).picture();
    assert!((0..20).all(|seed| picture(&long, seed) == picture(&short, seed)));
}

#[test]
fn the_broken_example_gives_the_error_shown() {
    let [example] = blocks("xml broken")[..] else { panic!("one example was expected") };
    assert!(MANUAL.contains(&format!("isle.xml:{}", refusal(example))));
}
