//! Storage that is full, fails once, fails for good, or will not give up a file.

use westerlies::save::{Cause, Notice, Subject};

use crate::disk::Fault;
use crate::samples;
use crate::session::Session;

#[test]
fn full_storage_is_reported_once_and_never_reaches_the_good_slot() {
    let mut session = Session::after_saves(2).relaunch(Fault::Full(30));
    session.play_and_save();
    assert_eq!(session.notices(), [Notice::StorageFailed]);
    session.play_and_save();
    assert_eq!(session.notices(), []);
    assert_eq!(session.disk.writes, ["voyage-a.sav", "profile-a.sav"].repeat(2));
    assert_eq!(session.relaunch(Fault::None).progress(), (Some(2), 2));

    session.disk.fault = Fault::None;
    session.save();
    session.assert_saved();
}

#[test]
fn a_write_that_fails_after_its_last_byte_does_not_outrank_a_later_save() {
    let mut session = Session::after_saves(2).relaunch(Fault::Full(usize::MAX));
    session.profile.options.old_hand = true;
    session.save_profile();
    session.disk.fault = Fault::None;
    session.profile.options.old_hand = false;
    session.save_profile();
    session.assert_saved();
}

#[test]
fn any_one_call_may_fail() {
    let before = Session::after_saves(2);
    for call in 0..calls_in_a_session() {
        let mut session = before.relaunch(Fault::Once(call));
        assert_eq!(session.progress(), (Some(2), 2), "call {call}");
        session.play_and_save();
        session.disk.fault = Fault::None;
        session.save();
        session.assert_saved();
    }
}

#[test]
fn storage_may_fail_for_good_at_any_call() {
    let before = Session::after_saves(2);
    for call in 0..calls_in_a_session() {
        let mut session = before.relaunch(Fault::From(call));
        for _ in 0..3 {
            session.play_and_save();
        }
        assert_eq!(session.notices(), [Notice::StorageFailed], "call {call}");
        let (steps, entries) = session.relaunch(Fault::None).progress();
        assert!(steps >= Some(2) && entries >= 2, "call {call}");
    }
}

#[test]
fn short_reads_are_continued() {
    let mut session = Session::after_saves(2).relaunch(Fault::ShortReads(7));
    assert_eq!((session.progress(), session.notices()), ((Some(2), 2), vec![]));
}

#[test]
fn a_read_that_gives_nothing_is_not_taken_for_damage() {
    let before = Session::after_saves(2);
    let mut session = before.relaunch(Fault::ShortReads(0));
    assert_eq!(session.notices(), [Notice::StorageFailed]);
    assert_eq!(session.disk.files, before.disk.files);
}

#[test]
fn a_voyage_that_could_not_be_read_is_there_at_the_next_launch_if_nothing_was_flown() {
    let mut session = Session::after_saves(2).relaunch(Fault::Unreadable("voyage-b"));
    assert_eq!(session.progress(), (Some(1), 2));
    session.save();
    assert_eq!(session.relaunch(Fault::None).progress(), (Some(2), 2));
}

#[test]
fn a_voyage_that_could_not_be_read_is_kept_and_does_not_outrank_later_play() {
    for later in [Fault::None, Fault::Unreadable("voyage-b")] {
        let mut before = Session::after_saves(2);
        let mut session = before.relaunch(Fault::Unreadable("voyage-b"));
        session.disk.fault = later;
        session.voyage.step(&session.world, rules::Layer::High);
        session.save();
        let moved =
            Notice::MovedAside { subject: Subject::Voyage, cause: Cause::Unreadable, number: 1 };
        assert_eq!(session.notices(), [Notice::StorageFailed, moved]);
        assert_eq!(session.file("voyage-kept-1.sav"), before.file("voyage-b.sav"));
        session.assert_saved();
    }
}

#[test]
fn an_older_slot_that_reads_again_is_simply_reused() {
    let mut session = Session::after_saves(2).relaunch(Fault::Unreadable("voyage-a"));
    session.disk.fault = Fault::None;
    session.play_and_save();
    assert_eq!(session.disk.files.len(), 4);
    session.assert_saved();
}

#[test]
fn nothing_is_written_beside_a_file_that_can_be_neither_read_nor_moved() {
    for name in ["voyage-a", "voyage-b", "voyage"] {
        let mut session = Session::after_saves(2).relaunch(Fault::Untouchable(name));
        session.play();
        session.save_voyage();
        session.give_up();
        assert!(session.disk.writes.is_empty(), "{name}");
    }
}

#[test]
fn a_logbook_that_could_not_be_read_is_joined_with_what_was_won_meanwhile() {
    for name in ["profile-b", "profile"] {
        let mut before = Session::after_saves(3);
        before.profile.options.old_hand = true;
        before.profile.hints.add(0);
        before.play_and_save();
        let mut session = before.relaunch(Fault::Unreadable(name));
        session.profile.logbook.record(samples::entry(50));
        session.profile.hints.add(1);
        session.disk.fault = Fault::None;
        session.save_profile();
        assert_eq!(session.profile.logbook.len(), 5);
        assert!(session.profile.hints.numbers().eq([0, 1]));
        assert!(session.profile.options.old_hand);
        session.assert_saved();
    }
}

#[test]
fn a_voyage_that_could_not_be_cleared_is_cleared_at_a_later_save() {
    let mut session = Session::after_saves(2).relaunch(Fault::Full(0));
    session.give_up();
    session.disk.fault = Fault::None;
    session.save_profile();
    session.assert_saved();
}

#[test]
fn no_pair_of_faults_clears_a_finished_voyage_before_its_entry_is_safe() {
    for (first, second) in (0..8).flat_map(|first| (first..8).map(move |it| (first, it))) {
        let mut session = Session::after_saves(2).relaunch(Fault::None);
        session.disk = session.disk.with(Fault::Twice(first, second));
        session.play();
        session.save_profile();
        session.give_up();
        for _ in 0..2 {
            let (voyage, entries) = session.relaunch(Fault::None).progress();
            assert!(voyage.is_some() || entries == 3, "calls {first} and {second} failed");
            session.save_profile();
        }
        session.assert_saved();
    }
}

#[test]
fn a_clearing_that_is_owed_spares_a_new_voyage() {
    let mut session = Session::after_saves(2).relaunch(Fault::Full(0));
    session.give_up();
    session.disk.fault = Fault::None;
    session.play_and_save();
    session.assert_saved();
}

/// The calls in a launch and one save of everything.
fn calls_in_a_session() -> usize {
    let mut session = Session::after_saves(2).relaunch(Fault::None);
    session.play_and_save();
    session.disk.calls
}
