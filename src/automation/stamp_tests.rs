//! Every stamp is earned by flying, and not by just missing.

use std::boxed::Box;
use std::vec::Vec;

use rules::{Accuracy, Event, Events, FullWorld, Layer, Mail, ParcelKind, TownId, Voyage, Weather};
use worldgen::{BUILT_IN_SCENARIOS, Scenario, Use};

use crate::headless::MemoryStorage;
use crate::profile::{EXPEDITION, OPTION_ROWS, Stamp, Stamps};
use crate::school::LESSONS;
use crate::state::State;
use crate::{Clock, Game};

const NOW: Clock = Clock { seconds: 851_515_200, utc_offset: 0 };

/// A new player, and what happened in each step that they flew.
struct Trial {
    game: Box<Game>,
    steps: Vec<Flown>,
}

struct Flown {
    events: Events,
    weather: Weather,
    climbed: bool,
    earned: Stamps,
}

fn scenario(xml: &str) -> Box<Scenario> {
    Box::new(Scenario::parse(xml.as_bytes(), Use::Flying).unwrap())
}

fn world(built_in: usize, seed: u32) -> FullWorld {
    FullWorld::generate(&scenario(BUILT_IN_SCENARIOS[built_in].xml), seed).unwrap()
}

fn expeditions(count: u32) -> impl Iterator<Item = FullWorld> {
    let scenario = scenario(BUILT_IN_SCENARIOS[EXPEDITION].xml);
    (1..=count).map(move |seed| FullWorld::generate(&scenario, seed).unwrap())
}

impl Trial {
    fn new() -> Self {
        Self { game: Box::default(), steps: Vec::new() }
    }

    fn par(world: &FullWorld) -> Self {
        Self::new().fly(world, |_, _| {})
    }

    /// Flies par's route. `meddle` is called before each step, with the steps that are left.
    fn fly(mut self, world: &FullWorld, mut meddle: impl FnMut(&mut State, usize)) -> Self {
        let state = &mut self.game.state;
        state.maker.world.clone_from(world);
        state.set_off(state.daily);
        for (taken, &setting) in world.par.settings.iter().enumerate() {
            state.voyage.act_as_par(world, taken);
            meddle(state, world.par.settings.len() - taken);
            let (from, had) = (state.voyage.balloon.place, state.profile.album.earned());
            let events = state.voyage.step(world, setting);
            state.note_step(&events, || NOW);
            self.steps.push(Flown {
                events,
                weather: world.maps[from.map_index(world)].sky.at(from.aloft.spot),
                climbed: state.voyage.balloon.place.aloft.layer > from.aloft.layer,
                earned: state.profile.album.earned().without(had),
            });
        }
        if state.voyage.is_over {
            state.finish_voyage(NOW);
        }
        self
    }

    fn has(&self, stamp: Stamp) -> bool {
        self.game.state.profile.album.earned_at(stamp).is_some()
    }

    fn events(&self) -> impl Iterator<Item = &Event> {
        self.steps.iter().flat_map(|step| &step.events)
    }

    /// The steps from each take-off to its landing.
    fn hops(&self) -> impl Iterator<Item = &[Flown]> {
        self.steps.split_inclusive(|step| matches!(step.events[0], Event::Landed { .. }))
    }
}

impl Flown {
    fn deliveries(&self) -> u8 {
        let counts = self
            .events
            .iter()
            .map(|it| if let Event::Delivered(mail) = it { mail.count } else { 0 });
        counts.sum()
    }
}

/// Par in `world`, with one `change` before the last step.
fn ending(world: &FullWorld, change: impl Fn(&mut State)) -> Trial {
    Trial::new().fly(world, |state, left| {
        if left == 1 {
            change(state);
        }
    })
}

