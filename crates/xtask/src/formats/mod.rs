//! Writers for the Playdate's file formats. All their numbers are little-endian.

pub mod audio;
pub mod picture;
pub mod program;

use std::io::Write;

use anyhow::Result;
use flate2::{Compression, write::ZlibEncoder};

/// Ends a header with some words, then adds `body` as one zlib stream.
fn append_compressed_body(mut header: Vec<u8>, words: [u32; 4], body: &[u8]) -> Result<Vec<u8>> {
    header.extend(words.map(u32::to_le_bytes).as_flattened());
    let mut encoder = ZlibEncoder::new(header, Compression::best());
    encoder.write_all(body)?;
    Ok(encoder.finish()?)
}

/// The reverse of [`append_compressed_body`], given all that follows the header.
#[cfg(test)]
fn decompress_body(bytes: &[u8]) -> ([u32; 4], Vec<u8>) {
    use std::io::Read;
    let words = std::array::from_fn(|index| u32::from_le_bytes(bytes.as_chunks().0[index]));
    let mut body = Vec::new();
    let mut decoder = flate2::read::ZlibDecoder::new(&bytes[16..]);
    decoder.read_to_end(&mut body).unwrap();
    (words, body)
}
