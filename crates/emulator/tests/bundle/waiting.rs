//! The screen keeps moving while the game is at work.

use std::time::Duration;

use emulator::{Call, fixtures};

use super::*;

/// The most frames in a row that sent nothing to the screen.
fn longest_stillness(calls: &[Call]) -> usize {
    calls.split(|call| call.cost.rows > 0).map(<[_]>::len).max().unwrap_or(0)
}

/// The white pixels along the middle of the bar on the generating screen.
fn bar(twin: &Twin<Arm>) -> usize {
    let row = twin.host.screen.rows[156].map(u32::to_ne_bytes);
    (134..266).filter(|x| row.as_flattened()[x / 8] & (0x80 >> (x % 8)) != 0).count()
}

/// Waits for a world, and checks that the bar grew `at_least` times and never shrank.
fn check_progress(twin: &mut Twin<Arm>, at_least: usize) -> Result<()> {
    let (mut widths, mut pictures) = (Vec::new(), Vec::new());
    while twin.scene() == Scene::Generating {
        widths.push(bar(twin));
        pictures.push(twin.host.screen.clone());
        twin.wait(1)?;
    }
    assert_eq!(twin.scene(), Scene::WorldReady);
    assert!(widths.is_sorted(), "{widths:?}");
    widths.dedup();
    assert!(widths.len() >= at_least, "{widths:?}");
    let still = pictures.chunk_by(|one, next| one == next).map(<[_]>::len).max();
    assert!(still <= Some(16), "the screen stood still for {still:?} frames");
    Ok(())
}

#[test]
fn a_slow_world_shows_its_progress_and_can_be_cancelled() -> Result<()> {
    let generating = || -> Result<_> {
        let (disk, mut pilot) = fixtures::only_scenario(fixtures::slow_scenario(5));
        let mut twin = twin(disk, 1)?;
        twin.fly(&mut pilot, |twin, _| Ok(twin.scene() == Scene::Generating))?;
        twin.wait(3).map(|_| twin)
    };
    check_progress(&mut generating()?, 5)?;
    let mut twin = generating()?;
    twin.wait(50)?;
    twin.step(holding(Buttons::B))?;
    assert_eq!(twin.scene(), Scene::Title);
    Ok(())
}

#[test]
fn only_a_folder_of_over_250_files_pauses_and_only_behind_its_card() -> Result<()> {
    let limit = Duration::from_millis(100);
    let starts = [vec![b'a'; 247], vec![0xe9; 247], "風".repeat(247).into(), b"EXAMPLE.XML".into()];
    for (start, files) in starts.iter().flat_map(|start| [(start, 249), (start, 2_500)]) {
        let mut disk = Disk::default();
        disk.insert("scenarios/example.xml", "");
        for number in 0..files {
            let end = format!("{number:04}.xml");
            disk.insert([b"scenarios/", &start[..], end.as_bytes()].concat(), "");
        }
        // It has no twin, which could not have every name.
        let (mut console, mut rows_before) = (console(disk)?, 0);
        for frame in 0..40 {
            let held = match frame {
                6 => Buttons::B,
                10 => Buttons::A,
                20.. => Buttons::UP,
                _ => Buttons::empty(),
            };
            let cost = console.update(holding(held))?;
            let is_behind_card = files > 250 && frame == 12 && rows_before > 0;
            assert!(is_behind_card || cost.time() <= limit, "{files}, frame {frame}: {cost:?}");
            rows_before = cost.rows;
        }
    }
    Ok(())
}

#[test]
fn a_logbook_world_is_found_in_the_last_of_many_files() -> Result<()> {
    let mut twin = twin(fixtures::fullest_folder(40), 1)?;
    reach_the_menu(&mut twin)?;
    press(&mut twin, &[Buttons::UP, Buttons::A, Buttons::A])?;
    assert_eq!(twin.scene(), Scene::Logbook);
    press(&mut twin, &[Buttons::A])?;
    check_progress(&mut twin, 100)?;
    assert_eq!(twin.host.game.world().scenario_name, "Ring");
    Ok(())
}

#[test]
fn the_atlas_keeps_up_with_a_fast_crank() -> Result<()> {
    let open = || -> Result<_> {
        let mut twin = twin(Disk::default(), 1)?;
        reach_the_menu(&mut twin)?;
        press(
            &mut twin,
            &[
                Buttons::UP,
                Buttons::A,
                Buttons::UP,
                Buttons::UP,
                Buttons::A,
                Buttons::A,
                Buttons::A,
            ],
        )?;
        twin.wait(30).map(|_| twin)
    };
    let (mut fast, mut slow) = (open()?, open()?);
    for (crank, notches) in [(30, 70), (-30, 25)] {
        let turn = Input { crank, ..Input::default() };
        let calls = (0..notches).map(|_| fast.step(turn)).collect::<Result<Vec<_>>>()?;
        assert!(longest_stillness(&calls) <= 2, "{calls:?}");
        fast.wait(5)?;
        (0..notches).try_for_each(|_| slow.step(turn).and_then(|_| slow.wait(5)).map(drop))?;
        assert!(fast.scene() == Scene::Atlas && fast.host.screen == slow.host.screen);
    }
    Ok(())
}
