//! Turns a file's bytes into characters, a chunk at a time.

use super::error::Cause;

/// The largest scenario file.
pub(super) const MAX_FILE_BYTES: usize = 64 * 1024;
/// How much of the file is fetched at once.
const CHUNK_BYTES: usize = 2048;
/// The most bytes that one character takes, in UTF-8 and in UTF-16.
const LONGEST_CHARACTER: usize = 4;

/// Where a scenario's bytes come from.
pub trait Source {
    /// The length of the file in bytes.
    fn size(&mut self) -> Result<usize, Unreadable>;

    /// Copies bytes from `offset` into `buffer` and says how many, which may be fewer than fit.
    fn read(&mut self, offset: usize, buffer: &mut [u8]) -> Result<usize, Unreadable>;
}

/// A [`Source`] failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable;

impl Source for &[u8] {
    fn size(&mut self) -> Result<usize, Unreadable> {
        Ok(self.len())
    }

    fn read(&mut self, offset: usize, buffer: &mut [u8]) -> Result<usize, Unreadable> {
        let rest = self.get(offset..).ok_or(Unreadable)?;
        let length = rest.len().min(buffer.len());
        buffer[..length].copy_from_slice(&rest[..length]);
        Ok(length)
    }
}

/// A sliding window on a UTF-8 or UTF-16 file.
pub(super) struct Decoder {
    chunk: [u8; CHUNK_BYTES],
    /// The first byte of `chunk` not yet decoded.
    next: usize,
    /// How much of `chunk` holds bytes of the file.
    filled: usize,
    fetched: usize,
    size: usize,
    encoding: Encoding,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Undecided,
    Utf8,
    Utf16LittleEndian,
    Utf16BigEndian,
}

impl Decoder {
    pub const fn new() -> Self {
        Self {
            chunk: [0; CHUNK_BYTES],
            next: 0,
            filled: 0,
            fetched: 0,
            size: 0,
            encoding: Encoding::Undecided,
        }
    }

    /// Starts on a file, and refuses one that is too large before reading any of it.
    pub fn open(&mut self, source: &mut dyn Source) -> Result<(), Cause> {
        (self.next, self.filled, self.fetched) = (0, 0, 0);
        self.encoding = Encoding::Undecided;
        self.size = source.size().map_err(|_| Cause::Unreadable)?;
        if self.size > MAX_FILE_BYTES {
            return Err(Cause::FileTooLarge);
        }
        Ok(())
    }

    /// Whether [`Self::fetch`] must come before the next character.
    pub fn is_hungry(&self) -> bool {
        self.filled - self.next < LONGEST_CHARACTER && self.fetched < self.size
    }

    /// Whether the file has no more characters.
    pub fn is_finished(&self) -> bool {
        self.next == self.filled && self.fetched == self.size
    }

    /// Whether the file is UTF-16, which takes longer to decode.
    pub fn is_wide(&self) -> bool {
        self.encoding != Encoding::Utf8
    }

    /// The thousandths of the file that have been decoded.
    pub fn progress(&self) -> u32 {
        ((self.fetched - (self.filled - self.next)) * 1000 / self.size.max(1)) as u32
    }

    /// Reads once from `source`, and says how many bytes came.
    pub fn fetch(&mut self, source: &mut dyn Source) -> Result<usize, Cause> {
        self.chunk.copy_within(self.next..self.filled, 0);
        (self.next, self.filled) = (0, self.filled - self.next);
        let wanted = (CHUNK_BYTES - self.filled).min(self.size - self.fetched);
        let room = &mut self.chunk[self.filled..][..wanted];
        let length = (source.read(self.fetched, room).ok())
            .filter(|length| (1..=wanted).contains(length))
            .ok_or(Cause::Unreadable)?;
        self.filled += length;
        self.fetched += length;
        if self.encoding == Encoding::Undecided && !self.is_hungry() {
            // The bytes decide, because editors change them and leave the declaration as it was.
            (self.encoding, self.next) = match self.chunk[..self.filled] {
                [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, 3),
                [0xff, 0xfe, ..] => (Encoding::Utf16LittleEndian, 2),
                [0xfe, 0xff, ..] => (Encoding::Utf16BigEndian, 2),
                [_, 0, ..] => (Encoding::Utf16LittleEndian, 0),
                [0, ..] => (Encoding::Utf16BigEndian, 0),
                _ => (Encoding::Utf8, 0),
            };
        }
        Ok(length)
    }

    /// The bytes at hand if they are UTF-8, so that a tag of plain ASCII can skip decoding.
    pub fn utf8_ahead(&self) -> &[u8] {
        match self.encoding {
            Encoding::Utf8 => &self.chunk[self.next..self.filled],
            _ => &[],
        }
    }

    /// Passes over `length` bytes of [`Self::utf8_ahead`].
    pub fn skip(&mut self, length: usize) {
        self.next += length;
    }

    /// Takes the next character, or gives `None` if the bytes are not one.
    pub fn character(&mut self) -> Option<char> {
        let bytes = &self.chunk[self.next..self.filled.min(self.next + LONGEST_CHARACTER)];
        let (character, length) = match (self.encoding, bytes) {
            (Encoding::Utf16LittleEndian, _) => decode_utf16(bytes, u16::from_le_bytes)?,
            (Encoding::Utf16BigEndian, _) => decode_utf16(bytes, u16::from_be_bytes)?,
            (_, &[byte, ..]) if byte.is_ascii() => (char::from(byte), 1),
            _ => {
                let character = bytes.utf8_chunks().next()?.valid().chars().next()?;
                (character, character.len_utf8())
            }
        };
        self.next += length;
        Some(character)
    }
}

/// The first character of `bytes`, and how many of them it takes.
fn decode_utf16(bytes: &[u8], unit: impl Fn([u8; 2]) -> u16) -> Option<(char, usize)> {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    let character = char::decode_utf16(units).next()?.ok()?;
    Some((character, 2 * character.len_utf16()))
}
