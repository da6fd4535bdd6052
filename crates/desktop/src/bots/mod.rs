//! Bots that measure how hard the game is. They fly by [`Voyage::step`], as a player does.

mod lookahead;
mod pilot;
mod table;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use oorandom::Rand32;
use westerlies::voyage::{Medal, Phase, Voyage};
use worldgen::{Layer, World};

use crate::flags::{SCENARIO_HELP, parse_count};
use crate::scenario::ScenarioFile;
use pilot::{Pace, Pilot, Skill};
use table::Table;

/// The bots of the table, in its order.
const BOTS: [(&str, Bot); 11] = [
    ("Planner (par)", Bot::Planner),
    ("Expert", Bot::Pilot(Skill::EXPERT, Pace::Reserve(4))),
    ("Limited", Bot::Pilot(Skill::LIMITED, Pace::Reserve(4))),
    ("Limited, ten days' reserve", Bot::Pilot(Skill::LIMITED, Pace::Reserve(10))),
    ("Limited, by the panel's pace", Bot::Pilot(Skill::LIMITED, Pace::Panel)),
    ("Limited, ignoring the deadline", Bot::Pilot(Skill::LIMITED, Pace::AllMail)),
    ("Limited, ignoring mail", Bot::Pilot(Skill::LIMITED, Pace::NoMail)),
    ("Random", Bot::Random),
    ("Holding Low", Bot::Holding(Layer::Low)),
    ("Holding Mid", Bot::Holding(Layer::Mid)),
    ("Holding High", Bot::Holding(Layer::High)),
];

#[derive(Args)]
#[command(after_help = "\
Examples:
  westerlies bots
  westerlies bots --scenario my-world.xml --count 100")]
#[command(allow_negative_numbers = true)]
pub struct BotsOptions {
    #[arg(long, value_name = "S", help = SCENARIO_HELP)]
    scenario: Option<PathBuf>,
    /// How many worlds to fly, from seed 1 up
    #[arg(long, value_name = "K", default_value_t = 1000, value_parser = parse_count)]
    count: u32,
}

/// Flies every bot round the same worlds, and prints how they did.
pub fn run(options: &BotsOptions) -> anyhow::Result<()> {
    let file = ScenarioFile::find(options.scenario.as_deref())?;
    let table = Table::measure(&file, options.count, &BOTS)?;
    Ok(write!(std::io::stdout(), "{table}")?)
}

/// A way of choosing the height.
#[derive(Clone, Copy)]
enum Bot {
    /// Sees everything, and flies par.
    Planner,
    /// Knows what a player knows.
    Pilot(Skill, Pace),
    /// Chooses afresh at every step.
    Random,
    /// Never touches the crank.
    Holding(Layer),
}

/// How one voyage went.
struct Run {
    /// Every voyage that is home in time wins one.
    medal: Option<Medal>,
    score: u32,
    letters: u32,
    /// Steps flown. Days lost to a tow take no time.
    steps: u32,
    tows: u32,
}

impl Bot {
    /// Flies until the balloon is home or the deadline has passed.
    fn fly(self, world: &World) -> Run {
        let mut voyage = Voyage::new();
        voyage.begin(world, false);
        let mut dice = Rand32::new(world.seed.into());
        let mut pilot = Pilot::new();
        let mut steps = 0;
        while voyage.phase != Phase::Home && !voyage.is_overdue(world) {
            let setting = match self {
                Self::Planner => *world.par.settings.get(steps).unwrap_or(&Layer::Mid),
                Self::Pilot(skill, pace) => pilot.choose(world, &voyage, skill, pace, &mut dice),
                Self::Random => Layer::ALL[dice.rand_range(0..3) as usize],
                Self::Holding(layer) => layer,
            };
            voyage.step(world, setting);
            steps += 1;
        }
        let outcome = voyage.outcome(world);
        Run {
            medal: voyage.medal(world),
            score: outcome.score,
            letters: outcome.letters,
            steps: steps as u32,
            tows: voyage.tows.into(),
        }
    }
}
