//! The line of results for a flight that is over.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use rules::{FullWorld, MOST_STARS, Replay, Score, Voyage, stars_for};
use westerlies::flight::Flight;

use crate::{output, terminal};

/// Flies `flight` again in its `world`, and says how it went. It fails if that cannot be flown.
pub fn of_flight(world: &FullWorld, flight: &Flight) -> Result<String> {
    let mut replay = Replay::new();
    replay.fly(world, flight.relaxed, Some(&flight.choices))?;
    Ok(match world.rules.is_puzzle() {
        true => of_puzzle(world, replay.steps().into(), flight.is_hinted),
        false => of_voyage(world, &replay.voyage),
    })
}

/// Says how a `voyage` or a round went.
pub fn of_voyage(world: &FullWorld, voyage: &Voyage) -> String {
    let score = voyage.score(world);
    let ending = if world.rules.is_round { of_round(world, voyage) } else { of_mail(world, score) };
    let pace = if voyage.relaxed { ", relaxed" } else { "" };
    format!("{}: {ending}{pace}, score {}", title(world), score.points())
}

/// Prints the `line`: on standard output, unless one of the `paths` took that.
pub fn print(line: &str, paths: &[&Path]) -> Result<()> {
    if paths.contains(&Path::new(output::STANDARD_OUTPUT)) {
        terminal::say(line);
    } else {
        writeln!(io::stdout(), "{}", toolkit::printable(line))?;
    }
    Ok(())
}

fn title(world: &FullWorld) -> String {
    let grade = world.grade().map_or(String::new(), |it| format!(", grade {}", it.number()));
    format!("{}, seed {}{grade}", world.scenario_name, world.seed)
}

fn of_puzzle(world: &FullWorld, steps: usize, is_hinted: bool) -> String {
    let (stars, par) = (stars_for(world, steps, is_hinted), world.par.settings.len());
    let (title, hint) = (title(world), if is_hinted { "a hint and " } else { "" });
    format!(
        "{title}: solved in {steps} steps, with {hint}{stars} of {MOST_STARS} stars; par is {par}"
    )
}

fn of_mail(world: &FullWorld, score: Score) -> String {
    let (days, letters) = (world.deadline_days, world.town_count());
    let mut words = format!(
        "home in {} of {days} days with {} of {letters} letters",
        score.days,
        score.deliveries()
    );
    if world.rules.has_parcels {
        words += &format!(" ({} as parcels)", score.parcels);
    }
    if world.rules.has_airdrops {
        words += &format!(", {} of {} outposts hit", score.hits, world.outpost_count());
    }
    words
}

fn of_round(world: &FullWorld, voyage: &Voyage) -> String {
    // Home's map has no contract.
    let has_contract = |&(leg, _): &(u8, _)| leg > 0;
    let maps = voyage.ledger.route().filter(has_contract).count();
    let met = maps - voyage.ledger.marks().filter(has_contract).count();
    let (licence, steps) = (world.licence.number(), voyage.steps);
    let ending = if voyage.is_lost(world) { "lost" } else { "won" };
    format!("{ending} at licence {licence} in {steps} steps, with {met} of {maps} contracts met")
}
