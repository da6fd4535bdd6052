//! Small games that misbehave, to show that each of the model's checks can fail.

mod files;
mod graphics;
mod heap;
mod sound;
mod system;

use std::ops::Range;

use super::guest::ARENA_SIZE;
use super::tables::Enum;
use super::*;
use crate::{Console, Event};

/// Where a test may keep things, below the arena.
const SCRATCH: Address = 0x100;
const ARENA: Address = 0x1000;
const ENTRY: Address = 1;
const UPDATE: Address = 2;
const LISTER: Address = 3;

type Script = fn(&mut Os, &mut dyn Guest) -> Result<i32>;

/// A guest with the device's sizes whose update callback is a Rust function.
struct Scripted {
    memory: Vec<u8>,
    start: Script,
    update: Script,
}

impl Guest for Scripted {
    fn word_size(&self) -> usize {
        4
    }

    fn enum_size(&self) -> usize {
        1
    }

    fn arena(&self) -> Range<Address> {
        ARENA..self.memory.len()
    }

    fn entry(&self) -> Address {
        ENTRY
    }

    fn gate(&self, _: Table, _: usize) -> Address {
        0
    }

    fn read(&self, at: Address, bytes: &mut [u8]) -> Result<()> {
        bytes.copy_from_slice(&self.memory[at..][..bytes.len()]);
        Ok(())
    }

    fn write(&mut self, at: Address, bytes: &[u8]) -> Result<()> {
        self.memory[at..][..bytes.len()].copy_from_slice(bytes);
        Ok(())
    }

    fn call(&mut self, os: &mut Os, function: Address, arguments: [usize; 3]) -> Result<i32> {
        match (function, arguments[1]) {
            (ENTRY, 0xa5a5_a500) => (self.start)(os, self),
            (UPDATE, _) => (self.update)(os, self),
            // The listed names are kept where a test can see them.
            (LISTER, _) => {
                let name = (self as &dyn Guest).read_string(arguments[0])?;
                os.sound.started.push(String::from_utf8(name)?);
                Ok(0)
            }
            _ => Ok(0),
        }
    }
}

fn launch_with(start: Script, update: Script) -> Result<Console<Scripted>> {
    let guest = Scripted { memory: vec![0; ARENA_SIZE], start, update };
    Console::launch(guest, BundleFiles::default(), Disk::default(), Settings::default())
}

fn launch(update: Script) -> Console<Scripted> {
    let start: Script = |os, guest| {
        os.set_refresh_rate(guest, 30.0)?;
        os.set_update_callback(guest, UPDATE, 0).map(|()| 0)
    };
    launch_with(start, update).unwrap()
}

/// Runs two frames and an event, which must fail for `cause`.
#[track_caller]
fn check_refused(cause: &str, update: Script) {
    let mut console = launch(update);
    let frames = (0..2).try_for_each(|_| console.update(Controls::default()).map(drop));
    let error = frames.and_then(|()| console.send(Event::PAUSE)).expect_err(cause).to_string();
    assert!(error.contains(cause), "{error}");
}

/// Runs one frame, whose script makes its own assertions.
fn check(update: Script) {
    launch(update).update(Controls { held: 32, crank: 5.0, ..Controls::default() }).unwrap();
}

/// Puts a C string in memory, over the last one.
fn text(guest: &mut dyn Guest, text: &str) -> Address {
    guest.write(SCRATCH, format!("{text}\0").as_bytes()).unwrap();
    SCRATCH
}

fn open(os: &mut Os, guest: &mut dyn Guest, path: &str, mode: u32) -> Result<Address> {
    let path = text(guest, path);
    os.open(guest, path, Enum(mode))
}
