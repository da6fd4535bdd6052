//! The hints that have been shown.

/// A set of hints, each known by a number from 0 to 255. Saves hold those, so each keeps its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hints([u8; 32]);

impl Hints {
    /// No hint has been shown.
    pub const NONE: Self = Self([0; _]);

    /// Whether the hint with this `number` has been shown.
    pub const fn has(&self, number: u8) -> bool {
        self.0[number as usize / 8] >> (number % 8) & 1 == 1
    }

    /// Notes that the hint with this `number` has been shown.
    pub const fn add(&mut self, number: u8) {
        self.0[number as usize / 8] |= 1 << (number % 8);
    }

    /// The numbers of the hints that have been shown, from the lowest.
    pub fn numbers(self) -> impl Iterator<Item = u8> {
        (0..=u8::MAX).filter(move |&number| self.has(number))
    }

    pub(super) fn merge(&mut self, stored: &Self) {
        stored.numbers().for_each(|number| self.add(number));
    }
}
