//! The model of the OS. Each of its functions is a method of [`Os`], listed in [`api`].

pub mod api;
mod disk;
mod files;
mod folders;
mod graphics;
pub mod guest;
mod heap;
#[cfg(feature = "arm")]
pub mod registers;
mod sound;
mod system;
pub mod tables;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;

pub use disk::{Disk, DiskFault};
use guest::{Address, Guest};
pub use system::{Controls, Settings};
use tables::{SLOTS, Table};

/// What memory holds before the game has written to it. Counting on zeros must not work.
pub const GARBAGE: u8 = 0xa5;

/// The bundle's files, by their paths within it.
pub type BundleFiles = Arc<BTreeMap<String, Vec<u8>>>;

/// Everything that the OS knows.
pub struct Os {
    /// The game's data folder.
    pub disk: Disk,
    /// The clock and the player's system settings.
    pub settings: Settings,
    /// The address of the root table.
    pub api: Address,
    pub system: system::System,
    pub graphics: graphics::Graphics,
    pub heap: heap::Heap,
    pub sound: sound::Sound,
    pub files: files::Files,
    bundle: BundleFiles,
    handles: usize,
}

impl Os {
    /// Lays out the tables, the frames and the heap in the guest's arena.
    pub fn new(
        guest: &mut dyn Guest,
        bundle: BundleFiles,
        disk: Disk,
        settings: Settings,
    ) -> Result<Self> {
        let (arena, word) = (guest.arena(), guest.word_size());
        let address_of = |table: Table| arena.start + table as usize * SLOTS * word;
        let mut tables = Vec::new();
        for table in Table::ALL {
            for slot in 0..SLOTS {
                let is_missing = api::name(table, slot)
                    .is_some_and(|name| settings.missing_functions.contains(&name));
                let target = match table.link(slot) {
                    Some(linked) => address_of(linked),
                    None if is_missing => 0,
                    None => guest.gate(table, slot),
                };
                tables.extend(&target.to_le_bytes()[..word]);
            }
        }
        guest.write(arena.start, &tables)?;

        let frames = arena.start + tables.len();
        Ok(Self {
            disk,
            settings,
            api: arena.start,
            system: system::System::default(),
            graphics: graphics::Graphics::new(guest, frames)?,
            heap: heap::Heap::new(frames + graphics::ROOM..arena.end, word),
            sound: sound::Sound::default(),
            files: files::Files::default(),
            bundle,
            handles: 0,
        })
    }

    /// A pointer that the game may keep and hand back, but not follow.
    fn new_handle(&mut self) -> Address {
        self.handles += 1;
        0x7000_0000 + self.handles % 0x0100_0000 * 8
    }
}
