//! The sections that a voyage and a puzzle have for flights: their own choices, and their ghost's.

use rules::{Choices, Ghost, MAX_CELLS};

use super::bytes::{Reader, Result, Writer, require};
use super::numbers::Numbered;

/// Choices that are not whole are left out.
pub fn write_choices(writer: &mut Writer, choices: &Choices) -> Result {
    if !choices.is_whole() {
        return Ok(());
    }
    writer.put(choices.cells().len() as u16)?;
    writer.cells(choices.cells())
}

pub fn read_choices(reader: &mut Reader, choices: &mut Choices) -> Result {
    let count: u16 = reader.take()?;
    require(usize::from(count) <= MAX_CELLS)?;
    choices.clear();
    reader.cells(count).map(|cells| cells.for_each(|cell| choices.push_cell(cell)))
}

pub fn write_ghost(writer: &mut Writer, ghost: &Ghost) -> Result {
    let Some(rival) = ghost.rival else { return Ok(()) };
    writer.put(rival.number())?;
    write_choices(writer, &ghost.choices)
}

pub fn read_ghost(reader: &mut Reader, ghost: &mut Ghost) -> Result {
    ghost.choices.clear();
    ghost.rival = (!reader.is_empty()).then(|| reader.numbered()).transpose()?;
    ghost.rival.map_or(Ok(()), |_| read_choices(reader, &mut ghost.choices))
}
