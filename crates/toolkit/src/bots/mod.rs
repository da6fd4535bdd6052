//! Bots that measure how hard the game is. They fly by [`Voyage::step`], as a player does.

mod knowledge;
mod lookahead;
mod lulls;
mod parcels;
mod pilot;
mod round;
mod shopping;
mod table;
mod temper;
#[cfg(test)]
mod tests;

use oorandom::Rand32;
use rules::{FullWorld, Layer, Medal, Order, Score, Voyage};

use parcels::Parcels;
use pilot::{Pace, Pilot, Skill};
pub use round::RoundTable;
pub use table::Table;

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

/// The bots that an expedition's table has as well. Each is the limited bot but for one thing.
const EXPEDITION_BOTS: [(&str, Bot); 2] = [
    ("Limited, taking every parcel", Bot::limited(Parcels::Always)),
    ("Limited, taking no parcel", Bot::limited(Parcels::Never)),
];

/// A way of choosing the height.
#[derive(Clone, Copy)]
enum Bot {
    /// Sees everything, and flies par.
    Planner,
    /// Knows what a player knows.
    Pilot(Skill, Pace),
    /// Picks a random height at every step.
    Random,
    /// Never touches the crank.
    Holding(Layer),
}

/// How one voyage went.
struct Run {
    /// Every voyage that is home in time wins one.
    medal: Option<Medal>,
    /// What the panel said it was on course for, on entering the second half of the ring.
    foretold: Option<Medal>,
    score: Score,
    /// Steps flown. Days lost to a tow take no time.
    steps: u32,
    tows: u32,
}

impl Bot {
    const fn limited(parcels: Parcels) -> Self {
        let mut skill = Skill::LIMITED;
        skill.parcels = parcels;
        Self::Pilot(skill, Pace::Reserve(4))
    }

    /// Flies until the balloon is home or the deadline has passed.
    fn fly(self, world: &FullWorld) -> Run {
        let mut voyage = Voyage::new();
        voyage.begin(world, false);
        let mut random = Rand32::new(world.seed.into());
        let mut pilot = Pilot::new();
        let (mut steps, mut foretold) = (0, None);
        while !voyage.is_over && !voyage.is_overdue(world) {
            let order: Order = match self {
                Self::Planner => {
                    voyage.act_as_par(world, steps);
                    world.par.settings.get(steps).copied().unwrap_or(Layer::Mid).into()
                }
                Self::Pilot(skill, pace) => {
                    pilot.choose(world, &mut voyage, skill, pace, &mut random)
                }
                Self::Random => Layer::ALL[random.rand_range(0..3) as usize].into(),
                Self::Holding(layer) => layer.into(),
            };
            voyage.step(world, order);
            steps += 1;
            if foretold.is_none() && 2 * usize::from(voyage.balloon.place.leg) >= world.maps.len() {
                foretold = voyage.medal_in_prospect(world);
            }
        }
        Run {
            medal: voyage.medal(world),
            foretold,
            score: voyage.score(world),
            steps: steps as u32,
            tows: voyage.tows.into(),
        }
    }
}
