//! Loads a whole file, and decodes it from UTF-8 or UTF-16.

use crate::error::Cause;
use crate::{Budget, Status, price};

/// The largest scenario file.
const MAX_FILE_BYTES: usize = 64 * 1024;
/// The most bytes that one slice loads, and that one slice decodes.
const LOADED_BYTES: usize = 16 * 1024;
const DECODED_BYTES: usize = 512;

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

/// A file's bytes, and the text that they stand for.
pub(crate) struct Text {
    bytes: [u8; MAX_FILE_BYTES],
    size: usize,
    loaded: usize,
    decoded: usize,
    /// Two bytes of UTF-16 can take three in UTF-8.
    text: heapless::String<{ MAX_FILE_BYTES * 3 / 2 }>,
    /// Why the text stops short of the file's end, if it does.
    pub fault: Option<Cause>,
}

impl Text {
    pub const fn new() -> Self {
        let text = heapless::String::new();
        Self { bytes: [0; _], size: 0, loaded: 0, decoded: 0, text, fault: None }
    }

    /// Starts on a file, and refuses one that is too large before reading any of it.
    pub fn open(&mut self, source: &mut dyn Source) -> Result<(), Cause> {
        (self.loaded, self.decoded, self.fault) = (0, 0, None);
        self.text.clear();
        self.size = source.size().map_err(|_| Cause::Unreadable)?;
        if self.size > MAX_FILE_BYTES { Err(Cause::FileTooLarge) } else { Ok(()) }
    }

    /// Loads and then decodes the file, as far as that can be done.
    pub fn advance(&mut self, source: &mut dyn Source, budget: &mut Budget) -> Status {
        while self.decoded < self.size {
            if !budget.remains() {
                return Status::Working;
            } else if self.loaded < self.size {
                budget.spend(price::FILE_CALL);
                self.load(source);
            } else {
                self.decode(budget);
            }
        }
        Status::Done
    }

    /// The text so far, without a byte order mark.
    pub fn as_str(&self) -> &str {
        self.text.strip_prefix('\u{feff}').unwrap_or(&self.text)
    }

    fn load(&mut self, source: &mut dyn Source) {
        let room = &mut self.bytes[self.loaded..self.size.min(self.loaded + LOADED_BYTES)];
        match source.read(self.loaded, room) {
            Ok(length) if (1..=room.len()).contains(&length) => self.loaded += length,
            _ => (self.size, self.fault) = (self.loaded, Some(Cause::Unreadable)),
        }
    }

    /// Decodes up to the first bytes that are no character. They may be one that the slice cut in
    /// two, so they are a fault only at the start of a slice.
    fn decode(&mut self, budget: &mut Budget) {
        let start = self.decoded;
        let bytes = &self.bytes[start..self.size.min(start + DECODED_BYTES)];
        let order = utf16_order(&self.bytes[..self.size]);
        budget.spend((price::DECODED_BYTE << u32::from(order.is_some())) * bytes.len() as u32);
        if let Some(unit) = order {
            let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
            for character in char::decode_utf16(units).map_while(Result::ok) {
                // The text has room for any file.
                let _ = self.text.push(character);
                self.decoded += 2 * character.len_utf16();
            }
        } else if let Some(chunk) = bytes.utf8_chunks().next() {
            let _ = self.text.push_str(chunk.valid());
            self.decoded += chunk.valid().len();
        }
        if self.decoded == start {
            self.size = start;
            self.fault.get_or_insert(Cause::NotText);
        }
    }
}

/// How to read a pair of bytes, if `file` is UTF-16: with a mark, or starting with ASCII.
///
/// The bytes decide, because editors change them and leave the declaration as it was.
fn utf16_order(file: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match file {
        [0xff, 0xfe, ..] | [_, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}
