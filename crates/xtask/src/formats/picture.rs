//! Turns a black and white PNG into a `.pdi`.

use std::io::Cursor;

use anyhow::{Result, bail};
use png::Transformations;

const COMPRESSED: u32 = 0x8000_0000;
const OPAQUE_CELL: u16 = 4;
const MASKED_CELL: u16 = 7;

/// A one-bit picture. Rows are padded to whole bytes, and a byte's top bit is its leftmost pixel.
pub struct Picture {
    /// The width and height in pixels.
    pub size: (u16, u16),
    /// A set bit is white.
    colours: Vec<u8>,
    /// A set bit is opaque. There is no mask if every pixel is.
    mask: Option<Vec<u8>>,
}

impl Picture {
    /// Reads a PNG whose every pixel is black, white or wholly transparent.
    pub fn from_png(png: &[u8]) -> Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(png));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let mut reader = decoder.read_info()?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let info = reader.next_frame(&mut samples)?;
        let size = (u16::try_from(info.width)?, u16::try_from(info.height)?);

        let (width, stride) = (usize::from(size.0), usize::from(size.0).div_ceil(8));
        let mut colours = vec![0; stride * usize::from(size.1)];
        let (mut mask, mut is_opaque) = (colours.clone(), true);
        for (index, pixel) in samples.chunks(info.color_type.samples()).enumerate() {
            let (x, y) = (index % width, index / width);
            let (byte, bit) = (y * stride + x / 8, 0x80 >> (x % 8));
            match pixel {
                [.., 0] => is_opaque = false,
                [0, 255] | [0, 0, 0, 255] => mask[byte] |= bit,
                [255, 255] | [255, 255, 255, 255] => {
                    mask[byte] |= bit;
                    colours[byte] |= bit;
                }
                _ => bail!("the pixel at ({x}, {y}) is grey; use black, white or transparent"),
            }
        }
        Ok(Self { size, colours, mask: (!is_opaque).then_some(mask) })
    }

    /// Whether no pixel is transparent.
    pub fn is_opaque(&self) -> bool {
        self.mask.is_none()
    }

    /// The contents of the `.pdi` file.
    pub fn encode(&self) -> Result<Vec<u8>> {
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
        super::append_compressed_body(
            header,
            [body.len() as u32, width.into(), height.into(), 0],
            &body,
        )
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// A PNG from rows of `#` (black), `.` (white), space (transparent) and `+` (grey).
    pub fn png(rows: &[&str]) -> Vec<u8> {
        let pixel = |symbol| match symbol {
            b'#' => [0, 255],
            b'.' => [255, 255],
            b' ' => [90, 0],
            _ => [128, 255],
        };
        let samples: Vec<u8> = rows.concat().bytes().flat_map(pixel).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, rows[0].len() as u32, rows.len() as u32);
        encoder.set_color(png::ColorType::GrayscaleAlpha);
        encoder.write_header().unwrap().write_image_data(&samples).unwrap();
        file
    }

    fn check(rows: &[&str], flags: u8, pixels: &[u8]) {
        let file = Picture::from_png(&png(rows)).unwrap().encode().unwrap();
        assert_eq!(&file[..16], b"Playdate IMG\0\0\0\x80");
        let (words, body) = crate::formats::decompress_body(&file[16..]);
        assert_eq!(words, [16 + pixels.len() as u32, 9, 2, 0]);
        assert_eq!(body[..16], [9, 0, 2, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, flags, 0]);
        assert_eq!(&body[16..], pixels);
    }

    #[test]
    fn an_opaque_picture_has_no_mask() {
        check(&[".#######.", "##..#####"], 4, &[0x80, 0x80, 0x30, 0x00, 0, 0]);
    }

    #[test]
    fn a_mask_follows_the_rows() {
        check(&[" .#######", "........ "], 7, &[0x40, 0, 0xff, 0, 0x7f, 0x80, 0xff, 0, 0, 0]);
    }

    #[test]
    fn the_last_row_is_padded_to_whole_words() {
        for (width, bytes) in [(8, 1 + 4), (24, 3 + 4), (32, 4 + 4), (350, 44 + 44), (400, 50 + 52)]
        {
            let picture = Picture::from_png(&png(&[".".repeat(width).as_str(); 2])).unwrap();
            let (_, body) = crate::formats::decompress_body(&picture.encode().unwrap()[16..]);
            assert_eq!(body.len(), 16 + bytes, "{width} pixels wide");
        }
    }

    #[test]
    fn a_grey_pixel_is_located() {
        let error = Picture::from_png(&png(&["...", "#.+"])).err().unwrap();
        assert!(error.to_string().contains("(2, 1) is grey"), "{error}");
    }
}
