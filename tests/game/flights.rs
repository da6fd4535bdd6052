//! The logbook's flights, races against ghosts, looking back, and sharing.

use gfx::{Canvas, Font, Frame, Image, art, point};
use rules::{FullWorld, Layer, Replay, Rival, Score};
use westerlies::flight::Flight;
use westerlies::headless::Headless;
use westerlies::profile::{Entry, Logbook, Profile};
use westerlies::save::{Store, VoyageNotes};
use westerlies::world_code::{WorldCode, WorldKey};
use westerlies::{Buttons as B, MenuItem, ScenarioChoice, Scene, SystemEvent, Typing};

use crate::player::{CLOCK, EXPEDITION, Player, title};
use crate::reading::shows;
use crate::screenshot::Album;

const SHORT_HOP: ScenarioChoice = ScenarioChoice::BuiltIn(1);
const DAILY_PUZZLE: ScenarioChoice = ScenarioChoice::BuiltIn(7);
/// Long enough for the result to take presses.
const SETTLING: u32 = 60;

fn at_the_result(scenario: ScenarioChoice) -> Player {
    let mut player = Player::choosing(scenario);
    player.fly_to(Scene::Result);
    player.wait(SETTLING);
    player
}

/// The logbook's files, each with its flight.
fn kept(player: &Player) -> Vec<(String, Flight)> {
    let files = player.machine.platform.storage.files.iter();
    let flight = |file: &[u8]| {
        let mut flight = Flight::new();
        flight.read_file(file).map(|()| flight).unwrap()
    };
    let own = files.filter(|(path, _)| path.starts_with("logbook/"));
    own.map(|(path, file)| (path.clone(), flight(file))).collect()
}

fn score_of(flight: &Flight, world: &FullWorld) -> u32 {
    let mut replay = Replay::new();
    replay.fly(world, flight.relaxed, Some(&flight.choices)).unwrap();
    replay.voyage.score(world).points()
}

/// Sets off from home and is towed back, and then flies par home by the buttons.
fn dawdle_home(player: &mut Player) {
    player.press(B::A);
    player.wait_until(|player| player.voyage().tows == 1 && player.scene() == Scene::Landed);
    let (settings, start) = (player.world().par.settings.clone(), player.voyage().steps);
    let is_aloft = |player: &Player| matches!(player.scene(), Scene::Flight | Scene::Crossing);
    while player.scene() != Scene::Result {
        assert_eq!(player.voyage().tows, 1);
        let steps = player.voyage().steps;
        let next = settings.get((steps - start) as usize);
        match next {
            _ if !is_aloft(player) => {
                player.press(B::A);
                continue;
            }
            Some(Layer::Low) => player.press_all(&[B::DOWN; 2]),
            Some(Layer::Mid) => player.press_all(&[B::DOWN, B::DOWN, B::UP]),
            _ => player.press_all(&[B::UP; 2]),
        }
        player.wait_until(|it| it.voyage().steps != steps || !is_aloft(it));
    }
    player.wait(SETTLING);
}

/// Whether every solid pixel of one of `cells` is somewhere on the screen.
fn has_sprite(player: &Player, cells: &[Image]) -> bool {
    cells.iter().any(|cell| {
        let mut samples = [Box::new(Frame::BLACK), Box::new(Frame::BLACK)];
        Canvas::new(&mut samples[1]).fill(gfx::SCREEN, gfx::Ink::White);
        samples.iter_mut().for_each(|sample| Canvas::new(sample).image(cell, point(0, 0)));
        // Its face, which has no grey.
        let face = (0..cell.height() as usize / 2)
            .flat_map(|y| (cell.width() as usize / 3..cell.width() as usize).map(move |x| (x, y)));
        let solid = Vec::from_iter(
            face.filter(|&(x, y)| samples[0].is_white(x, y) == samples[1].is_white(x, y)),
        );
        let is_at = |left, top| {
            solid.iter().all(|&(x, y)| {
                player.machine.screen.is_white(left + x, top + y) == samples[0].is_white(x, y)
            })
        };
        (0..200).any(|top| (0..290).any(|left| is_at(left, top)))
    })
}

