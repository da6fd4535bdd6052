//! A stamp's picture as a Playdate image file.

use gfx::Vignette;

const SIDE: u16 = Vignette::SIDE as u16;
/// Width, height, bytes in a row, four clear margins, and the flags of a picture with no mask.
const CELL: [u16; 8] = [SIDE, SIDE, SIDE / 8, 0, 0, 0, 0, 4];
const BODY_BYTES: u16 = size_of::<[u16; 8]>() as u16 + SIDE * SIDE / 8;
const IS_ZLIB: u32 = 1 << 31;
/// Starts a zlib stream whose only block is stored as it is: so few bytes need no compressor.
const STORED: [u8; 3] = [0x78, 0x01, 0x01];

/// Writes the file at the start of `room`, if it fits.
pub fn write<'a>(vignette: &Vignette, room: &'a mut [u8]) -> Option<&'a [u8]> {
    let header = [IS_ZLIB, BODY_BYTES.into(), SIDE.into(), SIDE.into(), 0].map(u32::to_le_bytes);
    let lengths = [BODY_BYTES, !BODY_BYTES].map(u16::to_le_bytes);
    let (cell, rows) = (CELL.map(u16::to_le_bytes), vignette.0.map(u32::to_be_bytes));
    let mut checksum = adler2::Adler32::new();
    checksum.write_slice(cell.as_flattened());
    checksum.write_slice(rows.as_flattened());
    let parts: [&[u8]; _] = [
        b"Playdate IMG",
        header.as_flattened(),
        &STORED,
        lengths.as_flattened(),
        cell.as_flattened(),
        rows.as_flattened(),
        &checksum.checksum().to_be_bytes(),
    ];
    let mut length = 0;
    for part in parts {
        room.get_mut(length..length + part.len())?.copy_from_slice(part);
        length += part.len();
    }
    Some(&room[..length])
}
