//! The medal that a voyage is on course for.

use crate::score::SPARE_DAY_POINTS;
use crate::{Accuracy, FullWorld, LETTER_POINTS, Mail, Medal, STEPS_PER_DAY, Score, Voyage};

/// Until a voyage has shown otherwise, it is taken to have flown one part in so many between the paces of silver
/// and gold.
const TRUST: u32 = 6;

impl Voyage {
    /// The medal that the voyage would win if it went on as it has, and were home in time. There is
    /// no telling until it has scored, or has had time to.
    ///
    /// It would win the same share of what is still on offer as of what has gone by, unless the
    /// days ran out first.
    pub fn medal_in_prospect(&self, world: &FullWorld) -> Option<Medal> {
        let (score, (settled, open)) = (self.score(world), self.chances(world));
        let deadline = u32::from(world.deadline_days) * STEPS_PER_DAY;
        if score.points() == 0 && self.steps < deadline / TRUST {
            return None;
        }
        let trusted = (settled + open).div_ceil(TRUST).max(1);
        let [silver, gold] = world.rules.medal_shares;
        let won = score.points() + trusted * u32::from(silver + gold) / 200;
        // That part counts for half its days, because a voyage collects mail before it delivers any.
        let spent = self.steps.saturating_add(deadline.div_ceil(2 * TRUST)).max(1);

        let needed = scaled(open, spent, settled + trusted);
        let left = if self.relaxed { needed } else { deadline.saturating_sub(self.steps) };
        let to_come = scaled(needed.min(left), won, spent).min(open);
        let spare_days = deadline.saturating_sub(self.steps.saturating_add(needed)) / STEPS_PER_DAY;
        let points = score.points() + to_come + spare_days * SPARE_DAY_POINTS;

        let par = Score::par(world);
        let is_won = |medal: &Medal| medal.points_needed(par, world.rules) <= points;
        Medal::ALL.into_iter().rfind(is_won)
    }

    /// What par makes of the mail and outposts that have been won or lost, and of those that have not.
    fn chances(&self, world: &FullWorld) -> (u32, u32) {
        let (leg, mut settled, mut open) = (self.balloon.place.leg, 0, 0);
        let mut add = |points, is_open| *(if is_open { &mut open } else { &mut settled }) += points;
        for (sender, town) in world.towns() {
            let parcel = town.parcel.filter(|parcel| parcel.par_takes);
            let is_open = match self.mail[sender] {
                Mail::Waiting => sender.map >= leg,
                Mail::Aboard => world.due_leg(sender) >= leg,
                _ => false,
            };
            add(parcel.map_or(LETTER_POINTS, |parcel| parcel.kind.points()), is_open);
        }
        for (map, (land, dropped)) in (0..).zip(world.maps.iter().zip(self.airdrops.dropped)) {
            for outpost in 0..land.outposts.len() as u8 {
                add(Accuracy::Hit.points(), map >= leg && outpost >= dropped);
            }
        }
        (settled, open)
    }
}

/// `amount` times `parts`, divided by `whole`.
fn scaled(amount: u32, parts: u32, whole: u32) -> u32 {
    u32::try_from(u64::from(amount) * u64::from(parts) / u64::from(whole)).unwrap_or(u32::MAX)
}
