//! What a medal needs, and the ways out of the result.

use gfx::Font;
use rules::{Layer, Medal, STEPS_PER_DAY, Score, Voyage};
use westerlies::save::{Store, VoyageNotes};
use westerlies::{Buttons, MenuItem, Scene};

use crate::player::{Player, title};
use crate::reading::shows;
use crate::screenshot::Album;

/// Frames after which the result takes any button.
const SETTLING: u32 = 45;

/// Flies `player`'s next voyage by par, but comes home `days_late`, which may be negative.
fn coming_home(mut player: Player, days_late: i32) -> Player {
    player.fly_until(|player| {
        let flying = player.scene() == Scene::Flight;
        flying && player.voyage().steps as usize + 1 == player.world().par.settings.len()
    });
    let (world, mut voyage) = (player.world().clone(), player.voyage().clone());
    let day = u32::from(world.deadline_days).saturating_add_signed(days_late);
    voyage.steps = day * STEPS_PER_DAY - 1;
    let (mut store, storage) = (Box::new(Store::new()), &mut player.machine.platform.storage);
    let notes =
        store.load_voyage(storage, &mut world.clone(), &mut Voyage::new()).unwrap_or_default();
    store.save_voyage(storage, &world, &voyage, VoyageNotes { setting: Layer::Low, ..notes });
    let mut player = player.relaunch();
    player.press_all(&[Buttons::A, Buttons::A]);
    player.wait_until(|player| player.voyage().is_over);
    player
}

#[test]
fn the_figures_before_and_after_a_voyage_are_the_least_that_win() {
    let mut player = Player::new();
    player.fly_to(Scene::WorldReady);
    let (par, day) = (Score::par(player.world()), player.world().deadline_days);
    let least =
        |percent| (0..par.points()).find(|score| score * 100 / par.points() >= percent).unwrap();
    let letters = (0..par.letters).find(|letters| 3 * letters >= par.letters).unwrap();
    assert!(shows(&player, Font::Small, &format!("Home by day {day} ")));
    assert!(shows(&player, Font::Small, &format!("With {letters} letters")));
    for score in [least(60), least(80)] {
        assert!(shows(&player, Font::Body, &format!(" {score} pts")));
    }

    let mut player = coming_home(player, 0);
    player.wait_for(Scene::Result);
    assert_eq!(player.voyage().medal(player.world()), Some(Medal::Gold));
    for figure in [day.into(), letters, least(60), least(80)] {
        assert!(shows(&player, Font::Small, &format!(" {figure} ")), "{figure}");
    }
}

#[test]
fn a_late_homecoming_says_how_late() {
    let (mut album, mut player) = (Album::default(), coming_home(Player::new(), 1));
    while !shows(&player, Font::Large, "1 day late") {
        assert_eq!(player.scene(), Scene::Cutscene);
        player.wait(30);
    }
    player.wait(90);
    album.check("homecoming-late", &player);
    player.wait_for(Scene::Result);
    player.wait(SETTLING - 4);
    assert!(shows(&player, Font::Large, "Home 1 day late"));
    album.check("result-late", &player);
}

#[test]
fn a_logbook_of_several_voyages() {
    let mut player = Player::new();
    for (rows, days_late) in [(0, -3), (-1, 2), (1, 0), (-1, -9), (0, 12)] {
        player.machine.platform.clock.seconds += 200_000;
        player.open(title::NEW_VOYAGE);
        player.crank(30 * rows);
        player.wait(4);
        player = coming_home(player, days_late);
        player.choose(MenuItem::Title);
    }
    player.open(title::LOGBOOK);
    player.press(Buttons::DOWN);
    Album::default().check("logbook-several", &player);
}

#[test]
fn a_flies_it_again_from_the_result_and_from_the_logbook() {
    let mut player = Player::new();
    player.fly_to(Scene::Result);
    let world = player.world().clone();
    for by_way_of_logbook in [false, true] {
        player.wait(SETTLING);
        if by_way_of_logbook {
            player.press(Buttons::B);
            player.open(title::LOGBOOK);
        }
        assert!(shows(&player, Font::Body, "Ⓐ Fly it again"));
        player.press(Buttons::A);
        player.wait(30);
        player.press(Buttons::A);
        player.wait_until(|player| player.scene() != Scene::Generating);
        assert!(player.scene() == Scene::Landed && *player.world() == world);
        player.fly_to(Scene::Result);
    }
}

#[test]
fn pressing_on_after_skipping_the_homecoming_keeps_the_result() {
    for (down, up) in [(1, 1), (3, 12), (2, 40), (90, 5)] {
        let mut player = coming_home(Player::new(), 0);
        for _ in 0..12 {
            player.hold(Buttons::A, down);
            player.wait(up);
        }
        assert_eq!(player.scene(), Scene::Result, "down for {down} frames and up for {up}");
        assert!(!shows(&player, Font::Body, "Fly it again"));
    }
}
