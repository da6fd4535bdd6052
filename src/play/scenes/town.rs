//! A town as it is seen from its square: the distance, a landmark and a street.

use gfx::terrain::{Architecture, Landscape};
use gfx::{Canvas, Image, Ink, MAP_AREA, art, point, rect};
use oorandom::Rand32;
use rules::{FullWorld, TownId};

use super::{Distance, Hour};

/// The row on which the houses stand.
const STREET: i32 = 156;
/// The cells of a row of buildings.
const HOUSES: u32 = 5;
const LANDMARKS: u32 = 2;
const TREE: usize = 7;

/// The cities that have a landmark of their own, in the order of its sheet.
const CITIES: [&str; art::LANDMARK.len()] = [
    "London",
    "Paris",
    "Suez",
    "Bombay",
    "Delhi",
    "Bangkok",
    "Singapore",
    "Hong Kong",
    "Yokohama",
    "Honolulu",
    "San Francisco",
    "New Orleans",
    "New York",
    "Reykjavik",
];

/// The view of one town. It is as wide as the map, and the same at every visit.
pub struct TownView {
    town: TownId,
    /// Its west edge on the screen.
    left: i32,
    /// The balloon has one end of the picture, which is the east if this is set.
    pub is_mirrored: bool,
    dice: Rand32,
}

impl TownView {
    pub fn of(town: TownId, world: &FullWorld, left: i32) -> Self {
        let decoration = world.maps[usize::from(town.map)].decoration;
        let mut dice = Rand32::new_inc(decoration.into(), town.town.into());
        Self { town, left, is_mirrored: dice.rand_range(0..2) == 1, dice }
    }

    /// The column of the screen that is `x` from the balloon's end.
    pub const fn across(&self, x: i32) -> i32 {
        self.left + if self.is_mirrored { MAP_AREA.max.x - x } else { x }
    }

    /// Draws it at this `tick`, and at its own hour unless one is given.
    pub fn draw(&mut self, canvas: &mut Canvas, world: &FullWorld, hour: Option<Hour>, tick: i32) {
        let map = &world.maps[usize::from(self.town.map)];
        let town = &map.towns[usize::from(self.town.town)];
        let (landscape, style) =
            (Landscape::round(map, town.spot, 4), Architecture::at(map, town.spot));
        let landscape = if style == Architecture::Harbour { Landscape::Sea } else { landscape };
        let city = CITIES.iter().position(|city| city.eq_ignore_ascii_case(&town.name));
        let (left, west, chance) = (self.left, self.roll(0, 320), self.dice.rand_u32());
        // A landmark is best seen by day.
        let hour = hour.or(city.map(|_| Hour::Day)).unwrap_or(Hour::of(chance));
        Distance { landscape, left, west, hour, chance }.draw(canvas, tick);
        canvas.fill(rect(left, STREET - 6, MAP_AREA.max.x, 30), Ink::White);
        if landscape == Landscape::Sea {
            let quay = rect(left, STREET - 9, MAP_AREA.max.x, 4);
            canvas.fill_pattern(quay, &[0xfe, 0xfe, 0xfe, 0, 0xef, 0xef, 0xef, 0]);
        }
        for _ in 0..24 {
            let [x, y, length] = [320, 14, 5].map(|most| self.roll(0, most));
            canvas.fill(rect(left + x, STREET + 1 + y, 2 + length, 1), Ink::Black);
        }
        let buildings = &art::BUILDING[style as usize];
        for (least, most) in [(0, 24), (100, 130), (280, 320)] {
            let x = self.roll(least, most);
            self.stand(canvas, &buildings[TREE], x, STREET - 4);
        }
        match city {
            Some(city) => {
                self.stand(canvas, &art::LANDMARK[city], 212, STREET - 1);
                let house = self.roll(0, HOUSES) as usize;
                self.stand(canvas, &buildings[house], 120, STREET);
                self.stand(canvas, &buildings[(house + 1) % HOUSES as usize], 304, STREET + 1);
            }
            None => self.draw_street(canvas, buildings),
        }
    }

    /// Draws `image` with the middle of its foot `x` from the balloon's end.
    pub fn stand(&self, canvas: &mut Canvas, image: &Image, x: i32, foot: i32) {
        canvas.image(image, point(self.across(x) - image.width() / 2, foot - image.height()));
    }

    pub fn roll(&mut self, least: u32, most: u32) -> i32 {
        self.dice.rand_range(least..most) as i32
    }

    /// Four houses, and one of the tall `buildings` among them.
    fn draw_street(&mut self, canvas: &mut Canvas, buildings: &[Image]) {
        let landmark = self.roll(0, 4);
        let (mut x, mut house) = (self.roll(128, 140), self.roll(0, HOUSES));
        for lot in 0..5 {
            if lot == landmark {
                let cell = self.roll(HOUSES, HOUSES + LANDMARKS) as usize;
                self.stand(canvas, &buildings[cell], x + 4, STREET - 3);
                x += self.roll(40, 48);
            } else {
                // No house is like its neighbour.
                house = (house + self.roll(1, HOUSES)) % HOUSES as i32;
                let foot = STREET + self.roll(0, 3);
                self.stand(canvas, &buildings[house as usize], x, foot);
                x += self.roll(36, 46);
            }
        }
    }
}
