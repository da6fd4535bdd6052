//! Files as people really make them, each of which stands for a way to lose work unawares.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::program::Folder;

/// A folder with a copy of each file in `faults/`.
fn faults() -> Folder {
    let folder = Folder::new();
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/commands/faults");
    for entry in fs::read_dir(files).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), folder.path(entry.file_name().to_str().unwrap())).unwrap();
    }
    folder
}

impl Folder {
    fn world(&self, file: &str) -> Value {
        let json = self.succeed(&format!("maps --scenario {file} --seed 1 --format json"));
        serde_json::from_str(&json).unwrap()
    }

    /// Writes `file` again as `edited`, with `new` in place of each `old`.
    fn edit(&self, file: &str, old: &str, new: &str, edited: &str) {
        assert!(self.read(file).contains(old), "{file} lacks {old}");
        self.write(edited, &self.read(file).replace(old, new));
    }

    #[track_caller]
    fn warns(&self, arguments: &str, words: &str) {
        let outcome = self.run(arguments);
        assert!(outcome.status == 0 && outcome.stderr.contains(words), "{}", outcome.stderr);
    }
}

#[test]
fn a_file_as_it_is_typed_gives_the_world_of_a_clean_one() {
    let folder = faults();
    for (file, edits) in [
        ("spaced-drawing.xml", &[("M M M", "MMM"), ("M S M", "MSM")][..]),
        ("percent-radius.xml", &[("40%", "40")]),
        ("trailing-comma.xml", &[("blank,", "blank")]),
        ("nfd-name.xml", &[("e\u{301}", "é")]),
    ] {
        folder.write("clean.xml", &folder.read(file));
        edits.iter().for_each(|(old, new)| folder.edit("clean.xml", old, new, "clean.xml"));
        assert_eq!(folder.world(file), folder.world("clean.xml"), "{file}");
    }
    let row = &folder.world("spaced-full.xml")["maps"][0]["tiles"][4];
    assert_eq!([6, 7, 9, 12, 13].map(|x| &row[x]), ["ocean", "field", "trees", "field", "ocean"]);
    let every_tile = "ocean,shallows,water,sand,field,grassland,trees,rainforest,warm-forest,\
        cold-forest,mountain,snow,lava,blank,land,sea";
    folder.edit("trailing-comma.xml", "blank,", every_tile, "list.xml");
    folder.succeed("check list.xml puzzle-to.xml");
}

#[test]
fn a_refusal_names_its_cause() {
    let folder = faults();
    folder.refuse(
        "check gap-drawing.xml",
        1,
        "gap-drawing.xml:3:3: A space in a row draws nothing. Write ?",
    );
    folder.edit("spaced-drawing.xml", "M S M", "M SM", "mixed.xml");
    folder.refuse("check mixed.xml", 1, "mixed.xml:4:2: A space in a row");
    folder.refuse("check rtf.xml", 1, "rich text. Save it as plain text");
    folder.edit("isle.xml", "Côte", "a&#27;b", "escape.xml");
    folder.refuse("check escape.xml", 1, "stands for a control character");
    folder
        .write("none.xml", "<scenario><shuffle pick='0-1'><map><town/></map></shuffle></scenario>");
    folder.refuse("check none.xml", 1, "may pick 0 maps");
    folder.refuse("import declared-latin1.tmx", 1, "Save it as UTF-8");
}

#[test]
fn land_that_is_drawn_on_the_ring_stays_unless_the_edge_is_sea() {
    let folder = faults();
    let mountains =
        |world: &Value| world["maps"][0]["tiles"].to_string().matches("mountain").count();
    folder.edit("edge-ring.xml", "<map>", "<map edge='sea'>", "sea.xml");
    let (walled, flooded) = (folder.world("edge-ring.xml"), folder.world("sea.xml"));
    assert_eq!((mountains(&walled), mountains(&flooded)), (66, 0));
    assert_ne!(walled["code"], flooded["code"]);
    assert_eq!(flooded["code"], "14PH-R000-001T", "the code that version 1.1.0 gave it");
}

#[test]
fn weather_that_traps_no_one_is_there_in_every_seed() {
    let json =
        faults().succeed("maps --scenario weather-lost.xml --seed 1 --count 200 --format json");
    let worlds = Vec::from_iter(serde_json::Deserializer::from_str(&json).into_iter::<Value>());
    assert_eq!(worlds.len(), 200);
    for world in worlds.into_iter().map(Result::unwrap) {
        let weather = world["maps"][0]["weather"].to_string();
        let counts = ['s', 't'].map(|symbol| weather.matches(symbol).count());
        assert!(counts[0] >= 4 && counts[1] >= 10, "{counts:?} in {}", world["seed"]);
    }
}

