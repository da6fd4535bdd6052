//! Files that are damaged, foreign or from a newer release.

use westerlies::save::{Cause, Notice, Subject};

use crate::disk::Fault;
use crate::samples::{self, VERSION_WORD};
use crate::session::Session;

#[test]
fn a_flipped_bit_in_any_byte_is_noticed_and_the_other_slot_is_used() {
    let mut session = Session::after_saves(2);
    for (path, subject, left) in [
        ("voyage-b.sav", Subject::Voyage, (Some(1), 2)),
        ("voyage-a.sav", Subject::Voyage, (Some(2), 2)),
        ("profile-b.sav", Subject::Profile, (Some(2), 1)),
        ("profile-a.sav", Subject::Profile, (Some(2), 2)),
    ] {
        for index in 0..session.file(path).len() {
            session.file(path)[index] ^= 1 << (index % 8);
            let mut next = session.relaunch(Fault::None);
            assert_eq!(next.progress(), left, "{path} byte {index}");
            assert_eq!(next.notices(), [moved(subject, Cause::Damaged, 1)]);
            session.file(path)[index] ^= 1 << (index % 8);
        }
    }
}

#[test]
fn files_that_are_no_voyage_are_moved_aside_whole() {
    let mut before = Session::after_saves(2);
    let overlong = [&before.file("voyage-b.sav")[..], &[0]].concat();
    let profile = before.file("profile-b.sav").clone();
    for bytes in [b"x".to_vec(), vec![0; 1 << 20], overlong, profile] {
        check_moved_aside(&bytes, Cause::Damaged);
    }
}

#[test]
fn a_newer_file_is_moved_aside_whole_whatever_its_size() {
    let mut newer = Session::after_saves(2).file("voyage-b.sav").clone();
    for size in [newer.len(), 300_000] {
        newer.resize(size, 0);
        samples::set_word(&mut newer, VERSION_WORD, 4);
        check_moved_aside(&newer, Cause::NewerVersion);
    }
}

#[test]
fn with_every_file_damaged_the_game_starts_afresh_and_names_all_four() {
    let mut session = Session::after_saves(2);
    session.disk.files.values_mut().for_each(|file| file.truncate(25));
    let mut next = session.relaunch(Fault::None);
    assert_eq!(next.progress(), (None, 0));
    let sentences: Vec<_> = next.notices().iter().map(Notice::to_string).collect();
    assert_eq!(sentences.len(), 4);
    for name in next.disk.files.keys() {
        assert!(sentences.iter().any(|sentence| sentence.contains(name)), "{name}");
    }
    next.play_and_save();
    next.assert_saved();
}

#[test]
fn a_kept_file_takes_the_next_free_name() {
    let mut session = Session::after_saves(2);
    for number in 1..=300 {
        session.file("voyage-a.sav")[0] ^= 1;
        session = session.relaunch(Fault::None);
        assert_eq!(session.notices(), [moved(Subject::Voyage, Cause::Damaged, number)]);
        session.play_and_save();
        session.play_and_save();
    }
}

#[test]
fn a_file_that_cannot_be_renamed_is_left_alone_until_it_can() {
    let mut before = Session::after_saves(2);
    samples::set_word(before.file("voyage-b.sav"), VERSION_WORD, 4);
    let mut session = before.relaunch(Fault::NoRenames);
    session.play();
    session.save_voyage();
    assert_eq!(session.disk.files, before.disk.files);
    let (subject, cause) = (Subject::Voyage, Cause::NewerVersion);
    assert_eq!(session.notices(), [Notice::Stuck { subject, cause }, Notice::StorageFailed]);

    session.disk.fault = Fault::None;
    session.save();
    assert_eq!(session.notices(), [moved(subject, cause, 1)]);
    session.assert_saved();
}

#[test]
fn notices_read_as_sentences() {
    assert_eq!(
        moved(Subject::Profile, Cause::NewerVersion, 3).to_string(),
        "A save of your logbook is from a newer version of the game. \
         It is kept with your saves, as profile-kept-3.sav."
    );
    let (subject, cause) = (Subject::Voyage, Cause::Damaged);
    assert_eq!(
        Notice::Stuck { subject, cause }.to_string(),
        "A save of your voyage is damaged. \
         It could not be moved aside, so progress may not be saved."
    );
}

/// Puts `bytes` in place of the newer of two saves.
fn check_moved_aside(bytes: &[u8], cause: Cause) {
    let mut before = Session::after_saves(2);
    *before.file("voyage-b.sav") = bytes.to_vec();
    let mut session = before.relaunch(Fault::None);
    assert_eq!(session.progress(), (Some(1), 2));
    assert_eq!(session.notices(), [moved(Subject::Voyage, cause, 1)]);
    session.play_and_save();
    session.play_and_save();
    session.assert_saved();
    assert_eq!(session.file("voyage-kept-1.sav"), bytes);
}

fn moved(subject: Subject, cause: Cause, number: u32) -> Notice {
    Notice::MovedAside { subject, cause, number }
}
