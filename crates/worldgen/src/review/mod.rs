//! Finds what is doubtful in a scenario, by making many of its worlds and watching each step.

mod replay;
mod warning;

use rules::{FullWorld, Passage, Role};

pub use warning::Warning;

use core::mem::discriminant;
use core::ops::RangeInclusive;

use crate::error::{Position, shortened};
use crate::recipe::{Block, Entry, MAX_ENTRIES, OwnCells};
use crate::scenario::{ABOUT_BYTES, MAX_RECIPES};
use crate::{Budget, Generator, Scenario, ScenarioError, Status};
use warning::{Doubt, advice_for_idle};

/// The seeds that are always tried, from 1. Each must give a world.
const FIRST_SEEDS: u32 = 20;
/// Later ones are tried up to this, or until so much work has been done.
const LAST_SEED: u32 = 200;
const PATIENCE: u32 = 200_000_000;
/// After so much work, even a world of the first seeds is left unfinished.
const MOST_WORK: u32 = 2 * PATIENCE;
/// How often a step must have run, and done nothing, to be called idle.
const IDLE_RUNS: u32 = 10;
/// How much the game shows of a name or of a map's line.
const NAME_BYTES: usize = 48;
const MAX_WARNINGS: usize = 100;

/// The doubts about a scenario. Making one needs far more stack and time than the device has.
pub struct Review {
    /// One of each kind for each place, in the order of the file.
    warnings: heapless::Vec<Warning, MAX_WARNINGS>,
    failure: Option<(u32, ScenarioError)>,
    /// For each entry of each map in the file.
    tallies: [[Tally; MAX_ENTRIES]; MAX_RECIPES],
}

/// How often a step has run, and whether it ever changed anything.
#[derive(Clone, Copy, Default)]
struct Tally {
    runs: u32,
    has_effect: bool,
}

impl Review {
    /// The doubts that show without making a world. `has_glyph` says which letters can be shown.
    pub fn of_text(scenario: &Scenario, has_glyph: impl Fn(char) -> bool) -> Self {
        let tallies = [[Tally::default(); _]; _];
        let mut review = Self { warnings: heapless::Vec::new(), failure: None, tallies };
        let maps = || scenario.maps().iter();
        let headings = [scenario.name(), scenario.about()].map(|text| (text, scenario.position));
        let titles = maps()
            .flat_map(|map| [&*map.name, &map.title, &map.about].map(|it| (it, map.position)));
        let towns = scenario.town_names.names.iter().map(|town| (&*town.name, town.position));
        let passages = || scenario.script.passages();
        let names = passages().map(|(it, position)| match it.cue.role {
            Role::Cargo => (it.words, position),
            _ => (it.who, position),
        });
        for (text, position) in headings.into_iter().chain(titles).chain(towns).chain(names) {
            // A name that was cut keeps nearly all the bytes that it may have.
            if text.ends_with('…') && text.len() + 4 >= NAME_BYTES {
                let bytes = if text.len() > NAME_BYTES { ABOUT_BYTES } else { NAME_BYTES };
                review.warn(position, Doubt::Cut { shown: shortened(text), bytes });
            }
            if let Some(letter) = text.chars().find(|&letter| !has_glyph(letter)) {
                review.warn(position, Doubt::NoGlyph { text: shortened(text), letter });
            }
        }
        for (Passage { words, .. }, position) in passages() {
            if let Some(letter) = words.chars().find(|&it| it != '\n' && !has_glyph(it)) {
                let start = words.split('\n').next().unwrap_or(words);
                review.warn(position, Doubt::NoGlyph { text: shortened(start), letter });
            }
        }
        for map in maps().filter(|map| map.about.len() > NAME_BYTES) {
            let shown = shortened(&map.about);
            review.warn(map.position, Doubt::Cut { shown, bytes: NAME_BYTES });
        }
        for &(entry, position) in maps().flat_map(|map| &map.entries) {
            if matches!(entry, Entry::Block { block: Block::Repeat(times), .. } if times.high == 0)
            {
                review.warn(position, Doubt::NeverRepeated);
            }
        }
        if let Some(position) = scenario.unused_definition {
            review.warn(position, Doubt::NeverCalled);
        }
        review
    }

    /// The doubts that show in the text and in the worlds of a scenario that was read for flying.
    pub fn of_worlds(scenario: &Scenario, has_glyph: impl Fn(char) -> bool) -> Self {
        Self::of_seeds(scenario, has_glyph, 1..=LAST_SEED)
    }