#[test]
fn an_entrys_flight_is_kept_until_a_better_one_and_is_raced_from_the_logbook() {
    let (mut album, mut player) = (Album::default(), Player::choosing(SHORT_HOP));
    player.fly_to(Scene::Landed);
    dawdle_home(&mut player);
    let (world, slow) = (player.world().clone(), player.voyage().score(player.world()).points());
    let [(path, flight)] = &kept(&player)[..] else { panic!("{:?}", kept(&player)) };
    assert_eq!(*path, format!("logbook/{}-1.flight", WorldCode::of(WorldKey::of(&world))));
    assert_eq!(score_of(flight, &world), slow);

    player.press(B::UP);
    player.wait_for(Scene::Review);
    assert!(shows(&player, Font::Body, "Lost most on this map"));
    player.crank(12 * 30);
    album.check("review-voyage", &player);

    let mut player = player.relaunch();
    player.open(title::LOGBOOK);
    player.press(B::A);
    player.wait_for(Scene::WorldReady);
    album.check("ticket-best", &player);
    player.fly_until(|player| player.voyage().steps == 60);
    assert_eq!(player.voyage().ghost.rival, Some(Rival::Best));
    assert!(shows(
        &player,
        Font::Small,
        &format!("You +{}", player.voyage().score(&world).points())
    ));
    player.fly_to(Scene::Result);
    player.wait(SETTLING);
    let par = Score::par(&world).points();
    assert!(shows(&player, Font::Small, &format!("Race won by {}", par - slow)));
    assert_eq!(score_of(&kept(&player)[0].1, &world), par);

    player.press_all(&[B::A, B::A]);
    assert!(player.voyage().ghost.choices == kept(&player)[0].1.choices, "the new best is raced");
    dawdle_home(&mut player);
    assert_eq!(score_of(&kept(&player)[0].1, &world), par, "a worse flight replaces nothing");
}

#[test]
fn an_older_entry_has_no_flight_and_a_dropped_one_takes_its_file_along() {
    let player = at_the_result(SHORT_HOP);
    let (first, mut storage) = (kept(&player), player.machine.platform.storage.clone());
    let (mut store, mut profile) = (Box::<Store>::default(), Profile::new());
    store.load_profile(&mut storage, &mut profile);
    let entry = profile.logbook.newest_first().next().unwrap().clone();
    for seed in 1..Logbook::CAPACITY as u32 {
        let key = WorldKey { seed, ..entry.key };
        profile.logbook.record(Entry { key, finished_at: CLOCK + seed, ..entry.clone() });
    }
    store.save_profile(&mut storage, &mut profile);

    let mut machine = Headless::new(CLOCK + 999);
    machine.platform.storage = storage;
    let mut player = Player::launch(machine);
    player.open(title::LOGBOOK);
    player.fly_from_menu();
    assert_eq!((player.scene(), player.voyage().ghost.rival), (Scene::Landed, None));
    player.machine.platform.storage.files.retain(|path, _| !path.starts_with("voyage"));
    let mut machine = Headless::new(CLOCK + 999);
    machine.platform.storage = player.machine.platform.storage.clone();
    let mut player = Player::launch_on(machine, Some(SHORT_HOP));
    player.fly_to(Scene::Result);
    let paths = Vec::from_iter(kept(&player).into_iter().map(|(path, _)| path));
    assert!(paths.len() == 1 && paths[0] != first[0].0, "{paths:?}");
}

#[test]
fn a_new_best_that_has_no_flight_does_not_keep_the_old_ones() {
    let mut player = Player::choosing(SHORT_HOP);
    player.fly_to(Scene::Landed);
    dawdle_home(&mut player);
    assert_eq!(kept(&player).len(), 1);

    // The same world is begun again, as by a release that noted no choices.
    let (world, mut voyage) = (player.world().clone(), player.voyage().clone());
    let (mut store, storage) = (Box::<Store>::default(), &mut player.machine.platform.storage);
    store.load_voyage(storage, &mut Box::default(), &mut voyage);
    voyage.begin(&world, false);
    voyage.step(&world, world.par.settings[0]);
    voyage.choices.lose();
    let notes = VoyageNotes { setting: world.par.settings[1], ..VoyageNotes::default() };
    store.save_voyage(storage, &world, &voyage, notes);
    let mut player = player.relaunch();
    player.fly_to(Scene::Result);
    player.wait(SETTLING);
    assert_eq!(player.voyage().score(&world).points(), Score::par(&world).points());
    let paths = Vec::from_iter(player.machine.platform.storage.files.keys());
    assert!(paths.iter().all(|path| !path.ends_with(".flight")), "{paths:?}");
}

