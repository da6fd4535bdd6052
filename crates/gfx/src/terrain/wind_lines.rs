//! One layer's winds as lines: which tile feeds which, which lines are bold, and where along them
//! the dashes stand.

use rules::{Direction, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Sky, Spot, Tile, TileSet, Weather};

use super::ground::touches_land;

/// Tiles from one dash to the next.
pub(super) const DASH_TILES: u8 = 5;
/// The beat of a tile that has not been given one, and of one that is about to be.
const NO_BEAT: u8 = u8::MAX;
const COUNTED: u8 = u8::MAX - 1;

/// The lines of one layer of one map, as far as it is charted.
pub struct WindLines {
    pub(super) tiles: [[Line; MAP_WIDTH]; MAP_HEIGHT],
    pub(super) charted: TileSet,
    pub(super) sky: Sky,
}

/// The line on one tile.
#[derive(Clone, Copy)]
pub(super) struct Line {
    /// The way that it leaves. It has none on an uncharted tile, where Low lands or is blocked,
    /// or where the weather keeps the balloon from this layer.
    pub wind: Option<Direction>,
    /// A bit for each side at which a line comes in, and four higher for those that are bold.
    feeders: u8,
    pub bold: bool,
    /// Counts the tiles downwind, round and round. Dashes stand on all the tiles of one beat, so
    /// those of two lines that join become one.
    pub beat: u8,
}

impl WindLines {
    /// No line anywhere.
    pub const fn new() -> Self {
        Self {
            tiles: [[Line::NONE; MAP_WIDTH]; MAP_HEIGHT],
            charted: TileSet::EMPTY,
            sky: Sky::CLEAR,
        }
    }

    /// Becomes the lines of `layer` on the `charted` tiles of `map`, or else on all.
    pub fn trace(&mut self, map: &Map, layer: Layer, charted: Option<TileSet>) {
        self.charted = charted.unwrap_or(TileSet::FULL);
        self.sky.clone_from(&map.sky);
        let mut shown = self.charted;
        for weather in Weather::kinds().filter(|&weather| !allows(weather, layer)) {
            shown -= map.sky.tiles(weather);
        }
        if layer == Layer::Low {
            shown -= &map.town_tiles();
        }
        for spot in Spot::all() {
            let wind = map.wind(layer, spot).filter(|_| shown.contains(spot));
            *self.at(spot) = Line { wind, ..Line::NONE };
        }
        match layer {
            Layer::Low => self.embolden_rivers_and_coasts(map),
            Layer::Mid => self.embolden_rims(map),
            Layer::High => {}
        }
        for spot in Spot::all() {
            let Line { wind, bold, beat, .. } = *self.at(spot);
            if let Some((wind, next)) = wind.zip(self.downwind(spot)) {
                let next = self.at(next);
                next.feeders |= if bold && next.bold { 0x11 } else { 1 } << wind.opposite() as u8;
            }
            if beat == NO_BEAT {
                self.count_beats(spot);
            }
        }
    }

    fn at(&mut self, spot: Spot) -> &mut Line {
        &mut self.tiles[spot.y()][spot.x()]
    }

    fn downwind(&self, spot: Spot) -> Option<Spot> {
        spot.step(self.tiles[spot.y()][spot.x()].wind?)
    }

    fn embolden_rivers_and_coasts(&mut self, map: &Map) {
        for spot in Spot::all().filter(|&spot| map.tile(spot).is_wet()) {
            self.at(spot).bold = map.waterway(spot).is_some()
                || map.tile(spot) != Tile::Water && touches_land(map, spot);
        }
    }

    /// Neighbouring gyres turn opposite ways, so a gyre's outermost ring is the one that has the
    /// map's edge, or air that turns the other way, on its outer side.
    fn embolden_rims(&mut self, map: &Map) {
        let winds = &map.winds[Layer::Mid as usize];
        let mut clockwise = TileSet::EMPTY;
        for spot in Spot::all() {
            let wind = winds.at(spot);
            let ahead = core::iter::successors(spot.step(wind), |spot| spot.step(wind));
            let bend = ahead.map(|spot| winds.at(spot)).find(|&next| next != wind);
            clockwise.set(spot, bend == Some(wind.right()));
        }
        for spot in Spot::all() {
            let (wind, turn) = (winds.at(spot), clockwise.contains(spot));
            let outside = spot.step(if turn { wind.left() } else { wind.right() });
            self.at(spot).bold = outside.is_none_or(|outside| clockwise.contains(outside) != turn);
        }
    }

    /// Gives beats to the tiles from `start` on, in step with any line that they run into.
    fn count_beats(&mut self, start: Spot) {
        let (mut next, mut length) = (Some(start), 0);
        while let Some(spot) = next.filter(|&spot| self.at(spot).beat == NO_BEAT) {
            self.at(spot).beat = COUNTED;
            (next, length) = (self.downwind(spot), length + 1);
        }
        let period = usize::from(DASH_TILES);
        let first = match next.map(|spot| self.at(spot).beat) {
            Some(joined @ ..DASH_TILES) => usize::from(joined) + period - length % period,
            // Lines that run side by side are staggered.
            _ => start.x() + 2 * start.y(),
        };
        let mut spot = start;
        for beat in first..first + length {
            self.at(spot).beat = (beat % period) as u8;
            spot = self.downwind(spot).unwrap_or(spot);
        }
    }
}

/// Whether `weather` lets a balloon at any height ride `layer`.
fn allows(weather: Weather, layer: Layer) -> bool {
    let setting = weather.setting_for(layer);
    Layer::ALL.into_iter().any(|from| from.towards(setting) == layer)
}

impl Default for WindLines {
    fn default() -> Self {
        Self::new()
    }
}

impl Line {
    const NONE: Self = Self { wind: None, feeders: 0, bold: false, beat: NO_BEAT };

    /// The side at which each line comes in, and whether it is bold across this tile.
    pub fn feeders(self) -> impl Iterator<Item = (Direction, bool)> {
        let mut sides = self.feeders & 15;
        core::iter::from_fn(move || {
            let side = *Direction::ALL.get(sides.trailing_zeros() as usize)?;
            sides &= sides - 1;
            Some((side, self.feeders & 0x10 << side as u8 != 0))
        })
    }

    /// Whether a line starts in the middle of this tile.
    pub const fn is_source(self) -> bool {
        self.feeders == 0
    }
}
