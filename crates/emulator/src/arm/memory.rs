//! The device's address space. Whatever is not listed here is unmapped, address 0 included.

use std::ops::Range;

use anyhow::Result;
use unicorn_engine::{HookType, Prot, Unicorn};

use super::meter::Meter;
use crate::bundle::formats::Program;
use crate::os::GARBAGE;
use crate::os::guest::ARENA_SIZE;
use crate::os::tables::{SLOTS, Table};

/// One `svc` instruction for each slot of each table. Running one stops the processor.
pub const GATES: u64 = 0x0800_0000;
/// The gate after those, to which the game's functions return.
pub const RETURN_GATE: usize = Table::ALL.len() * SLOTS;
/// Ten kilobytes, with nothing below to overflow into.
pub const STACK: Range<u64> = 0x2010_0000..0x2010_0000 + 10 * 1024;
/// The OS's tables, the frames and the heap.
pub const ARENA: u64 = 0x6800_0000;

const PAGE: u64 = 4096;
const SVC: [u8; 2] = [0x00, 0xdf];

/// The address to call, with its Thumb bit.
pub fn gate_address(gate: usize) -> u64 {
    GATES + 2 * gate as u64 + 1
}

/// Does all that the device's loader does: adds `base` to each listed word.
pub fn relocate(program: &Program, base: u32) -> Vec<u8> {
    let mut image = program.image.clone();
    for &offset in &program.relocations {
        let word = image[offset as usize..].first_chunk_mut().expect("offsets were checked");
        *word = u32::from_le_bytes(*word).wrapping_add(base).to_le_bytes();
    }
    image
}

/// Maps everything. The image's pages below the offset `statics` cannot be written, and those
/// above it cannot be run; that catches stray pointers, and also makes Unicorn's stores far faster.
pub fn map(cpu: &mut Unicorn<'static, Meter>, image: &[u8], base: u32, statics: u32) -> Result<()> {
    let (base, data) = (u64::from(base), Prot::READ | Prot::WRITE);
    let shared_page = (base + u64::from(statics)) / PAGE * PAGE;
    for (pages, access) in [
        (base / PAGE * PAGE..shared_page, Prot::READ | Prot::EXEC),
        (shared_page..shared_page + PAGE, Prot::ALL),
        (shared_page + PAGE..base + image.len() as u64, data),
        (GATES..gate_address(RETURN_GATE), Prot::EXEC),
        (STACK, data),
        (ARENA..ARENA + ARENA_SIZE as u64, data),
    ] {
        if !pages.is_empty() {
            let size = (pages.end - pages.start).next_multiple_of(PAGE);
            cpu.mem_map(pages.start, size, access)?;
            if pages.start != ARENA {
                cpu.mem_write(pages.start, &vec![GARBAGE; size as usize])?;
            }
        }
    }
    cpu.mem_write(base, image)?;
    cpu.mem_write(GATES, &SVC.repeat(RETURN_GATE + 1))?;
    cpu.add_mem_hook(HookType::MEM_INVALID, 1, 0, |cpu, _, address, _, _| {
        cpu.get_data_mut().bad_address = Some(address);
        false
    })?;
    Ok(())
}
