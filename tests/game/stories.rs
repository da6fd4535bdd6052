//! A story as the player meets it: in the theatre, at towns, and from the air.

use gfx::Font;
use rules::{FullWorld, Role, TownId};
use westerlies::{Buttons, MenuItem, Scene, SystemEvent, preview};
use worldgen::{BUILT_IN_SCENARIOS, Scenario, Use};

use crate::player::Player;
use crate::reading::shows;
use crate::screenshot::Album;

const ODYSSEY: &str = r#"<scenario name="The Odyssey" author="A. Maker" rules="expedition" seed="2">
  <prologue who="Athena" face="duchess">Ten years, and not one letter home.</prologue>
  <prologue>He sets off.

    It is a Tuesday.</prologue>
  <map title="Aeolia">
    <continent/>
    <town name="Ithaca" who="Athena" says="Mind the gap." to="Bronze Walls" parcel="none"/>
    <town name="Bronze Walls" to="Far Shore" parcel="ice" cargo="Bag of winds" who="Aeolus"
          says="Do not open it. I mean that most sincerely. The last crew opened it, and they are still in Norway."
          thanks="You opened it."/>
    <town name="Far Shore" to="Ithaca" thanks="About time." parcel="none"/>
    <outpost at="@(2-17,2-12)" kind="ship" name="Sirens" says="Sing? Us?"/>
  </map>
  <epilogue>She has finished the weaving.</epilogue>
</scenario>"#;

/// Lets the autopilot fly until a page begins with these `words`.
#[track_caller]
fn fly_to_page(player: &mut Player, words: &str) {
    for _ in 0..40 {
        player.fly_until(|player| [Scene::Story, Scene::Result].contains(&player.scene()));
        player.wait(120);
        if shows(player, Font::Small, words) {
            return;
        }
        assert_eq!(player.scene(), Scene::Story, "no page said {words:?}");
        player.press(Buttons::A);
    }
    panic!("no page said {words:?}");
}

#[test]
fn a_story_is_told_in_order_from_its_ticket_to_its_epilogue() {
    let (mut album, mut player) = (Album::default(), Player::at_the_ticket(ODYSSEY));
    assert!(shows(&player, Font::Small, "by A. Maker"));
    album.check("story-ticket", &player);
    player.press(Buttons::A);
    for (words, speaker, picture) in [
        ("Ten years", "Athena", Some("story-prologue")),
        ("He sets off.", "1/2", Some("story-narration")),
        ("It is a Tuesday.", "2/2", None),
        ("Mind the gap.", "Athena", Some("story-departure")),
        ("Do not open it.", "Aeolus", Some("story-says")),
        ("The last crew opened it", "2/2", None),
        ("You opened it.", "Aeolus", Some("story-thanks")),
        ("About time.", "Athena", None),
        ("She has finished", "Ⓐ", Some("story-epilogue")),
    ] {
        fly_to_page(&mut player, words);
        assert!(shows(&player, Font::Body, speaker), "{words}");
        picture.inspect(|name| album.check(name, &player));
    }
    player.press(Buttons::A);
    assert_eq!((player.scene(), player.voyage().score(player.world()).parcels), (Scene::Result, 1));
}

#[test]
fn a_named_parcel_stands_chosen_and_goes_by_its_name() {
    let (mut album, mut player) = (Album::default(), Player::in_scenario(ODYSSEY));
    fly_to_page(&mut player, "Do not open it.");
    player.press(Buttons::B);
    assert!(
        player.scene() == Scene::Landed && player.voyage().offer(player.world()).unwrap().is_taken
    );
    assert!(shows(&player, Font::Small, "Bag of winds"));
    album.check("story-cargo", &player);
    // It is flown High until it is late.
    player.press(Buttons::A);
    player.crank(120);
    player.wait_until(|player| player.voyage().score(player.world()).spoiled == 1);
    player.wait_until(|player| shows(player, Font::Body, "Bag of winds,"));
}

