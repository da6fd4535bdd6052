//! `westerlies check`.

use crate::program::{Folder, ISLE, slow_scenario};

#[test]
fn a_good_file_passes_in_silence_on_standard_error() {
    let outcome = Folder::new().run("check isle.xml");
    assert_eq!((outcome.status, &*outcome.stdout, &*outcome.stderr), (0, "isle.xml: ok\n", ""));
}

#[test]
fn every_bad_file_is_reported_with_its_place() {
    let folder = Folder::new();
    folder.write("tile.xml", &ISLE.replace("trees", "tress"));
    folder.write("step.xml", &ISLE.replace("<settile type=\"m", "<setile type=\"m"));
    std::fs::create_dir(folder.path("empty")).unwrap();
    let outcome = folder.run("check tile.xml missing.xml isle.xml empty step.xml");
    assert_eq!((outcome.status, &*outcome.stdout), (1, "isle.xml: ok\n"));
    let lines: Vec<_> = outcome.stderr.lines().collect();
    let [tile, missing, empty, step] = lines[..] else {
        panic!("{lines:?}");
    };
    let [file, line, column, message] = tile.splitn(4, ':').collect::<Vec<_>>()[..] else {
        panic!("{tile}");
    };
    assert_eq!((file, line), ("tile.xml", "8"));
    assert!((5..=20).contains(&column.parse().unwrap()), "{tile}");
    assert!(message.contains("tress") && message.contains("trees"), "{tile}");
    assert!(missing.starts_with("missing.xml: cannot be read"), "{missing}");
    assert!(empty.starts_with("empty: the pack is empty"), "{empty}");
    assert!(step.starts_with("step.xml:5:"), "{step}");
}

#[test]
fn a_recipe_that_drowns_its_towns_is_caught_by_running_it() {
    let folder = Folder::new();
    let flood = r#"<settile type="ocean" on="town" count="2"/></map>"#;
    folder.write("drowned.xml", &ISLE.replace("</map>", flood));
    folder.refuse("check drowned.xml", 1, "drowned.xml:2:");
    folder.refuse("check drowned.xml", 1, "(seed 1)");
    folder.succeed("check --terrain-only drowned.xml");
}

#[test]
fn a_doubtful_file_passes_with_a_warning_at_its_place() {
    let folder = Folder::new();
    folder.write("dry.xml", "<scenario><map><continent/>\n  <river/><town/></map></scenario>");
    let outcome = folder.run("check dry.xml");
    assert_eq!((outcome.status, &*outcome.stdout), (0, "dry.xml: ok\n"));
    assert!(outcome.stderr.starts_with("dry.xml:2:3: warning: "), "{}", outcome.stderr);
    assert_eq!(outcome.stderr.lines().count(), 1);
}

#[test]
fn a_world_that_takes_over_ten_seconds_passes_with_one_warning() {
    let folder = Folder::new();
    folder.write("slow.xml", &slow_scenario(1, 9));
    folder.write("quick.xml", &slow_scenario(1, 2));
    let outcome = folder.run("check slow.xml quick.xml");
    assert_eq!((outcome.status, &*outcome.stdout), (0, "slow.xml: ok\nquick.xml: ok\n"));
    assert!(
        outcome.stderr.starts_with("slow.xml: warning: the world takes 1"),
        "{}",
        outcome.stderr
    );
    assert_eq!(outcome.stderr.lines().count(), 1);
}

#[test]
fn terrain_only_lifts_the_size_limit() {
    let folder = Folder::new();
    folder.write("wide.xml", &ISLE.replace("\"14\"", "\"512\""));
    folder.refuse("check wide.xml", 1, "wide.xml:2:");
    folder.succeed("check --terrain-only wide.xml");
}

#[test]
fn a_huge_file_is_refused_by_the_size_limit() {
    let folder = Folder::new();
    folder.write("huge.xml", &(ISLE.to_owned() + &" ".repeat(3 << 20)));
    folder.refuse("check huge.xml", 1, "64");
}

#[cfg(unix)]
#[test]
fn a_files_name_cannot_steer_the_terminal() {
    let folder = Folder::new();
    folder.write("good\x1b[2J.xml", ISLE);
    folder.write("bad\x1b[2J.xml", "<");
    let outcome = folder.run("check good\x1b[2J.xml bad\x1b[2J.xml");
    assert_eq!(outcome.stdout, "good\\u{1b}[2J.xml: ok\n");
    assert!(outcome.stderr.starts_with("bad\\u{1b}[2J.xml:1:"));
}
