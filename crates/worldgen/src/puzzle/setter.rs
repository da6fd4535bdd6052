//! Sets an endless puzzle: it judges try after try of the map's recipe, from each of its towns, until
//! one suits the grade. If none does, the best is made again.

use core::ops::RangeInclusive;

use rules::{Grade, MAX_PUZZLE_STEPS, Map};

use super::route::NEVER;
use super::shortcuts::{Greedy, is_solved_by_holding};
use super::survey::{Survey, every_town};
use crate::{Budget, Purpose, Status, Stream, price};

/// What is asked of one grade.
struct Brief {
    par: RangeInclusive<u16>,
    tank: RangeInclusive<u32>,
    /// Whether making for the nearest town must miss par.
    needs_an_order: bool,
    /// The tries after which a sound puzzle will do, however far it is from the rest of this.
    tries: u8,
}

/// Monday's to Sunday's. Every daily puzzle depends on these figures, so they never change.
const BRIEFS: [Brief; 7] = [
    Brief { par: 15..=21, tank: 26..=40, needs_an_order: false, tries: 10 },
    Brief { par: 26..=34, tank: 22..=34, needs_an_order: false, tries: 10 },
    Brief { par: 35..=42, tank: 20..=30, needs_an_order: true, tries: 8 },
    Brief { par: 43..=51, tank: 18..=26, needs_an_order: true, tries: 6 },
    Brief { par: 52..=60, tank: 17..=24, needs_an_order: true, tries: 6 },
    Brief { par: 61..=69, tank: 18..=24, needs_an_order: true, tries: 6 },
    Brief { par: 78..=96, tank: 15..=20, needs_an_order: true, tries: 7 },
];
/// The last try of a recipe that is judged, counting those that could not be flown.
const LAST_TRY: u8 = 31;
/// The steps of a leg that is neither over at once nor a long ride round the rim.
const LIVELY_LEG: RangeInclusive<u16> = 6..=24;
/// The steps at one setting that are not yet dull.
const LIVELY_RIDE: RangeInclusive<u16> = 0..=9;

/// The resumable job.
pub(crate) struct Setter {
    judged: u8,
    /// The next town from which the try in hand is to be judged.
    home: usize,
    best: Option<Candidate>,
    /// Whether the try in hand is the best, made again.
    is_settled: bool,
}

/// One try, from one of its towns. The lesser is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// How many of the two shortcuts work.
    shortcuts: u8,
    /// By how many steps its legs miss the brief, and twice those by which par does.
    miss: u16,
    attempt: u8,
    home: usize,
}

/// What becomes of a try.
pub(crate) enum Ruling {
    /// The budget ran out.
    Pending,
    /// It is the puzzle, starting from the town with this number.
    Keep(usize),
    /// The recipe is to be run again, as the try with this number.
    Remake(u8),
}

impl Setter {
    pub const fn new() -> Self {
        Self { judged: 0, home: 0, best: None, is_settled: false }
    }

    /// The tank for the try `attempt` of a puzzle whose scenario gives none. It grows once the usual
    /// tries are over, since they may have failed for want of fuel.
    pub fn tank(seed: u32, attempt: u8) -> u16 {
        let Brief { tank, tries, .. } = &BRIEFS[Grade::of(seed).index()];
        let mut stream = Stream::new(seed, 0, Purpose::Tank { attempt });
        stream.between(*tank.start(), *tank.end()) as u16
            + 2 * u16::from(attempt.saturating_sub(*tries))
    }

    /// How far it has come, from 0 to 1000. It cannot know, so each try counts for less than the last.
    pub fn progress(&self) -> u32 {
        1000 * u32::from(self.judged) / (u32::from(self.judged) + 3)
    }

    /// Judges the `map` that came of the try `attempt`, on which `survey` has been started.
    pub fn advance(
        &mut self,
        map: &Map,
        (grade, attempt): (Grade, u8),
        survey: &mut Survey,
        budget: &mut Budget,
    ) -> Ruling {
        if self.is_settled {
            return Ruling::Keep(self.best.map_or(0, |best| best.home));
        }
        let brief = &BRIEFS[grade.index()];
        while self.home < map.towns.len() {
            if !budget.remains() || survey.advance(map, budget) == Status::Working {
                return Ruling::Pending;
            }
            self.judge(map, brief, attempt, survey, budget);
            self.home += 1;
        }
        (self.judged, self.home) = (self.judged + 1, 0);
        let will_do =
            |best: Candidate| best.shortcuts == 0 && (best.miss == 0 || self.judged >= brief.tries);
        self.is_settled = attempt >= LAST_TRY || self.best.is_some_and(will_do);
        match self.best {
            _ if !self.is_settled => Ruling::Remake(attempt + 1),
            Some(best) if best.attempt != attempt => Ruling::Remake(best.attempt),
            // If no try can be solved, the solver says what is wrong with this one.
            best => Ruling::Keep(best.map_or(0, |best| best.home)),
        }
    }

    fn judge(
        &mut self,
        map: &Map,
        brief: &Brief,
        attempt: u8,
        survey: &Survey,
        budget: &mut Budget,
    ) {
        budget.spend(price::JUDGEMENT);
        let (home, towns) = (self.home, map.towns.len());
        let par = survey.routes.left(1 << home, home);
        if par == NEVER || usize::from(par) > MAX_PUZZLE_STEPS || towns < 2 {
            return;
        }
        let (mut at, mut visited, mut miss) = (home, 1 << home, 2 * outside(&brief.par, par));
        while visited != every_town(map) {
            let (_, next) = survey.routes.best(visited, at, towns, &survey.legs);
            miss += outside(&LIVELY_LEG, survey.legs[at][next])
                + outside(&LIVELY_RIDE, survey.rides[at][next]);
            (at, visited) = (next, visited | 1 << next);
        }
        let mut candidate = Candidate { shortcuts: 0, miss, attempt, home };
        if self.best.is_none_or(|best| candidate < best) {
            candidate.shortcuts = u8::from(is_solved_by_holding(map, survey.tank, home, budget))
                + u8::from(brief.needs_an_order && Greedy::new(map, survey).makes_par(home));
            self.best = Some(self.best.map_or(candidate, |best| best.min(candidate)));
        }
    }
}

/// By how much `steps` is not in `range`.
fn outside(range: &RangeInclusive<u16>, steps: u16) -> u16 {
    steps.abs_diff(steps.clamp(*range.start(), *range.end()))
}
