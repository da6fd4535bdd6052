//! The shortest way to finish a puzzle from any point of a try: for a hint, and to judge each step.

use rules::{Balloon, FullWorld, Layer};

use super::route::NEVER;
use super::survey::{Survey, every_town};
use crate::{Budget, Status};

/// The resumable job. It surveys a puzzle when it is first asked, and then each answer is one search.
///
/// It is too large for the device's stack.
pub struct Adviser {
    survey: Survey,
    /// Whether the search for the question in hand has started.
    is_searching: bool,
    advice: Option<Advice>,
}

/// A shortest way on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// How many steps it takes.
    pub steps: u16,
    /// The setting for the first of them.
    pub setting: Layer,
}

impl Adviser {
    /// An adviser that knows no puzzle.
    pub const fn new() -> Self {
        Self { survey: Survey::new(), is_searching: false, advice: None }
    }

    /// Turns to the puzzle of `world`, and drops any question in hand.
    pub const fn start(&mut self, world: &FullWorld) {
        self.survey.start(world.tank);
        self.is_searching = false;
    }

    /// Drops any question in hand.
    pub const fn give_up(&mut self) {
        self.is_searching = false;
    }

    /// Works out the way on for a `balloon` with a bit in `towns_left` for each town that it has yet
    /// to land at. The question must stay the same until the answer is `Done`.
    pub fn advance(
        &mut self,
        world: &FullWorld,
        (balloon, towns_left): (Balloon, u8),
        budget: &mut Budget,
    ) -> Status {
        let (map, survey) = (&world.maps[0], &mut self.survey);
        if survey.advance(map, budget) == Status::Working {
            return Status::Working;
        }
        let visited = every_town(map) & !usize::from(towns_left);
        let rest = |survey: &Survey, town: usize| survey.routes.left(visited | 1 << town, town);
        let best = match map.town_at(balloon.place.aloft.spot).filter(|_| balloon.is_landed) {
            Some(town) => Some((rest(survey, town), Layer::Mid)),
            None => {
                if !core::mem::replace(&mut self.is_searching, true) {
                    let wanted = every_town(map) as u8;
                    survey.search.start(balloon.place.aloft, balloon.fuel, wanted, budget);
                }
                if survey.search.advance(map, budget) == Status::Working {
                    return Status::Working;
                }
                let ways =
                    survey.search.landings.into_iter().enumerate().filter_map(|(town, it)| {
                        Some((it?.steps.saturating_add(rest(survey, town)), it?.opening().next()?))
                    });
                ways.min()
            }
        };
        self.is_searching = false;
        self.advice = best
            .filter(|&(steps, _)| steps != NEVER)
            .map(|(steps, setting)| Advice { steps, setting });
        Status::Done
    }

    /// The last answer. There is none if the puzzle could not be solved from there.
    pub const fn advice(&self) -> Option<Advice> {
        self.advice
    }
}

impl Default for Adviser {
    fn default() -> Self {
        Self::new()
    }
}
