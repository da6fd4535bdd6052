//! Endless puzzles, through every command.

use rules::Rules;
use serde_json::Value;
use worldgen::BUILT_IN_SCENARIOS;

use crate::pictures::{Picture, play_gif};
use crate::program::{Folder, PUZZLE};
use crate::worlds::{generate, maps_of, par_of};

const DAILY: &str = BUILT_IN_SCENARIOS[7].xml;
/// Two towns in a row, and a third from the fifth grade up.
const ROW: &str = r#"<scenario rules="endless">
  <map> <town at="@(3,7)"/> <town at="@(8,7)"/> <group grade="5-7"><town at="@(16,3)"/></group>
    <fill type="field"/> </map>
</scenario>"#;

#[test]
fn json_and_text_give_each_seeds_grade() {
    let folder = Folder::new();
    let lines =
        folder.succeed("maps --scenario daily-puzzle --seed 20270103 --count 2 --format json");
    let worlds = lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    assert_eq!(Vec::from_iter(worlds.map(|json| json["grade"].as_u64())), [Some(7), Some(1)]);
    let text = folder.succeed("maps --scenario daily-puzzle --seed 3 --format text");
    assert!(text.starts_with("Daily puzzle, seed 3: a puzzle of grade 3"), "{text}");
    folder.write("p.xml", PUZZLE);
    assert!(!folder.succeed("maps --scenario p.xml --format json").contains("grade"));
}

#[test]
fn it_is_pictured_and_shown_forming() {
    let folder = Folder::new();
    folder.succeed("maps --scenario daily-puzzle --count 2 --out a.png");
    assert!(Picture::from_png(&folder.path("a.png")).height > 2 * 240);
    folder.succeed("maps --scenario daily-puzzle --out a.gif");
    let mut frames = 0;
    play_gif(&folder.path("a.gif"), |_, _| frames += 1);
    assert!(frames > 3, "{frames}");
}

#[test]
fn drawings_and_tiled_maps_come_back_as_that_very_puzzle() {
    let folder = Folder::new();
    for seed in 1..=14 {
        let maps = format!("maps --scenario daily-puzzle --seed {seed}");
        let exported = folder.succeed(&format!("{maps} --format xml"));
        let (world, copy) = (generate(DAILY, seed), generate(&exported, 99));
        assert_eq!((copy.rules, copy.tank), (Rules::PUZZLE, world.tank));
        assert_eq!((maps_of(&copy), par_of(&copy)), (maps_of(&world), par_of(&world)), "{seed}");
        let heading = exported.lines().next().unwrap();
        assert!(heading.contains(world.maps[0].about.trim_end_matches('…')), "{heading}");
        folder.succeed(&format!("{maps} --out p.tmx"));
        let imported = folder.run("import p.tmx");
        assert_eq!((imported.stdout, &*imported.stderr), (exported, ""));
    }
}

#[test]
fn check_gives_a_par_of_each_grade_or_a_seed_that_cannot_be_solved() {
    let folder = Folder::new();
    folder.write("row.xml", ROW);
    let pars =
        Vec::from_iter((1..=7).map(|seed| generate(ROW, seed).par.settings.len().to_string()));
    let verdict = "row.xml: ok, a puzzle for every seed; in seeds and grades 1 to 7, par is";
    assert_eq!(folder.succeed("check row.xml"), format!("{verdict} {}\n", pars.join(", ")));

    folder.write("row.xml", &ROW.replace("<scenario", r#"<scenario tank="1""#));
    folder.refuse("check row.xml", 1, "row.xml:2:3: This puzzle cannot be solved");
    folder.refuse("check row.xml", 1, "(seed 1)");
}

#[test]
fn the_autopilot_solves_it_in_the_game_and_the_bots_refuse_it() {
    let (folder, par) = (Folder::new(), generate(DAILY, 2).par.settings.len());
    let result =
        format!("seed 2, grade 2: solved in {par} steps, with 3 of 3 stars; par is {par}\n");
    let flown = folder.succeed("fly --scenario daily-puzzle --seed 2 --last-frame a.png");
    assert!(flown.ends_with(&result), "{flown}");
    folder.refuse("bots --scenario daily-puzzle", 1, "this is a puzzle");
}
