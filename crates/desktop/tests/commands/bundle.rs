//! `westerlies bundle`, and packs in other commands. The emulator's tests fly a real game's result.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Read, Write};

use flate2::read::ZlibDecoder;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::program::Folder;

const INFO: &str = "name=Westerlies\nauthor=Us\nbundleID=games.westerlies.westerlies\nversion=1.2.0\n\
                    buildNumber=3\nimagePath=art\npdxversion=20000\n";
const BUNDLE: &str = "bundle tale --game game.zip";

type Files = BTreeMap<String, Vec<u8>>;

fn episode(author: &str) -> String {
    format!("<scenario author='{author}' seed='1'>\n<map><continent/><town/></map></scenario>")
}

fn program(code: &[u8]) -> Vec<u8> {
    pdx::append_compressed_body([&b"Playdate PDX"[..], &[0; 20]].concat(), [0; 4], code).unwrap()
}

/// As much of the game as is looked at, with every path after `root`.
fn game(root: &str) -> Files {
    let pictures =
        ["card", "card-pressed", "card-highlighted/1", "launchImages/1", "launchImage", "icon"];
    let pictures = pictures.map(|name| (format!("art/{name}.pdi"), b"old".into()));
    let others = [
        ("pdxinfo", INFO.into()),
        ("pdex.bin", program(b"..pack/contents.txt..")),
        ("NOTICE.txt", b"notice".into()),
    ];
    let files = others.into_iter().map(|(path, bytes)| (path.to_owned(), bytes)).chain(pictures);
    files.map(|(path, bytes)| (format!("{root}{path}"), bytes)).collect()
}

fn write_game(folder: &Folder, files: &Files) {
    let mut zip = ZipWriter::new(fs::File::create(folder.path("game.zip")).unwrap());
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap();
}

/// A folder with the game's zip, and the pack `tale` of three episodes.
fn workshop() -> Folder {
    let folder = Folder::new();
    fs::create_dir_all(folder.path("tale/act 3")).unwrap();
    for (name, author) in [("10.xml", "Ten"), ("2.xml", "Two"), ("act 3/1.XML.txt", "Last")] {
        folder.write(&format!("tale/{name}"), &episode(author));
    }
    write_game(&folder, &game("Westerlies.pdx/"));
    folder
}

/// The bundle's folder in the zip `name`, and the files in that.
fn unzip(folder: &Folder, name: &str) -> (String, Files) {
    let mut zip = ZipArchive::new(Cursor::new(fs::read(folder.path(name)).unwrap())).unwrap();
    let (root, mut files) = (zip.name_for_index(0).unwrap().to_owned(), Files::new());
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index).unwrap();
        let path = entry.name().strip_prefix(&root).unwrap().to_owned();
        if entry.is_file() {
            entry.read_to_end(files.entry(path).or_default()).unwrap();
        }
    }
    (root, files)
}

/// The one value that `key` has.
fn info<'a>(files: &'a Files, key: &str) -> &'a str {
    let lines = str::from_utf8(&files["pdxinfo"]).unwrap().lines();
    let values = Vec::from_iter(lines.filter_map(|line| line.strip_prefix(key)?.strip_prefix('=')));
    assert_eq!(values.len(), 1, "{key}");
    values[0]
}

fn bundle_as(folder: &Folder, name: &str) -> (String, Files) {
    let out = format!("{name}.pdx.zip");
    let outcome = folder.command(BUNDLE).args(["--out", &out]).output().unwrap();
    assert!(outcome.status.success(), "{}", String::from_utf8_lossy(&outcome.stderr));
    unzip(folder, &out)
}

