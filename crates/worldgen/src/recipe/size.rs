//! The size of a recipe's map, and where that lies on a flight map.

use rules::{MAP_HEIGHT, MAP_WIDTH, Spot};

use crate::xml::Side;

/// The longest side of any map.
pub(crate) const MAX_SIDE: u32 = 512;

/// Tiles from west to east, and from north to south.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Size {
    pub width: u16,
    pub height: u16,
}

impl Size {
    pub const NONE: Self = Self { width: 0, height: 0 };

    /// What an x must fit.
    pub const fn across(self) -> Side {
        Side { length: self.width, adjective: "wide" }
    }

    /// What a y must fit.
    pub const fn down(self) -> Side {
        Side { length: self.height, adjective: "high" }
    }

    /// Where the north-west corner lies once the map is centred on a flight map.
    pub fn origin(self) -> (usize, usize) {
        let margin = |full: usize, length: u16| full.saturating_sub(length.into()) / 2;
        (margin(MAP_WIDTH, self.width), margin(MAP_HEIGHT, self.height))
    }

    /// Where the tile (`x`, `y`) lies on a flight map, if the map fits on one.
    pub fn spot(self, x: usize, y: usize) -> Option<Spot> {
        let fits = usize::from(self.width) <= MAP_WIDTH && usize::from(self.height) <= MAP_HEIGHT;
        Spot::new(x + self.origin().0, y + self.origin().1).filter(|_| fits)
    }

    /// Where the tile (`x`, `y`) lies on a flight map, unless that is on the outer ring.
    pub fn inland_spot(self, x: usize, y: usize) -> Option<Spot> {
        let (x, y) = (x + self.origin().0, y + self.origin().1);
        Spot::new(x, y)
            .filter(|_| (1..MAP_WIDTH - 1).contains(&x) && (1..MAP_HEIGHT - 1).contains(&y))
    }
}
