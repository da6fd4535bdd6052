//! The game's data folder.
//!
//! crankstart's file wrappers allocate and lose some errors, so this calls the OS's table itself.

use core::ffi::{CStr, c_int, c_void};
use core::ptr::{self, NonNull};

use crankstart_sys::ctypes::c_char;
use crankstart_sys::{FileOptions, FileStat, SDFile, SEEK_SET, playdate_file};

use crate::{Storage, StorageError};

/// The longest name that the Playdate's file system allows, if it is plain ASCII.
const LONGEST_NAME: usize = 255;

/// A folder, a name and the closing NUL. Paths are built on the stack.
type Path = heapless::CString<{ LONGEST_NAME + 32 }>;
/// Takes the names in a folder, which need not be UTF-8.
type Visitor<'a> = &'a mut dyn FnMut(&[u8]);

/// The data folder, through the OS's file functions.
pub struct Files {
    table: &'static playdate_file,
}

impl Storage for Files {
    fn size(&mut self, path: &str) -> Result<usize, StorageError> {
        match self.stat(path) {
            Some(FileStat { isdir: 0, size, .. }) => Ok(size as usize),
            Some(_) => Err(StorageError::Failed),
            None => Err(self.diagnose(path)),
        }
    }

    fn read(
        &mut self,
        path: &str,
        offset: usize,
        buffer: &mut [u8],
    ) -> Result<usize, StorageError> {
        let file = self.open(path, FileOptions::kFileReadData);
        let file = file.ok_or_else(|| self.diagnose(path))?;
        let count = file.read_at(offset, buffer);
        // Nothing was written, so a failure to close loses nothing.
        file.close();
        count.ok_or(StorageError::Failed)
    }

    fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), StorageError> {
        let file = self.open(path, FileOptions::kFileWrite);
        let file = file.ok_or(StorageError::Failed)?;
        let written = file.write_and_flush(bytes);
        let closed = file.close();
        written.and(closed).ok_or(StorageError::Failed)
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        let rename = function!(self.table, rename);
        with_path(from, |from| {
            // SAFETY: Both paths end in NUL and outlive the call.
            with_path(to, |to| check(unsafe { rename(from, to) }))
        })
        .map(drop)
        .ok_or_else(|| self.diagnose(from))
    }

    fn make_folder(&mut self, path: &str) -> Result<(), StorageError> {
        let made = with_path(path, |path| {
            // SAFETY: The path ends in NUL and outlives the call.
            check(unsafe { function!(self.table, mkdir)(path) })
        });
        // Panic does not say whether making a folder that exists is an error.
        if made.is_some() || self.stat(path).is_some_and(|stat| stat.isdir != 0) {
            Ok(())
        } else {
            Err(StorageError::Failed)
        }
    }

    fn list(&mut self, folder: &str, visit: &mut dyn FnMut(&str)) -> Result<(), StorageError> {
        let mut visit_bytes = |name: &[u8]| match str::from_utf8(name) {
            Ok(name) => visit(name),
            Err(_) => visit_garbled(name, visit),
        };
        let listed = self.list_bytes(folder, &mut visit_bytes);
        listed.ok_or_else(|| self.diagnose(folder))
    }
}

impl Files {
    /// Wraps the OS's table.
    pub const fn new(table: &'static playdate_file) -> Self {
        Self { table }
    }

    /// Why a call on `path` failed.
    ///
    /// The OS gives the same result for every failure, and its messages are not documented. The
    /// game may overwrite what is missing, so a file counts as missing only if a folder above it
    /// can be listed and lacks the way down to it.
    fn diagnose(&self, mut path: &str) -> StorageError {
        while !path.is_empty() {
            let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
            let mut is_there = false;
            let mut look = |entry: &[u8]| {
                let entry = entry.strip_suffix(b"/").unwrap_or(entry);
                is_there |= entry.eq_ignore_ascii_case(name.as_bytes());
            };
            match self.list_bytes(folder, &mut look) {
                _ if is_there => break,
                Some(()) => return StorageError::NotFound,
                None => path = folder,
            }
        }
        StorageError::Failed
    }

    fn stat(&self, path: &str) -> Option<FileStat> {
        let mut stat = FileStat::default();
        with_path(path, |path| {
            // SAFETY: The path ends in NUL, and `stat` has the layout that the OS fills in.
            check(unsafe { function!(self.table, stat)(path, &mut stat) })
        })?;
        Some(stat)
    }

    fn open(&self, path: &str, mode: FileOptions) -> Option<OpenFile> {
        let table = self.table;
        let handle = with_path(path, |path| {
            // SAFETY: The path ends in NUL and outlives the call.
            NonNull::new(unsafe { function!(table, open)(path, mode) })
        })?;
        Some(OpenFile { table, handle })
    }

    fn list_bytes(&self, folder: &str, mut visit: Visitor) -> Option<()> {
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
            check(unsafe { list(path, Some(forward), visit, WITH_DOTFILES) })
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
    fn read_at(&self, offset: usize, buffer: &mut [u8]) -> Option<usize> {
        let (handle, read) = (self.handle.as_ptr(), function!(self.table, read));
        if offset > 0 {
            let offset = c_int::try_from(offset).ok()?;
            // SAFETY: The file is open.
            check(unsafe { function!(self.table, seek)(handle, offset, SEEK_SET as c_int) })?;
        }
        let mut filled = 0;
        while let Some(rest @ [_, ..]) = buffer.get_mut(filled..) {
            // SAFETY: The file is open, and the OS writes no more than the length given.
            match check(unsafe { read(handle, rest.as_mut_ptr().cast(), rest.len() as u32) })? {
                0 => break,
                count => filled += count.min(rest.len()),
            }
        }
        Some(filled)
    }

    fn write_and_flush(&self, mut bytes: &[u8]) -> Option<usize> {
        let (handle, write) = (self.handle.as_ptr(), function!(self.table, write));
        while !bytes.is_empty() {
            // SAFETY: The file is open, and the OS reads no more than the length given.
            match check(unsafe { write(handle, bytes.as_ptr().cast(), bytes.len() as u32) })? {
                // A full disk may accept nothing, for ever, without calling it an error.
                0 => return None,
                count => bytes = bytes.get(count..)?,
            }
        }
        // SAFETY: The file is open.
        check(unsafe { function!(self.table, flush)(handle) })
    }

    fn close(self) -> Option<()> {
        // SAFETY: The file is open, and this consumes its only handle.
        check(unsafe { function!(self.table, close)(self.handle.as_ptr()) }).map(drop)
    }
}

/// Lends `path` out as a C string, unless it is empty, too long or holds a NUL.
// Inlined, the buffers of a whole chain of calls would be on the stack at once.
#[inline(never)]
fn with_path<T>(path: &str, call: impl FnOnce(*const c_char) -> Option<T>) -> Option<T> {
    if path.is_empty() {
        return None;
    }
    let mut text = Path::new();
    text.extend_from_bytes(path.as_bytes()).ok()?;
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
fn check(result: c_int) -> Option<usize> {
    usize::try_from(result).ok()
}
