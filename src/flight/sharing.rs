//! What is said of a flight to those who have yet to fly its world: how it went, and never its route.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::{self, Display};

use rules::{FullWorld, Licence, MOST_STARS, Medal, Score, Voyage, stars_for};

use super::Flight;
use crate::profile::DAILY_IDENTITY;
use crate::world_code::Day;

/// How a flight ended. It displays as its figures, such as "47 steps, par 45".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A puzzle was solved.
    Puzzle {
        /// In so many steps.
        steps: u16,
        /// The fewest that there are.
        par: u16,
        /// From 1 to 3.
        stars: u8,
        /// Whether a hint was taken.
        is_hinted: bool,
    },
    /// A voyage came home.
    Voyage {
        /// Its score.
        points: u32,
        /// Par's.
        par: u32,
        /// There is none if it was late.
        medal: Option<Medal>,
    },
    /// A round was won or lost.
    Round {
        /// Its score.
        points: u32,
        /// How hard it was.
        licence: Licence,
        /// Whether it came home.
        is_won: bool,
    },
}

impl Outcome {
    /// That of a `voyage` that is over, or of a puzzle that has been flown again as one.
    pub fn of(world: &FullWorld, voyage: &Voyage, is_hinted: bool) -> Self {
        let points = voyage.score(world).points();
        match world.rules {
            rules if rules.is_puzzle() => Self::of_puzzle(world, voyage.steps as usize, is_hinted),
            rules if rules.is_round => {
                Self::Round { points, licence: world.licence, is_won: !voyage.is_lost(world) }
            }
            _ => {
                Self::Voyage { points, par: Score::par(world).points(), medal: voyage.medal(world) }
            }
        }
    }

    /// That of a puzzle that was solved in so many `steps`.
    pub fn of_puzzle(world: &FullWorld, steps: usize, is_hinted: bool) -> Self {
        let (par, stars) = (world.par.settings.len() as u16, stars_for(world, steps, is_hinted));
        Self::Puzzle { steps: steps as u16, par, stars, is_hinted }
    }

    /// A few words for what it won. A puzzle has its stars instead.
    pub(crate) fn award(self) -> impl Display {
        fmt::from_fn(move |out| match self {
            Self::Puzzle { is_hinted, .. } => {
                out.write_str(if is_hinted { "With a hint" } else { "" })
            }
            Self::Voyage { medal: None, .. } => out.write_str("Home late"),
            Self::Voyage { medal: Some(Medal::Cup), .. } => out.write_str("Beat par"),
            Self::Voyage { medal: Some(medal), .. } => write!(out, "{} medal", medal.name()),
            Self::Round { licence, is_won, .. } => {
                write!(
                    out,
                    "{} at licence {}",
                    if is_won { "Won" } else { "Lost" },
                    licence.number()
                )
            }
        })
    }

    /// What a result calls `world`: its scenario, and for an endless puzzle its date or its grade.
    pub(crate) fn title(world: &FullWorld) -> impl Display {
        let name = &world.scenario_name;
        fmt::from_fn(move |out| match (world.grade(), Day::of_daily_seed(world.seed)) {
            (Some(_), Some(day)) => write!(out, "{name}, {}", day.date()),
            (Some(grade), None) if world.scenario_identity == DAILY_IDENTITY => {
                write!(out, "Endless, grade {}", grade.number())
            }
            (Some(grade), None) => write!(out, "{name}, grade {}", grade.number()),
            (None, _) => out.write_str(name),
        })
    }
}

impl Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Puzzle { steps, par, .. } => write!(out, "{steps} steps, par {par}"),
            Self::Voyage { points, par, .. } => write!(out, "{points} points, par {par}"),
            Self::Round { points, .. } => write!(out, "{points} points"),
        }
    }
}

impl Flight {
    /// The link that opens it on the `site`, or without one its own line.
    pub fn link(&self, site: Option<&str>) -> String {
        address(site, "flight", self)
    }

    /// The link that opens its world alone, or without a `site` that world's code.
    pub fn world_link(&self, site: Option<&str>) -> String {
        address(site, "code", self.code)
    }

    /// The three lines that a player copies.
    pub fn result(&self, world: &FullWorld, outcome: Outcome, site: Option<&str>) -> String {
        let award = match outcome {
            Outcome::Puzzle { stars, .. } => {
                "★".repeat(stars.into()) + &"☆".repeat((MOST_STARS - stars).into())
            }
            _ => format!("{}:", outcome.award()),
        };
        let aid = match (self.is_hinted, self.relaxed) {
            (true, _) => ", with a hint",
            (_, true) => ", relaxed",
            _ => "",
        };
        let way_in = match self.choices.is_whole() {
            true => format!("Race it: {}", self.link(site)),
            false => format!("Fly it: {}", self.world_link(site)),
        };
        format!("Westerlies: {}\n{award} {outcome}{aid}\n{way_in}", Outcome::title(world))
    }
}

fn address(site: Option<&str>, name: &str, value: impl Display) -> String {
    match site {
        Some(site) => {
            format!("{}/#{name}={value}", site.trim_end_matches("index.html").trim_end_matches('/'))
        }
        None => value.to_string(),
    }
}
