//! `westerlies bots`.

use crate::program::Folder;

#[test]
fn the_table_has_a_row_for_each_bot() {
    let outcome = Folder::new().run("bots --scenario isle.xml --count 3");
    assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""));
    assert!(outcome.stdout.starts_with("Côte, 3 worlds\n"));
    let table = outcome.stdout.lines().filter(|line| line.starts_with("| "));
    let rows: Vec<Vec<_>> = table
        .map(|line| line.split('|').map(str::trim).collect())
        .collect();
    assert_eq!(rows.len(), 12);
    assert_eq!(rows[0][1..3], ["Bot", "Finished"]);
    assert_eq!(rows[1][1..3], ["Planner (par)", "100.0%"]);
}

#[test]
fn a_seed_with_no_flyable_map_is_named() {
    let folder = Folder::new();
    let map = r#"<map name="m"><settile type="town" on="lava"/></map>"#;
    folder.write(
        "bad.xml",
        &format!(r#"<scenario name="s">{map}</scenario>"#),
    );
    let outcome = folder.run("bots --scenario bad.xml --count 3");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (1, ""));
    assert!(outcome.stderr.starts_with("bad.xml:1:"));
    assert!(outcome.stderr.ends_with("(seed 1)\n"));
}
