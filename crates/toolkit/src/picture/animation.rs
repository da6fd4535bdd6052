//! A sequence of pictures as a looping GIF, in which each frame holds only what changed.

use std::io::{self, ErrorKind, Write};
use std::mem::take;
use std::ops::Range;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::Picture;
use super::png_file::{channels, to_palette};

/// How coarsely to sample a picture that has too many colours, from 1 (finest) to 30.
const QUANTISER_SPEED: i32 = 8;

/// A GIF being written.
pub struct Animation<W> {
    /// It writes to memory, because it would repeat the message of an error from `output`.
    encoder: Encoder<Vec<u8>>,
    output: W,
    /// What a viewer shows once the frames so far have played.
    shown: Option<Picture>,
    /// The newest frame, whose delay grows for as long as the picture stays the same.
    pending: Option<Frame<'static>>,
    ticks_per_second: u64,
    ticks: u64,
}

/// A rectangle of pixels.
struct Area {
    columns: Range<usize>,
    rows: Range<usize>,
}

impl<W: Write> Animation<W> {
    /// Starts a GIF of pictures of one size, whose durations are counted in ticks.
    pub fn new(output: W, size: (usize, usize), ticks_per_second: u32) -> io::Result<Self> {
        let (Ok(width), Ok(height)) = (u16::try_from(size.0), u16::try_from(size.1)) else {
            return Err(io::Error::new(
                ErrorKind::InvalidInput,
                "the picture is too large for a GIF",
            ));
        };
        let mut encoder = Encoder::new(Vec::new(), width, height, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self {
            encoder,
            output,
            shown: None,
            pending: None,
            ticks_per_second: ticks_per_second.into(),
            ticks: 0,
        })
    }

    /// Shows `picture` for a number of ticks.
    pub fn add(&mut self, picture: &Picture, ticks: u32) -> io::Result<()> {
        if let Some(area) = changed_area(self.shown.as_ref(), picture) {
            let mut frame = encode(self.shown.as_ref(), picture, &area);
            (frame.left, frame.top) = (area.columns.start as u16, area.rows.start as u16);
            self.write_pending()?;
            self.pending = Some(frame);
            match &mut self.shown {
                Some(shown) => shown.paste(picture, 0, 0),
                None => self.shown = Some(picture.clone()),
            }
        }
        // A GIF counts hundredths of a second. Rounding the total, and not each frame, keeps a
        // rate such as 30 frames a second exact.
        let before = self.hundredths();
        self.ticks += u64::from(ticks);
        let delay = u16::try_from(self.hundredths() - before).unwrap_or(u16::MAX);
        if let Some(frame) = &mut self.pending {
            frame.delay = frame.delay.saturating_add(delay);
        }
        Ok(())
    }

    /// Ends the GIF, and returns what it was written to.
    pub fn finish(mut self) -> io::Result<W> {
        self.write_pending()?;
        self.output.write_all(&self.encoder.into_inner().map_err(io::Error::other)?)?;
        Ok(self.output)
    }

    fn hundredths(&self) -> u64 {
        self.ticks * 100 / self.ticks_per_second
    }

    fn write_pending(&mut self) -> io::Result<()> {
        if let Some(frame) = self.pending.take() {
            self.encoder.write_lzw_pre_encoded_frame(&frame).map_err(io::Error::other)?;
            self.output.write_all(&take(self.encoder.get_mut()))?;
        }
        Ok(())
    }
}

/// The smallest rectangle that holds every difference, if there is one.
fn changed_area(old: Option<&Picture>, new: &Picture) -> Option<Area> {
    let Some(old) = old else {
        return Some(Area { columns: 0..new.width, rows: 0..new.height });
    };
    (0..new.height)
        .filter_map(|y| {
            let pairs = || old.row(y).iter().zip(new.row(y));
            let left = pairs().position(|(old, new)| old != new)?;
            let right = pairs().rposition(|(old, new)| old != new)?;
            Some(Area { columns: left..right + 1, rows: y..y + 1 })
        })
        .reduce(|above, row| Area {
            columns: above.columns.start.min(row.columns.start)
                ..above.columns.end.max(row.columns.end),
            rows: above.rows.start..row.rows.end,
        })
}

/// The compressed frame that turns `area` of `old` into `new`.
fn encode(old: Option<&Picture>, new: &Picture, area: &Area) -> Frame<'static> {
    let cut = |picture: &Picture| {
        let rows = area.rows.clone();
        let rows = rows.map(|y| &picture.row(y)[area.columns.clone()]);
        rows.collect::<Vec<_>>().concat()
    };
    let (width, height) = (area.columns.len() as u16, area.rows.len() as u16);
    let compress = |mut frame: Frame<'static>| {
        frame.dispose = DisposalMethod::Keep;
        frame.make_lzw_pre_encoded();
        frame
    };
    let pixels = cut(new);
    let Some((palette, indices)) = to_palette(&pixels) else {
        let bytes = channels(&pixels);
        return compress(Frame::from_rgb_speed(width, height, &bytes, QUANTISER_SPEED));
    };
    let transparent_index = palette.len() as u8;
    let palette = [channels(&palette), vec![0; 3]].concat();
    let frame = |indices: Vec<u8>, transparent| {
        let palette = palette.clone();
        compress(Frame::from_palette_pixels(width, height, indices, palette, transparent))
    };
    let Some(old) = old else {
        return frame(indices, None);
    };

    let mut changes = indices.clone();
    let mut unchanged = 0;
    for ((index, old), new) in changes.iter_mut().zip(cut(old)).zip(&pixels) {
        if old == *new {
            *index = transparent_index;
            unchanged += 1;
        }
    }
    let sparse = frame(changes, Some(transparent_index));
    if unchanged * 10 > pixels.len() * 9 {
        return sparse;
    }
    // When much has moved, scattered transparent pixels may compress worse than the whole area.
    std::cmp::min_by_key(sparse, frame(indices, None), |frame| frame.buffer.len())
}
