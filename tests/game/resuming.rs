//! When the game saves, and what the next launch finds.

use westerlies::{Buttons, MenuItem, Scene, SystemEvent};

use crate::player::{Player, title};
use crate::screenshot::Album;

/// Checks that a launch after a power cut continues `player`'s voyage exactly.
#[track_caller]
fn check_continues(player: &Player) -> Player {
    let mut next = player.relaunch();
    next.press(Buttons::A);
    next.wait(100);
    assert!(next.world() == player.world() && next.voyage() == player.voyage());
    let waiting = if player.voyage().balloon.is_landed { Scene::Landed } else { Scene::Paused };
    assert_eq!(next.scene(), waiting);
    next
}

fn in_mid_air() -> Player {
    let mut player = Player::new();
    player.fly_until(|player| player.voyage().steps == 4);
    player
}

#[test]
fn pressing_a_always_leads_into_flight() {
    let mut saved = in_mid_air();
    saved.machine.send(SystemEvent::Terminate);
    let mut damaged = saved.relaunch();
    damaged.machine.platform.storage.files.values_mut().for_each(|file| file.truncate(20));
    for (mut player, steps) in [(Player::new(), 1), (saved.relaunch(), 4), (damaged.relaunch(), 1)]
    {
        for _ in 0..20 {
            if player.scene() != Scene::Flight {
                player.press(Buttons::A);
            }
        }
        assert_eq!((player.scene(), player.voyage().steps), (Scene::Flight, steps));
    }
}

#[test]
fn it_saves_on_landing_and_on_entering_a_map() {
    let mut player = in_mid_air();
    player.fly_to(Scene::Landed);
    check_continues(&player);
    player.fly_to(Scene::Crossing);
    player.fly_to(Scene::Flight);
    check_continues(&player);
}

#[test]
fn it_saves_whenever_the_system_may_stop_it() {
    for event in
        [SystemEvent::Lock, SystemEvent::Pause, SystemEvent::LowPower, SystemEvent::Terminate]
    {
        let mut player = in_mid_air();
        player.machine.send(event);
        check_continues(&player);
    }
}

#[test]
fn a_voyage_resumed_at_random_frames_ends_like_one_that_was_not() {
    let mut straight = Player::new();
    straight.fly_to(Scene::Result);
    let mut player = in_mid_air();
    let mut random = oorandom::Rand32::new(4);
    let mut launches = 0;
    loop {
        let frames_left = std::cell::Cell::new(random.rand_range(1..600));
        player.fly_until(|player| {
            frames_left.replace(frames_left.get().saturating_sub(1)) == 0 || player.voyage().is_over
        });
        if player.voyage().is_over {
            break;
        }
        player.machine.send(SystemEvent::Terminate);
        player = check_continues(&player);
        launches += 1;
    }
    player.fly_to(Scene::Result);
    assert!(launches > 30 && player.voyage() == straight.voyage());
    assert!(player.machine.screen == straight.machine.screen);
}

#[test]
fn a_finished_voyage_is_logged_and_does_not_come_back() {
    let mut player = Player::new();
    player.fly_until(|player| player.voyage().is_over);
    player.machine.send(SystemEvent::Terminate);
    let mut next = player.relaunch();
    assert!(next.world().maps.is_empty());
    next.open(title::LOGBOOK);
    next.fly_from_menu();
    assert!(next.world() == player.world());
}

#[test]
fn giving_up_a_voyage_asks_first() {
    let mut player = in_mid_air();
    let (world, voyage) = (player.world().clone(), player.voyage().clone());
    player.choose(MenuItem::Restart);
    player.press(Buttons::B);
    player.choose(MenuItem::Title);
    player.open(title::NEW_VOYAGE);
    player.fly_from_menu();
    assert_eq!(player.scene(), Scene::Notice);
    Album::default().check("give-up", &player);
    for habit in [Buttons::A, Buttons::B] {
        player.press(habit);
        assert_eq!(player.scene(), Scene::Paused);
        assert!(*player.world() == world && *player.voyage() == voyage);
        player.choose(MenuItem::Title);
        check_continues(&player);
        player.open(title::NEW_VOYAGE);
        player.fly_from_menu();
    }
    player.press_all(&[Buttons::RIGHT, Buttons::A]);
    assert_eq!((player.scene(), player.voyage().steps), (Scene::Landed, 0));
    assert_ne!(player.world().seed, world.seed, "a second world needs another seed");
}

