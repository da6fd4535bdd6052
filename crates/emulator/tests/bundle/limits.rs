//! The limits that `cargo xtask bench` reports, on fewer seeds.

use emulator::bench::{Bench, FRAME_LIMIT};

use super::*;

/// How many kinds of [`Scene`] there are.
const SCENES: usize = Scene::Notice as usize + 1;

fn check(bench: &Bench) {
    let broken = bench.figures().into_iter().filter(|figure| !figure.holds());
    let broken: Vec<_> = broken.map(|figure| format!("{figure}\n")).collect();
    assert!(broken.is_empty(), "`cargo xtask bench` tells more of these:\n{}", broken.concat());
}

#[test]
fn default_worlds_and_a_voyage() -> Result<()> {
    let mut bench = Bench::new()?;
    (1..=15).try_for_each(|seed| bench.default_world(seed))?;
    bench.default_voyage(1)?;
    bench.default_chart(1)?;
    assert_eq!(bench.figures().len(), 15, "some figure was not measured");
    check(&bench);
    Ok(())
}

#[test]
fn expeditions_and_a_voyage() -> Result<()> {
    let mut bench = Bench::new()?;
    (1..=15).try_for_each(|seed| bench.expedition_world(seed))?;
    bench.expedition_voyage(1)?;
    assert_eq!(bench.figures().len(), 12, "some figure was not measured");
    check(&bench);
    Ok(())
}

#[test]
fn the_largest_expedition() -> Result<()> {
    let mut bench = Bench::new()?;
    bench.largest_expedition()?;
    check(&bench);
    Ok(())
}

#[test]
fn heavy_and_broken_scenarios() -> Result<()> {
    let mut bench = Bench::new()?;
    bench.hard_scenarios()?;
    check(&bench);
    Ok(())
}

#[test]
fn a_list_of_hard_headings() -> Result<()> {
    let mut bench = Bench::new()?;
    bench.hard_headings()?;
    check(&bench);
    Ok(())
}

#[test]
fn every_scene_with_a_crowded_folder() -> Result<()> {
    let mut bench = Bench::new()?;
    bench.crowded_folder(1)?;
    assert_eq!(bench.worst.len(), SCENES, "only {:?} came up", bench.worst.keys());
    check(&bench);
    Ok(())
}

#[test]
fn the_most_files_with_short_and_long_names() -> Result<()> {
    let mut bench = Bench::new()?;
    [12, 255].into_iter().try_for_each(|bytes| bench.fullest_folder(bytes))?;
    check(&bench);
    Ok(())
}

#[test]
fn the_most_files_with_names_that_are_not_text_or_too_long() -> Result<()> {
    check_most_files_that_start(&[0xe9; 247])?;
    check_most_files_that_start("風".repeat(247).as_bytes())
}

#[test]
fn the_most_files_named_like_the_example_that_a_first_launch_looks_for() -> Result<()> {
    check_most_files_that_start(b"EXAMPLE.XML")
}

#[test]
fn the_most_names_of_every_kind_in_a_folder_with_a_long_name() -> Result<()> {
    for ending in [".xml", ".tmx", "/"] {
        let mut disk = Disk::default();
        for number in 0..2_500 {
            let path =
                format!("scenarios/{}/{}{number:04}{ending}", "é".repeat(20), "W".repeat(200));
            disk.insert(if ending == "/" { path + "a.xml" } else { path }, "");
        }
        check_frames_of_the_list(disk)?;
    }
    Ok(())
}

fn check_most_files_that_start(start: &[u8]) -> Result<()> {
    let mut disk = Disk::default();
    for number in 0..2_500 {
        let name = [start, format!("{number:04}.xml").as_bytes()].concat();
        disk.insert([&b"scenarios/"[..], &name].concat(), "");
        // A Mac leaves one of these beside each file.
        disk.insert([&b"scenarios/._"[..], &name].concat(), "");
    }
    check_frames_of_the_list(disk)
}

/// Opens the list, its reasons and a file, with no twin, which could not have every name.
fn check_frames_of_the_list(disk: Disk) -> Result<()> {
    let mut console = console(disk)?;
    for frame in 0..400 {
        let held = match frame {
            6 => Buttons::B,
            10 | 360 | 380 => Buttons::A,
            300..340 => Buttons::UP,
            350 => Buttons::LEFT,
            _ => Buttons::empty(),
        };
        let cost = console.update(holding(held))?;
        assert!(cost.instructions <= FRAME_LIMIT, "frame {frame}: {cost:?}");
    }
    Ok(())
}

#[test]
fn a_full_chart_with_the_longest_names() -> Result<()> {
    let mut bench = Bench::new()?;
    bench.largest_chart()?;
    assert!(bench.worst.contains_key(&Scene::Chart));
    check(&bench);
    Ok(())
}

#[test]
fn the_autopilot_solves_every_puzzle_of_the_school() -> Result<()> {
    let mut bench = Bench::new()?;
    assert_eq!(bench.school()?, 36);
    check(&bench);
    Ok(())
}

#[test]
fn the_hardest_puzzle_and_the_stormiest_voyage() -> Result<()> {
    let mut bench = Bench::new()?;
    bench.hardest_puzzle()?;
    bench.stormiest_voyage()?;
    check(&bench);
    Ok(())
}

#[test]
fn a_slow_atlas() -> Result<()> {
    let mut bench = Bench::new()?;
    bench.slow_atlas()?;
    check(&bench);
    Ok(())
}

#[test]
fn cost_grows_in_step_with_the_ring() -> Result<()> {
    let mut bench = Bench::new()?;
    let mut cost = |maps| (1..=3).map(|seed| Ok(bench.ring(maps, seed)?.work)).sum::<Result<u64>>();
    let (short, long) = (cost(4)?, cost(16)?);
    assert!((3 * short..5 * short).contains(&long), "4 maps took {short}, and 16 took {long}");
    Ok(())
}
