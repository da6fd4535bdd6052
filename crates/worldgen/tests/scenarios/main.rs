//! Tests of scenario files and of the terrain that their recipes make.

mod borrowing;
mod built_in;
mod composition;
mod continents;
mod downhill;
mod drainage;
mod drawings;
mod earth;
mod events;
mod faults;
mod flight;
mod fuzz;
mod land;
mod limits;
mod lone_map;
mod manual;
mod own_tiles;
mod puzzles;
mod rain;
mod review;
mod rounds;
mod settile;
mod settling;
mod slices;
mod spelling;
mod stories;
mod waterways;
mod weather;
mod written_winds;

use rules::Map;
use worldgen::{Budget, Landscaper, Reader, Scenario, ScenarioError, Source, Status, Use};

/// A file of one map with these `attributes` and `steps`, all on line 1.
fn one_map(attributes: &str, steps: &str) -> String {
    format!(r#"<scenario name="s"><map name="m" {attributes}>{steps}</map></scenario>"#)
}

/// Reads a valid scenario for flying.
#[track_caller]
fn scenario(xml: impl AsRef<[u8]>) -> Scenario {
    Scenario::parse(xml.as_ref(), Use::Flying).expect("a valid scenario")
}

/// Why a file is refused for flying, as `line:column: message`.
#[track_caller]
fn refusal(xml: impl AsRef<[u8]>) -> String {
    let result = Scenario::parse(xml.as_ref(), Use::Flying);
    describe(&result.map(|_| ()).expect_err("a refusal"))
}

fn describe(error: &ScenarioError) -> String {
    format!("{}:{}: {error}", error.line, error.column)
}

/// Reads `source` with `units` of budget a call. Returns its identity, and the number of calls.
fn read_in_slices(source: &mut dyn Source, units: u32) -> (Result<u32, ScenarioError>, u32) {
    let (mut reader, mut scenario) = (Reader::new(), Scenario::new());
    reader.start(Use::Flying);
    let (mut calls, mut progress) = (0, 0);
    loop {
        calls += 1;
        match reader.advance(source, &mut scenario, &mut Budget::new(units)) {
            Ok(Status::Working) => assert!((progress..=1000).contains(&reader.progress())),
            Ok(Status::Done) => return (Ok(scenario.identity()), calls),
            Err(error) => return (Err(error), calls),
        }
        progress = reader.progress();
    }
}

/// Runs a started `landscaper` to its end with `units` of budget a call.
fn finish(
    landscaper: &mut Landscaper,
    scenario: &Scenario,
    units: u32,
) -> Result<Map, ScenarioError> {
    let mut map = Map::new();
    while landscaper.advance(scenario, &mut map, &mut Budget::new(units))? == Status::Working {}
    Ok(map)
}

/// The ground of map number `index`, made for flying.
fn ground(scenario: &Scenario, seed: u32, index: usize) -> Result<Map, ScenarioError> {
    let mut landscaper = Landscaper::new();
    landscaper.start(seed, index);
    finish(&mut landscaper, scenario, u32::MAX)
}

/// The name of each step that makes the ground of `recipe`.
fn step_names(recipe: &worldgen::Recipe) -> Vec<&'static str> {
    let mut cells = vec![worldgen::Cell::BLANK; recipe.width() * recipe.height()];
    let mut terrain = worldgen::Terrain::new(recipe, 1, 0, &mut cells);
    std::iter::from_fn(|| terrain.step()).collect()
}
