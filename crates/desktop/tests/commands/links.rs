//! Output through symbolic links, and to files that are already open.

use std::fs::{self, File};
use std::io::{Read, Seek};
use std::os::unix::fs::symlink;

use crate::program::{Folder, ISLE};

/// Each fails after it has opened `link`, and says this.
const FAILING_RUNS: [(&str, &str); 8] = [
    ("maps --scenario drowned.xml --format png --out link", "isle"),
    ("maps --scenario drowned.xml --format gif --out link", "isle"),
    ("maps --scenario drowned.xml --format text --out link", "isle"),
    ("maps --scenario drowned.xml --format json --out link", "isle"),
    ("maps --scenario drowned.xml --format tmx --out link", "isle"),
    ("fly --scenario isle.xml --inputs link --gif .", "it is a folder"),
    ("fly --scenario isle.xml --last-frame link --gif .", "it is a folder"),
    ("fly --scenario isle.xml --gif link --gif-start 9999", "past the end"),
];

/// A folder in which `link` leads, by way of `far/next`, to `far/file`, which does not exist.
fn folder_with_links() -> Folder {
    let folder = Folder::new();
    let flood = r#"<settile type="ocean" on="town" count="2"/></map>"#;
    folder.write("drowned.xml", &ISLE.replace("</map>", flood));
    fs::create_dir(folder.path("far")).unwrap();
    symlink("far/next", folder.path("link")).unwrap();
    symlink("file", folder.path("far/next")).unwrap();
    folder
}

#[test]
fn a_failed_run_neither_makes_nor_changes_a_linked_file() {
    for (arguments, cause) in FAILING_RUNS {
        let folder = folder_with_links();
        folder.refuse(arguments, 1, cause);
        assert_eq!(folder.list("far"), ["next"], "{arguments}");
        folder.write("far/file", "earlier");
        folder.refuse(arguments, 1, cause);
        assert_eq!(folder.read("far/file"), "earlier", "{arguments}");
    }
}

#[test]
fn a_run_makes_or_replaces_the_linked_file_and_the_links_stay() {
    let folder = folder_with_links();
    for seed in [1, 2] {
        let arguments = format!("maps --scenario isle.xml --seed {seed} --format json");
        folder.succeed(&format!("{arguments} --out link"));
        assert_eq!(folder.read("far/file"), folder.succeed(&arguments));
        assert!(folder.path("link").is_symlink() && folder.path("far/next").is_symlink());
        assert_eq!(folder.list("far"), ["file", "next"]);
    }
}

#[test]
fn a_link_that_cannot_be_used_is_refused() {
    let folder = folder_with_links();
    for (link, target) in [("loop", "loop"), ("lost", "none/file"), ("ring-2.tmx", "isle.xml")] {
        symlink(target, folder.path(link)).unwrap();
    }
    folder.refuse("maps --format json --out loop", 1, "cannot write loop");
    folder.refuse("maps --format json --out lost", 1, "cannot write lost");
    folder.refuse("fly --inputs link --gif far/file", 1, "two outputs");
    folder.refuse("maps --scenario isle.xml --count 2 --out ring.tmx", 1, "being read");
    assert_eq!(folder.read("isle.xml"), ISLE);
}

#[test]
fn the_names_of_standard_output_reach_a_pipe_or_the_file_that_is_open_there() {
    let folder = folder_with_links();
    let expected = folder.succeed("maps --scenario isle.xml --format json");
    for name in ["/dev/stdout", "/dev/fd/1"] {
        let arguments = format!("maps --scenario isle.xml --format json --out {name}");
        assert_eq!(folder.succeed(&arguments), expected);

        folder.write("log", "earlier");
        let mut log = File::options().read(true).write(true).open(folder.path("log")).unwrap();
        let run = |arguments: &str| {
            folder.command(arguments).stdout(log.try_clone().unwrap()).output().unwrap().status
        };
        assert!(!run(&arguments.replace("isle", "drowned")).success());
        assert_eq!(folder.read("log"), "earlier");
        assert!(run(&arguments).success());
        let mut written = String::new();
        log.rewind().and_then(|()| log.read_to_string(&mut written)).unwrap();
        assert_eq!(written, expected);
    }
}
