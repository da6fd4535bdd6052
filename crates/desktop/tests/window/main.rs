//! Runs the real program in a real window, under Xvfb.

#![cfg(target_os = "linux")]

mod player;
mod process;
mod racing;
mod screen;

use std::{env, fs};

use rules::Layer;
use rustix::process::Signal;

use crate::player::{PICTURE_SIZE, Player, X_LIBRARIES, launch, program};
use crate::process::{Process, wait_for};
use crate::screen::{ESCAPE, RIGHT, Screen, X};

#[test]
fn a_voyage_is_flown_in_a_window_of_any_size_and_saved_when_it_closes() {
    let mut player = Player::start();
    let picture = player.screen.picture();
    assert_eq!((picture.width(), picture.height()), (2 * PICTURE_SIZE.0, 2 * PICTURE_SIZE.1));
    for (width, height) in [(1301, 900), (555, 333)] {
        player.screen.resize(width, height);
        player.wait_for_panel();
    }
    let steps = player.save().steps;
    player.screen.tap(X);
    wait_for("the balloon to move", || !player.shows_panel());
    player.screen.close_window();
    assert_eq!(player.game.ending(), (Some(0), String::new()));
    assert!(player.save().steps > steps);
}

#[test]
fn each_notch_of_the_wheel_is_one_layer() {
    let mut player = Player::start();
    for (notches, layer) in [(1, Layer::Mid), (1, Layer::High), (-2, Layer::Low), (2, Layer::High)]
    {
        player.turn_wheel(notches);
        player.visit_menu();
        assert_eq!(player.save().setting, layer);
    }
}

#[test]
fn a_second_game_is_refused_until_the_first_has_gone_however_it_goes() {
    let mut player = Player::start();
    let (status, said) = player.launch_again().ending();
    assert!(said.starts_with("error: Westerlies is already running"), "{said}");
    assert_eq!(status, Some(1));
    player.turn_wheel(1);

    player.game.signal(Signal::KILL);
    player.game.ending();
    wait_for("the window to go", || player.screen.windows().is_empty());
    let _next = player.launch_again();
    player.screen.enter_window();
}

#[test]
fn losing_the_display_saves_the_voyage_and_says_so() {
    let mut player = Player::start();
    player.turn_wheel(1);
    player.screen.server.signal(Signal::TERM);
    let (status, said) = player.game.ending();
    assert_eq!(player.save().setting, Layer::Mid);
    assert!(said.contains("error: the display was lost") && !said.contains("panicked"), "{said}");
    assert_eq!(status, Some(1));
}

#[test]
fn a_signal_to_stop_saves_the_voyage() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let mut player = Player::start();
        player.turn_wheel(1);
        player.game.signal(signal);
        assert_eq!(player.game.ending(), (Some(0), String::new()));
        assert_eq!(player.save().setting, Layer::Mid);
    }
}

#[test]
fn a_watched_map_follows_the_seed_and_its_file() {
    let (screen, folder) = (Screen::start(), tempfile::tempdir().unwrap());
    let path = folder.path().join("hop.xml");
    fs::write(&path, worldgen::BUILT_IN_SCENARIOS[1].xml).unwrap();
    let mut watcher = launch(&screen, folder.path(), &["maps", "--watch", "--scenario=hop.xml"]);
    screen.enter_window();
    let is_blank = |row: &[_]| row.iter().all(|&colour| colour == row[0]);
    wait_for("the map", || !is_blank(screen.picture().row(200)));

    let first = screen.picture();
    screen.tap(RIGHT);
    wait_for("the next seed", || screen.picture() != first);
    fs::write(&path, "<scenario").unwrap();
    wait_for("the fault's banner", || {
        let picture = screen.picture();
        let [_, red, green, _] = picture.row(5)[picture.width() / 2].to_rgb().to_be_bytes();
        red / 2 > green
    });
    screen.tap(ESCAPE);
    let (status, said) = watcher.ending();
    assert!(said.contains("from seed 2\nhop.xml:1:"), "{said}");
    assert_eq!(status, Some(0));
}

#[test]
fn the_watch_window_grows_and_shrinks_with_the_ring() {
    let (screen, folder) = (Screen::start(), tempfile::tempdir().unwrap());
    let save = |maps: usize| {
        let maps = "<map><clear/><town/><town/><country/></map>".repeat(maps);
        fs::write(folder.path().join("a.xml"), format!("<scenario>{maps}</scenario>")).unwrap();
    };
    save(1);
    let _watcher = launch(&screen, folder.path(), &["maps", "--watch", "--scenario=a.xml"]);
    screen.enter_window();
    let first = screen.size();
    save(8);
    wait_for("room for four maps in a row", || screen.size().0 > 4 * 320);
    save(1);
    wait_for("the first size", || screen.size() == first);
}

#[test]
fn a_library_that_cannot_be_loaded_is_named() {
    let (screen, folder) = (Screen::start(), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("hop.xml"), worldgen::BUILT_IN_SCENARIOS[1].xml).unwrap();
    for name in ["libxkbcommon-x11.so", "libxkbcommon-x11.so.0"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    let others = env::var_os(X_LIBRARIES).map(Into::into);
    let search_path = env::join_paths([folder.path().to_owned()].into_iter().chain(others));
    let mut command = program(&screen, folder.path());
    command.args(["maps", "--watch", "--scenario=hop.xml"]);
    command.env("LD_LIBRARY_PATH", search_path.unwrap());
    let (status, said) = Process::start(&mut command, Signal::KILL).ending();
    assert!(said.contains("needs a display") && said.contains("libxkbcommon-x11"), "{said}");
    assert_eq!((status, said.contains("panicked")), (Some(1), false), "{said}");
}
