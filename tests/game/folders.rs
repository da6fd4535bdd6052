//! Which files reach the list of scenarios, and what is said of those that do not.

use gfx::Font;
use rules::{FullWorld, Story};
use westerlies::headless::Headless;
use westerlies::world_code::{WorldCode, WorldKey};
use westerlies::{Buttons, Launch, ScenarioChoice, Scene};

use crate::player::{CLOCK, Player, islet, title};
use crate::reading::shows;
use crate::screenshot::Album;

/// Long enough for the most folders to be searched.
const LISTING_FRAMES: u32 = 300;

/// At the title, with a scenario called Mine at each of `paths`.
fn with_scenarios(paths: &[impl AsRef<str>]) -> Player {
    let mut machine = Headless::new(CLOCK);
    let file = |path: &str| (format!("scenarios/{path}"), islet("Mine").into());
    machine.platform.storage.files.extend(paths.iter().map(|path| file(path.as_ref())));
    Player::at_voyages(machine)
}

fn at_the_list(paths: &[impl AsRef<str>]) -> Player {
    let mut player = with_scenarios(paths);
    player.press(Buttons::A);
    player.wait(LISTING_FRAMES);
    player
}

#[test]
fn a_file_in_a_folder_or_saved_as_text_can_be_flown() {
    for path in ["mine.xml.txt", "MINE.XML.TXT", "isles/mine.xml", "m.xml/n/o/p/mine.xml.txt"] {
        let mut player = at_the_list(&[path]);
        assert!(!shows(&player, Font::Small, "not"), "{path}");
        player.go_to_last_row();
        if path.contains('/') {
            player.press_all(&[Buttons::UP, Buttons::A]);
        }
        player.fly_from_menu();
        assert_eq!(player.world().scenario_name, "Mine", "{path}");
    }
}

#[test]
fn every_file_of_crowded_folders_is_listed_once() {
    let paths = (0..750).map(|n| format!("{}{n:03}.xml", ["", "a/", "a/b/"][n % 3]));
    let mut player = at_the_list(&Vec::from_iter(paths));
    let top = player.machine.screen.clone();
    // The story, the pack and the example are there too.
    let built_in = worldgen::BUILT_IN_SCENARIOS.len() as i32;
    player.crank(30 * (built_in + 250 + 3));
    player.wait(30);
    assert!(player.machine.screen == top);
    player.crank(30 * built_in);
    player.wait(30);
    assert!(shows(&player, Font::Body, "A pack of 500 episodes."));
}

#[test]
fn the_card_is_up_before_more_than_250_names_are_listed() {
    // The example is one more name.
    for (files, has_card) in [(249, false), (250, true)] {
        let mut player = with_scenarios(&Vec::from_iter((0..files).map(|n| format!("{n}.xml"))));
        player.hold(Buttons::A, 1);
        player.wait(1);
        assert_eq!(shows(&player, Font::Body, "Listing your scenarios"), has_card);
        assert_eq!(player.scene(), if has_card { Scene::Listing } else { Scene::Picker });
        player.wait(1);
        assert_eq!(player.scene(), Scene::Picker);
    }
}

#[test]
fn a_shell_can_choose_a_file_in_a_folder() {
    let mut machine = Headless::new(CLOCK);
    for name in ["a", "b", "c"] {
        let path = format!("scenarios/{name}/isle.xml");
        machine.platform.storage.files.insert(path, islet(name).into());
    }
    let scenario = Some(ScenarioChoice::File("b/isle.xml".into()));
    machine.game.preselect(Launch { scenario, ..Launch::default() });
    let mut player = Player::launch(machine);
    player.fly_to(Scene::Landed);
    assert_eq!(player.world().scenario_name, "b");
}

