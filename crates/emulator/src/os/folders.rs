//! The file functions that work on names: listing, describing, making folders and renaming.

use std::collections::BTreeSet;

use anyhow::Result;
use md5::{Digest, Md5};

use super::files::{FAILED, read_path};
use super::guest::{Address, Guest};
use super::{Os, disk::Outcome};

impl Os {
    pub(super) fn list_files(
        &mut self,
        guest: &mut dyn Guest,
        path: Address,
        function: Address,
        data: Address,
        hidden: i32,
    ) -> Result<i32> {
        let is_root = guest.read_string(path)? == b"/";
        let folder = if is_root { Vec::new() } else { read_path(guest, path)? };
        if self.disk.begin_operation().fails() || !(is_root || self.disk.folders.contains(&folder))
        {
            return Ok(FAILED);
        }
        let prefix = if is_root { folder } else { [&folder[..], b"/"].concat() };
        let folders = self.disk.folders.iter().map(|folder| [folder, &b"/"[..]].concat());
        // The bundle's files show through the data folder's.
        let bundled = self.bundle.keys().map(|path| path.clone().into_bytes());
        let names: BTreeSet<Vec<u8>> =
            (self.disk.files.keys().cloned().chain(folders).chain(bundled))
                .filter_map(|path| {
                    Some(
                        path.strip_prefix(&*prefix)?
                            .split_inclusive(|&byte| byte == b'/')
                            .next()?
                            .to_vec(),
                    )
                })
                .filter(|name| name != b"/")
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
        let outcome = self.disk.begin_operation();
        let (is_folder, size) =
            (self.disk.folders.contains(&path), self.disk.files.get(&path).map(Vec::len));
        if outcome.fails() || !(is_folder || size.is_some()) {
            return Ok(FAILED);
        }
        let fields = [is_folder.into(), size.unwrap_or(0) as u32, 2000, 1, 1, 0, 0, 0];
        guest.write(stat, fields.map(u32::to_le_bytes).as_flattened())?;
        Ok(0)
    }

    pub(super) fn mkdir(&mut self, guest: &mut dyn Guest, path: Address) -> Result<i32> {
        let path = read_path(guest, path)?;
        let works = self.disk.begin_operation() == Outcome::Works;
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
        let outcome = self.disk.begin_operation();
        if matches!(outcome, Outcome::Cut(1..)) {
            self.disk.files.remove(&to);
        }
        if outcome.fails() || !self.disk.has_place_for(&to) {
            return Ok(FAILED);
        }
        let Some(contents) = self.disk.files.remove(&from) else {
            return Ok(FAILED);
        };
        self.disk.files.insert(to, contents);
        Ok(0)
    }
}
