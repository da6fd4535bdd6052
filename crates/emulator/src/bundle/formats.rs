//! Readers for the Playdate's file formats. They share no code with the writers that they check.

use std::io::Read;

use anyhow::{Context, Result, ensure};
use md5::{Digest, Md5};

/// The contents of `pdex.bin`.
#[derive(Clone, Debug, Default)]
pub struct Program {
    /// Code and statics, linked for address 0.
    pub image: Vec<u8>,
    /// The offset of the event handler, with the Thumb bit set.
    pub entry: u32,
    /// The offsets of the words to which the loader adds the load address.
    pub relocations: Vec<u32>,
}

impl Program {
    /// Unpacks and checks a `pdex.bin`.
    pub fn decode(mut file: &[u8]) -> Result<Self> {
        ensure!(take(&mut file)? == *b"Playdate PDX\0\0\0\0", "it is not a plain Playdate program");
        let digest: [u8; 16] = take(&mut file)?;
        let [size, memory_size, entry, count] = words(&mut file)?;
        let mut image = inflate(file, size as usize + 4 * count as usize)?;
        let offsets = image.split_off(size as usize);
        let relocations: Vec<_> =
            offsets.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();

        ensure!(Md5::digest(&image)[..] == digest, "its MD5 is wrong");
        ensure!(size == memory_size, "it counts on the loader to clear its statics");
        ensure!(entry % 2 == 1 && entry < size, "its entry is not Thumb code within it");
        ensure!(
            relocations.iter().all(|&at| u64::from(at) + 4 <= size.into()),
            "it relocates a word outside itself"
        );
        Ok(Self { image, entry, relocations })
    }
}

/// Checks a `.pdi`, and returns its width and height.
pub fn check_picture(mut file: &[u8]) -> Result<(u32, u32)> {
    ensure!(
        take(&mut file)? == *b"Playdate IMG\0\0\0\x80",
        "it is not a compressed Playdate image"
    );
    let [size, width, height, _] = words(&mut file)?;
    let body = inflate(file, size as usize)?;
    let mut rows = body.as_slice();
    let cell: [u8; 16] = take(&mut rows)?;
    let cell: [u32; 8] =
        std::array::from_fn(|at| u16::from_le_bytes(cell.as_chunks().0[at]).into());
    let [inner_width, inner_height, stride, left, right, top, bottom, flags] = cell;

    ensure!([4, 7].contains(&flags), "its flags are {flags}, not 4 or 7");
    let outer = (left + inner_width + right, top + inner_height + bottom);
    ensure!(
        outer == (width, height) && stride == inner_width.div_ceil(8),
        "its two headers disagree"
    );
    let planes = if flags == 7 { 2 } else { 1 };
    let length = planes * stride * inner_height + (stride.next_multiple_of(4) - stride);
    ensure!(
        rows.len() == length as usize,
        "its rows take {} bytes, not {length} with the last padded to whole words",
        rows.len()
    );
    Ok(outer)
}

/// Checks a `.pda`.
pub fn check_audio(mut file: &[u8]) -> Result<()> {
    ensure!(take(&mut file)? == *b"Playdate AUD", "it is not Playdate audio");
    let [low, middle, high, format] = take(&mut file)?;
    let rate = u32::from_le_bytes([low, middle, high, 0]);
    ensure!((1..=44_100).contains(&rate), "its rate is {rate} Hz");
    ensure!(format == 2, "only 16-bit mono is modelled");
    ensure!(!file.is_empty() && file.len().is_multiple_of(2), "it does not hold whole samples");
    Ok(())
}

fn take<const N: usize>(file: &mut &[u8]) -> Result<[u8; N]> {
    let (bytes, rest) = file.split_first_chunk().context("it ends too soon")?;
    *file = rest;
    Ok(*bytes)
}

fn words(file: &mut &[u8]) -> Result<[u32; 4]> {
    let bytes: [u8; 16] = take(file)?;
    Ok(std::array::from_fn(|at| u32::from_le_bytes(bytes.as_chunks().0[at])))
}

fn inflate(stream: &[u8], size: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    flate2::read::ZlibDecoder::new(stream).read_to_end(&mut bytes)?;
    ensure!(bytes.len() == size, "it unpacks to {} bytes, not {size}", bytes.len());
    Ok(bytes)
}
