//! What the shell writes to the OS's console when something fails.
//!
//! The replays and the monkey check that it writes nothing otherwise.

use std::sync::Arc;

use emulator::{DiskFault, Event, fixtures};
use westerlies::{Ambience, Mood, Sound};

use super::*;

/// The game, from a bundle that lacks the files whose paths end in `ending`.
fn without_files<G: LoadedGame>(game: G, ending: &str) -> Result<Console<G>> {
    let mut files = Arc::unwrap_or_clone(BUNDLE.files.clone());
    files.retain(|path, _| !path.ends_with(ending));
    Console::launch(game, files.into(), Disk::default(), Settings::default())
}

/// The device's program, on an OS that lacks some functions.
fn without_functions(missing_functions: &'static [&'static str]) -> Result<Console<Arm>> {
    let settings = Settings { missing_functions, ..Settings::default() };
    let arm = EXECUTABLE.load(LOAD_ADDRESSES[0])?;
    Console::launch(arm, BUNDLE.files.clone(), Disk::default(), settings)
}

/// Checks that just one line starts with `start`, and that it goes on to name `cause`.
#[track_caller]
fn check_logged_once(log: &[String], start: &str, cause: &str) {
    let rests = Vec::from_iter(log.iter().filter_map(|line| line.strip_prefix(start)));
    assert!(matches!(rests[..], [rest] if rest.contains(cause)), "{start}: {log:#?}");
}

fn check_missing_sound(game: impl LoadedGame) -> Result<()> {
    let mut console = without_files(game, "/burner.pda")?;
    (0..10).try_for_each(|_| console.update(Input::default()).map(drop))?;
    let line = "cannot load assets/sounds/burner.pda: Null returned from sample.load";
    assert_eq!(console.log(), [line]);
    Ok(())
}

#[test]
fn a_missing_sound_is_named_on_the_device() -> Result<()> {
    check_missing_sound(EXECUTABLE.load(LOAD_ADDRESSES[0])?)
}

#[test]
#[cfg(not(all(target_vendor = "apple", target_arch = "aarch64")))]
fn a_missing_sound_is_named_by_the_simulator_library() -> Result<()> {
    check_missing_sound(simulator_library()?)
}

#[test]
fn a_bundle_with_no_sounds_names_each_and_plays_in_silence() -> Result<()> {
    let mut console = without_files(EXECUTABLE.load(LOAD_ADDRESSES[0])?, ".pda")?;
    press_a_until_aloft(&mut console)?;
    let stems = Sound::ALL.map(Sound::file_stem).into_iter();
    let stems = stems.chain(Mood::ALL.map(Mood::file_stem));
    for stem in stems.chain(Ambience::ALL.map(Ambience::file_stem)) {
        check_logged_once(console.log(), &format!("cannot load assets/sounds/{stem}.pda"), "load");
    }
    Ok(())
}

#[test]
fn a_failed_launch_logs_its_chain_of_causes() {
    let error = without_functions(&["set_refresh_rate"]).err().unwrap().to_string();
    let chain =
        "cannot start the game: cannot set the frame rate: (*self.0).setRefreshRate did not";
    assert!(error.contains(chain), "{error}");
}

#[test]
fn a_fault_that_comes_back_is_logged_once_and_the_game_plays_on() -> Result<()> {
    let mut console = without_functions(&[
        "get_crank_change",
        "is_crank_docked",
        "reset_elapsed_time",
        "get_seconds_since_epoch",
        "play",
        "stop_stream",
    ])?;
    press_a_until_aloft(&mut console)?;
    for (start, cause) in [
        ("cannot read the crank: ", "getCrankChange"),
        ("cannot tell if the crank is docked: ", "isCrankDocked"),
        ("cannot reset the stopwatch: ", "resetElapsedTime"),
        ("cannot read the clock: ", "getSecondsSinceEpoch"),
        ("cannot play the sound menu-confirm: ", ".play"),
        ("cannot stop the sound title-tune: ", ".stop"),
    ] {
        check_logged_once(console.log(), start, cause);
    }
    Ok(())
}

#[test]
fn a_missing_frame_buffer_is_logged_once() -> Result<()> {
    let mut console = without_functions(&["get_frame"])?;
    (0..100).try_for_each(|_| console.update(Input::default()).map(drop))?;
    check_logged_once(console.log(), "cannot get the frame buffer: ", "getFrame");
    Ok(())
}

#[test]
fn an_os_with_no_log_does_not_stop_the_game() -> Result<()> {
    press_a_until_aloft(&mut without_functions(&["log_to_console", "play"])?)
}

#[test]
fn a_failed_save_names_its_file_and_cause() -> Result<()> {
    for (fault, cause) in
        [(DiskFault::FillsUp, "the disk takes no more bytes"), (DiskFault::Dies, "open failed")]
    {
        let mut console =
            console(fixtures::saved_voyage(Disk::default(), fixtures::classic_pilot(), 50))?;
        press_a_until_aloft(&mut console)?;
        console.disk_mut().schedule(0, fault);
        (0..100).try_for_each(|_| console.update(Input::default()).map(drop))?;
        console.send(Event::TERMINATE)?;
        check_logged_once(console.log(), "cannot write \"voyage-", cause);
        let stack = console.stack_used()?;
        assert!(stack <= emulator::bench::STACK_LIMIT, "logging took the stack to {stack} bytes");
    }
    Ok(())
}
