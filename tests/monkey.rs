//! Random buttons, crank spins and system events on every screen.
//!
//! `WESTERLIES_MONKEY_FRAMES` sets how many frames are played in all.

use std::alloc::System;
use std::collections::BTreeSet;

use oorandom::Rand32;
use rules::{Fitting, FullWorld, Hook, Voyage};
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};
use westerlies::flight::Flight;
use westerlies::headless::{Headless, MemoryStorage};
use westerlies::save::{Store, VoyageNotes};
use westerlies::{
    Autopilot, Buttons, FRAME_RATE, Input, MenuItem, ScenarioChoice, Scene, SystemEvent,
};
use worldgen::{Scenario, Use};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const FRAMES_A_LAUNCH: u32 = 50_000;
/// Room for two saves, the logbook, and the list of a few files.
const MOST_HEAP: usize = 2 * 256 * 1024 + 56_000;
/// A ring of one small island, which even a monkey gets round.
const TINY: &str = r#"<scenario name="Tiny" tank="20" days="3"><map name="isle" width="8" height="8"><clear/><town/><town/><country/><weather kind="storm"/><weather kind="thermal" radius="0"/></map></scenario>"#;
const TINY_ROUND: &str = r#"<scenario name="Tiny round" rules="round"><map from="expedition/home"/><fork><map from="expedition/atoll"/><map from="expedition/volcanoes"/></fork></scenario>"#;
/// The same as an episode of a pack, in which everyone has something to say.
const TINY_STORY: &str = r#"<scenario name="Tiny story" author="A" rules="expedition" tank="20" days="3"><prologue face="cat">One.</prologue><map width="8" height="8"><clear/><town name="A" says="Two." to="B" cargo="Three" thanks="Four."/><town name="B" who="Five" says="Six." thanks="Seven."/><country/><outpost at="@(0-7,0-7)" name="Eight" says="Nine."/></map><epilogue>Ten.</epilogue></scenario>"#;
const EVENTS: [SystemEvent; 11] = [
    SystemEvent::Lock,
    SystemEvent::Unlock,
    SystemEvent::Pause,
    SystemEvent::Resume,
    SystemEvent::Terminate,
    SystemEvent::LowPower,
    SystemEvent::MirrorStarted,
    SystemEvent::MirrorEnded,
    SystemEvent::Menu(MenuItem::Chart),
    SystemEvent::Menu(MenuItem::Restart),
    SystemEvent::Menu(MenuItem::Title),
];

#[test]
fn nothing_panics_sticks_goes_stale_or_grows() {
    let frames =
        std::env::var("WESTERLIES_MONKEY_FRAMES").map_or(500_000, |frames| frames.parse().unwrap());
    let mut storage = MemoryStorage::default();
    storage.files.insert("scenarios/tiny.xml".into(), TINY.into());
    storage.files.insert("scenarios/broken.xml".into(), TINY.replace("town", "tonw").into());
    storage.files.insert("scenarios/round.xml".into(), TINY_ROUND.into());
    for number in 1..=2 {
        storage.files.insert(format!("scenarios/pack/{number}.xml"), TINY_STORY.into());
    }
    let mut scenes = BTreeSet::new();
    for launch in 0..frames / FRAMES_A_LAUNCH {
        let mut random = Rand32::new(launch.into());
        let mut machine =
            Headless::new([0, u32::MAX, 86_399, random.rand_u32()][launch as usize % 4]);
        machine.platform.storage = storage;
        match launch % 5 {
            0 => set_off(&mut machine, ["tiny.xml", "pack/1.xml"][launch as usize % 2]),
            1 => open_the_atlas(&mut machine),
            2 => solve_a_puzzle(&mut machine),
            3 => take_up_a_round(&mut machine, &mut random),
            _ if launch % 2 == 0 => open_a_friends_flight(&mut machine),
            _ => {}
        }
        let mut played = 0;
        while played < FRAMES_A_LAUNCH {
            played += play_a_bout(&mut machine, &mut random, &mut scenes);
            if random.rand_range(0..10) == 0 {
                check_sleeps_when_put_down(&mut machine);
            }
        }
        machine.platform.storage.broken = false;
        check_not_stuck(&mut machine);

        let freed_before = HEAP.stats().bytes_deallocated;
        drop(machine.game);
        let heap = HEAP.stats().bytes_deallocated - freed_before - size_of::<westerlies::Game>();
        assert!(heap <= MOST_HEAP, "launch {launch} ended with {heap} bytes of heap");
        storage = machine.platform.storage;
    }
    assert_eq!(scenes.len(), Scene::Notice as usize + 1, "only reached {scenes:?}");
}

/// Flies a new voyage to its result or its prologue, which a monkey would seldom see.
fn set_off(machine: &mut Headless, file: &str) {
    machine.platform.storage.files.retain(|path, _| !path.ends_with(".sav"));
    let mut pilot = Autopilot::with_scenario(ScenarioChoice::File(file.into()));
    while let Some(input) =
        pilot.input(&machine.game).filter(|_| machine.game.scene() != Scene::Story)
    {
        machine.step(input);
    }
}

/// Goes to the result of a puzzle with weather.
fn solve_a_puzzle(machine: &mut Headless) {
    machine.platform.storage.files.retain(|path, _| !path.ends_with(".sav"));
    let mut pilot = Autopilot::at_school(32..33);
    while let Some(input) = pilot.input(&machine.game) {
        machine.step(input);
    }
    assert!(machine.game.attempt().is_some_and(|attempt| attempt.steps() > 0));
}

