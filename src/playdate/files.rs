//! The game's data folder.
//!
//! crankstart's file wrappers allocate and lose some errors, so this calls the OS's table itself.

use alloc::format;
use core::ffi::{CStr, c_int, c_void};
use core::ptr::{self, NonNull};

use anyhow::anyhow;
use crankstart_sys::ctypes::c_char;
use crankstart_sys::{FileOptions, FileStat, SDFile, SEEK_SET, playdate_file};

use super::log;
use crate::{Storage, StorageError};

/// The longest name that the Playdate's file system allows, if it is plain ASCII.
const LONGEST_NAME: usize = 255;

/// A folder, a name and the closing NUL. Paths are built on the stack.
type Path = heapless::CString<{ LONGEST_NAME + 32 }>;
/// Why an operation failed. It is plain text because a missing file, which is no fault, must not
/// allocate.
type Cause = &'static str;
/// Takes the names in a folder, which need not be UTF-8.
type Visitor<'a> = &'a mut dyn FnMut(&[u8]);

/// The data folder, through the OS's file functions.
pub struct Files {
    table: &'static playdate_file,
}

impl Storage for Files {
    fn size(&mut self, path: &str) -> Result<usize, StorageError> {
        match self.stat(path) {
            Ok(FileStat { isdir: 0, size, .. }) => Ok(size as usize),
            Ok(_) => Err(failed("get the size of", path, "it is a folder")),
            Err(cause) => Err(self.missing_or_failed("get the size of", path, cause)),
        }
    }

    fn read(
        &mut self,
        path: &str,
        offset: usize,
        buffer: &mut [u8],
    ) -> Result<usize, StorageError> {
        let file = self.open(path, FileOptions::kFileReadData);
        let file = file.map_err(|cause| self.missing_or_failed("read", path, cause))?;
        let count = file.read_at(offset, buffer);
        // Nothing was written, so a failure to close is logged but does not fail the read.
        if let Err(cause) = file.close() {
            failed("finish reading", path, cause);
        }
        count.map_err(|cause| failed("read", path, cause))
    }

    fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), StorageError> {
        let saved = self.open(path, FileOptions::kFileWrite).and_then(|file| {
            let written = file.write_and_flush(bytes);
            written.and(file.close())
        });
        saved.map_err(|cause| failed("write", path, cause))
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        let rename = function!(self.table, rename);
        with_path(from, |from| {
            // SAFETY: Both paths end in NUL and outlive the call.
            with_path(to, |to| check(unsafe { rename(from, to) }, "rename failed"))
        })
        .map(drop)
        .map_err(|cause| self.missing_or_failed("rename", from, cause))
    }

    fn make_folder(&mut self, path: &str) -> Result<(), StorageError> {
        let made = with_path(path, |path| {
            // SAFETY: The path ends in NUL and outlives the call.
            check(unsafe { function!(self.table, mkdir)(path) }, "mkdir failed")
        });
        match made {
            // Panic does not say whether making a folder that exists is an error.
            Err(cause) if !self.stat(path).is_ok_and(|stat| stat.isdir != 0) => {
                Err(failed("make the folder", path, cause))
            }
            _ => Ok(()),
        }
    }

    fn list(&mut self, folder: &str, visit: &mut dyn FnMut(&str)) -> Result<(), StorageError> {
        let mut visit_bytes = |name: &[u8]| match str::from_utf8(name) {
            Ok(name) => visit(name),
            Err(_) => visit_garbled(name, visit),
        };
        let listed = self.list_bytes(folder, &mut visit_bytes);
        listed.map_err(|cause| self.missing_or_failed("list", folder, cause))
    }
}

impl Files {
    /// Wraps the OS's table.
    pub const fn new(table: &'static playdate_file) -> Self {
        Self { table }
    }

    /// The error for a call on `path` that failed, which is logged unless the file is missing.
    fn missing_or_failed(&self, action: &str, path: &str, cause: Cause) -> StorageError {
        if self.is_missing(path) { StorageError::NotFound } else { failed(action, path, cause) }
    }

    /// Whether there is certainly nothing at `path`.
    ///
    /// The OS gives the same result for every failure, and its messages are not documented. The
    /// game may overwrite what is missing, so a file counts as missing only if a folder above it
    /// can be listed and lacks the next part of its path.
    fn is_missing(&self, mut path: &str) -> bool {
        while !path.is_empty() {
            let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
            let mut is_there = false;
            let mut look = |entry: &[u8]| {
                let entry = entry.strip_suffix(b"/").unwrap_or(entry);
                is_there |= entry.eq_ignore_ascii_case(name.as_bytes());
            };
            match self.list_bytes(folder, &mut look) {
                _ if is_there => break,
                Ok(()) => return true,
                Err(_) => path = folder,
            }
        }
        false
    }

    fn stat(&self, path: &str) -> Result<FileStat, Cause> {
        let mut stat = FileStat::default();
        with_path(path, |path| {
            // SAFETY: The path ends in NUL, and `stat` has the layout that the OS fills in.
            check(unsafe { function!(self.table, stat)(path, &mut stat) }, "stat failed")
        })?;
        Ok(stat)
    }

