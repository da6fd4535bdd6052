//! Points, pace and medals.

mod tally;
mod terms;

use worldgen::{MAP_WIDTH, Rules, STEPS_PER_DAY, World};

use super::{Phase, Place, Voyage};
pub use tally::{FORFEIT, Tally, parcel_points};

/// The points for each letter delivered.
pub const LETTER_POINTS: u32 = 10;
const SPARE_DAY_POINTS: u32 = 2;

/// How a voyage stands, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Days taken.
    pub days: u32,
    /// Letters delivered.
    pub letters: u32,
    /// Points for letters and, once home, for whole days to spare.
    pub score: u32,
}

/// The award for coming home in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    /// Home in time.
    Bronze,
    /// At least 60% of par's score (50% in an expedition), and a third of the mail.
    Silver,
    /// At least 80% of par's score (70% in an expedition), and a third of the mail.
    Gold,
}

impl Outcome {
    /// What par achieves in `world`.
    pub fn par(world: &World) -> Self {
        Self::at_home(world, world.par.settings.len() as u32, world.town_count() as u32)
    }

    fn at_home(world: &World, steps: u32, letters: u32) -> Self {
        let days = steps.div_ceil(STEPS_PER_DAY);
        let spare = u32::from(world.deadline_days).saturating_sub(days);
        Self { days, letters, score: letters * LETTER_POINTS + spare * SPARE_DAY_POINTS }
    }
}

impl Voyage {
    /// The days, letters and score so far.
    pub fn outcome(&self, world: &World) -> Outcome {
        let letters = self.mail.delivered_count();
        match self.phase {
            Phase::Home => Outcome::at_home(world, self.steps, letters),
            Phase::Landed | Phase::Flying => {
                Outcome { days: self.day(), letters, score: letters * LETTER_POINTS }
            }
        }
    }

    /// The medal won, if the balloon is home in time.
    pub fn medal(&self, world: &World) -> Option<Medal> {
        let outcome = (self.phase == Phase::Home).then(|| self.outcome(world))?;
        Medal::won(outcome, world, (Rules::Classic, Outcome::par(world)), self.relaxed)
    }

    /// The days since the deadline, if it has been missed.
    pub(crate) fn days_late(&self, world: &World) -> Option<u32> {
        self.is_overdue(world).then(|| self.day() - u32::from(world.deadline_days))
    }

    /// Whole days by which the balloon is ahead of the calendar; negative when it is behind.
    ///
    /// The calendar gives each map an equal share of the deadline, after setting aside time for
    /// the flight home across the homecoming map. This is what is left of the current map's
    /// share once the balloon has flown straight to its east edge.
    #[deprecated = "it jumps at each border; the game shows `days_to_spare`"]
    pub fn days_in_hand(&self, world: &World) -> i32 {
        /// Steps set aside for the homecoming map, on which only one town will do. With fewer,
        /// bots that keep to this pace are often late.
        const HOMECOMING_STEPS: i64 = 90;
        /// Steps allowed for each tile between the balloon and home. Winds seldom blow straight.
        const STEPS_PER_TILE_HOME: i64 = 2;
        let deadline = i64::from(world.deadline_days) * i64::from(STEPS_PER_DAY);
        let here = self.place.aloft.spot;
        let due = if self.place.is_homecoming(world) {
            let home = Place::start(world).aloft.spot;
            let tiles = home.x().abs_diff(here.x()) + home.y().abs_diff(here.y());
            deadline - STEPS_PER_TILE_HOME * tiles as i64
        } else {
            // A short voyage cannot spare so much, or even par would start behind.
            let set_aside = HOMECOMING_STEPS.min(deadline / 4);
            let legs_done = i64::from(self.place.leg) + 1;
            let leave_by = (deadline - set_aside) * legs_done / world.maps.len() as i64;
            leave_by - (MAP_WIDTH - here.x()) as i64
        };
        (due - i64::from(self.steps)).div_euclid(STEPS_PER_DAY.into()) as i32
    }
}