#[test]
fn an_expedition_earns_each_stamp_that_its_steps_show_and_no_other() {
    let (mut earned, mut missed) = (Stamps::NONE, Stamps::NONE);
    for world in expeditions(80) {
        let trial = Trial::par(&world);
        let arrived = |kind| {
            trial
                .events()
                .any(|it| matches!(it, Event::ParcelArrived(it) if it.parcel.kind == kind))
        };
        let count = |hop: &[Flown], weather| hop.iter().filter(|it| it.weather == weather).count();
        let delivers = |hop: &[Flown]| hop[hop.len() - 1].deliveries() > 0;
        let is_high_hit =
            |event: &Event| matches!(event, Event::PacketDown(it) if it.from.layer == Layer::High);
        let legs = trial.steps.split(|step| step.events.contains(&Event::Crossed));
        let is_glided = |(leg, map): (&[Flown], &rules::Map)| {
            let is_lifted =
                |it: &&Flown| it.weather == Weather::Thermal || it.events[0] == Event::TookOff;
            let last = leg
                .iter()
                .rposition(|it| it.events.iter().any(|it| matches!(it, Event::Collected(_))));
            map.towns.len() >= 3
                && !leg[..last.unwrap()].iter().filter(|it| !is_lifted(it)).any(|it| it.climbed)
        };
        let mut expected = Vec::from([
            (Stamp::Orchids, arrived(ParcelKind::Orchids)),
            (Stamp::Ice, arrived(ParcelKind::Ice)),
            (Stamp::Anvil, arrived(ParcelKind::Anvil)),
            (Stamp::Souffle, arrived(ParcelKind::Souffle)),
            (Stamp::Sugar, arrived(ParcelKind::Sugar)),
            (Stamp::FromOnHigh, trial.events().any(is_high_hit)),
            (Stamp::Bundle, trial.steps.iter().any(|step| step.deliveries() >= 3)),
            (Stamp::Soaring, trial.hops().any(|hop| count(hop, Weather::Thermal) >= 4)),
            (
                Stamp::RainOrShine,
                trial.hops().any(|it| count(it, Weather::Storm) > 0 && delivers(it)),
            ),
            (Stamp::Feather, legs.zip(&world.maps).any(is_glided)),
        ]);
        for &region in &Stamp::ALL[1..=Stamp::RoaringForties as usize] {
            let is_it = |map: &rules::Map| {
                Stamp::of_region(world.scenario_identity, &map.recipe_name) == Some(region)
            };
            let towns = world.maps.iter().flat_map(|map| &map.towns);
            let mut addresses =
                towns.filter_map(|town| world.maps.get(usize::from(town.letter_to.town()?.map)));
            expected.push((region, addresses.any(is_it)));
        }
        for (stamp, is_deserved) in expected {
            assert_eq!(trial.has(stamp), is_deserved, "{stamp:?} in {}", world.seed);
            if is_deserved { &mut earned } else { &mut missed }.extend([stamp]);
        }
        let home = trial.steps.iter().find(|step| step.earned.has(Stamp::Home));
        assert!(home.unwrap().deliveries() > 0);
    }
    assert_eq!((earned.len(), missed.without(earned).collect::<Vec<_>>()), (10 + 18, Vec::new()));
}

#[test]
fn a_copy_of_the_expedition_has_no_stamps_for_its_regions() {
    let xml = BUILT_IN_SCENARIOS[EXPEDITION].xml.replacen("<scenario", "<scenario days='200'", 1);
    let trial = Trial::par(&FullWorld::generate(&scenario(&xml), 1).unwrap());
    assert!(trial.game.state.profile.album.earned().min() > Some(Stamp::Expedition));
}

#[test]
fn a_full_basket_takes_three_parcels() {
    let mut fullest = [false; 4];
    for world in expeditions(30) {
        let mut most = 0;
        let trial = Trial::new().fly(&world, |state, _| {
            if !state.voyage.balloon.is_landed {
                most = most.max(state.voyage.balloon.basket.parcels().count());
            }
            state.voyage.choose(&world, true);
        });
        assert_eq!(trial.has(Stamp::FullBasket), most == 3);
        fullest[most] = true;
    }
    assert!(fullest[2] && fullest[3], "{fullest:?}");
}

#[test]
fn only_a_hit_counts_for_the_stamps_of_airdrops() {
    let world = world(EXPEDITION, 1);
    let par = Trial::par(&world);
    assert!(par.has(Stamp::Bullseye) && par.has(Stamp::CleanSweep));
    let one_short = ending(&world, |state| state.voyage.airdrops.served[1][0] = Accuracy::Near);
    assert!(!one_short.has(Stamp::CleanSweep));
    let wide = Trial::new().fly(&world, |State { voyage, .. }, _| {
        let would_come = |voyage: &Voyage| voyage.touchdown(&world, voyage.balloon.place);
        if voyage.airdrops.falling.is_some_and(|it| it.from == voyage.balloon.place.aloft)
            && would_come(voyage).accuracy == Accuracy::Hit
        {
            voyage.airdrops.falling = None;
        } else if would_come(voyage).accuracy == Accuracy::Near {
            voyage.drop_packet(&world);
        }
    });
    assert!(
        wide.events()
            .any(|it| matches!(it, Event::PacketDown(it) if it.accuracy == Accuracy::Near))
    );
    assert!(!wide.has(Stamp::Bullseye) && !wide.has(Stamp::FromOnHigh));
    assert!(!Trial::par(&self::world(0, 1)).has(Stamp::CleanSweep), "it has no outposts");
}

