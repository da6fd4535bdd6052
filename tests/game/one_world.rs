//! A scenario with a seed of its own is one world, however it is reached.

use gfx::Font;
use rules::FullWorld;
use westerlies::headless::Headless;
use westerlies::profile::Profile;
use westerlies::save::Store;
use westerlies::world_code::{WorldCode, WorldKey};
use westerlies::{Buttons, Launch, MenuItem, ScenarioChoice, Scene, SystemEvent};
use worldgen::{Scenario, Use};

use crate::player::{CLOCK, Player, islet_with, title};
use crate::reading::shows;

const SEED: u32 = 1872;

fn xml() -> String {
    islet_with(&format!(r#"name="Fixed" seed="{SEED}""#))
}

fn its_world() -> FullWorld {
    let scenario = Scenario::parse(xml().as_bytes(), Use::Flying).unwrap();
    FullWorld::generate(&scenario, SEED).unwrap()
}

fn with_the_file() -> Player {
    Player::with_files(&[("scenarios/fixed.xml", xml().as_bytes())])
}

#[test]
fn its_ticket_result_and_logbook_entry_carry_its_seed() {
    let code = WorldCode::of(WorldKey::of(&its_world()));
    assert_eq!(code.seed(), SEED);
    let mut machine = Headless::new(CLOCK);
    machine.platform.storage.files.insert("scenarios/fixed.xml".into(), xml().into());
    let scenario = Some(ScenarioChoice::File("fixed.xml".into()));
    machine.game.preselect(Launch { scenario, seed: Some(7), ..Launch::default() });
    let mut player = Player::launch(machine);
    // The first voyage asks for the shell's seed, and the second for the clock's.
    for _ in 0..2 {
        for scene in [Scene::WorldReady, Scene::Result] {
            player.fly_to(scene);
            assert!(*player.world() == its_world());
            if scene == Scene::Result {
                player.wait(30);
                player.press(Buttons::DOWN);
            }
            assert!(shows(&player, Font::Small, &code.to_string()), "{scene:?}");
        }
        player.choose(MenuItem::Title);
    }
    let mut profile = Profile::new();
    Box::<Store>::default().load_profile(&mut player.machine.platform.storage, &mut profile);
    assert!(profile.logbook.newest_first().map(|entry| entry.key.seed).eq([SEED]));

    player.open(title::LOGBOOK);
    player.fly_from_menu();
    assert!(player.scene() == Scene::Landed && *player.relaunch().world() == its_world());
}

#[test]
fn an_invitation_opens_on_it_and_asks_before_a_voyage_is_given_up() {
    let mut flying = Player::airborne();
    flying.machine.send(SystemEvent::Lock);
    let mut machine = Headless::new(CLOCK);
    machine.platform.storage = flying.machine.platform.storage.clone();
    machine.platform.storage.files.insert("scenarios/fixed.xml".into(), xml().into());
    machine.game.invite(WorldCode::of(WorldKey::of(&its_world())));
    let mut player = Player::launch(machine);
    player.wait_for(Scene::WorldReady);
    assert!(*player.world() == its_world());
    player.press(Buttons::A);
    assert_eq!(player.scene(), Scene::Notice);
    player.press(Buttons::A);
    assert!(player.scene() == Scene::Paused && player.world() == flying.world());
}

#[test]
fn its_code_finds_it() {
    let mut player = with_the_file();
    player.enter_code(WorldCode::of(WorldKey::of(&its_world())));
    assert!(player.scene() == Scene::WorldReady && *player.world() == its_world());
}

#[test]
fn the_atlas_asks_for_no_seed() {
    let mut player = with_the_file();
    player.open(title::ATLAS);
    player.go_to_last_row();
    player.wait(10);
    let list = player.machine.screen.clone();
    player.press(Buttons::A);
    player.wait_for(Scene::Atlas);
    assert!(*player.world() == its_world());
    player.press(Buttons::B);
    assert!(player.machine.screen == list);
}

#[test]
fn the_atlas_waits_for_a_slow_heading_to_learn_that() {
    let slow = format!("<!--{}-->", "é".repeat(4_000)).repeat(7) + &xml();
    let mut player = Player::with_files(&[("scenarios/slow.xml", slow.as_bytes())]);
    player.press_all(&[Buttons::UP, Buttons::UP, Buttons::A, Buttons::UP, Buttons::UP]);
    // These come in the list's first frames, before it can have read so far.
    for button in
        [Buttons::A, Buttons::empty(), Buttons::UP, Buttons::empty(), Buttons::UP, Buttons::A]
    {
        player.hold(button, 1);
    }
    assert_eq!(player.scene(), Scene::Picker);
    player.wait_for(Scene::Atlas);
    assert_eq!(player.world().seed, SEED);
}