#[test]
fn a_code_and_the_logbook_follow_a_file_into_a_folder() {
    let mut player = Player::in_scenario(&islet("Mine"));
    player.fly_to(Scene::Result);
    let world = player.world().clone();
    let files = &mut player.machine.platform.storage.files;
    let file = files.remove("scenarios/test.xml").unwrap();
    files.insert("scenarios/old/test.xml.txt".into(), file);

    let mut player = player.relaunch();
    player.open(title::LOGBOOK);
    player.fly_from_menu();
    // Its story now notes its place in that pack.
    let is_the_same =
        |other: &FullWorld| FullWorld { story: Story::new(), ..other.clone() } == world;
    assert!(player.scene() == Scene::Landed && is_the_same(player.world()));

    let mut friend = with_scenarios(&["from/a/friend.xml"]);
    friend.enter_code(WorldCode::of(WorldKey::of(&world)));
    assert!(friend.scene() == Scene::WorldReady && is_the_same(friend.world()));
}

#[test]
fn what_a_computer_hides_is_passed_over_in_silence() {
    let hidden = [".DS_Store", "__MACOSX/._a.xml", ".git/a.xml", "Thumbs.db", "a/desktop.ini"];
    let mut player = at_the_list(&hidden);
    player.press(Buttons::LEFT);
    assert!(player.machine.screen == at_the_list(&[""; 0]).machine.screen);
}

#[test]
fn the_list_says_what_is_left_off_and_why() {
    let mut album = Album::default();
    let mut player = at_the_list(&["mine.txt", "isles/mine.tmx", "a/b/c/d/e/mine.xml"]);
    album.check("some-not-listed", &player);
    player.press(Buttons::LEFT);
    album.check("not-listed", &player);
    assert!(shows(&player, Font::Body, "isles/mine.tmx and 1 more"));
    assert!(shows(&player, Font::Body, "Folders may go only 4 deep."));
    player.press(Buttons::B);
    album.check("some-not-listed", &player);
}

#[test]
fn the_limits_of_folders_are_told() {
    let folders = |count: usize| Vec::from_iter((0..count).map(|n| format!("{n}/mine.xml")));
    assert!(!shows(&at_the_list(&folders(200)), Font::Small, "See why"));
    let mut player = at_the_list(&folders(201));
    player.press(Buttons::LEFT);
    assert!(shows(&player, Font::Body, "Only 200 folders are searched."));
}

#[test]
fn the_reasons_fit_their_card_with_the_longest_names() {
    let long = "A long name for a folder ".repeat(6);
    let paths = (0..12).flat_map(|n| {
        [
            format!("{long}{n}.tmx"),
            format!("a/b/c/d/{long}{n}/mine.xml"),
            format!("{long}/{long}{n}/mine.xml"),
        ]
    });
    let mut player = at_the_list(&Vec::from_iter(paths));
    player.press(Buttons::LEFT);
    Album::default().check("not-listed-long-names", &player);
    assert!(shows(&player, Font::Body, "255 bytes."));
}

#[test]
fn a_code_whose_file_lies_too_deep_says_so() {
    let code = WorldCode::of(WorldKey::of(Player::in_scenario(&islet("Mine")).world()));
    let mut player = with_scenarios(&["a/b/c/d/e/mine.xml"]);
    player.enter_code(code);
    player.wait(2);
    assert!(shows(&player, Font::Body, "Folders may go only 4 deep."));
}

#[test]
fn a_path_that_is_too_long_is_listed_and_explained() {
    let path = |bytes: usize| format!("{}/{}.xml", "x".repeat(100), "y".repeat(bytes - 105));
    let mut player = at_the_list(&[path(255)]);
    player.press_all(&[Buttons::UP, Buttons::UP, Buttons::UP, Buttons::A]);
    player.fly_from_menu();
    assert_eq!(player.world().scenario_name, "Mine");

    let mut player = at_the_list(&[path(256)]);
    player.press_all(&[Buttons::UP, Buttons::UP, Buttons::UP, Buttons::A, Buttons::A]);
    Album::default().check("path-too-long", &player);
    player.press(Buttons::A);
    assert_eq!(player.scene(), Scene::Picker);
}
