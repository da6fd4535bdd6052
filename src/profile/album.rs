//! The stamps that a player has earned.

use super::Stamp;

/// The stamps that have been earned, and when.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Album {
    earned: Stamps,
    dates: [u32; Stamp::ALL.len()],
    /// Those that were first earned in the current or last voyage.
    pub(crate) from_this_voyage: Stamps,
}

/// A set of stamps, which gives them up in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamps(u128);

const _: () = assert!(Stamp::ALL.len() <= u128::BITS as usize);

impl Album {
    pub(crate) const EMPTY: Self =
        Self { earned: Stamps::NONE, dates: [0; _], from_this_voyage: Stamps::NONE };

    /// When `stamp` was earned, in seconds since the start of 2000 in UTC, if it has been.
    pub fn earned_at(&self, stamp: Stamp) -> Option<u32> {
        self.earned.has(stamp).then_some(self.dates[stamp as usize])
    }

    /// The stamps that were first earned in the current or last voyage.
    pub fn new_in_voyage(&self) -> impl ExactSizeIterator<Item = Stamp> + Clone + use<> {
        self.from_this_voyage
    }

    pub(crate) const fn earned(&self) -> Stamps {
        self.earned
    }

    /// Adds those `stamps` that are missing, with this `date`, and returns them.
    pub fn earn(&mut self, stamps: Stamps, date: u32) -> Stamps {
        let new = stamps.without(self.earned);
        new.for_each(|stamp| self.dates[stamp as usize] = date);
        self.earned.extend(new);
        new
    }

    /// Adds a `stored` album. A stamp that is in both keeps the earlier date.
    pub(super) fn merge(&mut self, stored: &Self) {
        if self.earned == Stamps::NONE {
            self.from_this_voyage = stored.from_this_voyage;
        }
        for stamp in stored.earned {
            let date = stored.dates[stamp as usize];
            self.dates[stamp as usize] = self.earned_at(stamp).map_or(date, |own| own.min(date));
            self.earned.extend([stamp]);
        }
    }
}

impl Stamps {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// Each of the `stamps` whose condition holds.
    pub(crate) fn of(stamps: &[(Stamp, bool)]) -> Self {
        Self(stamps.iter().fold(0, |set, &(stamp, is_in)| set | u128::from(is_in) << stamp as u8))
    }

    pub(crate) const fn has(self, stamp: Stamp) -> bool {
        self.0 >> stamp as u8 & 1 == 1
    }

    pub(crate) const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }
}

impl FromIterator<Stamp> for Stamps {
    fn from_iter<I: IntoIterator<Item = Stamp>>(stamps: I) -> Self {
        let mut set = Self::NONE;
        set.extend(stamps);
        set
    }
}

impl Extend<Stamp> for Stamps {
    fn extend<I: IntoIterator<Item = Stamp>>(&mut self, stamps: I) {
        stamps.into_iter().for_each(|stamp| self.0 |= 1 << stamp as u8);
    }
}

impl Iterator for Stamps {
    type Item = Stamp;

    fn next(&mut self) -> Option<Stamp> {
        let first = *Stamp::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Stamps {}
