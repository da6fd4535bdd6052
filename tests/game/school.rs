//! The school of puzzles: the offer, the list, and every puzzle.

use gfx::Font;
use westerlies::{Autopilot, Buttons, Scene};

use crate::player::{EIGHTY_DAYS, Player, title};
use crate::reading::shows;
use crate::screenshot::Album;

const LESSONS: usize = 36;

/// At the result of the last of so many lessons, which were solved in order.
fn schooled(lessons: usize) -> Player {
    let mut player = Player::unlaunched();
    player.hand_over(Autopilot::at_school(0..lessons));
    for _ in 0..lessons {
        player.fly_to(Scene::WorldReady);
        player.fly_to(Scene::Result);
    }
    player
}

#[test]
fn only_a_player_with_no_saves_is_offered_it_first() {
    let mut player = Player::unlaunched();
    player.wait(6);
    Album::default().check("welcome", &player);
    player.press(Buttons::A);
    player.wait_for(Scene::WorldReady);
    assert_eq!(player.attempt().steps(), 0);

    let mut skipper = Player::new();
    skipper.fly_to(Scene::Landed);
    assert!(skipper.machine.game.attempt().is_none());
    let mut skipper = skipper.relaunch();
    skipper.press(Buttons::A);
    assert_eq!(skipper.scene(), Scene::Landed);
}

#[test]
fn par_earns_three_stars_in_every_lesson() {
    let stars = schooled(LESSONS).saved().stars;
    assert_eq!(stars.all().len(), LESSONS);
    assert!(stars.all().iter().all(|result| result.stars == 3 && result.is_lesson));
}

#[test]
fn the_list_shows_maps_and_stars_and_any_puzzle_can_be_chosen() {
    let (mut album, mut player) = (Album::default(), schooled(2).relaunch());
    player.open(title::SCHOOL);
    album.check("school", &player);
    player.press_all(&[Buttons::UP, Buttons::UP, Buttons::RIGHT, Buttons::A]);
    player.wait_for(Scene::WorldReady);
    album.check("school-last-briefing", &player);
    player.press(Buttons::A);
    player.fly_until(|player| player.attempt().steps() == 40);
    player.wait(6);
    album.check("school-last", &player);
    player.press(Buttons::B);
    album.check("school-under-way", &player);

    // A look at another puzzle costs nothing.
    player.press_all(&[Buttons::LEFT, Buttons::A]);
    player.wait_for(Scene::WorldReady);
    album.check("school-displacing", &player);
    player.press_all(&[Buttons::A, Buttons::UP, Buttons::B, Buttons::RIGHT, Buttons::A]);
    player.wait_for(Scene::WorldReady);
    assert_eq!(player.attempt().steps(), 40);
}

#[test]
fn the_first_chapter_tells_of_the_chart_in_flight() {
    let mut player = schooled(3);
    player.press(Buttons::A);
    player.wait_for(Scene::WorldReady);
    player.press_all(&[Buttons::A, Buttons::UP]);
    Album::default().check("school-fourth", &player);
}

#[test]
fn the_first_chapter_ends_by_inviting_you_to_a_short_voyage_that_teaches_the_crank() {
    assert!(!shows(&schooled(3), Font::Body, "Fly a short voyage"));
    let mut player = schooled(4);
    Album::default().check("school-invitation", &player);
    player.fly_from_menu();
    assert_eq!(
        (player.scene(), player.world().scenario_name.as_str()),
        (Scene::Landed, "Short hop")
    );
    player.press(Buttons::A);
    player.wait_for(Scene::Flight);
    assert!(shows(&player, Font::Small, "Crank for a new height"));
}

#[test]
fn the_first_chapter_replaces_most_of_the_hints_in_flight() {
    let hints = |mut player: Player| {
        let before = player.saved().hints;
        player.hand_over(Autopilot::with_scenario(EIGHTY_DAYS));
        player.fly_to(Scene::Result);
        player.saved().hints.numbers().filter(|&hint| !before.has(hint)).count()
    };
    let (untaught, taught) = (hints(Player::new()), hints(schooled(4).relaunch()));
    assert!(2 * taught < untaught, "{taught} of {untaught}");
    assert!(hints(schooled(3).relaunch()) > taught);
}
