//! A puzzle from the player's own folder: winding, undoing, stars, par and saves.

use gfx::Font;
use rules::{Attempt, Layer, MAX_PUZZLE_STEPS};
use westerlies::profile::Profile;
use westerlies::save::Store;
use westerlies::{Buttons, Input, MenuItem, Scene, Sound, SystemEvent};

use crate::player::{Player, title};
use crate::reading::shows;
use crate::screenshot::Album;

/// Every wind blows east along the towns' row. Low circles in the east, and burns nothing.
const PUZZLE: &str = "<scenario name='Down the line' rules='puzzle' tank='12' about='Low is free.'>
    <map><continent/><settile type='field' at='@ALL' minx='2' maxx='17' miny='7' maxy='8'/>
    <town at='@(3,7)'/><town at='@(7,7)'/><town at='@(15,7)'/>
    <wind layer='low' dir='E' miny='7' maxy='7'/><wind layer='mid' dir='E' miny='7' maxy='7' maxx='16'/>
    <draw layer='low' x='14' y='7'>EES NWW</draw>
    <weather kind='storm' at='@(11,4)' radius='2'/><weather kind='thermal' at='@(7,11)'/></map></scenario>";
const PAR: usize = 14;

fn playing() -> Player {
    let player = Player::in_scenario(PUZZLE);
    assert_eq!((player.scene(), player.world().par.settings.len()), (Scene::Puzzle, PAR));
    player
}

/// Chooses each of `settings` by the buttons, and cranks a step with it.
fn fly(player: &mut Player, settings: &str) {
    for setting in settings.chars() {
        player.press_all(match setting {
            'L' => &[Buttons::DOWN; 2],
            'M' => &[Buttons::DOWN, Buttons::DOWN, Buttons::UP],
            _ => &[Buttons::UP; 2],
        });
        player.crank(30);
        player.wait(6);
    }
}

fn state(attempt: &Attempt) -> (usize, usize, Layer, u16) {
    let aloft = attempt.balloon().place.aloft;
    (attempt.steps(), aloft.spot.x(), aloft.layer, attempt.balloon().fuel)
}

fn saved_best(player: &Player) -> Option<(u16, u8)> {
    let best = player.saved().stars.best(player.world().scenario_identity);
    best.map(|best| (best.steps, best.stars))
}

#[test]
fn the_balloon_waits_and_every_step_can_be_taken_back_and_again() {
    let mut player = playing();
    let mut states = vec![state(player.attempt())];
    for setting in ["M", "H", "M", "L", "L", "M", "L"] {
        fly(&mut player, setting);
        states.push(state(player.attempt()));
    }
    assert_eq!(states[4..=5], [(4, 7, Layer::Low, 4), (5, 7, Layer::Low, 12)]);
    player.wait(300);
    for earlier in states.iter().rev() {
        assert_eq!(state(player.attempt()), *earlier);
        player.press(Buttons::LEFT);
    }
    assert_eq!(player.heard_of(&[Sound::Undo]), [Sound::Undo; 7]);
    player.crank(7 * 30);
    assert_eq!(state(player.attempt()), states[7]);

    player.press_all(&[Buttons::A; 2]);
    assert_eq!(state(player.attempt()), states[0]);
    player.crank(90);
    player.choose(MenuItem::Restart);
    assert_eq!((player.scene(), state(player.attempt())), (Scene::Puzzle, states[0]));
}

#[test]
fn a_restart_loses_no_step_until_another_is_taken_in_its_place() {
    let mut player = playing();
    fly(&mut player, "MHMLL");
    let landed = state(player.attempt());
    // A stray restart, a look at another layer, and a relaunch.
    player.press_all(&[Buttons::A, Buttons::A, Buttons::UP, Buttons::DOWN, Buttons::B]);
    let mut player = player.relaunch();
    player.press_all(&[Buttons::A; 2]);
    player.crank(5 * 30);
    assert_eq!(state(player.attempt()), landed);

    player.press_all(&[Buttons::A, Buttons::A, Buttons::RIGHT, Buttons::DOWN]);
    player.crank(4 * 30);
    assert_eq!(state(player.attempt()), (5, 8, Layer::Mid, 5));
}

#[test]
fn a_step_that_is_wound_through_again_is_shown_before_it_is_flown() {
    let mut player = playing();
    fly(&mut player, "MMLL");
    player.press_all(&[Buttons::A; 2]);
    Album::default().check("puzzle-wound-back", &player);
    for (shown, steps) in [(Layer::Mid, 2), (Layer::Low, 4)] {
        assert_eq!(player.attempt().setting(), shown);
        let before = player.attempt().steps();
        player.step(Input { crank: if before == 0 { 120 } else { 60 }, ..Input::default() });
        let flown = &player.attempt().course().steps()[before..];
        assert!(before + flown.len() == steps && flown.iter().all(|it| it.setting == shown));
    }
}

