//! What the flags of several commands share.

use anyhow::ensure;
use rules::{Licence, Rules};

/// The help for `--scenario`.
pub const SCENARIO_HELP: &str = "A scenario file, or eighty-days (the default), short-hop, grand-tour, earth, expedition, \
    earth-expedition, round, daily-puzzle, or story-1 to story-5";

/// The help for `--code`.
pub const CODE_HELP: &str = "A world's code, in place of --seed. A built-in needs no --scenario";

/// Reads a whole number that is at least 1.
pub fn parse_count(text: &str) -> Result<u32, String> {
    (text.parse().ok().filter(|&count| count > 0))
        .ok_or_else(|| format!("it must be a whole number from 1 to {}", u32::MAX))
}

/// The help for `--licence`.
pub const LICENCE_HELP: &str = "How hard a round is, from 1 to 6 [default: 1]";

/// Reads a licence's number.
pub fn parse_licence(text: &str) -> Result<Licence, String> {
    (text.parse().ok().and_then(Licence::new))
        .ok_or_else(|| format!("it must be a whole number from 1 to {}", Licence::LAST.number()))
}

/// Refuses a `--licence` that `is_given` for `rules` that have none.
pub fn check_licence(is_given: bool, rules: Rules) -> anyhow::Result<()> {
    let name = rules.name;
    ensure!(!is_given || rules.is_round, "--licence is for a round, and these rules are {name}");
    Ok(())
}
