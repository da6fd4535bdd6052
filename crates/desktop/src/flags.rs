//! What the flags of several commands share.

/// The help for `--scenario`.
pub const SCENARIO_HELP: &str = "A scenario file, or eighty-days (the default), short-hop, grand-tour, earth, expedition or \
    earth-expedition";

/// The help for `--code`.
pub const CODE_HELP: &str = "A world's code, in place of --seed. A built-in needs no --scenario";

/// Reads a whole number that is at least 1.
pub fn parse_count(text: &str) -> Result<u32, String> {
    (text.parse().ok().filter(|&count| count > 0))
        .ok_or_else(|| format!("it must be a whole number from 1 to {}", u32::MAX))
}
