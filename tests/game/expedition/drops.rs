//! Aiming a packet, and watching it fall.

use gfx::Font;
use rules::{Aloft, FullWorld, Layer, Score, Voyage};
use westerlies::{Buttons, MenuItem, Scene, Sound, SystemEvent};

use super::{STEP, frames_to_next_step, setting_off_where, tally, voyage, world};
use crate::player::Player;
use crate::reading::shows;
use crate::screenshot::Album;

/// Par's voyage as it stands when the first packet is due.
fn at_first_drop(world: &FullWorld) -> Option<Voyage> {
    let due = world.maps[0].outposts.iter().map(|outpost| outpost.par_step).min()?;
    let mut voyage = Voyage::new();
    voyage.begin(world, false);
    for steps in 0..due.into() {
        voyage.act_as_par(world, steps);
        voyage.step(world, world.par.settings[steps]);
    }
    Some(voyage)
}

/// At the start of the step in which par makes its first drop, which is inland and from `layer`.
fn nearing_a_drop(layer: Layer) -> Player {
    let mut player = setting_off_where("", |world| {
        at_first_drop(world).is_some_and(|voyage| {
            let Aloft { spot, layer: height } = voyage.balloon.place.aloft;
            let is_inland = (4..16).contains(&spot.x()) && (4..11).contains(&spot.y());
            height == layer && is_inland
        })
    });
    let due = at_first_drop(world(&player)).unwrap().steps;
    player.fly_until(|player| player.voyage().steps == due);
    player
}

fn wait_to_hear(player: &mut Player, sound: Sound) {
    player.wait_until(|player| player.heard.contains(&sound));
}

#[test]
fn the_step_for_a_hit_is_slowed_and_the_packet_is_caught() {
    let mut passing = nearing_a_drop(Layer::Mid);
    assert!(frames_to_next_step(&mut passing, Buttons::RIGHT) >= 2 * STEP - 8);

    let (mut album, mut player) = (Album::default(), nearing_a_drop(Layer::Mid));
    player.wait(30);
    album.check("drop-cue", &player);
    player.press(Buttons::LEFT);
    assert!(voyage(&player).airdrops.falling.is_some() && player.heard.contains(&Sound::Drop));
    player.wait(14);
    album.check("drop-opening", &player);
    player.wait(70);
    album.check("drop-falling", &player);
    player.wait_until(|player| tally(player).hits == 1);
    assert!(!player.heard.contains(&Sound::Hit), "it has a step's fall still to be shown");
    wait_to_hear(&mut player, Sound::Hit);
    let mut before_the_hit = player.heard.iter().take_while(|&&sound| sound != Sound::Hit);
    assert!(before_the_hit.all(|&sound| sound != Sound::Stamp), "its stamp must not give it away");
    player.wait(14);
    album.check("drop-caught", &player);
}

#[test]
fn a_packet_that_falls_wide_is_spent_and_then_the_button_does_nothing() {
    let (mut album, mut player) = (Album::default(), setting_off_where("", |_| true));
    player.press(Buttons::A);
    player.wait_for(Scene::Flight);
    let packets = voyage(&player).airdrops.packets_left(world(&player), 0);
    for _ in 0..56 {
        player.press(Buttons::LEFT);
        player.wait(STEP / 4);
    }
    assert_eq!(player.heard.iter().filter(|&&sound| sound == Sound::Drop).count(), packets);
    assert_eq!(voyage(&player).airdrops.packets_left(world(&player), 0), 0);
    assert!(player.heard.contains(&Sound::Miss));
    album.check("drops-spent", &player);
}

#[test]
fn the_chart_shows_outposts_and_where_a_packet_would_fall() {
    let (mut album, mut player) = (Album::default(), nearing_a_drop(Layer::Mid));
    player.choose(MenuItem::Chart);
    album.check("chart-drop", &player);
    player.crank(30);
    player.wait(4);
    album.check("chart-drop-marker", &player);
    player.press(Buttons::LEFT);
    assert!(voyage(&player).airdrops.falling.is_none(), "left only winds the marker back");
}

