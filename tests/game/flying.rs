//! The controls, the pace and the feedback of a flight.

use westerlies::recording::Recording;
use westerlies::voyage::{Medal, Outcome, Phase};
use westerlies::{
    Ambience, Autopilot, Buttons, Input, MenuItem, STEP_FRAMES, ScenarioChoice, Scene, Sound,
};
use worldgen::{BUILT_IN, Layer};

use crate::player::{CLOCK, Player, title};

const STEP: u32 = STEP_FRAMES as u32;

/// In the first step after take-off.
fn airborne() -> Player {
    let mut player = Player::new();
    player.fly_to(Scene::Flight);
    player
}

fn layer_after_a_step(player: &mut Player) -> Layer {
    let steps = player.voyage().steps;
    player.wait_until(|player| player.voyage().steps > steps);
    player.voyage().place.aloft.layer
}

/// How often `sound` starts while the autopilot plays until `done`.
fn times_heard(player: &mut Player, sound: Sound, done: impl Fn(&Player) -> bool) -> usize {
    let times = std::cell::Cell::new(0);
    player.fly_until(|player| {
        times.set(times.get() + usize::from(player.machine.platform.sounds.contains(&sound)));
        done(player)
    });
    times.get()
}

#[test]
fn the_autopilot_equals_par_in_every_built_in_scenario_and_its_recording_replays() {
    for (index, built_in) in BUILT_IN.iter().enumerate() {
        let mut first = Player::unlaunched();
        let mut pilot = Autopilot::with_scenario(ScenarioChoice::BuiltIn(index));
        let mut recording = Recording { clock: CLOCK, inputs: Vec::new() };
        while let Some(input) = pilot.input(&first.machine.game) {
            first.step(input);
            recording.inputs.push(input);
        }
        assert_eq!(first.scene(), Scene::Result);
        assert_eq!(
            (first.world().scenario_name.as_str(), first.world().seed),
            (built_in.title, CLOCK)
        );
        assert_eq!(first.voyage().outcome(first.world()), Outcome::par(first.world()));
        assert_eq!(first.voyage().medal(first.world()), Some(Medal::Gold));

        let mut second = Player::unlaunched();
        for input in recording.to_string().parse::<Recording>().unwrap().inputs {
            second.step(input);
        }
        assert!(first.machine.screen == second.machine.screen);
    }
}

#[test]
fn the_crank_and_the_d_pad_both_set_the_height() {
    let mut player = airborne();
    player.crank(60);
    assert_eq!(layer_after_a_step(&mut player), Layer::High);
    assert_eq!(player.machine.platform.ambience, Some(Ambience::HighWind));
    player.docked = true;
    player.press(Buttons::DOWN);
    assert_eq!(layer_after_a_step(&mut player), Layer::Mid);
}

#[test]
fn the_crank_can_be_reversed() {
    let mut player = Player::new();
    player.open_from_end(title::OPTIONS);
    player.press_all(&[Buttons::DOWN, Buttons::DOWN, Buttons::A]);
    let mut player = player.relaunch();
    player.fly_to(Scene::Flight);
    player.crank(-60);
    assert_eq!(layer_after_a_step(&mut player), Layer::High);
}

#[test]
fn take_off_resets_the_setting_to_mid() {
    let mut player = Player::new();
    player.fly_until(|player| player.scene() == Scene::Landed && player.voyage().steps > 0);
    player.wait(20);
    player.crank(-120);
    player.press(Buttons::A);
    assert_eq!([(); 2].map(|()| layer_after_a_step(&mut player)), [Layer::Mid; 2]);
}

#[test]
fn steps_are_evenly_paced_and_hurrying_quickens_them() {
    for (buttons, steps) in [(Buttons::empty(), 3), (Buttons::RIGHT, 10), (Buttons::A, 10)] {
        let mut player = airborne();
        let before = player.voyage().steps;
        player.hold(buttons, 3 * STEP);
        assert_eq!(player.voyage().steps - before, steps, "holding {buttons:?}");
    }
}

#[test]
fn the_chart_stops_time_and_gives_the_height_setting_back() {
    let mut player = airborne();
    let before = player.voyage().clone();
    player.hold(Buttons::B, 2);
    // The map's south-east corner is too far from home for any wind but High's to be known.
    let corner =
        |player: &Player| (208..224).map(|y| player.machine.screen.rows[y][9]).collect::<Vec<_>>();
    let mid = corner(&player);
    player.step(Input { held: Buttons::B, crank: 60, ..Input::default() });
    assert_ne!(corner(&player), mid, "the chart should now show High");
    player.hold(Buttons::B, 5 * STEP);
    assert_eq!((player.scene(), player.voyage()), (Scene::Chart, &before));
    assert_eq!(layer_after_a_step(&mut player), Layer::Mid);
}

#[test]
fn the_system_menus_chart_stays_open_until_a_button_is_pressed() {
    let mut player = airborne();
    player.choose(MenuItem::Chart);
    player.wait(100);
    assert_eq!(player.scene(), Scene::Chart);
    player.press(Buttons::B);
    assert_eq!(player.scene(), Scene::Paused);
}

