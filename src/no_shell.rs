//! The entry point of a library that was built without the shell, as by a plain `crank run`.
//!
//! crank then runs `cargo build --lib`, which must go on working, so the first chance to object
//! comes when the Simulator loads the result.

#![allow(unsafe_code)]

use core::ffi::{CStr, c_char, c_int};

const ADVICE: &CStr = c"This build of Westerlies has no Playdate shell. Run \
    `CARGO_PROFILE_DEV_PANIC=abort crank run --features playdate`, or `cargo xtask build`.";

/// The start of the OS's system table, which is the first of its tables.
#[repr(C)]
struct System {
    _earlier_functions: [usize; 3],
    error: unsafe extern "C" fn(format: *const c_char, ...),
}

/// Answers the first event with the command to run, in the terminal and as the Simulator's error.
#[unsafe(export_name = "eventHandler")]
extern "C" fn event_handler(system: &&System, event: u32, _key: u32) -> c_int {
    if event == 0 {
        std::eprintln!("error: {}", ADVICE.to_string_lossy());
        // SAFETY: The format has no `%`, so it takes no argument.
        unsafe { (system.error)(ADVICE.as_ptr()) };
    }
    1
}
