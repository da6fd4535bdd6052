//! Guards against building a Simulator library that cannot run.

use std::env;
use std::error::Error;

const KEEP_LOOPS: &str = "-Cllvm-args=-disable-loop-idiom-all";

/// Sets `cfg(checkout)` under this project's `.cargo/config.toml`, and so not for a dependent.
pub fn mark_checkout() {
    println!("cargo::rustc-check-cfg=cfg(checkout)");
    println!("cargo::rerun-if-env-changed=WESTERLIES_CHECKOUT");
    if env::var_os("WESTERLIES_CHECKOUT").is_some() {
        println!("cargo::rustc-cfg=checkout");
    }
}

/// Fails if the flag in `.cargo/config.toml` is needed and has been lost, as it is to `RUSTFLAGS`.
pub fn check_mac_flags() -> Result<(), Box<dyn Error>> {
    let has_shell = env::var_os("CARGO_FEATURE_PLAYDATE").is_some();
    let is_for_mac = env::var("CARGO_CFG_TARGET_OS")? == "macos";
    if has_shell && is_for_mac && !env::var("CARGO_ENCODED_RUSTFLAGS")?.contains(KEEP_LOOPS) {
        let fault = "on macOS, crankstart's memset would call itself for ever";
        return Err(format!("{fault}; add {KEEP_LOOPS} to RUSTFLAGS").into());
    }
    Ok(())
}
