//! The pictures that go with the list, as Playdate image files.

use gfx::Vignette;
use gfx::art::{TITLE, TROPHY, VIGNETTE};

use crate::profile::Stamp;
use crate::ui::format;

/// The folder of the achievements' own pictures.
pub const FOLDER: &str = "AchievementImages";
/// The size that the format asks of a card.
const CARD_SIZE: [u16; 2] = [380, 90];
/// The pixels at the title's left that the card leaves out.
const CARD_LEFT: u32 = 14;
const IS_ZLIB: u32 = 1 << 31;
/// The flags of a picture with no mask.
const OPAQUE: u16 = 4;
/// Starts a zlib stream whose only block is stored as it is: so few bytes need no compressor.
const STORED: [u8; 3] = [0x78, 0x01, 0x01];

#[derive(Clone, Copy)]
pub enum Picture {
    /// The game's name, from the top of its title.
    Card,
    /// The game's icon.
    Icon,
    /// What stands for a stamp until it is earned.
    Locked,
    Stamp(Stamp),
}

impl Picture {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Card, Self::Icon, Self::Locked]
            .into_iter()
            .chain(Stamp::ALL.iter().copied().map(Self::Stamp))
    }

    /// Whether it goes in [`FOLDER`], and not beside the list.
    pub const fn is_in_folder(self) -> bool {
        matches!(self, Self::Locked | Self::Stamp(_))
    }

    pub fn file_name(self) -> heapless::String<32, u16> {
        let stem = match self {
            Self::Card => "card",
            Self::Icon => "icon",
            Self::Locked => "locked",
            Self::Stamp(stamp) => stamp.id(),
        };
        format(format_args!("{stem}.pdi"))
    }

    /// Writes its file at the start of `room`, if it fits.
    pub fn write(self, room: &mut [u8]) -> Option<&[u8]> {
        let vignette = match self {
            Self::Card => {
                let pairs = TITLE.rows.iter().flat_map(|row| row.windows(2));
                let words = pairs.map(|pair| {
                    u32::from_be(pair[0]) << CARD_LEFT | u32::from_be(pair[1]) >> (32 - CARD_LEFT)
                });
                return write_file(CARD_SIZE, words, room);
            }
            Self::Icon => &TROPHY[0],
            Self::Locked => &TROPHY[1],
            Self::Stamp(stamp) => &VIGNETTE.as_flattened()[stamp as usize],
        };
        write_file([Vignette::SIDE as u16; 2], vignette.0.iter().copied(), room)
    }
}

/// Each of the `words` has 32 pixels of a row, with the leftmost in its top bit.
fn write_file(
    [width, height]: [u16; 2],
    words: impl Iterator<Item = u32>,
    room: &mut [u8],
) -> Option<&[u8]> {
    let stride = width.div_ceil(32) * 4;
    // The zeros are its four clear margins.
    let cell = [width, height, stride, 0, 0, 0, 0, OPAQUE].map(u16::to_le_bytes);
    let body_bytes = size_of_val(&cell) as u16 + stride * height;
    let header = [IS_ZLIB, body_bytes.into(), width.into(), height.into(), 0].map(u32::to_le_bytes);
    let lengths = [body_bytes, !body_bytes].map(u16::to_le_bytes);
    let mut length = 0;
    let mut put = |part: &[u8]| {
        room.get_mut(length..length + part.len())?.copy_from_slice(part);
        length += part.len();
        Some(())
    };
    [b"Playdate IMG", header.as_flattened(), &STORED, lengths.as_flattened(), cell.as_flattened()]
        .into_iter()
        .try_for_each(&mut put)?;
    let mut checksum = adler2::Adler32::new();
    checksum.write_slice(cell.as_flattened());
    for bytes in words.take((stride / 4 * height).into()).map(u32::to_be_bytes) {
        checksum.write_slice(&bytes);
        put(&bytes)?;
    }
    put(&checksum.checksum().to_be_bytes())?;
    Some(&room[..length])
}
