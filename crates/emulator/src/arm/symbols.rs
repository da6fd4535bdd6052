//! The names of the program's functions, from the ELF file that it was packed from.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use object::read::elf::ElfFile32;
use object::{LittleEndian, Object, ObjectSection, ObjectSymbol, SymbolKind};

/// Functions by their offsets in the image. An inlined function is part of its caller.
#[derive(Default)]
pub struct Symbols {
    /// The offset at which the writable statics begin.
    pub(super) statics: u32,
    functions: BTreeMap<u32, String>,
}

impl Symbols {
    pub(super) fn read(elf: &[u8]) -> Result<Self> {
        let elf = ElfFile32::<LittleEndian>::parse(elf)?;
        let mut functions = BTreeMap::new();
        for symbol in elf.symbols().filter(|symbol| symbol.kind() == SymbolKind::Text) {
            let name = format!("{:#}", rustc_demangle::demangle(symbol.name()?));
            functions.insert(symbol.address() as u32 & !1, name);
        }
        let statics = elf.section_by_name(".data").context("the program has no .data")?.address();
        Ok(Self { statics: statics as u32, functions })
    }

    /// The function that holds an offset.
    pub fn name_at(&self, offset: u32) -> &str {
        let function = self.functions.range(..=offset).next_back();
        function.filter(|_| offset < self.statics).map_or("an unknown function", |(_, name)| name)
    }

    /// The offset of the function whose path ends in `name`.
    pub fn find(&self, name: &str) -> Result<u32> {
        // One of Rust's two manglings writes a method as `<Type>::method`.
        let found = self.functions.iter().find(|(_, path)| path.replace('>', "").ends_with(name));
        Ok(*found.with_context(|| format!("the program has no {name}; was it inlined?"))?.0)
    }
}
