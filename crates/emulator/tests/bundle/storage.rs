//! Storage that is slow, odd, full, failing or without power.

use std::collections::BTreeMap;

use anyhow::Context;
use emulator::{DiskFault, Event, fixtures};
use westerlies::ScenarioChoice;
use westerlies::profile::Profile;
use westerlies::save::Store;

use super::*;

/// A voyage with some way to go, and a logbook that must survive it.
fn under_way(steps_left: usize) -> Disk {
    let mut disk = fixtures::crowded_folder();
    disk.files.retain(|path, _| !path.starts_with(b"scenarios/"));
    fixtures::saved_voyage(disk, Autopilot::with_scenario(ScenarioChoice::BuiltIn(1)), steps_left)
}

/// What a launch finds.
#[derive(Clone)]
struct Found {
    /// How far the saved voyage has come.
    steps: Option<u32>,
    profile: Profile,
}

/// Launches the game, and flies on if there is a voyage.
fn relaunch(disk: &Disk) -> Result<Found> {
    let mut profile = Profile::new();
    Box::<Store>::default().load_profile(&mut fixtures::storage_from(disk), &mut profile);
    let mut twin = twin(disk.without_fault(), 0)?;
    twin.wait(10)?;
    // The game says so when it sets aside a file that was cut short, and there is at most one
    // of each kind.
    for _ in 0..2 {
        if twin.scene() == Scene::Notice {
            press(&mut twin, &[Buttons::A])?;
        }
    }
    ensure!(twin.scene() == Scene::Title, "the next launch shows {:?}", twin.scene());
    let game = &twin.host.game;
    let steps = (!game.world().maps.is_empty()).then_some(game.voyage().steps);
    if steps.is_some() {
        fly_to(&mut twin, Scene::Flight)?;
    }
    Ok(Found { steps, profile })
}

/// Plays on from `disk` until `is_done`, and quits. Then does the same again with `fault` at each
/// file operation in turn, and returns what each next launch finds; the faultless one comes last.
fn after_each(
    fault: DiskFault,
    disk: &Disk,
    is_done: fn(&Twin<Arm>) -> bool,
) -> Result<Vec<Found>> {
    let (mut twin, mut pilot, mut inputs) = (twin(disk.clone(), 0)?, Autopilot::new(), Vec::new());
    let mut operations = 0;
    while !is_done(&twin) {
        inputs.extend(pilot.input(&twin.host.game));
        operations += twin.step(inputs[inputs.len() - 1])?.cost.file_operations;
    }
    operations += twin.send(Event::TERMINATE)?.cost.file_operations;

    // Many faults leave the same files, and a launch depends on nothing else.
    let mut known = BTreeMap::new();
    let replay = |healthy_operations| {
        let mut console = console(disk.clone())?;
        console.disk_mut().schedule(healthy_operations, fault);
        inputs.iter().try_for_each(|&input| console.update(input).map(drop))?;
        console.send(Event::TERMINATE)?;
        let disk = console.disk();
        if !known.contains_key(&disk.files) {
            let found = relaunch(disk).with_context(|| format!("after {healthy_operations}"))?;
            known.insert(disk.files.clone(), found);
        }
        Ok(known[&disk.files].clone())
    };
    (0..=operations).map(replay).collect()
}

fn check_mid_voyage(fault: DiskFault) -> Result<()> {
    let disk = under_way(100);
    let before = relaunch(&disk)?;
    let found = after_each(fault, &disk, |twin| {
        twin.host.game.voyage().steps as usize + 98 == twin.host.game.world().par.settings.len()
    })?;
    let after = &found[found.len() - 1];
    assert!(after.steps > before.steps, "the faultless run saved nothing");
    for (operation, found) in found.iter().enumerate() {
        assert!(
            (before.steps..=after.steps).contains(&found.steps),
            "at {operation}: {:?}",
            found.steps
        );
        assert!(found.profile.logbook == before.profile.logbook, "at {operation}");
    }
    Ok(())
}

#[test]
fn power_lost_at_any_operation_of_a_save_leaves_a_voyage() -> Result<()> {
    check_mid_voyage(DiskFault::PowerCut(0))
}

#[test]
fn power_lost_inside_any_write_leaves_a_voyage() -> Result<()> {
    check_mid_voyage(DiskFault::PowerCut(7))
}

#[test]
fn one_failure_anywhere_loses_no_save() -> Result<()> {
    check_mid_voyage(DiskFault::FailsOnce)
}

#[test]
fn a_disk_that_dies_anywhere_loses_no_save() -> Result<()> {
    check_mid_voyage(DiskFault::Dies)
}

