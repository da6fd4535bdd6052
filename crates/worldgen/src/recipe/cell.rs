//! One square of a map that is being made.

use rules::{Direction, Tile};

use crate::own_tile::Cover;

/// The altitude of high ground that no stamp raised.
const DRAWN_PEAK: u8 = 200;
// What a cell's `water` may be. More than a river's bank is its course, by so much width.
const UNDUG: u8 = 0;
const WATERWAY: u8 = 1;
const BANK: u8 = 2;

/// One square of a map that is being made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub struct Cell {
    pub(crate) tile: Tile,
    /// Which of the scenario's own tiles it is, from 1, or else 0.
    pub(super) own: u8,
    /// The way that its water runs, if it is dug, or else that its rain last drained.
    pub(super) heading: Direction,
    /// What dug it, if anything.
    water: u8,
    /// For a town, the number of the entry that placed or named it.
    pub(crate) founder: u8,
    pub(super) height: u8,
    /// Smooth noise that makes stamps ragged, and other noise that does so for the climate.
    pub(super) grain: u8,
    pub(super) whim: u8,
    /// How much rain falls on it, once that has been worked out.
    pub(crate) rain: u8,
    /// Whether it is as `lowlands` or `midlands` laid it, so that `rain` may lay it again.
    pub(super) is_plain: bool,
    /// How much rain drains through it, which a drainage river works out.
    pub(super) drained: u16,
    /// How much of a raising stamp takes effect here: none at the edges of the map.
    pub(super) headroom: u8,
    /// Whether it passed the filters of the step now running.
    pub(super) qualifies: bool,
    /// For a town, when it was placed. Towns of one turn are in reading order.
    pub(crate) turn: u16,
    /// A number that the running step may use as it likes.
    pub(super) scratch: u32,
}

impl Cell {
    /// A square that no step has touched. It is all zeros.
    pub const BLANK: Self = Self {
        tile: Tile::Blank,
        own: 0,
        heading: Direction::North,
        water: UNDUG,
        founder: 0,
        height: 0,
        grain: 0,
        whim: 0,
        rain: 0,
        is_plain: false,
        drained: 0,
        headroom: 0,
        qualifies: false,
        turn: 0,
        scratch: 0,
    };

    /// What covers it. For a tile of the scenario's own, this is the tile that it is like.
    pub const fn tile(&self) -> Tile {
        self.tile
    }

    /// Which of the scenario's own tiles covers it, if one does, counted from 0 as they are written.
    pub const fn own_tile(&self) -> Option<usize> {
        (self.own as usize).checked_sub(1)
    }

    /// How wide a drainage river is here, in sixteenths of a tile. It is 0 on the tiles beside the
    /// river's course that it has widened over, and `None` where there is no such river.
    pub const fn river_width(&self) -> Option<u8> {
        self.water.checked_sub(BANK)
    }

    /// Whether it holds the water of a waterway or a river.
    pub(super) const fn is_dug(&self) -> bool {
        self.water != UNDUG
    }

    /// Its height, for water and air. High ground that no stamp raised, as in a drawing, is high too.
    pub(super) const fn altitude(&self) -> u8 {
        if self.height == 0 && self.tile.is_high_ground() { DRAWN_PEAK } else { self.height }
    }

    pub(crate) const fn cover(&self) -> Cover {
        Cover { tile: self.tile, own: self.own }
    }

    /// Which way its water runs, if a waterway dug it.
    pub const fn flow(&self) -> Option<Direction> {
        if self.is_dug() { Some(self.heading) } else { None }
    }

    /// The cell's value in the height field, which is 0 where no stamp has raised it.
    pub const fn relief(&self) -> u8 {
        self.height
    }

    /// Covers it, on behalf of the step `run`.
    ///
    /// A river that is painted as water keeps its flow, and a town that is made a town again
    /// keeps its name and its turn.
    pub(super) fn set(&mut self, cover: impl Into<Cover>, run: StepRun) {
        let Cover { tile, own } = cover.into();
        (self.own, self.is_plain) = (own, false);
        if self.tile != tile {
            (self.tile, self.water, self.founder, self.turn) = (tile, UNDUG, run.entry, run.turn);
        }
    }

    /// Covers it with a band's `tile`.
    pub(super) const fn lay(&mut self, tile: Tile, is_plain: bool) {
        (self.tile, self.own, self.water, self.is_plain) = (tile, 0, UNDUG, is_plain);
    }

    /// Makes it water that runs towards `heading`.
    pub(super) const fn dig(&mut self, heading: Direction) {
        (self.tile, self.water, self.heading) = (Tile::Water, WATERWAY, heading);
        (self.own, self.is_plain) = (0, false);
    }

    /// Makes it part of a drainage river that has this [`river_width`](Self::river_width) here.
    /// Water of the scenario's own stays so.
    pub(super) fn dig_river(&mut self, heading: Direction, width: u8) {
        let own = if self.tile == Tile::Water { self.own } else { 0 };
        self.dig(heading);
        (self.own, self.water) = (own, BANK.saturating_add(width));
    }

    /// Stops any water on it from running.
    pub(super) const fn still(&mut self) {
        self.water = UNDUG;
    }
}

/// One running of a step.
#[derive(Clone, Copy)]
pub(crate) struct StepRun {
    /// The number of its entry in the recipe.
    pub entry: u8,
    /// The turn of the towns that it places. The next few are free for a drawing to use.
    pub turn: u16,
}
