//! What version 2 adds, and how it lives with version 1 and with the methods that know only that.

use oorandom::Rand32;
use rules::{
    Attempt, FullWorld, Layer, MAX_MAPS, MAX_PAR_STEPS, MAX_PUZZLE_STEPS, Rules, Sky, TileSet,
};
use westerlies::profile::Stars;
use westerlies::save::{Cause, Cockpit, Notice, Subject};

use crate::disk::{Disk, Fault};
use crate::forgery::{cases, forge};
use crate::full_session::{FullSession, Progress, puzzle, unsettled_ring};
use crate::samples::{self, VERSION_WORD, pick};
use crate::session::Session;
use crate::version_1;

const EVERYTHING: Progress = (Some(1), 0, 1, Some(7));

#[test]
fn weather_stars_and_a_puzzle_come_back_whole() {
    let saved = FullSession::with_everything();
    let mut next = saved.relaunch(Fault::None);
    assert_eq!((next.progress(), next.notices()), (EVERYTHING, vec![]));
    assert!(next.voyage == saved.voyage && !next.voyage.unwrap().0.is_classic());
    let ((world, attempt), (old_world, old)) = (next.puzzle.unwrap(), saved.puzzle.unwrap());
    assert!(world == old_world && !world.maps[0].sky.is_clear());
    assert_eq!((attempt.place(), attempt.fuel()), (old.place(), old.fuel()));
    assert_eq!(next.profile.stars, saved.profile.stars);
    assert!(next.disk.files.values().all(|file| file[4 * VERSION_WORD] == 2));
}

/// Players hold files like these, so they are never made again.
#[test]
fn the_kept_files_of_version_2_open() {
    let files = [
        ("voyage-a.sav", &include_bytes!("version-2/voyage-a.sav")[..]),
        ("profile-b.sav", include_bytes!("version-2/profile-b.sav")),
    ];
    let files = files.map(|(name, bytes)| (name.to_owned(), bytes.to_vec())).into();
    let session = FullSession::launch(Disk { files, ..Disk::default() });
    assert_eq!(session.progress(), EVERYTHING);
    assert!(
        session.voyage.unwrap().0 == unsettled_ring() && session.puzzle.unwrap().0 == puzzle(2)
    );
    let best = session.profile.stars.best(puzzle(1).scenario_identity).unwrap();
    assert_eq!(
        (usize::from(best.steps), best.stars, best.is_lesson),
        (puzzle(1).par.settings.len(), 3, true)
    );
}

#[test]
fn the_largest_of_everything_fits() {
    let (mut session, name) = (FullSession::launch(Disk::default()), "é".repeat(24));
    let noisy = |rules, maps, par| {
        let mut full = Box::new(FullWorld::new());
        let (world, additions) = full.refill(rules);
        *world = samples::noisy_world(maps, par, &name);
        for (map, additions) in world.maps.iter().zip(additions) {
            additions.sky = Sky::new(Sky::room(map), TileSet::EMPTY);
        }
        full
    };
    session.fly_in_weather(&noisy(Rules::CLASSIC, MAX_MAPS, MAX_PAR_STEPS));
    let (world, mut attempt) =
        (noisy(Rules::PUZZLE, 1, MAX_PUZZLE_STEPS), Box::<Attempt>::default());
    attempt.begin(&world);
    while attempt.step(&world, Layer::Mid).is_some() {}
    session.profile.puzzle.keep(&world, &attempt);
    session.save_profile();
    let mut next = session.relaunch(Fault::None);
    assert_eq!(
        (next.progress(), next.notices()),
        ((Some(1), 0, 0, Some(MAX_PUZZLE_STEPS)), vec![])
    );
}

#[test]
fn the_school_keeps_its_stars_when_other_puzzles_crowd_in() {
    let (mut session, mut world) = (FullSession::launch(Disk::default()), puzzle(0));
    let (mut base, sky) = ((**world).clone(), world.maps[0].sky.clone());
    for identity in 0..Stars::CAPACITY as u32 + 10 {
        base.scenario_identity = identity;
        let (slot, additions) = world.refill(Rules::PUZZLE);
        (*slot, additions[0].sky) = (base.clone(), sky.clone());
        session.solve(&world, identity < 5);
    }
    let next = session.relaunch(Fault::None);
    let kept = Vec::from_iter(next.profile.stars.all().iter().map(|result| result.identity));
    assert_eq!(kept, Vec::from_iter((0..5).chain(15..Stars::CAPACITY as u32 + 10)));
}

#[test]
fn the_released_methods_lose_nothing_that_they_do_not_know() {
    let saved = FullSession::with_everything();
    let mut old = Session::launch(saved.disk.with(Fault::None));
    assert_eq!((old.progress(), old.notices()), ((None, 0), vec![]));
    old.profile.logbook.record(samples::entry(1));
    old.save_profile();
    assert_eq!(FullSession::launch(old.disk.clone()).progress(), (Some(1), 1, 1, Some(7)));

    // A classic voyage takes the other's place, but not its file.
    old.begin(samples::small_world());
    old.save_voyage();
    let (subject, cause) = (Subject::Voyage, Cause::NewerVersion);
    assert_eq!(old.notices(), [Notice::MovedAside { subject, cause, number: 1 }]);
    assert_eq!(old.disk.files["voyage-kept-1.sav"], saved.disk.files["voyage-a.sav"]);
    old.assert_saved();
    let next = FullSession::launch(old.disk);
    assert_eq!(next.progress(), (Some(0), 1, 1, Some(7)));
    assert!(next.voyage.unwrap().0.is_classic());
}

