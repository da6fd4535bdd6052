//! Counts instructions exactly, a straight run of them at a time.
//!
//! An instruction that an `it` block skips is counted, since the processor still has to issue it.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::Result;
use unicorn_engine::{HookType, RegisterARM, Unicorn};

use super::Arm;
use super::memory::STACK;

/// The bytes in a line of the processor's caches.
const CACHE_LINE: u64 = 32;

/// What ran between two calls to [`Arm::take_trace`].
#[derive(Debug, Default)]
pub struct Trace {
    /// Each straight run of code, as offsets in the image, and the instructions spent in it.
    pub blocks: Vec<(Range<u32>, u64)>,
    /// The instructions spent within the functions given to [`Arm::watch`], callees included.
    pub watched: u64,
    /// The cache lines read or written outside the stack, after [`Arm::trace_data`].
    pub data_lines: BTreeSet<u64>,
}

pub struct Meter {
    pub instructions: u64,
    /// The offset of the code that started to run last.
    pub latest_block: u32,
    pub bad_address: Option<u64>,
    image: Vec<u8>,
    base: u32,
    /// One for each halfword of the image, at which a block may start.
    blocks: Vec<Block>,
    /// The offsets of the blocks that have something in `spent`.
    visited: Vec<u32>,
    /// Where the running watched function will return to, and the count when it began.
    watching: Option<(u64, u64)>,
    trace: Trace,
    deadline: u64,
}

#[derive(Clone, Copy, Default)]
struct Block {
    spent: u64,
    size: u32,
    instructions: u16,
    is_watched: bool,
}

impl Arm {
    /// Adds the function at this offset to those whose whole cost a [`Trace`] reports.
    pub fn watch(&mut self, function: u32) {
        self.cpu.get_data_mut().blocks[function as usize / 2].is_watched = true;
    }

    /// Starts to note data accesses, which is slow. Call it before anything has run.
    pub fn trace_data(&mut self) -> Result<()> {
        let accesses = HookType::MEM_READ | HookType::MEM_WRITE;
        self.cpu.add_mem_hook(
            accesses,
            STACK.end,
            u32::MAX.into(),
            |cpu, _, address, size, _| {
                cpu.get_data_mut()
                    .trace
                    .data_lines
                    .extend(cache_lines(address..address + size as u64));
                // Unicorn stores the state of an `it` block for the hook's sake, and would go on to
                // apply it to the next block of code. This leaves only the Thumb bit.
                cpu.reg_write(RegisterARM::EPSR, 1 << 24).is_ok()
            },
        )?;
        Ok(())
    }

    /// Returns what has run since the last call, and starts afresh.
    pub fn take_trace(&mut self) -> Trace {
        let meter = self.cpu.get_data_mut();
        let mut trace = std::mem::take(&mut meter.trace);
        for offset in meter.visited.drain(..) {
            let block = &mut meter.blocks[offset as usize / 2];
            trace.blocks.push((offset..offset + block.size, std::mem::take(&mut block.spent)));
        }
        trace
    }
}

impl Trace {
    /// How many cache lines of code ran, for an image that starts on one.
    pub fn code_lines(&self) -> usize {
        let blocks = self.blocks.iter().map(|(code, _)| code.start.into()..code.end.into());
        blocks.flat_map(cache_lines).collect::<BTreeSet<_>>().len()
    }
}

impl Meter {
    pub fn new(image: Vec<u8>, base: u32) -> Self {
        Self {
            instructions: 0,
            latest_block: 0,
            bad_address: None,
            blocks: vec![Block::default(); image.len() / 2],
            image,
            base,
            visited: Vec::new(),
            watching: None,
            trace: Trace::default(),
            deadline: 0,
        }
    }

    pub fn set_watchdog(&mut self, instructions: u64) {
        self.deadline = self.instructions + instructions;
    }

    pub fn is_overdue(&self) -> bool {
        self.instructions > self.deadline
    }

    /// Counts a block that is about to run, and tells whether it opens a watched function.
    fn enter(&mut self, address: u64, size: u32) -> bool {
        if let Some((end, start_count)) = self.watching
            && end == address
        {
            self.trace.watched += self.instructions - start_count;
            self.watching = None;
        }
        let offset = address as u32 - self.base;
        let block = &mut self.blocks[offset as usize / 2];
        if block.size != size {
            block.size = size;
            block.instructions =
                count_instructions(&self.image[offset as usize..][..size as usize]);
        }
        if block.spent == 0 {
            self.visited.push(offset);
        }
        block.spent += u64::from(block.instructions);
        self.instructions += u64::from(block.instructions);
        self.latest_block = offset;
        block.is_watched && self.watching.is_none()
    }
}

/// Has the processor report each block of the image to its meter.
pub fn attach(cpu: &mut Unicorn<'static, Meter>) -> Result<()> {
    let (start, size) = (u64::from(cpu.get_data().base), cpu.get_data().image.len() as u64);
    cpu.add_block_hook(start, start + size - 1, |cpu, address, size| {
        let before = cpu.get_data().instructions;
        if cpu.get_data_mut().enter(address, size) {
            let link = cpu.reg_read(RegisterARM::LR).expect("every ARM has a link register");
            cpu.get_data_mut().watching = Some((link & !1, before));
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

fn cache_lines(bytes: Range<u64>) -> Range<u64> {
    bytes.start / CACHE_LINE..bytes.end.div_ceil(CACHE_LINE)
}
