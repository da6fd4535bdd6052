//! Packs and unpacks the puzzle under way: the sections of its world, and then its steps.

use rules::{Attempt, FullWorld, Standing};

use super::bytes::{Reader, Result, Writer, require};
use super::numbers::{Numbered, Section};
use super::{checks, flight, world};
use crate::profile::SavedPuzzle;

impl SavedPuzzle {
    /// Makes this `attempt` in `world` the puzzle under way.
    pub fn keep(&mut self, world: &FullWorld, attempt: &Attempt) {
        pack(self, world, |writer| {
            writer.section(Section::Attempt, |writer| write_attempt(writer, attempt))?;
            writer.section(Section::Ghost, |writer| flight::write_ghost(writer, &attempt.ghost))?;
            writer.section(Section::Hint, |writer| writer.bytes(&[1][..attempt.is_hinted.into()]))
        });
        self.is_played = true;
    }

    /// Fills `world` and `attempt` with the puzzle under way, by flying its steps again, and tells
    /// whether there is one.
    ///
    /// After `false` they are not to be played. One that cannot be right is dropped.
    pub fn resume(&mut self, world: &mut FullWorld, attempt: &mut Attempt) -> bool {
        let outcome = Reader::of(&self.bytes, |reader| {
            world::read(reader, world)?;
            checks::check_puzzle(world)?;
            reader.section(Section::Attempt, |reader| read_attempt(reader, world, attempt))?;
            reader
                .section(Section::Ghost, |reader| flight::read_ghost(reader, &mut attempt.ghost))?;
            attempt.is_hinted =
                reader.section(Section::Hint, |reader| Ok(!reader.rest().is_empty()))?;
            Ok(())
        });
        self.is_played = true;
        outcome.inspect_err(|_| self.clear()).is_ok()
    }
}

/// Fills `puzzle` with `world`, and with the sections that `write_try` writes.
pub fn pack(
    puzzle: &mut SavedPuzzle,
    world: &FullWorld,
    write_try: impl FnOnce(&mut Writer) -> Result,
) {
    // It has the capacity for any puzzle.
    let _ =
        puzzle.bytes.resize(SavedPuzzle::room_for(world.story.len(), world.story.text_bytes()), 0);
    let length = Writer::fill(&mut puzzle.bytes, |writer| {
        world::write(writer, world)?;
        write_try(writer)
    });
    puzzle.bytes.truncate(length.unwrap_or(0));
    puzzle.key = length.ok().map(|_| SavedPuzzle::key_of(world));
}

/// Takes a profile's puzzle as it is packed. Only its sections' numbers and its key are read.
pub fn read(reader: &mut Reader, puzzle: &mut SavedPuzzle) -> Result {
    if reader.is_empty() {
        return Ok(());
    }
    let bytes = reader.rest();
    Reader::of_sections(bytes, |sections| {
        let ring = sections.section(Section::World, |ring| Ok(ring.rest()))?;
        let (_generator_version, seed, identity): (u8, u32, u32) = Reader(ring).take()?;
        puzzle.key = Some((identity, seed));
        sections.rest();
        require(puzzle.bytes.extend_from_slice(bytes).is_ok())
    })
}

fn write_attempt(writer: &mut Writer, attempt: &Attempt) -> Result {
    let (steps, ahead) = (attempt.course().steps(), attempt.course().ahead());
    writer.put((steps.len() as u16, ahead.len() as u16, attempt.setting().number()))?;
    writer.settings(steps.iter().map(|step| step.setting))?;
    writer.settings(ahead.iter().map(|order| order.setting))
}

fn read_attempt(reader: &mut Reader, world: &FullWorld, attempt: &mut Attempt) -> Result {
    let (steps, ahead) = reader.take()?;
    let setting = reader.numbered()?;
    attempt.begin(world);
    reader.settings(steps, |setting| attempt.step(world, setting).is_some())?;
    reader.settings(ahead, |setting| attempt.add_ahead(setting))?;
    attempt.set(setting);
    require(attempt.standing(world) != Standing::Solved)
}
