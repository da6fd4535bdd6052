//! Tests of the bundle in `dist/`, which `cargo xtask test` builds first.

mod absence;
mod album;
mod contents;
mod limits;
mod log;
mod logbook;
mod monkey;
mod music;
mod own_game;
mod replay;
mod shell;
mod storage;
mod waiting;

use std::sync::LazyLock;

use anyhow::{Result, ensure};
use emulator::arm::{Arm, Executable, LOAD_ADDRESSES};
use emulator::{Bundle, Console, Disk, LoadedGame, Native, Settings, Twin};
use westerlies::{Autopilot, Buttons, Input, Scene};

static BUNDLE: LazyLock<Bundle> = LazyLock::new(|| Bundle::shipped().unwrap());
static EXECUTABLE: LazyLock<Executable> = LazyLock::new(|| Executable::shipped(&BUNDLE).unwrap());

/// The device's program with its twin, at whichever load address `seconds` picks.
fn twin(disk: Disk, seconds: u32) -> Result<Twin<Arm>> {
    let arm = EXECUTABLE.load(LOAD_ADDRESSES[seconds as usize % 2])?;
    Twin::launch(arm, &BUNDLE, disk, seconds)
}

/// The device's program alone, for what the host's game cannot be made to go through.
fn console(disk: Disk) -> Result<Console<Arm>> {
    let arm = EXECUTABLE.load(LOAD_ADDRESSES[0])?;
    Console::launch(arm, BUNDLE.files.clone(), disk, Settings::default())
}

/// A fresh copy of the Simulator library.
#[expect(unsafe_code)]
fn simulator_library() -> Result<Native> {
    // SAFETY: The library is this project's own game, as `cargo xtask build` made it.
    unsafe { Native::load(&BUNDLE) }
}

/// Lets the autopilot play until `scene` comes up.
fn fly_to<G: LoadedGame>(twin: &mut Twin<G>, scene: Scene) -> Result<()> {
    twin.fly(&mut emulator::fixtures::classic_pilot(), |twin, _| Ok(twin.scene() == scene))?;
    ensure!(twin.scene() == scene, "the pilot stopped in {:?}, short of {scene:?}", twin.scene());
    Ok(())
}

fn holding(held: Buttons) -> Input {
    Input { held, ..Input::default() }
}

/// Presses and releases each button in turn, leaving time for a save and a redraw.
fn press<G: LoadedGame>(twin: &mut Twin<G>, buttons: &[Buttons]) -> Result<()> {
    for &button in buttons {
        twin.step(holding(button))?;
        twin.wait(3)?;
    }
    Ok(())
}

/// Waits for the title, and skips any offer of the school.
fn reach_the_menu<G: LoadedGame>(twin: &mut Twin<G>) -> Result<()> {
    twin.wait(10)?;
    press(twin, &[Buttons::B])
}

/// From any launch this must lead into flight, which shows in the game holding off the auto-lock.
fn press_a_until_aloft(console: &mut Console<Arm>) -> Result<()> {
    for frame in 0..600 {
        // A new player first skips the school.
        let button = if frame < 12 { Buttons::B } else { Buttons::A };
        console.update(holding(if frame % 4 == 0 { button } else { Buttons::empty() }))?;
        if console.is_kept_awake() {
            return Ok(());
        }
    }
    anyhow::bail!("pressing A did not lead into flight")
}
