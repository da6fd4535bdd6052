//! What each medal needs in one world. Medals are awarded by the figures that the screens show.

use crate::{FullWorld, Rules, Score, Voyage};

/// Every medal above bronze needs one town's mail in this many, which no days to spare make up for.
const MAIL_SHARE: u32 = 3;

/// The award for coming home in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    /// Home in time.
    Bronze,
    /// The first of the rules' [shares](crate::Rules::medal_shares) of par's points.
    Silver,
    /// The second of those shares.
    Gold,
    /// More points than par.
    Cup,
}

/// The least that wins a medal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MedalTerms {
    /// The last day on which to be home, unless the pace is relaxed.
    pub last_day: Option<u32>,
    /// The letters and parcels to deliver.
    pub deliveries: u32,
    /// The points to earn.
    pub points: u32,
}

impl Medal {
    /// From the least to the best.
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Cup];

    /// What players call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bronze => "Bronze",
            Self::Silver => "Silver",
            Self::Gold => "Gold",
            Self::Cup => "Cup",
        }
    }

    /// What this medal needs in `world`.
    pub fn terms(self, world: &FullWorld, relaxed: bool) -> MedalTerms {
        let (par, last_day) = (Score::par(world), (!relaxed).then_some(world.deadline_days.into()));
        let deliveries =
            if self == Self::Bronze { 0 } else { par.deliveries().div_ceil(MAIL_SHARE) };
        MedalTerms { last_day, deliveries, points: self.points_needed(par, world.rules) }
    }

    pub(crate) fn points_needed(self, par: Score, rules: Rules) -> u32 {
        let [silver, gold] = rules.medal_shares.map(u32::from);
        match self {
            Self::Bronze => 0,
            Self::Silver => (par.points().max(1) * silver).div_ceil(100),
            Self::Gold => (par.points().max(1) * gold).div_ceil(100),
            Self::Cup => par.points() + 1,
        }
    }
}

impl MedalTerms {
    /// Whether a voyage that came home with `score` meets them.
    pub fn are_met_by(self, score: Score) -> bool {
        self.last_day.is_none_or(|last| score.days <= last)
            && score.deliveries() >= self.deliveries
            && score.points() >= self.points
    }
}

impl Voyage {
    /// Whether too little mail has been delivered for any medal but bronze.
    pub fn is_short_of_mail(&self, world: &FullWorld) -> bool {
        self.score(world).deliveries() < Medal::Silver.terms(world, self.relaxed).deliveries
    }

    /// The best medal won, if the balloon is home in time. A round has none.
    pub fn medal(&self, world: &FullWorld) -> Option<Medal> {
        let score = (self.is_over && !world.rules.is_round).then(|| self.score(world))?;
        Medal::ALL.into_iter().rfind(|medal| medal.terms(world, self.relaxed).are_met_by(score))
    }
}
