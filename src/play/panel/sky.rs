//! The slice of the sky: three bands, each with its own wind, and the balloon that follows the lever.

use euclid::vec2;
use gfx::{Canvas, Image, Ink, Rect, art, point, rect};
use rules::{FullWorld, Layer, Place};

use super::Part;
use super::parts::{MIDDLE_STOREY, RIGHT};
use crate::play::controls::burner::Burning;
use crate::play::controls::lever::{Lever, NOTCH_DEGREES};
use crate::play::forecast::peril::Peril;
use crate::ui::{self, Pen};

const BAND_HEIGHT: i32 = 32;
/// Where the little balloon moves, and the bands beside that.
const LANE: Rect = rect(320, MIDDLE_STOREY.min.y, 24, MIDDLE_STOREY.max.y - MIDDLE_STOREY.min.y);
pub const BANDS: Rect = Rect::new(point(LANE.max.x, LANE.min.y), MIDDLE_STOREY.max);

/// The lever's balloon, as it was last drawn.
pub struct Lane(Part<(i32, Burning)>);

/// What a band says, besides its name and its wind.
#[derive(Clone, Copy)]
pub enum Note<'a> {
    Nothing,
    /// Its wind is not on the chart.
    Uncharted,
    Peril(Peril),
    /// The front would soon catch it.
    Caught,
    Words(&'a str),
}

impl Lane {
    pub const fn new() -> Self {
        Self(Part::new(LANE))
    }

    pub const fn forget(&mut self) {
        self.0.forget();
    }

    pub fn show(&mut self, canvas: &mut Canvas, lever: Lever, burning: Burning) {
        let top = band(Layer::Low).min.y - 2 - lever.angle * (BAND_HEIGHT - 2) / NOTCH_DEGREES;
        self.0.show(canvas, (top, burning), |canvas| {
            canvas.image(&art::PANEL_SKY, LANE.min + vec2(1, 0));
            canvas.fill(rect(LANE.min.x, LANE.max.y - 1, LANE.width(), 1), Ink::Black);
            canvas.image(&art::LEVER_BALLOON[burning as usize], point(LANE.min.x + 1, top));
        });
    }
}

/// Draws the three bands over `place`, with that of `setting` in black.
pub fn draw_bands<'a>(
    canvas: &mut Canvas,
    place: Place,
    setting: Layer,
    world: &FullWorld,
    mut note: impl FnMut(Layer) -> Note<'a>,
) {
    canvas.fill(BANDS, Ink::Black);
    for layer in Layer::ALL {
        let area = band(layer);
        let ink = if layer == setting { Ink::White } else { Ink::Black };
        canvas.fill(Rect::new(area.min + vec2(1, 1), area.max), ink.opposite());
        let (pen, left, note) = (Pen::SMALL.inked(ink), area.min.x + 4, note(layer));
        let has_room = matches!(note, Note::Nothing | Note::Uncharted);
        pen.left(canvas, ui::layer_name(layer), left, area.min.y + if has_room { 22 } else { 14 });
        let centre = point(RIGHT - 8, area.center().y);
        match note {
            Note::Nothing => {}
            Note::Uncharted => {
                Pen::LARGE.inked(ink).centred(canvas, "?", centre.x, centre.y + 10);
                continue;
            }
            Note::Peril(peril) => {
                for (image, x) in [(&art::PARCEL[peril.kind as usize], 0), (&art::CROSS, 14)] {
                    canvas.stencil(image, point(left + x, area.min.y + 16), ink);
                }
            }
            Note::Caught => {
                for (image, x, y) in [(&art::FRONT_SIGN, 0, 15), (&art::CROSS, 16, 16)] {
                    canvas.stencil(image, point(left + x, area.min.y + y), ink);
                }
            }
            Note::Words(words) => pen.left(canvas, words, left, area.min.y + 29),
        }
        let sign = sign(place, layer, world);
        canvas.stencil(sign, sign.corner(centre), ink);
    }
}

/// The wind of `layer` at `place`, or else what keeps a balloon from riding it there.
fn sign(place: Place, layer: Layer, world: &FullWorld) -> &'static Image {
    let weather = place.weather(world);
    // From Low, a thermal lifts the balloon by way of Mid.
    let is_ridden = place.aloft.layer.towards(weather.setting_for(layer)) == layer;
    match place.map(world).wind(layer, place.aloft.spot) {
        _ if !weather.allows(layer) && !is_ridden => &art::BAND_SIGN[weather as usize],
        _ if layer == Layer::Low && place.town(world).is_some() => &art::ICON_HOME,
        Some(wind) => &art::ARROW_BIG[wind as usize],
        None => &art::BAND_SIGN[0],
    }
}

const fn band(layer: Layer) -> Rect {
    rect(
        BANDS.min.x,
        BANDS.min.y + (2 - layer as i32) * BAND_HEIGHT,
        BANDS.max.x - BANDS.min.x,
        BAND_HEIGHT,
    )
}
