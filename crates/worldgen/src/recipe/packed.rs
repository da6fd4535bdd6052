//! The small forms in which a step keeps its numbers. A scenario has room for 5,000 steps.

use core::num::NonZeroU8;

use super::MAX_SIDE;
use crate::identity::{Canonical, Identity};
use crate::random::Span;

/// Two spans of coordinates, in five bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SpanPair {
    low_bytes: [u8; 4],
    /// The ninth bit of each. The top bit is always set, so that an `Option` takes no more room.
    ninth_bits: NonZeroU8,
}

const TOP_BIT: NonZeroU8 = NonZeroU8::new(0x80).unwrap();
const _: () = assert!(MAX_SIDE <= 1 << 9);

impl SpanPair {
    pub fn new(first: Span<u16>, second: Span<u16>) -> Self {
        let [a, b, c, d] = [first.low, first.high, second.low, second.high];
        Self {
            low_bytes: [a as u8, b as u8, c as u8, d as u8],
            ninth_bits: TOP_BIT | (a >> 8 | b >> 8 << 1 | c >> 8 << 2 | d >> 8 << 3) as u8,
        }
    }

    pub fn get(self) -> (Span<u16>, Span<u16>) {
        let number = |index: usize| {
            u16::from_le_bytes([self.low_bytes[index], self.ninth_bits.get() >> index & 1])
        };
        (Span::new(number(0), number(1)), Span::new(number(2), number(3)))
    }
}

impl Canonical for SpanPair {
    fn add_to(self, identity: &mut Identity) {
        identity.add(self.get());
    }
}

/// A span of numbers of tiles, in six bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Count([u8; 3], [u8; 3]);

impl Count {
    pub fn new(Span { low, high }: Span<u32>) -> Self {
        let pack = |number: u32| [number as u8, (number >> 8) as u8, (number >> 16) as u8];
        Self(pack(low), pack(high))
    }

    pub fn get(self) -> Span<u32> {
        let unpack = |[low, middle, high]: [u8; 3]| u32::from_le_bytes([low, middle, high, 0]);
        Span::new(unpack(self.0), unpack(self.1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_coordinate_and_count_comes_back() {
        let last = MAX_SIDE as u16 - 1;
        for number in 0..=last {
            let (first, second) = (Span::new(number, last), Span::new(number / 2, last - number));
            assert_eq!(SpanPair::new(first, second).get(), (first, second));
            assert_eq!(SpanPair::new(second, first).get(), (second, first));
            let count = Span::new(number.into(), (u32::from(number) + 1) * MAX_SIDE);
            assert_eq!(Count::new(count).get(), count);
        }
    }
}
