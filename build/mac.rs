//! Refuses to build a macOS Simulator library that would hang.

use std::env;
use std::error::Error;

const KEEP_LOOPS: &str = "-Cllvm-args=-disable-loop-idiom-all";

/// Fails if the flag in `.cargo/config.toml` is needed and has been lost, as it is to `RUSTFLAGS`.
pub fn check_flags() -> Result<(), Box<dyn Error>> {
    let has_shell = env::var_os("CARGO_FEATURE_PLAYDATE").is_some();
    let is_for_mac = env::var("CARGO_CFG_TARGET_OS")? == "macos";
    if has_shell && is_for_mac && !env::var("CARGO_ENCODED_RUSTFLAGS")?.contains(KEEP_LOOPS) {
        let fault = "on macOS, crankstart's memset would call itself for ever";
        return Err(format!("{fault}; add {KEEP_LOOPS} to RUSTFLAGS").into());
    }
    Ok(())
}
