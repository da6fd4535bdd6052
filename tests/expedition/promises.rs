//! Par can be flown and beaten, every parcel can arrive, and every outpost can be hit.
//!
//! `WESTERLIES_WORLDS` sets how many worlds of each built-in expedition are tried.

use rules::{Event, FullWorld, Layer, Medal, MedalTerms, ParcelKind, Score, Voyage};
use worldgen::{BUILT_IN_SCENARIOS, Budget, Generator, Status};

use super::{is_cargo, scenario, search};

/// One step, and what is done before it.
#[derive(Clone, Copy)]
struct Act {
    takes: bool,
    drops: bool,
    setting: Layer,
}

/// The worlds of the two built-in expeditions, by default so many of each.
fn built_in(usual: u32) -> impl Iterator<Item = FullWorld> {
    let count = std::env::var("WESTERLIES_WORLDS").map_or(usual, |count| count.parse().unwrap());
    BUILT_IN_SCENARIOS[4..6].iter().flat_map(move |built_in| worlds(built_in.xml, count))
}

/// Rings at the extremes of what a scenario may ask for, with a tank that only just does for par.
fn extremes() -> impl Iterator<Item = FullWorld> {
    let six = "<town/>".repeat(6);
    let rings = [
        "<map width='8' height='8'><town/></map>".to_owned(),
        format!("<map><clear/>{six}<fill type='mountain'/></map>"),
        "<map><continent/><town/></map>".repeat(5),
        format!("<map><continent/>{six}<weather kind='thermal' count='9'/><weather kind='storm' count='9'/></map>").repeat(2),
        "<map><town to='Far'/><town to='Near'/></map><map><town name='Near' to='home'/></map><map><town name='Far'/></map>".to_owned(),
    ];
    rings.into_iter().flat_map(|maps| {
        worlds(&format!("<scenario rules='expedition' tank='1'>{maps}</scenario>"), 6)
    })
}

fn worlds(xml: &str, count: u32) -> impl Iterator<Item = FullWorld> + use<> {
    let scenario = scenario(xml);
    (1..=count).map(move |seed| FullWorld::generate(&scenario, seed).unwrap())
}

fn begun(world: &FullWorld) -> Voyage {
    let mut voyage = Voyage::new();
    voyage.begin(world, false);
    voyage
}

fn fly(world: &FullWorld, acts: &[Act]) -> Voyage {
    let mut voyage = begun(world);
    for act in acts {
        voyage.choose(world, act.takes);
        if act.drops {
            voyage.drop_packet(world);
        }
        voyage.step(world, act.setting);
    }
    voyage
}

#[test]
fn par_delivers_everything_and_hits_every_outpost() {
    for world in built_in(100).chain(extremes()) {
        let mut voyage = begun(&world);
        for (steps, &setting) in world.par.settings.iter().enumerate() {
            voyage.act_as_par(&world, steps);
            voyage.step(&world, setting);
        }
        assert_eq!((voyage.is_over, voyage.tows), (true, 0), "{world}");
        assert_eq!(voyage.score(&world), Score::par(&world), "{world}");
        assert_eq!(voyage.medal(&world), Some(Medal::Gold));
        assert!((0..world.maps.len()).all(|map| !world.maps[map].outposts.is_empty()));
    }
}

#[test]
fn every_parcel_on_offer_can_arrive_whole() {
    let (mut towns, mut offers) = (0, [0; ParcelKind::ALL.len()]);
    for world in built_in(6).chain(extremes()) {
        let mut voyage = begun(&world);
        towns += world.town_count();
        for &setting in &world.par.settings {
            if let Some(offer) = voyage.offer(&world) {
                offers[offer.carried.parcel.kind as usize] += 1;
                let mut detour = voyage.clone();
                assert!(detour.choose(&world, true));
                let settings =
                    search::delivery(&world, voyage.balloon.place, offer.carried).unwrap();
                let events = settings.into_iter().flat_map(|setting| detour.step(&world, setting));
                let news = Vec::from_iter(events.filter(is_cargo));
                assert!(matches!(news[..], [Event::ParcelArrived(_)]), "{offer:?} in {world}");
            }
            voyage.step(&world, setting);
        }
    }
    println!("{towns} towns offered {offers:?}");
    assert!(offers.iter().all(|&count| count > 0) && 10 * offers.iter().sum::<usize>() > 9 * towns);
}

