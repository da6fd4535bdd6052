//! The controls, the pace and the feedback of a flight.

use gfx::Font;
use rules::{Layer, Medal, Score};
use westerlies::recording::Recording;
use westerlies::{
    Ambience, Autopilot, Buttons, MenuItem, STEP_FRAMES, ScenarioChoice, Scene, Sound,
};
use worldgen::BUILT_IN_SCENARIOS;

use crate::player::{CLOCK, Player, title};
use crate::reading::shows;
use crate::screenshot::Album;

const STEP: u32 = STEP_FRAMES as u32;
/// A world in which a balloon left at Mid circles until the deadline.
const ENDLESS_FUEL: &str = r#"<scenario name="Idle" days="30" tank="999">
    <map name="here"><clear/><town/><town/><country/></map>
    <map name="there"><clear/><town/><town/><country/></map>
</scenario>"#;

fn layer_after_a_step(player: &mut Player) -> Layer {
    let steps = player.voyage().steps;
    player.wait_until(|player| player.voyage().steps > steps);
    player.voyage().balloon.place.aloft.layer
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
    for (index, built_in) in BUILT_IN_SCENARIOS.iter().enumerate() {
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
        let (world, voyage) = (first.machine.game.world(), first.machine.game.voyage());
        if world.rules.is_puzzle() {
            assert_eq!(first.attempt().steps(), world.par.settings.len());
        } else if world.rules.is_round {
            assert_eq!((voyage.is_lost(world), voyage.ledger.marks().count()), (false, 0));
        } else {
            assert_eq!(voyage.score(world), Score::par(world));
            assert_eq!(voyage.medal(world), Some(Medal::Gold));
        }

        let mut second = Player::unlaunched();
        for input in recording.to_string().parse::<Recording>().unwrap().inputs {
            second.step(input);
        }
        assert!(first.machine.screen == second.machine.screen);
    }
}

#[test]
fn the_crank_and_the_d_pad_both_set_the_height() {
    let mut player = Player::airborne();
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
    player.open(title::OPTIONS);
    player.press_all(&[Buttons::DOWN, Buttons::DOWN, Buttons::DOWN, Buttons::A]);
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
        let mut player = Player::seasoned();
        let before = player.voyage().steps;
        player.hold(buttons, 3 * STEP);
        assert_eq!(player.voyage().steps - before, steps, "holding {buttons:?}");
    }
}

#[test]
fn a_takes_off_in_the_first_frame_of_a_postcard_and_straight_after_the_chart() {
    for looks_at_the_chart in [false, true] {
        let mut player = Player::airborne();
        player.fly_until(|player| player.scene() == Scene::Landed);
        if looks_at_the_chart {
            player.press_all(&[Buttons::B, Buttons::B]);
        }
        player.press(Buttons::A);
        assert_eq!(player.scene(), Scene::Cutscene);
    }
}

#[test]
fn one_press_too_many_does_not_dismiss_the_result() {
    let mut player = Player::airborne();
    player.fly_to(Scene::Result);
    player.press(Buttons::A);
    assert_eq!(player.scene(), Scene::Result);
}

#[test]
fn the_step_before_a_landing_at_a_wanted_town_is_slower_and_cannot_be_hurried_past() {
    let mut player = Player::airborne();
    let over_town = |player: &Player| player.voyage().balloon.place.town(player.world()).is_some();
    player.fly_until(over_town);
    let steps = player.voyage().steps;
    player.hold(Buttons::UP, 1);
    player.hold(Buttons::RIGHT, 2 * STEP - 8);
    assert_eq!(player.voyage().steps, steps);
    player.press(Buttons::DOWN);
    player.wait(6);
    assert_eq!((player.voyage().steps, player.voyage().balloon.is_landed), (steps + 1, true));
}

