//! Loads a file and decodes it: as UTF-8, or as whatever its byte-order mark says.

use encoding_rs::{Decoder, DecoderResult, UTF_8};

use crate::error::{Position, ScenarioError, ScenarioFault};

/// The most bytes in a scenario file.
pub const MAX_FILE_BYTES: usize = 64 * 1024;
/// The most bytes that are read at once.
const PIECE_BYTES: usize = 16 * 1024;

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

/// Makes text of a file, a piece at a time.
pub(crate) struct FileDecoder {
    /// There is none until a file is opened.
    decoder: Option<Decoder>,
    size: usize,
    loaded: usize,
    piece: [u8; PIECE_BYTES],
    /// Two bytes of UTF-16 take at most three in UTF-8.
    decoded: [u8; 2 * PIECE_BYTES],
}

impl FileDecoder {
    pub const fn new() -> Self {
        Self { decoder: None, size: 0, loaded: 0, piece: [0; _], decoded: [0; _] }
    }

    /// Starts on a file, and refuses one that is too large before reading any of it.
    pub fn open(&mut self, source: &mut dyn Source) -> Result<(), ScenarioFault> {
        (self.decoder, self.loaded) = (Some(UTF_8.new_decoder()), 0);
        self.size = source.size().map_err(|_| ScenarioFault::Unreadable)?;
        if self.size > MAX_FILE_BYTES { Err(ScenarioFault::FileTooLarge) } else { Ok(()) }
    }

    pub const fn is_at_end(&self) -> bool {
        self.loaded == self.size
    }

    /// Gives `take` the text of the next piece, as far as any bytes that are no character.
    pub fn read(
        &mut self,
        source: &mut dyn Source,
        take: impl FnOnce(&str),
    ) -> Result<(), ScenarioFault> {
        let room = &mut self.piece[..PIECE_BYTES.min(self.size - self.loaded)];
        let length = source.read(self.loaded, room).unwrap_or(0);
        let (Some(bytes @ [_, ..]), Some(decoder)) = (room.get(..length), &mut self.decoder) else {
            return Err(ScenarioFault::Unreadable);
        };
        self.loaded += length;
        let is_last = self.loaded == self.size;
        let (result, _, written) =
            decoder.decode_to_utf8_without_replacement(bytes, &mut self.decoded, is_last);
        take(str::from_utf8(&self.decoded[..written]).map_err(|_| ScenarioFault::NotText)?);
        if result == DecoderResult::InputEmpty { Ok(()) } else { Err(ScenarioFault::NotText) }
    }
}

/// Gives `take` the text of a scenario `file`, piece by piece, whatever it says.
///
/// It fails if the file is too large, or at the line where it stops being text.
pub fn decode_file(mut file: &[u8], mut take: impl FnMut(&str)) -> Result<(), ScenarioError> {
    let (mut decoder, mut position) = (FileDecoder::new(), Position::START);
    decoder.open(&mut file).map_err(|fault| position.error(fault))?;
    while !decoder.is_at_end() {
        let read = decoder.read(&mut file, |piece| {
            position.line = position.line.saturating_add(piece.matches('\n').count() as u16);
            take(piece);
        });
        read.map_err(|fault| position.error(fault))?;
    }
    Ok(())
}
