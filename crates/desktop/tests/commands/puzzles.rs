//! Puzzles, through every command.

use rules::Rules;
use serde_json::Value;

use crate::program::{Folder, ISLE, PUZZLE};
use crate::tmx_file::TmxFile;
use crate::worlds::{generate, maps_of, par_of};

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("p.xml", PUZZLE);
    folder
}

#[test]
fn check_gives_par() {
    let (folder, par) = (folder(), par_of(&generate(PUZZLE, 1)));
    let outcome = folder.run("check p.xml isle.xml");
    let lines = format!("p.xml: ok, par {} steps: {par}\nisle.xml: ok\n", par.len());
    assert_eq!((outcome.status, outcome.stdout, &*outcome.stderr), (0, lines, ""));
    assert_eq!(folder.succeed("check --terrain-only p.xml"), "p.xml: ok\n");
}

#[test]
fn one_that_cannot_be_solved_is_a_fault_at_its_map() {
    let folder = folder();
    folder.write("p.xml", &PUZZLE.replace(r#"tank="20""#, r#"tank="3""#));
    for command in ["check", "fly --scenario", "maps --format json --scenario"] {
        folder.refuse(&format!("{command} p.xml"), 1, "p.xml:2:3: This puzzle cannot be solved");
    }
}

#[test]
fn json_and_text_say_that_it_is_a_puzzle() {
    let (folder, par) = (folder(), par_of(&generate(PUZZLE, 1)));
    let json: Value =
        serde_json::from_str(&folder.succeed("maps --scenario p.xml --format json")).unwrap();
    assert!(json["rules"] == "puzzle" && json["tank"] == 20 && json["par"] == par, "{json}");
    let text = folder.succeed("maps --scenario p.xml --format text");
    let heading = format!("Squall, seed 1: a puzzle, tank 20, par {} steps\n", par.len());
    assert!(text.starts_with(&heading) && !text.contains("letter"), "{text}");
}

#[test]
fn drawings_and_tiled_maps_keep_its_rules_tank_hint_and_par() {
    let (folder, mut solvable) = (folder(), 0);
    for seed in 1..=12 {
        let xml = PUZZLE.replace("tank=", &format!("seed='{seed}' tank="));
        folder.write("p.xml", &xml);
        let exported = folder.run("maps --scenario p.xml --format xml");
        if exported.stderr.contains("cannot be solved") {
            continue;
        }
        let (world, copy) = (generate(&xml, 1), generate(&exported.stdout, 99));
        assert_eq!((copy.rules, copy.tank), (Rules::PUZZLE, 20));
        assert_eq!((maps_of(&copy), &copy.par), (maps_of(&world), &world.par));
        assert!(exported.stdout.contains(r#"about="Mind the storm &amp; the tank.""#));
        assert!(!exported.stdout.contains(" to="));
        folder.succeed("maps --scenario p.xml --out p.tmx");
        let imported = folder.run("import p.tmx");
        assert_eq!((imported.stdout, &*imported.stderr), (exported.stdout, ""));
        solvable += 1;
    }
    assert!(solvable >= 6, "{solvable}");
}

#[test]
fn the_rules_and_the_tank_are_set_in_tiled() {
    let with_rules = |file: TmxFile, word: &str| {
        file.replace(
            "<properties>",
            &format!(r#"<properties><property name="rules" value="{word}"/>"#),
        )
    };
    let (world, warnings) = with_rules(TmxFile::of(ISLE), " Puzzle").import();
    assert_eq!((world.rules, &*warnings), (Rules::PUZZLE, ""));
    let (world, _) = TmxFile::of(PUZZLE).replace(r#""puzzle""#, r#""classic""#).import();
    assert_eq!(world.rules, Rules::CLASSIC);
    let tank = |tank| TmxFile::of(PUZZLE).replace(r#"value="20""#, &format!("value='{tank}'"));
    assert_eq!(tank(33).import().0.tank, 33);

    tank(3).refuse("ring.tmx: it makes no scenario. This puzzle cannot be solved");
    tank(1000).refuse(r#""tank" is "1000", but must be a whole number from 1 to 999"#);
    with_rules(TmxFile::export(), "puzzle").refuse("A puzzle has one map");
    with_rules(TmxFile::export(), "chess")
        .refuse(r#""rules" is "chess", but must be classic, expedition, round, puzzle or endless"#);
}

#[test]
fn fly_solves_it_in_par() {
    let steps = generate(PUZZLE, 1).par.settings.len();
    let line =
        format!("Squall, seed 1: solved in {steps} steps, with 3 of 3 stars; par is {steps}\n");
    assert_eq!(folder().succeed("fly --scenario p.xml --seed 5"), line);
}

#[test]
fn fly_records_the_autopilot_solving_it_in_the_game() {
    let folder = folder();
    folder.succeed("fly --scenario p.xml --inputs inputs.txt");
    let recording: westerlies::recording::Recording = folder.read("inputs.txt").parse().unwrap();
    let steps = recording.inputs.iter().filter(|input| input.held == westerlies::Buttons::RIGHT);
    assert_eq!(steps.count(), generate(PUZZLE, 1).par.settings.len());
}

#[test]
fn the_bots_refuse_it() {
    folder().refuse("bots --scenario p.xml", 1, "this is a puzzle; `check` gives its par");
}
