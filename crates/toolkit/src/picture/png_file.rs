//! Pictures as PNG files.

use std::collections::HashMap;
use std::io::{self, Write};

use png::{BitDepth, ColorType, Encoder};

use super::{Colour, Picture};

impl Picture {
    /// Writes the picture as a PNG, with a palette if it has few enough colours.
    pub fn write_png(&self, output: &mut impl Write) -> io::Result<()> {
        // Encoding to memory first keeps the kind of a write error, which the encoder would lose.
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_depth(BitDepth::Eight);
        let bytes = if self.pixels.contains(&Colour::TRANSPARENT) {
            encoder.set_color(ColorType::Rgba);
            self.to_rgba()
        } else if let Some((palette, indices)) = to_palette(&self.pixels) {
            encoder.set_color(ColorType::Indexed);
            encoder.set_palette(channels(&palette));
            encoder.set_filter(png::Filter::NoFilter);
            indices
        } else {
            encoder.set_color(ColorType::Rgb);
            channels(&self.pixels)
        };
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&bytes)?;
        writer.finish()?;
        output.write_all(&file)
    }

    /// Red, green, blue and opacity of each pixel in turn, as a PNG or a canvas takes them.
    pub fn to_rgba(&self) -> Vec<u8> {
        Vec::from_iter(self.pixels.iter().map(|&pixel| with_alpha(pixel))).into_flattened()
    }
}

/// The distinct colours and each pixel's number among them, unless there are more than 255.
/// That leaves a GIF one number for transparency.
pub(super) fn to_palette(pixels: &[Colour]) -> Option<(Vec<Colour>, Vec<u8>)> {
    let mut palette = Vec::new();
    let mut numbers = HashMap::new();
    let mut indices = Vec::with_capacity(pixels.len());
    // One-bit art has two colours, so remembering the last two avoids nearly every look-up.
    let mut recent = [None; 2];
    for &pixel in pixels {
        let number = match recent {
            [Some((colour, number)), _] | [_, Some((colour, number))] if colour == pixel => number,
            _ => {
                let number = *numbers.entry(pixel).or_insert_with(|| {
                    palette.push(pixel);
                    (palette.len() - 1) as u8
                });
                if number == u8::MAX {
                    return None;
                }
                recent = [Some((pixel, number)), recent[0]];
                number
            }
        };
        indices.push(number);
    }
    Some((palette, indices))
}

fn with_alpha(colour: Colour) -> [u8; 4] {
    let [red, green, blue] = colour.channels();
    [red, green, blue, if colour == Colour::TRANSPARENT { 0 } else { u8::MAX }]
}

/// Red, green and blue of each colour in turn.
pub(super) fn channels(colours: &[Colour]) -> Vec<u8> {
    colours.iter().flat_map(|pixel| pixel.channels()).collect()
}
