//! Files whose checksums are right and whose contents are not.
//!
//! `WESTERLIES_FUZZ_CASES` raises the number of random forgeries.

use oorandom::Rand32;
use rules::{Address, FullWorld, Layer, Mail, Rules, Score, Spot, TownId, Track, Voyage};
use westerlies::save::{Cause, Notice, Subject};

use crate::disk::Fault;
use crate::samples::{self, HEADER_BYTES, pick};
use crate::session::Session;

#[test]
fn states_that_the_rules_cannot_reach_are_refused() {
    check_refused(|world, _| world.tank = 0);
    check_refused(|world, _| world.deadline_days = 0);
    check_refused(|world, _| world.maps[1].towns.clear());
    check_refused(|world, _| {
        world.maps[1].towns[0].letter_to = Address::Town(TownId { map: 2, town: 0 })
    });
    check_refused(|world, _| {
        world.maps[1].towns[0].letter_to = Address::Town(TownId { map: 0, town: 6 })
    });
    check_refused(|world, _| world.maps[1].towns[0].spot = Spot::ORIGIN);
    check_refused(|world, _| world.maps[1].towns[0].spot = world.maps[1].towns[1].spot);
    check_refused(|_, voyage| voyage.balloon.place.leg = 3);
    check_refused(|_, voyage| voyage.haven.leg = 1);
    check_refused(|_, voyage| voyage.haven.aloft.spot = Spot::ORIGIN);
    check_refused(|_, voyage| voyage.haven.aloft.layer = Layer::High);
    check_refused(|_, voyage| voyage.balloon.is_landed = true);
    check_refused(|_, voyage| (voyage.balloon.place, voyage.is_over) = (voyage.haven, true));
    check_refused(|world, voyage| voyage.balloon.fuel = world.tank + 1);
    check_refused(|_, voyage| voyage.mail[TownId::HOME] = Mail::ParcelArrived);
    check_refused(|world, _| world.rules = Rules::PUZZLE);
}

#[test]
fn huge_counters_are_read_as_the_greatest_that_is_shown() {
    let mut session = Session::after_saves(1);
    session.voyage.steps = u32::MAX;
    let mut entry = samples::entry(9);
    [entry.score, entry.par_score, entry.days, entry.letters] = [u32::MAX; 4];
    session.profile.logbook.record(entry);
    session.save();
    let next = session.relaunch(Fault::None);
    assert_eq!(next.voyage.day(), 99_999);
    let entry = next.profile.logbook.newest_first().next().unwrap();
    let figures = [entry.score, entry.par_score, entry.days, entry.letters];
    assert_eq!(figures, [999_999, 999_999, 99_999, 99]);
}

#[test]
fn a_forged_file_is_moved_aside_or_can_be_flown_and_saved_again() {
    let cases = cases();
    let mut honest = Session::after_saves(5);
    honest.disk.files.retain(|name, _| name.ends_with("-a.sav"));
    let mut accepted = 0;
    for case in 0..cases {
        let random = &mut Rand32::new(case);
        let path = pick(random, &["voyage-a.sav", "voyage-a.sav", "profile-a.sav"]);
        let mut disk = honest.disk.with(Fault::None);
        forge(disk.files.get_mut(path).unwrap(), random);
        let mut session = Session::launch(disk);
        if !session.notices().is_empty() {
            let nothing_left = [(None, 5), (Some(5), 0)];
            assert!(nothing_left.contains(&session.progress()), "case {case}");
            assert!(!session.disk.files.contains_key(path), "case {case}");
        } else if session.notes.is_some() {
            accepted += 1;
            fly(&session.world, &mut session.voyage, random);
            session.voyage.steps = session.voyage.steps.min(999_990);
            session.save();
            session.assert_saved();
        }
    }
    println!("{accepted} of {cases} forgeries were accepted and flown");
    assert!((cases / 10..cases * 9 / 10).contains(&accepted));
}

/// How many random forgeries to try.
pub fn cases() -> u64 {
    std::env::var("WESTERLIES_FUZZ_CASES").map_or(5_000, |count| count.parse().unwrap())
}

/// Saves a voyage that `change` has spoiled, over an honest one.
#[track_caller]
fn check_refused(change: fn(&mut FullWorld, &mut Voyage)) {
    let mut session = Session::after_saves(1);
    session.play();
    change(&mut session.world, &mut session.voyage);
    session.save_voyage();
    let mut next = session.relaunch(Fault::None);
    let (subject, cause) = (Subject::Voyage, Cause::Damaged);
    assert_eq!(next.notices(), [Notice::MovedAside { subject, cause, number: 1 }]);
    assert_eq!(next.progress(), (Some(1), 1));
    assert!(*next.world == samples::small_world());
}

/// Changes, adds or drops a few bytes of the body, and mends the header.
pub fn forge(file: &mut Vec<u8>, random: &mut Rand32) {
    for _ in 0..random.rand_range(1..4) {
        let index = random.rand_range(HEADER_BYTES as u32..file.len() as u32) as usize;
        let any = random.rand_u32() as u8;
        let byte = pick(random, &[0, 1, 2, 6, 16, 17, 0x7f, 0x80, 0xff, any]);
        match random.rand_range(0..12) {
            0 => file.insert(index, byte),
            1 => drop(file.remove(index)),
            2 => file[index..].iter_mut().take(5).for_each(|old| *old = byte),
            3..6 => file[index] ^= 1 << (any % 8),
            _ => file[index] = byte,
        }
    }
    samples::mend(file);
}

/// Flies at random, asking the rules everything that the screens ask.
pub fn fly(world: &FullWorld, voyage: &mut Voyage, random: &mut Rand32) {
    Track::EMPTY.clone().follow_par(world);
    for _ in 0..100 {
        voyage.step(world, pick(random, &Layer::ALL));
        assert!(
            voyage
                .mail
                .aboard(world)
                .all(|(_, to)| to == Address::Onward || world.addressee(to).is_some())
        );
        assert!(voyage.score(world).deliveries() <= Score::par(world).deliveries());
        std::hint::black_box((voyage.medal(world), voyage.days_to_spare(world)));
    }
}
