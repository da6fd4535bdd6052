//! The files' bodies. A body is a row of numbered [`Section`](numbers::Section)s.
//!
//! Players' files hold the fields of each section in the order and with the types given here, so
//! those never change: what is new goes in a new section. Fields are read in the order in which a
//! literal names them.

mod bytes;
mod checks;
mod flight;
mod numbers;
mod old;
mod profile;
mod puzzle;
mod round;
mod voyage;
mod world;

use rules::{FullWorld, Voyage};

use super::{Cause, VoyageNotes};
use crate::profile::Profile;
use bytes::{Reader, Result, Writer};

pub(super) use bytes::Fault;

/// The version that this release writes. `old` reads the earlier ones.
pub(super) const VERSION: u32 = 3;

/// A body that has been read, and the version of its file.
#[derive(Clone, Copy)]
pub(super) struct Body<'a> {
    pub bytes: &'a [u8],
    pub version: u32,
}

/// Room to read a profile in, so that one that is refused leaves no trace in the player's.
pub(super) struct ProfileReader {
    profile: Profile,
    /// Where the puzzle of an old version is unpacked, to be packed again in the present form.
    old_puzzle: FullWorld,
}

/// Writes a voyage and its world at the start of `room`, and returns their length.
pub(super) fn write_voyage(
    room: &mut [u8],
    world: &FullWorld,
    voyage: &Voyage,
    notes: VoyageNotes,
) -> Result<usize> {
    Writer::fill(room, |writer| {
        world::write(writer, world)?;
        voyage::write(writer, world, voyage, notes)
    })
}

/// Fills `world` and `voyage` in place. After a refusal they are not to be used.
pub(super) fn read_voyage(
    body: Body,
    is_round: bool,
    world: &mut FullWorld,
    voyage: &mut Voyage,
) -> Result<VoyageNotes, Cause> {
    let notes = if body.version < VERSION {
        old::read_voyage(body, world, voyage).map_err(|_| Cause::Damaged)?
    } else {
        Reader::of_sections(body.bytes, |reader| {
            world::read(reader, world)?;
            voyage::read(reader, world, voyage)
        })?
    };
    bytes::require(world.rules.is_round == is_round)?;
    checks::check_voyage(world, voyage)?;
    Ok(notes)
}

/// Writes `profile` at the start of `room`, and returns its length.
pub(super) fn write_profile(room: &mut [u8], profile: &Profile) -> Result<usize> {
    Writer::fill(room, |writer| profile::write(writer, profile))
}

impl ProfileReader {
    pub const fn new() -> Self {
        Self { profile: Profile::new(), old_puzzle: FullWorld::new() }
    }

    pub fn read(&mut self, body: Body) -> Result<&Profile, Cause> {
        let Self { profile, old_puzzle } = self;
        profile.reset();
        if body.version < VERSION {
            old::read_profile(body, profile, old_puzzle).map_err(|_| Cause::Damaged)?;
        } else {
            Reader::of_sections(body.bytes, |reader| profile::read(reader, profile))?;
        }
        Ok(profile)
    }
}

impl From<Fault> for Cause {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Malformed => Self::Damaged,
            Fault::UnknownNumber => Self::NewerVersion,
        }
    }
}
