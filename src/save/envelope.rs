//! The header that every file starts with, and the buffer that holds a whole file.
//!
//! The header's layout is the same in every version, so that an older release can tell a newer
//! file from a damaged one.

use alloc::vec::Vec;

use xxhash_rust::xxh32::xxh32;

use super::codec::{Body, Fault, VERSION};
use super::{Cause, Subject};
use crate::{Storage, StorageError};

/// Ten times the largest voyage or profile, which leaves room for sections to come.
const MAX_BODY_BYTES: usize = 256 * 1024;
/// Magic, version, sequence, length and the body's checksum: a word each.
const FIELDS: usize = 5;
/// The fields and a checksum of their own.
const HEADER_BYTES: usize = (FIELDS + 1) * 4;

/// Room for the largest file.
pub(super) struct Buffer {
    /// On the heap from its first use, as a game with it inside would overflow a browser's stack.
    bytes: Vec<u8>,
    /// The size of the file last read, which may be more than fitted.
    file_size: usize,
}

/// What a header says of the body after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Header {
    /// One more than that of the save before, wrapping round.
    pub sequence: u32,
    pub length: usize,
    pub checksum: u32,
}

/// Writes a body at the start of the room given, and returns its length.
pub(super) type Encode<'a> = &'a dyn Fn(&mut [u8]) -> Result<usize, Fault>;

impl Buffer {
    pub const fn new() -> Self {
        Self { bytes: Vec::new(), file_size: 0 }
    }

    /// Reads as much of a file as fits, and returns its size.
    pub fn read(&mut self, storage: &mut dyn Storage, path: &str) -> Result<usize, StorageError> {
        self.reserve();
        self.file_size = storage.size(path)?;
        let wanted = self.file_size.min(self.bytes.len());
        let mut filled = 0;
        while filled < wanted {
            match storage.read(path, filled, &mut self.bytes[filled..wanted]) {
                // The file is known to be longer, so this is no sign that it is damaged or gone.
                Ok(0) | Err(_) => return Err(StorageError::Failed),
                Ok(count) => filled += count,
            }
        }
        Ok(self.file_size)
    }

    /// Checks the file just read.
    pub fn verify(&self, subject: Subject) -> Result<Header, Cause> {
        let (words, _) = self.bytes.as_chunks();
        let [magic, version, sequence, length, checksum, header_checksum] =
            core::array::from_fn(|index| u32::from_le_bytes(words[index]));
        if self.file_size < HEADER_BYTES
            || magic != magic_of(subject)
            || header_checksum != checksum_of(&self.bytes[..FIELDS * 4])
        {
            return Err(Cause::Damaged);
        }
        if version > VERSION {
            return Err(Cause::NewerVersion);
        }
        let body = self.bytes.get(HEADER_BYTES..self.file_size);
        let body = body.ok_or(Cause::Damaged)?;
        if version == 0 || body.len() as u32 != length || checksum_of(body) != checksum {
            return Err(Cause::Damaged);
        }
        Ok(Header { sequence, length: body.len(), checksum })
    }

    /// The body of the file just read, which `header` describes.
    pub fn body(&self, header: Header) -> Body<'_> {
        let version = u32::from_le_bytes(self.bytes.as_chunks().0[1]);
        Body { bytes: &self.bytes[HEADER_BYTES..][..header.length], version }
    }

    /// Takes a new body, and returns its header with the sequence still to be set.
    pub fn fill(&mut self, encode: Encode) -> Result<Header, Fault> {
        self.reserve();
        let room = &mut self.bytes[HEADER_BYTES..];
        let length = encode(room)?;
        Ok(Header { sequence: 0, length, checksum: checksum_of(&room[..length]) })
    }

    /// Puts a header before the body, and returns the whole file.
    pub fn seal(&mut self, subject: Subject, header: Header) -> &[u8] {
        let fields: [u32; FIELDS] =
            [magic_of(subject), VERSION, header.sequence, header.length as u32, header.checksum];
        let (words, _) = self.bytes.as_chunks_mut();
        words[..FIELDS].copy_from_slice(&fields.map(u32::to_le_bytes));
        words[FIELDS] = checksum_of(words[..FIELDS].as_flattened()).to_le_bytes();
        &self.bytes[..HEADER_BYTES + header.length]
    }

    fn reserve(&mut self) {
        if self.bytes.is_empty() {
            self.bytes = alloc::vec![0; HEADER_BYTES + MAX_BODY_BYTES];
        }
    }
}

impl Header {
    /// Whether this save was made after `other`.
    pub fn follows(self, other: Self) -> bool {
        self.sequence.wrapping_sub(other.sequence).cast_signed() > 0
    }

    /// Whether the two bodies are the same, as far as a checksum can tell.
    pub fn same_body(self, other: Self) -> bool {
        (self.length, self.checksum) == (other.length, other.checksum)
    }
}

fn checksum_of(bytes: &[u8]) -> u32 {
    xxh32(bytes, 0)
}

const fn magic_of(subject: Subject) -> u32 {
    u32::from_le_bytes(subject.row().magic)
}
