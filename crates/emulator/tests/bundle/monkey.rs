//! Random play. The twin fails on any panic, stale row or difference from the host.

use anyhow::Context;
use emulator::bench::check_call;
use emulator::{Monkey, fixtures};

use super::*;

/// Calls into the game for each launch, so that a long run also sees many launches.
const CALLS_A_LAUNCH: u64 = 5000;

/// Runs `WESTERLIES_ARM_FRAMES` calls into the game, or a short share.
fn check<G: LoadedGame>(load: impl Fn(u64) -> Result<G>) -> Result<()> {
    let calls = std::env::var("WESTERLIES_ARM_FRAMES").map_or(Ok(20_000), |count| count.parse())?;
    for seed in 0..u64::div_ceil(calls, CALLS_A_LAUNCH) {
        // A monkey would never get far, so some launches start near the end of a voyage.
        let disk = match seed % 4 {
            0 => Disk::default(),
            3 => fixtures::fitted_round(seed as u32),
            _ => fixtures::saved_voyage(
                Disk::default(),
                fixtures::classic_pilot(),
                3 + seed as usize % 7 * 10,
            ),
        };
        let mut twin = Twin::launch(load(seed)?, &BUNDLE, disk, seed as u32)?;
        // Opening the list of scenarios takes the last memory that the game keeps.
        reach_the_menu(&mut twin)?;
        press(&mut twin, &[Buttons::UP; 4])?;
        press(&mut twin, &[Buttons::A, Buttons::B])?;
        let has_voyage = !twin.host.game.world().maps.is_empty();
        press(&mut twin, &[Buttons::UP; 2][..2 * usize::from(has_voyage)])?;
        let (heap, mut monkey) = (twin.console.heap_used(), Monkey::new(seed));
        for _ in 0..CALLS_A_LAUNCH {
            let call = monkey.act(&mut twin).with_context(|| format!("seed {seed}"))?;
            check_call(&call).with_context(|| format!("seed {seed}"))?;
            ensure!(twin.console.heap_used() <= heap, "seed {seed}: {call:?} grew the heap");
        }
        assert_eq!(twin.console.log(), [""; 0], "seed {seed}");
    }
    Ok(())
}

#[test]
fn on_the_device() -> Result<()> {
    check(|seed| EXECUTABLE.load(LOAD_ADDRESSES[seed as usize % 2]))
}

#[test]
fn on_the_simulator_library() -> Result<()> {
    check(|_| simulator_library())
}