#[test]
fn an_outpost_speaks_when_its_packet_is_down_and_time_stands_still() {
    let hit_early = |seed: &u32| {
        let scenario = Scenario::parse(with_seed(*seed).as_bytes(), Use::Flying).unwrap();
        (1..10).contains(&FullWorld::generate(&scenario, 0).unwrap().maps[0].outposts[0].par_step)
    };
    let xml = with_seed((1..).find(hit_early).unwrap());
    let mut player = Player::in_scenario(&xml);
    fly_to_page(&mut player, "Sing? Us?");
    Album::default().check("story-outpost", &player);
    let steps = player.voyage().steps;
    assert_eq!(player.wait(200), 0, "nothing is drawn");
    assert!(player.voyage().steps == steps && !player.machine.platform.awake);

    let mut player = Player::in_scenario(&xml.replace(r#"says="Sing? Us?""#, ""));
    player.fly_until(|player| player.voyage().score(player.world()).hits == 1);
    player.fly_until(|player| {
        [Font::Body, Font::Small].iter().any(|&font| shows(player, font, "Delivered to Sirens"))
    });
}

fn with_seed(seed: u32) -> String {
    ODYSSEY.replace(r#"seed="2""#, &format!(r#"seed="{seed}""#))
}

#[test]
fn a_saved_voyage_keeps_its_words_without_its_file() {
    let mut player = Player::in_scenario(ODYSSEY);
    player.machine.platform.storage.files.remove("scenarios/test.xml").unwrap();
    let mut player = player.relaunch();
    player.press(Buttons::A);
    fly_to_page(&mut player, "Ten years");
    fly_to_page(&mut player, "You opened it.");

    // What was being said when the power went is said again.
    let mut player = player.relaunch();
    player.press(Buttons::A);
    fly_to_page(&mut player, "You opened it.");
    fly_to_page(&mut player, "She has finished");
}

#[test]
fn no_page_is_lost_to_the_system_or_to_a_skipped_landing() {
    let mut player = Player::in_scenario(ODYSSEY);
    player.fly_until(|player| player.voyage().steps > 0 && player.voyage().balloon.is_landed);
    player.press(Buttons::A);
    for event in [SystemEvent::Lock, SystemEvent::Unlock, SystemEvent::Pause, SystemEvent::Resume] {
        player.machine.send(event);
    }
    player.choose(MenuItem::Chart);
    player.press(Buttons::B);
    player.wait(200);
    assert!(player.scene() == Scene::Story && shows(&player, Font::Small, "Do not open it."));
}

#[test]
fn a_puzzle_has_its_pages_and_takes_up_edited_words() {
    let xml = r#"<scenario name="Riddle" rules="puzzle"><prologue face="cat">Well?</prologue>
        <map><clear/><town at="@(3,7)"/><town at="@(16,4)" says="One."/>
        <town at="@(12,11)" says="Two."/><country/></map><epilogue>Purr.</epilogue></scenario>"#;
    let mut player = Player::at_the_ticket(xml);
    assert!(shows(&player, Font::Body, "The harbour cat"));
    player.fly_to(Scene::Puzzle);
    player.fly_to(Scene::Story);
    let second = if shows(&player, Font::Small, "One.") { "Two." } else { "One." };
    player.choose(MenuItem::Title);

    let mut resumed = player.relaunch();
    resumed.machine.platform.storage.files.remove("scenarios/test.xml").unwrap();
    resumed.press(Buttons::A);
    fly_to_page(&mut resumed, second);
    fly_to_page(&mut resumed, "Purr.");
    resumed.press(Buttons::A);
    assert!(resumed.scene() == Scene::Result && shows(&resumed, Font::Body, "Try again"));

    let mut edited = player.relaunch();
    let file = xml.replace("Purr.", "Hiss.").into();
    edited.machine.platform.storage.files.insert("scenarios/test.xml".into(), file);
    edited.open(crate::player::title::NEW_VOYAGE);
    edited.press_all(&[Buttons::UP, Buttons::UP, Buttons::A]);
    edited.wait_for(Scene::WorldReady);
    assert!(edited.attempt().has_begun());
    fly_to_page(&mut edited, "Hiss.");
}

#[test]
fn a_preview_is_the_scene_that_is_played() {
    let mut player = Player::in_scenario(ODYSSEY);
    let prologue = preview::story_pages(player.world(), Role::Prologue);
    assert!(prologue.len() == 3 && prologue[0] == *player.machine.screen);
    fly_to_page(&mut player, "The last crew");
    let pages = preview::town_scene(player.world(), TownId { map: 0, town: 1 });
    let is_alike = |x, y| pages[1].is_white(x, y) == player.machine.screen.is_white(x, y);
    assert!(pages.len() == 2 && (0..320).all(|x| (0..240).all(|y| is_alike(x, y))));
}

#[test]
fn the_great_cities_have_their_landmarks() {
    let earth = Scenario::parse(BUILT_IN_SCENARIOS[3].xml.as_bytes(), Use::Flying).unwrap();
    let (world, mut album) = (FullWorld::generate(&earth, 1).unwrap(), Album::default());
    let mut shown = 0;
    for (id, town) in world.towns() {
        let mut nameless = world.clone();
        nameless.maps[usize::from(id.map)].towns[usize::from(id.town)].name.clear();
        let [scene, plain] =
            [&world, &nameless].map(|world| preview::town_scene(world, id).remove(0));
        shown += usize::from(scene.rows[45..160] != plain.rows[45..160]);
        if ["London", "San Francisco"].contains(&&*town.name) {
            album.check_frame(&format!("landmark-{}", id.map), &scene);
        }
    }
    assert_eq!(shown, gfx::art::LANDMARK.len());
}
