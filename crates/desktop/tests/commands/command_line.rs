//! Help, scenario names, bad flags and bad paths.

use std::io::Read;
use std::process::Stdio;

use crate::program::{Folder, ISLE};

#[test]
fn help_gives_examples_and_version_gives_the_version() {
    let folder = Folder::new();
    for command in ["", "maps", "import", "check", "fly", "bots"] {
        let help = folder.succeed(&format!("{command} --help"));
        let (_, examples) = help.split_once("Example").unwrap();
        assert!(examples.contains(&format!("  westerlies {command}")), "{help}");
    }
    let version = format!("westerlies {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(folder.succeed("-V"), version);
    let notice = include_str!("../../../../NOTICE.txt");
    assert_eq!(folder.succeed("--version"), format!("{version}\n{notice}"));
}

#[test]
fn the_data_folder_is_the_systems_unless_the_environment_names_one() {
    let folder = Folder::new();
    let help = |data: &str| {
        let output = folder.command("--help").env("WESTERLIES_DATA", data).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    assert!(help("my saves").contains("[now: my saves]"));
    let usual = dirs::data_dir().unwrap().join("westerlies");
    assert!(help("").contains(&format!("[now: {}]", usual.display())));
}

#[test]
fn a_built_in_scenario_answers_to_its_key_or_title_in_any_case() {
    let folder = Folder::new();
    let help = folder.succeed("maps --help");
    for built_in in worldgen::BUILT_IN_SCENARIOS {
        assert!(help.contains(built_in.key));
        for name in [built_in.key, built_in.title] {
            let name = name.to_uppercase().replace(' ', "_");
            let text = folder.succeed(&format!("maps --format text --scenario {name}"));
            assert!(text.starts_with(built_in.title), "{name}: {text}");
        }
    }
}

#[test]
fn every_command_checks_its_scenario_first() {
    let folder = Folder::new();
    folder.write("bad.xml", &ISLE.replace("trees", "tress"));
    for command in ["", "maps", "fly", "bots"] {
        let choices = "eighty-days, short-hop, grand-tour";
        folder.refuse(&format!("{command} --scenario nowhere"), 1, choices);
        let outcome = folder.run(&format!("{command} --scenario bad.xml"));
        assert!(outcome.stderr.starts_with("bad.xml:8:"), "{}", outcome.stderr);
        assert_eq!(outcome.status, 1);
    }
    assert_eq!(folder.list(""), ["bad.xml", "isle.xml"]);
}

#[test]
fn impossible_requests_name_their_cause_and_write_nothing() {
    let folder = Folder::new();
    for (arguments, status, cause) in [
        ("maps --count 0", 2, "from 1 to"),
        ("maps --count -1", 2, "from 1 to"),
        ("bots --count -1", 2, "from 1 to"),
        ("--seed -1", 2, "invalid value"),
        ("fly --seed -1", 2, "invalid value"),
        ("maps --seed 4294967296", 2, "--seed"),
        ("maps --seed 4294967295 --count 2", 1, "past the last seed"),
        ("maps --seed 0 --count 4294967295 --out a.png", 1, "too large"),
        ("maps --terrain-only --winds low", 2, "cannot be used with"),
        ("maps --format json --winds low", 1, "does not combine"),
        ("maps --format xml --winds low", 1, "does not combine"),
        ("maps --format xml --count 2", 1, "needs a file or folder"),
        ("maps --scenario isle.xml --out isle.xml", 1, "being read"),
        ("maps --winds \x1b[2J", 2, "low, mid, high"),
        ("maps --out ring.jpeg", 1, "add --format"),
        ("maps --format tmx --out -", 1, "needs a file"),
        ("maps --out isle.xml/ring.png", 1, "cannot write isle.xml/ring.png"),
        ("maps --scenario isle.xml --format tmx --out ./isle.xml", 1, "being read"),
        ("maps --watch", 2, "--scenario"),
        ("maps --watch --scenario short-hop", 1, "needs a file"),
        ("maps --watch --scenario isle.xml --format gif", 1, "only the png"),
        ("fly --gif-scale 2", 2, "--gif <FILE>"),
        ("fly --gif same --inputs same", 1, "two outputs"),
        ("fly --scenario isle.xml --inputs isle.xml", 1, "being read"),
        ("fly --gif a.gif --last-frame .", 1, "it is a folder"),
        ("check", 2, "<FILE>"),
    ] {
        folder.refuse(arguments, status, cause);
    }
    assert!(!folder.run("maps --winds \x1b[2J").stderr.contains('\x1b'));
    assert_eq!(folder.list(""), ["isle.xml"]);
    assert_eq!(folder.read("isle.xml"), ISLE);
}

#[test]
fn a_failed_run_leaves_the_earlier_file_alone() {
    let folder = Folder::new();
    let flood = r#"<settile type="ocean" on="town" count="2"/></map>"#;
    folder.write("drowned.xml", &ISLE.replace("</map>", flood));
    folder.write("worlds.json", "earlier");
    folder.refuse("maps --scenario drowned.xml --out worlds.json", 1, "isle");
    assert_eq!(folder.read("worlds.json"), "earlier");
    assert_eq!(folder.list(""), ["drowned.xml", "isle.xml", "worlds.json"]);
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = Folder::new();
    let mut permissions = folder.path("isle.xml").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(folder.path("isle.xml"), permissions).unwrap();
    folder.refuse("maps --format json --out isle.xml", 1, "read-only");
    assert_eq!(folder.read("isle.xml"), ISLE);
}

#[test]
fn a_reader_that_leaves_early_ends_the_run_quietly() {
    for (format, count) in [("json", 100_000), ("text", 100_000), ("gif", 1000), ("png", 6)] {
        let folder = Folder::new();
        let arguments = format!("maps --count {count} --format {format} --out -");
        let mut command = folder.command(&arguments);
        let command = command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        (child.stdout.take().unwrap().read_exact(&mut [0; 4])).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn watching_needs_a_display() {
    Folder::new().refuse("maps --watch --scenario isle.xml", 1, "needs a display");
}