#[test]
fn looking_at_other_worlds_costs_no_voyage_even_without_storage() {
    let mut player = in_mid_air();
    let (world, voyage) = (player.world().clone(), player.voyage().clone());
    player.machine.platform.storage.broken = true;
    player.choose(MenuItem::Title);
    player.press(Buttons::A);
    player.open(title::ATLAS);
    player.press_all(&[Buttons::DOWN, Buttons::A, Buttons::A]);
    player.wait_for(Scene::Atlas);
    assert!(*player.world() != world);
    player.choose(MenuItem::Chart);
    assert!(*player.world() == world && *player.voyage() == voyage);
}

#[test]
fn quitting_over_another_world_leaves_the_saved_voyage() {
    let mut player = in_mid_air();
    let world = player.world().clone();
    player.choose(MenuItem::Title);
    player.open(title::DAILY);
    player.press_all(&[Buttons::DOWN, Buttons::A]);
    player.wait_for(Scene::WorldReady);
    player.machine.send(SystemEvent::Terminate);
    let next = player.relaunch();
    assert!(*next.world() == world && next.voyage() == player.voyage());
}

#[test]
fn restart_begins_the_same_world_again() {
    let mut player = in_mid_air();
    let world = player.world().clone();
    player.choose(MenuItem::Restart);
    player.press(Buttons::A);
    assert!(*player.world() == world && player.voyage().steps == 0);
    check_continues(&player);
}

#[test]
fn a_save_outlives_its_scenario_file() {
    let mut player = Player::in_scenario(worldgen::EXAMPLE_XML);
    player.machine.platform.storage.files.retain(|path, _| !path.starts_with("scenarios/"));
    check_continues(&player).fly_to(Scene::Result);
}

#[test]
fn failing_storage_is_mentioned_once_and_play_goes_on() {
    let mut player = in_mid_air();
    player.machine.platform.storage.broken = true;
    player.fly_to(Scene::Notice);
    player.press(Buttons::A);
    // The autopilot gives up at any further notice.
    player.fly_to(Scene::Result);
}

#[test]
fn the_voyage_is_saved_and_pictured_while_another_world_is_on_the_screen() {
    let mut player = in_mid_air();
    let (world, voyage) = (player.world().clone(), player.voyage().clone());
    player.machine.platform.storage.broken = true;
    player.choose(MenuItem::Title);
    player.press(Buttons::A);
    player.open(title::DAILY);
    player.press_all(&[Buttons::DOWN, Buttons::A]);
    player.wait_for(Scene::WorldReady);
    player.machine.platform.storage.broken = false;
    player.machine.send(SystemEvent::Pause);
    assert!(player.machine.platform.pause_picture.is_some());
    let next = player.relaunch();
    assert!(*next.world() == world && *next.voyage() == voyage);
}

#[test]
fn the_pause_picture_keeps_the_maps_flown_before_a_tow() {
    let mut player = Player::new();
    player.fly_to(Scene::Flight);
    player.press(Buttons::UP);
    player.wait_until(|player| player.voyage().balloon.place.leg == 1);
    player.wait_for(Scene::Landed);
    assert_eq!((player.voyage().tows, player.voyage().balloon.place.leg), (1, 0));

    player.machine.send(SystemEvent::Pause);
    let picture = player.machine.platform.pause_picture.clone().unwrap();
    Album::default().check_frame("pause-picture-towed", &picture);
    let mut next = check_continues(&player);
    next.machine.send(SystemEvent::Pause);
    assert!(next.machine.platform.pause_picture == Some(picture));
}
