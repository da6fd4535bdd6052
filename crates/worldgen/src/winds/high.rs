//! High: east, on some maps with a step north or south every fourth tile.

use rules::{Direction, MAP_HEIGHT, MAP_WIDTH, Spot, WindField};

use crate::HighPattern;

pub(super) fn blow(field: &mut WindField, pattern: HighPattern) {
    (0..MAP_WIDTH).for_each(|x| field.set_column(x, 0..MAP_HEIGHT, Direction::East));
    for y in 0..MAP_HEIGHT {
        let (first, direction) = match pattern {
            HighPattern::NorthEast if y > 0 => (y % 4, Direction::North),
            HighPattern::SouthEast if y < MAP_HEIGHT - 1 => ((4 - y % 4) % 4, Direction::South),
            _ => continue,
        };
        (first..)
            .step_by(4)
            .map_while(|x| Spot::new(x, y))
            .for_each(|spot| field.set(spot, direction));
    }
}
