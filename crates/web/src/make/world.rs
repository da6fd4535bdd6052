//! Reads the editor's text and generates its world, or says where that fails.

use rules::{FullWorld, MAP_HEIGHT, MAP_WIDTH};
use serde::Serialize;
use toolkit::Ring;
use tsify::Tsify;
use wasm_bindgen::JsError;
use worldgen::{Recipe, Scenario, ScenarioError, Use};

/// Something to show at a place in the text.
#[derive(Debug, Serialize, Tsify)]
pub struct Problem {
    /// Both count from 1, and the column is in characters.
    pub line: u32,
    pub column: u32,
    pub message: String,
    pub severity: Severity,
}

#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// A scenario that could be read.
pub struct ParsedScenario {
    pub scenario: Box<Scenario>,
    /// Why it is terrain alone, if it is.
    pub too_large: Option<Problem>,
}

impl ParsedScenario {
    /// Reads `text` for flying or, if a map is too large for that, as terrain alone.
    pub fn of(text: &str) -> Result<Self, Problem> {
        let error = match Scenario::parse(text.as_bytes(), Use::Flying).map(Box::new) {
            Ok(scenario) => return Ok(Self { scenario, too_large: None }),
            Err(error) => error,
        };
        // A slip in large terrain must not hide behind its size.
        let scenario = read_terrain(text)?;
        let why = Problem {
            line: large_map(&scenario).ok_or(error)?.line(),
            column: 1,
            message: format!(
                "A map over {MAP_WIDTH}×{MAP_HEIGHT} cannot be flown, so this is terrain alone."
            ),
            severity: Severity::Warning,
        };
        Ok(Self { scenario, too_large: Some(why) })
    }

    /// Its maps for `seed`, and what is said of them in a line.
    pub fn generate(&self, seed: u32) -> Result<(Ring, String), Problem> {
        let scenario = &self.scenario;
        let (ring, summary) = if self.too_large.is_some() {
            (Ring::generate_terrain(scenario, seed), "Terrain alone: too large to fly".to_owned())
        } else {
            let world = FullWorld::generate(scenario, seed)
                .map_err(|error| Problem::in_seed(&error, scenario.seed_for(seed)))?;
            let summary = summary(&world);
            (Ring::from_world(world), summary)
        };
        Ok((ring.with_headings(scenario), summary))
    }
}

impl Problem {
    /// A fault that only generating shows.
    pub fn in_seed(error: &ScenarioError, seed: u32) -> Self {
        Self { message: format!("{error} (seed {seed})"), ..error.clone().into() }
    }
}

impl From<ScenarioError> for Problem {
    fn from(error: ScenarioError) -> Self {
        let (line, column) = (error.line, error.column);
        Self { line, column, message: error.to_string(), severity: Severity::Error }
    }
}

impl From<Problem> for JsError {
    fn from(problem: Problem) -> Self {
        Self::new(&format!("Mend line {} first. {}", problem.line, problem.message))
    }
}

/// The world that the scenario `text` gives for `seed`.
pub fn world_of(text: &str, seed: u32) -> Result<Box<FullWorld>, ScenarioError> {
    let scenario = Scenario::parse(text.as_bytes(), Use::Flying).map(Box::new)?;
    FullWorld::generate(&scenario, seed).map(Box::new)
}

/// Reads `text` by the looser limits of terrain alone.
pub fn read_terrain(text: &str) -> Result<Box<Scenario>, ScenarioError> {
    Scenario::parse(text.as_bytes(), Use::TerrainOnly).map(Box::new)
}

/// The first map that is too large to fly, if any is.
fn large_map(scenario: &Scenario) -> Option<&Recipe> {
    scenario.maps().iter().find(|map| map.width() > MAP_WIDTH || map.height() > MAP_HEIGHT)
}

/// Words that change if number `map` of the file is resized, or becomes another map.
pub fn outline(scenario: &Scenario, map: usize) -> Option<String> {
    let (count, map) = (scenario.maps().len(), scenario.maps().get(map)?);
    Some(format!("{} of {count}, {}x{}", map.name(), map.width(), map.height()))
}

fn summary(world: &FullWorld) -> String {
    let (par, tank) = (world.par.settings.len(), world.tank);
    match world.rules {
        _ if let Some(grade) = world.grade() => {
            format!("Par {par} steps · tank {tank} · grade {} of 7", grade.number())
        }
        rules if rules.is_puzzle() => format!("Par {par} steps · tank {tank}"),
        rules if rules.is_round => {
            format!("A round of {} maps, at licence 1 · tank {tank}", world.stages())
        }
        _ => format!("Par {par} steps · {} days allowed · tank {tank}", world.deadline_days),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn map(attributes: &str, steps: &str) -> Result<ParsedScenario, Problem> {
        ParsedScenario::of(&format!("<scenario>\n<map {attributes}>\n{steps}</map></scenario>"))
    }

    #[test]
    fn only_a_map_that_is_too_large_makes_it_terrain() {
        assert!(map("", "<town/>").unwrap().too_large.is_none());
        let why = map("width='64'", "<continent/>").unwrap().too_large.unwrap();
        assert_eq!((why.line, why.severity), (2, Severity::Warning));
        let townless = map("", "<continent/>").and_then(|it| it.generate(1).map(drop));
        assert_eq!(townless.unwrap_err().severity, Severity::Error);
    }

    #[test]
    fn a_slip_in_large_terrain_is_the_fault_that_is_shown() {
        let problem = map("width='64'", "<contnent/>").err().unwrap();
        assert_eq!(problem.line, 3);
        assert!(problem.message.contains("continent"), "{problem:?}");
    }
}