    /// The doubts that show in the text, and in as many worlds of `seeds` as a few seconds allow.
    pub fn of_seeds(
        scenario: &Scenario,
        has_glyph: impl Fn(char) -> bool,
        seeds: RangeInclusive<u32>,
    ) -> Self {
        let mut review = Self::of_text(scenario, has_glyph);
        let (mut generator, mut world) = (Generator::new(), FullWorld::new());
        let budget = &mut Budget::new(MOST_WORK);
        for (tried, seed) in (0..).zip(scenario.seed().map_or(seeds, |only| only..=only)) {
            let is_first = tried < FIRST_SEEDS;
            if !is_first && MOST_WORK - budget.left() > PATIENCE {
                break;
            }
            generator.start(seed);
            let outcome = generator.advance_full(scenario, &mut world, budget);
            match outcome {
                Ok(Status::Working) => {
                    review.warn(scenario.position, Doubt::TooSlow { seed });
                    return review;
                }
                Ok(Status::Done) => review.watch(scenario, &generator, &world),
                // The first seeds may not have picked every map of a shuffle.
                Err(error) if is_first || scenario.has_shuffle() => {
                    review.failure = Some((seed, error));
                    return review;
                }
                Err(error) => {
                    let position =
                        Position { line: error.line as u16, column: error.column as u16 };
                    review.warn(position, Doubt::NoWorld { error, seed });
                }
            }
        }
        review.warn_of_idle_steps(scenario);
        review
    }

    /// The warnings, in the order of the file. There are at most a hundred.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Whether it gave up on a world that was taking too long.
    pub fn is_unfinished(&self) -> bool {
        self.warnings.iter().any(|it| matches!(it.doubt, Doubt::TooSlow { .. }))
    }

    /// A seed that gives no world, and why, if that makes the scenario faulty.
    pub fn failure(&self) -> Option<(u32, &ScenarioError)> {
        self.failure.as_ref().map(|(seed, error)| (*seed, error))
    }

    /// Looks for doubts in the `world` that `generator` has just made.
    fn watch(&mut self, scenario: &Scenario, generator: &Generator, world: &FullWorld) {
        let seed = world.seed;
        for (attribute, rule, to) in
            [("days", scenario.days, world.deadline_days), ("tank", scenario.tank, world.tank)]
        {
            let rule = rule.filter(|_| !scenario.rules().is_puzzle());
            if let Some((written, position)) = rule.filter(|&(written, _)| to > written) {
                self.warn(position, Doubt::Raised { attribute, written, to, seed });
            }
        }
        for (index, number) in scenario.order(seed).into_iter().enumerate() {
            let (number, report) = (usize::from(number), generator.report(index));
            let mut replay = replay::Replay { review: self, scenario, number, seed, index, report };
            let cells = replay.ground(&world.maps[index]);
            let own = OwnCells::new(&cells, scenario.maps()[number].size, scenario.own_tiles());
            replay.winds(&world.maps[index], own);
            replay.weather(&world.maps[index], own);
        }
    }

    /// A step of a definition is idle only if it is so wherever it is called.
    fn warn_of_idle_steps(&mut self, scenario: &Scenario) {
        let least_runs = if scenario.seed().is_some() { 1 } else { IDLE_RUNS };
        let entries = || {
            let maps = scenario.maps().iter().enumerate();
            maps.flat_map(|(map, recipe)| (0..).zip(&recipe.entries).map(move |it| (map, it)))
        };
        for (map, (number, &(entry, position))) in entries() {
            let (Entry::Step(step), false) = (entry, self.tallies[map][number].has_effect) else {
                continue;
            };
            let uses = entries().filter(|(_, (_, other))| other.1 == position);
            let (runs, has_effect) = uses.fold((0, false), |(runs, any), (map, (number, _))| {
                let tally: Tally = self.tallies[map][number];
                (runs + tally.runs, any || tally.has_effect)
            });
            if runs >= least_runs && !has_effect {
                let step = step.name();
                self.warn(position, Doubt::Idle { step, advice: advice_for_idle(step) });
            }
        }
    }

    /// Adds a warning, unless that place has one of its kind which is as bad.
    fn warn(&mut self, position: Position, doubt: Doubt) {
        let is_alike = |old: &&mut Warning| {
            old.position == position && discriminant(&old.doubt) == discriminant(&doubt)
        };
        match (self.warnings.iter_mut().find(is_alike), &doubt) {
            (Some(old), &Doubt::Raised { to: new, .. }) => {
                if matches!(old.doubt, Doubt::Raised { to, .. } if to < new) {
                    old.doubt = doubt;
                }
            }
            (Some(_), _) => {}
            (None, _) => {
                let place = self.warnings.partition_point(|old| old.position <= position);
                let _ = self.warnings.insert(place, Warning { position, doubt });
            }
        }
    }
}
