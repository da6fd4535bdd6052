//! An expedition's flight: choices, warnings, airdrops, greetings and the tow.

mod drops;
mod parcels;

use gfx::Font;
use rules::{FullWorld, Layer, Score, Voyage};
use westerlies::{Buttons, Scene, Sound, SystemEvent};
use worldgen::{Scenario, Use};

use crate::player::{EIGHTY_DAYS, EXPEDITION, Player};
use crate::reading::shows;
use crate::screenshot::Album;

const STEP: u32 = westerlies::STEP_FRAMES as u32;

/// Two maps of islands, with these `attributes` in the first tag.
fn isles(attributes: &str) -> String {
    format!(
        "<scenario name='Isles' rules='expedition' {attributes}>
        <define name='isle'><stamp count='7' radius='34-46' strength='140'/><oceans above='24'/>
          <river x='7' y='6-7' dir='W'/><town at='@(3-7,2-6)'/><town at='@(12-16,2-6)'/>
          <town at='@(10-15,9-12)'/><town at='@(3-7,8-12)'/><country/></define>
        <map title='Here'><call name='isle'/></map>
        <map title='There' about='Wherever Mid may wander, Low meanders homeward'>
          <call name='isle'/></map></scenario>"
    )
}

/// At home in the first world of the isles that `suits`.
fn setting_off_where(attributes: &str, suits: impl Fn(&FullWorld) -> bool) -> Player {
    let xml = isles(attributes);
    let scenario = Scenario::parse(xml.as_bytes(), Use::Flying).unwrap();
    let seed = (1..500).find(|&seed| suits(&FullWorld::generate(&scenario, seed).unwrap()));
    let seed = seed.expect("some world should suit");
    let mut player =
        Player::at_the_ticket(&xml.replacen("<scenario", &format!("<scenario seed='{seed}'"), 1));
    // The water moves in every frame, so the pictures depend on this number of them.
    player.hold(Buttons::A, 1);
    player.wait(3);
    player
}

fn world(player: &Player) -> &FullWorld {
    player.machine.game.world()
}

fn voyage(player: &Player) -> &Voyage {
    player.machine.game.voyage()
}

fn tally(player: &Player) -> Score {
    voyage(player).score(world(player))
}

/// The frames until the next step begins, with `buttons` held.
fn frames_to_next_step(player: &mut Player, buttons: Buttons) -> u32 {
    let steps = player.voyage().steps;
    (1..300).find(|_| (player.hold(buttons, 1), player.voyage().steps > steps).1).unwrap()
}

#[test]
fn the_autopilot_takes_pars_parcels_and_makes_its_drops() {
    let mut player = Player::choosing(EXPEDITION);
    player.fly_to(Scene::Result);
    let par = Score::par(world(&player));
    assert!(par.parcels > 0 && par.hits > 0 && tally(&player) == par);
    assert_eq!(voyage(&player).score(world(&player)), Score::par(world(&player)));
    let heard = |sound| player.heard.iter().filter(|&&it| it == sound).count() as u32;
    assert_eq!(
        [Sound::Choose, Sound::Drop, Sound::Hit].map(heard),
        [par.parcels, par.hits, par.hits]
    );
    assert_eq!([Sound::Spoiled, Sound::Near, Sound::Miss].map(heard), [0; 3]);
    assert!(heard(Sound::ParcelDelivered) > 0);
}

/// In the first frame of the descent to the first delivery, which is of a parcel.
fn descending() -> Player {
    let mut player = setting_off_where("", |world| {
        world
            .town(rules::TownId::HOME)
            .and_then(|town| town.parcel)
            .is_some_and(|parcel| parcel.par_takes)
    });
    player.fly_until(|player| tally(player).parcels == 1);
    player
}

#[test]
fn a_delivery_is_greeted_and_the_next_offer_is_made_beside_the_map() {
    let (mut album, mut player) = (Album::default(), descending());
    player.wait(72);
    album.check("greeting", &player);
    player.wait_for(Scene::Landed);
    album.check("after-greeting", &player);
    player.press(Buttons::A);
    assert_eq!(player.scene(), Scene::Cutscene);
}

