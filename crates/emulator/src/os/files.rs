//! Open files. A failure that the game should cope with is -1 or null; a misuse is an error.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

use super::guest::{Address, Guest};
use super::{Os, disk::Outcome, disk::SHARED, tables::Enum};

pub const FAILED: i32 = -1;
const READ_BUNDLE: u32 = 1;
const READ_DATA: u32 = 2;
const WRITE: u32 = 4;

#[derive(Default)]
pub struct Files {
    open: BTreeMap<Address, OpenFile>,
}

struct OpenFile {
    path: Vec<u8>,
    is_for_writing: bool,
    is_bundled: bool,
    /// Where the next read starts; or, when writing, how many bytes have been flushed.
    position: usize,
}

impl Files {
    /// The OS has only a few handles, and what is not closed may never reach the disk.
    pub fn check_all_closed(&self) -> Result<()> {
        match self.open.values().next() {
            Some(file) => bail!("{} was left open", file.path.escape_ascii()),
            None => Ok(()),
        }
    }

    fn get(&mut self, handle: Address, is_for_writing: bool) -> Result<&mut OpenFile> {
        let file = self.open.get_mut(&handle).filter(|file| file.is_for_writing == is_for_writing);
        let purpose = if is_for_writing { "writing" } else { "reading" };
        file.with_context(|| format!("{handle:#x} is not a file open for {purpose}"))
    }
}

impl Os {
    pub(super) fn open(
        &mut self,
        guest: &mut dyn Guest,
        path: Address,
        Enum(mode): Enum,
    ) -> Result<Address> {
        ensure!(
            [READ_BUNDLE, READ_DATA, WRITE].contains(&mode),
            "file mode {mode} is not modelled"
        );
        let (path, is_for_writing) = (read_path(guest, path)?, mode == WRITE);
        let is_bundled = mode == READ_BUNDLE;
        let is_possible = match mode {
            WRITE => self.disk.has_place_for(&path),
            READ_BUNDLE => self.bundle.contains_key(&*String::from_utf8_lossy(&path)),
            _ => self.disk.files.contains_key(&path),
        };
        if self.disk.begin_operation().fails() || !is_possible {
            return Ok(0);
        }
        if is_for_writing {
            self.disk.files.insert(path.clone(), Vec::new());
        }
        let handle = self.new_handle();
        self.files.open.insert(handle, OpenFile { path, is_for_writing, is_bundled, position: 0 });
        Ok(handle)
    }

    pub(super) fn close(&mut self, guest: &mut dyn Guest, file: Address) -> Result<i32> {
        let result = if self.files.get(file, true).is_ok() {
            self.flush(guest, file)?.min(0)
        } else {
            -i32::from(self.disk.begin_operation().fails())
        };
        ensure!(
            self.files.open.remove(&file).is_some(),
            "{file:#x} was closed twice, or never opened"
        );
        Ok(result)
    }

    pub(super) fn read(
        &mut self,
        guest: &mut dyn Guest,
        file: Address,
        buffer: Address,
        length: i32,
    ) -> Result<i32> {
        let file = self.files.get(file, false)?;
        if self.disk.begin_operation().fails() {
            return Ok(FAILED);
        }
        let contents = match file.is_bundled {
            true => self.bundle.get(&*String::from_utf8_lossy(&file.path)),
            false => self.disk.files.get(&file.path),
        };
        let contents = contents.context("an open file was renamed")?;
        let rest = contents.get(file.position..).unwrap_or_default();
        let count = rest.len().min(length.try_into()?).min(self.disk.longest_transfer);
        guest.write(buffer, &rest[..count])?;
        file.position += count;
        self.disk.bytes_read += count as u64;
        Ok(count as i32)
    }

    pub(super) fn write(
        &mut self,
        guest: &mut dyn Guest,
        file: Address,
        buffer: Address,
        length: i32,
    ) -> Result<i32> {
        let file = self.files.get(file, true)?;
        let bytes = guest.read_bytes(buffer, self.disk.longest_transfer.min(length.try_into()?))?;
        let (stored, result) = match self.disk.begin_operation() {
            Outcome::Works => (bytes.len(), bytes.len() as i32),
            Outcome::Full => (0, 0),
            Outcome::Fails => (0, FAILED),
            Outcome::Cut(count) => (count.min(bytes.len()), FAILED),
        };
        let contents = self.disk.files.get_mut(&file.path).context("an open file was renamed")?;
        contents.extend(&bytes[..stored]);
        Ok(result)
    }

    pub(super) fn flush(&mut self, _: &mut dyn Guest, file: Address) -> Result<i32> {
        let (file, outcome) = (self.files.get(file, true)?, self.disk.begin_operation());
        let contents = self.disk.files.get_mut(&file.path).context("an open file was renamed")?;
        if outcome == Outcome::Fails {
            contents.truncate(file.position);
        }
        let count = contents.len() - file.position;
        file.position = contents.len();
        Ok(if outcome.fails() { FAILED } else { count as i32 })
    }

    pub(super) fn seek(
        &mut self,
        _: &mut dyn Guest,
        file: Address,
        position: i32,
        whence: i32,
    ) -> Result<i32> {
        ensure!(whence == 0, "only seeking from the start is modelled");
        let file = self.files.get(file, false)?;
        if self.disk.begin_operation().fails() {
            return Ok(FAILED);
        }
        file.position = position.try_into()?;
        Ok(0)
    }
}

/// Reads a path within the data folder or the shared one.
pub fn read_path(guest: &dyn Guest, at: Address) -> Result<Vec<u8>> {
    let path = guest.read_string(at)?;
    let within = if path.starts_with(SHARED) { &path[1..] } else { &path };
    let is_plain =
        within.split(|&byte| byte == b'/').all(|part| !matches!(part, b"" | b"." | b".."));
    ensure!(is_plain, "\"{}\" is not a plain path within the data folder", path.escape_ascii());
    Ok(path)
}
