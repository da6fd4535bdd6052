//! The first revision's instruction cache: 4 KB, two-way, in lines of 32 bytes.

use std::ops::Range;

const LINE_BYTES: u32 = 32;
const SETS: usize = 4096 / LINE_BYTES as usize / 2;
/// No address is in this line.
const NO_LINE: u32 = u32::MAX;

/// Which lines of code the cache holds.
pub struct InstructionCache {
    /// Each set's two lines, the one used last first.
    sets: [[u32; 2]; SETS],
}

impl InstructionCache {
    pub const EMPTY: Self = Self { sets: [[NO_LINE; 2]; SETS] };

    /// Reads the code at `addresses`, and returns how many of its lines were not in the cache.
    /// Each of those takes the place of the line in its set that was used longer ago.
    pub fn fetch(&mut self, addresses: Range<u32>) -> u64 {
        let mut misses = 0;
        for line in addresses.start / LINE_BYTES..addresses.end.div_ceil(LINE_BYTES) {
            let set = &mut self.sets[line as usize % SETS];
            if set[0] != line {
                misses += u64::from(set[1] != line);
                *set = [line, set[0]];
            }
        }
        misses
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The misses of each fetch in turn, from an empty cache.
    fn misses<const N: usize>(fetches: [Range<u32>; N]) -> [u64; N] {
        let mut cache = InstructionCache::EMPTY;
        fetches.map(|addresses| cache.fetch(addresses))
    }

    #[test]
    fn each_line_that_the_code_touches_misses_once() {
        assert_eq!(misses([0..2, 2..32, 30..34, 60..130, 0..160]), [1, 0, 1, 3, 0]);
    }

    #[test]
    fn a_loop_of_four_kilobytes_fits_and_one_of_six_always_misses() {
        assert_eq!(misses([0..4096, 0..4096]), [128, 0]);
        assert_eq!(misses([0..6144, 0..6144]), [192, 192]);
    }

    #[test]
    fn a_third_line_in_a_set_replaces_the_one_used_longer_ago() {
        let fetches = [0, 2048, 0, 4096, 0, 2048].map(|start| start..start + 2);
        assert_eq!(misses(fetches), [1, 1, 0, 1, 0, 1]);
    }
}
