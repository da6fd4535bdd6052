//! The game's data folder.
//!
//! crankstart's file wrappers allocate and lose some errors, so this calls the OS's table itself.

use alloc::format;
use core::ffi::{c_int, c_void};
use core::ptr::{self, NonNull};
use core::slice;

use anyhow::anyhow;
use crankstart_sys::ctypes::c_char;
use crankstart_sys::{FileOptions, FileStat, SDFile, SEEK_SET, playdate_file};

use super::log;
use crate::platform::LONGEST_NAME;
use crate::{NameVisitor, Storage, StorageError};

/// A folder, a name and the closing NUL. Paths are built on the stack.
type Path = heapless::CString<{ LONGEST_NAME + 32 }>;
/// Why an operation failed. It is plain text because a missing file, which is no fault, must not
/// allocate.
type Reason = &'static str;
/// Takes the names in a folder.
type Visitor<'a> = &'a mut dyn FnMut(&ListedName);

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
        file.read_and_close(path, offset, buffer)
    }

    /// The OS does not say why it cannot open a file, and the game's own bundle has none to find.
    fn read_bundled(
        &mut self,
        path: &str,
        offset: usize,
        buffer: &mut [u8],
    ) -> Result<usize, StorageError> {
        let file = self.open(path, FileOptions::kFileRead).or(Err(StorageError::NotFound))?;
        file.read_and_close(path, offset, buffer)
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

    fn list(&mut self, folder: &str, visit: NameVisitor) -> Result<(), StorageError> {
        // The OS cannot be told to stop.
        let mut wants_more = true;
        let listed = self.list_names(folder, &mut |name| {
            wants_more = wants_more && visit(name.start()).is_continue();
        });
        listed.map_err(|cause| self.missing_or_failed("list", folder, cause))
    }
}

impl Files {
    /// Wraps the OS's table.
    pub const fn new(table: &'static playdate_file) -> Self {
        Self { table }
    }

    /// The error for a call on `path` that failed, which is logged unless the file is missing.
    fn missing_or_failed(&self, action: &str, path: &str, cause: Reason) -> StorageError {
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
            match self.list_names(folder, &mut |entry| is_there |= entry.is(name)) {
                _ if is_there => break,
                Ok(()) => return true,
                Err(_) => path = folder,
            }
        }
        false
    }

    fn stat(&self, path: &str) -> Result<FileStat, Reason> {
        let mut stat = FileStat::default();
        with_path(path, |path| {
            // SAFETY: The path ends in NUL, and `stat` has the layout that the OS fills in.
            check(unsafe { function!(self.table, stat)(path, &mut stat) }, "stat failed")
        })?;
        Ok(stat)
    }

    fn open(&self, path: &str, mode: FileOptions) -> Result<OpenFile, Reason> {
        let table = self.table;
        let handle = with_path(path, |path| {
            // SAFETY: The path ends in NUL and outlives the call.
            NonNull::new(unsafe { function!(table, open)(path, mode) }).ok_or("open failed")
        })?;
        Ok(OpenFile { table, handle })
    }

    fn list_names(&self, folder: &str, mut visit: Visitor) -> Result<(), Reason> {
        unsafe extern "C" fn forward(name: *const c_char, visit: *mut c_void) {
            // SAFETY: The OS passes a C string, and hands back the visitor that is lent below.
            unsafe { (*visit.cast::<Visitor>())(&ListedName(name.cast())) };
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

/// A C string that the OS lends during a listing. To measure each of thousands would take
/// longer than a frame, so it is read only as far as need be.
struct ListedName(*const u8);

impl ListedName {
    /// The name, or enough of it to show that it is too long.
    fn start(&self) -> &[u8] {
        // SAFETY: These bytes have just been read, and last as long as this is borrowed.
        unsafe { slice::from_raw_parts(self.0, self.bytes().count()) }
    }

    /// Whether this is the file or folder `name`, without regard to case.
    fn is(&self, name: &str) -> bool {
        let small = |byte: u8| byte.to_ascii_lowercase();
        self.bytes().take_while(|&byte| byte != b'/').map(small).eq(name.bytes().map(small))
    }

    fn bytes(&self) -> impl Iterator<Item = u8> {
        // SAFETY: It is a C string, and nothing is read past its NUL.
        let bytes = (0..LONGEST_NAME + 1).map(|index| unsafe { self.0.add(index).read() });
        bytes.take_while(|&byte| byte != 0)
    }
}

/// A file that the OS has open. Closing can fail, so it is explicit.
#[must_use]
struct OpenFile {
    table: &'static playdate_file,
    handle: NonNull<SDFile>,
}

impl OpenFile {
    fn read_and_close(
        self,
        path: &str,
        offset: usize,
        buffer: &mut [u8],
    ) -> Result<usize, StorageError> {
        let count = self.read_at(offset, buffer);
        // Nothing was written, so a failure to close is logged but does not fail the read.
        if let Err(cause) = self.close() {
            failed("finish reading", path, cause);
        }
        count.map_err(|cause| failed("read", path, cause))
    }

    fn read_at(&self, offset: usize, buffer: &mut [u8]) -> Result<usize, Reason> {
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

    fn write_and_flush(&self, mut bytes: &[u8]) -> Result<(), Reason> {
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

    fn close(self) -> Result<(), Reason> {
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
    call: impl FnOnce(*const c_char) -> Result<T, Reason>,
) -> Result<T, Reason> {
    if path.is_empty() {
        return Err("the path is empty");
    }
    let mut text = Path::new();
    text.extend_from_bytes(path.as_bytes()).or(Err("the path is too long, or holds a NUL"))?;
    call(text.as_c_str().as_ptr().cast())
}

/// The OS's file functions return a count, or a negative number for any error.
fn check(result: c_int, cause: Reason) -> Result<usize, Reason> {
    usize::try_from(result).or(Err(cause))
}

/// Logs a failure, and returns the error that tells the game of it.
#[cold]
#[inline(never)]
fn failed(action: &str, path: &str, cause: Reason) -> StorageError {
    log::error(anyhow!(cause).context(format!("cannot {action} \"{path}\"")));
    StorageError::Failed
}