#[test]
fn a_medal_earns_the_stamp_of_its_scenario() {
    use Stamp::{Earth, EightyDays, Expedition, GrandTour, ShortHop};
    let stamps = [EightyDays, ShortHop, GrandTour, Earth, Expedition, Earth];
    for (number, stamp) in stamps.into_iter().enumerate() {
        let world = world(number, 1);
        let par = Trial::par(&world);
        assert_eq!(stamps.map(|other| par.has(other)), stamps.map(|other| other == stamp));
        assert!(par.has(Stamp::Gold) && par.has(Stamp::NoTow) && par.has(Stamp::EveryLetter));
        let late = ending(&world, |state| state.voyage.steps += 9_000);
        assert!(!late.has(stamp) && !late.has(Stamp::Gold) && !late.has(Stamp::NoTow));
    }
}

#[test]
fn the_relaxed_pace_does_not_waive_the_wager() {
    let home_on = |day: u32| {
        let trial = ending(&world(0, 1), |State { voyage, .. }| {
            (voyage.relaxed, voyage.steps) = (true, day * rules::STEPS_PER_DAY - 1);
        });
        trial.has(Stamp::EightyDays)
    };
    assert_eq!([80, 81, 301].map(home_on), [true, false, false]);
}

#[test]
fn a_homecoming_earns_stamps_only_in_a_world_of_twelve_towns() {
    let earned = |last_towns: usize| {
        let map = |towns| std::format!("<map><clear/>{}<country/></map>", "<town/>".repeat(towns));
        let xml = std::format!("<scenario>{}{}</scenario>", map(4).repeat(2), map(last_towns));
        let mut trial = Trial::par(&FullWorld::generate(&scenario(&xml), 1).unwrap());
        trial.game.state.catch_up_album(NOW);
        [Stamp::Gold, Stamp::NoTow, Stamp::EveryLetter].map(|stamp| trial.has(stamp))
    };
    assert_eq!([3, 4].map(earned), [[false; 3], [true; 3]]);
}

#[test]
fn every_built_in_voyage_has_twelve_towns() {
    for built_in in &BUILT_IN_SCENARIOS[..Stamp::OF_BUILT_IN.len()] {
        let scenario = scenario(built_in.xml);
        let towns = |seed| FullWorld::generate(&scenario, seed).unwrap().town_count();
        assert!((0..40).all(|seed| towns(seed) >= 12), "{}", built_in.title);
    }
}

#[test]
fn an_old_hand_cannot_peek_between_two_steps() {
    let row = OPTION_ROWS.iter().find(|row| row.name == "Old hand").unwrap();
    let trial = Trial::new().fly(&world(1, 1), |state, left| {
        state.profile.options.old_hand = true;
        if left == 20 {
            (0..2).for_each(|_| state.switch_option(row));
        }
    });
    assert!(trial.has(Stamp::Gold) && !trial.has(Stamp::OldHand));
}

#[test]
fn the_feats_of_a_homecoming_are_missed_by_one() {
    let world = world(EXPEDITION, 2);
    let last_step = u32::from(world.deadline_days) * rules::STEPS_PER_DAY;
    let home_at = |steps: u32| ending(&world, |state| state.voyage.steps = steps - 1);
    let finishes = [last_step - rules::STEPS_PER_DAY, last_step, last_step + 1];
    assert_eq!(finishes.map(|it| home_at(it).has(Stamp::PhotoFinish)), [false, true, false]);
    let par = world.par.settings.len() as u32;
    let finishes = [par, par - rules::STEPS_PER_DAY];
    assert_eq!(finishes.map(|it| home_at(it).has(Stamp::BeyondPar)), [false, true]);
    assert!(!ending(&world, |state| state.voyage.tows = 1).has(Stamp::NoTow));
    let one_short = ending(&world, |State { voyage, .. }| {
        voyage.mail[TownId { map: 1, town: 0 }] = Mail::Waiting;
    });
    assert!(!one_short.has(Stamp::EveryLetter));
}

