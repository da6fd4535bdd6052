//! Power is lost at every byte of every write.

use std::fmt::Debug;

use crate::disk::{Disk, Fault};
use crate::samples::{self, VERSION_WORD};
use crate::session::Session;
use crate::{version_1, version_2};

#[test]
fn a_cut_in_the_first_saves_leaves_the_newest_complete_ones() {
    let expected = [(None, 0), (Some(1), 0), (Some(1), 1), (Some(2), 1), (Some(2), 2)];
    check(&Session::after_saves(0), Session::progress, &expected, |session| {
        session.play_and_save();
        session.play_and_save();
    });
}

#[test]
fn a_cut_while_replacing_either_slot_leaves_the_newest_complete_saves() {
    let expected = [(Some(2), 2), (Some(3), 2), (Some(3), 3), (Some(4), 3), (Some(4), 4)];
    check(&Session::after_saves(2), Session::progress, &expected, |session| {
        session.play_and_save();
        session.play_and_save();
    });
}

#[test]
fn a_cut_while_giving_up_never_brings_back_an_earlier_step() {
    let expected = [(Some(3), 3), (None, 3)];
    check(&Session::after_saves(3), Session::progress, &expected, Session::give_up);
}

#[test]
fn a_cut_while_restarting_leaves_the_old_voyage_or_the_new() {
    check(&Session::after_saves(3), Session::progress, &[(Some(3), 3), (Some(0), 3)], |session| {
        session.voyage.begin(&session.world, false);
        session.save_voyage();
    });
}

#[test]
fn a_second_cut_while_recovering_from_the_first_loses_nothing() {
    let mut torn = Session::after_saves(2).relaunch(Fault::PowerFor(500));
    torn.play_and_save();
    let expected = [(Some(2), 2), (Some(3), 2), (Some(3), 3)];
    check(&torn, Session::progress, &expected, Session::play_and_save);
}

#[test]
fn giving_up_is_completed_at_the_launch_after_a_cut() {
    // Enough for one empty save: emptying the file, the header and the flush.
    let mut cut = Session::after_saves(3).relaunch(Fault::PowerFor(26));
    cut.give_up();
    assert!(cut.file("voyage-a.sav").len() > 1000);
    let mut next = cut.relaunch(Fault::None);
    next.file("voyage-b.sav")[0] ^= 1;
    assert_eq!(next.relaunch(Fault::None).progress(), (None, 3));
}

#[test]
fn a_cut_among_puzzles_and_weather_leaves_the_newest_complete_saves() {
    let (before, second) = (Session::with_puzzles_and_weather(), samples::puzzle(2));
    let look = |next: &Session| {
        assert!(next.world == before.world);
        (next.voyage.steps, next.puzzle_progress())
    };
    let expected = [(1, (1, Some(7))), (1, (1, Some(9))), (2, (1, Some(9))), (2, (2, None))];
    check(&before, look, &expected, |session| {
        session.try_puzzle(&second, 9);
        session.fly_on();
        session.solve(&second, false);
    });
}

#[test]
fn a_cut_in_the_first_writes_over_version_1_leaves_all_of_it() {
    check_upgrade(version_1::disk());
}

#[test]
fn a_cut_in_the_first_writes_over_version_2_leaves_all_of_it() {
    check_upgrade(version_2::whole_folder());
    check_upgrade(version_2::puzzles_and_weather());
}

/// Saves what `old` holds, and then a change to each file, so that no file of its version is left.
fn check_upgrade(old: Disk) {
    let change = |session: &mut Session| {
        session.fly_on();
        session.profile.hints.add(200);
        session.save_profile();
    };
    let upgrade = |session: &mut Session| {
        session.save();
        change(session);
    };
    let (before, mut after) = (Session::launch(old.clone()), Session::launch(old));
    upgrade(&mut after);
    assert!(after.disk.files.values().all(|file| file[4 * VERSION_WORD] == 3));
    let look = |next: &Session| {
        let voyage = [&before, &after].iter().position(|it| next.has_the_voyage_of(it));
        let profile = [&before, &after].iter().position(|it| next.profile == it.profile);
        voyage.zip(profile)
    };
    check(&before, look, &[Some((0, 0)), Some((1, 0)), Some((1, 1))], upgrade);
}

/// Launches on `before`'s files and does `action` with ever more power, until it has enough.
///
/// To `look` at the launches that follow must find just what is `expected`, in order, and they must
/// be able to save again.
fn check<T: PartialEq + Debug>(
    before: &Session,
    look: impl Fn(&Session) -> T,
    expected: &[T],
    action: impl Fn(&mut Session),
) {
    let mut found = Vec::new();
    for steps in 1.. {
        let mut cut = before.relaunch(Fault::PowerFor(steps));
        if cut.disk.fault != Fault::PowerFor(0) {
            action(&mut cut);
        }
        let mut next = cut.relaunch(Fault::None);
        found.push(look(&next));
        if steps % 50 == 0 {
            next.play_and_save();
            next.assert_saved();
        }
        if cut.disk.fault != Fault::PowerFor(0) {
            cut.assert_saved();
            break;
        }
    }
    found.dedup();
    assert_eq!(found, expected);
}
