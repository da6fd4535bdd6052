//! The hash by which world codes and the logbook know a scenario.
//!
//! It is fed an explicit list of 32-bit words, so no change to a type can move it. What released
//! elements feed it is fixed. A later attribute goes through [`Identity::add_unless_default`].

use rules::{Direction, Layer, Tile};

use crate::random::Span;

/// The hash of what has been added so far.
#[derive(Clone, Copy)]
pub(crate) struct Identity(u32);

/// A value that can be added to an [`Identity`].
pub(crate) trait Canonical {
    /// Adds the words that stand for this value.
    fn add_to(self, identity: &mut Identity);
}

impl Identity {
    pub const fn new() -> Self {
        Self(0)
    }

    pub const fn value(&self) -> u32 {
        self.0
    }

    pub fn add<T: Canonical>(&mut self, value: T) -> &mut Self {
        value.add_to(self);
        self
    }

    /// Adds an attribute that an element gained after its release. A file that leaves it at its
    /// default keeps the identity that it had before.
    pub fn add_unless_default<T: Canonical + PartialEq>(
        &mut self,
        attribute: &str,
        value: T,
        default: T,
    ) -> &mut Self {
        if value == default { self } else { self.add(attribute).add(value) }
    }
}

impl Canonical for u32 {
    fn add_to(self, identity: &mut Identity) {
        let mixed = (identity.0 ^ self).wrapping_add(1).wrapping_mul(0x9e37_79b1);
        identity.0 = mixed ^ mixed >> 15;
    }
}

/// Each of these is one word. The enums are public, so their numbers cannot change.
macro_rules! as_one_word {
    ($($type:ty),+) => {$(
        impl Canonical for $type {
            fn add_to(self, identity: &mut Identity) {
                identity.add(self as u32);
            }
        }
    )+};
}
as_one_word!(bool, i8, u8, u16, Direction, Layer, Tile);

/// The length, inverted so that no step's number can be mistaken for it, and then each byte.
impl Canonical for &str {
    fn add_to(self, identity: &mut Identity) {
        self.bytes().fold(identity.add(!(self.len() as u32)), Identity::add);
    }
}

/// 0, or else 1 and the value.
impl<T: Canonical> Canonical for Option<T> {
    fn add_to(self, identity: &mut Identity) {
        identity.add(self.is_some());
        if let Some(value) = self {
            identity.add(value);
        }
    }
}

impl<A: Canonical, B: Canonical> Canonical for (A, B) {
    fn add_to(self, identity: &mut Identity) {
        identity.add(self.0).add(self.1);
    }
}

impl<T: Canonical> Canonical for Span<T> {
    fn add_to(self, identity: &mut Identity) {
        identity.add(self.low).add(self.high);
    }
}

#[cfg(test)]
mod tests {
    use super::Identity;

    #[test]
    fn an_addition_counts_only_when_it_is_used() {
        let with = |name, value| Identity::new().add(7_u8).add_unless_default(name, value, 3_u8).0;
        assert_eq!(with("depth", 3), Identity::new().add(7_u8).0);
        for other in [with("depth", 3), with("depth", 5), with("width", 4)] {
            assert_ne!(with("depth", 4), other);
        }
    }
}