#[test]
fn a_disk_that_fills_up_anywhere_loses_no_save() -> Result<()> {
    check_mid_voyage(DiskFault::FillsUp)
}

#[test]
fn power_lost_at_the_homecoming_leaves_the_voyage_or_its_entry() -> Result<()> {
    let disk = under_way(2);
    let before = relaunch(&disk)?;
    let found = after_each(DiskFault::PowerCut(7), &disk, |twin| twin.scene() == Scene::Result)?;
    let after = &found[found.len() - 1];
    assert!(after.steps.is_none() && after.profile.logbook != before.profile.logbook);
    for (operation, found) in found.iter().enumerate() {
        let can_go_on = found.steps.is_some() && found.profile.logbook == before.profile.logbook;
        assert!(can_go_on || found.profile.logbook == after.profile.logbook, "at {operation}");
    }
    Ok(())
}

#[test]
fn a_dead_disk_is_reported_once_and_the_game_plays_on() -> Result<()> {
    let mut twin = twin(under_way(100), 0)?;
    twin.console.disk_mut().schedule(0, DiskFault::Dies);
    twin.host.platform.storage.broken = true;
    fly_to(&mut twin, Scene::Notice)?;
    twin.wait(30)?;
    press(&mut twin, &[Buttons::A])?;
    fly_to(&mut twin, Scene::Crossing)?;
    twin.send(Event::LOCK)?;
    twin.send(Event::UNLOCK)?;
    fly_to(&mut twin, Scene::Landed)
}

#[test]
fn a_first_launch_on_a_full_disk_flies() -> Result<()> {
    let mut console = console(Disk::default())?;
    console.disk_mut().schedule(0, DiskFault::FillsUp);
    press_a_until_aloft(&mut console)
}

#[test]
fn files_may_move_a_few_bytes_at_a_time() -> Result<()> {
    for longest_transfer in [1, 7] {
        let (mut disk, mut pilot) = fixtures::only_scenario(fixtures::ring(3));
        disk.longest_transfer = longest_transfer;
        let mut twin = twin(disk, 0)?;
        twin.fly(&mut pilot, |twin, _| Ok(twin.host.game.voyage().steps == 5))?;
        twin.send(Event::TERMINATE)?;
        assert_eq!(relaunch(twin.console.disk())?.steps, Some(5));
    }
    Ok(())
}

#[test]
fn files_in_folders_are_listed_and_the_rest_explained() -> Result<()> {
    let mut disk = Disk::default();
    let others = ["notes.txt", "a/notes.txt", "a/b/c/d/e/deep.xml", "z/last.xml"];
    let crowd = (0..450).map(|number| format!("{}/{number}.xml", ["y", "y/x"][number % 2]));
    for path in crowd.chain(others.map(String::from)) {
        disk.insert(format!("scenarios/{path}"), "");
    }
    disk.insert("scenarios/a/b/ring.xml.txt", fixtures::ring(1));
    let mut twin = twin(disk, 0)?;
    fly_to(&mut twin, Scene::Picker)?;
    twin.wait(30)?;
    press(&mut twin, &[Buttons::LEFT])?;
    assert_eq!(twin.scene(), Scene::Notice);
    press(&mut twin, &[Buttons::A])?;
    let mut pilot = Autopilot::with_scenario(ScenarioChoice::File("a/b/ring.xml.txt".into()));
    twin.fly(&mut pilot, |twin, _| Ok(twin.scene() == Scene::Landed))?;
    assert_eq!(twin.host.game.world().scenario_name, "Ring");
    Ok(())
}

#[test]
fn a_file_whose_name_cannot_be_used_is_listed_and_reported() -> Result<()> {
    let too_long = format!("{}.xml", "風".repeat(250));
    for (real_name, listed_name) in
        [(&b"Caf\xe9.xml"[..], "Caf\u{fffd}.xml"), (too_long.as_bytes(), &too_long)]
    {
        let mut twin = twin(Disk::default(), 0)?;
        fly_to(&mut twin, Scene::Title)?;
        twin.console.disk_mut().insert([b"scenarios/", real_name].concat(), fixtures::ring(1));
        // The host is shown what the player should be, and then loses the file.
        let listed_path = format!("scenarios/{listed_name}");
        twin.host.platform.storage.files.insert(listed_path.clone(), Vec::new());
        let mut pilot = Autopilot::with_scenario(ScenarioChoice::File(listed_name.into()));
        while let Some(input) = pilot.input(&twin.host.game) {
            if twin.scene() == Scene::Generating {
                twin.host.platform.storage.files.remove(&listed_path);
            }
            twin.console.update(input)?;
            twin.host.step(input);
        }
        twin.wait(3)?;
        assert_eq!(twin.scene(), Scene::Notice);
    }
    Ok(())
}
