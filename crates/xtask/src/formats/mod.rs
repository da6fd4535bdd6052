//! Writers for the Playdate's file formats. All their numbers are little-endian.

pub mod audio;
pub mod picture;
pub mod program;

/// The reverse of [`pdx::append_compressed_body`], given all that follows the header.
#[cfg(test)]
fn decompress_body(bytes: &[u8]) -> ([u32; 4], Vec<u8>) {
    use std::io::Read;
    let words = std::array::from_fn(|index| u32::from_le_bytes(bytes.as_chunks().0[index]));
    let mut body = Vec::new();
    let mut decoder = flate2::read::ZlibDecoder::new(&bytes[16..]);
    decoder.read_to_end(&mut body).unwrap();
    (words, body)
}
