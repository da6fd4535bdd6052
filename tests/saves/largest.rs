//! The largest of everything is saved, and comes back whole.

use oorandom::Rand32;
use rules::{
    Attempt, Carried, Face, FullWorld, Layer, MAX_CELLS, MAX_MAPS, MAX_OUTPOSTS, MAX_PAR_STEPS,
    MAX_PUZZLE_STEPS, Mail, Medal, Outpost, Parcel, ParcelKind, Passage, Rival, Role, Rules, Spot,
    TileSet, TownId, Weather, day_spelt_by,
};
use westerlies::profile::{Entry, FeatProgress, Finish, Finishes, Logbook, Solved, Stamp, Stars};
use westerlies::save::VoyageNotes;

use crate::disk::{Disk, Fault};
use crate::samples::{self, pick};
use crate::session::Session;

#[test]
fn the_largest_of_everything_comes_back_whole() {
    let mut session = Session::launch(with_the_most_dailies());
    fly_the_largest_voyage(&mut session);
    let profile = &mut session.profile;
    (0..=u8::MAX).for_each(|hint| profile.hints.add(hint));
    profile.album.earn(Stamp::ALL.iter().copied().collect(), u32::MAX);
    for seed in 0..Logbook::CAPACITY as u32 {
        profile.logbook.record(Entry {
            scenario_name: longest_name().parse().unwrap(),
            score: 999_999,
            par_score: 999_998,
            days: 99_999,
            medal: Some(Medal::Cup),
            ..samples::entry(3_000_000_000 + seed)
        });
    }
    for identity in 0..Stars::CAPACITY as u32 {
        profile.stars.record(Solved { identity: !identity, steps: 999, stars: 1, is_lesson: true });
    }
    for identity in 0..Finishes::CAPACITY as u32 {
        profile.finishes.record(Finish { identity: !identity, medal: Some(Medal::Cup) });
    }
    let puzzle = largest_world(Rules::PUZZLE, 1, MAX_PUZZLE_STEPS);
    let mut attempt = Box::<Attempt>::default();
    attempt.begin(&puzzle);
    while attempt.step(&puzzle, Layer::Mid).is_some() {}
    attempt.is_hinted = true;
    attempt.ghost.rival = Some(Rival::Friend);
    (0..MAX_PUZZLE_STEPS).for_each(|_| attempt.ghost.choices.push_cell(2));
    for seed in (19_700_101..21_490_101).filter(|&it| day_spelt_by(it).is_some()).chain(1..=7) {
        profile.endless.record(seed, 1 + (seed % 3) as u8);
    }
    profile.puzzle.keep(&puzzle, &attempt);

    session.save();
    assert_eq!(session.notices(), []);
    session.assert_saved();
    let next = session.relaunch(Fault::None);
    assert_eq!(next.progress().1, Logbook::CAPACITY);
    assert_eq!(next.puzzle_progress(), (Stars::CAPACITY, Some(MAX_PUZZLE_STEPS)));
    let (world, resumed) = next.puzzle().unwrap();
    assert!(*world == puzzle && resumed.is_hinted && resumed.ghost == attempt.ghost);
    for (name, file) in &session.disk.files {
        println!("{name} has {} bytes", file.len());
    }
}

fn fly_the_largest_voyage(session: &mut Session) {
    session.begin(largest_world(Rules::EXPEDITION, MAX_MAPS, MAX_PAR_STEPS));
    let Session { world, voyage, .. } = session;
    let random = &mut Rand32::new(1);
    for _ in 0..20_000 {
        voyage.step(world, pick(random, &Layer::ALL));
    }
    while !voyage.drop_packet(world) {
        voyage.step(world, Layer::High);
    }
    voyage.choices.clear();
    (0..MAX_CELLS).for_each(|cell| voyage.choices.push_cell(cell as u8));
    voyage.ghost.set(Some(Rival::Best), &voyage.choices);
    (voyage.tows, voyage.relaxed) = (u16::MAX, true);
    for (town, place) in (0..).zip(&mut voyage.balloon.basket.places) {
        let sender = TownId { map: MAX_MAPS as u8 - 1, town };
        (voyage.mail[sender], *place) = (Mail::Aboard, Carried::offered_by(sender, world));
    }
    let feats = FeatProgress { thermals: u8::MAX, ..FeatProgress::AT_HOME };
    session.notes = Some(VoyageNotes { setting: Layer::High, daily: true, feats });
}

/// Every map has the most towns, the longest names, all weather, and all else that `rules` allow.
fn largest_world(rules: Rules, maps: usize, par_steps: usize) -> FullWorld {
    let mut world = samples::noisy_world(maps, par_steps, &longest_name());
    world.rules = rules;
    for map in &mut world.maps {
        map.about = map.name.clone();
        for (kind, spot) in Weather::kinds().zip(map.room_for_weather().spots()) {
            let mut tiles = TileSet::EMPTY;
            tiles.set(spot, true);
            map.sky.set(&tiles, kind);
        }
        let ice = Parcel { kind: ParcelKind::Ice, steps: Parcel::MOST_STEPS, par_takes: true };
        map.towns.iter_mut().for_each(|town| town.parcel = rules.has_parcels.then_some(ice));
        if rules.has_airdrops {
            map.outposts.extend(
                [Outpost {
                    spot: Spot::ORIGIN,
                    par_step: u16::MAX,
                    written_kind: Some(rules::OutpostKind::Hut),
                }; MAX_OUTPOSTS],
            );
        }
    }
    let page = |words| Passage {
        who: "",
        face: Some(Face::ALL[15]),
        ..Passage::new(Role::Epilogue, words)
    };
    // Long passages have long lengths too.
    let long = "é".repeat(64);
    while world.story.add(page(&long)).is_ok() {}
    while world.story.add(page("")).is_ok() {}
    world.story.add(Passage::new(Role::Episode, &"x".repeat(255))).unwrap();
    world
}

/// A folder whose profile has 32 runs of daily voyages, which only play or a file can give it.
fn with_the_most_dailies() -> Disk {
    let day = |number: u8| [0x80 | number, 0xff, 2];
    let score = [&[1][..], &day(0), &[0xff, 0xff, 0xff, 0xff, 0x0f]].concat();
    let mut dailies = [&day(0)[..], &score, &score, &[0xdf, 0xa8, 1]].concat();
    dailies.extend((0..32).flat_map(|run| [day(3 * run), day(3 * run + 1)].concat()));
    Disk::of(&[("profile-a.sav", &samples::profile_file(3, &samples::section(132, &dailies)))])
}

fn longest_name() -> String {
    "é".repeat(24)
}
