//! Reads a sheet of equal cells from a PNG file, and refuses what one bit cannot show.

use std::io::Cursor;

/// A PNG file that holds a grid of equal cells, which are numbered row by row.
pub struct Sheet {
    /// A cell's width and height in pixels.
    pub cell: (usize, usize),
    /// How many cells lie across and down.
    pub grid: (usize, usize),
}

/// One cell of a sheet.
#[derive(Debug, PartialEq, Eq)]
pub struct Picture {
    /// Its pixels, from the top.
    pub rows: Vec<Vec<Pixel>>,
}

/// What a pixel may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pixel {
    /// Fully transparent.
    Clear,
    /// Opaque black.
    Black,
    /// Opaque white.
    White,
    /// Opaque `#808080`, which is drawn as a checker that keeps still on the screen.
    Grey,
}

impl Sheet {
    /// Cuts the bytes of a PNG file into cells, or says what is wrong with them.
    pub fn cut(&self, file: &[u8]) -> Result<Vec<Picture>, String> {
        let whole = decode(file)?;
        let ((width, height), (across, down)) = (self.cell, self.grid);
        if (whole.width(), whole.rows.len()) != (width * across, height * down) {
            return Err(format!(
                "is {}x{} but must be {}x{}: {across} by {down} cells of {width}x{height}",
                whole.width(),
                whole.rows.len(),
                width * across,
                height * down,
            ));
        }
        let cells = whole.rows.chunks(height).flat_map(|band| {
            (0..across).map(move |column| Picture {
                rows: band.iter().map(|row| row[column * width..][..width].to_vec()).collect(),
            })
        });
        Ok(cells.collect())
    }
}

impl Picture {
    /// The width in pixels.
    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }
}

fn decode(file: &[u8]) -> Result<Picture, String> {
    let unreadable = |error| format!("is not a readable PNG file: {error}");
    let mut decoder = png::Decoder::new(Cursor::new(file));
    // Whatever an editor saved then arrives as 8-bit grey or colour, with alpha last.
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().map_err(unreadable)?;
    let mut bytes = vec![0; reader.output_buffer_size().ok_or("is too large")?];
    let info = reader.next_frame(&mut bytes).map_err(unreadable)?;
    let rows = bytes.chunks(info.line_size).enumerate().map(|(y, row)| {
        let pixels = row.chunks(info.color_type.samples()).enumerate();
        pixels
            .map(|(x, samples)| {
                classify(samples).map_err(|fault| {
                    format!("has a {fault} pixel at ({x}, {y}); use black, white, #808080 or clear")
                })
            })
            .collect()
    });
    Ok(Picture { rows: rows.collect::<Result<_, _>>()? })
}

fn classify(samples: &[u8]) -> Result<Pixel, &'static str> {
    match samples {
        [.., 0] => Ok(Pixel::Clear),
        [0, 255] | [0, 0, 0, 255] => Ok(Pixel::Black),
        [255, 255] | [255, 255, 255, 255] => Ok(Pixel::White),
        [128, 255] | [128, 128, 128, 255] => Ok(Pixel::Grey),
        [.., 255] => Err("tinted"),
        _ => Err("partly transparent"),
    }
}