/// Tries one detour at a time: a parcel that par leaves, flown straight to par's next stop.
#[test]
fn a_detour_for_a_parcel_can_beat_par() {
    let is_beaten = |world: &FullWorld| {
        let (mut voyage, mut par, mut offers) = (begun(world), Vec::new(), Vec::new());
        for (steps, &setting) in world.par.settings.iter().enumerate() {
            let had_packet = voyage.airdrops.falling.is_some();
            voyage.act_as_par(world, steps);
            let offer = voyage.offer(world);
            offers.extend(
                voyage
                    .balloon
                    .place
                    .town(world)
                    .filter(|_| voyage.balloon.is_landed)
                    .map(|town| (steps, voyage.balloon.place, town, offer)),
            );
            let (takes, drops) = (
                offer.is_some_and(|it| it.is_taken),
                voyage.airdrops.falling.is_some() && !had_packet,
            );
            par.push(Act { takes, drops, setting });
            voyage.step(world, setting);
        }
        offers.array_windows().any(|&[(start, place, _, offer), (end, _, next, _)]| {
            let left = offer.filter(|offer| !offer.is_taken && offer.carried.to == next);
            let settings = left.and_then(|offer| search::delivery(world, place, offer.carried));
            let detour = settings.into_iter().flatten().map(|setting| Act {
                takes: true,
                drops: false,
                setting,
            });
            let acts = [&par[..start], &Vec::from_iter(detour), &par[end..]].concat();
            left.is_some() && fly(world, &acts).medal(world) == Some(Medal::Cup)
        })
    };
    let beaten = Vec::from_iter(built_in(20).map(|world| is_beaten(&world)));
    let count = beaten.iter().filter(|&&beaten| beaten).count();
    println!("par was beaten in {count} of {}", beaten.len());
    assert!(count > 0);
}

#[test]
fn a_world_is_the_same_however_its_work_is_sliced() {
    let scenario = scenario(BUILT_IN_SCENARIOS[4].xml);
    let (mut generator, mut world) = (Box::new(Generator::new()), Box::new(FullWorld::new()));
    for seed in [7, 8] {
        generator.start(seed);
        let mut progress = 0;
        while generator.advance_full(&scenario, &mut world, &mut Budget::new(1))
            == Ok(Status::Working)
        {
            assert!(std::mem::replace(&mut progress, generator.progress()) <= progress);
        }
        assert!(*world == FullWorld::generate(&scenario, seed).unwrap());
    }
}

#[test]
fn the_earths_expedition_is_the_earth() {
    let [classic, expedition] = [3, 5].map(|number| scenario(BUILT_IN_SCENARIOS[number].xml));
    let world = FullWorld::generate(&expedition, 9).unwrap();
    assert_eq!(world.rules, rules::Rules::EXPEDITION);
    let mut maps = world.maps;
    for map in &mut maps {
        map.outposts.clear();
        map.towns.iter_mut().for_each(|town| town.parcel = None);
    }
    assert!(maps == FullWorld::generate(&classic, 9).unwrap().maps);
}

#[test]
fn each_figure_of_a_medal_is_the_very_least_that_the_rules_accept() {
    let with_medals = BUILT_IN_SCENARIOS.iter().filter(|built_in| built_in.key != "round");
    for (seed, built_in) in (0..12).zip(with_medals.cycle()) {
        let world = FullWorld::generate(&scenario(built_in.xml), seed).unwrap();
        let (par, days) = (Score::par(&world), u32::from(world.deadline_days));
        let shares = if built_in.key.ends_with("expedition") { [50, 70] } else { [60, 80] };
        for (medal, percent) in [Medal::Silver, Medal::Gold].into_iter().zip(shares) {
            let deliveries = (0..).find(|count| 3 * count >= par.deliveries()).unwrap();
            let points = (0..).find(|points| points * 100 / par.points() >= percent).unwrap();
            let terms = medal.terms(&world, false);
            assert_eq!(terms, MedalTerms { last_day: Some(days), deliveries, points });
            let least =
                Score { days, parcels: deliveries, parcel_points: points, ..Score::default() };
            assert!(terms.are_met_by(least));
            assert!(!terms.are_met_by(Score { days: days + 1, ..least }));
            assert!(!terms.are_met_by(Score { parcels: deliveries - 1, ..least }));
            assert!(!terms.are_met_by(Score { parcel_points: points - 1, ..least }));
            assert!(medal.terms(&world, true).are_met_by(Score { days: u32::MAX, ..least }));
        }
    }
}
