//! What the shell makes of awkward answers from the OS.

use emulator::{Controls, Event, fixtures};
use westerlies::world_code::daily_seed;
use westerlies::{Clock, MenuItem};

use super::*;

const DAY: u32 = 24 * 3600;

/// Turns the device's crank by `changes`, and the host's by whole `degrees`, in a menu.
fn check_crank(changes: &[f32], degrees: &[i32]) -> Result<()> {
    let mut twin = twin(Disk::default(), 0)?;
    reach_the_menu(&mut twin)?;
    let before = twin.host.screen.clone();
    for (&crank, &degrees) in changes.iter().zip(degrees) {
        twin.console.update(Controls { crank, ..Controls::default() })?;
        twin.host.step(Input { crank: degrees, ..Input::default() });
    }
    twin.wait(2)?;
    ensure!(twin.host.screen != before, "the cursor did not move");
    Ok(())
}

#[test]
fn fractions_of_a_degree_add_up() -> Result<()> {
    check_crank(&[0.25; 160], &[0, 0, 0, 1].repeat(40))?;
    check_crank(&[-0.5; 80], &[0, -1].repeat(40))
}

#[test]
fn a_wild_crank_does_no_lasting_harm() -> Result<()> {
    let changes = [f32::NAN, f32::INFINITY, f32::MIN, f32::NAN, 40.0];
    check_crank(&changes, &[0, 3600, -3600, 0, 40])
}

#[test]
fn a_tap_between_two_frames_counts() -> Result<()> {
    let mut twin = twin(Disk::default(), 0)?;
    reach_the_menu(&mut twin)?;
    twin.step(Input { tapped: Buttons::A, ..Input::default() })?;
    twin.wait(2)?;
    assert_eq!(twin.scene(), Scene::Generating);
    Ok(())
}

#[test]
fn events_that_the_game_does_not_know_cost_next_to_nothing() -> Result<()> {
    let mut twin = twin(Disk::default(), 0)?;
    fly_to(&mut twin, Scene::Flight)?;
    for number in [1, 7, 8].into_iter().chain(12..=255) {
        assert!(twin.send(Event(number))?.cost.instructions < 100, "event {number}");
    }
    Ok(())
}

#[test]
fn events_before_the_first_frame_lose_nothing() -> Result<()> {
    let disk = fixtures::saved_voyage(Disk::default(), fixtures::classic_pilot(), 50);
    let mut twin = twin(disk.clone(), 0)?;
    twin.send(Event::PAUSE)?;
    twin.choose(MenuItem::Restart)?;
    for event in [Event::RESUME, Event::LOCK, Event::UNLOCK, Event::LOW_POWER, Event::TERMINATE] {
        twin.send(event)?;
    }
    assert_eq!(twin.console.disk().files, disk.files);
    Ok(())
}

#[test]
fn any_clock_gives_a_voyage() -> Result<()> {
    for seconds in [0, u32::MAX] {
        let mut twin = twin(Disk::default(), seconds)?;
        fly_to(&mut twin, Scene::Flight)?;
        assert_eq!(twin.host.game.world().seed, seconds);
    }
    Ok(())
}

#[test]
fn the_daily_voyage_changes_at_local_midnight() -> Result<()> {
    let daily = |seconds, utc_offset| -> Result<u32> {
        let mut twin = twin(Disk::default(), 0)?;
        twin.console.settings_mut().clock = Clock { seconds, utc_offset };
        reach_the_menu(&mut twin)?;
        press(&mut twin, &[Buttons::UP, Buttons::UP, Buttons::A, Buttons::DOWN, Buttons::A])?;
        // The day may turn while the world is being made.
        twin.console.settings_mut().clock.seconds = seconds.wrapping_add(1);
        fly_to(&mut twin, Scene::Flight)?;
        Ok(twin.host.game.world().seed)
    };
    let midnight = 9000 * DAY - 3600;
    let day = |number| daily_seed(Clock { seconds: number * DAY, utc_offset: 0 });
    assert_eq!([daily(midnight - 1, 3600)?, daily(midnight, 3600)?], [day(8999), day(9000)]);
    assert_ne!(daily(0, -12 * 3600)?, daily(u32::MAX, 14 * 3600)?);
    Ok(())
}

#[test]
fn the_frame_time_comes_from_the_stopwatch() -> Result<()> {
    let mut twin = twin(Disk::default(), 0)?;
    reach_the_menu(&mut twin)?;
    press(&mut twin, &[Buttons::UP, Buttons::A].repeat(3))?;
    twin.wait(40)?;
    // The host's stopwatch always reads zero, so its figures now differ from the device's.
    twin.console.settings_mut().frame_seconds = 0.0123;
    let error = format!("{:#}", twin.wait(40).unwrap_err());
    assert!(error.contains("the screens differ"), "{error}");
    Ok(())
}
