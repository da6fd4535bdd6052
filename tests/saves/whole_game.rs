//! The saves as the screens meet them.

use oorandom::Rand32;
use westerlies::headless::Headless;
use westerlies::{Autopilot, Buttons, Input, ScenarioChoice, Scene, SystemEvent};

use crate::disk::Disk;
use crate::samples::pick;
use crate::session::Session;
use crate::{forgery, version_1, version_2};

#[test]
fn a_version_1_voyage_can_be_flown_to_its_result_and_logged() {
    let mut machine = machine_with(version_1::disk());
    fly_until(&mut machine, |machine| machine.game.scene() == Scene::Result);
    assert_eq!(machine.game.world().seed, 20_261_225);
    assert_eq!(next_launch(machine).progress(), (None, 5));
}

#[test]
fn a_version_2_folder_loses_nothing_to_a_launch_that_saves_it_again() {
    let (old, mut machine) = (version_2::whole_folder(), machine_with(version_2::whole_folder()));
    while machine.game.scene() == Scene::Starting {
        machine.step(Input::default());
    }
    machine.send(SystemEvent::Terminate);
    let next = next_launch(machine);
    assert_ne!(next.disk.files, old.files);
    let old = Session::launch(old);
    assert!(next.has_the_voyage_of(&old) && next.profile == old.profile);
}

#[test]
fn a_finish_that_could_not_be_saved_is_saved_once_storage_recovers() {
    let mut machine = machine_with(version_1::disk());
    fly_until(&mut machine, |machine| machine.game.voyage().is_over);
    machine.platform.storage.broken = true;
    machine.send(SystemEvent::LowPower);
    machine.platform.storage.broken = false;
    machine.send(SystemEvent::Terminate);
    assert_eq!(next_launch(machine).progress(), (None, 5));
}

#[test]
fn a_finish_that_could_not_be_saved_is_tried_again_unasked() {
    let mut machine = machine_with(version_1::disk());
    fly_until(&mut machine, |machine| machine.game.voyage().is_over);
    machine.platform.storage.broken = true;
    fly_until(&mut machine, |machine| machine.game.scene() == Scene::Notice);
    machine.platform.storage.broken = false;
    (0..160).for_each(|_| _ = machine.step(Input::default()));
    assert_eq!(next_launch(machine).progress(), (None, 5));
}

#[test]
fn forged_files_can_be_drawn_and_played() {
    let cases = forgery::cases() / 25;
    let mut resumed = 0;
    for case in 0..cases {
        let random = &mut Rand32::new(case);
        let mut disk = version_1::disk();
        for file in disk.files.values_mut() {
            forgery::forge(file, random);
        }
        let mut machine = machine_with(disk);
        let mut held = Buttons::empty();
        for frame in 0..400 {
            if frame % 5 == 0 {
                let any = Buttons::from_bits_truncate(random.rand_u32() as u8);
                held = pick(random, &[Buttons::A, Buttons::empty(), any]);
            }
            machine.step(Input { held, ..Input::default() });
        }
        machine.send(SystemEvent::Pause);
        resumed += u64::from(machine.game.voyage().steps > 217);
    }
    assert!(resumed > cases / 10, "only {resumed} of {cases} were flown");
}

fn machine_with(disk: Disk) -> Headless {
    let mut machine = Headless::new(860_000_000);
    machine.platform.storage.files = disk.files;
    machine
}

fn fly_until(machine: &mut Headless, done: fn(&Headless) -> bool) {
    let mut pilot = Autopilot::with_scenario(ScenarioChoice::BuiltIn(0));
    while !done(machine) {
        machine.step(pilot.input(&machine.game).expect("the autopilot gave up"));
    }
}

fn next_launch(machine: Headless) -> Session {
    Session::launch(Disk { files: machine.platform.storage.files, ..Disk::default() })
}
