//! Storms and thermals in the course of a voyage.

use rules::{Layer, Score};
use westerlies::{Buttons, MenuItem, Scene, Sound};

use crate::player::{Player, title};
use crate::screenshot::Album;

const WEATHER: &[Sound] = &[Sound::Storm, Sound::Thermal];
/// High leads east from home through a storm, and then over a thermal.
const UNSETTLED: &str = "<scenario name='Unsettled' seed='3'><map><continent/>
    <town at='@(3,7)'/><town at='@(16,10)'/><wind layer='mid' dir='E' miny='7' maxy='7' maxx='16'/>
    <weather kind='storm' at='@(9,7)' radius='2'/><weather kind='storm' at='@(17,2)'/>
    <weather kind='thermal' at='@(14,7)'/><weather kind='thermal' at='@(2,12)'/></map></scenario>";

fn hold_until_column(player: &mut Player, x: usize) {
    player.wait_until(|player| player.voyage().balloon.place.aloft.spot.x() == x);
}

#[test]
fn weather_overrides_the_lever_and_is_seen_and_heard() {
    let (mut album, mut player) = (Album::default(), Player::in_scenario(UNSETTLED));
    player.press(Buttons::A);
    player.wait_for(Scene::Flight);
    player.press(Buttons::UP);
    hold_until_column(&mut player, 6);
    player.wait(20);
    assert_eq!(
        (player.voyage().balloon.place.aloft.layer, &player.heard_of(WEATHER)[..]),
        (Layer::High, &[][..])
    );
    album.check("weather-ahead", &player);
    player.choose(MenuItem::Chart);
    player.crank(300);
    album.check("weather-plan", &player);
    player.crank(-300);
    player.press(Buttons::DOWN);
    album.check("weather-mid", &player);
    player.press(Buttons::DOWN);
    album.check("weather-low", &player);
    player.press_all(&[Buttons::B, Buttons::A]);

    hold_until_column(&mut player, 10);
    assert_eq!(
        (player.voyage().balloon.place.aloft.layer, &player.heard_of(WEATHER)[..]),
        (Layer::Mid, &[Sound::Storm][..])
    );
    player.press_all(&[Buttons::DOWN]);
    hold_until_column(&mut player, 13);
    let fuel = player.voyage().balloon.fuel;
    hold_until_column(&mut player, 15);
    assert_eq!(
        (player.voyage().balloon.place.aloft.layer, player.voyage().balloon.fuel),
        (Layer::High, fuel)
    );
    assert_eq!(player.heard_of(WEATHER), [Sound::Storm, Sound::Thermal]);
}

#[test]
fn a_voyage_with_weather_is_saved_with_it_and_par_can_be_flown() {
    let mut player = Player::in_scenario(UNSETTLED);
    player.fly_until(|player| player.voyage().steps == 2);
    player.choose(MenuItem::Title);
    player.machine.platform.storage.files.remove("scenarios/test.xml");
    let mut player = player.relaunch();
    player.fly_to(Scene::Result);
    assert!(player.voyage().is_over);
    assert_eq!(player.voyage().score(player.world()), Score::par(player.world()));
    assert!(!player.heard_of(WEATHER).is_empty(), "par should meet the weather");
}

#[test]
fn the_atlas_shows_it() {
    let mut player = Player::with_files(&[("scenarios/test.xml", UNSETTLED.as_bytes())]);
    player.open(title::ATLAS);
    player.wait(10);
    player.press_all(&[Buttons::UP, Buttons::UP, Buttons::A]);
    player.wait_for(Scene::Atlas);
    player.press(Buttons::LEFT);
    player.wait(20);
    Album::default().check("weather-atlas", &player);
}
