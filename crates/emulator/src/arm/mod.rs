//! Runs `pdex.bin` on Unicorn's Cortex-M7.

mod cache;
mod memory;
mod meter;
mod symbols;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use unicorn_engine::{Arch, ArmCpuModel, Mode, RegisterARM as Register, Unicorn, uc_error};

use crate::bundle::{self, Bundle, formats::Program};
use crate::os::guest::{ARENA_SIZE, Address, Guest};
use crate::os::registers::Registers;
use crate::os::tables::{SLOTS, Table};
use crate::os::{GARBAGE, Os, api};
use memory::{ARENA, GATES, RETURN_GATE, STACK};
use meter::Meter;
pub(crate) use meter::Trace;
pub(crate) use symbols::Symbols;

/// Where the two revisions of the hardware load a game; the second no better aligned than it must be.
pub const LOAD_ADDRESSES: [u32; 2] = [0x6000_0000, 0x9000_0008];

/// The stack that the OS is taken to be using when it calls back from within a call.
const OS_FRAME: u64 = 512;
/// What an OS call leaves in the registers that it need not preserve.
const CLOBBER: u64 = 0xbad0_bad1;

/// The device's program, ready to be loaded any number of times.
pub struct Executable {
    program: Program,
    symbols: Arc<Symbols>,
}

/// The device's processor and memory, with a game loaded.
pub struct Arm {
    cpu: Unicorn<'static, Meter>,
    base: u32,
    entry: u32,
    symbols: Arc<Symbols>,
    /// The lowest stack pointer at any call to the OS.
    lowest_stack: u64,
}

impl Executable {
    /// The bundle's `pdex.bin`, with the symbols that were shipped beside it.
    pub fn shipped(bundle: &Bundle) -> Result<Self> {
        Ok(Self {
            program: Program::decode(bundle.file("pdex.bin")?)?,
            symbols: Symbols::read(&bundle::read_shipped("Westerlies.elf")?)?.into(),
        })
    }

    /// The bytes of code and statics.
    pub(crate) fn size(&self) -> usize {
        self.program.image.len()
    }

    /// The names of its functions.
    pub(crate) fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// Loads it at `base`.
    pub fn load(&self, base: u32) -> Result<Arm> {
        let image = memory::relocate(&self.program, base);
        let meter = Meter::new(image.clone(), base);
        let mut cpu = Unicorn::new_with_data(Arch::ARM, Mode::THUMB, meter)?;
        cpu.ctl_set_cpu_model(ArmCpuModel::CORTEX_M7.into())?;
        memory::map(&mut cpu, &image, base, self.symbols.statics)?;
        // Every run ends at a gate, so Unicorn need not watch for an address to stop at.
        cpu.ctl_exits_enable()?;
        cpu.add_intr_hook(|cpu, _| cpu.emu_stop().expect("a running processor can stop"))?;
        meter::attach(&mut cpu)?;
        cpu.reg_write(Register::SP, STACK.end)?;
        let (entry, symbols) = (base + self.program.entry, self.symbols.clone());
        Ok(Arm { cpu, base, entry, symbols, lowest_stack: STACK.end })
    }
}

impl Arm {
    /// The most bytes of stack used so far.
    pub(crate) fn stack_used(&self) -> Result<u64> {
        let stack = self.cpu.mem_read_as_vec(STACK.start, (STACK.end - STACK.start) as usize)?;
        let untouched = stack.iter().take_while(|&&byte| byte == GARBAGE).count();
        Ok(STACK.end - self.lowest_stack.min(STACK.start + untouched as u64 / 4 * 4))
    }

    /// Adds the function at this offset to those whose whole cost a [`Trace`] reports.
    pub(crate) fn watch(&mut self, function: u32) {
        self.cpu.get_data_mut().watch(function);
    }

    /// Returns what has run since the last call, and starts afresh.
    pub(crate) fn take_trace(&mut self) -> Trace {
        self.cpu.get_data_mut().take_trace()
    }

    /// Runs from `start` to the next gate, and returns the gate's number.
    fn run(&mut self, start: u64) -> Result<usize> {
        match self.cpu.emu_start(start, 0, 0, 0) {
            Err(uc_error::INSN_INVALID) => bail!("the game panicked, or ran what is not code"),
            outcome => outcome?,
        }
        ensure!(
            !self.cpu.get_data().is_overdue(),
            "the watchdog fired: the game ran for ten seconds"
        );
        let gate = self.cpu.pc_read()?.checked_sub(GATES + 2).map(|offset| offset as usize / 2);
        gate.filter(|&gate| gate <= RETURN_GATE).context("the processor raised an exception")
    }

