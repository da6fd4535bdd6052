//! Checks that each element stands where it belongs, and stores it in the scenario.

use core::fmt::Write;

use super::{Scenario, Use};
use crate::error::{Cause, Position, ScenarioError, shortened};
use crate::identity::Identity;
use crate::recipe::{Census, HighPattern, MAX_SIDE, MAX_STEPS, Material, ReadContext, Size, Step};
use crate::xml::{Element, Form, Value, Vocabulary};
use crate::{MAP_HEIGHT, MAP_WIDTH, MAX_MAPS};

/// The elements that hold others, outermost first, and then the steps.
pub(super) const VOCABULARY: Vocabulary = Vocabulary {
    elements: &before_steps(["scenario", "map"], Step::NAMES),
    attributes: &before_steps::<&[&str]>(
        [&["name", "days", "tank"], &["name", "width", "height", "gyres", "high"]],
        Step::ATTRIBUTES,
    ),
};
/// How many elements come before the steps, which is also the depth at which a step stands.
const HOLDERS: usize = 2;

/// The shortest side of a map for flying.
const MIN_FLIGHT_SIDE: u32 = 8;
/// The most days or fuel that a scenario may ask for, which is what the panel has room to show.
const MAX_RULE_NUMBER: u32 = 999;

/// Fills a [`Scenario`] from its elements, in the order of the file.
pub(super) struct Builder {
    purpose: Use,
    /// The elements now open, outermost first: a scenario, a map, a step.
    open: heapless::Vec<(&'static str, Position), { HOLDERS + 1 }>,
    has_root: bool,
    census: Census,
    identity: Identity,
}

impl Builder {
    pub const fn new(purpose: Use) -> Self {
        Self {
            purpose,
            open: heapless::Vec::new(),
            has_root: false,
            census: Census::new(Size::NONE),
            identity: Identity::new(),
        }
    }

    /// Takes the next tag of the file.
    pub fn accept(
        &mut self,
        element: &Element,
        scenario: &mut Scenario,
    ) -> Result<(), ScenarioError> {
        match element.form {
            Form::Declaration if !self.has_root => Ok(()),
            Form::Declaration => Err(element.position.error(Cause::UnsupportedMarkup)),
            Form::Opening => self.open(element, scenario),
            Form::Closing => self.close(element, scenario),
            Form::Empty => {
                self.open(element, scenario)?;
                self.close(element, scenario)
            }
        }
    }

    /// Checks that the file, which ends at `end`, was complete.
    pub fn finish(&self, end: Position, scenario: &mut Scenario) -> Result<(), ScenarioError> {
        if let Some(error) = self.unclosed(end) {
            return Err(error);
        }
        if !self.has_root {
            return Err(Position::START.error(Cause::NoScenario));
        }
        scenario.identity = self.identity.value();
        Ok(())
    }

    fn open(&mut self, element: &Element, scenario: &mut Scenario) -> Result<(), ScenarioError> {
        let (name, position) = (element.name, element.position);
        let depth = element.kind.min(HOLDERS);
        if depth == 0 && self.has_root || depth > self.open.len() {
            return Err(position.error(Cause::Misplaced(name)));
        }
        if let Some(error) = self.unclosed(position).filter(|_| depth < self.open.len()) {
            return Err(error);
        }
        self.open.extend([(name, position)]);
        match depth {
            0 => self.begin_scenario(element, scenario),
            1 => self.begin_map(element, scenario),
            _ => self.add_step(element, scenario),
        }
    }

    fn close(&mut self, element: &Element, scenario: &Scenario) -> Result<(), ScenarioError> {
        let (name, position) = (element.name, element.position);
        match (self.open.last().copied(), scenario.maps().last()) {
            (Some((open, _)), _) if open != name && self.open.iter().any(|o| o.0 == name) => {
                return self.unclosed(position).map_or(Ok(()), Err);
            }
            (Some(("scenario", start)), None) if name == "scenario" => {
                return Err(start.error(Cause::NoMap));
            }
            (Some(("map", _)), Some(recipe)) if name == "map" && self.purpose == Use::Flying => {
                self.census.verdict(recipe)?;
            }
            (Some((open, _)), _) if open == name => {}
            _ => return Err(position.error(Cause::NotOpen(name))),
        }
        self.open.pop();
        Ok(())
    }

