//! Gives the program as much stack on Windows as it has elsewhere.
//!
//! The game is built on the stack before it is boxed, which comes close to the one megabyte that
//! Windows allows by default.

use std::env;

const STACK_BYTES: u32 = 8 << 20;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // `include_dir!` does not notice a new file by itself.
    println!("cargo::rerun-if-changed=../../assets/sounds");
    let target = env::var("TARGET").unwrap_or_default();
    if target.contains("windows-msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:{STACK_BYTES}");
    } else if target.contains("windows-gnu") {
        println!("cargo::rustc-link-arg-bins=-Wl,--stack,{STACK_BYTES}");
    }
}
