//! A Playdate: the OS model and a guest, driven as the device drives a game.

use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::os::guest::{Address, LoadedGame};
use crate::os::{BundleFiles, Controls, Disk, Os, Settings};
use crate::timing;

/// An event's number. Any number may arrive, since later versions of the OS add more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event(pub u8);

impl Event {
    const INIT: Self = Self(0);
    /// The device is about to sleep.
    pub const LOCK: Self = Self(2);
    /// The device woke.
    pub const UNLOCK: Self = Self(3);
    /// The system menu is about to open.
    pub const PAUSE: Self = Self(4);
    /// The system menu closed.
    pub const RESUME: Self = Self(5);
    /// The game is about to end.
    pub const TERMINATE: Self = Self(6);
    /// The battery is about to run out.
    pub const LOW_POWER: Self = Self(9);
    /// A computer starts to show the screen, and has only the rows that are sent from now on.
    pub const MIRROR_STARTED: Self = Self(10);
    /// It stops.
    pub const MIRROR_ENDED: Self = Self(11);

    /// Each way in which the OS may take the game from the player and give it back.
    pub const ABSENCES: [&[Self]; 11] = [
        &[Self::PAUSE, Self::RESUME],
        &[Self::LOCK, Self::UNLOCK],
        &[Self::PAUSE, Self::LOCK, Self::UNLOCK],
        &[Self::PAUSE, Self::LOCK, Self::UNLOCK, Self::RESUME],
        &[Self::LOW_POWER, Self::UNLOCK],
        &[Self::LOW_POWER],
        &[Self::LOCK],
        &[Self::UNLOCK],
        &[Self::PAUSE],
        &[Self::MIRROR_STARTED],
        &[Self::MIRROR_ENDED],
    ];
}

/// What one call into the game took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    /// The game's own instructions; the OS's are not counted.
    pub instructions: u64,
    /// The lines of the game's code that had to be brought into the instruction cache.
    pub cache_misses: u64,
    /// Allocations, resizings and frees.
    pub heap_calls: u64,
    /// Calls to the file functions.
    pub file_operations: u64,
    /// Bytes read from storage while the game waited, sounds included.
    pub bytes_read: u64,
    /// Rows sent to the screen.
    pub rows: usize,
}

impl Cost {
    /// How long the game's own code would take on a first-revision Playdate.
    pub fn time(&self) -> Duration {
        timing::duration(timing::cycles(self.instructions, self.cache_misses))
    }
}

/// A running game.
pub struct Console<G> {
    // Each of these two holds addresses in the other, so no caller may take or replace one.
    pub(crate) os: Os,
    pub(crate) guest: G,
    /// What the first event took.
    pub launch_cost: Cost,
}

impl<G: LoadedGame> Console<G> {
    /// Starts a game, and checks that it set itself up as a game in C must.
    pub fn launch(
        mut guest: G,
        bundle: BundleFiles,
        disk: Disk,
        settings: Settings,
    ) -> Result<Self> {
        let os = Os::new(&mut guest, bundle, disk, settings)?;
        let mut console = Self { os, guest, launch_cost: Cost::default() };
        console.launch_cost = console.send(Event::INIT)?;
        ensure!(
            console.os.system.update.is_some(),
            "the game set no update callback, so the OS would look for Lua"
        );
        ensure!(
            console.os.graphics.refresh_rate.is_some(),
            "the game did not set the refresh rate"
        );
        Ok(console)
    }

    /// Runs one frame.
    pub fn update(&mut self, controls: impl Into<Controls>) -> Result<Cost> {
        self.os.system.begin_frame(controls.into());
        self.os.sound.started.clear();
        let update = self.os.system.update.context("the game removed its update callback")?;
        let (result, cost) = self.enter(update.function, [update.data, 0, 0])?;
        if cost.heap_calls > 0 {
            self.os.heap.audit(&self.guest)?;
        }
        let rows = self.os.graphics.end_frame(&mut self.guest, result != 0)?;
        Ok(Cost { rows, ..cost })
    }

    /// Sends an event.
    pub fn send(&mut self, event: Event) -> Result<Cost> {
        // Where the enum is one byte, the rest of its register is not to be trusted.
        let garbage = if self.guest.enum_size() == 1 { 0xa5a5_a500 } else { 0 };
        let (result, cost) =
            self.enter(self.guest.entry(), [self.os.api, garbage | usize::from(event.0), 0])?;
        ensure!(
            result == 0,
            "the game answered {event:?} with {result}; its log: {:?}",
            self.log()
        );
        self.os.heap.audit(&self.guest)?;
        self.os.system.check_menu_titles(&self.guest)?;
        if Event::ABSENCES.iter().any(|absence| absence.contains(&event)) {
            self.os.graphics.cover();
        }
        Ok(cost)
    }

    /// Chooses the game's menu item with this title. The OS does so between pause and resume.
    pub fn choose(&mut self, title: &[u8]) -> Result<Cost> {
        let item = self.os.system.menu.iter().find(|item| item.title == title);
        let callback =
            item.with_context(|| format!("the menu has no \"{}\"", title.escape_ascii()))?.callback;
        Ok(self.enter(callback.function, [callback.data, 0, 0])?.1)
    }

    /// The game's data folder.
    pub fn disk(&self) -> &Disk {
        &self.os.disk
    }

    /// The game's data folder, to add a file or schedule a fault.
    pub fn disk_mut(&mut self) -> &mut Disk {
        &mut self.os.disk
    }

    /// The clock and the player's system settings.
    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.os.settings
    }

    /// Every line that the game has written to the OS's console.
    pub fn log(&self) -> &[String] {
        &self.os.system.log
    }

    /// The bytes on the heap now, sounds aside.
    pub fn heap_used(&self) -> usize {
        self.os.heap.used
    }

    /// Whether the game is holding off the auto-lock.
    pub fn is_kept_awake(&self) -> bool {
        self.os.system.is_kept_awake
    }

    fn enter(&mut self, function: Address, arguments: [usize; 3]) -> Result<(i32, Cost)> {
        let before = self.totals();
        let result = self.guest.call(&mut self.os, function, arguments)?;
        self.os.files.check_all_closed()?;
        let after = self.totals();
        let cost = Cost {
            instructions: after.instructions - before.instructions,
            cache_misses: after.cache_misses - before.cache_misses,
            heap_calls: after.heap_calls - before.heap_calls,
            file_operations: after.file_operations - before.file_operations,
            bytes_read: after.bytes_read - before.bytes_read,
            rows: 0,
        };
        Ok((result, cost))
    }

    /// What every call so far has taken, but for its rows.
    fn totals(&self) -> Cost {
        Cost {
            instructions: self.guest.instructions(),
            cache_misses: self.guest.cache_misses(),
            heap_calls: self.os.heap.calls,
            file_operations: self.os.disk.operations,
            bytes_read: self.os.disk.bytes_read,
            rows: 0,
        }
    }
}

#[cfg(feature = "arm")]
impl Console<crate::arm::Arm> {
    /// The most bytes of stack used so far.
    pub fn stack_used(&self) -> Result<u64> {
        self.guest.stack_used()
    }
}
