//! Flight maps as the game draws them, with their towns in yellow and perhaps their winds on top.

use westerlies::draw::terrain::{self, Style};
use westerlies::draw::{Canvas, Frame, Ink, art, point};
use worldgen::{Direction, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Spot, Tile};

use super::{atlas, sheet};
use crate::picture::{Colour, Inks, Picture};

/// Pixels along a tile's side.
pub const TILE: usize = westerlies::draw::TILE as usize;
const WIDTH: usize = MAP_WIDTH * TILE;
const HEIGHT: usize = MAP_HEIGHT * TILE;

const SCENERY_INKS: Inks = Inks {
    black: sheet::INK,
    white: Colour(0xe6_e2d6),
};
/// Pale, so that arrows stand out on land and sea alike.
const CHART_INKS: Inks = Inks {
    black: Colour(0xa9_b9c0),
    white: Colour(0xfc_faf4),
};
/// The yellow of towns and their tags.
pub const LABEL: Colour = Colour(0xff_c833);
/// A colour for each [`Direction`], so that a gyre shows as four wedges.
const WIND_COLOURS: [Colour; 4] = [
    Colour(0x14_55b4),
    Colour(0x26_2420),
    Colour(0xc8_3214),
    Colour(0x0a_7d5a),
];

/// A map as it looks in flight, or as a chart of one layer's winds.
pub fn picture(map: &Map, is_home: bool, winds: Option<Layer>) -> Picture {
    let (style, inks) = match winds {
        None => (Style::Scenery, SCENERY_INKS),
        Some(_) => (Style::Chart, CHART_INKS),
    };
    let mut picture = paint(map, style, is_home, inks);
    for spot in Spot::all() {
        let (left, top) = (spot.x() * TILE, spot.y() * TILE);
        if map.tile(spot) == Tile::Town {
            for (x, y) in (0..TILE * TILE).map(|index| (left + index % TILE, top + index / TILE)) {
                if winds.is_some() || picture.row(y)[x] == inks.white {
                    picture.set(x, y, LABEL);
                }
            }
        }
        if let Some(wind) = winds.and_then(|layer| map.wind(layer, spot)) {
            draw_arrow(&mut picture, left, top, wind);
        }
    }
    picture
}

/// One tile of the game's art, tinted with its colour in the atlas.
pub fn swatch(tile: Tile) -> Picture {
    let mut map = Map::new();
    map.tiles = [[tile; MAP_WIDTH]; MAP_HEIGHT];
    let (ground, middle) = (
        atlas::colour(tile),
        Spot::new(MAP_WIDTH / 2, MAP_HEIGHT / 2),
    );
    if let (Tile::Town, Some(spot)) = (tile, middle) {
        map.tiles = [[Tile::Grassland; MAP_WIDTH]; MAP_HEIGHT];
        map.tiles[spot.y()][spot.x()] = tile;
    }
    let inks = match tile.is_wet() {
        true => Inks {
            black: ground,
            white: ground.mix(Colour::WHITE, 0.6),
        },
        false => Inks {
            black: ground.mix(Colour::BLACK, 0.6),
            white: ground,
        },
    };
    let whole = paint(&map, Style::Scenery, false, inks);
    let cut = |spot: Spot| {
        Picture::from_fn(TILE, TILE, |x, y| {
            whole.row(spot.y() * TILE + y)[spot.x() * TILE + x]
        })
    };
    // Scenery is scattered, so some tiles are bare; the busiest one shows the kind best.
    let detail = |picture: &Picture| {
        let pixels = (0..TILE).flat_map(|y| picture.row(y));
        pixels.filter(|&&pixel| pixel != ground).count()
    };
    let is_inland =
        |spot: &Spot| (2..MAP_WIDTH - 2).contains(&spot.x()) && spot.y() == MAP_HEIGHT / 2;
    Spot::all()
        .filter(|spot| is_inland(spot) && map.tile(*spot) == tile)
        .map(cut)
        .max_by_key(detail)
        .unwrap_or_else(|| Picture::filled(TILE, TILE, ground))
}

/// Draws a wind's arrow on the tile whose corner is at (`left`, `top`).
pub fn draw_arrow(picture: &mut Picture, left: usize, top: usize, wind: Direction) {
    let mut frame = Frame::BLACK;
    Canvas::new(&mut frame).stencil(&art::CHART_ARROW[wind as usize], point(0, 0), Ink::White);
    for (x, y) in (0..TILE * TILE).map(|index| (index % TILE, index / TILE)) {
        if frame.is_white(x, y) {
            picture.set(left + x, top + y, WIND_COLOURS[wind as usize]);
        }
    }
}

fn paint(map: &Map, style: Style, is_home: bool, inks: Inks) -> Picture {
    let mut frame = Frame::BLACK;
    let mut canvas = Canvas::new(&mut frame);
    for row in 0..MAP_HEIGHT {
        terrain::paint_row(&mut canvas, map, row, style, is_home);
    }
    Picture::from_frame(&frame, WIDTH, HEIGHT, inks)
}
