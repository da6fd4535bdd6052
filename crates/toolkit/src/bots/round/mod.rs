//! The bots that fly a round.

mod proof;
mod search;
mod table;
#[cfg(test)]
mod tests;

use oorandom::Rand32;
use rules::{Event, FullWorld, Layer, Order, Verdict, Voyage};

use super::pilot::{Pace, Pilot, Skill};
use super::shopping::Shopping;
use super::temper::Temper;
use search::Search;
pub use table::RoundTable;

/// A bot that is still flying after so many steps never will finish.
const MOST_STEPS: u32 = 3_000;
/// A map is close if it ends with the front so few steps away, or the postage so near the contract.
const CLOSE_STEPS: u16 = 10;
const CLOSE_POSTAGE: u32 = 20;

/// A way of flying a round.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Bot {
    /// Flies par, as the autopilot does.
    Par,
    /// Knows every wind, finds a way to meet each contract, and is never late. It buys nothing.
    Perfect,
    /// Knows what a player knows.
    Pilot(Skill, Pace, Shopping),
    Random,
    Holding(Layer),
}

/// How one round went.
#[derive(Clone, Copy, Default)]
struct Run {
    is_won: bool,
    score: u32,
    /// Steps flown. A tow takes no time.
    steps: u32,
    tows: u32,
    /// The maps with a contract that it finished, those that were close, and its black marks.
    maps: u32,
    close: u32,
    caught: u32,
    short: u32,
}

impl Bot {
    const fn limited(temper: Temper, shopping: Shopping) -> Self {
        Self::Pilot(Skill::LIMITED, Pace::Front(temper), shopping)
    }

    fn fly(self, world: &FullWorld) -> Run {
        let (mut voyage, mut run) = (Voyage::new(), Run::default());
        voyage.begin(world, false);
        if self == Self::Perfect {
            fly_perfectly(world, &mut voyage, &mut run);
        } else {
            self.fly_step_by_step(world, &mut voyage, &mut run);
        }
        let marks = |wanted| voyage.ledger.marks().filter(|&(_, it)| it == wanted).count() as u32;
        Run {
            is_won: voyage.is_over && !voyage.is_lost(world),
            score: voyage.score(world).points(),
            tows: voyage.tows.into(),
            maps: voyage.ledger.route().skip(1).count() as u32,
            caught: marks(Verdict::Caught),
            short: marks(Verdict::Short),
            ..run
        }
    }

    fn fly_step_by_step(self, world: &FullWorld, voyage: &mut Voyage, run: &mut Run) {
        let (mut random, mut pilot) = (Rand32::new(world.seed.into()), Pilot::new());
        if let Self::Pilot(.., shopping) = self {
            shopping.equip(voyage);
        }
        while !voyage.is_over && run.steps < MOST_STEPS {
            let steps = run.steps as usize;
            let order: Order = match self {
                Self::Par | Self::Perfect => {
                    voyage.act_as_par(world, steps);
                    world.par.settings.get(steps).copied().unwrap_or(Layer::Mid).into()
                }
                Self::Pilot(skill, pace, shopping) => {
                    shopping.shop(world, voyage, &mut random);
                    pilot.choose(world, voyage, skill, pace, &mut random)
                }
                Self::Random => Layer::ALL[random.rand_range(0..3) as usize].into(),
                Self::Holding(layer) => layer.into(),
            };
            let lead = voyage.balloon.lead(world);
            for event in voyage.step(world, order) {
                if let (Event::Judged(leg, verdict), Some(lead)) = (event, lead) {
                    let gap = world
                        .contract(leg)
                        .abs_diff(voyage.ledger.postage[usize::from(leg)].into());
                    let is_close = verdict == Verdict::Caught
                        || lead <= CLOSE_STEPS.into()
                        || gap <= CLOSE_POSTAGE;
                    run.close += u32::from(is_close);
                }
            }
            run.steps += 1;
        }
    }
}

/// For this bot a map is close if it could not have been won after a delay of [`CLOSE_STEPS`].
fn fly_perfectly(world: &FullWorld, voyage: &mut Voyage, run: &mut Run) {
    while !voyage.is_over {
        let leg = voyage.balloon.place.leg;
        let (mut search, mut delayed) = (Search::new(world, leg), voyage.clone());
        delayed.balloon.steps_here = CLOSE_STEPS;
        run.close += u32::from(world.front(leg).is_some() && !search.can_win(&delayed));
        while voyage.balloon.place.leg == leg && !voyage.is_over {
            let Some(flight) = search.next_flight(voyage) else { return };
            run.steps += flight.len() as u32;
            flight.into_iter().for_each(|action| action.take(world, voyage));
        }
    }
}