#[test]
fn a_classic_voyage_is_the_same_to_both_kinds_of_method() {
    let mut session = FullSession::launch(version_1::disk());
    session.fly_on();
    let (old, (world, voyage)) = (Session::launch(session.disk.clone()), session.voyage.unwrap());
    assert!(*old.world == **world && old.voyage == *voyage);
}

#[test]
fn stars_that_could_not_be_read_at_launch_are_merged_later() {
    let mut session = FullSession::with_everything().relaunch(Fault::Unreadable("profile"));
    assert_eq!(session.progress(), (Some(1), 0, 0, None));
    session.disk.fault = Fault::None;
    session.solve(&puzzle(3), false);
    assert_eq!(session.relaunch(Fault::None).progress(), (Some(1), 0, 2, Some(7)));
}

#[test]
fn a_cut_in_the_first_writes_of_version_2_leaves_all_of_version_1() {
    let before = FullSession::launch(version_1::disk());
    let (Some(steps), entries, 0, None) = before.progress() else {
        panic!("version 1 is not whole")
    };
    let (first, second) = (puzzle(1), puzzle(2));
    let expected = [
        (Some(steps), entries, 0, None),
        (Some(steps), entries, 1, None),
        (Some(steps + 1), entries, 1, None),
        (Some(steps + 1), entries, 1, Some(7)),
    ];
    let action = |session: &mut FullSession| {
        session.solve(&first, true);
        session.fly_on();
        session.try_puzzle(&second, 7);
    };
    cut_everywhere(&before, &expected, action, |next| {
        let (now, then) = (&next.profile, &before.profile);
        assert!(
            (now.options, now.hints, &now.logbook) == (then.options, then.hints, &then.logbook)
        );
        let (now, then) = (next.voyage.as_ref().unwrap(), before.voyage.as_ref().unwrap());
        assert!(now.0 == then.0 && (now.1.steps > steps || now.1 == then.1));
    });
}

#[test]
fn a_cut_in_any_later_write_leaves_the_newest_complete_saves() {
    let second = puzzle(2);
    let expected =
        [EVERYTHING, (Some(1), 0, 1, Some(9)), (Some(2), 0, 1, Some(9)), (Some(2), 0, 2, None)];
    let action = |session: &mut FullSession| {
        session.try_puzzle(&second, 9);
        session.fly_on();
        session.solve(&second, false);
    };
    cut_everywhere(&FullSession::with_everything(), &expected, action, |next| {
        assert!(!next.voyage.as_ref().unwrap().0.is_classic());
    });
}

#[test]
fn version_1_has_no_sections() {
    let mut disk = FullSession::with_everything().disk;
    disk.files.values_mut().for_each(|file| samples::set_word(file, VERSION_WORD, 1));
    assert_eq!(FullSession::launch(disk).progress(), (None, 0, 0, None));
}

#[test]
fn a_forged_file_is_refused_or_can_be_played_and_saved_again() {
    let mut honest = FullSession::with_everything();
    honest.disk.files.remove("profile-a.sav");
    let (mut voyages, mut puzzles, mut refused) = (0, 0, 0);
    for case in 0..cases() {
        let random = &mut Rand32::new(case);
        let (path, mut disk) =
            (pick(random, &["voyage-a.sav", "profile-b.sav"]), honest.disk.with(Fault::None));
        forge(disk.files.get_mut(path).unwrap(), random);
        let mut session = FullSession::launch(disk);
        refused += u64::from(!session.notices().is_empty());
        if let Some((world, voyage)) = session.voyage.as_mut().filter(|_| path.starts_with('v')) {
            voyages += 1;
            voyage.begin(world, false);
            (0..60).for_each(|_| drop(voyage.step(world, pick(random, &Layer::ALL))));
            let cockpit = Cockpit { setting: Layer::Mid, daily: false };
            session.store.save_voyage(&mut session.disk, world, voyage, cockpit);
        } else if let Some((world, attempt)) =
            session.puzzle.as_mut().filter(|_| path.starts_with('p'))
        {
            puzzles += 1;
            assert!((0..3).all(|_| attempt.undo() || attempt.steps() == 0));
            (0..20).for_each(|_| _ = attempt.step(world, pick(random, &Layer::ALL)));
            match attempt.stars(world) {
                0 => session.profile.puzzle.keep(world, attempt),
                _ => session.profile.puzzle.clear(),
            }
            session.puzzle.take_if(|_| session.profile.puzzle.identity().is_none());
            session.save_profile();
        }
        let next = session.relaunch(Fault::None);
        assert!(
            next.progress() == session.progress() && next.voyage == session.voyage,
            "case {case}"
        );
    }
    assert!(
        [voyages, puzzles, refused].iter().all(|&count| count > cases() / 20),
        "{voyages} {puzzles} {refused}"
    );
}

/// Does `action` on `before`'s files with ever more power, until it has enough. The launches that
/// follow must find just the `expected` states, in order, and each must pass `check`.
fn cut_everywhere(
    before: &FullSession,
    expected: &[Progress],
    action: impl Fn(&mut FullSession),
    check: impl Fn(&FullSession),
) {
    let mut found = Vec::new();
    for steps in 1.. {
        let mut cut = before.relaunch(Fault::PowerFor(steps));
        action(&mut cut);
        let next = cut.relaunch(Fault::None);
        check(&next);
        found.push(next.progress());
        if cut.disk.fault != Fault::PowerFor(0) {
            break;
        }
    }
    found.dedup();
    assert_eq!(found, expected);
}
