//! The album on the device, and its copy in the shared folder.

use emulator::{DiskFault, fixtures};
use westerlies::profile::Stamp;

use super::*;

const FOLDER: &str = "/Shared/Achievements/games.westerlies.westerlies";

/// Enough idle frames for the saves to be read and every icon written.
const IDLE_FRAMES: usize = 90;

fn shared(disk: &Disk) -> Vec<(&Vec<u8>, &Vec<u8>)> {
    disk.files.iter().filter(|(path, _)| path.starts_with(FOLDER.as_bytes())).collect()
}

#[test]
fn a_full_album_is_shared_and_shown_within_the_limits() -> Result<()> {
    use Buttons as B;
    let mut twin = twin(fixtures::full_album(), 9_000 * 86_400)?;
    let mut calls = twin.wait(IDLE_FRAMES)?;
    let disk = twin.console.disk().clone();
    for stamp in Stamp::ALL {
        let path = format!("{FOLDER}/AchievementImages/{}.pdi", stamp.id());
        assert_eq!(emulator::check_picture(&disk.files[path.as_bytes()])?, (32, 32));
    }
    for (name, size) in
        [("card", (380, 90)), ("icon", (32, 32)), ("AchievementImages/locked", (32, 32))]
    {
        let path = format!("{FOLDER}/{name}.pdi");
        assert_eq!(emulator::check_picture(&disk.files[path.as_bytes()])?, size);
    }
    let list = str::from_utf8(&disk.files[format!("{FOLDER}/Achievements.json").as_bytes()])?;
    assert_eq!(list.matches("grantedAt").count(), Stamp::ALL.len());

    // The daily voyage's calendar, and then each page of the album.
    let to_the_album = [B::UP, B::UP, B::A, B::B, B::DOWN, B::A, B::DOWN, B::A];
    for button in to_the_album.into_iter().chain([B::RIGHT; 20]) {
        calls.push(twin.step(holding(button))?);
        calls.extend(twin.wait(3)?);
    }
    let mut again = super::twin(disk, 1)?;
    calls.extend(again.wait(IDLE_FRAMES)?);
    calls.iter().try_for_each(emulator::bench::check_call)
}

#[test]
fn a_fault_in_the_shared_folder_goes_unnoticed_and_is_mended() -> Result<()> {
    let after_the_title = || -> Result<_> {
        let mut twin = twin(fixtures::crowded_folder(), 0)?;
        while twin.scene() != Scene::Title {
            twin.wait(1)?;
        }
        Ok(twin)
    };
    let mut healthy = after_the_title()?;
    let operations: u64 =
        healthy.wait(IDLE_FRAMES)?.iter().map(|call| call.cost.file_operations).sum();
    assert!(!shared(healthy.console.disk()).is_empty());
    for fault in [DiskFault::FailsOnce, DiskFault::FillsUp, DiskFault::PowerCut(9)] {
        for healthy_operations in (0..30).step_by(11).chain([operations / 2, operations - 3]) {
            // The host's game has no fault, so the twin proves that the screens and saves are alike.
            let mut faulty = after_the_title()?;
            faulty.console.disk_mut().schedule(healthy_operations, fault);
            faulty.wait(IDLE_FRAMES)?;
            let mut next = twin(faulty.console.disk().without_fault(), 0)?;
            next.wait(IDLE_FRAMES)?;
            assert!(shared(next.console.disk()) == shared(healthy.console.disk()));
        }
    }
    Ok(())
}
