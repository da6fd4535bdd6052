//! High: east, on some maps with a step north or south every fourth tile.

use crate::{Direction, HighPattern, MAP_HEIGHT, MAP_WIDTH, Spot, WindField};

/// The wind of `pattern`, which is worked out when the program is compiled.
pub(super) fn field(pattern: HighPattern) -> &'static WindField {
    match pattern {
        HighPattern::East => &const { draw(HighPattern::East) },
        HighPattern::NorthEast => &const { draw(HighPattern::NorthEast) },
        HighPattern::SouthEast => &const { draw(HighPattern::SouthEast) },
    }
}

const fn draw(pattern: HighPattern) -> WindField {
    let mut field = WindField::NORTH;
    let mut tile = 0;
    while let Some(spot) = Spot::new(tile % MAP_WIDTH, tile / MAP_WIDTH) {
        let (x, y) = (spot.x(), spot.y());
        let direction = match pattern {
            HighPattern::NorthEast if x % 4 == y % 4 && y > 0 => Direction::North,
            HighPattern::SouthEast if (x + y) % 4 == 0 && y < MAP_HEIGHT - 1 => Direction::South,
            _ => Direction::East,
        };
        field.set(spot, direction);
        tile += 1;
    }
    field
}
