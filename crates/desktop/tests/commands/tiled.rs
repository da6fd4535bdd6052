//! Exported maps in the real Tiled, and back.

use std::collections::HashSet;
use std::fs;
use std::process::Command;

use rules::{Direction, Layer, Tile};

use crate::own_tiles::BOARD;
use crate::pictures::{CLEAR, Picture};
use crate::program::Folder;
use crate::stories::ODYSSEY;
use crate::tmx_file::{TmxFile, short_hop};
use crate::worlds::{assert_same_voyage, generate, maps_of, spot, towns_of, weather_rows};

/// Runs one of Tiled's programs with no display, and with the extension `edit.js` alone.
fn run(folder: &Folder, command_line: &str) {
    fs::create_dir_all(folder.path("settings/tiled/extensions")).unwrap();
    folder.write("settings/tiled/extensions/edit.js", include_str!("files/edit.js"));
    let mut words = command_line.split(' ');
    let mut command = Command::new(words.next().unwrap());
    command.args(words).current_dir(folder.path("")).env("QT_QPA_PLATFORM", "offscreen");
    for variable in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"] {
        command.env(variable, folder.path("settings"));
    }
    let output = command.output().expect("Tiled is not installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn edits_come_back_in_every_layer_format() {
    let folder = TmxFile::export().folder;
    let mut scenarios = HashSet::new();
    for (format, sign) in [
        ("XML", "<tile gid="),
        ("CSV", r#"encoding="csv""#),
        ("Base64", r#"encoding="base64">"#),
        ("Base64Gzip", "gzip"),
        ("Base64Zlib", "zlib"),
        ("Base64Zstandard", "zstd"),
    ] {
        for extent in ["finite", "infinite"] {
            let name = format!("{format}-{extent}.tmx");
            run(&folder, &format!("tiled --export-map edit ring.tmx {name}"));
            let text = folder.read(&name);
            assert!(text.contains(sign) && text.contains("<chunk") == (extent == "infinite"));
            assert!(text.contains(r#"<object id="21" name="Newtown""#), "{text}");
            folder.succeed(&format!("import {name} --out mine.xml"));
            scenarios.insert(folder.read("mine.xml"));
        }
    }
    assert_eq!(scenarios.len(), 1);

    let (world, before) = (generate(&folder.read("mine.xml"), 1), short_hop());
    assert_eq!(world.maps[1].tile(spot(2, 2)), Tile::Lava);
    let winds = |world: &rules::FullWorld| {
        [world.maps[0].wind(Layer::Mid, spot(10, 10)), world.maps[2].wind(Layer::High, spot(5, 5))]
    };
    assert_eq!(winds(&world), [Some(Direction::West), Some(Direction::South)]);
    assert!(winds(&before).iter().zip(winds(&world)).all(|(old, new)| *old != new));
    assert_eq!(weather_rows(&world, 2)[1], "..........st........");
    assert_eq!(towns_of(&world, 0)[2], ("Northolt", 10, 7));
    assert_eq!(towns_of(&world, 1)[4], ("Newtown", 5, 6));
    let flown = folder.succeed("fly --scenario mine.xml");
    assert!(flown.contains("with 17 of 17 letters"), "{flown}");
}

#[test]
fn a_map_that_tiled_saved_without_its_picture_comes_back() {
    let folder = TmxFile::export().folder;
    fs::remove_file(folder.path("westerlies-tiles.png")).unwrap();
    run(&folder, "tiled --export-map tmx ring.tmx saved.tmx");
    assert_eq!(maps_of(&generate(&folder.succeed("import saved.tmx"), 1)), maps_of(&short_hop()));
}

#[test]
fn a_story_that_tiled_saved_comes_back() {
    let folder = TmxFile::of(ODYSSEY).folder;
    run(&folder, "tiled --export-map tmx ring.tmx saved.tmx");
    let copy = generate(&folder.succeed("import saved.tmx"), 9);
    assert_same_voyage(&copy, &generate(ODYSSEY, 2), "saved.tmx");
}

#[test]
fn a_scenarios_own_tiles_show_in_tiled_and_come_back_from_it() {
    let folder = TmxFile::of(BOARD).folder;
    run(&folder, "tmxrasterizer ring.tmx ring.png");
    let shown = Picture::from_png(&folder.path("ring.png"));
    assert!((0..16).any(|x| shown.at(5 * 16 + x, 2 * 16) == [0xff, 0xcc, 0x11]));
    run(&folder, "tiled --export-map tmx ring.tmx saved.tmx");
    assert_eq!(folder.succeed("import saved.tmx"), folder.succeed("import ring.tmx"));
}

#[test]
fn tiled_shows_the_ground_unshaded_and_through_the_arrows() {
    let folder = Folder::new();
    folder.succeed("maps --scenario isle.xml --winds high --out ring.tmx");
    run(&folder, "tmxrasterizer ring.tmx ring.png");
    let [shown, tiles] =
        ["ring.png", "westerlies-tiles.png"].map(|name| Picture::from_png(&folder.path(name)));
    let (ocean, arrow) = (Tile::Ocean as usize, Tile::ALL.len() + Direction::East as usize);
    for (x, y) in (0..16).flat_map(|x| (0..16).map(move |y| (x, y))) {
        let top = if tiles.at(arrow * 16 + x, y) == CLEAR { ocean } else { arrow };
        assert_eq!(shown.at(16 + x, 16 + y), tiles.at(top * 16 + x, y));
    }
}
