//! Storms and thermals in the game's art, each on a wash of its own colour that fills its tiles.

use gfx::terrain::{Lens, paint_weather, paint_weather_marks};
use gfx::{Canvas, Frame, Ink, SCREEN};
use rules::{Layer, Sky, Spot, Weather};

use super::tiles::TILE;
use crate::picture::{Colour, Picture};

/// Which of the game's two pictures of weather is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// Clouds and rising air, as in flight.
    Scenery,
    /// A frame round each tile, which leaves room for an arrow.
    Marks,
}

/// The colours of one kind of weather, which are far from those of towns and of each other.
struct Palette {
    ink: Colour,
    wash: Colour,
}

impl Palette {
    const fn of(weather: Weather) -> Option<Self> {
        let (ink, wash) = match weather {
            Weather::Clear => return None,
            Weather::Storm => (0x3c_1e78, 0x9a_7ce6),
            Weather::Thermal => (0xb4_2800, 0xff_8a50),
        };
        Some(Self { ink: Colour(ink), wash: Colour(wash) })
    }
}

impl Look {
    /// The look that suits a picture of these `winds`, or of none.
    pub fn beside(winds: Option<Layer>) -> Self {
        winds.map_or(Self::Scenery, |_| Self::Marks)
    }
}

/// Draws `sky` over `picture`, which shows a flight map. Clear tiles are left as they are.
pub fn draw(picture: &mut Picture, sky: &Sky, look: Look) {
    // What is painted is what comes out the same on black and on white.
    let [on_black, on_white] = [Ink::Black, Ink::White].map(|ground| paint(sky, look, ground));
    for weather in Weather::ALL {
        let Some(Palette { ink, wash }) = Palette::of(weather) else { continue };
        let corners = sky.tiles(weather).spots().map(|spot| (spot.x() * TILE, spot.y() * TILE));
        let pixels = |(x, y)| (0..TILE * TILE).map(move |at| (x + at % TILE, y + at / TILE));
        for (x, y) in corners.flat_map(pixels) {
            let below = picture.row(y)[x];
            let colour = match (on_black.is_white(x, y), on_white.is_white(x, y), look) {
                (false, false, Look::Scenery) => ink,
                // An arrow's head reaches the frame, and must be the darker.
                (false, false, Look::Marks) => wash.mix(ink, 0.2),
                (true, true, _) => wash.mix(Colour::WHITE, 0.45),
                _ if below == Colour::TRANSPARENT => below,
                (.., Look::Scenery) => below.mix(wash, 0.7),
                (.., Look::Marks) => below.mix(wash, 0.5),
            };
            picture.set(x, y, colour);
        }
    }
}

/// A tile to paint `weather` with. It is transparent within, so the ground and an arrow show.
pub fn stamp(weather: Weather) -> Picture {
    sample(weather, Look::Marks, Colour::TRANSPARENT)
}

/// One tile of `weather` over plain `ground`.
pub fn sample(weather: Weather, look: Look, ground: Colour) -> Picture {
    let sky = Sky::from_fn(|spot| if spot == Spot::ORIGIN { weather } else { Weather::Clear });
    let mut picture = Picture::filled(TILE, TILE, ground);
    draw(&mut picture, &sky, look);
    picture
}

fn paint(sky: &Sky, look: Look, ground: Ink) -> Frame {
    let mut frame = Frame::BLACK;
    let mut canvas = Canvas::new(&mut frame);
    canvas.fill(SCREEN, ground);
    match look {
        Look::Scenery => paint_weather(&mut canvas, sky, Lens::WHOLE, 0),
        Look::Marks => paint_weather_marks(&mut canvas, sky),
    }
    frame
}