#[test]
fn falling_behind_is_warned_of_once_and_the_deadline_stops_the_flight() {
    let mut album = Album::default();
    let mut player = Player::in_scenario(ENDLESS_FUEL);
    player.press(Buttons::A);
    let mut warnings = 0;
    while !player.voyage().is_overdue(player.world()) {
        player.hold(Buttons::RIGHT, 1);
        warnings += usize::from(player.machine.platform.sounds.contains(&Sound::Warning));
        assert!(warnings == 0 || player.voyage().days_to_spare(player.world()) < 2);
        // A player who touches nothing new for minutes is taken to have gone.
        if player.scene() == Scene::Paused {
            player.press(Buttons::A);
        }
    }
    assert_eq!(warnings, 1);
    let steps = player.voyage().steps;
    player.hold(Buttons::RIGHT, 5 * STEP);
    assert_eq!((player.scene(), player.voyage().steps), (Scene::Paused, steps));
    album.check("overdue", &player);
    player.press(Buttons::A);
    player.wait(5 * STEP);
    assert!(player.scene() == Scene::Flight && player.voyage().steps > steps + 2);
}

#[test]
fn a_deadline_that_passes_in_a_tow_is_told_before_the_postcard() {
    let mut player = Player::in_scenario(&ENDLESS_FUEL.replace("999", "292"));
    // Held at Mid, the balloon runs dry a day before the deadline.
    while !player.voyage().is_overdue(player.world()) {
        player.press(Buttons::A);
    }
    assert!(player.voyage().balloon.is_landed);
    player.wait_for(Scene::Paused);
    player.press(Buttons::A);
    assert_eq!(player.scene(), Scene::Landed);
}

#[test]
fn the_crank_is_taught_until_it_is_used_and_the_layers_next() {
    let mut player = Player::airborne();
    player.hold(Buttons::RIGHT, 10 * STEP);
    assert!(shows(&player, Font::Small, "Crank for a new height"));
    assert_eq!(player.voyage().steps, 11, "the lesson cannot be hurried past");
    player.crank(60);
    assert!(!shows(&player, Font::Small, "Crank for a new height"));
    player.wait_until(|player| shows(player, Font::Small, "Only High leaves a map"));
}

#[test]
fn the_panel_asks_for_a_crank_that_is_docked() {
    let (mut album, mut player) = (Album::default(), Player::airborne());
    player.choose(MenuItem::Chart);
    player.press(Buttons::B);
    let out = player.machine.screen.clone();
    player.docked = true;
    player.wait(1);
    album.check("docked", &player);
    player.docked = false;
    player.wait(1);
    assert!(player.machine.screen == out);
}

#[test]
fn the_whole_balloon_shows_on_the_top_row() {
    let (mut album, mut player) = (Album::default(), Player::airborne());
    player.fly_until(|player| {
        let place = player.voyage().balloon.place.aloft;
        place.spot.y() == 0 && (4..16).contains(&place.spot.x())
    });
    player.wait(STEP - 4);
    album.check("top-row", &player);
}

#[test]
fn a_skips_each_animation() {
    let mut player = Player::new();
    let mut skips = 0;
    while player.scene() != Scene::Result {
        player.fly_until(|player| player.scene() == Scene::Cutscene);
        // The last landing is followed by the homecoming.
        for _ in 0..2 {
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
    check(&mut player, Scene::Picker);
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
    let mut player = Player::airborne();
    player.press(Buttons::UP);
    player.wait_until(|player| player.machine.platform.sounds.contains(&Sound::Warning));
    let place = player.voyage().balloon.place;
    assert_eq!((place.leg, place.aloft.spot.x()), (0, 14));

    let mut player = Player::new();
    player.fly_until(|player| {
        player.voyage().steps > 0 && player.voyage().mail.bound_for(player.world(), 0) == 0
    });
    assert_eq!(
        times_heard(&mut player, Sound::Warning, |player| player.voyage().balloon.place.leg == 1),
        0
    );
}

#[test]
fn a_tow_brings_the_balloon_back_to_its_last_town() {
    let mut player = Player::airborne();
    player.press(Buttons::UP);
    player.wait_for(Scene::Landed);
    let voyage = player.voyage();
    assert_eq!((voyage.tows, voyage.balloon.is_landed, voyage.balloon.place.leg), (1, true, 0));
}

#[test]
fn with_sound_off_nothing_plays() {
    let mut player = Player::new();
    player.open(title::OPTIONS);
    player.press_all(&[Buttons::UP, Buttons::UP, Buttons::A]);
    player.relaunch().fly_until(|player| {
        let platform = &player.machine.platform;
        assert!(platform.sounds.is_empty() && platform.ambience.is_none());
        player.voyage().balloon.place.leg == 1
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