#[test]
fn one_press_skips_the_descent_and_the_greeting_and_a_second_takes_off() {
    for frames in [0, 40, 90] {
        let mut player = descending();
        player.wait(frames);
        player.press(Buttons::A);
        assert_eq!(
            player.heard.iter().filter(|&&sound| sound == Sound::ParcelDelivered).count(),
            1
        );
        player.press(Buttons::A);
        player.wait(20);
        assert!(!player.voyage().balloon.is_landed);
    }
}

#[test]
fn the_longest_line_about_a_map_is_shown_whole() {
    let mut player = setting_off_where("tank='999'", |_| true);
    player.press_all(&[Buttons::A, Buttons::UP]);
    player.wait_for(Scene::Crossing);
    player.wait(20);
    assert!(["Wherever Mid", "homeward"].iter().all(|end| shows(&player, Font::Small, end)));
    Album::default().check("region-about", &player);
}

#[test]
fn the_tug_tows_straight_to_the_nearest_town() {
    let runs_dry_west_of_a_town = |world: &FullWorld| {
        let mut voyage = Voyage::new();
        voyage.begin(world, false);
        (0..200).any(|_| {
            let from = voyage.balloon.place.aloft.spot;
            voyage.step(world, Layer::High);
            voyage.tows == 1 && voyage.balloon.place.aloft.spot.x() > from.x() + 2
        })
    };
    let (mut album, mut player) =
        (Album::default(), setting_off_where("tank='50'", runs_dry_west_of_a_town));
    player.press(Buttons::A);
    player.press(Buttons::UP);
    player.wait_until(|player| player.machine.platform.sounds.contains(&Sound::Tow));
    player.wait(60);
    album.check("nearest-tow", &player);
    player.wait_for(Scene::Landed);
    album.check("nearest-towed", &player);
    player.crank(60);
    assert_eq!(player.scene(), Scene::Landed, "the crank waits for the news to be read");
    player.wait(20);
    player.crank(60);
    assert_eq!(player.scene(), Scene::Cutscene, "with nothing to choose, it takes off");
}

#[test]
fn an_expeditions_rules_are_taught_on_it_and_not_on_a_classic_voyage() {
    const PARCELS_AND_DROPS: [u8; 2] = [12, 13];
    for (scenario, are_taught) in [(EXPEDITION, true), (EIGHTY_DAYS, false)] {
        let mut player = Player::choosing(scenario);
        player.fly_to(Scene::Result);
        assert_eq!(PARCELS_AND_DROPS.map(|hint| player.saved().hints.has(hint)), [are_taught; 2]);
    }
}

#[test]
fn random_hands_never_upset_an_expedition() {
    let (mut player, mut random) = (Player::choosing(EXPEDITION), oorandom::Rand32::new(7));
    player.fly_to(Scene::Flight);
    let buttons =
        [Buttons::A, Buttons::A, Buttons::LEFT, Buttons::RIGHT, Buttons::UP, Buttons::DOWN];
    while player.voyage().steps < 900 && !player.voyage().is_over {
        match random.rand_range(0..40) as usize {
            _ if player.scene() == Scene::Chart && random.rand_range(0..4) == 0 => {
                player.press(Buttons::B)
            }
            0 => player.press(Buttons::B),
            1 => player.machine.send(SystemEvent::Unlock),
            2..8 => player.crank(random.rand_range(0..180) as i32 - 90),
            roll => drop(player.hold(buttons[roll % buttons.len()], random.rand_range(1..40))),
        }
    }
    // Whatever happened was heard of, and only once.
    player.wait(300);
    let Score { hits, nears, misses, .. } = tally(&player);
    let heard = |sound| player.heard.iter().filter(|&&it| it == sound).count() as u32;
    assert_eq!([Sound::Hit, Sound::Near, Sound::Miss].map(heard), [hits, nears, misses]);
    assert!(misses > 0 && heard(Sound::Choose) > 0);
}
