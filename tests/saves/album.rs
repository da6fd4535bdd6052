//! The sections of the music option, the album and the daily voyages.

use oorandom::Rand32;
use rules::Medal;
use westerlies::headless::Headless;
use westerlies::profile::{Entry, Stamp};
use westerlies::save::{Cause, Notice, Subject};
use westerlies::{Buttons, Input};

use crate::disk::{Disk, Fault};
use crate::forgery::{cases, forge};
use crate::session::Session;
use crate::{samples, version_1};

/// Players hold bytes like these, so they never change.
const MUSIC_OFF: &[u8] = &[66, 1, 0, 0];
const HOME_AND_GRADUATE: &[u8] = &[67, 12, 0, 0, 0, 1, 2, 0, 0, 47, 1, 9, 0, 0, 0];
const DAILIES: &[u8] = &[68, 12, 0, 3, 1, 5, 90, 1, 9, 80, 0, 4, 6, 9, 9];

/// A folder whose only profile is a new player's of version 2, followed by these `sections`.
fn disk_with(sections: &[&[u8]]) -> Disk {
    let body = [&[0, 0, 0, 1, 0, 0, 0][..], &sections.concat()].concat();
    Disk::of(&[("profile-a.sav", &samples::profile_file(2, &body))])
}

fn dates(session: &Session) -> Vec<(Stamp, u32)> {
    let album = &session.profile.album;
    Stamp::ALL.iter().filter_map(|&stamp| Some((stamp, album.earned_at(stamp)?))).collect()
}

#[test]
fn the_sections_of_version_2_are_read_and_kept() {
    let sections = [MUSIC_OFF, HOME_AND_GRADUATE, DAILIES];
    let mut session = Session::launch(disk_with(&sections));
    assert_eq!(dates(&session), [(Stamp::Home, 513), (Stamp::Graduate, 9)]);
    assert!(
        session.profile.album.new_in_voyage().eq([Stamp::Graduate])
            && !session.profile.options.music
    );
    session.profile.logbook.record(samples::entry(1));
    session.save_profile();
    session.assert_saved();
    assert!(samples::has_section(session.file("profile-b.sav"), 131, &HOME_AND_GRADUATE[3..]));
    assert!(samples::has_section(session.file("profile-b.sav"), 132, &DAILIES[3..]));

    session.profile.options.music = true;
    session.save_profile();
    assert!(session.relaunch(Fault::None).profile.options.music);
}

#[test]
fn an_album_that_could_not_be_read_at_launch_is_merged_later() {
    let mut disk = disk_with(&[&[67, 12, 0, 0, 0, 7, 0, 0, 0, 1, 0, 8, 0, 0, 0]]);
    let mut newer = Session::launch(disk_with(&[MUSIC_OFF, HOME_AND_GRADUATE]));
    newer.profile.hints.add(0);
    newer.save_profile();
    disk.files.insert("profile-b.sav".into(), newer.disk.files["profile-b.sav"].clone());

    let mut session = Session::launch(disk.with(Fault::Unreadable("profile-b")));
    assert_eq!(dates(&session), [(Stamp::Home, 7), (Stamp::Rivers, 8)]);
    session.profile.options.old_hand = true;
    session.disk.fault = Fault::None;
    session.save_profile();
    let next = session.relaunch(Fault::None);
    assert_eq!(dates(&next), [(Stamp::Home, 7), (Stamp::Rivers, 8), (Stamp::Graduate, 9)]);
    assert!(!next.profile.options.music && next.profile.options.old_hand);
}

#[test]
fn an_impossible_section_leaves_nothing_of_its_file() {
    let no_such_stamp = [67, 6, 0, 48, 0, 0, 0, 0, 0];
    let backwards = [68, 6, 0, 1, 0, 0, 0, 9, 8];
    for sections in [[MUSIC_OFF, &no_such_stamp], [HOME_AND_GRADUATE, &backwards]] {
        let mut session = Session::launch(disk_with(&sections));
        let (subject, cause) = (Subject::Profile, Cause::Damaged);
        assert_eq!(session.notices(), [Notice::MovedAside { subject, cause, number: 1 }]);
        assert!(dates(&session).is_empty() && session.profile.options.music);
    }
}

/// Launches the game on `disk`, presses these `buttons`, and returns what storage then holds.
fn played(disk: &Disk, buttons: &[Buttons]) -> Disk {
    let mut machine = Headless::new(851_515_200);
    machine.platform.storage.files.extend(disk.files.clone());
    for &button in [Buttons::empty(); 2].iter().chain(buttons) {
        for held in [button, Buttons::empty(), Buttons::empty()] {
            machine.step(Input { held, ..Input::default() });
        }
    }
    Disk { files: machine.platform.storage.files.into_iter().collect(), ..Disk::default() }
}

#[test]
fn forged_sections_are_moved_aside_or_can_be_shown_and_saved_again() {
    use Buttons as B;
    let old = disk_with(&[MUSIC_OFF, HOME_AND_GRADUATE, DAILIES]);
    let mut upgraded = Session::launch(old.clone());
    upgraded.save_profile();
    let (honest, mut accepted) =
        ([old, Disk::of(&[("profile-a.sav", upgraded.file("profile-b.sav"))])], [0; 2]);
    for case in 0..cases() / 5 {
        let version = case as usize % 2;
        let mut disk = honest[version].with(Fault::None);
        forge(disk.files.get_mut("profile-a.sav").unwrap(), &mut Rand32::new(case));
        let mut session = Session::launch(disk);
        if session.notices().is_empty() {
            accepted[version] += 1;
            played(&session.disk, &[B::DOWN, B::DOWN, B::A, B::B, B::DOWN, B::A, B::DOWN, B::A]);
            session.profile.hints.add(15);
            session.save_profile();
            let mut next = session.relaunch(Fault::None);
            assert_eq!((next.notices(), dates(&next)), (vec![], dates(&session)), "case {case}");
        }
    }
    assert!(accepted.iter().all(|&count| count > cases() / 200), "{accepted:?}");
}

#[test]
fn the_logbook_of_version_1_earns_stamps_with_the_dates_of_its_entries() {
    let to_the_album = [Buttons::UP, Buttons::A, Buttons::DOWN, Buttons::A];
    let session = Session::launch(played(&version_1::disk(), &to_the_album));
    let first = |is_it: fn(&Entry) -> bool| {
        session.profile.logbook.newest_first().rfind(|it| is_it(it)).map(|it| it.finished_at)
    };
    let shown = [first(|it| it.medal >= Some(Medal::Gold)), first(|it| it.daily)];
    assert!(shown.iter().all(Option::is_some));
    assert_eq!([Stamp::Gold, Stamp::Daily].map(|it| session.profile.album.earned_at(it)), shown);
}
