//! An outside program's own `Platform`, `Storage` and `Source`, with the released methods only.

use std::collections::{BTreeMap, BTreeSet};

use westerlies::{Ambience, Clock, Frame, Platform, Sound, Storage, StorageError};
use worldgen::{Source, Unreadable};

/// A platform that remembers what it was asked to play.
#[derive(Default)]
pub struct Machine {
    pub disk: Disk,
    pub played: Vec<Sound>,
    pub ambiences: Vec<Ambience>,
}

/// Files in memory, by path.
#[derive(Default)]
pub struct Disk(BTreeMap<String, Vec<u8>>);

/// A scenario file that gives at most seven bytes to a read.
pub struct ShortReads(pub &'static [u8]);

/// A scenario file that cannot be read.
pub struct BrokenFile;

impl Platform for Machine {
    fn storage(&mut self) -> &mut dyn Storage {
        &mut self.disk
    }

    fn clock(&mut self) -> Clock {
        Clock { seconds: 800_000_000, utc_offset: 0 }
    }

    fn frame_microseconds(&mut self) -> u32 {
        0
    }

    fn reduce_flashing(&mut self) -> bool {
        false
    }

    fn keep_awake(&mut self, _: bool) {}

    fn play(&mut self, sound: Sound) {
        self.played.push(sound);
    }

    fn stop(&mut self, _: Sound) {}

    fn set_ambience(&mut self, ambience: Option<Ambience>) {
        self.ambiences.extend(ambience);
    }

    fn set_pause_picture(&mut self, _: Option<&Frame>) {}
}

impl Storage for Disk {
    fn size(&mut self, path: &str) -> Result<usize, StorageError> {
        self.0.get(path).map(Vec::len).ok_or(StorageError::NotFound)
    }

    fn read(&mut self, path: &str, offset: usize, into: &mut [u8]) -> Result<usize, StorageError> {
        Ok(copy(self.0.get(path).ok_or(StorageError::NotFound)?, offset, into))
    }

    fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.0.insert(path.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        let bytes = self.0.remove(from).ok_or(StorageError::NotFound)?;
        self.0.insert(to.to_owned(), bytes);
        Ok(())
    }

    fn make_folder(&mut self, _: &str) -> Result<(), StorageError> {
        Ok(())
    }

    fn list(&mut self, folder: &str, visit: &mut dyn FnMut(&str)) -> Result<(), StorageError> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let inside = self.0.keys().filter_map(|path| path.strip_prefix(&prefix));
        let names: BTreeSet<_> =
            inside.filter_map(|path| path.split_inclusive('/').next()).collect();
        names.into_iter().for_each(visit);
        Ok(())
    }
}

impl Source for ShortReads {
    fn size(&mut self) -> Result<usize, Unreadable> {
        Ok(self.0.len())
    }

    fn read(&mut self, offset: usize, into: &mut [u8]) -> Result<usize, Unreadable> {
        let most = into.len().min(7);
        Ok(copy(self.0, offset, &mut into[..most]))
    }
}

impl Source for BrokenFile {
    fn size(&mut self) -> Result<usize, Unreadable> {
        Err(Unreadable)
    }

    fn read(&mut self, _: usize, _: &mut [u8]) -> Result<usize, Unreadable> {
        Err(Unreadable)
    }
}

/// Copies as much of `file` from `offset` as fits, and says how many bytes that is.
fn copy(file: &[u8], offset: usize, into: &mut [u8]) -> usize {
    let rest = file.get(offset..).unwrap_or_default();
    let count = rest.len().min(into.len());
    into[..count].copy_from_slice(&rest[..count]);
    count
}
