//! A folder as one entry in the list, the game's own story, and a game of its own.

use gfx::Font;
use westerlies::world_code::{WorldCode, WorldKey};
use westerlies::{Autopilot, Buttons, MenuItem, ScenarioChoice, Scene, pack};
use worldgen::{BUILT_IN_SCENARIOS, EPISODES};

use crate::player::{Player, islet_with, title};
use crate::reading::shows;
use crate::screenshot::Album;

const PUZZLE: &str = r#"<scenario name="Scylla or Charybdis" rules="puzzle" about="Neither, ideally.">
    <map><clear/><town at="@(3,7)"/><town at="@(16,4)"/><country/></map></scenario>"#;

/// Two voyages with a puzzle between them, each under its file's name.
fn episodes() -> [(&'static str, String); 3] {
    [
        (
            "1.xml",
            islet_with(
                r#"name="Troy" author="A. Maker" about="Ten years, and not one letter home.""#,
            ),
        ),
        ("2.xml", PUZZLE.into()),
        ("10.xml", islet_with(r#"name="Ithaca""#)),
    ]
}

fn with_pack() -> Player {
    let files = episodes().map(|(name, xml)| (format!("scenarios/The Odyssey/{name}"), xml));
    Player::with_files(&Vec::from_iter(files.iter().map(|(path, xml)| (&**path, xml.as_bytes()))))
}

/// From the title's *Voyages*, past the example to the pack.
fn go_to_pack(player: &mut Player) {
    player.press_all(&[Buttons::A, Buttons::UP, Buttons::UP, Buttons::UP]);
}

/// Flies what is on the screen to its result, and waits until A is on offer.
fn finish(player: &mut Player) {
    player.fly_to(Scene::Result);
    player.wait(60);
}

fn next(player: &mut Player) {
    assert!(shows(player, Font::Body, "Next"));
    player.press(Buttons::A);
    player.wait_for(Scene::WorldReady);
}

#[test]
fn a_pack_is_flown_in_natural_order_by_next_and_shows_what_was_won() {
    let (mut album, mut player) = (Album::default(), with_pack());
    go_to_pack(&mut player);
    assert!(shows(&player, Font::Small, "By A. Maker") && !shows(&player, Font::Body, "Troy"));
    album.check("pack-in-list", &player);
    player.press(Buttons::A);
    album.check("pack", &player);
    finish(&mut player);
    next(&mut player);
    assert_eq!(player.world().scenario_name, "Scylla or Charybdis");
    finish(&mut player);
    next(&mut player);
    assert_eq!(player.world().scenario_name, "Ithaca");
    finish(&mut player);
    assert!(!shows(&player, Font::Body, "Next") && shows(&player, Font::Body, "Fly it again"));
    player.press(Buttons::B);
    player.wait(10);
    album.check("pack-finished", &player);

    // The medals outlast the logbook's entries.
    let saved = player.saved();
    assert!(
        saved.finishes.all().len() == 2 && saved.finishes.all().iter().all(|it| it.medal.is_some())
    );
}

#[test]
fn a_pack_opens_on_the_episode_under_way_and_a_resumed_one_still_has_next() {
    let mut player = with_pack();
    go_to_pack(&mut player);
    finish(&mut player);
    next(&mut player);
    finish(&mut player);
    next(&mut player);
    player.fly_to(Scene::Flight);
    player.choose(MenuItem::Title);
    let steps = player.voyage().steps;

    let mut player = player.relaunch();
    player.open(title::NEW_VOYAGE);
    player.press_all(&[Buttons::UP, Buttons::UP, Buttons::UP, Buttons::A]);
    player.wait(10);
    Album::default().check("pack-under-way", &player);
    player.press(Buttons::A);
    assert_eq!((player.scene(), player.voyage().steps), (Scene::Paused, steps));

    let mut player = with_pack();
    go_to_pack(&mut player);
    player.fly_to(Scene::Flight);
    let mut player = player.relaunch();
    finish(&mut player);
    next(&mut player);
    assert_eq!(player.world().scenario_name, "Scylla or Charybdis");
}

#[test]
fn an_ending_that_was_missed_can_be_read_from_the_pack() {
    let xml = islet_with("").replace("</scenario>", "<epilogue>At last.</epilogue></scenario>");
    let mut player = with_pack();
    player.machine.platform.storage.files.insert("scenarios/The Odyssey/1.xml".into(), xml.into());
    go_to_pack(&mut player);
    player.press(Buttons::A);
    assert!(!shows(&player, Font::Small, "The ending"), "it is not yet earned");
    player.fly_to(Scene::Story);
    let mut player = player.relaunch();
    player.open(title::NEW_VOYAGE);
    player.press_all(&[Buttons::UP, Buttons::UP, Buttons::UP, Buttons::A, Buttons::UP]);
    assert!(shows(&player, Font::Small, "The ending"));
    player.press(Buttons::RIGHT);
    player.wait_for(Scene::Story);
    player.wait(20);
    assert!(shows(&player, Font::Small, "At last."));
    player.press(Buttons::A);
    player.wait(10);
    assert!(shows(&player, Font::Small, "The ending"));
    player.press(Buttons::A);
    player.wait_for(Scene::WorldReady);
}

#[test]
fn next_says_so_if_the_pack_has_gone() {
    let mut player = with_pack();
    go_to_pack(&mut player);
    finish(&mut player);
    player.machine.platform.storage.files.retain(|path, _| !path.contains("Odyssey"));
    player.press(Buttons::A);
    player.wait(10);
    assert!(shows(&player, Font::Large, "Pack not found"));
}

#[test]
fn what_was_won_with_a_loose_file_holds_in_a_pack() {
    let mut player = Player::at_the_ticket(PUZZLE);
    finish(&mut player);
    let files = &mut player.machine.platform.storage.files;
    files.remove("scenarios/test.xml").unwrap();
    files.insert("scenarios/Mine/a.xml".into(), PUZZLE.into());
    files.insert("scenarios/Mine/b.xml".into(), "<scenario name='Unsound'><map>".into());
    let mut player = player.relaunch();
    player.open(title::NEW_VOYAGE);
    player.press_all(&[Buttons::UP, Buttons::UP, Buttons::UP, Buttons::A]);
    player.wait(10);
    // The cursor has passed over the solved puzzle.
    assert!(shows(&player, Font::Small, "2 of 2") && shows(&player, Font::Small, "has a fault"));
    Album::default().check("pack-fault", &player);
    player.press(Buttons::A);
    assert!(shows(&player, Font::Body, "Mine/b.xml, line 1:"));
    player.press(Buttons::A);
    assert!(shows(&player, Font::Small, "2 of 2"));
}

#[test]
fn our_own_story_is_flown_from_the_list_to_its_end() {
    let (mut album, mut player) = (Album::default(), Player::with_files(&[]));
    player.press_all(&[Buttons::A, Buttons::UP]);
    album.check("scenarios-story", &player);
    player.press(Buttons::A);
    player.wait(60);
    album.check("pack-story", &player);
    player.fly_to(Scene::Story);
    album.check("story-london", &player);
    for (number, episode) in (1..).zip(EPISODES) {
        finish(&mut player);
        assert_eq!(player.world().scenario_name, episode.title);
        if number < EPISODES.len() {
            assert!(shows(&player, Font::Body, "Next"));
            player.press(Buttons::A);
        }
    }
    let world = player.world().clone();
    let mut friend = Player::new();
    friend.enter_code(WorldCode::of(WorldKey::of(&world)));
    assert!(*friend.world() == world);
}

#[test]
fn the_autopilot_finds_an_episode() {
    let mut player = Player::new();
    player
        .hand_over(Autopilot::with_scenario(ScenarioChoice::BuiltIn(BUILT_IN_SCENARIOS.len() + 1)));
    player.fly_to(Scene::Story);
    assert_eq!(player.world().scenario_name, EPISODES[1].title);
}

#[test]
fn a_game_of_its_own_opens_on_its_pack() {
    let mut player = Player::unlaunched();
    let episodes = episodes();
    let files = pack::bundled_files(
        "Odyssey",
        &episodes.each_ref().map(|(name, xml)| (*name, xml.as_bytes())),
    );
    player.machine.platform.storage.bundle.extend(files);
    player.wait(20);
    assert!(shows(&player, Font::Large, "Odyssey") && shows(&player, Font::Body, "Troy"));
    finish(&mut player);
    next(&mut player);
    assert_eq!(player.world().scenario_name, "Scylla or Charybdis");
    assert!(!player.machine.platform.storage.files.contains_key("scenarios/example.xml"));

    // The rest of the game lies behind it, and its list leads back.
    player.press_all(&[Buttons::B, Buttons::B]);
    player.open(title::NEW_VOYAGE);
    player.wait(10);
    Album::default().check("pack-own-game", &player);
}