#[test]
fn a_pack_becomes_a_game_with_its_files_in_order_and_a_name_of_its_own() {
    let folder = workshop();
    fs::create_dir_all(folder.path("tale/.git")).unwrap();
    fs::create_dir_all(folder.path("tale/a/b/c/d")).unwrap();
    for name in ["._2.xml", ".git/1.xml", "Thumbs.db", "notes.txt", "a/b/c/d/1.xml"] {
        folder.write(&format!("tale/{name}"), "no scenario");
    }
    folder.write("tale/10.xml", &episode("風"));
    let said = folder.run(BUNDLE).stderr.replace('\\', "/");
    let starts = [
        "tale/a/b/c/d: warning: left out",
        "tale/notes.txt: warning: left out",
        "tale/10.xml:1:1: warning: ",
        "Wrote tale.pdx.zip",
    ];
    assert_eq!(said.lines().count(), starts.len(), "{said}");
    assert!(said.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{said}");

    let (root, files) = unzip(&folder, "tale.pdx.zip");
    assert_eq!(root, "tale.pdx/");
    let paths = "NOTICE.txt art/card.pdi art/icon.pdi art/launchImage.pdi pack/1.xml pack/2.xml \
                 pack/3.xml pack/contents.txt pdex.bin pdxinfo";
    assert_eq!(Vec::from_iter(files.keys()), Vec::from_iter(paths.split(' ')));
    for (number, author) in (1..).zip(["Two", "風", "Last"]) {
        assert_eq!(files[&format!("pack/{number}.xml")], episode(author).as_bytes());
    }
    let values = ["name", "author", "version", "imagePath"].map(|key| info(&files, key));
    assert_eq!(values, ["tale", "Two", "1.2.0", "art"]);
    let now = chrono::Utc::now().timestamp() as u64 - pdx::EPOCH;
    assert!(now.abs_diff(info(&files, "buildNumber").parse().unwrap()) < 600);
}

#[test]
fn the_bundle_id_follows_the_name_alone() {
    let folder = workshop();
    let identity = |name| {
        let (root, files) = bundle_as(&folder, name);
        (root, info(&files, "bundleID").to_owned())
    };
    // A game's saves are found by this.
    let odyssey = ("TheOdyssey.pdx/".into(), "games.westerlies.packtheodyssey248a0c16".into());
    assert_eq!(identity("The Odyssey"), odyssey);
    let others = ["TheOdyssey", "The Odyssé", "The Odysse", "風", "雨", "!"].map(identity);
    for (number, (root, id)) in others.iter().enumerate() {
        assert!(root.is_ascii() && !root.contains(' ') && !root.starts_with('.'), "{root}");
        assert!(id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'.'), "{id}");
        assert!(others[..number].iter().chain([&odyssey]).all(|other| other.1 != *id), "{id}");
    }
    assert_ne!(others[3].0, others[4].0);
    folder.write("tale/1.xml", &episode("Another"));
    assert_eq!(identity("The Odysse\u{301}"), others[1]);
}

#[test]
fn the_author_is_the_first_that_a_file_gives() {
    let folder = workshop();
    folder.write("tale/1.xml", &episode(""));
    assert_eq!(info(&bundle_as(&folder, "Tale").1, "author"), "Two");
}

#[test]
fn an_author_cannot_add_a_line_to_pdxinfo() {
    let folder = workshop();
    folder.write("tale/1.xml", &episode("A&#10;bundleID=b\u{2028}name=c"));
    let (_, files) = bundle_as(&folder, "Tale");
    assert_eq!([info(&files, "author"), info(&files, "name")], ["A bundleID=b name=c", "Tale"]);
}

#[test]
fn the_card_is_lettered_within_its_sky_and_shows_the_end_of_a_long_name() {
    let folder = workshop();
    let card = |name: &str| {
        let mut rows = Vec::new();
        let file = &bundle_as(&folder, name).1["art/card.pdi"];
        ZlibDecoder::new(&file[32..]).read_to_end(&mut rows).unwrap();
        move |x: usize, y: usize| rows[16 + 44 * y + x / 8] & 0x80 >> (x % 8) != 0
    };
    let plain = card("I");
    let long = "The Surprising Adventures of Baron Munchausen, Part the Second";
    for name in ["Oz", "Ångström à l'Été", long, &"m".repeat(50)] {
        let [one, other] = ["1", "7"].map(|last| card(&format!("{name}{last}")));
        let pixels = || (0..155).flat_map(|y| (0..350).map(move |x| (x, y)));
        assert!(pixels().any(|(x, y)| one(x, y) != other(x, y)), "{name}");
        let mut changes = pixels().filter(|&(x, y)| one(x, y) != plain(x, y));
        assert!(changes.all(|(x, y)| (108..338).contains(&x) && (12..100).contains(&y)), "{name}");
    }
    folder.write("tale/1.xml", &episode(&"W".repeat(48)));
    folder.refuse(&format!("{BUNDLE} --out {}.pdx.zip", "W".repeat(64)), 1, "do not fit");
}

