//! Turns the linked ELF file into `pdex.bin`, refusing whatever the device could not run.

mod precision;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result, bail, ensure};
use md5::{Digest, Md5};
use object::elf;
use object::read::elf::{ElfFile32, SectionHeader};
use object::{LittleEndian, Object, ObjectSection, ObjectSegment, ObjectSymbol, SymbolKind};

type Program<'a> = ElfFile32<'a, LittleEndian>;

/// The loader promises no more than this of the address that it loads at.
const LOAD_ALIGNMENT: u64 = 8;

/// Relocations that stay right wherever the image is loaded.
const RELATIVE: [u32; 11] = [
    elf::R_ARM_NONE,
    elf::R_ARM_REL32,
    elf::R_ARM_PREL31,
    elf::R_ARM_THM_PC8,
    elf::R_ARM_THM_PC9,
    elf::R_ARM_THM_PC11,
    elf::R_ARM_THM_PC12,
    elf::R_ARM_THM_PC22,
    elf::R_ARM_THM_JUMP19,
    elf::R_ARM_THM_JUMP24,
    elf::R_ARM_THM_ALU_PREL_11_0,
];

/// Packs a program that was linked with `link.ld`.
pub fn encode(elf: &[u8]) -> Result<Vec<u8>> {
    let program = Program::parse(elf)?;
    check_sections(&program)?;
    let mut body = segment(&program)?;
    precision::check(&program, &body)?;
    let relocations = absolute_words(&program)?;
    let (size, entry) = (body.len() as u32, program.entry() as u32);
    ensure!(entry % 2 == 1, "the entry point is missing, or is not Thumb code");

    let header = [&b"Playdate PDX"[..], &[0; 4], &Md5::digest(&body)].concat();
    body.extend(relocations.iter().flat_map(|offset| offset.to_le_bytes()));
    Ok(pdx::append_compressed_body(header, [size, size, entry, relocations.len() as u32], &body)?)
}

fn check_sections(program: &Program) -> Result<()> {
    for section in program.sections() {
        if !is_loaded(section.elf_section_header()) || section.size() == 0 {
            continue;
        }
        match section.name()? {
            name @ (".text" | ".utf8" | ".rodata" | ".data" | ".bss") => ensure!(
                section.align() <= LOAD_ALIGNMENT,
                "something in {name} is aligned to {}, and the loader aligns to {LOAD_ALIGNMENT}",
                section.align()
            ),
            ".got" => bail!("the program has a GOT, which the loader does not relocate"),
            name => bail!("the program has a section {name}, which the loader knows nothing of"),
        }
    }
    Ok(())
}

/// The image as it lies in memory. The zeroed statics are stored too, so that nothing rests on
/// the loader clearing them.
fn segment(program: &Program) -> Result<Vec<u8>> {
    let mut segments = program.segments();
    let segment = segments.next().context("the program is empty")?;
    let is_alone = segments.next().is_none();
    ensure!(is_alone && segment.address() == 0, "the program must be one segment at address 0");
    let mut image = segment.data()?.to_vec();
    image.resize((segment.size() as usize).next_multiple_of(4), 0);
    Ok(image)
}

/// The offsets of the words to which the loader must add the load address.
fn absolute_words(program: &Program) -> Result<Vec<u32>> {
    let (sections, mut offsets) = (program.elf_section_table(), Vec::new());
    for header in sections.iter() {
        let Some((relocations, _)) = header.rel(LittleEndian, program.data())? else {
            continue;
        };
        if !is_loaded(sections.section(header.info_link(LittleEndian))?) {
            continue;
        }
        for relocation in relocations {
            let offset = relocation.r_offset.get(LittleEndian);
            match relocation.r_type(LittleEndian) {
                elf::R_ARM_ABS32 => offsets.push(offset),
                kind if RELATIVE.contains(&kind) => {}
                kind => bail!(
                    "{} has a relocation of type {kind}; the loader fixes only R_ARM_ABS32",
                    locate(program, offset.into())
                ),
            }
        }
    }
    offsets.sort_unstable();
    Ok(offsets)
}

fn is_loaded(section: &elf::SectionHeader32<LittleEndian>) -> bool {
    section.sh_flags(LittleEndian) & elf::SHF_ALLOC != 0
}

/// Names the function or static at an address.
fn locate(program: &Program, address: u64) -> String {
    let named = program.symbols().filter(|symbol| {
        let start = symbol.address() & !u64::from(symbol.kind() == SymbolKind::Text);
        (start..start + symbol.size()).contains(&address)
    });
    let name = named.filter_map(|symbol| symbol.name().ok()).next();
    format!("{} at {address:#x}", name.unwrap_or("the program"))
}
