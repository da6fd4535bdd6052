//! Finds double-precision instructions, which crash the first revision of the Playdate.

use anyhow::{Result, ensure};
use object::{Object, ObjectSymbol};

use super::{Program, locate};

/// Fails if any code in `image` computes with doubles.
pub fn check(program: &Program, image: &[u8]) -> Result<()> {
    let halfword =
        |at: usize| image.get(at..at + 2).map_or(0, |b| u16::from_le_bytes([b[0], b[1]]));
    // Symbols named `$t` and `$d` mark where code starts, and where tables among it do.
    let mut marks: Vec<(usize, bool)> = (program.symbols())
        .filter_map(|symbol| match symbol.name().ok()?.split('.').next()? {
            "$t" => Some((symbol.address() as usize, true)),
            "$d" => Some((symbol.address() as usize, false)),
            _ => None,
        })
        .collect();
    ensure!(!marks.is_empty(), "the program has no symbols to tell code from data");
    let end_of_code = (program.symbols())
        .filter(|symbol| symbol.kind() == object::SymbolKind::Text)
        .map(|symbol| ((symbol.address() & !1) + symbol.size()) as usize)
        .max();
    marks.push((end_of_code.unwrap_or(image.len()), false));
    marks.sort_unstable();

    for &[(start, is_code), (end, _)] in marks.array_windows() {
        let mut at = start;
        while is_code && at < end {
            let first = halfword(at);
            let is_wide = first >= 0xe800;
            ensure!(
                !(is_wide && is_double_precision(first, halfword(at + 2))),
                "{} is an .f64 instruction, which the first Playdates lack",
                locate(program, at as u64)
            );
            at += if is_wide { 4 } else { 2 };
        }
    }
    Ok(())
}

/// Loads, stores and moves to core registers may name a double register on any Playdate; only
/// arithmetic and conversions may not.
fn is_double_precision(first: u16, second: u16) -> bool {
    let is_arithmetic = first & 0xef00 == 0xee00 && second & 0x0e10 == 0x0a00;
    let takes_doubles = second & 0x0100 != 0;
    let widens_a_single = first & 0xffbf == 0xeeb7 && second & 0x00c0 == 0x00c0;
    is_arithmetic && (takes_doubles || widens_a_single)
}
