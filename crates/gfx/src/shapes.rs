//! Points, lines and rounded shapes.

use super::{Canvas, Ink, Point, Rect, rect};

impl Canvas<'_> {
    /// Paints one pixel.
    pub fn pixel(&mut self, at: Point, ink: Ink) {
        if let Some((_, [row])) = self.claim(rect(at.x, at.y, 1, 1)) {
            let word = &mut row[at.x as usize / 32];
            *word ^= (*word ^ ink.word()) & (0x8000_0000_u32 >> (at.x % 32)).to_be();
        }
    }

    /// Paints a line one pixel thick, with both its ends.
    pub fn line(&mut self, from: Point, to: Point, ink: Ink) {
        let (run, rise) = ((to.x - from.x).abs(), (to.y - from.y).abs());
        if run == 0 || rise == 0 {
            let corner = from.min(to);
            return self.fill(rect(corner.x, corner.y, run + 1, rise + 1), ink);
        }
        let (mut at, mut error) = (from, run - rise);
        for _ in 0..=run.max(rise) {
            self.pixel(at, ink);
            let doubled = 2 * error;
            if doubled >= -rise {
                error -= rise;
                at.x += (to.x - from.x).signum();
            }
            if doubled <= run {
                error += run;
                at.y += (to.y - from.y).signum();
            }
        }
    }

    /// Paints `area` but for its corners, which are rounded by `radius` or as much as fits.
    pub fn round_rect(&mut self, area: Rect, radius: i32, ink: Ink) {
        if area.is_empty() {
            return;
        }
        let radius = radius.clamp(0, area.width().min(area.height()) / 2);
        // In half pixels, so that each pixel is judged by its centre.
        let outside = |x: i32, y: i32| {
            (2 * (radius - x) - 1).pow(2) + (2 * (radius - y) - 1).pow(2) > 4 * radius * radius
        };
        let (mut inset, mut y) = (radius, 0);
        while y < radius {
            while inset > 0 && !outside(inset - 1, y) {
                inset -= 1;
            }
            if inset == 0 {
                break;
            }
            for top in [area.min.y + y, area.max.y - 1 - y] {
                self.fill(rect(area.min.x + inset, top, area.width() - 2 * inset, 1), ink);
            }
            y += 1;
        }
        self.fill(area.inflate(0, -y), ink);
    }

    /// Paints a disc `2 * radius + 1` pixels across, whose middle pixel is `centre`.
    pub fn disc(&mut self, centre: Point, radius: i32, ink: Ink) {
        for dy in -radius..=radius {
            let reach = (radius * radius + radius - dy * dy).isqrt();
            self.fill(rect(centre.x - reach, centre.y + dy, 2 * reach + 1, 1), ink);
        }
    }
}
