//! Reads the attributes of `scenario` and `map`.

use core::fmt::Write;

use rules::{MAP_HEIGHT, MAP_WIDTH, Rules};

use super::{Scenario, Use};
use crate::error::{Position, ScenarioError, ScenarioFault};
use crate::identity::Identity;
use crate::recipe::{Edge, HighPattern, MAX_SIDE, Recipe};
use crate::xml::{Element, Value, names_of};

/// The shortest side of a map for flying.
const MIN_FLIGHT_SIDE: u32 = 8;
/// The most days or fuel that a scenario may ask for, which is what the panel has room to show.
const MAX_RULE_NUMBER: u32 = 999;
/// The seed of a puzzle that gives none.
const PUZZLE_SEED: u32 = 1;

/// The attributes of `scenario` that can be wrong.
pub(super) struct Terms {
    days: Option<(u16, Position)>,
    tank: Option<(u16, Position)>,
    seed: Option<u32>,
    pub rules: Rules,
}

/// Empties `scenario`, and gives it the attributes of its `element`.
pub(super) fn read_scenario(
    element: &Element,
    scenario: &mut Scenario,
    identity: &mut Identity,
) -> Result<(), ScenarioError> {
    scenario.town_names.forget_from(0);
    scenario.script.truncate(0);
    scenario.script.add_author(element)?;
    scenario.shuffles.0.clear();
    scenario.forked = 0;
    scenario.position = element.position;
    scenario.name = element.get("name").and_then(Value::name).unwrap_or_default();
    scenario.about = element.get("about").and_then(Value::name).unwrap_or_default();
    scenario.whole_about = element.get("about").and_then(Value::name).unwrap_or_default();
    Terms {
        days: scenario.days,
        tank: scenario.tank,
        seed: scenario.seed,
        rules: scenario.rules,
    } = read_terms(element)?;
    // `about` changes no world, so its author can reword it without losing any code.
    identity.add(scenario.name()).add(scenario.days()).add(scenario.tank());
    identity.add_unless_default("seed", scenario.seed, None);
    identity.add_unless_default("rules", scenario.rules.number, Rules::CLASSIC.number);
    Ok(())
}

pub(super) fn read_terms(element: &Element) -> Result<Terms, ScenarioError> {
    let rule = |value: Value<'_>| Ok((value.number(1..=MAX_RULE_NUMBER)? as u16, value.position));
    let (days, tank) = (element.optional("days", rule)?, element.optional("tank", rule)?);
    let mut seed = element.optional("seed", |seed| seed.number(0..=u32::MAX))?;
    let rules = |value: Value| value.keyword("rules", names_of!(Rules::ALL, name), Rules::ALL);
    let rules = element.optional("rules", rules)?.unwrap_or(Rules::CLASSIC);
    if rules.is_puzzle() && !rules.is_endless {
        seed.get_or_insert(PUZZLE_SEED);
    }
    if let Some((_, position)) = days.filter(|_| rules.is_round) {
        return Err(
            position.error(ScenarioFault::Inconsistent("A round has no deadline. Remove days."))
        );
    }
    Ok(Terms { days, tank, seed, rules })
}

/// Gives `recipe` the attributes of `element`, which is map number `number` of its file, from 1.
pub(super) fn read_map(
    element: &Element,
    recipe: &mut Recipe,
    number: usize,
    purpose: Use,
    identity: &mut Identity,
) -> Result<(), ScenarioError> {
    recipe.name = element.get("name").and_then(Value::name).unwrap_or_default();
    if recipe.name.is_empty() {
        let _ = write!(recipe.name, "map {number}");
    }
    recipe.title = element.get("title").and_then(Value::name).unwrap_or_default();
    recipe.about = element.get("about").and_then(Value::name).unwrap_or_default();
    recipe.size.width = read_side(element, "width", MAP_WIDTH, purpose)?;
    recipe.size.height = read_side(element, "height", MAP_HEIGHT, purpose)?;
    recipe.gyres = element.optional("gyres", Value::gyres)?;
    recipe.high = element.optional("high", |high| {
        let patterns = [HighPattern::East, HighPattern::NorthEast, HighPattern::SouthEast];
        let words = &["east", "north-east", "south-east", "E", "NE", "SE"];
        high.keyword("high wind", words, core::array::from_fn(|word| patterns[word % 3]))
    })?;
    let edge = |edge: Value| edge.keyword("edge", &["sea", "land"], [Edge::Sea, Edge::Land]);
    recipe.edge = element.optional("edge", edge)?.unwrap_or(Edge::AsDrawn);
    identity.add(&*recipe.name).add(recipe.size.width).add(recipe.size.height);
    identity.add(recipe.gyres).add(recipe.high.map(|high| high as u8));
    identity.add_unless_default("title", recipe.title(), None);
    identity.add_unless_default("edge", recipe.edge == Edge::Land, false);
    Ok(())
}

/// The length of one side of a map, which is `full` unless the element says otherwise.
fn read_side(
    element: &Element,
    name: &str,
    full: usize,
    purpose: Use,
) -> Result<u16, ScenarioError> {
    let Some(value) = element.get(name) else {
        return Ok(full as u16);
    };
    let length = value.number(1..=MAX_SIDE)?;
    if purpose == Use::Flying && !(MIN_FLIGHT_SIDE..=full as u32).contains(&length) {
        let attribute = value.attribute;
        return Err(value.position.error(ScenarioFault::NotFlightSize { attribute, length }));
    }
    Ok(length as u16)
}
