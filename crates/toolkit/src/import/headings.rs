//! Reads the Tiled map's own properties, which become the attributes of `scenario`.

use rules::Rules;

use super::document::Document;
use super::error::ImportError;
use crate::export::xml::MOST_DAYS_OR_TANK;
use crate::ring::Ring;
use crate::tiled_names::property;

/// The ring that the properties describe, with no maps or pages yet.
pub fn read(document: &Document) -> Result<Ring, ImportError> {
    let rules = rules(document)?;
    // Par may have raised an exported goal past the limit, and will again, but no puzzle's tank.
    let most_fuel = if rules.is_puzzle() { MOST_DAYS_OR_TANK } else { u16::MAX };
    let has_fixed_seed = document
        .property(property::FIXED_SEED)
        .is_some_and(|it| it.trim().eq_ignore_ascii_case("true"));
    let seed = document.property(property::SEED).unwrap_or_default();
    let seed = match seed.trim().parse() {
        Ok(seed) => seed,
        Err(_) if has_fixed_seed => return Err(refusal(property::SEED, &seed, "a whole number")),
        Err(_) => 1,
    };
    Ok(Ring {
        scenario_name: document.property(property::SCENARIO).unwrap_or_default(),
        seed,
        has_fixed_seed,
        rules,
        about: document.property(property::ABOUT).unwrap_or_default(),
        author: document.property(property::AUTHOR).unwrap_or_default(),
        pages: Vec::new(),
        days: goal(document, property::DAYS, u16::MAX)?,
        tank: goal(document, property::TANK, most_fuel)?,
        maps: Vec::new(),
        shortfall: None,
        world: None,
    })
}

fn rules(document: &Document) -> Result<Rules, ImportError> {
    let Some(text) = document.property(property::RULES).filter(|it| !it.trim().is_empty()) else {
        return Ok(Rules::CLASSIC);
    };
    let found = Rules::ALL.into_iter().find(|rules| rules.name.eq_ignore_ascii_case(text.trim()));
    let [others @ .., last] = Rules::ALL.map(|rules| rules.name);
    let choices = || format!("{} or {last}", others.join(", "));
    found.ok_or_else(|| refusal(property::RULES, &text, &choices()))
}

/// The days or the tank, if the file has that property.
fn goal(document: &Document, name: &str, most: u16) -> Result<Option<u16>, ImportError> {
    let number = |text: String| {
        let number = text.trim().parse().ok().filter(|number| (1..=most).contains(number));
        let wanted = format!("a whole number from 1 to {MOST_DAYS_OR_TANK}");
        number.ok_or_else(|| refusal(name, &text, &wanted))
    };
    document.property(name).map(number).transpose()
}

fn refusal(name: &str, text: &str, wanted: &str) -> ImportError {
    ImportError::new(format!("the property \"{name}\" is \"{text}\", but must be {wanted}"))
}
