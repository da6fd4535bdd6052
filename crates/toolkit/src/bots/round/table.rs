//! The bots' results over many rounds, as Markdown tables.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

use rules::{Fitting, FullWorld, Layer, Licence};
use worldgen::Scenario;

use super::{Bot, Run, Shopping, Temper, proof};
use crate::bots::pilot::{Pace, Skill};
use crate::bots::table::{minutes, write_heading};
use crate::printable::printable;

/// The licence at which fittings are compared.
const FITTINGS_LICENCE: Licence = Licence::new(4).unwrap();

const LIMITED: Bot = Bot::limited(Temper::Steady, Shopping::Choosing);
/// Those that fly at every licence.
const PILOTS: [(&str, Bot); 5] = [
    ("Par", Bot::Par),
    ("Expert", Bot::Pilot(Skill::EXPERT, Pace::Front(Temper::Steady), Shopping::Choosing)),
    ("Limited", LIMITED),
    ("Limited, bold", Bot::limited(Temper::Bold, Shopping::Choosing)),
    ("Limited, cautious", Bot::limited(Temper::Cautious, Shopping::Choosing)),
];
/// Those that should lose even at the first.
const IDLERS: [(&str, Bot); 5] = [
    ("Limited, ignoring mail", Bot::Pilot(Skill::LIMITED, Pace::NoMail, Shopping::Choosing)),
    ("Random", Bot::Random),
    ("Holding Low", Bot::Holding(Layer::Low)),
    ("Holding Mid", Bot::Holding(Layer::Mid)),
    ("Holding High", Bot::Holding(Layer::High)),
];
/// Fittings that are meant to suit each other.
const PAIRS: [[Fitting; 2]; 4] = {
    use Fitting::*;
    [
        [JetSail, FrankingPress],
        [Scales, Oilskin],
        [TackingSail, RipValve],
        [HailCannon, FrankingPress],
    ]
};

/// Fittings with which a contract is soon met, and there is time to linger.
const WELL_PAID: [Fitting; 3] = [Fitting::Scales, Fitting::FrankingPress, Fitting::HailCannon];

/// Several bots' rounds of the same worlds. It displays as Markdown.
pub struct RoundTable {
    scenario_name: String,
    rows: Vec<Row>,
    /// What the search made of each way into each map, if the table has the last licence.
    proofs: Option<Vec<bool>>,
}

struct Row {
    name: String,
    bot: Bot,
    licence: Licence,
    runs: Vec<Run>,
}

impl RoundTable {
    /// A table for the worlds of `scenario`, with no worlds yet. It has each bot at those of
    /// these `licences` at which it tells something.
    pub fn new(scenario: &Scenario, licences: &RangeInclusive<Licence>) -> Self {
        let mut rows = Vec::new();
        let mut add = |name: &str, bot, licence| {
            if licences.contains(&licence) {
                rows.push(Row { name: name.into(), bot, licence, runs: Vec::new() });
            }
        };
        for (name, bot) in PILOTS {
            Licence::all().for_each(|licence| add(name, bot, licence));
        }
        add("Perfect", Bot::Perfect, Licence::LAST);
        IDLERS.into_iter().for_each(|(name, bot)| add(name, bot, Licence::FIRST));
        add(
            "Limited, buying at random",
            Bot::limited(Temper::Steady, Shopping::AtRandom),
            FITTINGS_LICENCE,
        );
        let singles = const { &Fitting::ALL }.chunks(1);
        for given in
            [&[][..]].into_iter().chain(singles).chain(const { &PAIRS }.iter().map(|it| &it[..]))
        {
            let names = Vec::from_iter(given.iter().map(|it| it.name())).join(" and ");
            let name = if given.is_empty() { "Limited, buying none" } else { &names };
            add(name, Bot::limited(Temper::Steady, Shopping::Given(given)), FITTINGS_LICENCE);
        }
        for (name, temper) in
            [("Well paid, bold", Temper::Bold), ("Well paid, cautious", Temper::Cautious)]
        {
            add(name, Bot::limited(temper, Shopping::Given(&WELL_PAID)), Licence::FIRST);
        }
        let proofs = licences.contains(&Licence::LAST).then(Vec::new);
        Self { scenario_name: printable(scenario.name()), rows, proofs }
    }