#[test]
fn a_flight_that_storage_refuses_is_written_once_it_can_be() {
    let mut player = Player::choosing(SHORT_HOP);
    player.fly_to(Scene::Landed);
    player.fly_until(|player| {
        player.voyage().steps as usize == player.world().par.settings.len() - 1
    });
    player.machine.platform.storage.broken = true;
    player.fly_to(Scene::Notice);
    player.machine.platform.storage.broken = false;
    player.machine.send(SystemEvent::Terminate);
    assert_eq!(kept(&player).len(), 1);
}

#[test]
fn pars_ghost_shows_only_in_charted_air_and_the_race_outlives_a_relaunch() {
    let (mut album, mut player) = (Album::default(), Player::choosing(EXPEDITION));
    player.fly_to(Scene::WorldReady);
    player.press_all(&[B::RIGHT, B::A, B::A, B::UP]);
    player.wait_until(|player| player.voyage().steps == 3);
    player.wait(10);
    assert!(has_sprite(&player, &art::CLOSE_GHOST), "home is charted");
    album.check("race", &player);

    // High takes the player on to a map whose lower winds are unknown, where par comes later.
    player.wait_until(|player| {
        player.voyage().balloon.place.leg == 1 && player.scene() == Scene::Flight
    });
    player.press_all(&[B::DOWN, B::DOWN]);
    let (world, mut par) = (player.world().clone(), Replay::new());
    par.begin(&world, false);
    let mut counts = [0; 2];
    while par.voyage.balloon.place.leg < 2 {
        let steps = player.voyage().steps;
        player.wait_until(|it| {
            it.voyage().steps != steps || matches!(it.scene(), Scene::Landed | Scene::Paused)
        });
        if player.voyage().steps == steps {
            player.press(B::A);
            player.wait_until(|it| it.voyage().steps != steps);
        }
        let mut last = None;
        while par.voyage.steps < player.voyage().steps {
            last = par.step(&world, None).unwrap();
        }
        let (Some(step), 1) = (last.filter(|it| !it.leaves_map()), par.voyage.balloon.place.leg)
        else {
            continue;
        };
        player.wait(12);
        player.press_all(&[B::B, B::A]);
        let is_charted =
            player.voyage().chart.knows(1, step.to.place.aloft.layer, step.from.place.aloft.spot);
        let spot = step.to.place.aloft.spot;
        let is_apart = spot.tiles_to(player.voyage().balloon.place.aloft.spot) > 2;
        if is_apart
            && (2..13).contains(&spot.y())
            && (2..18).contains(&spot.x())
            && player.voyage().balloon.place.leg == 1
        {
            assert_eq!(has_sprite(&player, &art::GHOST), is_charted, "step {steps}");
            counts[usize::from(is_charted)] += 1;
        }
        player.press(B::B);
    }
    assert!(counts.iter().all(|&count| count > 0), "{counts:?}");

    player.machine.send(SystemEvent::Terminate);
    let mut next = player.relaunch();
    next.press(B::A);
    next.wait(30);
    let behind = par.voyage.score(&world).points() - next.voyage().score(&world).points();
    assert!(shows(&next, Font::Small, &format!("+{behind}")));
}

#[test]
fn a_friends_file_is_watched_and_raced() {
    let mut album = Album::default();
    let mut friend = at_the_result(EXPEDITION);
    let result = friend.machine.game.result(Some("https://example.com/w")).unwrap();
    for path in ["flights/From Ada.txt", "ada.FLIGHT"] {
        let mut player = Player::with_files(&[(path, result.as_bytes()), ("flights/.hidden", b"")]);
        player.open(title::FLIGHTS);
        if path.starts_with("flights") {
            album.check("flights", &player);
        }
        player.press(B::A);
        player.wait_for(Scene::Challenge);
        album.check("challenge", &player);
        player.press_all(&[B::DOWN, B::A]);
        player.wait_for(Scene::Review);
        player.wait(200);
        album.check("review-friend", &player);
        player.press_all(&[B::B, B::A, B::A]);
        assert!(player.world() == friend.world());
        assert!(player.voyage().ghost.choices == friend.voyage().choices);
        assert!(player.saved().logbook.is_empty(), "watching earns nothing");
    }
}

