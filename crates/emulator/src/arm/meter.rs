//! Counts instructions and cache misses exactly, a straight run of code at a time.
//!
//! An instruction that an `it` block skips is counted, since the processor still has to issue it.

use std::collections::BTreeMap;

use anyhow::Result;
use unicorn_engine::{RegisterARM, Unicorn};

use super::cache::InstructionCache;
use crate::timing::{self, MEGAHERTZ};

/// The cycles, ten seconds' worth, after which the OS ends a game that has not returned.
const WATCHDOG: u64 = 10 * MEGAHERTZ * 1_000_000;

/// What ran between two calls to [`Meter::take_trace`]. Code goes by its offset in the image.
#[derive(Debug, Default)]
pub struct Trace {
    /// Where each straight run of code starts, and the cycles spent in it.
    pub blocks: Vec<(u32, u64)>,
    /// The instructions spent within each function given to [`Meter::watch`], callees included.
    pub watched: BTreeMap<u32, u64>,
}

pub struct Meter {
    pub instructions: u64,
    pub cache_misses: u64,
    /// The offset of the code that started to run last.
    pub latest_block: u32,
    pub bad_address: Option<u64>,
    image: Vec<u8>,
    base: u32,
    cache: InstructionCache,
    /// One for each halfword of the image, at which a block may start.
    blocks: Vec<Block>,
    /// The offsets of the blocks that have some `cycles`.
    visited: Vec<u32>,
    watching: Option<WatchedCall>,
    watched: BTreeMap<u32, u64>,
    /// The cycles that the running call has left before the watchdog fires.
    cycles_left: u64,
}

#[derive(Clone, Copy, Default)]
struct Block {
    /// What it has taken since the last trace.
    cycles: u64,
    size: u32,
    instructions: u16,
    is_watched: bool,
}

/// A watched function that is running.
#[derive(Clone, Copy)]
struct WatchedCall {
    function: u32,
    return_address: u64,
    instructions_before: u64,
}

impl Meter {
    pub fn new(image: Vec<u8>, base: u32) -> Self {
        Self {
            instructions: 0,
            cache_misses: 0,
            latest_block: 0,
            bad_address: None,
            blocks: vec![Block::default(); image.len() / 2],
            image,
            base,
            cache: InstructionCache::EMPTY,
            visited: Vec::new(),
            watching: None,
            watched: BTreeMap::new(),
            cycles_left: WATCHDOG,
        }
    }

    /// Has traces report the whole cost of the function at this offset.
    pub fn watch(&mut self, function: u32) {
        self.blocks[function as usize / 2].is_watched = true;
    }

    /// Returns what has run since the last call, and starts afresh.
    pub fn take_trace(&mut self) -> Trace {
        let take = |offset| (offset, std::mem::take(&mut self.blocks[offset as usize / 2].cycles));
        Trace {
            blocks: self.visited.drain(..).map(take).collect(),
            watched: std::mem::take(&mut self.watched),
        }
    }

    /// Readies for a frame or an event. The OS has run since the last, and has filled the cache.
    pub fn begin_call(&mut self) {
        self.cache = InstructionCache::EMPTY;
        self.cycles_left = WATCHDOG;
    }

    pub fn is_overdue(&self) -> bool {
        self.cycles_left == 0
    }

    /// Counts a block that is about to run, and tells whether it opens a watched function.
    fn enter(&mut self, address: u64, size: u32) -> bool {
        if let Some(call) = self.watching
            && call.return_address == address
        {
            *self.watched.entry(call.function).or_default() +=
                self.instructions - call.instructions_before;
            self.watching = None;
        }
        let (address, offset) = (address as u32, address as u32 - self.base);
        let block = &mut self.blocks[offset as usize / 2];
        if block.size != size {
            block.size = size;
            block.instructions =
                count_instructions(&self.image[offset as usize..][..size as usize]);
        }
        if block.cycles == 0 {
            self.visited.push(offset);
        }
        let misses = self.cache.fetch(address..address + size);
        let cycles = timing::cycles(block.instructions.into(), misses);
        block.cycles += cycles;
        self.cycles_left = self.cycles_left.saturating_sub(cycles);
        self.instructions += u64::from(block.instructions);
        self.cache_misses += misses;
        self.latest_block = offset;
        block.is_watched && self.watching.is_none()
    }
}

/// Has the processor report each block of the image to its meter.
pub fn attach(cpu: &mut Unicorn<'static, Meter>) -> Result<()> {
    let (start, size) = (u64::from(cpu.get_data().base), cpu.get_data().image.len() as u64);
    cpu.add_block_hook(start, start + size - 1, |cpu, address, size| {
        let meter = cpu.get_data_mut();
        let instructions_before = meter.instructions;
        if meter.enter(address, size) {
            let function = meter.latest_block;
            let link = cpu.reg_read(RegisterARM::LR).expect("every ARM has a link register");
            cpu.get_data_mut().watching =
                Some(WatchedCall { function, return_address: link & !1, instructions_before });
        }
        if cpu.get_data().is_overdue() {
            cpu.emu_stop().expect("a running processor can stop");
        }
    })?;
    Ok(())
}

/// A Thumb instruction is two bytes, or four if its first halfword is 0xe800 or more.
fn count_instructions(mut code: &[u8]) -> u16 {
    let mut count = 0;
    while let [_, high, ..] = *code {
        code = code.get(if high >= 0xe8 { 4 } else { 2 }..).unwrap_or_default();
        count += 1;
    }
    count
}
