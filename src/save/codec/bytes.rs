//! Writes and reads the types that a body is made of.

use rules::{Aloft, Layer, Name, Place, Spot, TileSet, TownId};
use serde::{Deserialize, Serialize};

use super::numbers::{Numbered, Section};

/// The words of a stored set of tiles.
const SET_WORDS: usize = 10;
/// A cell, such as a setting, takes two bits.
const CELLS_PER_BYTE: usize = 4;
/// A section's number and its length.
const SECTION_HEADER_BYTES: usize = 5;

/// Why a body cannot be read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The bytes are not a save that the game could have made, or a save does not fit its room.
    Malformed,
    /// The body has a section, or a kind of something, that this release does not know.
    UnknownNumber,
}

pub type Result<T = (), E = Fault> = core::result::Result<T, E>;

pub fn require(condition: bool) -> Result {
    condition.then_some(()).ok_or(Fault::Malformed)
}

/// The value that `number` stands for.
pub fn numbered<T: Numbered>(number: u8) -> Result<T> {
    T::from_number(number).ok_or(Fault::UnknownNumber)
}

/// Appends fields, which go through postcard, and blocks of plain bytes.
pub struct Writer<'a> {
    room: &'a mut [u8],
    length: usize,
}

impl<'a> Writer<'a> {
    /// Has `write` fill the start of `room`, and returns the length written.
    pub fn fill(room: &'a mut [u8], write: impl FnOnce(&mut Self) -> Result) -> Result<usize> {
        let mut writer = Self { room, length: 0 };
        write(&mut writer).map(|()| writer.length)
    }

    /// Appends a section with what `write` writes, unless that is nothing.
    pub fn section(&mut self, section: Section, write: impl FnOnce(&mut Self) -> Result) -> Result {
        let start = self.length;
        self.block(SECTION_HEADER_BYTES)?[0] = section.number();
        write(self)?;
        match (self.length - start - SECTION_HEADER_BYTES) as u32 {
            0 => self.length = start,
            length => self.room[start + 1..][..4].copy_from_slice(&length.to_le_bytes()),
        }
        Ok(())
    }

    /// Appends a field, or a tuple of them.
    pub fn put(&mut self, fields: impl Serialize) -> Result {
        let written = postcard::to_slice(&fields, &mut self.room[self.length..]);
        self.length += written.map_err(|_| Fault::Malformed)?.len();
        Ok(())
    }

    /// The next `length` bytes, for the caller to fill.
    pub fn block(&mut self, length: usize) -> Result<&mut [u8]> {
        let block = self.room[self.length..].get_mut(..length).ok_or(Fault::Malformed)?;
        self.length += length;
        Ok(block)
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> Result {
        self.block(bytes.len()).map(|block| block.copy_from_slice(bytes))
    }

    pub fn set(&mut self, set: &TileSet) -> Result {
        let words: [u32; SET_WORDS] = set.0;
        self.bytes(words.map(u32::to_le_bytes).as_flattened())
    }

    pub fn spot(&mut self, spot: Spot) -> Result {
        self.bytes(&[spot.x() as u8, spot.y() as u8])
    }

    pub fn aloft(&mut self, aloft: Aloft) -> Result {
        self.spot(aloft.spot)?;
        self.put(aloft.layer.number())
    }

    pub fn place(&mut self, place: Place) -> Result {
        self.put(place.leg)?;
        self.aloft(place.aloft)
    }

    pub fn town(&mut self, town: TownId) -> Result {
        self.bytes(&[town.map, town.town])
    }

    /// Appends `settings`, but not their count.
    pub fn settings(&mut self, settings: impl ExactSizeIterator<Item = Layer>) -> Result {
        self.cells(settings.map(Numbered::number))
    }

    /// Appends `cells`, but not their count.
    pub fn cells(&mut self, cells: impl ExactSizeIterator<Item = u8>) -> Result {
        let block = self.block(cells.len().div_ceil(CELLS_PER_BYTE))?;
        block.fill(0);
        for (place, cell) in cells.enumerate() {
            block[place / CELLS_PER_BYTE] |= cell << (2 * (place % CELLS_PER_BYTE));
        }
        Ok(())
    }
}

/// The bytes not yet read.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    /// Has `read` read the whole of `bytes`.
    pub fn of<T>(bytes: &'a [u8], read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mut reader = Self(bytes);
        let value = read(&mut reader)?;
        require(reader.is_empty()).map(|()| value)
    }

