//! Which voyages the logbook keeps.

use rules::Medal;
use westerlies::profile::{Entry, Logbook};
use westerlies::world_code::WorldKey;

use crate::disk::Fault;
use crate::samples::entry;
use crate::session::Session;

const CAPACITY: u32 = Logbook::CAPACITY as u32;

#[test]
fn a_better_medal_wins_then_a_higher_score_then_fewer_days() {
    let mut logbook = Logbook::new();
    let mut record = |medal, score, days| logbook.record(Entry { medal, score, days, ..entry(1) });
    assert!(record(None, 300, 90));
    assert!(record(Some(Medal::Bronze), 100, 70));
    assert!(!record(None, 320, 90));
    assert!(record(Some(Medal::Bronze), 110, 75));
    assert!(!record(Some(Medal::Bronze), 110, 75));
    assert!(record(Some(Medal::Bronze), 110, 74));
    assert!(!record(Some(Medal::Bronze), 108, 60));
    assert_eq!(logbook.len(), 1);
    assert_eq!(logbook.best(&entry(1).key, false).unwrap().days, 74);
}

#[test]
fn another_pace_scenario_or_generator_is_another_entry() {
    let mut logbook = Logbook::new();
    let key = entry(1).key;
    let pages = [
        (key, false),
        (key, true),
        (WorldKey { scenario_identity: 5, ..key }, false),
        (WorldKey { generator_version: 2, ..key }, false),
    ];
    for (key, relaxed) in pages {
        assert_eq!(logbook.best(&key, relaxed), None);
        assert!(logbook.record(Entry { key, relaxed, ..entry(1) }));
    }
    assert_eq!(logbook.len(), 4);
}

#[test]
fn entries_are_listed_by_when_they_were_finished() {
    let mut logbook = logbook_of([2, 4, 1, 3].map(entry));
    assert_eq!(seeds(&logbook), [4, 3, 2, 1]);
    logbook.record(Entry { score: 201, finished_at: entry(4).finished_at, ..entry(2) });
    assert_eq!(seeds(&logbook), [2, 4, 3, 1]);
}

#[test]
fn a_full_logbook_drops_its_oldest_entries_without_a_medal_first() {
    let late = |seed| Entry { medal: None, ..entry(seed) };
    let mixed = (0..CAPACITY).map(|seed| if seed % 50 == 20 { late(seed) } else { entry(seed) });
    let mut logbook = logbook_of(mixed);
    for (newcomer, dropped) in
        [(entry(500), 20), (late(501), 70), (entry(502), 501), (entry(503), 0)]
    {
        let before = seeds(&logbook);
        assert!(logbook.record(newcomer));
        let gone = before.iter().filter(|seed| !seeds(&logbook).contains(seed));
        assert!(gone.eq(&[dropped]));
    }
    assert!(!logbook.record(late(504)));
    assert_eq!(logbook.len(), Logbook::CAPACITY);
}

#[test]
fn a_clock_set_back_does_not_drop_the_latest_voyages() {
    let mut session = Session::after_saves(0);
    (0..CAPACITY).for_each(|seed| assert!(session.profile.logbook.record(entry(seed))));
    for seed in 500..503 {
        assert!(session.profile.logbook.record(Entry { finished_at: 0, ..entry(seed) }));
        session.save_profile();
        session = session.relaunch(Fault::None);
    }
    let mut kept = seeds(&session.profile.logbook);
    kept.sort_unstable();
    assert!(kept.into_iter().eq((3..CAPACITY).chain(500..503)));
}

#[test]
fn a_full_logbook_that_is_read_late_does_not_drop_what_was_won_meanwhile() {
    let mut session = Session::after_saves(0);
    (0..CAPACITY).for_each(|seed| assert!(session.profile.logbook.record(entry(seed))));
    session.save_profile();
    let mut session = session.relaunch(Fault::Unreadable("profile"));
    session.profile.logbook.record(Entry { finished_at: 0, ..entry(500) });
    session.disk.fault = Fault::None;
    session.save_profile();
    let kept = seeds(&session.profile.logbook);
    assert!(kept.len() == Logbook::CAPACITY && kept.contains(&500) && !kept.contains(&0));
}

fn logbook_of(entries: impl IntoIterator<Item = Entry>) -> Logbook {
    let mut logbook = Logbook::new();
    for entry in entries {
        assert!(logbook.record(entry));
    }
    logbook
}

fn seeds(logbook: &Logbook) -> Vec<u32> {
    logbook.newest_first().map(|entry| entry.key.seed).collect()
}
