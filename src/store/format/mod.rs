//! Version 1 of the files' bodies.
//!
//! The order and the types of the fields here are frozen: players' files hold them. Fields are
//! read in the order in which a literal names them.

mod profile;
mod voyage;
mod world;

use serde::{Deserialize, Serialize};
use worldgen::{Name, Spot, TileSet, World};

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

/// Appends fields, which go through postcard, and blocks of plain bytes, which cost far less.
struct Writer<'a> {
    room: &'a mut [u8],
    length: usize,
}

impl Writer<'_> {
    /// Appends a field, or a tuple of them.
    fn put(&mut self, fields: impl Serialize) -> Result<(), Malformed> {
        let written = postcard::to_slice(&fields, &mut self.room[self.length..]);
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
        self.block(SET_WORDS * 4)?
            .copy_from_slice(set.words().map(u32::to_le_bytes).as_flattened());
        Ok(())
    }
}

/// The bytes not yet read.
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take<T: Deserialize<'a>>(&mut self) -> Result<T, Malformed> {
        let (field, rest) = postcard::take_from_bytes(self.0).map_err(|_| Malformed)?;
        self.0 = rest;
        Ok(field)
    }

    fn block(&mut self, length: usize) -> Result<&'a [u8], Malformed> {
        self.0.split_off(..length).ok_or(Malformed)
    }

    fn set(&mut self) -> Result<TileSet, Malformed> {
        let (block, _) = self.block(SET_WORDS * 4)?.as_chunks();
        Ok(TileSet::from_words(core::array::from_fn(|word| u32::from_le_bytes(block[word]))))
    }

    fn name(&mut self) -> Result<Name, Malformed> {
        Name::try_from(self.take::<&str>()?).map_err(|_| Malformed)
    }

    fn spot(&mut self) -> Result<Spot, Malformed> {
        let (x, y): (u8, u8) = self.take()?;
        Spot::new(x.into(), y.into()).ok_or(Malformed)
    }

    /// The one of `values` whose place among them is the next byte.
    fn one_of<T: Copy>(&mut self, values: &[T]) -> Result<T, Malformed> {
        numbered(values, self.take()?)
    }

    fn finish(&self) -> Result<(), Malformed> {
        require(self.0.is_empty())
    }
}

fn require(condition: bool) -> Result<(), Malformed> {
    condition.then_some(()).ok_or(Malformed)
}

/// The one of `values` that `number` stands for. They are of public enums, which cannot change.
fn numbered<T: Copy>(values: &[T], number: u8) -> Result<T, Malformed> {
    values.get(usize::from(number)).copied().ok_or(Malformed)
}
