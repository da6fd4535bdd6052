//! What each medal needs in one world. Medals are awarded by the figures that the screens show.

use worldgen::{FullWorld, Rules, World};

use super::{Medal, Outcome};

/// The shares of par's score, in percent, that earn silver and gold.
const CLASSIC_SHARES: [u32; 2] = [60, 80];
/// The same in an expedition, whose par has far more to win by knowing every wind.
const EXPEDITION_SHARES: [u32; 2] = [50, 70];
/// Both also need one letter in this many, which no days to spare make up for.
const MAIL_SHARE: u32 = 3;

/// The least that wins a medal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    /// The last day on which to be home, unless the pace is relaxed.
    pub last_day: Option<u32>,
    pub letters: u32,
    pub score: u32,
}

impl Medal {
    /// From the least to the best.
    pub(crate) const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Bronze => "Bronze",
            Self::Silver => "Silver",
            Self::Gold => "Gold",
        }
    }

    /// What this medal needs in `world`.
    pub(crate) fn terms(self, world: &FullWorld, relaxed: bool) -> Terms {
        self.terms_in(world, (world.rules(), Outcome::full_par(world)), relaxed)
    }

    /// The best that `outcome` wins in a `world` with these rules and this par.
    pub(super) fn won(
        outcome: Outcome,
        world: &World,
        goal: (Rules, Outcome),
        relaxed: bool,
    ) -> Option<Self> {
        Self::ALL.into_iter().rfind(|it| it.terms_in(world, goal, relaxed).are_met_by(outcome))
    }

    fn terms_in(self, world: &World, (rules, par): (Rules, Outcome), relaxed: bool) -> Terms {
        let last_day = (!relaxed).then_some(world.deadline_days.into());
        let shares = if rules == Rules::Expedition { EXPEDITION_SHARES } else { CLASSIC_SHARES };
        let percent = match self {
            Self::Bronze => return Terms { last_day, letters: 0, score: 0 },
            Self::Silver => shares[0],
            Self::Gold => shares[1],
        };
        Terms {
            last_day,
            letters: par.letters.div_ceil(MAIL_SHARE),
            score: (par.score.max(1) * percent).div_ceil(100),
        }
    }
}

impl Terms {
    pub fn are_met_by(self, outcome: Outcome) -> bool {
        self.last_day.is_none_or(|last| outcome.days <= last)
            && outcome.letters >= self.letters
            && outcome.score >= self.score
    }
}

#[cfg(test)]
mod tests {
    use worldgen::{BUILT_IN_SCENARIOS, Scenario, Use};

    use super::*;

    #[test]
    fn each_figure_is_the_very_least_that_the_rules_accept() {
        for (seed, built_in) in (0..12).zip(BUILT_IN_SCENARIOS[..3].iter().cycle()) {
            let scenario = Scenario::parse(built_in.xml.as_bytes(), Use::Flying).unwrap();
            let world = FullWorld::generate(&scenario, seed).unwrap();
            let par = Outcome::par(&world);
            for (medal, percent) in [(Medal::Silver, 60), (Medal::Gold, 80)] {
                let least = Outcome {
                    days: world.deadline_days.into(),
                    letters: (0..par.letters).find(|letters| 3 * letters >= par.letters).unwrap(),
                    score: (0..par.score).find(|score| score * 100 / par.score >= percent).unwrap(),
                };
                let (Outcome { days, letters, score }, terms) = (least, medal.terms(&world, false));
                assert_eq!(terms, Terms { last_day: Some(days), letters, score });
                assert!(terms.are_met_by(least));
                assert!(!terms.are_met_by(Outcome { days: days + 1, ..least }));
                assert!(!terms.are_met_by(Outcome { letters: letters - 1, ..least }));
                assert!(!terms.are_met_by(Outcome { score: score - 1, ..least }));
                assert!(medal.terms(&world, true).are_met_by(Outcome { days: u32::MAX, ..least }));
            }
        }
    }
}
