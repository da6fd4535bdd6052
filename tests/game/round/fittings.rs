//! Buying fittings and using them, with the crank docked.

use std::collections::BTreeSet;

use gfx::Font;
use rules::{Fitting, FullWorld, Hook, Layer, Voyage};
use westerlies::{Buttons, Scene, SystemEvent};

use super::resumed;
use crate::player::Player;
use crate::reading::shows;
use crate::screenshot::Album;

fn hang(voyage: &mut Voyage, fittings: [Fitting; 3]) {
    voyage.balloon.hooks.0 = fittings.map(|fitting| Some(Hook { fitting, used: 0 }));
}

/// Paused at High, a few tiles into the first map after home.
fn aloft_with(fittings: [Fitting; 3]) -> Player {
    let is_there = |_: &FullWorld, voyage: &Voyage| voyage.balloon.place.leg > 0;
    let mut player = resumed(is_there, |world, voyage| {
        (0..4).for_each(|_| _ = voyage.step(world, Layer::High));
        hang(voyage, fittings);
    });
    player.docked = true;
    player
}

const MOVERS: [Fitting; 3] = [Fitting::TackingSail, Fitting::Scales, Fitting::HailCannon];

#[test]
fn a_purchase_is_tried_on_paid_for_and_saved_and_a_fourth_takes_a_hook() {
    let mut album = Album::default();
    let mut player = resumed(|_, _| true, |_, voyage| voyage.ledger.purse = 400);
    player.docked = true;
    player.press(Buttons::LEFT);
    let stock = player.voyage().stock(player.world()).unwrap();
    player.wait(20);
    player.press_all(&[Buttons::A, Buttons::RIGHT]);
    album.check("workshop", &player);
    let mut next = player.relaunch();
    next.press(Buttons::A);
    assert!(next.voyage().balloon.hooks.fittings().eq([stock[0]]));
    assert_eq!(next.voyage().ledger.purse, 400 - stock[0].price());

    let mut others = Fitting::ALL.into_iter().filter(|it| !stock.contains(it));
    let held = [(); 3].map(|()| others.next().unwrap());
    let mut player = resumed(
        |_, _| true,
        |_, voyage| {
            voyage.ledger.purse = 400;
            hang(voyage, held);
        },
    );
    player.press(Buttons::LEFT);
    player.wait(20);
    player.press_all(&[Buttons::A, Buttons::B]);
    assert_eq!((player.scene(), player.voyage().ledger.purse), (Scene::Workshop, 400));
    player.press_all(&[Buttons::A, Buttons::RIGHT]);
    album.check("workshop-swap", &player);
    player.press_all(&[Buttons::A, Buttons::B]);
    assert!(player.voyage().balloon.hooks.fittings().eq([held[0], stock[0], held[2]]));
    assert_eq!(player.scene(), Scene::Landed);
}

#[test]
fn right_stops_time_and_shows_each_move_and_only_a_makes_one() {
    let mut player = aloft_with(MOVERS);
    let (before, spot) = (player.voyage().clone(), player.voyage().balloon.place.aloft.spot);
    player.press_all(&[Buttons::RIGHT, Buttons::RIGHT]);
    player.wait(200);
    Album::default().check("fitting-picked", &player);
    assert!(player.scene() == Scene::Fittings && shows(&player, Font::Small, "Go south, at High."));
    player.press(Buttons::B);
    assert!(*player.voyage() == before);

    player.press_all(&[Buttons::RIGHT, Buttons::RIGHT, Buttons::A]);
    player.wait_until(|player| player.voyage().steps > before.steps);
    let balloon = player.voyage().balloon;
    assert_eq!(
        [balloon.place.aloft.spot.x(), balloon.place.aloft.spot.y()],
        [spot.x(), spot.y() + 1]
    );
    player.machine.send(SystemEvent::Lock);
    let mut next = player.relaunch();
    next.press(Buttons::A);
    assert_eq!(next.voyage().balloon.hooks.holding(Fitting::TackingSail).unwrap().used, 1);
}

#[test]
fn a_height_that_is_chosen_during_a_rudders_take_off_holds() {
    let mut player = resumed(
        |_, _| true,
        |_, voyage| hang(voyage, [Fitting::Rudder, Fitting::Scales, Fitting::Keel]),
    );
    player.press_all(&[Buttons::RIGHT, Buttons::A, Buttons::UP]);
    player.wait_until(|player| player.voyage().steps == 2);
    assert_eq!(player.voyage().balloon.place.aloft.layer, Layer::High);
}

#[test]
fn a_move_can_be_part_of_a_plan_and_is_made_when_its_step_comes() {
    let mut player = aloft_with(MOVERS);
    let (steps, mut expected) = (player.voyage().steps, player.voyage().balloon);
    expected = expected.step(player.world(), Layer::High).to;
    expected = expected.tricks(player.world(), Layer::High).next().unwrap().to;
    player.press_all(&[Buttons::B, Buttons::RIGHT, Buttons::UP]);
    player.wait(1);
    Album::default().check("fitting-planned", &player);
    player.press_all(&[Buttons::RIGHT, Buttons::B, Buttons::A]);
    player.wait_until(|player| player.voyage().steps == steps + 2);
    assert_eq!(player.voyage().balloon, expected);
}

#[test]
fn each_fitting_changes_the_balloon_in_its_own_way() {
    let mut pictures = BTreeSet::new();
    for fitting in Fitting::ALL.map(Some).into_iter().chain([None]) {
        let hook = fitting.map(|fitting| Hook { fitting, used: 0 });
        let player =
            resumed(|_, voyage| voyage.steps == 3, |_, voyage| voyage.balloon.hooks.0[0] = hook);
        // The panel, which lists the fittings, starts at the tenth word.
        let map = player.machine.screen.rows[..200].iter().flat_map(|row| &row[..10]);
        assert!(pictures.insert(Vec::from_iter(map.copied())), "{fitting:?}");
    }
}