#[test]
fn running_dry_stops_the_balloon_even_over_a_town() {
    let mut player = playing();
    fly(&mut player, "MHHHLLL");
    assert_eq!(state(player.attempt()), (5, 8, Layer::Mid, 0));
    Album::default().check("puzzle-dry", &player);
    player.press(Buttons::LEFT);
    assert_eq!(state(player.attempt()), (4, 7, Layer::High, 1));
}

#[test]
fn an_undone_landing_must_be_made_again() {
    let mut player = playing();
    fly(&mut player, "MLLLL");
    player.press(Buttons::LEFT);
    fly(&mut player, "MLLLLLLLL");
    player.wait(60);
    assert_eq!((player.attempt().balloon().is_landed, player.scene()), (true, Scene::Puzzle));
    assert_eq!(saved_best(&player), None);
}

#[test]
fn stars_follow_the_steps_and_only_a_better_result_replaces_one() {
    let mut album = Album::default();
    let mut player = Player::with_files(&[("scenarios/test.xml", PUZZLE.as_bytes())]);
    player.press_all(&[Buttons::A, Buttons::UP, Buttons::UP, Buttons::A]);
    player.wait_for(Scene::WorldReady);
    album.check("puzzle-briefing", &player);
    player.press(Buttons::A);
    album.check("puzzle-start", &player);
    // This passes over the last town, and comes round to it again.
    let slow = "MLLLLMLLLLLLLMLLLLLL";
    fly(&mut player, &slow[..11]);
    album.check("puzzle-under-way", &player);
    fly(&mut player, &slow[11..]);
    player.wait_for(Scene::Result);
    album.check("puzzle-solved", &player);
    assert_eq!(
        (saved_best(&player), player.heard_of(&[Sound::Solved, Sound::Par]).pop()),
        (Some((20, 1)), Some(Sound::Solved))
    );

    player.press_all(&[Buttons::DOWN, Buttons::A]);
    player.wait_for(Scene::Review);
    assert!(shows(&player, Font::Body, "Lost most here: 6 steps. Try Low."));
    album.check("review-puzzle", &player);
    player.press_all(&[Buttons::B, Buttons::UP]);
    player.machine.send(SystemEvent::Lock);
    assert_eq!(saved_best(&player), Some((20, 1)), "looking back earns nothing");

    player.wait(4);
    player.press(Buttons::A);
    player.fly_to(Scene::Result);
    album.check("puzzle-par", &player);
    assert_eq!(
        (saved_best(&player), player.heard_of(&[Sound::Solved, Sound::Par]).pop()),
        (Some((14, 3)), Some(Sound::Par))
    );
    player.press(Buttons::A);
    fly(&mut player, slow);
    player.wait_for(Scene::Result);
    assert_eq!(saved_best(&player), Some((14, 3)));
    assert_eq!(player.saved().puzzle.identity(), None);
}

#[test]
fn a_puzzle_under_way_outlives_the_power_and_its_file_and_leaves_a_voyage_alone() {
    let mut player = Player::with_files(&[("scenarios/test.xml", PUZZLE.as_bytes())]);
    player.fly_until(|player| player.voyage().steps == 3);
    player.choose(MenuItem::Title);
    player.open(title::NEW_VOYAGE);
    player.wait(10);
    player.go_to_last_row();
    player.fly_from_menu();
    fly(&mut player, "MLLLL");
    let landed = state(player.attempt());
    fly(&mut player, "MH");
    let resumed = |player: &Player| {
        let mut player = player.relaunch();
        player.open(title::LAST_PUZZLE);
        player.press(Buttons::A);
        player
    };
    assert_eq!(state(resumed(&player).attempt()), landed);

    player.machine.send(SystemEvent::Lock);
    player.machine.platform.storage.files.remove("scenarios/test.xml");
    Album::default().check("title-puzzle", &player.relaunch());
    let mut later = resumed(&player);
    assert_eq!((state(later.attempt()), later.world()), (state(player.attempt()), player.world()));
    later.crank(-7 * 30);
    later.fly_to(Scene::Result);
    assert_eq!((saved_best(&later), later.voyage().steps), (Some((14, 3)), 3));
}

