//! `draw`: lays rows of symbols on the ground, on one layer of wind or on the weather.

use rules::{Layer, MAX_TOWNS, Tile};

use super::prelude::*;
use crate::recipe::cell::StepRun;
use crate::recipe::{Entries, Entry, SYMBOLS_PER_ENTRY, Symbol};

const TILE_PRICE: u32 = 6;

/// Where a drawing goes. Its symbols are in the entries that follow it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Draw {
    pub layer: DrawnLayer,
    pub x: u16,
    pub y: u16,
    /// The width and the height are 0 until the rows have been read.
    pub width: u16,
    pub height: u16,
}

/// What a drawing is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrawnLayer {
    Ground,
    Wind(Layer),
    Weather,
}

impl StepKind for Draw {
    const ATTRIBUTES: &[&str] = &["x", "y", "layer"];
    const MATERIAL: Material = Material::Tiles;
    type Job = Sweep;

    fn read(element: &Element, context: &mut ReadContext) -> Result<Self, ScenarioError> {
        let corner = |name, side| {
            let read = |value: Value| {
                value.number(0..=u32::MAX)?;
                value.coordinate(side)
            };
            element.optional(name, read).map(|span| span.map_or(0, |span| span.low))
        };
        let [low, mid, high] = Layer::ALL.map(DrawnLayer::Wind);
        let layers = [DrawnLayer::Ground, low, mid, high, DrawnLayer::Weather];
        let names = &["ground", "low", "mid", "high", "weather"];
        let layer = element.optional("layer", |layer| layer.keyword("layer", names, layers))?;
        Ok(Self {
            layer: layer.unwrap_or(DrawnLayer::Ground),
            x: corner("x", context.size.across())?,
            y: corner("y", context.size.down())?,
            width: 0,
            height: 0,
        })
    }

    /// A drawing's symbols and width are added as they are read.
    fn identify(self, identity: &mut Identity) {
        let number = match self.layer {
            DrawnLayer::Ground => None,
            DrawnLayer::Wind(layer) => Some(layer as u8),
            DrawnLayer::Weather => Some(3),
        };
        identity.add(number).add(self.x).add(self.y);
    }

    /// A drawing's towns are counted as they are read.
    fn count_towns(self, census: &mut TownCensus) {
        if self.layer == DrawnLayer::Ground {
            census.may_remove();
        }
    }

    fn start(self, _: &mut Grid) -> Sweep {
        let (x, y) = (usize::from(self.x), usize::from(self.y));
        Sweep::new(x..x + usize::from(self.width), y..y + usize::from(self.height))
    }

    fn advance(self, sweep: &mut Sweep, grid: &mut Grid, budget: &mut Budget) -> Status {
        let in_turn = |turn| StepRun { turn: grid.step.turn + turn, ..grid.step };
        sweep.advance(grid.width, TILE_PRICE, budget, |run| {
            for (cell, x) in grid.cells[run.cells].iter_mut().zip(run.columns) {
                match self.symbol(grid.entries, grid.step.entry, x, run.y) {
                    Symbol::Tile(Tile::Blank) | Symbol::Weather(_) => {}
                    Symbol::Tile(tile) => {
                        cell.set(tile, in_turn(MAX_TOWNS as u16));
                        cell.still();
                    }
                    // A waterway runs on under a tile that is like water.
                    Symbol::Own(cover) => cell.set(cover, in_turn(MAX_TOWNS as u16)),
                    Symbol::Arrow(heading) => cell.dig(heading),
                    Symbol::Town(number) => cell.set(Tile::Town, in_turn(number.into())),
                }
            }
        })
    }
}

impl Draw {
    /// How many symbols it has.
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// What it draws on the map's tile (`x`, `y`), which it must cover. It is number `own` among
    /// `entries`.
    pub fn symbol(self, entries: &Entries, own: u8, x: usize, y: usize) -> Symbol {
        let index = (y - usize::from(self.y)) * usize::from(self.width) + x - usize::from(self.x);
        match &entries[usize::from(own) + 1 + index / SYMBOLS_PER_ENTRY].0 {
            Entry::Symbols(symbols) => Symbol::numbered(symbols[index % SYMBOLS_PER_ENTRY]),
            _ => Symbol::Tile(Tile::Blank),
        }
    }
}
