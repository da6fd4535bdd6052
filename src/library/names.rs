//! File names, and a merge sort of them that can stop after any step.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::mem;

use worldgen::{Budget, Status};

/// The bit that tells a small letter from its capital. Names are compared as if each byte had it.
const CASE_BIT: u8 = 0x20;
/// What one step of the sort costs, besides a unit for every three bytes of the longest name.
const STEP_PRICE: u32 = 30;

/// Names that are gathered, and then put in order without regard to case.
///
/// The sort takes the same frames whatever order they came in, and so on every machine.
pub struct Names {
    /// In the order in which they came. The sort moves only their numbers.
    names: Vec<Box<[u8]>>,
    order: Vec<u16>,
    longest: usize,
    /// How long the runs of `order` are that are in order. Each pass merges them in pairs.
    run: usize,
    /// What this pass has merged, and how many of those came from the left of the present pair.
    merged: Vec<u16>,
    from_left: usize,
}

impl Names {
    pub const fn new() -> Self {
        Self {
            names: Vec::new(),
            order: Vec::new(),
            longest: 0,
            run: 1,
            merged: Vec::new(),
            from_left: 0,
        }
    }

    /// Forgets the names, and keeps the room.
    pub fn clear(&mut self) {
        self.names.clear();
        self.order.clear();
        self.merged.clear();
        (self.longest, self.run, self.from_left) = (0, 1, 0);
    }

    /// Adds one of at most 65,536 names, before the sort has begun.
    pub fn push(&mut self, name: &[u8]) {
        self.longest = self.longest.max(name.len());
        make_room(&mut self.order);
        self.order.push(self.names.len() as u16);
        make_room(&mut self.names);
        self.names.push(name.into());
    }

    pub fn len(&self) -> usize {
        self.names.len()
    }

    /// The name with this number, once they are sorted.
    pub fn get(&self, index: usize) -> Option<&[u8]> {
        self.order.get(index).map(|&number| self.name(number))
    }

    /// The number of `name`, once they are sorted.
    pub fn position(&self, name: &[u8]) -> Option<usize> {
        self.order.binary_search_by(|&other| compare(self.name(other), name)).ok()
    }

    /// Sorts until that is done or `budget` is spent.
    pub fn sort(&mut self, budget: &mut Budget) -> Status {
        while self.run < self.len() {
            if !budget.remains() {
                return Status::Working;
            }
            budget.spend(STEP_PRICE + self.longest as u32 / 3);
            self.merge_one();
        }
        Status::Done
    }

    /// The thousandths of the sort that are done.
    pub fn progress(&self) -> u32 {
        let (passes, done) = (self.len().next_power_of_two().ilog2(), self.run.ilog2());
        (1000 * done + (1000 * self.merged.len() / self.len().max(1)) as u32) / passes.max(1)
    }

    fn name(&self, number: u16) -> &[u8] {
        &self.names[usize::from(number)]
    }

    fn merge_one(&mut self) {
        let (count, taken) = (self.len(), self.merged.len() % (2 * self.run));
        if taken == 0 {
            self.from_left = 0;
        }
        let (start, from_right) = (self.merged.len() - taken, taken - self.from_left);
        let (left, right) = (start + self.from_left, start + self.run + from_right);
        let takes_left = from_right == self.run
            || right >= count
            || self.from_left < self.run
                && compare(self.name(self.order[left]), self.name(self.order[right])).is_le();
        self.from_left += usize::from(takes_left);
        make_room(&mut self.merged);
        self.merged.push(self.order[if takes_left { left } else { right }]);
        if self.merged.len() == count {
            mem::swap(&mut self.order, &mut self.merged);
            self.merged.clear();
            self.run *= 2;
        }
    }
}

/// The order of two names. Case decides only between names that are otherwise the same.
pub fn compare(left: &[u8], right: &[u8]) -> Ordering {
    let (left, right) = skip_alike(left, right, 0);
    let (left_end, right_end) = skip_alike(left, right, CASE_BIT);
    let small = |byte: &u8| byte | CASE_BIT;
    left_end.iter().map(small).cmp(right_end.iter().map(small)).then_with(|| left.cmp(right))
}

/// How many bytes two names start with that are the same.
pub fn shared_bytes(left: &[u8], right: &[u8]) -> usize {
    let (left_end, right_end) = skip_alike(left, right, 0);
    let more = left_end.iter().zip(right_end).take_while(|(left, right)| left == right).count();
    left.len() - left_end.len() + more
}

/// Drops the start that two names share but for the bits `ignored`, four bytes at a time.
fn skip_alike<'a>(left: &'a [u8], right: &'a [u8], ignored: u8) -> (&'a [u8], &'a [u8]) {
    let word = |bytes: &[u8; 4]| u32::from_ne_bytes(*bytes) | u32::from_ne_bytes([ignored; 4]);
    let pairs = left.as_chunks().0.iter().zip(right.as_chunks().0);
    let alike = 4 * pairs.take_while(|(left, right)| word(left) == word(right)).count();
    (&left[alike..], &right[alike..])
}

/// Grows a full list by a little. Doubling it would leave a long one with much room to spare.
fn make_room<T>(list: &mut Vec<T>) {
    if list.len() == list.capacity() {
        list.reserve_exact(list.len().clamp(4, 128));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_sort_in_single_steps_agrees_with_a_plain_one(
            mut plain in prop::collection::vec("(draft|DRAFT){0,3}[aAbB1 ]{0,6}", 0..70)
        ) {
            let (mut names, mut progress) = (Names::new(), 0);
            plain.iter().for_each(|name| names.push(name.as_bytes()));
            while names.sort(&mut Budget::new(1)) == Status::Working {
                prop_assert!(mem::replace(&mut progress, names.progress()) < progress);
            }
            plain.sort_by_key(|name| (name.to_lowercase(), name.clone()));
            prop_assert!((0..).map_while(|index| names.get(index)).eq(plain.iter().map(|name| name.as_bytes())));
        }
    }
}