#[test]
fn the_longest_try_is_saved_and_taken_back_whole() {
    // Low goes round this loop for ever, on no fuel.
    let mut player =
        Player::in_scenario(&PUZZLE.replace("x='14' y='7'>EES NWW", "x='5' y='7'>ES NW"));
    fly(&mut player, "ML");
    player.hold(Buttons::RIGHT, 3 * MAX_PUZZLE_STEPS as u32 + 30);
    assert_eq!(player.attempt().steps(), MAX_PUZZLE_STEPS);
    player.press(Buttons::B);
    let mut player = player.relaunch();
    player.press_all(&[Buttons::A; 2]);
    assert_eq!(player.attempt().steps(), MAX_PUZZLE_STEPS);
    player.press_all(&[Buttons::A; 2]);
    assert_eq!(state(player.attempt()), (0, 3, Layer::Low, 12));
    player.hold(Buttons::RIGHT, 3 * MAX_PUZZLE_STEPS as u32 + 30);
    assert_eq!(player.attempt().steps(), MAX_PUZZLE_STEPS);
}

#[test]
fn one_that_cannot_be_solved_is_a_fault() {
    let xml = PUZZLE.replace("tank='12'", "tank='3'");
    let mut player = Player::with_files(&[("scenarios/test.xml", xml.as_bytes())]);
    player.press_all(&[Buttons::A, Buttons::UP, Buttons::UP, Buttons::A]);
    player.wait_for(Scene::Notice);
    Album::default().check("puzzle-unsolvable", &player);
}

/// From the title, makes the world that is so many rows `up` from the list's first choice.
fn make_world(player: &mut Player, up: usize) {
    player.open(title::NEW_VOYAGE);
    player.wait(10);
    player.press_all(&vec![Buttons::UP; up]);
    player.press(Buttons::A);
    player.wait_for(Scene::WorldReady);
}

#[test]
fn making_another_world_loses_neither_the_steps_nor_the_puzzles_world() {
    let mut player = playing();
    fly(&mut player, "MLH");
    let (left, world) = (state(player.attempt()), player.world().clone());
    player.choose(MenuItem::Title);
    make_world(&mut player, 0);
    assert!(player.world().maps.len() > 1);
    player.machine.send(SystemEvent::Lock);
    player.machine.send(SystemEvent::Unlock);
    player.choose(MenuItem::Title);
    player.press(Buttons::A);
    assert_eq!((state(player.attempt()), player.world()), (left, &world));
}

#[test]
fn a_puzzle_whose_save_is_unsound_starts_afresh() {
    let mut player = playing();
    fly(&mut player, "ML");
    // No puzzle has a par of no steps.
    let mut unsound = Box::new(player.world().clone());
    unsound.par.settings.clear();
    let (mut store, mut profile) = (Box::<Store>::default(), Profile::new());
    store.load_profile(&mut player.machine.platform.storage, &mut profile);
    profile.puzzle.keep(&unsound, player.attempt());
    store.save_profile(&mut player.machine.platform.storage, &mut profile);
    assert_eq!(player.saved().puzzle.identity(), Some(unsound.scenario_identity));

    let mut later = player.relaunch();
    make_world(&mut later, 2);
    assert_eq!((later.attempt().steps(), later.world()), (0, player.world()));
}

/// Asks for a hint, and waits for it. The menu's cursor stays on it.
fn hint(player: &mut Player) {
    let to_its_row: &[_] = if player.attempt().is_hinted { &[] } else { &[Buttons::DOWN] };
    player.press_all(&[&[Buttons::A], to_its_row, &[Buttons::A]].concat());
    player.wait(20);
}

#[test]
fn hints_lead_the_shortest_way_from_anywhere_and_leave_two_stars_at_most() {
    let (mut album, mut player) = (Album::default(), playing());
    fly(&mut player, "M");
    while player.attempt().stars(player.world()) == 0 {
        hint(&mut player);
        assert!(shows(&player, Font::Body, &format!("You can finish on step {PAR}.")));
        if player.attempt().steps() == 6 {
            album.check("puzzle-hint", &player);
            player.machine.send(SystemEvent::Terminate);
            player = player.relaunch();
            player.press_all(&[Buttons::A, Buttons::A, Buttons::A, Buttons::DOWN]);
            album.check("puzzle-help", &player);
            player.press(Buttons::B);
        }
        player.press(Buttons::RIGHT);
    }
    player.wait_for(Scene::Result);
    assert_eq!(saved_best(&player), Some((14, 2)));

    player.press(Buttons::A);
    assert!(!player.attempt().has_begun(), "another try starts from nothing");
    player.fly_to(Scene::Result);
    assert_eq!(saved_best(&player), Some((14, 3)));
}

#[test]
fn a_hint_says_how_far_to_wind_back_and_then_what_to_do() {
    let mut player = playing();
    fly(&mut player, "MHHHL");
    hint(&mut player);
    for back in ["2 steps", "1 step"] {
        assert!(shows(&player, Font::Body, &format!("Wind back {back}.")), "{back}");
        player.press(Buttons::LEFT);
    }
    assert!(shows(&player, Font::Body, "Next, Mid."));
}