#[test]
fn a_tap_pins_the_chart_at_a_town_and_a_hold_does_not() {
    let mut player = Player::new();
    player.fly_to(Scene::Landed);
    player.press(Buttons::B);
    assert_eq!(player.scene(), Scene::Chart);
    player.press(Buttons::B);
    assert_eq!(player.scene(), Scene::Landed);
    player.hold(Buttons::B, 30);
    player.wait(1);
    assert_eq!(player.scene(), Scene::Landed);
}

#[test]
fn one_press_too_many_does_not_dismiss_a_postcard_or_the_result() {
    let mut player = airborne();
    for scene in [Scene::Landed, Scene::Result] {
        player.fly_to(scene);
        player.press(Buttons::A);
        assert_eq!(player.scene(), scene);
    }
}

#[test]
fn falling_behind_is_warned_of_once_on_a_map() {
    let mut player = airborne();
    let mut warnings = 0;
    while player.voyage().day() < 20 {
        player.hold(Buttons::RIGHT, 1);
        warnings += usize::from(player.machine.platform.sounds.contains(&Sound::Warning));
        assert!(warnings == 0 || player.voyage().days_in_hand(player.world()) < 2);
        if player.scene() == Scene::Landed {
            player.press(Buttons::A);
        }
    }
    assert_eq!(warnings, 1);
}

#[test]
fn a_skips_each_animation() {
    let mut player = Player::new();
    let mut skips = 0;
    while player.scene() != Scene::Result {
        player.fly_until(|player| player.scene() == Scene::Cutscene);
        // A landing may be followed by a delivery, and that by the homecoming.
        for _ in 0..3 {
            if player.scene() == Scene::Cutscene {
                player.wait(3);
                player.hold(Buttons::A, 1);
                skips += 1;
            }
        }
        assert_ne!(player.scene(), Scene::Cutscene);
    }
    assert!(skips > 2 * player.world().town_count());
}

#[test]
fn still_screens_send_no_rows_and_let_the_device_lock() {
    let check = |player: &mut Player, scene: Scene| {
        player.wait(600);
        assert_eq!((player.scene(), player.wait(100)), (scene, 0));
        assert!(!player.machine.platform.awake && player.machine.platform.ambience.is_none());
    };
    let mut player = Player::new();
    check(&mut player, Scene::Title);
    player.press(Buttons::A);
    check(&mut player, Scene::Menu);
    player.fly_to(Scene::Landed);
    check(&mut player, Scene::Landed);
    player.fly_to(Scene::Flight);
    assert!(player.machine.platform.awake);
    player.choose(MenuItem::Restart);
    check(&mut player, Scene::Notice);
    player.press(Buttons::B);
    check(&mut player, Scene::Paused);
    player.fly_to(Scene::Result);
    check(&mut player, Scene::Result);
}

#[test]
fn hints_come_on_the_first_voyage_only() {
    let mut player = Player::new();
    let home = |player: &Player| player.scene() == Scene::Result;
    assert!(times_heard(&mut player, Sound::Hint, home) >= 7);
    assert_eq!(times_heard(&mut player.relaunch(), Sound::Hint, home), 0);
}

#[test]
fn leaving_a_letter_behind_is_warned_of_in_time_and_par_is_never_warned() {
    let mut player = airborne();
    player.press(Buttons::UP);
    player.wait_until(|player| player.machine.platform.sounds.contains(&Sound::Warning));
    let place = player.voyage().place;
    assert_eq!((place.leg, place.aloft.spot.x()), (0, 14));

    let mut player = Player::new();
    player.fly_until(|player| {
        player.voyage().mail.addresses(player.world()).all(|town| town.map > 0)
            && player.voyage().steps > 0
    });
    assert_eq!(
        times_heard(&mut player, Sound::Warning, |player| player.voyage().place.leg == 1),
        0
    );
}

#[test]
fn a_tow_brings_the_balloon_back_to_its_last_town() {
    let mut player = airborne();
    player.press(Buttons::UP);
    player.wait_for(Scene::Landed);
    let voyage = player.voyage();
    assert_eq!((voyage.tows, voyage.phase, voyage.place.leg), (1, Phase::Landed, 0));
}

#[test]
fn with_sound_off_nothing_plays() {
    let mut player = Player::new();
    player.open_from_end(title::OPTIONS);
    player.press_all(&[Buttons::UP, Buttons::UP, Buttons::A]);
    player.relaunch().fly_until(|player| {
        let platform = &player.machine.platform;
        assert!(platform.sounds.is_empty() && platform.ambience.is_none());
        player.voyage().place.leg == 1
    });
}

#[test]
fn reduce_flashing_steadies_the_burner() {
    let pictures = |reduce_flashing| {
        let mut player = Player::new();
        player.machine.platform.reduce_flashing = reduce_flashing;
        player.fly_until(|player| player.scene() == Scene::Cutscene);
        [(); 6].map(|()| {
            player.wait(1);
            player.machine.screen.clone()
        })
    };
    assert!(pictures(true) != pictures(false));
}
