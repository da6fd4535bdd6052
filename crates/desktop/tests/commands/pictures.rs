//! Reads PNG and GIF files back.

use std::collections::HashSet;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use gfx::Frame;

/// What a transparent pixel is read as. No picture has this colour.
pub const CLEAR: [u8; 3] = [1, 254, 1];

/// Rows of red, green and blue.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn from_png(path: &Path) -> Self {
        let mut decoder = png::Decoder::new(BufReader::new(File::open(path).unwrap()));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        let colour = |pixel: &[u8]| match *pixel {
            [red, green, blue] | [red, green, blue, u8::MAX] => [red, green, blue],
            [_, _, _, 0] => CLEAR,
            _ => panic!("{pixel:?} is grey or partly transparent"),
        };
        Self {
            width: info.width as usize,
            height: info.height as usize,
            pixels: bytes.chunks(info.color_type.samples()).map(colour).collect(),
        }
    }

    pub fn at(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y * self.width + x]
    }

    pub fn colour_count(&self) -> usize {
        self.pixels.iter().collect::<HashSet<_>>().len()
    }

    /// Whether the top left `size` of `frame`, enlarged by `scale`, has its corner at `corner`.
    pub fn shows(
        &self,
        frame: &Frame,
        size: (usize, usize),
        scale: usize,
        corner: (usize, usize),
    ) -> bool {
        let (width, height) = (size.0 * scale, size.1 * scale);
        (0..width * height).all(|index| {
            let (x, y) = (index % width, index / width);
            let is_light = self.at(corner.0 + x, corner.1 + y)[1] > 128;
            is_light == frame.is_white(x / scale, y / scale)
        })
    }

    /// Whether the top left `size` of `frame` is anywhere in the picture.
    pub fn contains(&self, frame: &Frame, size: (usize, usize)) -> bool {
        (0..=self.height - size.1)
            .any(|y| (0..=self.width - size.0).any(|x| self.shows(frame, size, 1, (x, y))))
    }
}

/// Plays a GIF, calling `show` with each picture and the hundredths of a second that it lasts.
pub fn play_gif(path: &Path, mut show: impl FnMut(&Picture, u32)) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(File::open(path).unwrap()).unwrap();
    let (width, height) = (decoder.width().into(), decoder.height().into());
    let mut screen = Picture { width, height, pixels: vec![[255, 0, 255]; width * height] };
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        let [left, top, columns] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, &[red, green, blue, alpha]) in frame.buffer.as_chunks().0.iter().enumerate() {
            if alpha != 0 {
                let (x, y) = (left + index % columns, top + index / columns);
                screen.pixels[y * width + x] = [red, green, blue];
            }
        }
        show(&screen, frame.delay.into());
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
}
