//! The shape of the land, finer than its tiles, and the light on it from the north-west.

use rules::Tile;

use super::erosion;
use super::field::{Field, Size};
use super::ground::Ground;
use super::noise::rough_noise;
use crate::picture::Colour;

const SUNLIGHT: Colour = Colour(0xff_f8e0);
/// What is left of red, green and blue in full shadow.
const SHADOW: [f32; 3] = [0.40, 0.43, 0.56];
/// The land is shaped on a lattice of about this many pens to a place.
const PLACE: f32 = 1.5;
/// With more pixels than this to a place, the lattice can be seen.
const COARSE: f32 = 2.0;
/// About how many pens it is from a ridge to the nearest gully.
const HILLSIDE: f32 = 4.2;
/// Places beyond each edge, so that land which runs off the map does not slope down to it.
const BORDER: usize = 12;

/// The land's shape, for each pixel.
pub struct Relief {
    /// From -1 in full shadow, through 0 on level ground, to 1 facing the light.
    pub light: Field,
    /// From about -1 in a mountain valley to 1 on a crest. It is not resized.
    crests: Field,
    /// Places of `crests` to a tile.
    density: f32,
}

impl Relief {
    /// The relief of `ground`, which falls to the water wherever `is_water` says a pixel has some.
    pub fn new(ground: &Ground, is_water: impl Fn(usize, usize) -> bool) -> Self {
        let (place, pixels) = ((PLACE * ground.pen()).max(1.5), ground.pixels());
        let count = |pixels: usize| (pixels as f32 / place).ceil() as usize;
        let size = (count(pixels.0), count(pixels.1));
        let hillside = (HILLSIDE * ground.pen() / place).powi(2);
        let carved = erosion::heights(&steepness(ground, size, is_water), hillside);
        let heights = Field::from_fn(size, |x, y| carved.at(x + BORDER, y + BORDER));
        let density = size.0 as f32 / ground.map.width as f32;
        let (broad, swell) = (heights.blurred(4), ground.heights().blurred(2).resized(size));
        let swelling = 0.03 * size.0.min(size.1) as f32;
        let surface = Field::from_fn(size, |x, y| {
            place * (0.75 * heights.at(x, y) + 0.85 * broad.at(x, y) + swelling * swell.at(x, y))
        });
        let light = if place > COARSE {
            bent_light(&surface, pixels, place)
        } else {
            light(&surface, pixels)
        };
        let crests = Field::from_fn(size, |x, y| (heights.at(x, y) - broad.at(x, y)) / 2.4);
        Self { light, crests, density }
    }

    /// How much a place, in tiles, stands above what is round it.
    pub fn crest(&self, x: f32, y: f32) -> f32 {
        self.crests.between(x * self.density, y * self.density).clamp(-1.0, 1.0)
    }
}

/// `colour` in so much `light`.
pub fn lit(colour: Colour, light: f32) -> Colour {
    if light >= 0.0 {
        return colour.mix(SUNLIGHT, light * 0.6);
    }
    let levels = colour.levels();
    let level = |at: usize| levels[at] * (1.0 + light * (1.0 - SHADOW[at]));
    Colour::from_levels([level(0), level(1), level(2)])
}

/// The light on each of the `pixels` over which `surface` is spread.
fn light(surface: &Field, pixels: Size) -> Field {
    let surface = surface.resized(pixels);
    Field::from_fn(pixels, |x, y| light_on(surface.slope(x, y)))
}

/// The [`light`] on a lattice with so many pixels to a `place` that it would show, unless its steps
/// were softened and its lines bent.
fn bent_light(surface: &Field, pixels: Size, place: f32) -> Field {
    let soft = Field::from_fn(surface.size(), |x, y| {
        let (x, y) = (x as f32 + 0.5, y as f32 + 0.5);
        (surface.between(x - 0.3, y - 0.3)
            + surface.between(x + 0.3, y + 0.3)
            + surface.between(x - 0.3, y + 0.3)
            + surface.between(x + 0.3, y - 0.3))
            / 4.0
    });
    let straight = light(&soft, pixels);
    let [east, south] = [13, 14].map(|layer| {
        Field::from_fn(soft.size(), |x, y| {
            1.8 * place * rough_noise(x as f32 / 7.0, y as f32 / 7.0, layer)
        })
    });
    Field::from_fn(pixels, |x, y| {
        let (x, y) = (x as f32 + 0.5, y as f32 + 0.5);
        let (column, row) = (x / place, y / place);
        straight.between(x + east.between(column, row), y + south.between(column, row))
    })
}

/// The light on ground that rises so fast to the `east` and `south`.
fn light_on([east, south]: [f32; 2]) -> f32 {
    let (facing, steep) = (0.8 * east + 0.6 * south, east * east + south * south);
    (facing - 0.12 * steep) / (0.9 + steep).sqrt()
}

/// How steep the hillsides are on a lattice of that `size`, with a [`BORDER`] round it.
fn steepness(ground: &Ground, size: Size, is_water: impl Fn(usize, usize) -> bool) -> Field {
    let kinds = ground.field(|tile| match tile {
        Tile::Snow | Tile::Lava => 1.25,
        Tile::Mountain => 1.0,
        Tile::Blank => 0.0,
        _ if tile.is_wooded() => 0.07,
        _ => 0.04,
    });
    let (foothills, heights, vastness) = (kinds.blurred(3), ground.heights(), ground.vastness());
    let tiles = Field::from_fn(ground.size(), |x, y| {
        let (own, height) = (kinds.at(x, y), heights.at(x, y));
        own + (foothills.at(x, y) - own) * 0.6 * vastness + 0.28 * height * height
    });
    let (tiles, pixels) = (tiles.resized(size), ground.pixels());
    let (width, height) = (size.0 + 2 * BORDER, size.1 + 2 * BORDER);
    Field::from_fn((width, height), |column, row| {
        let inner = |at: usize, limit: usize| at.saturating_sub(BORDER).min(limit - 1);
        let (x, y) = (inner(column, size.0), inner(row, size.1));
        let is_rim = column == 0 || row == 0 || column + 1 == width || row + 1 == height;
        if is_rim
            || is_water(
                (2 * x + 1) * pixels.0 / (2 * size.0),
                (2 * y + 1) * pixels.1 / (2 * size.1),
            )
        {
            return 0.0;
        }
        let grain = 1.0 + 0.7 * rough_noise(column as f32 / 13.0, row as f32 / 13.0, 4);
        tiles.at(x, y).max(0.002) * grain
    })
}
