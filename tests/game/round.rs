//! The Round, from its ticket to either ending.

mod fittings;

use gfx::Font;
use rules::{FullWorld, Licence, Place, Verdict, Voyage};
use westerlies::headless::Headless;
use westerlies::profile::Stamp;
use westerlies::save::{Store, VoyageNotes};
use westerlies::{Buttons, MenuItem, STEP_FRAMES, Scene, Sound, SystemEvent};
use worldgen::{BUILT_IN_SCENARIOS, Scenario, Use};

use crate::player::{CLOCK, Player, title};
use crate::reading::shows;
use crate::screenshot::Album;

/// At the ticket of a first round, which A on the title leads to.
fn at_the_ticket() -> Player {
    let mut player = Player::launch(Headless::new(CLOCK));
    player.press(Buttons::A);
    player.wait_for(Scene::WorldReady);
    player
}

/// Resuming a round that has flown par until `done`, and then been `change`d.
fn resumed(
    done: impl Fn(&FullWorld, &Voyage) -> bool,
    change: impl Fn(&FullWorld, &mut Voyage),
) -> Player {
    let scenario =
        Box::new(Scenario::parse(BUILT_IN_SCENARIOS[6].xml.as_bytes(), Use::Flying).unwrap());
    let (world, mut voyage) = (FullWorld::generate(&scenario, CLOCK).unwrap(), Voyage::new());
    voyage.begin(&world, false);
    while !done(&world, &voyage) {
        let steps = voyage.steps as usize;
        voyage.act_as_par(&world, steps);
        voyage.step(&world, world.par.settings[steps]);
    }
    change(&world, &mut voyage);
    let (mut machine, mut store) = (Headless::new(CLOCK), Box::<Store>::default());
    let notes = VoyageNotes { setting: voyage.balloon.place.aloft.layer, ..VoyageNotes::default() };
    store.load_round(&mut machine.platform.storage, &mut Box::default(), &mut Voyage::new());
    store.save_voyage(&mut machine.platform.storage, &world, &voyage, notes);
    let mut player = Player::launch(machine);
    player.press(Buttons::A);
    player.wait(30);
    player
}

fn verdicts(player: &Player) -> Vec<Verdict> {
    player.voyage().ledger.route().skip(1).map(|(_, verdict)| verdict).collect()
}

#[test]
fn a_first_round_teaches_as_it_goes_and_its_win_earns_a_licence_a_stamp_and_an_envelope() {
    let (mut album, mut player) = (Album::default(), at_the_ticket());
    player.press(Buttons::RIGHT);
    album.check("round-ticket", &player);
    player.fly_to(Scene::Crossing);
    player.wait(60);
    album.check("round-signposts", &player);
    let mut tips = vec![
        "The front is coming from the west",
        "Earn what the panel says",
        "The east edge is two ways out",
    ];
    while !tips.is_empty() {
        (0..20).for_each(|_| player.fly_a_frame());
        tips.retain(|tip| !shows(&player, Font::Small, tip));
        assert!(verdicts(&player).len() < 2, "{tips:?} came too late");
    }
    player.fly_to(Scene::Result);
    assert_eq!(verdicts(&player), [Verdict::Met; 6]);
    player.wait(600);
    player.hold(Buttons::RIGHT, 50);
    album.check("round-won", &player);
    let saved = player.saved();
    assert!(saved.album.earned_at(Stamp::FullCircle).is_some());
    assert!(saved.album.earned_at(Stamp::Home).is_some(), "a region's stamp");

    let mut player = player.relaunch();
    player.press(Buttons::A);
    player.wait_for(Scene::WorldReady);
    player.press_all(&[Buttons::RIGHT, Buttons::UP, Buttons::RIGHT]);
    album.check("round-second-licence", &player);
    player.fly_to(Scene::Result);
    assert_eq!(player.world().licence.number(), 2, "the third is not earned yet");
    player.choose(MenuItem::Title);
    player.open(title::LOGBOOK);
    album.check("round-logbook", &player);
    let saved = player.saved();
    let rounds = saved.logbook.newest_first().filter_map(|entry| entry.round.clone());
    let entries = Vec::from_iter(rounds.map(|it| (it.licence.number(), it.is_won, it.route.len())));
    assert_eq!(entries, [(2, true, 6), (1, true, 6)], "one world has an entry for each licence");
    assert_eq!((saved.career.held.number(), saved.career.pattern), (3, 1));
}

