//! The chart, and planning on it.

use gfx::{Font, Frame};
use rules::{Layer, Spot};
use westerlies::{Buttons, Input, MenuItem, Scene};

use crate::player::{Player, title};
use crate::reading::shows;
use crate::screenshot::Album;

/// Degrees of crank that wind the marker by a step.
const NOTCH: i32 = 30;

/// With the chart pinned open, late on the first map.
fn at_the_chart() -> Player {
    let mut player = Player::new();
    player.fly_until(|player| {
        player.voyage().score(player.world()).deliveries() > 0 && player.scene() == Scene::Flight
    });
    player.machine.platform.reduce_flashing = true;
    player.press(Buttons::B);
    player
}

fn screen(player: &Player) -> Box<Frame> {
    player.machine.screen.clone()
}

#[test]
fn the_chart_stops_time_and_leaves_the_height_setting_alone() {
    let mut player = Player::airborne();
    let before = player.voyage().clone();
    player.hold(Buttons::B, 2);
    player.hold(Buttons::B | Buttons::UP, 1);
    player.step(Input { held: Buttons::B, crank: 4 * NOTCH, ..Input::default() });
    player.hold(Buttons::B, 200);
    assert_eq!((player.scene(), player.voyage()), (Scene::Chart, &before));
    player.wait(2);
    assert_eq!(player.scene(), Scene::Paused, "the plan asks for High at once");
    player.press(Buttons::A);
    player.wait_until(|player| player.voyage().steps == before.steps + 3);
    assert_eq!(
        player.voyage().balloon.place.aloft.layer,
        Layer::Mid,
        "against a deadline, a plan does not fly the balloon"
    );
}

#[test]
fn the_system_menus_chart_stays_open_until_b_is_pressed() {
    let mut player = Player::airborne();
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
fn the_dashes_move_unless_flashing_is_reduced() {
    let mut player = at_the_chart();
    assert_eq!(player.wait(60), 0);
    player.machine.platform.reduce_flashing = false;
    let before = screen(&player);
    player.wait(2);
    assert!(screen(&player) != before);
}

#[test]
fn the_crank_and_the_buttons_wind_the_marker_alike() {
    let (mut cranked, mut pressed) = (at_the_chart(), at_the_chart());
    cranked.crank(3 * NOTCH);
    let at_three = screen(&cranked);
    cranked.crank(2 * NOTCH);
    assert!(screen(&cranked) != at_three);
    cranked.crank(-2 * NOTCH);
    assert!(screen(&cranked) == at_three);

    pressed.docked = true;
    pressed.press_all(&[Buttons::RIGHT; 4]);
    pressed.press(Buttons::LEFT);
    pressed.docked = false;
    pressed.wait(1);
    assert!(screen(&pressed) == at_three);
}

#[test]
fn a_plan_stays_on_the_map_until_the_balloon_leaves_it() {
    let (mut album, mut player) = (Album::default(), at_the_chart());
    let mut unplanned = at_the_chart();
    player.crank(2 * NOTCH);
    player.press(Buttons::DOWN);
    player.crank(2 * NOTCH);
    player.press(Buttons::UP);
    player.crank(12 * NOTCH);
    album.check("plan", &player);
    let steps = player.voyage().steps;
    for player in [&mut player, &mut unplanned] {
        player.press_all(&[Buttons::B, Buttons::A]);
        player.wait_until(|player| player.voyage().steps == steps + 1);
    }
    player.wait(1);
    album.check("plan-in-flight", &player);
    assert!(screen(&player) != screen(&unplanned));

    for player in [&mut player, &mut unplanned] {
        player.choose(MenuItem::Title);
        player.press(Buttons::A);
    }
    assert!(screen(&player) != screen(&unplanned), "a look at the title lost the plan");
    player.press(Buttons::A);
    unplanned.press(Buttons::A);

    // Neither goes Low at the mark.
    for player in [&mut player, &mut unplanned] {
        player.wait_until(|player| player.voyage().steps == steps + 3);
    }
    assert!(screen(&player) == screen(&unplanned));
}

#[test]
fn other_maps_and_the_towns_names_can_be_looked_at_without_losing_the_plan() {
    let (mut album, mut player) = (Album::default(), at_the_chart());
    player.crank(3 * NOTCH);
    let planned = screen(&player);
    let names = |player: &Player| {
        let towns = &player.world().maps[0].towns;
        towns.iter().filter(|town| shows(player, Font::Small, &town.name)).count()
    };
    assert_eq!(names(&player), 0, "no name covers a wind");
    player.press(Buttons::A);
    assert_eq!(names(&player), player.world().maps[0].towns.len());
    album.check("chart-names", &player);
    player.press(Buttons::RIGHT);
    album.check("chart-next-map", &player);
    player.press(Buttons::A);
    assert!(screen(&player) == planned);
    player.press(Buttons::DOWN);
    album.check("chart-low", &player);
}

#[test]
fn a_map_is_explored_up_to_its_first_town_and_charted_there() {
    let is_charted = |player: &Player, map| {
        let chart = &player.voyage().chart;
        Layer::ALL.into_iter().all(|layer| Spot::all().all(|spot| chart.knows(map, layer, spot)))
    };
    let mut player = Player::new();
    player.fly_to(Scene::Landed);
    assert!(is_charted(&player, 0), "home is");
    player.fly_until(|player| {
        let place = player.voyage().balloon.place;
        place.leg == 1 && place.aloft.layer == Layer::Mid
    });
    assert!(!is_charted(&player, 1));
    player.press(Buttons::B);
    Album::default().check("chart-unseen", &player);
    player.fly_to(Scene::Landed);
    assert!(is_charted(&player, 1) && !is_charted(&player, 2));
}

#[test]
fn an_old_hand_has_no_winds_and_no_marker() {
    let (mut album, mut player) = (Album::default(), Player::new());
    player.open(title::OPTIONS);
    player.press_all(&[Buttons::DOWN, Buttons::A, Buttons::B]);
    player.choose(MenuItem::Title);
    player.fly_to(Scene::Flight);
    player.press(Buttons::B);
    album.check("chart-old-hand", &player);
    player.press(Buttons::A);
    assert_eq!(player.wait(20), 0);
    album.check("chart-old-hand", &player);
}
