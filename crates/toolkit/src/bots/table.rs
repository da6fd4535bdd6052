//! The bots' results over many worlds, as a Markdown table.

use std::fmt::{self, Display, Formatter};

use rules::{FullWorld, Medal};
use westerlies::{FRAME_RATE, STEP_FRAMES};
use worldgen::Scenario;

use super::lulls::steps_in_lulls;
use super::{BOTS, Bot, EXPEDITION_BOTS, Run};
use crate::printable::printable;

/// Several bots' voyages round the same worlds. It displays as Markdown.
pub struct Table {
    scenario_name: String,
    has_cargo: bool,
    pub(super) goals: Vec<Goals>,
    pub(super) rows: Vec<Row>,
}

/// What one world asks of a player.
pub(super) struct Goals {
    pub days: u32,
    tank: u32,
    pub letters: u32,
    par_steps: u32,
    steps_in_lulls: u32,
}

/// One bot's voyages, in the order of [`Table::goals`].
pub(super) struct Row {
    name: &'static str,
    bot: Bot,
    pub runs: Vec<Run>,
}

impl Table {
    /// A table for the worlds of `scenario`, with a row for every bot and no worlds yet.
    pub fn new(scenario: &Scenario) -> Self {
        let more = if scenario.rules().has_cargo() { &EXPEDITION_BOTS[..] } else { &[] };
        Self::with_bots(scenario, &[&BOTS, more].concat())
    }

    /// Flies every bot round `world`.
    pub fn add(&mut self, world: &FullWorld) {
        self.goals.push(Goals {
            days: world.deadline_days.into(),
            tank: world.tank.into(),
            letters: world.town_count() as u32,
            par_steps: world.par.settings.len() as u32,
            steps_in_lulls: steps_in_lulls(world),
        });
        for row in &mut self.rows {
            row.runs.push(row.bot.fly(world));
        }
    }

    /// Takes in the worlds of `other`, so that several threads can each fill a table.
    pub fn append(&mut self, other: Self) {
        self.goals.extend(other.goals);
        for (row, other) in self.rows.iter_mut().zip(other.rows) {
            row.runs.extend(other.runs);
        }
    }

    pub(super) fn with_bots(scenario: &Scenario, bots: &[(&'static str, Bot)]) -> Self {
        Self {
            scenario_name: printable(scenario.name()),
            has_cargo: scenario.rules().has_cargo(),
            goals: Vec::new(),
            rows: bots.iter().map(|&(name, bot)| Row { name, bot, runs: Vec::new() }).collect(),
        }
    }

    /// The percentage of par's steps that are in lulls.
    pub(super) fn percent_in_lulls(&self) -> f64 {
        let total =
            |steps: fn(&Goals) -> u32| self.goals.iter().map(steps).map(f64::from).sum::<f64>();
        100.0 * total(|goals| goals.steps_in_lulls) / total(|goals| goals.par_steps).max(1.0)
    }

    /// What the bots did with an expedition's parcels and packets.
    fn write_cargo(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "\nPar's steps in lulls: {:.1}%\n", self.percent_in_lulls())?;
        write_heading(out, "Parcels | Spoiled | Hits | Near | Beat par")?;
        for row in self.rows.iter().filter(|row| matches!(row.bot, Bot::Planner | Bot::Pilot(..))) {
            writeln!(
                out,
                "| {:30} | {:7.1} | {:7.1} | {:4.1} | {:4.1} | {:7.1}% |",
                row.name,
                row.mean(|run| run.score.parcels),
                row.mean(|run| run.score.spoiled),
                row.mean(|run| run.score.hits),
                row.mean(|run| run.score.nears),
                row.percent_winning(Medal::Cup),
            )?;
        }
        Ok(())
    }

    /// One of the goals: its commonest value, how common that is, and its range.
    fn describe(&self, goal: fn(&Goals) -> u32) -> String {
        let mut values: Vec<u32> = self.goals.iter().map(goal).collect();
        values.sort_unstable();
        match values.chunk_by(u32::eq).max_by_key(|same| same.len()) {
            Some(usual) if usual.len() < values.len() => format!(
                "{} in {:.1}% ({} to {})",
                usual[0],
                100.0 * usual.len() as f64 / values.len() as f64,
                values[0],
                values[values.len() - 1],
            ),
            Some(usual) => format!("{} in all", usual[0]),
            None => "none".to_owned(),
        }
    }
}

impl Row {
    /// The percentage of voyages that won `medal` or better. Bronze is for finishing in time.
    pub fn percent_winning(&self, medal: Medal) -> f64 {
        100.0 * self.mean(|run| (run.medal >= Some(medal)).into())
    }

