//! The stars, and the puzzle under way.

use oorandom::Rand32;
use rules::Layer;
use westerlies::profile::{Options, Stars};
use westerlies::save::Notice;

use crate::disk::{Disk, Fault};
use crate::forgery::{cases, forge};
use crate::samples::{pick, puzzle};
use crate::session::Session;
use crate::version_2;

#[test]
fn weather_stars_and_a_puzzle_come_back_whole() {
    let saved = Session::with_puzzles_and_weather();
    saved.assert_saved();
    let next = saved.relaunch(Fault::None);
    assert_eq!(next.puzzle_progress(), (1, Some(7)));
    let (world, attempt) = next.puzzle().unwrap();
    assert!(*world == puzzle(2) && !world.maps[0].sky.is_clear());
    assert!(!next.world.maps[0].sky.is_clear());
    let settings = attempt.course().steps().iter().map(|step| &step.setting);
    assert!(settings.eq(&world.par.settings[..7]));
}

#[test]
fn the_school_keeps_its_stars_when_other_puzzles_crowd_in() {
    let (mut session, mut world) = (Session::launch(Disk::default()), puzzle(0));
    for identity in 0..Stars::CAPACITY as u32 + 10 {
        world.scenario_identity = identity;
        session.solve(&world, identity < 5);
    }
    let next = session.relaunch(Fault::None);
    let kept = Vec::from_iter(next.profile.stars.all().iter().map(|result| result.identity));
    assert_eq!(kept, Vec::from_iter((0..5).chain(15..Stars::CAPACITY as u32 + 10)));
}

#[test]
fn stars_that_could_not_be_read_at_launch_are_merged_later() {
    let mut session = Session::with_puzzles_and_weather().relaunch(Fault::Unreadable("profile"));
    assert_eq!(session.puzzle_progress(), (0, None));
    session.disk.fault = Fault::None;
    session.solve(&puzzle(3), false);
    assert_eq!(session.relaunch(Fault::None).puzzle_progress(), (2, Some(7)));
}

/// The older slot has 3 steps of a puzzle and the Old hand option, and `profile-b` has 7 and not.
fn two_tries() -> Session {
    let mut session = Session::launch(Disk::default());
    session.profile.options.old_hand = true;
    session.try_puzzle(&puzzle(2), 3);
    session.profile.options.old_hand = false;
    session.try_puzzle(&puzzle(2), 7);
    session
}

#[test]
fn a_newer_profile_that_is_read_late_is_not_rolled_back() {
    let mut session = two_tries().relaunch(Fault::Unreadable("profile-b"));
    assert_eq!(session.puzzle_progress(), (0, Some(3)));
    session.disk.fault = Fault::None;
    session.profile.options.sound = false;
    session.save_profile();
    let next = session.relaunch(Fault::None);
    assert_eq!(next.puzzle_progress(), (0, Some(7)));
    assert_eq!(next.profile.options, Options { sound: false, ..Options::DEFAULT });
    assert_eq!(next.disk.files.len(), 2);
}

#[test]
fn a_puzzle_that_was_replaced_unseen_is_kept_in_a_file_whatever_else_fails() {
    for unreadable in ["profile", "profile-b"] {
        for (first, second) in (0..12).flat_map(|first| (first..12).map(move |it| (first, it))) {
            let mut before = two_tries();
            let mut session = before.relaunch(Fault::Unreadable(unreadable));
            session.disk = session.disk.with(Fault::Twice(first, second));
            (1..=4).for_each(|steps| session.try_puzzle(&puzzle(3), steps));
            session.disk.fault = Fault::None;
            session.save_profile();
            assert_eq!(session.disk.files["profile-kept-1.sav"], *before.file("profile-b.sav"));
            assert!(session.notices().iter().any(|it| matches!(it, Notice::MovedAside { .. })));
            session.assert_saved();
        }
    }
}

#[test]
fn a_forged_file_is_refused_or_can_be_played_and_saved_again() {
    let mut present = Session::with_puzzles_and_weather().disk;
    present.files.remove("profile-a.sav");
    for honest in [present, version_2::puzzles_and_weather()] {
        let (mut voyages, mut puzzles, mut refused) = (0, 0, 0);
        for case in 0..cases() {
            let (mut disk, random) = (honest.with(Fault::None), &mut Rand32::new(case));
            let path = pick(random, &["voyage-a.sav", "profile-b.sav"]);
            forge(disk.files.get_mut(path).unwrap(), random);
            let mut session = Session::launch(disk);
            refused += u64::from(!session.notices().is_empty());
            if session.notes.is_some() && path.starts_with('v') {
                voyages += 1;
                session.voyage.begin(&session.world, false);
                for _ in 0..60 {
                    session.voyage.step(&session.world, pick(random, &Layer::ALL));
                }
                session.save_voyage();
            } else if let Some((world, mut attempt)) = session.puzzle() {
                puzzles += u64::from(path.starts_with('p'));
                assert!((0..3).all(|_| attempt.undo() || attempt.steps() == 0));
                (0..20).for_each(|_| _ = attempt.step(&world, pick(random, &Layer::ALL)));
                session.profile.puzzle.keep(&world, &attempt);
                session.save_profile();
                let unsolved = (attempt.stars(&world) == 0).then_some(attempt.steps());
                assert_eq!(session.puzzle_progress().1, unsolved, "case {case}");
            }
            session.assert_saved();
        }
        let counts = [voyages, puzzles, refused];
        assert!(counts.iter().all(|&count| count > cases() / 20), "{counts:?}");
    }
}