    /// The error, shown at `position`, for the innermost element that is still open.
    fn unclosed(&self, position: Position) -> Option<ScenarioError> {
        let &(element, Position { line, .. }) = self.open.last()?;
        Some(position.error(Cause::NotClosed { element, line }))
    }

    fn begin_scenario(
        &mut self,
        element: &Element,
        scenario: &mut Scenario,
    ) -> Result<(), ScenarioError> {
        let rule = |value: Value<'_>| value.number(1..=MAX_RULE_NUMBER).map(|n| n as u16);
        self.has_root = true;
        scenario.town_names.clear();
        scenario.first_addition = None;
        scenario.name =
            (element.get("name").and_then(Value::name)).unwrap_or_else(|| shortened("Unnamed"));
        scenario.days = element.optional("days", rule)?;
        scenario.tank = element.optional("tank", rule)?;
        self.identity.add(&*scenario.name).add(scenario.days).add(scenario.tank);
        Ok(())
    }

    fn begin_map(
        &mut self,
        element: &Element,
        scenario: &mut Scenario,
    ) -> Result<(), ScenarioError> {
        let Some(recipe) = scenario.recipes.get_mut(scenario.map_count) else {
            let (limit, what) = (MAX_MAPS, "maps in a scenario");
            return Err(element.position.error(Cause::TooMany { limit, what }));
        };
        scenario.map_count += 1;
        recipe.steps.clear();
        recipe.position = element.position;
        recipe.name = element.get("name").and_then(Value::name).unwrap_or_default();
        if recipe.name.is_empty() {
            let _ = write!(recipe.name, "map {}", scenario.map_count);
        }
        recipe.size.width = self.read_side(element, "width", MAP_WIDTH)?;
        recipe.size.height = self.read_side(element, "height", MAP_HEIGHT)?;
        recipe.gyres = element.optional("gyres", Value::gyres)?;
        let patterns = [HighPattern::East, HighPattern::NorthEast, HighPattern::SouthEast];
        recipe.high = element.optional("high", |high| {
            high.keyword("high wind", &["east", "north-east", "south-east"], patterns)
        })?;
        self.census = Census::new(recipe.size);
        self.identity.add(&*recipe.name).add(recipe.size.width).add(recipe.size.height);
        self.identity.add(recipe.gyres).add(recipe.high.map(|high| high as u8));
        Ok(())
    }

    /// The length of one side of a map, which is `full` unless the element says otherwise.
    fn read_side(&self, element: &Element, name: &str, full: usize) -> Result<u16, ScenarioError> {
        let Some(value) = element.get(name) else {
            return Ok(full as u16);
        };
        let length = value.number(1..=MAX_SIDE)?;
        if self.purpose == Use::Flying && !(MIN_FLIGHT_SIDE..=full as u32).contains(&length) {
            let attribute = value.attribute;
            return Err(value.position.error(Cause::NotFlightSize { attribute, length }));
        }
        Ok(length as u16)
    }

    fn add_step(
        &mut self,
        element: &Element,
        scenario: &mut Scenario,
    ) -> Result<(), ScenarioError> {
        let recipe = &mut scenario.recipes[scenario.map_count - 1];
        let context = &mut ReadContext { size: recipe.size, town_names: &mut scenario.town_names };
        let step = Step::READERS[element.kind - HOLDERS](element, context)?;
        if recipe.steps.push((step, element.position)).is_err() {
            let (limit, what) = (MAX_STEPS, "steps in a map");
            return Err(element.position.error(Cause::TooMany { limit, what }));
        }
        if step.material() == Material::Additions {
            scenario.first_addition.get_or_insert((element.name, element.position));
        }
        self.census.count(step, element.position);
        if let Some(number) = step.town_name() {
            self.identity.add(scenario.town_names[usize::from(number)].as_str());
        }
        step.identify(&mut self.identity);
        Ok(())
    }
}

const fn before_steps<T: Copy>(
    holders: [T; HOLDERS],
    steps: &[T],
) -> [T; HOLDERS + Step::NAMES.len()] {
    let mut all = [holders[0]; HOLDERS + Step::NAMES.len()];
    let (first, rest) = all.split_at_mut(HOLDERS);
    first.copy_from_slice(&holders);
    rest.copy_from_slice(steps);
    all
}
