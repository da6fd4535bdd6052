//! The daily puzzle, the calendar and the endless row.

use gfx::Font;
use rules::Grade;
use westerlies::world_code::{WorldCode, WorldKey};
use westerlies::{Buttons as B, MenuItem, Scene, SystemEvent};

use crate::player::{CLOCK, Player, title};
use crate::reading::shows;
use crate::screenshot::Album;

const DAY: u32 = 86_400;

/// From the daily screen, solves the puzzle of the day on show, and comes back.
fn solve(player: &mut Player) -> u32 {
    player.press(B::A);
    player.fly_to(Scene::Result);
    let seed = player.world().seed;
    player.press(B::B);
    assert_eq!(player.scene(), Scene::Daily);
    seed
}

#[test]
fn a_puzzle_or_a_voyage_keeps_the_streak_and_a_week_of_them_earns_the_stamp() {
    let (mut album, mut player) = (Album::default(), Player::new());
    for day in 0..7 {
        player.machine.platform.clock.seconds = CLOCK + day * DAY;
        player.choose(MenuItem::Title);
        player.open(title::DAILY);
        if day == 2 {
            player.press_all(&[B::DOWN, B::A]);
            player.fly_to(Scene::Result);
        } else {
            assert_eq!(solve(&mut player), 20_261_225 + day);
        }
        let has_stamp = player.saved().album.earned_at(westerlies::profile::Stamp::Week).is_some();
        assert_eq!(has_stamp, day == 6);
    }
    assert!(shows(&player, Font::Large, "7 days in a row"));
    album.check("daily-solved", &player);
    player.press_all(&[B::UP, B::A, B::LEFT]);
    album.check("calendar", &player);
    assert!(shows(&player, Font::Body, "18 stars"));
    assert_eq!(player.saved().stars.all(), [], "they take no other puzzle's room");
}

#[test]
fn a_past_day_keeps_its_stars_and_mends_no_streak_and_no_later_day_can_be_chosen() {
    let (mut album, mut player) = (Album::default(), Player::new());
    player.open(title::DAILY);
    player.press_all(&[B::UP, B::A, B::DOWN, B::RIGHT, B::LEFT, B::A]);
    assert_eq!(solve(&mut player), 20_261_224);
    album.check("daily-past", &player);

    let mut player = player.relaunch();
    player.open(title::DAILY);
    assert!(shows(&player, Font::Large, "Start a streak"));
    player.press_all(&[B::UP, B::A]);
    assert!(shows(&player, Font::Body, "3 stars"));
    player.press_all(&[B::B, B::LEFT, B::DOWN, B::A]);
    player.fly_to(Scene::Result);
    assert_eq!(player.world().seed, 20_261_224);
    player.choose(MenuItem::Title);
    player.open(title::DAILY);
    assert!(shows(&player, Font::Large, "Start a streak"));
}

#[test]
fn a_puzzle_that_is_begun_on_its_day_keeps_the_streak_after_midnight_and_a_relaunch() {
    let mut player = Player::new();
    player.open(title::DAILY);
    player.press(B::A);
    player.wait_for(Scene::WorldReady);
    Album::default().check("daily-briefing", &player);
    player.fly_until(|player| player.attempt().steps() == 3);
    player.machine.send(SystemEvent::Terminate);

    let mut player = player.relaunch();
    player.machine.platform.clock.seconds += DAY;
    player.open(title::DAILY);
    player.press(B::A);
    player.wait_for(Scene::WorldReady);
    assert_eq!(player.attempt().steps(), 0, "today's is another puzzle");
    player.press_all(&[B::B, B::LEFT, B::A]);
    player.wait_for(Scene::WorldReady);
    assert_eq!(player.attempt().steps(), 3);
    player.fly_to(Scene::Result);
    player.press_all(&[B::B, B::RIGHT]);
    assert!(shows(&player, Font::Large, "1 day so far"));
}

#[test]
fn the_endless_row_gives_new_puzzles_of_the_chosen_grade_and_counts_each_once() {
    let mut player = Player::new();
    player.open(title::SCHOOL);
    player.press_all(&[B::UP, B::RIGHT, B::RIGHT, B::A]);
    let mut seeds = Vec::new();
    // The next puzzle twice, and then the same one again.
    for presses in [&[B::A][..], &[B::A], &[B::DOWN, B::A], &[B::B]] {
        player.fly_to(Scene::Result);
        assert_eq!(player.world().grade(), Some(Grade::ALL[2]));
        seeds.push(player.world().seed);
        player.press_all(presses);
    }
    assert!(seeds[0] != seeds[1] && seeds[1] != seeds[2] && seeds[2] == seeds[3], "{seeds:?}");
    Album::default().check("school-endless", &player);
    let saved = player.saved();
    assert_eq!((saved.endless.counts, saved.stars.all()), ([0, 0, 3, 0, 0, 0, 0], &[][..]));
}

#[test]
fn a_code_carries_the_grade_and_opens_a_lesson_too() {
    for (item, rows) in [(title::DAILY, 0), (title::SCHOOL, 2)] {
        let mut player = Player::new();
        player.open(item);
        player.press_all(&vec![B::DOWN; rows]);
        player.press(B::A);
        player.wait_for(Scene::WorldReady);
        let mut friend = Player::new();
        friend.machine.platform.clock.seconds += 40 * DAY;
        friend.enter_code(WorldCode::of(WorldKey::of(player.world())));
        assert!(friend.world() == player.world());
    }
}
