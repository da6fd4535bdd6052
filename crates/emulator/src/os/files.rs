//! The file functions. A failure that the game should cope with is -1 or null; a misuse is an error.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};
use md5::{Digest, Md5};

use super::{Os, api::Enum, disk::Fate};
use crate::guest::{Address, Guest};

const FAILED: i32 = -1;
const READ_DATA: u32 = 2;
const WRITE: u32 = 4;

#[derive(Default)]
pub struct Files {
    open: BTreeMap<Address, OpenFile>,
}

struct OpenFile {
    path: Vec<u8>,
    is_for_writing: bool,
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
        let file = self
            .open
            .get_mut(&handle)
            .filter(|file| file.is_for_writing == is_for_writing);
        let purpose = if is_for_writing { "writing" } else { "reading" };
        file.with_context(|| format!("{handle:#x} is not a file open for {purpose}"))
    }
}

impl Os {
    pub(super) fn list_files(
        &mut self,
        guest: &mut dyn Guest,
        path: Address,
        function: Address,
        data: Address,
        hidden: i32,
    ) -> Result<i32> {
        let is_root = guest.read_string(path)? == b".";
        let folder = if is_root {
            Vec::new()
        } else {
            read_path(guest, path)?
        };
        if self.disk.begin_operation().fails() || !(is_root || self.disk.folders.contains(&folder))
        {
            return Ok(FAILED);
        }
        let prefix = if is_root {
            folder
        } else {
            [&folder[..], b"/"].concat()
        };
        let folders = self
            .disk
            .folders
            .iter()
            .map(|folder| [folder, &b"/"[..]].concat());
        // The bundle's files show through the data folder's.
        let bundled = self.bundle.keys().map(|path| path.clone().into_bytes());
        let names: BTreeSet<Vec<u8>> = (self
            .disk
            .files
            .keys()
            .cloned()
            .chain(folders)
            .chain(bundled))
        .filter_map(|path| {
            Some(
                path.strip_prefix(&*prefix)?
                    .split_inclusive(|&byte| byte == b'/')
                    .next()?
                    .to_vec(),
            )
        })
        .filter(|name| hidden != 0 || !name.starts_with(b"."))
        .collect();
        // No order is promised, and a name lasts only as long as its callback.
        let mut names = Vec::from_iter(names);
        names.sort_by_cached_key(|name| Md5::digest(name));
        for name in names {
            let text = self.heap.allocate(guest, name.len() + 1)?;
            guest.write(text, &[&name[..], &[0]].concat())?;
            guest.call(self, function, [text, data, 0])?;
            self.heap.free(guest, text)?;
        }
        Ok(0)
    }

    pub(super) fn stat(
        &mut self,
        guest: &mut dyn Guest,
        path: Address,
        stat: Address,
    ) -> Result<i32> {
        let path = read_path(guest, path)?;
        let fate = self.disk.begin_operation();
        let (is_folder, size) = (
            self.disk.folders.contains(&path),
            self.disk.files.get(&path).map(Vec::len),
        );
        if fate.fails() || !(is_folder || size.is_some()) {
            return Ok(FAILED);
        }
        let fields = [
            is_folder.into(),
            size.unwrap_or(0) as u32,
            2000,
            1,
            1,
            0,
            0,
            0,
        ];
        guest.write(stat, fields.map(u32::to_le_bytes).as_flattened())?;
        Ok(0)
    }

    pub(super) fn mkdir(&mut self, guest: &mut dyn Guest, path: Address) -> Result<i32> {
        let path = read_path(guest, path)?;
        let works = self.disk.begin_operation() == Fate::Works;
        if !works || !self.disk.has_place_for(&path) || self.disk.files.contains_key(&path) {
            return Ok(FAILED);
        }
        self.disk.folders.insert(path);
        Ok(0)
    }

    pub(super) fn rename(
        &mut self,
        guest: &mut dyn Guest,
        from: Address,
        to: Address,
    ) -> Result<i32> {
        let (from, to) = (read_path(guest, from)?, read_path(guest, to)?);
        let fate = self.disk.begin_operation();
        if matches!(fate, Fate::Cut(1..)) {
            self.disk.files.remove(&to);
        }
        if fate.fails() || !self.disk.has_place_for(&to) {
            return Ok(FAILED);
        }
        let Some(contents) = self.disk.files.remove(&from) else {
            return Ok(FAILED);
        };
        self.disk.files.insert(to, contents);
        Ok(0)
    }

    pub(super) fn open(
        &mut self,
        guest: &mut dyn Guest,
        path: Address,
        Enum(mode): Enum,
    ) -> Result<Address> {
        ensure!(
            [READ_DATA, WRITE].contains(&mode),
            "file mode {mode} is not modelled"
        );
        let (path, is_for_writing) = (read_path(guest, path)?, mode == WRITE);
        let is_possible = if is_for_writing {
            self.disk.has_place_for(&path)
        } else {
            self.disk.files.contains_key(&path)
        };
        if self.disk.begin_operation().fails() || !is_possible {
            return Ok(0);
        }
        if is_for_writing {
            self.disk.files.insert(path.clone(), Vec::new());
        }
        let handle = self.new_handle();
        self.files.open.insert(
            handle,
            OpenFile {
                path,
                is_for_writing,
                position: 0,
            },
        );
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
        let contents = self
            .disk
            .files
            .get(&file.path)
            .context("an open file was renamed")?;
        let rest = contents.get(file.position..).unwrap_or_default();
        let count = rest
            .len()
            .min(length.try_into()?)
            .min(self.disk.longest_transfer);
        guest.write(buffer, &rest[..count])?;
        file.position += count;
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
            Fate::Works => (bytes.len(), bytes.len() as i32),
            Fate::Full => (0, 0),
            Fate::Fails => (0, FAILED),
            Fate::Cut(count) => (count.min(bytes.len()), FAILED),
        };
        let contents = self
            .disk
            .files
            .get_mut(&file.path)
            .context("an open file was renamed")?;
        contents.extend(&bytes[..stored]);
        Ok(result)
    }

    pub(super) fn flush(&mut self, _: &mut dyn Guest, file: Address) -> Result<i32> {
        let (file, fate) = (self.files.get(file, true)?, self.disk.begin_operation());
        let contents = self
            .disk
            .files
            .get_mut(&file.path)
            .context("an open file was renamed")?;
        if fate == Fate::Fails {
            contents.truncate(file.position);
        }
        let count = contents.len() - file.position;
        file.position = contents.len();
        Ok(if fate.fails() { FAILED } else { count as i32 })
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

fn read_path(guest: &dyn Guest, at: Address) -> Result<Vec<u8>> {
    let path = guest.read_string(at)?;
    let is_plain = path
        .split(|&byte| byte == b'/')
        .all(|part| !matches!(part, b"" | b"." | b".."));
    ensure!(
        is_plain,
        "\"{}\" is not a plain path within the data folder",
        path.escape_ascii()
    );
    Ok(path)
}
