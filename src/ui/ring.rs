//! The ring of maps, drawn as miniatures round a circle with home at the top, on black. The two
//! ways of a fork share a place, with the northern above.

use euclid::default::Vector2D;
use euclid::vec2;
use gfx::{Canvas, Ink, Point, Rect, rect, terrain};
use rules::{MAP_HEIGHT, MAP_WIDTH, Map, Way};

/// Where a ring's miniatures go.
#[derive(Clone, Copy)]
pub struct Ring {
    centre: Point,
    /// Half its width and half its height, which is the lesser.
    radii: Vector2D<i32>,
    maps: usize,
    /// A bit for each map that is the southern way of a fork.
    southern: u32,
}

impl Ring {
    /// For maps that are these `ways` of forks, or none.
    pub fn new(
        centre: Point,
        radii: Vector2D<i32>,
        ways: impl Iterator<Item = Option<Way>>,
    ) -> Self {
        ways.fold(Self { centre, radii, maps: 0, southern: 0 }, |ring, way| Self {
            maps: ring.maps + 1,
            southern: ring.southern | u32::from(way == Some(Way::South)) << ring.maps,
            ..ring
        })
    }

    /// Draws the dotted route, and on it a frame for each of the `maps`, which is empty unless
    /// its number `is_shown`.
    pub fn draw(&self, canvas: &mut Canvas, maps: &[Map], is_shown: impl Fn(usize) -> bool) {
        const DOTS: usize = 64;
        for dot in 0..DOTS {
            let at = self.point(dot, DOTS);
            canvas.fill(rect(at.x - 1, at.y - 1, 2, 2), Ink::White);
        }
        for index in 0..self.maps {
            let area = self.area(index);
            canvas.fill(area.inflate(2, 2), Ink::White);
            canvas.fill(area.inflate(1, 1), Ink::Black);
            if let Some(map) = maps.get(index).filter(|_| is_shown(index)) {
                terrain::paint_miniature(canvas, map, area.min, self.tile_pixels());
            }
        }
    }

    /// Where map number `index` goes.
    pub fn area(&self, index: usize) -> Rect {
        let (width, height) =
            (MAP_WIDTH as i32 * self.tile_pixels(), MAP_HEIGHT as i32 * self.tile_pixels());
        let place = |maps: usize| maps - (self.southern << (31 - maps)).count_ones() as usize;
        let side = (self.southern >> index & 1) as i32 - (self.southern >> (index + 1) & 1) as i32;
        let middle = self.point(place(index), place(self.maps)) + vec2(0, side * (height / 2 + 2));
        rect(middle.x - width / 2, middle.y - height / 2, width, height)
    }

    /// The miniatures are twice the size wherever neighbours would then keep apart.
    fn tile_pixels(&self) -> i32 {
        const LARGE_PITCH: i32 = 54;
        if self.southern == 0 && self.radii.y * 44 / 7 >= LARGE_PITCH * self.maps as i32 {
            2
        } else {
            1
        }
    }

    /// The point `part` of `parts` of the way round, clockwise from the top.
    fn point(&self, part: usize, parts: usize) -> Point {
        let degrees = (360 * part / parts) as i32;
        self.centre
            + vec2(scaled_sine(self.radii.x, degrees), -scaled_sine(self.radii.y, degrees + 90))
    }
}

/// `scale` times the sine of an angle, by Bhaskara's approximation, which needs no floats.
fn scaled_sine(scale: i32, degrees: i32) -> i32 {
    let within = degrees % 180;
    let product = within * (180 - within);
    let size = (4 * scale * product + (40_500 - product) / 2) / (40_500 - product);
    if degrees % 360 < 180 { size } else { -size }
}
