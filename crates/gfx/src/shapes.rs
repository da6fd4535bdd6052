//! Rounded rectangles and discs.

use super::{Canvas, Ink, Point, Rect, rect};

impl Canvas<'_> {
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