#[test]
fn the_float_is_explained_with_the_first_prompt_and_never_again() {
    let mut player = setting_off_where("", |_| true);
    let is_prompted = |player: &Player| {
        player.machine.platform.sounds.contains(&Sound::Hint)
            && shows(player, Font::Body, "On target!")
    };
    for is_first in [true, false] {
        player.fly_until(is_prompted);
        assert_eq!(shows(&player, Font::Body, "It floats 8 tiles"), is_first);
        let steps = player.voyage().steps;
        player.wait(4 * STEP);
        assert_eq!(player.voyage().steps == steps, is_first, "the first is left up to be read");
        player.wait(4 * STEP);
        player.choose(MenuItem::Restart);
        player.press(Buttons::A);
    }
}

#[test]
fn a_voyage_resumed_at_any_frame_of_a_fall_shows_the_packet_come_down() {
    let mut player = nearing_a_drop(Layer::High);
    player.fly_until(|player| voyage(player).airdrops.falling.is_some());
    let mut frames = 0;
    while voyage(&player).airdrops.falling.is_some() {
        player.machine.send(SystemEvent::Terminate);
        let mut next = player.relaunch();
        next.press(Buttons::A);
        assert!(voyage(&next) == voyage(&player) && next.scene() == Scene::Paused);
        if frames == 60 {
            Album::default().check("drop-resumed", &next);
        }
        next.fly_until(|next| next.heard.contains(&Sound::Hit));
        assert_eq!(tally(&next).hits, 1);
        if frames % 80 == 0 {
            next.fly_until(|next| next.voyage().is_over);
            assert_eq!(voyage(&next).score(world(&next)), Score::par(world(&next)));
        }
        player.wait(1);
        player.hold(Buttons::A, 1);
        // Par may change height before the packet is down.
        player.fly_a_frame();
        frames += 1;
    }
    assert!(frames > 2 * STEP, "{frames}");
}

#[test]
fn a_packet_that_a_landing_or_a_crossing_settles_still_shows_its_fate() {
    let has_come_down =
        |player: &Player| player.heard.iter().any(|it| matches!(it, Sound::Miss | Sound::Near));
    let mut album = Album::default();
    let mut player = setting_off_where("tank='999'", |_| true);
    player.press_all(&[Buttons::A, Buttons::UP]);
    player.wait_until(|player| player.voyage().balloon.place.aloft.spot.x() == 19);
    player.press(Buttons::LEFT);
    player.wait_until(|player| player.voyage().balloon.place.leg == 1);
    assert!(has_come_down(&player));
    player.wait_for(Scene::Flight);
    album.check("drop-left-behind", &player);

    let mut player = setting_off_where("", |world| {
        let mut voyage = Voyage::new();
        voyage.begin(world, false);
        let lands = |steps: usize| {
            let could_drop = voyage.can_drop(world);
            voyage.step(world, world.par.settings[steps]);
            (voyage.balloon.is_landed).then_some(could_drop)
        };
        let due = at_first_drop(world).map_or(0, |voyage| voyage.steps as usize);
        (0..due).find_map(lands) == Some(true)
    });
    let is_about_to_land = |player: &Player| {
        let (world, steps) = (world(player), player.voyage().steps as usize);
        voyage(player).balloon.step(world, world.par.settings[steps]).to.is_landed
    };
    player.fly_until(is_about_to_land);
    player.press(Buttons::LEFT);
    player.fly_until(|player| player.voyage().balloon.is_landed);
    assert!(voyage(&player).airdrops.falling.is_none() && !has_come_down(&player));
    player.wait(STEP + 2);
    assert!(has_come_down(&player));
}

#[test]
fn a_press_at_low_is_told_why_nothing_falls() {
    let mut player = setting_off_where("", |_| true);
    player.press_all(&[Buttons::A, Buttons::DOWN]);
    player.wait_until(|player| player.voyage().steps == 2);
    player.press(Buttons::LEFT);
    assert!(
        player.voyage().balloon.place.aloft.layer == Layer::Low
            && voyage(&player).airdrops.falling.is_none()
    );
    Album::default().check("drop-too-low", &player);
}
