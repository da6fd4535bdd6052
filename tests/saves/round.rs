//! A round's own slots, and what the profile keeps of rounds.

use oorandom::Rand32;
use rules::{Fitting, FullWorld, Hook, Layer, Licence, MAX_MAPS, Verdict, Voyage, Way};
use westerlies::profile::{Career, Entry, Logbook, RoundEntry};
use westerlies::save::{Cause, Notice, Subject};
use worldgen::BUILT_IN_SCENARIOS;

use crate::disk::{Disk, Fault};
use crate::forgery::{cases, fly, forge};
use crate::samples::{self, pick};
use crate::session::Session;

/// Three maps into a round at the last licence, with two fittings and a black mark. It is saved.
fn under_way() -> Session {
    let mut session = Session::launch(Disk::default());
    session.begin(FullWorld {
        licence: Licence::LAST,
        ..samples::generate(BUILT_IN_SCENARIOS[6].xml, 7)
    });
    let Session { world, voyage, .. } = &mut session;
    while voyage.balloon.place.leg < 5 || voyage.balloon.steps_here < 9 {
        let steps = voyage.steps as usize;
        voyage.act_as_par(world, steps);
        voyage.step(world, world.par.settings[steps]);
    }
    let first = voyage.ledger.route().nth(1).unwrap().0;
    voyage.ledger.verdicts[usize::from(first)] = Some(Verdict::Caught);
    voyage.balloon.hooks.0[0] = Some(Hook { fitting: Fitting::Pedals, used: 2 });
    voyage.balloon.hooks.0[2] = Some(Hook { fitting: Fitting::Scales, used: 0 });
    session.save_voyage();
    session
}

fn entry(seed: u32, is_won: bool) -> Entry {
    let round = RoundEntry {
        licence: Licence::LAST,
        is_won,
        fittings: [Some(Fitting::Scales), None, Some(Fitting::Keel)],
        route: [(Some(Way::South), Verdict::Caught); MAX_MAPS].into_iter().collect(),
    };
    Entry { medal: None, round: Some(round), ..samples::entry(seed) }
}

#[test]
fn a_round_comes_back_whole_from_slots_of_its_own() {
    let session = under_way();
    session.assert_saved();
    assert!(session.disk.files.keys().all(|name| name.starts_with("round-")));
}

#[test]
fn the_career_and_a_logbook_that_mixes_rounds_with_voyages_come_back_whole() {
    let mut session = Session::launch(Disk::default());
    let (held, chosen) = (Licence::LAST, Licence::new(2).unwrap());
    session.profile.career =
        Career { held, chosen, pattern: 3, bought: 0x3_ffff, won_with: 5, regions: 6 };
    for seed in 0..Logbook::CAPACITY as u32 {
        let voyage = seed % 7 == 0;
        session.profile.logbook.record(if voyage {
            samples::entry(seed)
        } else {
            entry(seed, seed % 2 == 0)
        });
    }
    session.save_profile();
    session.assert_saved();
}

#[test]
fn lost_rounds_never_push_a_voyage_or_a_win_out_of_the_logbook() {
    let mut logbook = Box::<Logbook>::default();
    let kept = [Entry { medal: None, ..samples::entry(0) }, entry(1, true)];
    kept.iter().for_each(|entry| _ = logbook.record(entry.clone()));
    (2..2 * Logbook::CAPACITY as u32).for_each(|seed| _ = logbook.record(entry(seed, false)));
    assert!(kept.iter().all(|entry| logbook.newest_first().any(|it| it == entry)));
}

#[test]
fn rounds_that_the_rules_cannot_reach_are_refused() {
    let changes: [fn(&mut FullWorld, &mut Voyage); 6] = [
        |world, _| world.maps[2].terms.way = None,
        |world, _| world.maps[0].terms.way = Some(Way::South),
        |_, voyage| voyage.ledger.verdicts[1..3].fill(Some(Verdict::Met)),
        |_, voyage| voyage.ledger.verdicts[3..5].fill(None),
        |_, voyage| voyage.balloon.steps_here = 999,
        |_, voyage| voyage.balloon.hooks.0[1] = voyage.balloon.hooks.0[0],
    ];
    let honest = under_way();
    for (number, change) in changes.into_iter().enumerate() {
        let mut session = honest.relaunch(Fault::None);
        change(&mut session.world, &mut session.voyage);
        session.save_voyage();
        let (subject, cause) = (Subject::Round, Cause::Damaged);
        let notices = session.relaunch(Fault::None).notices();
        assert_eq!(notices, [Notice::MovedAside { subject, cause, number: 1 }], "{number}");
    }
}

#[test]
fn a_forged_round_is_moved_aside_or_can_be_flown() {
    let (honest, mut accepted) = (under_way(), 0);
    for case in 0..cases() / 5 {
        let (random, mut disk) = (&mut Rand32::new(case), honest.disk.with(Fault::None));
        disk.files.retain(|name, _| name == "round-a.sav");
        forge(disk.files.get_mut("round-a.sav").unwrap(), random);
        let mut session = Session::launch(disk);
        if session.notes.is_some() {
            accepted += 1;
            let Session { world, voyage, .. } = &mut session;
            let trick = voyage.tricks(world, voyage.balloon, pick(random, &Layer::ALL)).next();
            trick.map(|step| voyage.step(world, step.order()));
            fly(world, voyage, random);
        } else {
            assert!(!session.notices().is_empty(), "case {case}");
        }
    }
    assert!(accepted > 0);
}
