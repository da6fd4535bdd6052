//! The window itself, and a picture's place in it.

use std::borrow::Cow;
use std::num::NonZeroU32;
use std::rc::Rc;

use anyhow::{Result, anyhow};
use softbuffer::{Context, SoftBufferError, Surface};
use toolkit::picture::{Colour, Picture};
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::plain_error;

/// What surrounds a picture that does not fill the window.
pub const BACKGROUND: Colour = Colour::from_rgb(0x1c_1a16);

/// A window on the screen, and its pixels.
pub struct View(Surface<Rc<Window>, Rc<Window>>);

impl View {
    /// Opens a window that fits a picture of `size`, at `scale` times the screen's density.
    pub fn open(
        event_loop: &ActiveEventLoop,
        title: &str,
        size: (usize, usize),
        scale: usize,
    ) -> Result<Self> {
        let attributes = Window::default_attributes()
            .with_title(title)
            .with_inner_size(LogicalSize::<u32>::from(enlarged(size, scale)))
            .with_visible(false);
        let window = Rc::new(event_loop.create_window(attributes).map_err(plain_error)?);
        // At a density such as 1.25, the size that was asked for would leave a border.
        if (scale as f64 * window.scale_factor()).fract() != 0.0 {
            request_whole_scale(&window, size, scale);
        }
        window.set_visible(true);
        let context = Context::new(Rc::clone(&window)).map_err(painting_error)?;
        Surface::new(&context, window).map(Self).map_err(painting_error)
    }

    /// Asks for the size that [`Self::open`] would give.
    pub fn resize(&self, size: (usize, usize), scale: usize) {
        request_whole_scale(self.0.window(), size, scale);
        // Where the size changes at once, no event follows.
        self.request_redraw();
    }

    /// The screen's pixels to each of an ordinary screen's.
    pub fn density(&self) -> f64 {
        self.0.window().scale_factor()
    }

    /// Asks the display to say when it is ready for [`Self::paint`].
    pub fn request_redraw(&self) {
        self.0.window().request_redraw();
    }

    /// Fills the window with `picture`.
    pub fn paint(&mut self, picture: &Picture) -> Result<()> {
        let window = Rc::clone(self.0.window());
        let size = window.inner_size();
        // A minimised window may have no pixels.
        let [Some(width), Some(height)] = [size.width, size.height].map(NonZeroU32::new) else {
            return Ok(());
        };
        self.0.resize(width, height).map_err(painting_error)?;
        let mut pixels = self.0.buffer_mut().map_err(painting_error)?;
        fit(picture, (size.width as usize, size.height as usize), &mut pixels);
        window.pre_present_notify();
        pixels.present().map_err(painting_error)
    }
}

fn request_whole_scale(window: &Window, size: (usize, usize), scale: usize) {
    let dense_scale = ((scale as f64 * window.scale_factor()) as usize).max(1);
    let _ = window.request_inner_size(PhysicalSize::<u32>::from(enlarged(size, dense_scale)));
}

fn enlarged((width, height): (usize, usize), scale: usize) -> [u32; 2] {
    [width, height].map(|side| (side * scale) as u32)
}

/// Keeps only the words, since softbuffer's error may not leave its thread.
fn painting_error(error: SoftBufferError) -> anyhow::Error {
    anyhow!("cannot paint the window: {error}")
}

/// Centres `picture` in `pixels`, as large as a whole-number scale or divisor allows.
fn fit(picture: &Picture, (width, height): (usize, usize), pixels: &mut [u32]) {
    let divisor = (picture.width().div_ceil(width)).max(picture.height().div_ceil(height));
    let picture = match (width / picture.width()).min(height / picture.height()) {
        0 => Cow::Owned(picture.shrunk(divisor)),
        1 => Cow::Borrowed(picture),
        scale => Cow::Owned(picture.enlarged(scale)),
    };
    let (left, top) = ((width - picture.width()) / 2, (height - picture.height()) / 2);
    pixels.fill(BACKGROUND.to_rgb());
    for (y, row) in pixels.chunks_mut(width).skip(top).take(picture.height()).enumerate() {
        for (pixel, colour) in row[left..].iter_mut().zip(picture.row(y)) {
            *pixel = colour.to_rgb();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Fits a black pixel beside a white one into a window of the expected rows' size.
    fn check(expected: &[&str]) {
        let picture = Picture::from_fn(2, 1, |x, _| [Colour::BLACK, Colour::WHITE][x]);
        let mut pixels = vec![0; expected.concat().len()];
        fit(&picture, (expected[0].len(), expected.len()), &mut pixels);
        let symbol = |&pixel| match Colour::from_rgb(pixel) {
            Colour::BLACK => 'b',
            Colour::WHITE => 'w',
            BACKGROUND => '.',
            _ => '+',
        };
        assert_eq!(pixels.iter().map(symbol).collect::<String>(), expected.concat());
    }

    #[test]
    fn a_picture_is_centred_at_the_largest_whole_scale() {
        check(&["bw"]);
        check(&["...", "bw.", "..."]);
        check(&[".....", "bbww.", "bbww.", "....."]);
        check(&["..bbww..", "..bbww.."]);
    }

    #[test]
    fn a_picture_larger_than_the_window_is_shrunk() {
        check(&[".", "+", "."]);
    }
}
