//! Writes errors to the OS's console, each with its chain of causes.
//!
//! Nothing here runs, or allocates, until something fails.

use alloc::format;
use core::ffi::CStr;

use anyhow::{Error, Result};
use crankstart_sys::playdate_sys;
use heapless::HistoryBuf;
use xxhash_rust::xxh32::xxh32;

/// A line is left out if it is among this many of the latest, so that a fault which comes back in
/// every frame is logged once.
const REMEMBERED_LINES: usize = 64;
/// The OS's function is a `printf`, so a line must be its argument and never its format.
const FORMAT: &CStr = c"%s";

static mut LOG: Option<Log> = None;

struct Log {
    system: &'static playdate_sys,
    /// A hash of each of the latest lines.
    latest: HistoryBuf<u32, REMEMBERED_LINES>,
}

/// Starts an empty log. Until then errors are dropped.
pub fn start(system: &'static playdate_sys) {
    // SAFETY: The OS calls in from one thread, and only `error` borrows the static, while it runs.
    unsafe { LOG = Some(Log { system, latest: HistoryBuf::new() }) };
}

/// Logs the error in `result`, if there is one, and otherwise returns its value.
pub fn ok<T>(result: Result<T>) -> Option<T> {
    result.map_err(error).ok()
}

/// Logs an error on one line, as `what failed: its cause: the cause of that`.
#[cold]
#[inline(never)]
pub fn error(error: Error) {
    let line = format!("{error:#}\0");
    let hash = xxh32(line.as_bytes(), 0);
    let log = &raw mut LOG;
    // SAFETY: The OS calls in from one thread, and nothing below calls back into this module.
    if let Some(log) = unsafe { &mut *log }
        && let Some(print) = log.system.logToConsole
        && !log.latest.contains(&hash)
    {
        log.latest.write(hash);
        // SAFETY: Both strings end in NUL and outlive the call, and the format takes one string.
        unsafe { print(FORMAT.as_ptr().cast(), line.as_ptr()) };
    }
}
