//! Loads a file as far as it is needed, and decodes it from UTF-8 or UTF-16.

use crate::error::{Position, ScenarioFault};
use crate::{Budget, ScenarioError, price};

/// The most bytes in a scenario file.
pub const MAX_FILE_BYTES: usize = 64 * 1024;
/// The most bytes that one slice loads, and that one slice decodes.
const LOADED_BYTES: usize = 16 * 1024;
const DECODED_BYTES: usize = 512;
const BYTE_ORDER_MARK: char = '\u{feff}';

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

/// A file's bytes, and a window on the text that they stand for.
pub(crate) struct Text {
    bytes: [u8; MAX_FILE_BYTES],
    size: usize,
    loaded: usize,
    /// The offset in the file of the next character.
    pub offset: usize,
    /// Two bytes of UTF-16 can take three in UTF-8.
    window: heapless::String<{ DECODED_BYTES * 3 / 2 }>,
    /// How many bytes of the window have been taken.
    taken: usize,
    is_utf16: bool,
    /// Whether loading failed. The size is then that of what was loaded.
    is_cut_short: bool,
}

impl Text {
    pub const fn new() -> Self {
        let window = heapless::String::new();
        Self {
            bytes: [0; _],
            size: 0,
            loaded: 0,
            offset: 0,
            window,
            taken: 0,
            is_utf16: false,
            is_cut_short: false,
        }
    }

    /// Starts on a file, and refuses one that is too large before reading any of it.
    pub fn open(&mut self, source: &mut dyn Source) -> Result<(), ScenarioFault> {
        (self.loaded, self.is_cut_short) = (0, false);
        self.go_to(0);
        self.size = source.size().map_err(|_| ScenarioFault::Unreadable)?;
        if self.size > MAX_FILE_BYTES { Err(ScenarioFault::FileTooLarge) } else { Ok(()) }
    }

    /// Goes on from an earlier [`offset`](Self::offset).
    pub fn go_to(&mut self, offset: usize) {
        (self.offset, self.taken) = (offset, 0);
        self.window.clear();
    }

    /// The characters that are decoded and not yet taken.
    pub fn ahead(&self) -> &str {
        &self.window[self.taken..]
    }

    /// Moves past so many `bytes` of those.
    pub fn take(&mut self, bytes: usize) {
        let units = || self.ahead()[..bytes].encode_utf16().count();
        self.offset += if self.is_utf16 { 2 * units() } else { bytes };
        self.taken += bytes;
    }

    pub const fn is_at_end(&self) -> bool {
        self.offset == self.size && !self.is_cut_short
    }

    /// The thousandths of the file that come before the next character.
    pub fn progress(&self) -> u32 {
        (self.offset * 1000 / self.size.max(1)) as u32
    }

    /// Does a slice of loading or decoding, towards having characters [`ahead`](Self::ahead).
    pub fn fetch(
        &mut self,
        source: &mut dyn Source,
        budget: &mut Budget,
    ) -> Result<(), ScenarioFault> {
        let end = self.size.min(self.offset + DECODED_BYTES);
        if self.loaded < end {
            budget.spend(price::FILE_CALL);
            self.load(source);
            return Ok(());
        }
        self.decode(end);
        budget
            .spend((price::DECODED_BYTE << u32::from(self.is_utf16)) * (end - self.offset) as u32);
        // Bytes that are no character may be one that the window cut in two, so they are a fault
        // only at its start.
        if self.window.is_empty() {
            return Err(if self.is_cut_short {
                ScenarioFault::Unreadable
            } else {
                ScenarioFault::NotText
            });
        }
        if self.offset == 0 && self.window.starts_with(BYTE_ORDER_MARK) {
            self.take(BYTE_ORDER_MARK.len_utf8());
        }
        Ok(())
    }

    fn load(&mut self, source: &mut dyn Source) {
        let room = &mut self.bytes[self.loaded..self.size.min(self.loaded + LOADED_BYTES)];
        match source.read(self.loaded, room) {
            Ok(length) if (1..=room.len()).contains(&length) => self.loaded += length,
            _ => (self.size, self.is_cut_short) = (self.loaded, true),
        }
    }

    /// Fills the window, which has room, as far as `end` or the first bytes that are no character.
    fn decode(&mut self, end: usize) {
        self.go_to(self.offset);
        let (bytes, order) = (&self.bytes[self.offset..end], utf16_order(&self.bytes[..end]));
        self.is_utf16 = order.is_some();
        if let Some(unit) = order {
            let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
            for character in char::decode_utf16(units).map_while(Result::ok) {
                let _ = self.window.push(character);
            }
        } else if let Ok(text) = str::from_utf8(bytes) {
            // The next arm would do, but it is slow enough to cost an expedition its margin.
            let _ = self.window.push_str(text);
        } else if let Some(chunk) = bytes.utf8_chunks().next() {
            let _ = self.window.push_str(chunk.valid());
        }
    }
}

/// Gives `take` the text that the reader would find in `file`, piece by piece, whatever it says.
///
/// It fails if the file is too large, or at the line where it stops being text.
pub fn decode_file(mut file: &[u8], mut take: impl FnMut(&str)) -> Result<(), ScenarioError> {
    let (mut text, mut position) = (Text::new(), Position::START);
    text.open(&mut file).map_err(|cause| position.error(cause))?;
    while !text.is_at_end() {
        text.fetch(&mut file, &mut Budget::unlimited()).map_err(|cause| position.error(cause))?;
        let piece = text.ahead();
        position.line = position.line.saturating_add(piece.matches('\n').count() as u16);
        take(piece);
        text.take(piece.len());
    }
    Ok(())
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
