//! Turns a black and white PNG into a `.pdi`.

use std::io::Cursor;

use anyhow::{Result, bail};
use pdx::Image;
use png::Transformations;

/// Reads a PNG whose every pixel is black, white or wholly transparent.
pub fn from_png(png: &[u8]) -> Result<Image> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let mut reader = decoder.read_info()?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let info = reader.next_frame(&mut samples)?;
    let size = (u16::try_from(info.width)?, u16::try_from(info.height)?);

    let width = usize::from(size.0);
    let is_white = |(index, pixel): (usize, &[u8])| match pixel {
        [.., 0] => Ok(None),
        [0, 255] | [0, 0, 0, 255] => Ok(Some(false)),
        [255, 255] | [255, 255, 255, 255] => Ok(Some(true)),
        _ => {
            let (x, y) = (index % width, index / width);
            bail!("the pixel at ({x}, {y}) is grey; use black, white or transparent")
        }
    };
    let pixels = samples.chunks(info.color_type.samples()).enumerate().map(is_white);
    let pixels = pixels.collect::<Result<Vec<_>>>()?;
    Ok(Image::from_fn(size, |x, y| pixels[y * width + x]))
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
        let file = from_png(&png(rows)).unwrap().encode().unwrap();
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
            let picture = from_png(&png(&[".".repeat(width).as_str(); 2])).unwrap();
            let (_, body) = crate::formats::decompress_body(&picture.encode().unwrap()[16..]);
            assert_eq!(body.len(), 16 + bytes, "{width} pixels wide");
        }
    }

    #[test]
    fn a_grey_pixel_is_located() {
        let error = from_png(&png(&["...", "#.+"])).err().unwrap();
        assert!(error.to_string().contains("(2, 1) is grey"), "{error}");
    }
}
