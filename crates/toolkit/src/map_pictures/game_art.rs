//! Flight maps as the game draws them, with towns in yellow, outposts in green and perhaps
//! their winds on top.

use gfx::terrain::{self, Style};
use gfx::{Canvas, Frame, Image, Ink, art, point, rect};
use rules::{Direction, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Sky, Spot, Tile};
use worldgen::{Landscaper, OwnTile, Scenario};

use super::outpost_art;
use super::page::{INK, TOWN_YELLOW};
use super::terrain::palette;
use super::tiles::{TILE, tile_pixels, tint};
use super::weather_art::{self, Look};
use crate::picture::{Colour, Inks, Picture};
use crate::ring::RingMap;

const WIDTH: usize = MAP_WIDTH * TILE;
const HEIGHT: usize = MAP_HEIGHT * TILE;

const SCENERY_INKS: Inks = Inks { black: INK, white: Colour(0xe6_e2d6) };
/// Pale, so that arrows stand out on land and sea alike.
const CHART_INKS: Inks = Inks { black: Colour(0xa9_b9c0), white: Colour(0xfc_faf4) };
/// A colour for each [`Direction`], so that a gyre shows as four wedges.
pub const WIND_COLOURS: [Colour; 4] =
    [Colour(0x14_55b4), Colour(0x26_2420), Colour(0xc8_3214), Colour(0x0a_7d5a)];

/// The tiles of a flight map that are its scenario's own.
pub fn own_tiles(map: &RingMap) -> Vec<(Spot, &OwnTile)> {
    Spot::all().filter_map(|spot| Some((spot, map.own_tile(spot.x(), spot.y())?))).collect()
}

/// A map as it looks in flight, or as a chart of one layer's winds. Its `own` tiles have their colours.
pub fn picture(
    map: &Map,
    own: &[(Spot, &OwnTile)],
    is_home: bool,
    winds: Option<Layer>,
) -> Picture {
    let (style, inks) = match winds {
        None => (Style::Scenery, SCENERY_INKS),
        Some(_) => (Style::Bare, CHART_INKS),
    };
    let mut picture = paint(map, style, is_home, inks);
    for &(spot, tile) in own {
        let mut new = own_inks(tile);
        if winds.is_some() {
            new = Inks {
                black: new.black.mix(inks.white, 0.5),
                white: new.white.mix(inks.white, 0.5),
            };
        }
        for (x, y) in tile_pixels().map(|(x, y)| (spot.x() * TILE + x, spot.y() * TILE + y)) {
            picture.set(x, y, if picture.row(y)[x] == inks.white { new.white } else { new.black });
        }
    }
    weather_art::draw(&mut picture, &map.sky, Look::beside(winds));
    for &outpost in &map.outposts {
        outpost_art::draw(&mut picture, map, outpost, Look::beside(winds));
    }
    for spot in Spot::all() {
        if map.tile(spot) == Tile::Town && own.iter().all(|(other, _)| *other != spot) {
            tint(&mut picture, spot, TOWN_YELLOW);
        }
        if let Some(wind) = winds.and_then(|layer| map.wind(layer, spot)) {
            let (left, top) = (spot.x() * TILE, spot.y() * TILE);
            draw_arrow(&mut picture, left, top, wind, WIND_COLOURS[wind as usize]);
        }
    }
    picture
}

/// The ground that `landscaper` has put in `map` so far, with its height field in brown.
pub fn half_made(
    map: &Map,
    landscaper: &Landscaper,
    scenario: &Scenario,
    is_home: bool,
) -> Picture {
    let own = landscaper.own_tiles(scenario, map);
    let own = Vec::from_iter(own.map(|(spot, number)| (spot, &scenario.own_tiles()[number])));
    let mut picture = picture(map, &own, is_home, None);
    for spot in Spot::all().filter(|&spot| map.tile(spot) == Tile::Blank) {
        if let relief @ 1.. = landscaper.relief(spot) {
            tint(&mut picture, spot, palette::height_colour(f32::from(relief) / 255.0));
        }
    }
    picture
}

/// One tile of the game's art, tinted with its terrain colour.
pub fn tile_picture(tile: Tile) -> Picture {
    let ground = if tile == Tile::Town { TOWN_YELLOW } else { palette::tile_colour(tile) };
    sample(tile, ground, inks_on(tile, ground))
}

/// One tile of the art of the tile that this is like, in its own colour.
pub fn own_tile_picture(tile: &OwnTile) -> Picture {
    sample(tile.like, Colour::from_rgb(tile.colour), own_inks(tile))
}

/// The inks in which most of `tile` is `ground`. The game's water is black, and its land white.
fn inks_on(tile: Tile, ground: Colour) -> Inks {
    match tile.is_wet() {
        true => Inks { black: ground, white: ground.mix(Colour::WHITE, 0.6) },
        false => Inks { black: ground.mix(Colour::BLACK, 0.6), white: ground },
    }
}

/// On a dark colour, the lines are pale.
fn own_inks(tile: &OwnTile) -> Inks {
    let ground = Colour::from_rgb(tile.colour);
    match tile.colour.to_be_bytes().iter().all(|&channel| channel < 0x60) && !tile.like.is_wet() {
        true => Inks { black: ground.mix(Colour::WHITE, 0.6), white: ground },
        false => inks_on(tile.like, ground),
    }
}

fn sample(tile: Tile, ground: Colour, inks: Inks) -> Picture {
    if tile == Tile::Town {
        return Picture::from_frame(&white_tile_with(&art::TOWN[0]), TILE, TILE, inks);
    }
    let mut map = Map::new();
    map.tiles = [[tile; MAP_WIDTH]; MAP_HEIGHT];
    let whole = paint(&map, Style::Scenery, false, inks);
    let cut = |column| Picture::from_fn(TILE, TILE, |x, y| whole.row(TILE + y)[column * TILE + x]);
    // Scenery is scattered, so some tiles are bare; the one with most detail shows the kind best.
    let detail = |picture: &Picture| {
        let pixels = (0..TILE).flat_map(|y| picture.row(y));
        pixels.filter(|&&pixel| pixel != ground).count()
    };
    ((1..MAP_WIDTH - 1).map(cut).max_by_key(detail)).unwrap_or_else(|| cut(0))
}

/// Draws a wind's arrow in `colour`, on the tile whose corner is at (`left`, `top`).
pub fn draw_arrow(picture: &mut Picture, left: usize, top: usize, wind: Direction, colour: Colour) {
    let arrow = white_tile_with(&art::CHART_ARROW[wind as usize]);
    for (x, y) in tile_pixels().filter(|&(x, y)| !arrow.is_white(x, y)) {
        picture.set(left + x, top + y, colour);
    }
}

fn paint(map: &Map, style: Style, is_home: bool, inks: Inks) -> Picture {
    let mut frame = Frame::BLACK;
    terrain::paint(&mut Canvas::new(&mut frame), map, &Sky::CLEAR, style, is_home);
    Picture::from_frame(&frame, WIDTH, HEIGHT, inks)
}

/// A white tile with `image` on it, at the top left of a frame.
fn white_tile_with(image: &Image) -> Frame {
    let mut frame = Frame::BLACK;
    let mut canvas = Canvas::new(&mut frame);
    canvas.fill(rect(0, 0, TILE as i32, TILE as i32), Ink::White);
    canvas.stencil(image, point(0, 0), Ink::Black);
    frame
}