#[test]
fn the_last_drop_is_two_of_fuel_at_most() {
    let world = world(0, 1);
    let landing_with = |fuel| {
        let trial = Trial::new().fly(&world, |state, _| {
            let lands = state.voyage.balloon.step(&world, Layer::Low).to.is_landed;
            let is_meant = world.par.settings[state.voyage.steps as usize] == Layer::Low;
            state.voyage.balloon.fuel = if lands && is_meant { fuel } else { world.tank };
        });
        trial.has(Stamp::LastDrop)
    };
    assert_eq!([1, 2, 3].map(landing_with), [true, true, false]);
}

#[test]
fn an_old_hand_has_no_help_in_any_step() {
    let world = world(1, 1);
    let helped_at = |step| {
        let trial = Trial::new().fly(&world, |it, left| it.profile.options.old_hand = left != step);
        trial.has(Stamp::OldHand)
    };
    assert_eq!([0, 20].map(helped_at), [true, false]);
}

#[test]
fn a_voyage_that_is_resumed_at_every_step_earns_the_same() {
    for world in expeditions(3) {
        let earned = |resumes: bool| {
            let storage = &mut MemoryStorage::default();
            let trial = Trial::new().fly(&world, |state, _| {
                state.profile.options.old_hand = true;
                if resumes {
                    state.write_everything(storage);
                    (state.store, state.voyage) = Default::default();
                    state.load_profile(storage);
                    state.load_voyage(storage);
                    state.profile.options.old_hand = true;
                }
            });
            assert!(trial.has(Stamp::OldHand));
            let album = trial.game.state.profile.album.clone();
            (album, trial.steps.iter().map(|step| step.earned).collect::<Vec<_>>())
        };
        assert_eq!(earned(true), earned(false));
    }
}

#[test]
fn seven_dailies_in_a_row_make_a_week() {
    let after = |seeds: &[u32]| {
        let mut trial = Trial::new();
        trial.game.state.daily = true;
        let trial = seeds.iter().fold(trial, |trial, &seed| trial.fly(&world(1, seed), |_, _| {}));
        [Stamp::Daily, Stamp::Week].map(|stamp| trial.has(stamp))
    };
    let days = [20261228, 20261229, 20261230, 20261231, 20270101, 20270102, 20270103];
    assert_eq!(after(&days), [true, true]);
    assert_eq!(after(&days.map(|day| if day == 20261231 { 20270104 } else { day })), [true, false]);
    assert!(!Trial::par(&world(1, days[0])).has(Stamp::Daily));
}

#[test]
fn the_school_earns_top_marks_for_a_chapter_and_a_degree_for_all() {
    let mut trial = Trial::new();
    for (number, lesson) in LESSONS.iter().enumerate() {
        assert_eq!(
            [Stamp::TopMarks, Stamp::Graduate].map(|it| trial.has(it)),
            [number >= 4, false]
        );
        let state = &mut trial.game.state;
        let world = FullWorld::generate(&scenario(lesson.xml), 0).unwrap();
        state.puzzle.attempt.begin(&world);
        for &setting in &world.par.settings {
            state.puzzle.attempt.step(&world, setting);
        }
        (state.maker.world, state.puzzle.lesson) = (world, Some(number));
        state.note_puzzle();
        state.note_stars(NOW);
    }
    assert!(trial.has(Stamp::Graduate));
}

#[test]
fn the_entry_of_a_classic_voyage_shows_an_empty_bag_and_a_photo_finish() {
    for (number, seed) in (0..4).flat_map(|number| (1..=8).map(move |seed| (number, seed))) {
        let world = world(number, seed);
        let last_step = u32::from(world.deadline_days) * rules::STEPS_PER_DAY;
        let flown = ending(&world, |state| state.voyage.steps = last_step - 1);
        let mut upgraded = Trial::new();
        upgraded.game.state.profile.logbook = flown.game.state.profile.logbook.clone();
        upgraded.game.state.catch_up_album(NOW);
        let feats = [Stamp::EveryLetter, Stamp::PhotoFinish].map(|stamp| upgraded.has(stamp));
        assert_eq!(feats, [true; 2], "{number}");
    }
}
