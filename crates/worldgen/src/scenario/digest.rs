//! The hash behind a scenario's identity.

use core::hash::Hasher;

/// A hash of parsed values that is the same on every machine.
///
/// Each integer is mixed in as one 32-bit word, so neither byte order nor the size of `usize`
/// matters. Saves and world codes hold the result, so a test pins it.
pub(super) struct Digest(u32);

impl Digest {
    pub const fn new() -> Self {
        Self(0)
    }

    pub const fn value(&self) -> u32 {
        self.0
    }

    /// Adds a name, with a length that no step's number can be mistaken for.
    pub fn add_text(&mut self, text: &str) {
        self.write_u32(!(text.len() as u32));
        self.write(text.as_bytes());
    }
}

impl Hasher for Digest {
    fn finish(&self) -> u64 {
        u64::from(self.0)
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u32(byte.into()));
    }

    fn write_u16(&mut self, number: u16) {
        self.write_u32(number.into());
    }

    fn write_u32(&mut self, number: u32) {
        let mixed = (self.0 ^ number).wrapping_add(1).wrapping_mul(0x9e37_79b1);
        self.0 = mixed ^ mixed >> 15;
    }

    fn write_usize(&mut self, number: usize) {
        self.write_u32(number as u32);
    }

    fn write_isize(&mut self, number: isize) {
        self.write_u32(number as u32);
    }
}
