//! Power is lost at every byte of every write.

use crate::disk::Fault;
use crate::session::Session;

type Progress = (Option<u32>, usize);

#[test]
fn a_cut_in_the_first_saves_leaves_the_newest_complete_ones() {
    let expected = [(None, 0), (Some(1), 0), (Some(1), 1), (Some(2), 1), (Some(2), 2)];
    check(&Session::after_saves(0), &expected, |session| {
        session.play_and_save();
        session.play_and_save();
    });
}

#[test]
fn a_cut_while_replacing_either_slot_leaves_the_newest_complete_saves() {
    let expected = [(Some(2), 2), (Some(3), 2), (Some(3), 3), (Some(4), 3), (Some(4), 4)];
    check(&Session::after_saves(2), &expected, |session| {
        session.play_and_save();
        session.play_and_save();
    });
}

#[test]
fn a_cut_while_giving_up_never_brings_back_an_earlier_step() {
    check(&Session::after_saves(3), &[(Some(3), 3), (None, 3)], Session::give_up);
}

#[test]
fn a_cut_while_restarting_leaves_the_old_voyage_or_the_new() {
    check(&Session::after_saves(3), &[(Some(3), 3), (Some(0), 3)], |session| {
        session.voyage.begin(&session.world, false);
        session.save_voyage();
    });
}

#[test]
fn a_second_cut_while_recovering_from_the_first_loses_nothing() {
    let mut torn = Session::after_saves(2).relaunch(Fault::PowerFor(500));
    torn.play_and_save();
    let expected = [(Some(2), 2), (Some(3), 2), (Some(3), 3)];
    check(&torn, &expected, Session::play_and_save);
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

/// Launches on `before`'s files and does `action` with ever more power, until it has enough.
///
/// The launches that follow must find just the `expected` states, in order, and save again.
fn check(before: &Session, expected: &[Progress], action: fn(&mut Session)) {
    let mut found = Vec::new();
    for steps in 1.. {
        let mut cut = before.relaunch(Fault::PowerFor(steps));
        if cut.disk.fault != Fault::PowerFor(0) {
            action(&mut cut);
        }
        let mut next = cut.relaunch(Fault::None);
        found.push(next.progress());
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
