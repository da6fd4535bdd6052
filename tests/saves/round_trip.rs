//! What is saved comes back, on storage that works.

use rules::FullWorld;
use westerlies::profile::Options;
use westerlies::save::Notice;

use crate::disk::{Disk, Fault};
use crate::samples::{self, SEQUENCE_WORD};
use crate::session::Session;

#[test]
fn a_first_launch_finds_the_defaults_and_writes_nothing() {
    let mut first = Session::launch(Disk::default());
    assert_eq!(first.progress(), (None, 0));
    assert_eq!(first.profile.options, Options::DEFAULT);
    assert_eq!(first.notices(), []);
    assert!(first.disk.writes.is_empty());
}

#[test]
fn every_choice_of_options_comes_back() {
    let mut session = Session::launch(Disk::default());
    for bits in 0..64 {
        let all = &mut session.profile.options;
        [all.relaxed, all.old_hand, all.reverse_crank, all.sound, all.frame_times, all.music] =
            [1, 2, 4, 8, 16, 32].map(|bit| bits & bit != 0);
        session.profile.hints.add(bits * 4);
        session.save_profile();
        session.assert_saved();
    }
}

#[test]
fn slots_take_turns_across_launches() {
    let mut session = Session::after_saves(3).relaunch(Fault::None);
    session.play_and_save();
    session.play_and_save();
    let order = ["voyage-b.sav", "profile-b.sav", "voyage-a.sav", "profile-a.sav"];
    assert_eq!(session.disk.writes, order);
    session.assert_saved();
}

#[test]
fn what_has_not_changed_is_not_written_again() {
    let mut session = Session::after_saves(2);
    session.disk.writes.clear();
    session.save();
    assert!(session.disk.writes.is_empty());

    let mut next = session.relaunch(Fault::None);
    next.save();
    assert!(next.disk.writes.is_empty());
    next.give_up();
    next.give_up();
    assert_eq!(next.disk.writes, ["voyage-a.sav", "voyage-b.sav"]);
}

#[test]
fn the_sequence_may_wrap_round() {
    let mut session = Session::after_saves(2);
    samples::set_word(session.file("voyage-a.sav"), SEQUENCE_WORD, u32::MAX - 1);
    samples::set_word(session.file("voyage-b.sav"), SEQUENCE_WORD, u32::MAX);
    let mut session = session.relaunch(Fault::None);
    for _ in 0..3 {
        session.play_and_save();
        session.assert_saved();
    }
}

#[test]
fn a_voyage_given_up_stays_gone_whichever_file_is_lost() {
    for lost in ["voyage-a.sav", "voyage-b.sav"] {
        let mut session = Session::after_saves(3);
        session.give_up();
        session.assert_saved();
        session.file(lost)[0] ^= 1;
        assert_eq!(session.relaunch(Fault::None).progress(), (None, 3));
    }
}

#[test]
fn a_voyage_replaced_by_a_restart_or_another_world_stays_gone_whichever_file_is_lost() {
    for lost in ["voyage-a.sav", "voyage-b.sav"] {
        for (seed, steps) in [(samples::small_world().seed, 0), (5, 9)] {
            let mut session = Session::after_saves(3).relaunch(Fault::None);
            session.begin(samples::small_world());
            (session.world.seed, session.voyage.steps) = (seed, steps);
            session.save_voyage();
            session.file(lost)[0] ^= 1;
            assert_eq!(session.relaunch(Fault::None).progress(), (Some(steps), 3));
        }
    }
}

#[test]
fn a_world_with_no_maps_does_not_replace_a_save() {
    let mut session = Session::after_saves(2);
    session.begin(samples::small_world());
    *session.world = FullWorld::new();
    session.save_voyage();
    assert_eq!(session.notices(), [Notice::StorageFailed]);
    assert_eq!(session.relaunch(Fault::None).progress(), (Some(2), 2));
}
