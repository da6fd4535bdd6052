//! A released scenario, seed or world code gives the same world under the same rules.
//!
//! `pins.txt` holds what each released scenario gives. A line may be added to it, and none may
//! change. If a pin fails, undo the change, and let a scenario ask for the new behaviour instead.

mod digests;

use std::fs;
use std::path::Path;

use westerlies::world_code::{WorldCode, WorldKey};
use worldgen::{BUILT_IN_SCENARIOS, EXAMPLE_XML, GENERATOR_VERSION, Scenario, Use};

const PINS: &str = include_str!("pins.txt");
const MANUAL: &str = include_str!("../../docs/manual/scenarios.md");

#[test]
fn eighty_days() {
    check("eighty-days", &flying(BUILT_IN_SCENARIOS[0].xml), 1000);
}

#[test]
fn short_hop() {
    check("short-hop", &flying(BUILT_IN_SCENARIOS[1].xml), 1000);
}

#[test]
fn grand_tour() {
    check("grand-tour", &flying(BUILT_IN_SCENARIOS[2].xml), 1000);
}

#[test]
fn earth() {
    check("earth", &flying(BUILT_IN_SCENARIOS[3].xml), 1000);
}

#[test]
fn expedition() {
    check("expedition", &flying(BUILT_IN_SCENARIOS[4].xml), 1000);
}

#[test]
fn earth_expedition() {
    check("earth-expedition", &flying(BUILT_IN_SCENARIOS[5].xml), 1000);
}

#[test]
fn round() {
    check("round", &flying(BUILT_IN_SCENARIOS[6].xml), 1000);
}

#[test]
fn daily_puzzle() {
    check("daily-puzzle", &flying(BUILT_IN_SCENARIOS[7].xml), 280);
}

/// The manual's examples are copied to `scenarios/`, since players keep them when it is rewritten.
#[test]
fn scenario_files() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released_worlds/scenarios");
    let mut files: Vec<_> = PINS.lines().filter_map(|line| line.split_once(".xml ")).collect();
    files.dedup_by_key(|(stem, _)| *stem);
    assert_eq!(files.len(), fs::read_dir(&folder).unwrap().count(), "each file needs its pins");
    for (stem, _) in files {
        let name = format!("{stem}.xml");
        let xml = fs::read(folder.join(&name)).unwrap();
        match Scenario::parse(&xml, Use::Flying) {
            Ok(scenario) => check(&name, &scenario, 100),
            Err(_) => {
                let scenario = Scenario::parse(&xml, Use::TerrainOnly).unwrap();
                compare(&name, [names(&scenario), vec![digests::terrain(&scenario, 2)]].concat());
            }
        }
    }
}

/// Stars are kept by a puzzle's identity, so a changed lesson would lose them.
#[test]
fn the_school() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/puzzles");
    let mut paths = Vec::from_iter(fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()));
    paths.sort();
    let facts = paths.iter().map(|path| {
        let scenario = flying(&fs::read_to_string(path).unwrap());
        let par = rules::FullWorld::generate(&scenario, 1).unwrap().par.settings.len();
        format!(
            "{} identity {} par {par}",
            path.file_stem().unwrap().display(),
            scenario.identity()
        )
    });
    compare("school", facts.collect());
}

/// Medals are kept by an episode's identity too.
#[test]
fn the_story() {
    for episode in worldgen::EPISODES {
        check(episode.key, &flying(episode.xml), 1);
    }
}

#[test]
fn every_example_is_pinned() {
    let blocks = MANUAL.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    let examples: Vec<_> = blocks
        .filter(|(fence, _)| fence.starts_with("xml") && *fence != "xml broken")
        .map(|(_, xml)| xml)
        .collect();
    assert!(!examples.is_empty());
    for xml in examples.into_iter().chain([EXAMPLE_XML]) {
        let identity = Scenario::parse(xml.as_bytes(), Use::TerrainOnly).unwrap().identity();
        assert!(PINS.contains(&format!(" identity {identity}\n")), "copy and pin this:\n{xml}");
    }
}

fn flying(xml: &str) -> Scenario {
    Scenario::parse(xml.as_bytes(), Use::Flying).unwrap()
}

fn check(name: &str, scenario: &Scenario, seeds: u32) {
    let terrain = vec![digests::terrain(scenario, 20)];
    let worlds = digests::worlds(scenario, if scenario.seed().is_some() { 1 } else { seeds });
    compare(name, [names(scenario), worlds, terrain].concat());
}

/// The scenario's identity, and the codes of three of its worlds.
fn names(scenario: &Scenario) -> Vec<String> {
    let scenario_identity = scenario.identity();
    let codes = [0, 20_261_225, u32::MAX].map(|seed| {
        let key = WorldKey { generator_version: GENERATOR_VERSION, scenario_identity, seed };
        WorldCode::of(key).to_string()
    });
    vec![format!("identity {scenario_identity}"), format!("codes {}", codes.join(" "))]
}

#[track_caller]
fn compare(name: &str, found: Vec<String>) {
    let found: Vec<_> = found.iter().map(|fact| format!("{name} {fact}")).collect();
    let pinned: Vec<_> = PINS.lines().filter(|line| line.split(' ').next() == Some(name)).collect();
    assert!(found == pinned, "pinned:\n{}\nfound:\n{}\n", pinned.join("\n"), found.join("\n"));
}
