//! `westerlies bots`.

use westerlies::{FRAME_RATE, STEP_FRAMES};

use crate::program::Folder;

#[test]
fn the_table_has_a_row_for_each_bot() {
    let outcome = Folder::new().run("bots --scenario isle.xml --count 3");
    assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""));
    assert!(outcome.stdout.starts_with("Côte, 3 worlds\n"));
    let table = outcome.stdout.lines().filter(|line| line.starts_with("| "));
    let rows: Vec<Vec<_>> = table.map(|line| line.split('|').map(str::trim).collect()).collect();
    assert_eq!(rows.len(), 12);
    assert_eq!(rows[0][1..3], ["Bot", "Finished"]);
    assert_eq!(rows[1][1..3], ["Planner (par)", "100.0%"]);
}

#[test]
fn the_first_seed_with_no_flyable_map_is_named() {
    let folder = Folder::new();
    let steps = r#"<settile type="lava"/><settile type="town" on="lava" minx="3" maxx="3"/>"#;
    folder.write("rare.xml", &format!("<scenario><map>{steps}</map></scenario>"));
    let outcome = folder.run("bots --scenario rare.xml --count 24");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (1, ""));
    assert!(outcome.stderr.starts_with("rare.xml:1:"));
    assert!(outcome.stderr.ends_with("(seed 2)\n"), "{}", outcome.stderr);
}

#[test]
fn minutes_are_those_of_the_games_own_steps() {
    let table = Folder::new().succeed("bots --count 1");
    let planner = table.lines().find(|line| line.contains("Planner")).unwrap();
    let cells: Vec<_> = planner.split('|').map(str::trim).collect();
    let [steps, minutes] = [4, 5].map(|column| cells[column].parse::<f64>().unwrap());
    let seconds = steps * f64::from(STEP_FRAMES) / f64::from(FRAME_RATE);
    assert!((seconds - 60.0 * minutes).abs() <= 3.0, "{planner}");
}