    /// Answers the call that stopped at `gate`, and returns the address to go on from.
    fn serve(&mut self, os: &mut Os, gate: usize) -> Result<u64> {
        use Register::{LR, R0, R1, R2, R3, R12, S0, S1, SP};
        let (stack, link) = (self.cpu.reg_read(SP)?, self.cpu.reg_read(LR)?);
        ensure!(stack.is_multiple_of(8), "the stack is not aligned to 8 bytes at a call to the OS");
        self.lowest_stack = self.lowest_stack.min(stack);

        let mut stacked = [[0; 4]; 2];
        if stack < STACK.end {
            self.cpu.mem_read(stack, stacked.as_flattened_mut())?;
        }
        let mut registers = Registers {
            floats: [self.cpu.reg_read(S0)?, self.cpu.reg_read(S1)?]
                .map(|bits| f32::from_bits(bits as u32)),
            ..Registers::default()
        };
        registers.words.extend(stacked.into_iter().rev().map(u32::from_le_bytes));
        for register in [R3, R2, R1, R0] {
            registers.words.push(self.cpu.reg_read(register)? as u32);
        }

        self.cpu.reg_write(SP, stack - OS_FRAME)?;
        api::serve(os, self, Table::ALL[gate / SLOTS], gate % SLOTS, &mut registers)?;
        let floats = (1..16).map(|number| S0 as i32 + number);
        for register in [R1, R2, R3, R12, LR].map(i32::from).into_iter().chain(floats) {
            self.cpu.reg_write(register, CLOBBER)?;
        }
        self.cpu.reg_write(R0, registers.result.map_or(CLOBBER, u64::from))?;
        self.cpu.reg_write(S0, registers.floats[0].to_bits().into())?;
        self.cpu.reg_write(SP, stack)?;
        Ok(link)
    }

    /// Adds to an error the function that was running, and any bad address.
    fn explain(&self, error: anyhow::Error) -> anyhow::Error {
        let function = self.symbols.name_at(self.cpu.get_data().latest_block);
        let caller = self.cpu.reg_read(Register::LR).unwrap_or(0) as u32;
        let place = format!(
            "in {function}, perhaps called by {}",
            self.symbols.name_at(caller.wrapping_sub(self.base))
        );
        match self.cpu.get_data().bad_address {
            Some(at) if (STACK.start - (1 << 20)..STACK.start).contains(&at) => {
                anyhow!("the stack overflowed {place}")
            }
            Some(at) => error.context(format!("bad access to {at:#x} {place}")),
            None => error.context(place),
        }
    }
}

impl Guest for Arm {
    fn word_size(&self) -> usize {
        4
    }

    fn enum_size(&self) -> usize {
        1
    }

    fn arena(&self) -> Range<Address> {
        ARENA as Address..ARENA as Address + ARENA_SIZE
    }

    fn entry(&self) -> Address {
        self.entry as Address
    }

    fn gate(&self, table: Table, slot: usize) -> Address {
        memory::gate_address(table as usize * SLOTS + slot) as Address
    }

    fn read(&self, at: Address, bytes: &mut [u8]) -> Result<()> {
        (self.cpu.mem_read(at as u64, bytes)).with_context(|| format!("the OS cannot read {at:#x}"))
    }

    fn write(&mut self, at: Address, bytes: &[u8]) -> Result<()> {
        (self.cpu.mem_write(at as u64, bytes))
            .with_context(|| format!("the OS cannot write {at:#x}"))
    }

    fn call(&mut self, os: &mut Os, function: Address, arguments: [usize; 3]) -> Result<i32> {
        ensure!(function % 2 == 1, "{function:#x} is not the address of Thumb code");
        if self.cpu.reg_read(Register::SP)? == STACK.end {
            self.cpu.get_data_mut().begin_call();
        }
        for (register, value) in
            [Register::R0, Register::R1, Register::R2].into_iter().zip(arguments)
        {
            self.cpu.reg_write(register, value as u64)?;
        }
        self.cpu.reg_write(Register::LR, memory::gate_address(RETURN_GATE))?;
        let mut next = function as u64;
        loop {
            next = match self.run(next) {
                Ok(RETURN_GATE) => return Ok(self.cpu.reg_read(Register::R0)? as i32),
                Ok(gate) => self.serve(os, gate),
                Err(error) => Err(error),
            }
            .map_err(|error| self.explain(error))?;
        }
    }

    fn cache_misses(&self) -> u64 {
        self.cpu.get_data().cache_misses
    }

    fn instructions(&self) -> u64 {
        self.cpu.get_data().instructions
    }
}
