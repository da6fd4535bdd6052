//! Places text, and cuts it short rather than let it overrun.

use gfx::{Canvas, Font, Ink, SCREEN, point};

/// A font, an ink and the widest that a line may be.
#[derive(Clone, Copy)]
pub struct Pen {
    font: Font,
    ink: Ink,
    width: i32,
}

impl Pen {
    pub const SMALL: Self = Self { font: Font::Small, ink: Ink::Black, width: SCREEN.max.x };
    pub const BODY: Self = Self { font: Font::Body, ..Self::SMALL };
    pub const LARGE: Self = Self { font: Font::Large, ..Self::SMALL };

    pub const fn inked(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub const fn within(self, width: i32) -> Self {
        Self { width, ..self }
    }

    /// Writes a line that starts at `x`.
    pub fn left(self, canvas: &mut Canvas, text: &str, x: i32, baseline: i32) {
        self.write(canvas, text, x, baseline, 0);
    }

    /// Writes a line whose middle is at `x`.
    pub fn centred(self, canvas: &mut Canvas, text: &str, x: i32, baseline: i32) {
        self.write(canvas, text, x, baseline, 1);
    }

    /// Writes a line that ends at `x`.
    pub fn right(self, canvas: &mut Canvas, text: &str, x: i32, baseline: i32) {
        self.write(canvas, text, x, baseline, 2);
    }

    /// Writes up to `most_lines` wrapped lines from `x`, and returns the next baseline.
    pub fn paragraph(
        self,
        canvas: &mut Canvas,
        text: &str,
        x: i32,
        mut baseline: i32,
        most_lines: usize,
    ) -> i32 {
        let mut lines = self.font.wrap(text, self.width).peekable();
        for number in 1..=most_lines {
            let Some(line) = lines.next() else { break };
            if number == most_lines && lines.peek().is_some() {
                self.left(canvas, &super::text!("{line}…"), x, baseline);
            } else {
                self.left(canvas, line, x, baseline);
            }
            baseline += self.font.line_height();
        }
        baseline
    }

    /// `halves` is how many halves of the line lie left of `x`.
    fn write(self, canvas: &mut Canvas, text: &str, x: i32, baseline: i32, halves: i32) {
        let (kept, cut) = self.font.fit(text, self.width);
        let ending = if cut { "…" } else { "" };
        let before = if halves == 0 {
            0
        } else {
            (self.font.width(kept) + self.font.width(ending)) * halves / 2
        };
        let pen = canvas.text(self.font, kept, point(x - before, baseline), self.ink);
        canvas.text(self.font, ending, point(pen, baseline), self.ink);
    }
}
