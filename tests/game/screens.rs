//! A picture of every screen of a voyage.

use rules::{Layer, MAX_TOWNS, TownId, Voyage};
use westerlies::save::{Store, VoyageNotes};
use westerlies::{Buttons, MenuItem, Scene, SystemEvent};

use crate::player::{Player, title};
use crate::screenshot::Album;

#[test]
fn a_first_voyage() {
    let (mut album, mut player) = (Album::default(), Player::new());
    album.check("title", &player);
    player.press(Buttons::A);
    album.check("scenarios", &player);
    player.press(Buttons::A);
    album.check("generating", &player);
    player.wait_for(Scene::WorldReady);
    player.wait(60);
    album.check("world-ready", &player);
    player.press(Buttons::A);
    album.check("departure", &player);
    player.hold(Buttons::A, 9);
    album.check("take-off", &player);
    player.fly_until(|player| player.voyage().steps == 2);
    // Part of the panel follows a step by a frame.
    player.fly_a_frame();
    album.check("hint", &player);

    let over_town = |player: &Player| player.voyage().balloon.place.town(player.world()).is_some();
    player.fly_until(over_town);
    player.press(Buttons::DOWN);
    album.check("approach", &player);
    player.fly_until(|player| player.scene() == Scene::Cutscene);
    player.wait(18);
    album.check("landing", &player);
    player.fly_until(|player| player.voyage().score(player.world()).deliveries() > 0);
    player.wait(74);
    album.check("delivery", &player);
    player.wait_for(Scene::Landed);
    album.check("postcard", &player);

    player.fly_until(|player| {
        player.voyage().score(player.world()).deliveries() > 0 && player.scene() == Scene::Flight
    });
    player.hold(Buttons::B, 12);
    album.check("chart", &player);
    player.fly_to(Scene::Crossing);
    player.wait(12);
    album.check("crossing", &player);

    for leg in 1..8 {
        player.fly_until(|player| {
            let voyage = player.voyage();
            let layer = Layer::ALL[usize::from(leg % 3)];
            let has_called = |town| !voyage.mail.waits_at(TownId { map: leg, town });
            let settled = (0..MAX_TOWNS as u8).any(has_called) && player.scene() == Scene::Flight;
            voyage.balloon.place.leg > leg || settled && voyage.balloon.place.aloft.layer == layer
        });
        let steps = player.voyage().steps;
        player.fly_until(|player| player.voyage().steps > steps);
        player.fly_a_frame();
        album.check(&format!("flight-map-{}", leg + 1), &player);
    }
    player.machine.send(SystemEvent::Pause);
    album.check_frame("pause-picture", player.machine.platform.pause_picture.as_ref().unwrap());
    player.machine.send(SystemEvent::Resume);
    player.wait(2);
    album.check("paused", &player);

    player.press_all(&[Buttons::B, Buttons::RIGHT]);
    player.wait(1);
    album.check("chart-pinned", &player);
    player.fly_until(|player| {
        player.voyage().balloon.place.leg == 8 && player.scene() == Scene::Flight
    });
    player.wait(4);
    album.check("last-leg", &player);

    player.fly_until(|player| player.voyage().medal(player.world()).is_some());
    player.wait(160);
    album.check("homecoming", &player);
    player.wait_for(Scene::Result);
    player.wait(42);
    album.check("result", &player);
    player.press(Buttons::B);
    player.open(title::LOGBOOK);
    album.check("logbook", &player);
}

#[test]
fn a_voyage_that_goes_badly() {
    let (mut album, mut player) = (Album::default(), Player::new());
    player.fly_to(Scene::Flight);
    player.press(Buttons::UP);
    player.wait_until(|player| player.voyage().balloon.place.aloft.spot.x() == 16);
    player.wait(1);
    album.check("leaving-mail", &player);
    player.wait_until(|player| player.voyage().balloon.fuel < 14);
    player.wait(10);
    album.check("low-fuel", &player);
    player.wait_until(|player| player.voyage().balloon.fuel <= 4);
    player.wait(20);
    album.check("running-dry", &player);
    player.wait_for(Scene::Cutscene);
    player.wait(84);
    album.check("tow", &player);
    player.wait_for(Scene::Landed);
    album.check("towed", &player);
    player.choose(MenuItem::Restart);
    album.check("restart", &player);
    player.press(Buttons::B);
    player.choose(MenuItem::Title);
    album.check("title-continue", &player);
}

