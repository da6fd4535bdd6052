//! What the Simulator meets in the library that a plain `crank run` builds.

#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int};
use std::sync::Mutex;

use westerlies as _;

type SystemTable = [Option<extern "C" fn(*const c_char)>; 4];

unsafe extern "C" {
    fn eventHandler(tables: &&SystemTable, event: u32, key: u32) -> c_int;
}

#[test]
fn the_launch_fails_once_and_names_the_command_that_works() {
    static ERRORS: Mutex<Vec<String>> = Mutex::new(Vec::new());
    extern "C" fn error(format: *const c_char) {
        // SAFETY: A format is a C string.
        let format = unsafe { CStr::from_ptr(format) };
        ERRORS.lock().unwrap().push(format.to_string_lossy().into_owned());
    }

    for event in 0..=11 {
        // SAFETY: The table has `error` where the OS has it.
        assert_eq!(unsafe { eventHandler(&&[None, None, None, Some(error)], event, 0) }, 1);
    }
    let errors = ERRORS.lock().unwrap();
    assert_eq!(errors.len(), 1);
    assert!(errors[0].contains("CARGO_PROFILE_DEV_PANIC=abort crank run --features playdate"));
    assert!(!errors[0].contains('%'));
}