/// Resumes a round at home, with fittings aboard and the postage for more.
fn take_up_a_round(machine: &mut Headless, random: &mut Rand32) {
    let storage = &mut machine.platform.storage;
    storage.files.retain(|path, _| !path.ends_with(".sav"));
    let scenario = Box::new(Scenario::parse(TINY_ROUND.as_bytes(), Use::Flying).unwrap());
    let (world, mut voyage) =
        (FullWorld::generate(&scenario, random.rand_u32()).unwrap(), Voyage::new());
    voyage.begin(&world, false);
    voyage.balloon.hooks.0 = [Fitting::Pedals, Fitting::Pigeon, Fitting::Rudder]
        .map(|fitting| Some(Hook { fitting, used: 0 }));
    voyage.ledger.purse = 900;
    let mut store = Box::<Store>::default();
    store.load_round(storage, &mut Box::default(), &mut Voyage::new());
    store.save_voyage(storage, &world, &voyage, VoyageNotes::default());
    for held in [Buttons::empty(), Buttons::A] {
        machine.step(Input { held, ..Input::default() });
        (0..FRAME_RATE).for_each(|_| _ = machine.step(Input::default()));
    }
    assert_eq!(machine.game.voyage().ledger.purse, 900);
}

/// Sends the player one of the logbook's own flights, and opens it.
fn open_a_friends_flight(machine: &mut Headless) {
    let files = &mut machine.platform.storage.files;
    let file = files.iter().find(|(path, _)| path.ends_with(".flight")).unwrap().1.clone();
    let mut flight = Flight::new();
    flight.read_file(&file).unwrap();
    files.insert("flights/friend.txt".into(), file);
    machine.game.invite_to_race(&flight);
    (0..3 * FRAME_RATE).for_each(|_| _ = machine.step(Input::default()));
}

/// Goes to the Atlas, which a monkey may never find.
fn open_the_atlas(machine: &mut Headless) {
    use Buttons as B;
    for held in [B::empty(), B::B, B::UP, B::A, B::UP, B::UP, B::A, B::A, B::A] {
        machine.step(Input { held, ..Input::default() });
        (0..FRAME_RATE).for_each(|_| _ = machine.step(Input::default()));
    }
}

/// Plays for a while in one temper, and returns the frames played.
fn play_a_bout(machine: &mut Headless, random: &mut Rand32, scenes: &mut BTreeSet<Scene>) -> u32 {
    let mut one_in = |odds: u32| random.rand_range(0..odds) == 0;
    machine.platform.storage.broken = one_in(25);
    machine.platform.reduce_flashing = one_in(2);
    let (docked, mut pilot) = (one_in(4), one_in(3).then(Autopilot::new));
    let input_odds = [1, 3, 10, 40][random.rand_range(0..4) as usize];
    let event_odds = [5, 100, 1_000, 10_000][random.rand_range(0..4) as usize];
    let frames = random.rand_range(1..if pilot.is_some() { 4_000 } else { 600 });
    let mut input = Input { docked, ..Input::default() };
    for _ in 0..frames {
        if random.rand_range(0..event_odds) == 0 {
            machine.send(EVENTS[random.rand_u32() as usize % EVENTS.len()]);
        }
        if random.rand_range(0..input_odds) == 0 {
            let mut buttons =
                || Buttons::from_bits_truncate((random.rand_u32() & random.rand_u32()) as u8);
            (input.held, input.tapped) = (buttons(), buttons() & buttons() & buttons());
            input.crank = random.rand_i32() >> [0, 24, 27, 31][random.rand_range(0..4) as usize];
        }
        machine.platform.clock.seconds = machine.platform.clock.seconds.wrapping_add(1);
        machine.step(pilot.as_mut().and_then(|pilot| pilot.input(&machine.game)).unwrap_or(input));
        input.tapped = Buttons::empty();
        assert!(machine.screen == machine.frame, "a row is stale in {:?}", machine.game.scene());
        scenes.insert(machine.game.scene());
    }
    frames
}

/// From wherever the monkey left it, the device may lock after two minutes.
fn check_sleeps_when_put_down(machine: &mut Headless) {
    (0..121 * FRAME_RATE).for_each(|_| _ = machine.step(Input::default()));
    // Only the homecoming may still be under way, and it ends by itself.
    assert!(!machine.platform.awake || machine.game.voyage().is_over);
}

/// From wherever the monkey left it, B leads out and then A leads into flight or a puzzle.
fn check_not_stuck(machine: &mut Headless) {
    for (button, presses) in [(Buttons::B, 16), (Buttons::A, 60)] {
        for frame in 0..presses * 8 {
            let scene = machine.game.scene();
            if scene == Scene::Flight {
                return;
            }
            // The title remembers its cursor, which may be on the options.
            if scene == Scene::Title && frame % 8 == 4 {
                machine.send(SystemEvent::Menu(MenuItem::Title));
            }
            // The title's first item may lead back to a puzzle.
            if button == Buttons::A && machine.game.attempt().is_some() {
                return;
            }
            // B opens the chart as well as closing it, and A does neither.
            let button = if matches!(scene, Scene::Chart | Scene::Puzzle | Scene::Workshop) {
                Buttons::B
            } else {
                button
            };
            machine.step(Input {
                held: if frame % 8 == 7 { button } else { Buttons::empty() },
                ..Input::default()
            });
        }
    }
    panic!("stuck at {:?}", machine.game.scene());
}
