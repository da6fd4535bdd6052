//! What can be painted, and the symbol that each leaves in a drawing.

use rules::{Direction, Layer, Map, Outpost, OutpostKind, Spot, Tile, Weather};
use worldgen::OwnTile;

use crate::map_pictures::game_art::{self, WIND_COLOURS};
use crate::map_pictures::tiles::TILE;
use crate::map_pictures::weather_art::{self, Look};
use crate::map_pictures::{PAPER, outpost_art};
use crate::picture::{Colour, Picture};
use crate::ring::RingMap;

/// One thing to paint, on one layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush<'a> {
    pub(super) layer: BrushLayer,
    pub(super) mark: Mark<'a>,
}

/// What a drawing is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BrushLayer {
    Ground,
    Wind(Layer),
    Weather,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark<'a> {
    Tile(Tile),
    Own(&'a OwnTile),
    /// A waterway on the ground, and otherwise a wind.
    Arrow(Direction),
    Weather(Weather),
    /// Writes an element of its own, and no symbol.
    Outpost,
    /// Takes a drawing's symbol away, which leaves the tile to the other steps.
    Eraser,
}

impl<'a> Brush<'a> {
    /// Every brush, a layer at a time, with the layer's eraser last.
    pub fn all() -> Vec<Self> {
        let tiles = Tile::ALL.into_iter().filter(|&tile| tile != Tile::Blank).map(Mark::Tile);
        let arrows = Direction::ALL.map(Mark::Arrow);
        let weather = Weather::ALL.iter().rev().map(|&weather| Mark::Weather(weather));
        let ground = Vec::from_iter(tiles.chain(arrows).chain([Mark::Outpost]));
        let mut layers = vec![(BrushLayer::Ground, ground)];
        layers.extend(Layer::ALL.map(|layer| (BrushLayer::Wind(layer), arrows.to_vec())));
        layers.push((BrushLayer::Weather, weather.collect()));
        let high_west =
            Self { layer: BrushLayer::Wind(Layer::High), mark: Mark::Arrow(Direction::West) };
        (layers.into_iter())
            .flat_map(|(layer, marks)| {
                marks.into_iter().chain([Mark::Eraser]).map(move |mark| Self { layer, mark })
            })
            .filter(|&brush| brush != high_west)
            .collect()
    }

    /// The brush for one of a scenario's own tiles, which [`Self::all`] leaves out.
    pub fn of_own(tile: &'a OwnTile) -> Self {
        Self { layer: BrushLayer::Ground, mark: Mark::Own(tile) }
    }

    /// Whether it paints what the tile (`x`, `y`) of `map` has.
    ///
    /// # Panics
    ///
    /// If that is off the map.
    pub fn matches(self, map: &RingMap, x: usize, y: usize) -> bool {
        let at = y * map.width + x;
        let wind = |layer| map.flight_map.as_ref()?.wind(layer, Spot::new(x, y)?);
        Some(self.mark)
            == match self.layer {
                BrushLayer::Ground => {
                    let plain = map.flow[at].map_or(Mark::Tile(map.tile(x, y)), Mark::Arrow);
                    Some(map.own_tile(x, y).map_or(plain, Mark::Own))
                }
                BrushLayer::Wind(layer) => wind(layer).map(Mark::Arrow),
                BrushLayer::Weather => Some(Mark::Weather(map.weather[at])),
            }
    }

    /// The `layer` of the drawings that it writes in.
    pub fn layer(self) -> &'static str {
        match self.layer {
            BrushLayer::Ground => "ground",
            BrushLayer::Wind(layer) => ["low", "mid", "high"][layer as usize],
            BrushLayer::Weather => "weather",
        }
    }

    /// What it paints, in a word or two.
    pub fn name(self) -> String {
        match (self.mark, self.layer) {
            (Mark::Tile(tile), _) => tile.name().replace('-', " "),
            (Mark::Own(tile), _) => tile.name.to_string(),
            (Mark::Arrow(way), BrushLayer::Ground) => format!("river {way:?}").to_ascii_lowercase(),
            (Mark::Arrow(way), _) => format!("{way:?}").to_ascii_lowercase(),
            (Mark::Weather(weather), _) => weather.name().to_owned(),
            (Mark::Outpost, _) => "outpost".to_owned(),
            (Mark::Eraser, _) => "eraser".to_owned(),
        }
    }

    /// Whether a drag paints only the tile on which it began, as suits a town.
    pub fn is_single(self) -> bool {
        matches!(self.mark, Mark::Tile(Tile::Town) | Mark::Own(OwnTile { like: Tile::Town, .. }))
    }

    /// Whether it places outposts. Its stroke takes one from its first tile to its last.
    pub fn is_outpost(self) -> bool {
        self.mark == Mark::Outpost
    }

    /// One tile of what it paints. An eraser has none.
    pub fn picture(self) -> Option<Picture> {
        let arrow = |mut ground: Picture, way, colour| {
            game_art::draw_arrow(&mut ground, 0, 0, way, colour);
            ground
        };
        let plain = |colour| Picture::filled(TILE, TILE, colour);
        Some(match (self.mark, self.layer) {
            (Mark::Tile(tile), _) => game_art::tile_picture(tile),
            (Mark::Own(tile), _) => game_art::own_tile_picture(tile),
            (Mark::Arrow(way), BrushLayer::Ground) => {
                arrow(plain(Colour::from_rgb(Tile::Water.colour())), way, Colour::WHITE)
            }
            (Mark::Arrow(way), _) => arrow(plain(PAPER), way, WIND_COLOURS[way as usize]),
            (Mark::Weather(weather), _) => weather_art::sample(weather, Look::Scenery, PAPER),
            (Mark::Outpost, _) => outpost_sample(),
            (Mark::Eraser, _) => return None,
        })
    }

    pub(super) fn symbol(self) -> char {
        match (self.mark, self.layer) {
            (Mark::Tile(tile), _) => tile.symbol(),
            (Mark::Own(tile), _) => tile.symbol,
            (Mark::Arrow(way), BrushLayer::Ground) => way.letter().to_ascii_lowercase(),
            (Mark::Arrow(way), _) => way.letter(),
            (Mark::Weather(weather), _) => weather.symbol(),
            (Mark::Outpost | Mark::Eraser, _) => Tile::Blank.symbol(),
        }
    }
}

/// A lighthouse on one tile.
fn outpost_sample() -> Picture {
    let mut ground = Picture::filled(3 * TILE, 3 * TILE, outpost_art::GREEN);
    if let Some(spot) = Spot::new(1, 1) {
        let outpost = Outpost { written_kind: Some(OutpostKind::Lighthouse), ..Outpost::at(spot) };
        outpost_art::draw(&mut ground, &Map::new(), outpost, Look::Scenery);
    }
    Picture::from_fn(TILE, TILE, |x, y| ground.row(TILE + y)[TILE + x])
}
