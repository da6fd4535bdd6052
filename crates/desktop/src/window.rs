//! A window that shows a picture by whole pixels, at an even rate, and gathers input.

use std::borrow::Cow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use minifb::{InputCallback, Key, ScaleMode, WindowOptions};
use toolkit::picture::{Colour, Picture};
use westerlies::FRAME_RATE;

/// What surrounds a picture that does not fill the window.
pub const BACKGROUND: Colour = Colour::from_rgb(0x1c_1a16);
/// What the system reports for one notch of the mouse wheel. On X11 a notch is a press and a
/// release, and minifb counts both.
const WHEEL_NOTCH: f32 = if cfg!(windows) {
    12.0
} else if cfg!(target_os = "macos") {
    1.0
} else {
    2.0
};
const FRAME_TIME: Duration = Duration::from_nanos(1_000_000_000 / FRAME_RATE as u64);

/// A window on the user's display.
pub struct Window {
    window: minifb::Window,
    /// The picture as last scaled, at the window's size.
    pixels: Vec<u32>,
    size: (usize, usize),
    keys: Receiver<(Key, bool)>,
    wheel: f32,
    had_focus: bool,
    next_frame: Instant,
}

/// What the user did since the last frame.
#[derive(Default)]
pub struct Activity {
    /// Each key that went down (`true`) or up, in order. A held key repeats.
    pub keys: Vec<(Key, bool)>,
    /// Notches that the wheel turned away from the user.
    pub wheel: f32,
    /// Whether the keyboard has just gone to another window.
    pub lost_focus: bool,
}

/// Receives every key event, even of a tap that starts and ends within one frame.
struct KeyListener(Sender<(Key, bool)>);

impl Window {
    /// Opens a window. The error says why there is no display.
    pub fn open(title: &str, width: usize, height: usize) -> Result<Self> {
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut window =
            minifb::Window::new(title, width, height, options).map_err(|error| match error {
                minifb::Error::WindowCreate(cause) => anyhow!(cause),
                other => anyhow!(other.to_string()),
            })?;
        // minifb's limiter adds each sleep's overshoot to the frame, and so runs slow.
        window.set_target_fps(0);
        let (sender, keys) = mpsc::channel();
        window.set_input_callback(Box::new(KeyListener(sender)));
        Ok(Self {
            window,
            pixels: Vec::new(),
            size: (0, 0),
            keys,
            wheel: 0.0,
            had_focus: false,
            next_frame: Instant::now(),
        })
    }

    /// Waits until the next frame is due. Returns `None` once the window has been closed.
    pub fn next_frame(&mut self) -> Option<Activity> {
        let now = Instant::now();
        self.next_frame += FRAME_TIME;
        // A late frame is made up for, but not a long stall: the player could not steer meanwhile.
        if now > self.next_frame + 3 * FRAME_TIME {
            self.next_frame = now;
        }
        thread::sleep(self.next_frame.saturating_duration_since(now));
        self.window.update();
        self.gather_wheel();

        // minifb's answer cannot be trusted on macOS, where it is the wrong way round.
        let has_focus = cfg!(target_os = "macos") || self.window.is_active();
        let had_focus = std::mem::replace(&mut self.had_focus, has_focus);
        self.window.is_open().then(|| Activity {
            keys: self.keys.try_iter().collect(),
            wheel: std::mem::take(&mut self.wheel),
            lost_focus: had_focus && !has_focus,
        })
    }

    /// Shows `picture`. Call it every frame, and say whether the picture has changed.
    pub fn show(&mut self, picture: &Picture, has_changed: bool) -> Result<()> {
        let (width, height) = self.window.get_size();
        let size = (width.max(1), height.max(1));
        if has_changed || size != self.size {
            self.size = size;
            fit(picture, size, &mut self.pixels);
        }
        self.window.update_with_buffer(&self.pixels, size.0, size.1)?;
        self.gather_wheel();
        Ok(())
    }

    /// Every update of the window clears its wheel, so this follows each one.
    fn gather_wheel(&mut self) {
        if let Some((_, amount)) = self.window.get_scroll_wheel() {
            self.wheel += amount / WHEEL_NOTCH;
        }
    }
}

impl InputCallback for KeyListener {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        // The receiver is gone once the window is closing.
        let _ = self.0.send((key, is_down));
    }
}

/// Centres `picture` in `pixels`, as large as a whole-number scale or divisor allows.
fn fit(picture: &Picture, (width, height): (usize, usize), pixels: &mut Vec<u32>) {
    let divisor = (picture.width().div_ceil(width)).max(picture.height().div_ceil(height));
    let picture = match (width / picture.width()).min(height / picture.height()) {
        0 => Cow::Owned(picture.shrunk(divisor)),
        1 => Cow::Borrowed(picture),
        scale => Cow::Owned(picture.enlarged(scale)),
    };
    let (left, top) = ((width - picture.width()) / 2, (height - picture.height()) / 2);
    pixels.clear();
    for y in 0..picture.height() {
        pixels.resize((top + y) * width + left, BACKGROUND.to_rgb());
        pixels.extend(picture.row(y).iter().map(|colour| colour.to_rgb()));
    }
    pixels.resize(width * height, BACKGROUND.to_rgb());
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Fits a black pixel beside a white one into a window of the expected rows' size.
    fn check(expected: &[&str]) {
        let picture = Picture::from_fn(2, 1, |x, _| [Colour::BLACK, Colour::WHITE][x]);
        let mut pixels = Vec::new();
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
