//! Finds which of a recipe's steps run, and in what order.

use rules::Grade;

use super::Step;
use super::entry::{Block, Entries, Entry, MAX_NESTING, after};
use crate::random::{Purpose, Span, Stream};
use crate::{Budget, price};

/// A way through a recipe's blocks.
///
/// Its choices have a stream of their own. So a `repeat` gives the same ground as its steps written
/// out, and a second walk, for the winds, takes the same way as the first.
pub(crate) struct Walk {
    /// There is none until it starts.
    choices: Option<Stream>,
    /// The number of the seed's grade.
    grade: u8,
    /// The number of the next entry.
    next: u8,
    /// The blocks that it is in, outermost first.
    laps: heapless::Vec<Lap, MAX_NESTING, u8>,
}

/// The entries from `start` to `end`, which run `left` more times before the walk goes to `exit`.
struct Lap {
    start: u8,
    end: u8,
    exit: u8,
    left: u16,
}

/// What a walk comes to next.
pub(crate) enum Visit {
    /// A step, and the number of its entry.
    Step(Step, u8),
    /// The start or the end of a block, which has been paid for.
    Block,
    End,
}

impl Walk {
    pub const fn new() -> Self {
        Self { choices: None, grade: 0, next: 0, laps: heapless::Vec::new() }
    }

    /// Goes to the start, for one try of map number `map` of the world `seed`.
    pub fn start(&mut self, seed: u32, map: usize, attempt: u8) {
        (self.choices, self.next) = (Some(Stream::new(seed, map, Purpose::Choices { attempt })), 0);
        self.grade = Grade::of(seed).number();
        self.laps.clear();
    }

    pub fn advance(&mut self, entries: &Entries, budget: &mut Budget) -> Visit {
        let here = self.next;
        if let Some(lap) = self.laps.last_mut().filter(|lap| lap.end == here) {
            if let Some(left) = lap.left.checked_sub(1) {
                (lap.left, self.next) = (left, lap.start);
            } else {
                self.next = lap.exit;
                self.laps.pop();
            }
            budget.spend(price::BLOCK);
            return Visit::Block;
        }
        match (entries.get(usize::from(here)), &mut self.choices) {
            (Some(&(Entry::Step(step), _)), _) => {
                self.next = after(entries, here);
                Visit::Step(step, here)
            }
            (Some(&(Entry::Block { block, end }, _)), Some(choices)) => {
                let lap = Lap::of(block, here + 1..end, entries, self.grade, choices);
                // Arriving at its end begins the first time round, if there is one.
                self.next = lap.end;
                self.laps.extend([lap]);
                budget.spend(price::BLOCK);
                Visit::Block
            }
            _ => Visit::End,
        }
    }
}

impl Lap {
    fn of(
        block: Block,
        held: core::ops::Range<u8>,
        entries: &Entries,
        grade: u8,
        choices: &mut Stream,
    ) -> Self {
        let whole = Self { start: held.start, end: held.end, exit: held.end, left: 1 };
        match block {
            Block::Group => whole,
            Block::Graded(grades) => Self { left: grades.holds(Span::only(grade)).into(), ..whole },
            Block::Repeat(times) => Self { left: times.draw(choices) as u16, ..whole },
            Block::OneOf => {
                let following = |&child: &u8| Some(after(entries, child)).filter(|&n| n < held.end);
                let mut children = core::iter::successors(Some(held.start), following);
                let chosen = choices.below(children.clone().count() as u32);
                let start = children.nth(chosen as usize).unwrap_or(held.start);
                Self { start, end: after(entries, start), ..whole }
            }
        }
    }
}