#[test]
fn a_friends_round_is_raced_at_its_licence() {
    let mut machine = Headless::new(CLOCK);
    let licence = rules::Licence::new(4);
    let scenario = Some(ScenarioChoice::BuiltIn(6));
    machine.game.preselect(westerlies::Launch { scenario, licence, seed: None });
    let mut friend = Player::launch(machine);
    friend.fly_to(Scene::Result);

    let mut machine = Headless::new(CLOCK);
    machine.game.invite_to_race(&kept(&friend)[0].1);
    let mut player = Player::launch(machine);
    player.wait_for(Scene::Challenge);
    player.press(B::A);
    Album::default().check("round-ticket-friend", &player);
    player.fly_to(Scene::Result);
    player.wait(SETTLING);
    assert!(Some(player.world().licence) == licence && shows(&player, Font::Small, "A dead heat"));
    assert_eq!(player.saved().career.held.number(), 1, "it earns no licence out of turn");
}

#[test]
fn a_bad_flight_is_refused_with_its_cause() {
    let friend = at_the_result(SHORT_HOP);
    let flight = kept(&friend).remove(0).1;
    let (line, mut unfinished, mut of_a_file) = (flight.to_string(), flight.clone(), flight);
    unfinished.choices.clear();
    of_a_file.code =
        WorldCode::of(WorldKey { scenario_identity: 5, ..WorldKey::of(friend.world()) });
    for (file, cause) in [
        (line[..40].to_owned(), "That flight is cut short."),
        (unfinished.to_string(), "That flight stops at step 0"),
        (of_a_file.to_string(), "This world comes from a scenario"),
        (line.repeat(200), "That is too long for a flight."),
    ] {
        let mut player = Player::with_files(&[("flights/bad.txt", file.as_bytes())]);
        player.open(title::FLIGHTS);
        player.press(B::A);
        player.wait_for(Scene::Notice);
        assert!(shows(&player, Font::Body, cause), "{cause}");
    }
    let mut player = Player::new();
    player.open(title::FLIGHTS);
    Album::default().check("flights-empty", &player);
}

#[test]
fn a_friends_puzzle_gives_away_only_its_count_until_it_is_solved() {
    let mut album = Album::default();
    let mut friend = Player::choosing(DAILY_PUZZLE);
    friend.machine.platform.clipboard = Some(String::new());
    friend.machine.platform.site = Some("https://example.com/westerlies/".into());
    friend.fly_to(Scene::Result);
    friend.press_all(&[B::UP, B::A, B::A]);
    album.check("share-puzzle", &friend);
    let (copied, par) =
        (friend.machine.platform.clipboard.clone().unwrap(), friend.world().par.settings.len());
    let grade = friend.world().grade().unwrap().number();
    let start = format!(
        "Westerlies: Endless, grade {grade}\n★★★ {par} steps, par {par}\n\
         Race it: https://example.com/westerlies/#flight=WF1-"
    );
    assert!(copied.starts_with(&start) && copied.lines().count() == 3, "{copied}");

    let [solver, mut player] = [friend.relaunch(), Player::new()].map(|mut player| {
        player.open(title::WORLD_CODE);
        player.wait_for(Scene::Dial);
        player.machine.game.take_typing(&Typing::Paste(copied.clone()));
        player.wait_for(Scene::Challenge);
        player
    });
    assert_eq!([&solver, &player].map(|it| shows(it, Font::Body, "Watch it")), [true, false]);
    album.check("challenge-puzzle", &player);
    player.press_all(&[B::DOWN, B::A]);
    player.fly_until(|player| player.attempt().steps() == 5);
    player.machine.send(SystemEvent::Terminate);

    let mut player = player.relaunch();
    player.press_all(&[B::A, B::A]);
    assert!(!has_sprite(&player, &art::GHOST));
    album.check("race-puzzle", &player);
    player.fly_to(Scene::Result);
    assert!(shows(&player, Font::Small, "Tied with your friend"));
    player.press_all(&[B::DOWN, B::DOWN, B::A]);
    player.wait_for(Scene::Review);
    player.press(B::A);
    player.wait_until(|player| {
        player.scene() == Scene::Review && shows(player, Font::Small, "Ⓐ Par")
    });
    player.choose(MenuItem::Restart);
    assert_eq!((player.scene(), player.attempt().steps()), (Scene::Puzzle, 0));
}

#[test]
fn a_long_flights_code_holds_its_world_alone_and_a_device_offers_no_copy() {
    let mut player = at_the_result(EXPEDITION);
    let result = player.machine.screen.clone();
    player.press(B::DOWN);
    assert!(shows(&player, Font::Small, "the same world.") && !shows(&player, Font::Body, "Copy"));
    Album::default().check("share-voyage", &player);
    player.press(B::B);
    assert!(player.machine.screen.rows[..120] == result.rows[..120]);
}
