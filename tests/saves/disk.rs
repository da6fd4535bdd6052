//! Storage in memory, with faults to order.

use std::collections::BTreeMap;

use westerlies::{NameVisitor, Storage, StorageError};

#[derive(Clone, Default)]
pub struct Disk {
    pub files: BTreeMap<String, Vec<u8>>,
    pub fault: Fault,
    /// The calls made so far.
    pub calls: usize,
    /// The path of each write tried.
    pub writes: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fault {
    #[default]
    None,
    /// Power lasts for this many steps: emptying a file, each byte, a flush and a rename are one.
    PowerFor(usize),
    /// Writes keep this many bytes and then fail.
    Full(usize),
    /// The call with this number fails.
    Once(usize),
    /// The calls with these numbers fail.
    Twice(usize, usize),
    /// Every call from this number on fails.
    From(usize),
    /// Reads give this many bytes at most.
    ShortReads(usize),
    /// Files whose names start like this cannot be read.
    Unreadable(&'static str),
    /// No file can be renamed.
    NoRenames,
    /// Files whose names start like this cannot be read, and no file can be renamed.
    Untouchable(&'static str),
}

impl Disk {
    pub fn of(files: &[(&str, &[u8])]) -> Self {
        let files = files.iter().map(|&(name, bytes)| (name.to_owned(), bytes.to_vec())).collect();
        Self { files, ..Self::default() }
    }

    /// A fresh launch's disk, with these files and that `fault`.
    pub fn with(&self, fault: Fault) -> Self {
        Self { files: self.files.clone(), fault, ..Self::default() }
    }

    fn begin_call(&mut self) -> Result<(), StorageError> {
        let number = self.calls;
        self.calls += 1;
        fail_if(match self.fault {
            Fault::Once(failing) => number == failing,
            Fault::Twice(first, second) => number == first || number == second,
            Fault::From(first) => number >= first,
            fault => fault == Fault::PowerFor(0),
        })
    }

    /// How many of `steps` there is power for.
    fn draw_power(&mut self, steps: usize) -> usize {
        let Fault::PowerFor(left) = &mut self.fault else {
            return steps;
        };
        let drawn = steps.min(*left);
        *left -= drawn;
        drawn
    }
}

impl Storage for Disk {
    fn size(&mut self, path: &str) -> Result<usize, StorageError> {
        self.begin_call()?;
        self.files.get(path).map(Vec::len).ok_or(StorageError::NotFound)
    }

    fn read(
        &mut self,
        path: &str,
        offset: usize,
        buffer: &mut [u8],
    ) -> Result<usize, StorageError> {
        self.begin_call()?;
        let rest = &self.files.get(path).ok_or(StorageError::NotFound)?[offset..];
        let mut count = rest.len().min(buffer.len());
        match self.fault {
            Fault::ShortReads(most) => count = count.min(most),
            Fault::Unreadable(name) | Fault::Untouchable(name) => fail_if(path.starts_with(name))?,
            _ => {}
        }
        buffer[..count].copy_from_slice(&rest[..count]);
        Ok(count)
    }

    fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.writes.push(path.to_owned());
        self.begin_call()?;
        self.draw_power(1);
        let kept = match self.fault {
            Fault::Full(room) => room.min(bytes.len()),
            _ => self.draw_power(bytes.len()),
        };
        self.files.insert(path.to_owned(), bytes[..kept].to_vec());
        fail_if(matches!(self.fault, Fault::Full(_)) || self.draw_power(1) == 0)
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        self.begin_call()?;
        fail_if(matches!(self.fault, Fault::NoRenames | Fault::Untouchable(_)))?;
        self.draw_power(1);
        let bytes = self.files.remove(from).ok_or(StorageError::NotFound)?;
        let replaced = self.files.insert(to.to_owned(), bytes);
        assert!(replaced.is_none(), "{to} was overwritten by a rename");
        Ok(())
    }

    fn make_folder(&mut self, path: &str) -> Result<(), StorageError> {
        panic!("saves need no folder, but {path} was made")
    }

    fn list(&mut self, folder: &str, _: NameVisitor) -> Result<(), StorageError> {
        panic!("saves need no listing, but {folder} was listed")
    }
}

fn fail_if(failing: bool) -> Result<(), StorageError> {
    if failing { Err(StorageError::Failed) } else { Ok(()) }
}
