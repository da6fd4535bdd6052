//! A `.pdi` picture.

use std::io;

const COMPRESSED: u32 = 0x8000_0000;
const OPAQUE_CELL: u16 = 4;
const MASKED_CELL: u16 = 7;

/// A one-bit picture. Rows are padded to whole bytes, and a byte's top bit is its leftmost pixel.
pub struct Image {
    /// The width and height in pixels.
    pub size: (u16, u16),
    /// A set bit is white.
    colours: Vec<u8>,
    /// A set bit is opaque. There is no mask if every pixel is.
    mask: Option<Vec<u8>>,
}

impl Image {
    /// A picture whose pixel at (x, y) `is_white` or is not, or with `None` is transparent.
    pub fn from_fn(size: (u16, u16), is_white: impl Fn(usize, usize) -> Option<bool>) -> Self {
        let (width, height) = (usize::from(size.0), usize::from(size.1));
        let stride = width.div_ceil(8);
        let mut colours = vec![0; stride * height];
        let (mut mask, mut is_opaque) = (colours.clone(), true);
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let (byte, bit) = (y * stride + x / 8, 0x80 >> (x % 8));
            match is_white(x, y) {
                None => is_opaque = false,
                Some(is_white) => {
                    mask[byte] |= bit;
                    colours[byte] |= if is_white { bit } else { 0 };
                }
            }
        }
        Self { size, colours, mask: (!is_opaque).then_some(mask) }
    }

    /// Whether no pixel is transparent.
    pub fn is_opaque(&self) -> bool {
        self.mask.is_none()
    }

    /// The contents of the `.pdi` file.
    pub fn encode(&self) -> io::Result<Vec<u8>> {
        let (width, height) = self.size;
        let stride = width.div_ceil(8);
        let flags = if self.is_opaque() { OPAQUE_CELL } else { MASKED_CELL };
        // The four zeros are transparent margins cut from each side, and none is cut.
        let cell = [width, height, stride, 0, 0, 0, 0, flags];
        let mut body = cell.map(u16::to_le_bytes).concat();
        body.extend(&self.colours);
        body.extend(self.mask.iter().flatten());
        // As in `pdc`'s files, the last row alone is padded to whole words.
        body.resize(body.len() + usize::from(stride.next_multiple_of(4) - stride), 0);

        let header = [&b"Playdate IMG"[..], &COMPRESSED.to_le_bytes()].concat();
        let words = [body.len() as u32, width.into(), height.into(), 0];
        crate::append_compressed_body(header, words, &body)
    }
}
