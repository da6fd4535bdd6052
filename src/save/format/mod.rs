//! The files' bodies.
//!
//! The order and the types of the fields here are frozen: players' files hold them. Fields are
//! read in the order in which a literal names them. A body is that of version 1, followed since
//! version 2 by any [`Section`]s that it needs.

mod expedition;
mod keepsakes;
mod profile;
mod school;
mod voyage;
mod world;

use rules::{FullWorld, Name, Rules, Spot, TileSet, Voyage};
use serde::{Deserialize, Serialize};

use super::Cockpit;
use crate::profile::FeatProgress;
pub(super) use profile::{read_profile, write_profile};

/// Room for sixteen maps with every name and par at its longest, which is more than a full logbook,
/// and 4 KB for sections.
pub(super) const MAX_BODY_BYTES: usize = 25 * 1024;
/// The words of a stored set of tiles.
const SET_WORDS: usize = 10;

/// The bytes are not a save that the game could have made, or a save does not fit its buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Malformed;

/// A body that has been read, and the version of its file.
#[derive(Clone, Copy)]
pub(super) struct Body<'a> {
    pub bytes: &'a [u8],
    pub version: u32,
}

/// A part that a body may end with. They stand in the order of their numbers.
#[derive(Clone, Copy)]
enum Section {
    Weather = 1,
    Abouts = 2,
    Expedition = 3,
    Feats = 4,
    Stars = 64,
    Puzzle = 65,
    Music = 66,
    Album = 67,
    Dailies = 68,
}

/// What a voyage's body holds besides what it fills in.
#[derive(Clone, Copy)]
pub(super) struct Heading {
    pub cockpit: Cockpit,
    pub feats: FeatProgress,
}

/// Writes a voyage and its world at the start of `room`, and returns their length.
pub(super) fn write_voyage(
    room: &mut [u8],
    world: &FullWorld,
    voyage: &Voyage,
    feats: FeatProgress,
    cockpit: Cockpit,
) -> Result<usize, Malformed> {
    let mut writer = Writer { room, length: 0 };
    world::write(&mut writer, world)?;
    voyage::write(&mut writer, world, voyage, cockpit)?;
    let mut maps = world.maps.iter();
    if maps.clone().any(|map| !map.sky.is_clear()) {
        writer.section(Section::Weather, |writer| world::write_weather(writer, world))?;
    }
    if maps.clone().any(|map| !map.about.is_empty()) {
        writer.section(Section::Abouts, |to| maps.try_for_each(|map| to.put(&*map.about)))?;
    }
    if world.rules == Rules::EXPEDITION {
        writer.section(Section::Expedition, |writer| expedition::write(writer, world, voyage))?;
    }
    if feats != FeatProgress::UNSEEN {
        writer.section(Section::Feats, |writer| keepsakes::write_watch(writer, feats))?;
    }
    Ok(writer.length)
}

/// Fills `world` and `voyage` in place. A body that is refused leaves a world with no maps.
pub(super) fn read_voyage(
    body: Body,
    world: &mut FullWorld,
    voyage: &mut Voyage,
) -> Result<Heading, Malformed> {
    let mut read = |reader: &mut Reader| {
        world.rules = Rules::CLASSIC;
        world::read(reader, world)?;
        let cockpit = voyage::read(reader, world, voyage)?;
        if let Some(mut reader) = reader.section(Section::Weather, body)?.map(Reader) {
            world::read_weather(&mut reader, world)?;
            reader.finish()?;
        }
        if let Some(mut reader) = reader.section(Section::Abouts, body)?.map(Reader) {
            for map in &mut world.maps {
                map.about = reader.name()?;
            }
            reader.finish()?;
        }
        if let Some(mut reader) = reader.section(Section::Expedition, body)?.map(Reader) {
            world.rules = Rules::EXPEDITION;
            expedition::read(&mut reader, world, voyage)?;
        }
        let feats = reader.section(Section::Feats, body)?.map(Reader);
        let feats = feats.map_or(Ok(FeatProgress::UNSEEN), keepsakes::read_watch)?;
        reader.finish()?;
        Ok(Heading { cockpit, feats })
    };
    read(&mut Reader(body.bytes)).inspect_err(|_| world.maps.clear())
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

    /// Appends a section with what `fill` writes, unless that is nothing.
    fn section(
        &mut self,
        section: Section,
        fill: impl FnOnce(&mut Self) -> Result<(), Malformed>,
    ) -> Result<(), Malformed> {
        let start = self.length;
        self.block(3)?;
        fill(self)?;
        match ((self.length - start - 3) as u16).to_le_bytes() {
            [0, 0] => self.length = start,
            [low, high] => self.room[start..][..3].copy_from_slice(&[section as u8, low, high]),
        }
        Ok(())
    }

    fn set(&mut self, set: &TileSet) -> Result<(), Malformed> {
        self.block(SET_WORDS * 4)?.copy_from_slice(set.0.map(u32::to_le_bytes).as_flattened());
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

    /// The bytes of `section`, if that comes next in `body`.
    fn section(&mut self, section: Section, body: Body) -> Result<Option<&'a [u8]>, Malformed> {
        match self.0.split_first_chunk() {
            Some((&[number, low, high], rest)) if number == section as u8 && body.version >= 2 => {
                self.0 = rest;
                self.block(u16::from_le_bytes([low, high]).into()).map(Some)
            }
            _ => Ok(None),
        }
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
