//! `--code`, and scenarios whose seed is fixed.

use serde_json::Value;
use westerlies::world_code::{WorldCode, WorldKey};
use worldgen::BUILT_IN_SCENARIOS;

use crate::pictures::Picture;
use crate::program::{Folder, ISLE};
use crate::worlds::generate;

fn code_of(xml: &str, seed: u32) -> String {
    WorldCode::of(WorldKey::of(&generate(xml, seed))).to_string()
}

#[test]
fn a_code_names_a_built_in_scenario_and_its_seed() {
    let folder = Folder::new();
    for built_in in BUILT_IN_SCENARIOS {
        let code = code_of(built_in.xml, 4_000_000_000).to_lowercase().replace('-', "");
        let by_seed = format!("maps --format json --scenario {} --seed 4000000000", built_in.key);
        let by_code = format!("maps --format json --code {code}");
        assert_eq!(folder.succeed(&by_code), folder.succeed(&by_seed));
    }
}

#[test]
fn a_code_of_a_file_needs_that_file() {
    let (folder, code) = (Folder::new(), code_of(ISLE, 77));
    let flown = folder.succeed(&format!("fly --scenario isle.xml --code {code}"));
    assert!(flown.starts_with("Côte, seed 77: home"), "{flown}");
    for command in ["", "maps", "fly"] {
        folder.refuse(&format!("{command} --code {code}"), 1, "name its file with --scenario");
        let other = format!("{command} --code {code} --scenario short-hop");
        folder.refuse(&other, 1, "not a world of `short-hop`");
        folder.refuse(&format!("{command} --code {code} --seed 77"), 2, "cannot be used with");
        folder.refuse(&format!("{command} --code 1234"), 2, "twelve letters and digits");
        folder.refuse(&format!("{command} --code 1234-1234-1234"), 2, "has a mistake");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn playing_finds_a_code_among_the_files_in_the_data_folder() {
    let folder = Folder::new();
    std::fs::create_dir_all(folder.path("data/scenarios/isles")).unwrap();
    folder.write("data/scenarios/broken.xml", "<scenario");
    folder.write("data/scenarios/isles/mine.xml", ISLE);
    let flown = folder.succeed(&format!("--code {}", code_of(ISLE, 77)));
    assert!(flown.starts_with("Côte, seed 77: home"), "{flown}");
}

#[test]
fn a_fixed_seed_is_the_one_that_every_output_carries() {
    let (folder, xml) = (Folder::new(), ISLE.replace("<scenario", r#"<scenario seed="42""#));
    folder.write("fixed.xml", &xml);
    let maps = |flags: &str| folder.succeed(&format!("maps --scenario fixed.xml {flags}"));
    for purpose in ["", "--terrain-only"] {
        let line = maps(&format!("--seed 42 --format json {purpose}"));
        assert!(line.starts_with(r#"{"seed": 42,"#), "{line}");
        assert_eq!(maps(&format!("--seed 7 --count 2 --format json {purpose}")), line.repeat(2));
        assert!(maps(&format!("--format text {purpose}")).starts_with("Côte, seed 42"));
    }
    let json: Value = serde_json::from_str(&maps("--format json")).unwrap();
    let code = json["code"].as_str().unwrap();
    assert_eq!(code.parse::<WorldCode>().unwrap().seed(), 42);
    assert_eq!(maps(&format!("--code {code} --format text")), maps("--format text"));
    let key = WorldKey { seed: 7, ..WorldKey::of(&generate(&xml, 42)) };
    folder.refuse(&format!("maps --scenario fixed.xml --code {}", WorldCode::of(key)), 1, "not a");

    maps("--seed 42 --out one.png");
    maps("--seed 7 --count 3 --out sheet.png");
    let [one, sheet] = ["one.png", "sheet.png"].map(|name| Picture::from_png(&folder.path(name)));
    assert!(one == sheet);
    maps("--count 3 --out tiled/ring.tmx");
    assert_eq!(folder.list("tiled"), ["ring-42.tmx", "westerlies-tiles.png"]);
    assert!(folder.succeed("fly --scenario fixed.xml").starts_with("Côte, seed 42: home"));
}
