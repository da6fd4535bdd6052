//! Version 1 of the files' bodies.
//!
//! The records and numbers here are frozen: players' files hold them. They are kept apart from the
//! game's own types so that those can change. Each writer takes its type apart field by field, so
//! a new field does not compile until someone has decided how it is saved.

mod numbering;
mod profile;
mod voyage;
mod world;

use serde::{Deserialize, Serialize};
use worldgen::{Name, TileSet, World};

use super::Cockpit;
use crate::voyage::Voyage;

pub(super) use profile::{merge_profile, write_profile};

/// Room for sixteen maps with every name and par at its longest, which is more than a full logbook.
pub(super) const MAX_BODY_BYTES: usize = 21 * 1024;
/// The words of a stored set of tiles.
const SET_WORDS: usize = 10;

/// The bytes are not a save that the game could have made, or a save does not fit its buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Malformed;

/// Writes a voyage and its world at the start of `room`, and returns their length.
pub(super) fn write_voyage(
    room: &mut [u8],
    world: &World,
    voyage: &Voyage,
    cockpit: Cockpit,
) -> Result<usize, Malformed> {
    let mut writer = Writer { room, length: 0 };
    world::write(&mut writer, world)?;
    voyage::write(&mut writer, world, voyage, cockpit)?;
    Ok(writer.length)
}

/// Fills `world` and `voyage` in place. A body that is refused leaves a world with no maps.
pub(super) fn read_voyage(
    body: &[u8],
    world: &mut World,
    voyage: &mut Voyage,
) -> Result<Cockpit, Malformed> {
    let mut reader = Reader(body);
    world::read(&mut reader, world)
        .and_then(|()| voyage::read(&mut reader, world, voyage))
        .and_then(|cockpit| reader.finish().map(|()| cockpit))
        .inspect_err(|_| world.maps.clear())
}

/// Appends records, which go through postcard, and blocks of plain bytes, which cost far less.
struct Writer<'a> {
    room: &'a mut [u8],
    length: usize,
}

impl Writer<'_> {
    fn record(&mut self, record: &impl Serialize) -> Result<(), Malformed> {
        let written = postcard::to_slice(record, &mut self.room[self.length..]);
        self.length += written.map_err(|_| Malformed)?.len();
        Ok(())
    }

    /// The next `length` bytes, for the caller to fill.
    fn block(&mut self, length: usize) -> Result<&mut [u8], Malformed> {
        let block = self.room[self.length..].get_mut(..length);
        let block = block.ok_or(Malformed)?;
        self.length += length;
        Ok(block)
    }

    fn set(&mut self, set: &TileSet) -> Result<(), Malformed> {
        let words: &[u32; SET_WORDS] = set.words();
        let (block, _) = self.block(SET_WORDS * 4)?.as_chunks_mut();
        for index in 0..SET_WORDS {
            block[index] = words[index].to_le_bytes();
        }
        Ok(())
    }
}

/// The bytes not yet read.
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn record<T: Deserialize<'a>>(&mut self) -> Result<T, Malformed> {
        let (record, rest) = postcard::take_from_bytes(self.0).map_err(|_| Malformed)?;
        self.0 = rest;
        Ok(record)
    }

    fn block(&mut self, length: usize) -> Result<&'a [u8], Malformed> {
        self.0.split_off(..length).ok_or(Malformed)
    }

    fn set(&mut self) -> Result<TileSet, Malformed> {
        let (block, _) = self.block(SET_WORDS * 4)?.as_chunks();
        let mut words = [0; SET_WORDS];
        for (word, bytes) in words.iter_mut().zip(block) {
            *word = u32::from_le_bytes(*bytes);
        }
        Ok(TileSet::from_words(words))
    }

    fn finish(&self) -> Result<(), Malformed> {
        require(self.0.is_empty())
    }
}

fn require(condition: bool) -> Result<(), Malformed> {
    condition.then_some(()).ok_or(Malformed)
}

fn name(text: &str) -> Result<Name, Malformed> {
    Name::try_from(text).map_err(|_| Malformed)
}