#[test]
fn holding_high_loses_with_the_cause_and_one_press_starts_another() {
    let (mut album, mut player) = (Album::default(), at_the_ticket());
    player.fly_to(Scene::Flight);
    player.press(Buttons::UP);
    player.wait_until(|player| {
        let place = player.voyage().balloon.place;
        place.leg > 0 && place.aloft.spot.x() == 17
    });
    player.wait(4);
    album.check("round-leaving-short", &player);
    assert!(shows(&player, Font::Body, "short! Leaving is a black mark."));
    while !player.voyage().is_over {
        player.hold(Buttons::A, 60);
        player.wait(1);
    }
    player.wait(90);
    album.check("round-lost", &player);
    assert_eq!(verdicts(&player), [Verdict::Short; 3]);
    assert!(shows(&player, Font::Small, "The third black mark ends the round."));
    player.wait_for(Scene::Result);
    player.wait(60);
    album.check("round-lost-result", &player);

    let seed = player.world().seed;
    player.press(Buttons::A);
    player.wait_for(Scene::Landed);
    assert!(player.world().seed != seed && player.voyage().steps == 0);
    assert_eq!(player.saved().career.held, Licence::FIRST);
}

#[test]
fn the_front_is_seen_heard_and_warned_of_before_it_catches() {
    let mut album = Album::default();
    let mut player = resumed(
        |_, voyage| {
            let Place { leg, aloft } = voyage.balloon.place;
            voyage.balloon.is_landed && leg > 0 && aloft.spot.y() > 7
        },
        |world, voyage| {
            voyage.balloon.steps_here += voyage.balloon.lead(world).unwrap() as u16 - 27
        },
    );
    player.press(Buttons::B);
    player.press_all(&[Buttons::RIGHT; 5]);
    album.check("round-chart", &player);
    player.press_all(&[Buttons::B, Buttons::A]);
    let purse = player.voyage().ledger.purse;
    while !shows(&player, Font::Body, "the front will catch you!") {
        assert_eq!(verdicts(&player), [], "there was no warning");
        player.wait(8);
    }
    player.wait(3 * STEP_FRAMES as u32);
    album.check("round-front", &player);
    player.wait(STEP_FRAMES as u32);
    assert_eq!(verdicts(&player), [], "the warning came late");
    player.wait_for(Scene::Crossing);
    assert_eq!(
        (verdicts(&player), player.voyage().ledger.purse),
        (vec![Verdict::Caught], purse / 2)
    );
    let heard = player.heard_of(&[Sound::Front, Sound::Caught]);
    assert!(matches!(heard[..], [Sound::Front, .., Sound::Caught]), "{heard:?}");
}

#[test]
fn a_round_and_a_voyage_are_kept_side_by_side() {
    let mut player = at_the_ticket();
    player.fly_until(|player| player.voyage().steps == 9);
    let round = (player.world().clone(), player.voyage().clone());
    player.choose(MenuItem::Title);
    player.open(title::DAILY);
    player.press_all(&[Buttons::DOWN, Buttons::A]);
    player.wait_for(Scene::WorldReady);
    player.fly_until(|player| !player.world().rules.is_round && player.voyage().steps == 5);
    player.machine.send(SystemEvent::Terminate);
    let daily = (player.world().clone(), player.voyage().clone());

    for (presses, (world, voyage)) in [(&[][..], round), (&[Buttons::DOWN], daily)] {
        let mut next = player.relaunch();
        next.press(Buttons::A);
        next.press_all(presses);
        next.press(Buttons::A);
        assert!(*next.world() == world && *next.voyage() == voyage, "{}", world.scenario_name);
    }
    player.choose(MenuItem::Title);
    player.open(title::THE_ROUND);
    player.wait_for(Scene::WorldReady);
    player.press(Buttons::A);
    assert!(shows(&player, Font::Large, "Give up your round?"));
}

#[test]
fn a_round_whose_save_failed_is_saved_at_the_next_quit_though_a_voyage_is_in_hand() {
    let mut player = at_the_ticket();
    player.fly_until(|player| player.voyage().steps == 3);
    player.machine.platform.storage.broken = true;
    player.choose(MenuItem::Title);
    let round = player.voyage().clone();
    while player.scene() == Scene::Notice {
        player.press(Buttons::A);
    }
    player.machine.platform.storage.broken = false;
    player.open(title::NEW_VOYAGE);
    player.fly_from_menu();
    player.machine.send(SystemEvent::Terminate);
    let mut next = player.relaunch();
    next.press_all(&[Buttons::A; 2]);
    assert!(*next.voyage() == round);
}

#[test]
fn a_round_resumed_at_random_frames_ends_like_one_that_was_not() {
    let (mut straight, mut player) = (at_the_ticket(), at_the_ticket());
    straight.fly_to(Scene::Result);
    player.fly_to(Scene::Flight);
    let (mut random, mut launches) = (oorandom::Rand32::new(29), 0);
    loop {
        let frames_left = std::cell::Cell::new(random.rand_range(1..900));
        player.fly_until(|player| {
            frames_left.replace(frames_left.get().saturating_sub(1)) == 0 || player.voyage().is_over
        });
        if player.voyage().is_over {
            break;
        }
        player.machine.send(SystemEvent::Terminate);
        (player, launches) = (player.relaunch(), launches + 1);
        player.press(Buttons::A);
    }
    assert!(launches > 20 && player.voyage() == straight.voyage(), "{launches}");
}