    fn open(&self, path: &str, mode: FileOptions) -> Result<OpenFile, Cause> {
        let table = self.table;
        let handle = with_path(path, |path| {
            // SAFETY: The path ends in NUL and outlives the call.
            NonNull::new(unsafe { function!(table, open)(path, mode) }).ok_or("open failed")
        })?;
        Ok(OpenFile { table, handle })
    }

    fn list_bytes(&self, folder: &str, mut visit: Visitor) -> Result<(), Cause> {
        unsafe extern "C" fn forward(name: *const c_char, visit: *mut c_void) {
            // SAFETY: The OS passes a C string, and hands back the visitor that is lent below.
            unsafe { (*visit.cast::<Visitor>())(CStr::from_ptr(name.cast()).to_bytes()) };
        }

        const WITH_DOTFILES: c_int = 1;
        let list = function!(self.table, listfiles);
        let visit = ptr::from_mut(&mut visit).cast();
        let folder = if folder.is_empty() { "/" } else { folder };
        with_path(folder, |path| {
            // SAFETY: The path ends in NUL, and the OS uses the visitor only during the call.
            check(unsafe { list(path, Some(forward), visit, WITH_DOTFILES) }, "listfiles failed")
        })
        .map(drop)
    }
}

/// A file that the OS has open. Closing can fail, so it is explicit.
#[must_use]
struct OpenFile {
    table: &'static playdate_file,
    handle: NonNull<SDFile>,
}

impl OpenFile {
    fn read_at(&self, offset: usize, buffer: &mut [u8]) -> Result<usize, Cause> {
        let (handle, read) = (self.handle.as_ptr(), function!(self.table, read));
        if offset > 0 {
            let offset = c_int::try_from(offset).or(Err("the offset is too large"))?;
            // SAFETY: The file is open.
            let result = unsafe { function!(self.table, seek)(handle, offset, SEEK_SET as c_int) };
            check(result, "seek failed")?;
        }
        let mut filled = 0;
        while let Some(rest @ [_, ..]) = buffer.get_mut(filled..) {
            // SAFETY: The file is open, and the OS writes no more than the length given.
            let result = unsafe { read(handle, rest.as_mut_ptr().cast(), rest.len() as u32) };
            match check(result, "read failed")? {
                0 => break,
                count => filled += count.min(rest.len()),
            }
        }
        Ok(filled)
    }

    fn write_and_flush(&self, mut bytes: &[u8]) -> Result<(), Cause> {
        let (handle, write) = (self.handle.as_ptr(), function!(self.table, write));
        while !bytes.is_empty() {
            // SAFETY: The file is open, and the OS reads no more than the length given.
            let result = unsafe { write(handle, bytes.as_ptr().cast(), bytes.len() as u32) };
            match check(result, "write failed")? {
                // A full disk may accept nothing, for ever, without calling it an error.
                0 => return Err("the disk takes no more bytes"),
                count => bytes = bytes.get(count..).ok_or("write gave too large a count")?,
            }
        }
        // SAFETY: The file is open.
        check(unsafe { function!(self.table, flush)(handle) }, "flush failed").map(drop)
    }

    fn close(self) -> Result<(), Cause> {
        // SAFETY: The file is open, and this consumes its only handle.
        check(unsafe { function!(self.table, close)(self.handle.as_ptr()) }, "close failed")
            .map(drop)
    }
}

/// Lends `path` out as a C string, unless it is empty, too long or holds a NUL.
// Inlined, the buffers of a whole chain of calls would be on the stack at once.
#[inline(never)]
fn with_path<T>(
    path: &str,
    call: impl FnOnce(*const c_char) -> Result<T, Cause>,
) -> Result<T, Cause> {
    if path.is_empty() {
        return Err("the path is empty");
    }
    let mut text = Path::new();
    text.extend_from_bytes(path.as_bytes()).or(Err("the path is too long, or holds a NUL"))?;
    call(text.as_c_str().as_ptr().cast())
}

/// Reports a name that is not UTF-8 with `?` for each byte beyond ASCII. No file has such a name,
/// so the player is told that it cannot be read rather than left to wonder where it went.
#[inline(never)]
fn visit_garbled(name: &[u8], visit: &mut dyn FnMut(&str)) {
    let mut text = heapless::String::<LONGEST_NAME>::new();
    // The end of a name says what kind of file it is, so that is the part to keep.
    for &byte in &name[name.len().saturating_sub(LONGEST_NAME)..] {
        let _ = text.push(if byte.is_ascii() { byte.into() } else { '?' });
    }
    visit(&text);
}

/// The OS's file functions return a count, or a negative number for any error.
fn check(result: c_int, cause: Cause) -> Result<usize, Cause> {
    usize::try_from(result).or(Err(cause))
}

/// Logs a failure, and returns the error that tells the game of it.
#[cold]
#[inline(never)]
fn failed(action: &str, path: &str, cause: Cause) -> StorageError {
    log::error(anyhow!(cause).context(format!("cannot {action} \"{path}\"")));
    StorageError::Failed
}
