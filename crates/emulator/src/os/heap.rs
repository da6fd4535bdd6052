//! The heap. New blocks hold garbage and are no better aligned than C promises, and writes
//! outside a live block are detected.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use anyhow::{Context, Result, ensure};

use super::guest::{Address, Guest};
use super::{GARBAGE, Os};

/// Bytes on each side of a block, which the game must leave alone.
const FENCE: [u8; 8] = [0xfe; 8];
const FREED: u8 = 0xdf;
/// How many of the latest freed blocks are watched for writes.
const WATCHED: usize = 32;

pub struct Heap {
    room: Range<Address>,
    /// Twice the size of a pointer, as from `malloc`: 8 on the device.
    alignment: usize,
    /// Where the search for room starts. It moves on, so a freed block is not soon used again.
    next: Address,
    sizes: BTreeMap<Address, usize>,
    freed: VecDeque<Range<Address>>,
    /// How often the game has called on the heap.
    pub calls: u64,
    /// The bytes in live blocks.
    pub used: usize,
    pub most_used: usize,
}

impl Os {
    pub(super) fn realloc(
        &mut self,
        guest: &mut dyn Guest,
        block: Address,
        size: usize,
    ) -> Result<Address> {
        self.heap.calls += 1;
        // A block always moves, so that a pointer kept across the call is caught.
        let new = if size == 0 { 0 } else { self.heap.allocate(guest, size)? };
        if block != 0 {
            let contents = self.heap.free(guest, block)?;
            if new != 0 {
                guest.write(new, &contents[..size.min(contents.len())])?;
            }
        }
        Ok(new)
    }
}

impl Heap {
    pub fn new(room: Range<Address>, word_size: usize) -> Self {
        let (sizes, freed) = Default::default();
        Self {
            next: room.start,
            room,
            alignment: 2 * word_size,
            sizes,
            freed,
            calls: 0,
            used: 0,
            most_used: 0,
        }
    }

    pub fn allocate(&mut self, guest: &mut dyn Guest, size: usize) -> Result<Address> {
        let block =
            self.find_room(self.next, size).or_else(|| self.find_room(self.room.start, size));
        let block = block.with_context(|| format!("the heap has no room for {size} bytes"))?;
        let start = block - FENCE.len();
        self.next = block + size + FENCE.len();
        self.freed.retain(|freed| freed.end <= start || freed.start >= self.next);
        guest.write(start, &[&FENCE, &*vec![GARBAGE; size], &FENCE].concat())?;
        self.sizes.insert(block, size);
        self.used += size;
        self.most_used = self.most_used.max(self.used);
        Ok(block)
    }

    /// Frees a block, and returns what it held.
    pub fn free(&mut self, guest: &mut dyn Guest, block: Address) -> Result<Vec<u8>> {
        let size = self.sizes.remove(&block);
        let size =
            size.with_context(|| format!("{block:#x} was freed twice, or never allocated"))?;
        check_fences(guest, block, size)?;
        let contents = guest.read_bytes(block, size)?;
        guest.write(block, &vec![FREED; size])?;
        self.used -= size;
        self.freed.truncate(WATCHED - 1);
        self.freed.push_front(block..block + size);
        Ok(contents)
    }

    /// Looks for writes beside live blocks and in freed ones.
    pub fn audit(&self, guest: &dyn Guest) -> Result<()> {
        for freed in &self.freed {
            let is_untouched =
                guest.read_bytes(freed.start, freed.len())?.iter().all(|&byte| byte == FREED);
            ensure!(is_untouched, "{:#x} was written after it was freed", freed.start);
        }
        (self.sizes.iter()).try_for_each(|(&block, &size)| check_fences(guest, block, size))
    }

    fn find_room(&self, mut from: Address, size: usize) -> Option<Address> {
        loop {
            // An odd multiple of the alignment, so that no block is better aligned by luck.
            let block = from.next_multiple_of(2 * self.alignment) + self.alignment;
            let end = block.checked_add(size).filter(|&end| end <= self.room.end - FENCE.len())?;
            match self.sizes.range(..end + 2 * FENCE.len()).next_back() {
                Some((start, size)) if start + size + FENCE.len() > from => {
                    from = start + size + FENCE.len()
                }
                _ => return Some(block),
            }
        }
    }
}

fn check_fences(guest: &dyn Guest, block: Address, size: usize) -> Result<()> {
    for at in [block - FENCE.len(), block + size] {
        let is_whole = guest.read_bytes(at, FENCE.len())? == FENCE;
        ensure!(is_whole, "the game wrote outside its block of {size} bytes at {block:#x}");
    }
    Ok(())
}
