//! Counts the tiles in a layer's data without holding them, since a little can unpack to a lot.

use std::io::{self, Read};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

const BYTES_PER_TILE: u64 = 4;

/// How a layer's tiles are written.
#[derive(Default)]
pub struct TileData {
    pub encoding: String,
    pub compression: String,
}

impl TileData {
    /// How many tiles `text` holds, or some number over `most`. Damaged data counts as far as it
    /// can be read.
    pub fn count(&self, text: &str, most: u64) -> u64 {
        if self.encoding != "base64" {
            return text.matches(',').count() as u64 + u64::from(!text.trim().is_empty());
        }
        let packed = BASE64_STANDARD.decode(text.trim()).unwrap_or_default();
        let unpacked: Box<dyn Read> = match self.compression.as_str() {
            "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
            "gzip" => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
            #[cfg(feature = "zstd")]
            "zstd" => match zstd::Decoder::with_buffer(&packed[..]) {
                Ok(decoder) => Box::new(decoder),
                Err(_) => return 0,
            },
            _ => Box::new(&packed[..]),
        };
        let limit = (most + 1) * BYTES_PER_TILE;
        let mut unpacked = unpacked.take(limit);
        let _ = io::copy(&mut unpacked, &mut io::sink());
        (limit - unpacked.limit()) / BYTES_PER_TILE
    }
}
