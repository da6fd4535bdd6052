//! What the device's logbook makes of a clock that is set back, and of an easy deadline.

use emulator::{Event, fixtures};
use rules::{FullWorld, Medal, Voyage};
use westerlies::profile::{Logbook, Profile};
use westerlies::save::Store;

use super::*;

fn logbook_on(disk: &Disk) -> Logbook {
    let mut profile = Profile::new();
    Box::<Store>::default().load_profile(&mut fixtures::storage_from(disk), &mut profile);
    profile.logbook
}

/// The folder after the autopilot has flown home and quit, with the clock at `seconds`.
fn flown(disk: Disk, mut pilot: Autopilot, seconds: u32) -> Result<Disk> {
    let mut twin = twin(disk, seconds)?;
    twin.fly(&mut pilot, |twin, _| Ok(twin.scene() == Scene::Result))?;
    twin.send(Event::TERMINATE)?;
    Ok(twin.console.disk().clone())
}

#[test]
fn a_full_logbook_keeps_the_voyages_flown_after_the_clock_was_set_back() -> Result<()> {
    let mut disk = fixtures::crowded_folder();
    for seconds in [3, 2, 1] {
        let (with_ring, pilot) = fixtures::with_scenario(disk, fixtures::ring(1));
        disk = flown(with_ring, pilot, seconds)?;
    }
    let logbook = logbook_on(&disk);
    let latest = logbook.newest_first().filter(|entry| entry.scenario_name == "Ring");
    assert_eq!((latest.count(), logbook.len()), (3, Logbook::CAPACITY));
    Ok(())
}

#[test]
fn spare_days_alone_win_only_bronze() -> Result<()> {
    let easy = fixtures::ring(4).replace("<scenario", r#"<scenario days="999""#);
    let (disk, pilot) = fixtures::only_scenario(easy);
    let mut storage = fixtures::storage_from(&fixtures::saved_voyage(disk, pilot, 1));
    let (mut store, mut world) = (Box::<Store>::default(), Box::new(FullWorld::new()));
    let mut voyage = Voyage::new();
    let notes = store.load_voyage(&mut storage, &mut world, &mut voyage).unwrap();
    voyage.mail = Voyage::new().mail;
    store.save_voyage(&mut storage, &world, &voyage, notes);

    let logbook = logbook_on(&flown(fixtures::disk_from(storage), Autopilot::new(), 1)?);
    let entry = logbook.newest_first().next().unwrap();
    assert!(entry.score * 10 > entry.par_score * 9, "{entry:?}");
    assert_eq!(entry.medal, Some(Medal::Bronze));
    Ok(())
}