#[test]
fn an_export_keeps_a_fixed_seed_and_every_line_whole() {
    let folder = faults();
    let line = "Penelope weaves by day and unpicks by night. Hurry home to her.";
    for (file, kept) in [
        ("export-seed.xml", r#"seed="1184""#),
        ("export-about.xml", "A short trip"),
        ("about-cut.xml", line),
    ] {
        folder.succeed(&format!("maps --scenario {file} --seed 1 --out drawn.xml"));
        folder.succeed(&format!("maps --scenario {file} --seed 1 --out drawn.tmx"));
        assert!(folder.read("drawn.xml").contains(kept), "{file}");
        assert_eq!(folder.succeed("import drawn.tmx"), folder.read("drawn.xml"));
        assert_eq!(folder.world("drawn.xml")["maps"], folder.world(file)["maps"], "{file}");
    }
}

#[test]
fn check_and_maps_warn_alike() {
    let folder = faults();
    for (file, words) in [
        ("about-cut.xml", "2:3: warning: The game shows only 48 bytes"),
        ("low-turned.xml", "4:5: warning: The Low wind written at (9,7) is turned"),
        (
            "town-on-water.xml",
            r#"alone in the sea (seed 1), since it takes a blank tile before land. Add on="land""#,
        ),
        ("weather-lost.xml", "4:5: warning: This weather is cleared at"),
    ] {
        folder.warns(&format!("check {file}"), words);
        folder.warns(&format!("maps --scenario {file} --seed 1 --count 9 --format json"), words);
    }
}

#[test]
fn check_gives_up_on_the_slowest_world_and_says_so() {
    let folder = faults();
    folder.warns("check dearest.xml", "too slow to check from seed 1");
}

#[test]
fn a_repainted_tileset_is_kept() {
    let folder = faults();
    for _ in 0..2 {
        assert!(!folder.run("maps --scenario isle.xml --out isle.tmx").stderr.contains("Kept"));
    }
    folder.write("westerlies-tiles.png", "my own");
    folder.warns("maps --scenario isle.xml --out isle.tmx", "Kept westerlies-tiles.png");
    assert_eq!(folder.read("westerlies-tiles.png"), "my own");
}

#[test]
fn a_map_that_tiled_opens_is_imported() {
    let folder = faults();
    let clean = folder.succeed("import property-case.tmx");
    assert!(clean.contains(r#"days="25""#));
    assert_eq!(folder.succeed("import missing-picture.tmx"), clean);
    assert_eq!(
        folder.succeed("import json-tileset.tmx"),
        folder.succeed("import no-tilecount.tmx")
    );
    let picture = r#"<image source="westerlies-tiles.png" width="336" height="16"/>"#;
    let embedded = r#"<image format="png"><data encoding="base64">AAAA</data></image>"#;
    let colour = r#"<property name="tint" type="color" value=""/><property name="tank""#;
    let count = (r#"tilecount="21""#, r#"tilecount="4000000000""#);
    for (old, new) in [(picture, embedded), (r#"<property name="tank""#, colour), count] {
        folder.edit("property-case.tmx", old, new, "edited.tmx");
        assert_eq!(folder.succeed("import edited.tmx"), clean);
    }
    folder.edit("property-case.tmx", "Days", "dyas", "edited.tmx");
    folder.warns("import edited.tmx", r#""dyas" is left out. Did you mean "days"?"#);
}

#[test]
fn a_map_that_is_too_large_to_come_back_says_so() {
    let folder = faults();
    let layer = r#"name="ground" width="20" height="15""#;
    folder.edit(
        "property-case.tmx",
        layer,
        r#"name="ground" width="10000" height="10000""#,
        "huge.tmx",
    );
    folder.refuse("import huge.tmx", 1, "over the limit of 2 million tiles");
    let data = r#"<data encoding="csv">"#;
    folder.edit("property-case.tmx", data, &format!("{data}{}", "1,".repeat(500_000)), "liar.tmx");
    folder.refuse("import liar.tmx", 1, "over the limit of 2 million tiles");
    folder.write(
        "large.xml",
        "<scenario><map width='160' height='120'><continent/></map></scenario>",
    );
    folder.succeed("maps --scenario large.xml --terrain-only --out large.tmx");
    folder.refuse("import large.tmx", 1, "160x120 is too large to come back");
}
