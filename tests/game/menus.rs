//! A picture of every menu, and of every wait and notice on the way to a flight.

mod expedition;
mod result;

use gfx::Font;
use westerlies::{Buttons, MenuItem, Scene};

use crate::player::{Player, title};
use crate::reading::shows;
use crate::screenshot::Album;

#[test]
fn the_menus() {
    let (mut album, mut player) = (Album::default(), Player::new());
    player.press_all(&[Buttons::UP, Buttons::UP, Buttons::A]);
    album.check("title-more", &player);
    player.press_all(&[Buttons::B, Buttons::DOWN]);
    player.open(title::OPTIONS);
    album.check("options", &player);
    player.press_all(&[Buttons::UP; 3]);
    album.check("options-music", &player);
    player.press_all(&[Buttons::DOWN; 3]);
    player.press_all(&[Buttons::DOWN; 2]);
    album.check("options-view", &player);
    player.press_all(&[Buttons::DOWN, Buttons::A]);
    album.check("options-crank", &player);
    player.press(Buttons::A);
    player.choose(MenuItem::Title);
    player.open(title::LOGBOOK);
    album.check("logbook-empty", &player);
    player.choose(MenuItem::Title);
    player.open(title::WORLD_CODE);
    for degrees in [210, -90, 600, 120, -300] {
        player.crank(degrees);
        player.press(Buttons::A);
    }
    album.check("world-code", &player);
    player.press_all(&[Buttons::A; 7]);
    album.check("bad-code", &player);
}

#[test]
fn the_list_of_voyages_speaks_of_files_only_when_asked() {
    let (mut album, mut player) = (Album::default(), Player::new());
    player.press_all(&[Buttons::A, Buttons::RIGHT]);
    assert!(player.scene() == Scene::Picker && !shows(&player, Font::Small, "Make your own"));
    for (name, rows) in
        [("earth-expedition", -3), ("round", 1), ("short-hop", 1), ("grand-tour", 2), ("earth", 1)]
    {
        player.crank(30 * rows);
        album.check(&format!("scenarios-{name}"), &player);
    }

    let mut player = Player::with_files(&[]);
    player.press_all(&[Buttons::A, Buttons::UP, Buttons::UP]);
    album.check("scenarios-example", &player);
    assert!(shows(&player, Font::Small, "Make your own") && !shows(&player, Font::Body, "xml"));
    player.press(Buttons::RIGHT);
    album.check("make-your-own", &player);
    player.press(Buttons::A);
    player.fly_from_menu();
    assert_eq!(player.world().scenario_name, "Example");
}

#[test]
fn the_list_goes_by_rules_and_then_by_length() {
    let rows = [
        "Expedition",
        "Earth expedition",
        "The Round",
        "Short hop",
        "Eighty days",
        "Grand tour",
        "Earth",
    ];
    for (row, name) in rows.into_iter().enumerate() {
        let mut player = Player::with_files(&[]);
        player.press(Buttons::A);
        if row == 0 {
            Album::default().check("scenarios-expedition", &player);
        }
        player.press_all(&vec![Buttons::DOWN; row]);
        player.fly_from_menu();
        assert_eq!(player.world().scenario_name, name);
    }
}

#[test]
fn the_atlas() {
    let (mut album, mut player) = (Album::default(), Player::new());
    player.open(title::ATLAS);
    player.press(Buttons::A);
    album.check("atlas-seed", &player);
    player.press(Buttons::A);
    player.wait_for(Scene::Atlas);
    player.press_all(&[Buttons::RIGHT; 3]);
    album.check("atlas-rivers", &player);
    player.press_all(&[Buttons::DOWN, Buttons::LEFT, Buttons::LEFT]);
    album.check("atlas-winds", &player);
    player.press_all(&[Buttons::DOWN; 3]);
    player.press_all(&[Buttons::RIGHT; 2]);
    album.check("atlas-relief", &player);
}

#[test]
fn trouble_with_files() {
    let mut album = Album::default();
    let broken = "<scenario>\n<map>\n<setile/>\n</map>\n</scenario>".as_bytes();
    let paths: Vec<_> = (0..200)
        .map(|number| format!("scenarios/Côte {number:03}{}.xml", " d'Azur".repeat(number % 9)))
        .collect();
    let mut player =
        Player::with_files(&paths.iter().map(|path| (path.as_str(), broken)).collect::<Vec<_>>());
    player.press(Buttons::A);
    player.press_all(&[Buttons::DOWN; 13]);
    album.check("scenario-files", &player);
    player.press(Buttons::A);
    album.check("scenario-fault", &player);

    let mut player = Player::new();
    player.machine.platform.storage.broken = true;
    player.press(Buttons::A);
    album.check("unreadable-folder", &player);

    let mut player = Player::new();
    player.fly_to(Scene::Landed);
    player.machine.platform.storage.files.values_mut().for_each(|file| file.truncate(40));
    album.check("damaged-save", &player.relaunch());
}

#[test]
fn long_waits() {
    let mut album = Album::default();
    let stamps = r#"<stamp count="1000" radius="50"/>"#.repeat(4);
    let map = format!("<map>{stamps}<clear/><town/><town/><country/></map>");
    let slow = format!("<scenario>{}</scenario>", map.repeat(3));
    let mut player = Player::with_files(&[("scenarios/slow.xml", slow.as_bytes())]);
    player.open(title::ATLAS);
    player.press_all(&[Buttons::UP, Buttons::UP, Buttons::A, Buttons::A]);
    player.wait(260);
    album.check("generating-slowly", &player);
    player.wait_for(Scene::Atlas);
    player.press_all(&[Buttons::RIGHT; 3]);
    player.wait(12);
    album.check("atlas-working", &player);

    let paths: Vec<_> = (0..2_600).map(|number| format!("scenarios/Draft {number}.xml")).collect();
    let mut player =
        Player::with_files(&Vec::from_iter(paths.iter().map(|path| (path.as_str(), &b""[..]))));
    player.hold(Buttons::A, 1);
    player.wait(1);
    album.check("listing", &player);
    player.wait(60);
    album.check("too-many-files", &player);

    // A logbook entry whose scenario is not among the files that are searched.
    let mut loser = Player::in_scenario(worldgen::EXAMPLE_XML);
    loser.fly_to(Scene::Result);
    let files = &mut loser.machine.platform.storage.files;
    files.retain(|path, _| !path.starts_with("scenarios/"));
    files.extend(paths.into_iter().map(|path| (path, Vec::new())));
    let mut player = loser.relaunch();
    player.open(title::LOGBOOK);
    player.wait(75);
    player.press(Buttons::A);
    player.wait(30);
    album.check("searching", &player);
    player.wait_for(Scene::Notice);
    album.check("not-searched", &player);
}

#[test]
fn how_to_fly_is_read_page_by_page() {
    let (mut album, mut player) = (Album::default(), Player::new());
    player.open(title::HOW_TO_FLY);
    for page in 1..=12 {
        album.check(&format!("how-to-fly-{page}"), &player);
        player.press(Buttons::A);
    }
    assert_eq!(player.scene(), Scene::Title);
    player.press_all(&[Buttons::A, Buttons::LEFT, Buttons::RIGHT]);
    album.check("how-to-fly-2", &player);
}
