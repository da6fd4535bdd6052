//! The Playdate's formats that both the build and a player's game of their own must write.
//!
//! All their numbers are little-endian.

mod archive;
mod image;

use std::io::{self, Write};

use flate2::{Compression, write::ZlibEncoder};

pub use archive::{Files, zip};
pub use image::Image;

/// The start of 2000, from which the Playdate counts, as a Unix time.
pub const EPOCH: u64 = 946_684_800;

/// Ends a header with some words, then adds `body` as one zlib stream.
pub fn append_compressed_body(
    mut header: Vec<u8>,
    words: [u32; 4],
    body: &[u8],
) -> io::Result<Vec<u8>> {
    header.extend(words.map(u32::to_le_bytes).as_flattened());
    let mut encoder = ZlibEncoder::new(header, Compression::best());
    encoder.write_all(body)?;
    encoder.finish()
}
