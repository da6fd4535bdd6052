//! Reads the built-in scenarios, so that the game can know their worlds without doing so.

use worldgen::{Scenario, Use, built_ins};

/// An array of their identities, in the order of their numbers.
pub fn identities() -> Result<String, String> {
    let mut identities = Vec::new();
    for built_in in built_ins() {
        let scenario = Scenario::parse(built_in.xml.as_bytes(), Use::Flying);
        identities.push(scenario.map_err(|error| format!("{}: {error}", built_in.key))?.identity());
    }
    Ok(format!("{identities:?}"))
}