#[test]
fn the_game_is_found_however_it_was_zipped_and_an_earlier_pack_is_replaced() {
    let folder = workshop();
    let timeless = |(root, mut files): (String, Files)| {
        let id = info(&files, "bundleID").to_owned();
        files.remove("pdxinfo");
        (root, files, id)
    };
    let expected = timeless(bundle_as(&folder, "Tale"));
    let mut from_a_mac = game("My games/Westerlies.pdx/");
    from_a_mac.extend(game("__MACOSX/My games/Westerlies.pdx/"));
    for litter in ["Westerlies.pdx/._pdxinfo", "Westerlies.pdx/art/.DS_Store", "read me.txt"] {
        from_a_mac.insert(format!("My games/{litter}"), b"litter".into());
    }
    for files in [from_a_mac, game("Westerlies.pdx\\"), game("")] {
        write_game(&folder, &files);
        assert!(timeless(bundle_as(&folder, "Tale")) == expected, "{:?}", files.keys());
    }
    folder.write("tale/1.xml", &episode("Earlier"));
    bundle_as(&folder, "Earlier");
    fs::remove_file(folder.path("tale/1.xml")).unwrap();
    fs::rename(folder.path("Earlier.pdx.zip"), folder.path("game.zip")).unwrap();
    assert!(timeless(bundle_as(&folder, "Tale")) == expected);
}

#[test]
fn a_zip_that_will_not_do_is_refused_with_its_cause() {
    let folder = workshop();
    folder.write("tale.pdx.zip", "earlier");
    for (path, bytes, cause) in [
        ("W.pdx/pdxinfo", INFO.replace("games.", "com.").into(), "does not hold Westerlies"),
        ("W.pdx/pdex.bin", program(b"pack"), "Westerlies 1.2.0 is too old"),
        ("W.pdx/pdex.bin", b"Playdate PDX".into(), "pdex.bin is missing or damaged"),
        ("W.pdx/pdxinfo", INFO.replace("=art", "=../a").into(), "icon.pdi is missing"),
        ("W.pdx/../../a", vec![], "unsafe path `W.pdx/../../a`"),
        ("/a", vec![], "unsafe path"),
        ("W.pdx/vast", vec![0; 64 << 20], "over the limit of 64 MB"),
    ] {
        let mut files = game("W.pdx/");
        files.insert(path.into(), bytes);
        write_game(&folder, &files);
        folder.refuse(BUNDLE, 1, cause);
    }
    folder.refuse("bundle tale --game isle.xml", 1, "isle.xml: the game is not a zip");
    folder.refuse("bundle tale --game none.zip", 1, "none.zip: cannot be read");
    folder.refuse("bundle tale --game tale.pdx.zip", 1, "it is the file being read");
    assert_eq!(folder.read("tale.pdx.zip"), "earlier");
}

#[test]
fn a_pack_or_a_name_that_will_not_do_is_refused_and_nothing_is_written() {
    let folder = workshop();
    for (name, cause) in [
        (".pdx.zip", "name is empty"),
        ("tale.zip", "must be the game's name and then .pdx.zip"),
        ("a\u{1b}b.pdx.zip", "control character"),
        ("westerlies.pdx.zip", "that of Westerlies itself"),
        (&format!("{}.pdx.zip", "é".repeat(33)), "66 bytes long"),
    ] {
        folder.refuse(&format!("{BUNDLE} --out {name}"), 1, cause);
    }
    // One fault shows in the text, and one only in a world.
    for (old, new) in [("<town/>", "<twon/>"), ("<town/>", "<town on='lava' at='@(1,1)'/>")] {
        folder.write("tale/10.xml", &episode("Ten").replace(old, new));
        let fault = folder.run("check tale").stderr;
        assert!(fault.replace('\\', "/").starts_with("tale/10.xml:2:18: "), "{fault}");
        folder.refuse(BUNDLE, 1, &fault);
    }
    (0..98).for_each(|number| folder.write(&format!("tale/more {number}.xml"), ""));
    folder.refuse(BUNDLE, 1, "101 files, and a game holds at most 100");
    fs::create_dir(folder.path("empty")).unwrap();
    folder.refuse("bundle empty --game game.zip", 1, "empty: the pack is empty");
    folder.refuse(
        "bundle isle.xml --game game.zip",
        1,
        "isle.xml: cannot be read: it is no folder",
    );
    folder.refuse("bundle none --game game.zip", 1, "none: cannot be read");
    assert_eq!(folder.list(""), ["empty", "game.zip", "isle.xml", "tale"]);
}

#[test]
fn a_folder_is_checked_in_order_and_played_from_its_first_file() {
    let folder = workshop();
    let lines = folder.succeed("check tale").replace('\\', "/");
    assert_eq!(lines, "tale/2.xml: ok\ntale/10.xml: ok\ntale/act 3/1.XML.txt: ok\n");
    folder.write("tale/1.xml", &episode("One").replace("author", "name"));
    assert!(folder.succeed("--scenario tale").starts_with("One, seed 1: home"));
    folder.write("tale/10.xml", "<scenario>");
    folder.refuse("--scenario tale", 1, "10.xml:1:");
}
