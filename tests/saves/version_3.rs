//! Files that version 3 wrote, and what it makes of sections that it does not know.

use westerlies::save::{Cause, Notice, Subject};

use crate::disk::Disk;
use crate::session::Session;
use crate::{samples, version_2};

/// Players hold files like these, so they are never made again.
#[test]
fn the_kept_files_hold_all_that_the_whole_folder_of_version_2_does() {
    let mut session = Session::launch(Disk::of(&[
        ("voyage-a.sav", include_bytes!("version-3/voyage-a.sav")),
        ("profile-a.sav", include_bytes!("version-3/profile-a.sav")),
    ]));
    let mut old = Session::launch(version_2::whole_folder());
    assert_eq!(session.notices(), []);
    assert!(session.has_the_voyage_of(&old));
    let [(world, attempt), (old_world, old_attempt)] =
        [&session, &old].map(|it| it.puzzle().unwrap());
    assert!(world == old_world && attempt.course().steps() == old_attempt.course().steps());
    assert_eq!(attempt.course().ahead(), old_attempt.course().ahead());
    // A later section may change how a puzzle is packed.
    session.profile.puzzle.clear();
    old.profile.puzzle.clear();
    assert_eq!(session.profile, old.profile);
}

#[test]
fn a_section_or_a_number_that_is_not_known_makes_a_file_newer() {
    let (no_such_section, no_such_option) = ((255, &[1][..]), (128, &[255, 1][..]));
    let (no_such_stamp, in_a_puzzle) = ((131, &[255, 0, 0, 0, 0, 0][..]), [255, 1, 0, 0, 0, 1]);
    for section in [no_such_section, no_such_option, no_such_stamp, (134, &in_a_puzzle)] {
        assert_eq!(refusal(&[section]), Some(Cause::NewerVersion), "{section:?}");
    }
    // What is impossible to this release may be possible to the one that knows the section.
    assert_eq!(refusal(&[(133, &[9]), no_such_section]), Some(Cause::NewerVersion));
}

#[test]
fn a_section_that_is_repeated_out_of_order_or_a_voyages_makes_a_profile_damaged() {
    let (options, hints) = ((128, &[0, 1][..]), (129, &[7][..]));
    assert_eq!(refusal(&[options, hints]), None);
    for sections in [[options, options], [hints, options], [(2, &[0]), options]] {
        assert_eq!(refusal(&sections), Some(Cause::Damaged), "{sections:?}");
    }
}

#[test]
fn an_option_that_a_file_lacks_has_its_default() {
    let mut expected = Session::launch(Disk::default());
    expected.profile.options.relaxed = true;
    assert_eq!(Session::launch(profile_of(&[(128, &[0, 1])])).profile, expected.profile);
}

#[test]
fn a_body_may_have_256_kilobytes() {
    let hints = vec![7; 256 * 1024 - 5];
    assert_eq!(refusal(&[(129, &hints)]), None);
    assert_eq!(refusal(&[(129, &[&hints[..], &[7]].concat())]), Some(Cause::Damaged));
}

/// A folder whose only file is a profile of these `sections`.
fn profile_of(sections: &[(u8, &[u8])]) -> Disk {
    let body = sections.iter().flat_map(|&(number, bytes)| samples::section(number, bytes));
    Disk::of(&[("profile-a.sav", &samples::profile_file(3, &Vec::from_iter(body)))])
}

/// Why such a profile is moved aside, if it is.
fn refusal(sections: &[(u8, &[u8])]) -> Option<Cause> {
    match Session::launch(profile_of(sections)).notices()[..] {
        [] => None,
        [Notice::MovedAside { subject: Subject::Profile, cause, number: 1 }] => Some(cause),
        ref notices => panic!("{notices:?}"),
    }
}