    /// Of the voyages that finished in time, the percentage that won the medal foretold half way.
    pub fn percent_foretold(&self) -> Option<f64> {
        let right = self.mean(|run| (run.medal.is_some() && run.foretold == run.medal).into());
        Some(100.0 * 100.0 * right / self.percent_winning(Medal::Bronze))
            .filter(|it| it.is_finite())
    }

    pub fn mean(&self, figure: impl Fn(&Run) -> u32) -> f64 {
        let total: f64 = self.runs.iter().map(|run| f64::from(figure(run))).sum();
        total / self.runs.len().max(1) as f64
    }

    /// The median steps of the voyages that finished in time.
    pub fn median_steps(&self) -> Option<u32> {
        let finishers = self.runs.iter().filter(|run| run.medal.is_some());
        let mut steps: Vec<u32> = finishers.map(|run| run.steps).collect();
        steps.sort_unstable();
        steps.get(steps.len() / 2).copied()
    }
}

impl Display for Table {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}, {} worlds", self.scenario_name, self.goals.len())?;
        writeln!(out, "Days: {}", self.describe(|goals| goals.days))?;
        writeln!(out, "Tank: {}", self.describe(|goals| goals.tank))?;
        writeln!(out, "Letters: {}\n", self.describe(|goals| goals.letters))?;
        write_heading(
            out,
            "Finished | Mean score | Steps | Minutes | Letters | Tows | Silver+ |   Gold | Foretold",
        )?;
        self.rows.iter().try_for_each(|row| writeln!(out, "{row}"))?;
        if self.has_cargo { self.write_cargo(out) } else { Ok(()) }
    }
}

pub fn write_heading(out: &mut Formatter<'_>, headings: &str) -> fmt::Result {
    writeln!(out, "| {:30} | {headings} |", "Bot")?;
    write!(out, "|{:-<32}|", "")?;
    for heading in headings.split(" | ") {
        write!(out, "-{}:|", "-".repeat(heading.len()))?;
    }
    writeln!(out)
}

impl Display for Row {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (steps, minutes) = match self.median_steps() {
            Some(steps) => (steps.to_string(), format!("{:.1}", minutes(steps))),
            None => ("-".to_owned(), "-".to_owned()),
        };
        let foretold = self.percent_foretold().map_or("-".to_owned(), |it| format!("{it:.0}%"));
        write!(
            out,
            "| {:30} | {:7.1}% | {:10.0} | {steps:>5} | {minutes:>7} | {:7.1} | {:4.1} | {:6.1}% | {:5.1}% | {foretold:>8} |",
            self.name,
            self.percent_winning(Medal::Bronze),
            self.mean(|run| run.score.points()),
            self.mean(|run| run.score.deliveries()),
            self.mean(|run| run.tows),
            self.percent_winning(Medal::Silver),
            self.percent_winning(Medal::Gold),
        )
    }
}

/// How long the game takes to fly `steps` without hurrying.
pub fn minutes(steps: u32) -> f64 {
    f64::from(steps) * f64::from(STEP_FRAMES) / f64::from(60 * FRAME_RATE)
}
