//! What can be painted, and the symbol that each leaves in a drawing.

use rules::{Direction, Layer, Spot, Tile, Weather};

use crate::map_pictures::PAPER;
use crate::map_pictures::game_art::{self, WIND_COLOURS};
use crate::map_pictures::tiles::TILE;
use crate::map_pictures::weather_art::{self, Look};
use crate::picture::{Colour, Picture};
use crate::ring::RingMap;

/// One thing to paint, on one layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    pub(super) layer: BrushLayer,
    pub(super) mark: Mark,
}

/// What a drawing is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BrushLayer {
    Ground,
    Wind(Layer),
    Weather,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Tile(Tile),
    /// A waterway on the ground, and otherwise a wind.
    Arrow(Direction),
    Weather(Weather),
    /// Takes a drawing's symbol away, which leaves the tile to the other steps.
    Eraser,
}

impl Brush {
    /// Every brush, a layer at a time, with the layer's eraser last.
    pub fn all() -> Vec<Self> {
        let tiles = Tile::ALL.into_iter().filter(|&tile| tile != Tile::Blank).map(Mark::Tile);
        let arrows = Direction::ALL.map(Mark::Arrow);
        let weather = Weather::ALL.iter().rev().map(|&weather| Mark::Weather(weather));
        let mut layers = vec![(BrushLayer::Ground, Vec::from_iter(tiles.chain(arrows)))];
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
                    Some(map.flow[at].map_or(Mark::Tile(map.tile(x, y)), Mark::Arrow))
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
            (Mark::Arrow(way), BrushLayer::Ground) => format!("river {way:?}").to_ascii_lowercase(),
            (Mark::Arrow(way), _) => format!("{way:?}").to_ascii_lowercase(),
            (Mark::Weather(weather), _) => weather.name().to_owned(),
            (Mark::Eraser, _) => "eraser".to_owned(),
        }
    }

    /// Whether a drag paints only the tile on which it began, as suits a town.
    pub fn is_single(self) -> bool {
        self.mark == Mark::Tile(Tile::Town)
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
            (Mark::Arrow(way), BrushLayer::Ground) => {
                arrow(plain(Colour::from_rgb(Tile::Water.colour())), way, Colour::WHITE)
            }
            (Mark::Arrow(way), _) => arrow(plain(PAPER), way, WIND_COLOURS[way as usize]),
            (Mark::Weather(weather), _) => weather_art::sample(weather, Look::Scenery, PAPER),
            (Mark::Eraser, _) => return None,
        })
    }

    pub(super) fn symbol(self) -> char {
        match (self.mark, self.layer) {
            (Mark::Tile(tile), _) => tile.symbol(),
            (Mark::Arrow(way), BrushLayer::Ground) => way.letter().to_ascii_lowercase(),
            (Mark::Arrow(way), _) => way.letter(),
            (Mark::Weather(weather), _) => weather.symbol(),
            (Mark::Eraser, _) => Tile::Blank.symbol(),
        }
    }
}