    /// Flies every bot round `world`.
    pub fn add(&mut self, mut world: FullWorld) {
        for row in &mut self.rows {
            world.licence = row.licence;
            row.runs.push(row.bot.fly(&world));
        }
        if let Some(proofs) = &mut self.proofs {
            world.licence = Licence::LAST;
            proofs.extend(proof::entries(&world));
        }
    }

    /// Takes in the worlds of `other`, so that several threads can each fill a table.
    pub fn append(&mut self, other: Self) {
        for (row, other) in self.rows.iter_mut().zip(other.rows) {
            row.runs.extend(other.runs);
        }
        if let Some((proofs, others)) = self.proofs.as_mut().zip(other.proofs) {
            proofs.extend(others);
        }
    }

    /// The percentage of worlds in which `row` did best, of those that are given one fitting.
    fn percent_best(&self, row: &Row) -> Option<f64> {
        let is_single = |row: &&Row| {
            matches!(row.bot, Bot::Pilot(_, Pace::Front(Temper::Steady), Shopping::Given([_])))
        };
        let result = |row: &Row, world: usize| (row.runs[world].is_won, row.runs[world].score);
        let is_best = |&world: &usize| {
            self.rows.iter().filter(is_single).all(|it| result(it, world) <= result(row, world))
        };
        let worlds = row.runs.len();
        is_single(&row)
            .then(|| 100.0 * (0..worlds).filter(is_best).count() as f64 / worlds.max(1) as f64)
    }
}

impl Row {
    fn total(&self, figure: fn(&Run) -> u32) -> f64 {
        self.runs.iter().map(figure).map(f64::from).sum()
    }

    fn mean(&self, figure: fn(&Run) -> u32) -> f64 {
        self.total(figure) / self.runs.len().max(1) as f64
    }

    /// The percentage of its maps with a contract that count in `figure`.
    fn percent_of_maps(&self, figure: fn(&Run) -> u32) -> f64 {
        100.0 * self.total(figure) / self.total(|run| run.maps).max(1.0)
    }

    /// How long its median win takes.
    fn minutes(&self) -> Option<f64> {
        let mut steps =
            Vec::from_iter(self.runs.iter().filter(|run| run.is_won).map(|run| run.steps));
        steps.sort_unstable();
        steps.get(steps.len() / 2).copied().map(minutes)
    }
}

impl Display for RoundTable {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let worlds = self.rows.first().map_or(0, |row| row.runs.len());
        writeln!(out, "{}, {worlds} worlds\n", self.scenario_name)?;
        write_heading(
            out,
            "Licence |   Wins | Score | Minutes | Tows | Caught | Short | Close | Best buy",
        )?;
        for row in &self.rows {
            writeln!(
                out,
                "| {:30} | {:7} | {:5.1}% | {:5.0} | {:>7} | {:4.1} | {:5.0}% | {:4.0}% | {:4.0}% | {:>8} |",
                row.name,
                row.licence.number(),
                100.0 * row.mean(|run| run.is_won.into()),
                row.mean(|run| run.score),
                row.minutes().map_or("-".into(), |it| format!("{it:.1}")),
                row.mean(|run| run.tows),
                row.percent_of_maps(|run| run.caught),
                row.percent_of_maps(|run| run.short),
                row.percent_of_maps(|run| run.close),
                self.percent_best(row).map_or("-".into(), |it| format!("{it:.0}%")),
            )?;
        }
        if let Some(proofs) = &self.proofs {
            let (won, all) = (proofs.iter().filter(|&&it| it).count(), proofs.len());
            writeln!(
                out,
                "\nAt licence 6, an exact search wins from {won} of the {all} ways into a map."
            )?;
        }
        Ok(())
    }
}