#[test]
fn an_old_hand_at_a_relaxed_pace() {
    let (mut album, mut player) = (Album::default(), Player::new());
    player.open(title::OPTIONS);
    player.press_all(&[
        Buttons::A,
        Buttons::DOWN,
        Buttons::A,
        Buttons::UP,
        Buttons::UP,
        Buttons::A,
    ]);
    player.choose(MenuItem::Title);
    player.docked = true;
    player.fly_until(|player| player.voyage().steps == 2);
    player.fly_a_frame();
    album.check("old-hand", &player);
}

#[test]
fn the_longest_names_and_the_largest_numbers() {
    let name = "Włodzimierz-Wołyński MMMM ŒUVRE WWWWWWWWWWWW 世界";
    let towns = format!(r#"<town name="{name}"/>"#).repeat(6);
    let maps = format!(r#"<map name="{name}"><clear/><river/>{towns}<country/></map>"#).repeat(16);
    let xml = format!(r#"<scenario name="{name}" days="999" tank="999">{maps}</scenario>"#);
    let mut album = Album::default();
    let mut player = Player::with_files(&[("scenarios/long.xml", xml.as_bytes())]);
    player.press_all(&[Buttons::A, Buttons::UP, Buttons::UP, Buttons::A]);
    player.wait_for(Scene::WorldReady);
    album.check("longest-world-ready", &player);
    player.fly_until(|player| {
        player.scene() == Scene::Landed && player.voyage().score(player.world()).deliveries() > 90
    });
    album.check("longest-postcard", &player);
    player.machine.send(SystemEvent::Pause);
    album.check_frame(
        "longest-pause-picture",
        player.machine.platform.pause_picture.as_ref().unwrap(),
    );

    // Nobody would wait for the largest day, so it is written into a save on the last approach.
    let par = player.world().par.settings.len() as u32;
    player.fly_until(|player| player.voyage().steps == par - 1);
    let (world, mut voyage) = (player.world().clone(), player.voyage().clone());
    let mut with_save_of = |voyage: &Voyage| {
        let (mut store, storage) = (Box::new(Store::new()), &mut player.machine.platform.storage);
        let notes =
            store.load_voyage(storage, &mut world.clone(), &mut voyage.clone()).unwrap_or_default();
        store.save_voyage(storage, &world, voyage, VoyageNotes { setting: Layer::Low, ..notes });
        player.relaunch()
    };
    let mut idler = with_save_of(&Voyage { mail: Voyage::new().mail, ..voyage.clone() });
    idler.fly_to(Scene::Result);
    album.check("too-few-letters", &idler);
    voyage.steps = 99_980;
    let mut player = with_save_of(&voyage);
    player.press(Buttons::A);
    album.check("largest-panel", &player);
    player.press(Buttons::A);
    player.wait_for(Scene::Result);
    player.wait(42);
    album.check("largest-result", &player);
    player.press(Buttons::B);
    player.open(title::LOGBOOK);
    album.check("largest-logbook", &player);
}

fn in_london() -> Player {
    let mut player = Player::new();
    player.press_all(&[Buttons::A, Buttons::DOWN, Buttons::DOWN]);
    player.fly_from_menu();
    player
}

#[test]
fn the_earth() {
    let (mut album, mut player) = (Album::default(), in_london());
    for (leg, name) in [(2, "earth-india"), (7, "earth-eastern-states")] {
        player.fly_until(|player| player.voyage().balloon.place.leg == leg);
        player.fly_to(Scene::Flight);
        let steps = player.voyage().steps;
        player.fly_until(|player| player.voyage().steps > steps + 1);
        player.fly_a_frame();
        album.check(name, &player);
    }
    player.fly_to(Scene::Result);
    player.wait(30);
    album.check("earth-result", &player);
}
