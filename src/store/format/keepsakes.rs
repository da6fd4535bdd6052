//! What a profile holds of the options that came after [`Options`](crate::store::Options).

use super::{Body, Malformed, Reader, Section, Writer, require};

/// The parts of a profile that are neither in a [`Profile`](crate::store::Profile) nor of puzzles.
pub(in crate::store) struct Keepsakes {
    pub is_music_off: bool,
}

impl Keepsakes {
    pub const fn new() -> Self {
        Self { is_music_off: false }
    }

    pub(super) fn write(&self, writer: &mut Writer) -> Result<(), Malformed> {
        if self.is_music_off {
            writer.section(Section::Music, |writer| writer.put(false))?;
        }
        Ok(())
    }

    pub(super) fn read(reader: &mut Reader, body: Body) -> Result<Self, Malformed> {
        let music = reader.section(Section::Music, body)?;
        require(music.is_none_or(|bytes| bytes == [0]))?;
        Ok(Self { is_music_off: music.is_some() })
    }

    pub(super) fn merge(&mut self, stored: &Self) {
        self.is_music_off |= stored.is_music_off;
    }
}
