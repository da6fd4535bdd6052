//! The game's side of the boundary with the OS.

use std::ops::Range;

use anyhow::{Result, ensure};

use super::{Os, tables::Table};

/// An address in the guest's memory.
pub type Address = usize;

/// The bytes that a guest sets aside for the OS's tables, frames and heap.
pub const ARENA_SIZE: usize = 8 << 20;

/// A game that a [`Console`](crate::Console) can run, on the emulated processor or natively.
#[expect(private_bounds, reason = "the methods that take addresses must not be public")]
pub trait LoadedGame: Guest {}

impl<G: Guest> LoadedGame for G {}

/// A loaded game, and the processor and memory that it runs on.
///
/// For [`Native`](crate::Native) that memory is this process's, and an address cannot be checked.
/// So the trait is private to this crate, which passes `read`, `write` and `call` only an address
/// in the arena, the entry point, or an address that the game gave to the OS for that use.
pub(crate) trait Guest {
    /// The bytes in a pointer.
    fn word_size(&self) -> usize;
    /// The bytes in a C enum.
    fn enum_size(&self) -> usize;
    /// The memory that the OS may use as it likes. It is aligned to 16 bytes.
    fn arena(&self) -> Range<Address>;
    /// The address of the game's event handler.
    fn entry(&self) -> Address;
    /// An address at which a call reaches the OS function in `slot` of `table`.
    fn gate(&self, table: Table, slot: usize) -> Address;
    /// Fills `bytes` from the guest's memory.
    fn read(&self, at: Address, bytes: &mut [u8]) -> Result<()>;
    /// Writes to the guest's memory.
    fn write(&mut self, at: Address, bytes: &[u8]) -> Result<()>;
    /// Runs one of the game's functions to its end, with `os` answering its calls.
    fn call(&mut self, os: &mut Os, function: Address, arguments: [usize; 3]) -> Result<i32>;
    /// The misses of the instruction cache so far, if this guest models one, and otherwise 0.
    fn cache_misses(&self) -> u64 {
        0
    }
    /// The instructions run so far, if this guest counts them, and otherwise 0.
    fn instructions(&self) -> u64 {
        0
    }
}

impl dyn Guest + '_ {
    pub(crate) fn read_bytes(&self, at: Address, length: usize) -> Result<Vec<u8>> {
        let mut bytes = vec![0; length];
        self.read(at, &mut bytes)?;
        Ok(bytes)
    }

    /// Reads a C string, without its NUL.
    pub(crate) fn read_string(&self, at: Address) -> Result<Vec<u8>> {
        let (mut text, mut byte) = (Vec::new(), [0]);
        loop {
            self.read(at + text.len(), &mut byte)?;
            if byte == [0] {
                return Ok(text);
            }
            text.extend(byte);
            ensure!(text.len() < 1024, "the string at {at:#x} has no end");
        }
    }

    /// Stores the low `size` bytes of a result, unless the game passed null to decline it.
    pub(crate) fn put(&mut self, at: Address, value: usize, size: usize) -> Result<()> {
        if at == 0 {
            return Ok(());
        }
        ensure!(at.is_multiple_of(size), "{at:#x} is not aligned to {size} bytes");
        self.write(at, &value.to_le_bytes()[..size])
    }
}
