//! The option that shows real frame times, so that a device's owner can report them.

use gfx::{Canvas, Font, Ink, point, rect};

use crate::FRAME_RATE;
use crate::ui::text;

/// The mean and the worst frame time of the last whole second.
pub struct FrameTimes {
    frames: u32,
    total: u32,
    worst: u32,
    /// The last second's figures, in microseconds.
    shown_mean: u32,
    shown_worst: u32,
}

impl FrameTimes {
    pub const fn new() -> Self {
        Self { frames: 0, total: 0, worst: 0, shown_mean: 0, shown_worst: 0 }
    }

    /// Adds a frame that took `microseconds`, and draws the figures over the top left corner.
    pub fn record_and_draw(&mut self, microseconds: u32, canvas: &mut Canvas) {
        let microseconds = microseconds.min(999_900);
        self.frames += 1;
        self.total += microseconds;
        self.worst = self.worst.max(microseconds);
        if self.frames == FRAME_RATE {
            *self = Self {
                shown_mean: self.total / FRAME_RATE,
                shown_worst: self.worst,
                ..Self::new()
            };
        }
        let (mean, worst) = (self.shown_mean / 100, self.shown_worst / 100);
        let line = text!("{}.{} ms, worst {}.{}", mean / 10, mean % 10, worst / 10, worst % 10);
        canvas.fill(rect(0, 0, 152, 15), Ink::White);
        canvas.text(Font::Small, &line, point(2, 12), Ink::Black);
    }
}