    /// Has `read` read a whole row of sections, once it is sure that all of them are known.
    pub fn of_sections<T>(bytes: &'a [u8], read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mut ahead = Self(bytes);
        while !ahead.is_empty() {
            ahead.next_section()?;
        }
        Self::of(bytes, read)
    }

    /// Has `read` read the whole of `section`, which has no bytes unless it comes next.
    pub fn section<T>(
        &mut self,
        section: Section,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let is_next = self.0.first() == Some(&section.number());
        Self::of(if is_next { self.next_section()? } else { &[] }, read)
    }

    /// Has `read` read one record after another from `section`, to its end.
    pub fn records(&mut self, section: Section, read: impl FnMut(&mut Self) -> Result) -> Result {
        self.section(section, |reader| reader.each(read))
    }

    /// Has `read` read one record after another, until no bytes are left.
    pub fn each(&mut self, mut read: impl FnMut(&mut Self) -> Result) -> Result {
        while !self.is_empty() {
            read(self)?;
        }
        Ok(())
    }

    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A field, or a tuple of them.
    pub fn take<T: Deserialize<'a>>(&mut self) -> Result<T> {
        let (field, rest) = postcard::take_from_bytes(self.0).map_err(|_| Fault::Malformed)?;
        self.0 = rest;
        Ok(field)
    }

    pub fn block(&mut self, length: usize) -> Result<&'a [u8]> {
        self.0.split_off(..length).ok_or(Fault::Malformed)
    }

    /// All the bytes that are left.
    pub fn rest(&mut self) -> &'a [u8] {
        core::mem::take(&mut self.0)
    }

    /// The value that the next byte stands for.
    pub fn numbered<T: Numbered>(&mut self) -> Result<T> {
        numbered(self.take()?)
    }

    pub fn set(&mut self) -> Result<TileSet> {
        let (words, _) = self.block(SET_WORDS * 4)?.as_chunks();
        Ok(TileSet::from_words(core::array::from_fn(|word| u32::from_le_bytes(words[word]))))
    }

    pub fn name(&mut self) -> Result<Name> {
        Name::try_from(self.take::<&str>()?).map_err(|_| Fault::Malformed)
    }

    pub fn spot(&mut self) -> Result<Spot> {
        let (x, y): (u8, u8) = self.take()?;
        Spot::new(x.into(), y.into()).ok_or(Fault::Malformed)
    }

    pub fn aloft(&mut self) -> Result<Aloft> {
        Ok(Aloft { spot: self.spot()?, layer: self.numbered()? })
    }

    pub fn place(&mut self) -> Result<Place> {
        Ok(Place { leg: self.take()?, aloft: self.aloft()? })
    }

    pub fn town(&mut self) -> Result<TownId> {
        Ok(TownId { map: self.take()?, town: self.take()? })
    }

    /// Offers the settings of so many `steps` to `accept`, which must take them all.
    pub fn settings(&mut self, steps: u16, mut accept: impl FnMut(Layer) -> bool) -> Result {
        self.cells(steps)?.try_for_each(|number| require(accept(numbered(number)?)))
    }

    /// The next so many cells.
    pub fn cells(&mut self, count: u16) -> Result<impl Iterator<Item = u8> + use<'a>> {
        let block = self.block(usize::from(count).div_ceil(CELLS_PER_BYTE))?;
        let cell =
            |place: usize| block[place / CELLS_PER_BYTE] >> (2 * (place % CELLS_PER_BYTE)) & 3;
        Ok((0..count.into()).map(cell))
    }

    fn next_section(&mut self) -> Result<&'a [u8]> {
        self.numbered::<Section>()?;
        let length = u32::from_le_bytes(self.take()?);
        self.block(length as usize)
    }
}
