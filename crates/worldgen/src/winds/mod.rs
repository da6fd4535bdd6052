//! The three wind layers, as they are before repair.

mod gyres;
mod high;
mod low;
mod nearest;
mod patterns;
mod written;

use rules::{Layer, Map, TileSet};

use crate::{HighPattern, Purpose, Recipe, Stream};
use gyres::Gyre;

pub(crate) use low::LowWinds;
pub(crate) use written::WrittenWinds;

/// The columns and rows of gyres at home, where the player learns to read them.
const HOME_GYRES: (u8, u8) = (2, 1);
/// The grids of gyres that other maps draw from.
const GYRES: [(u8, u8); 4] = [(3, 1), (2, 2), (3, 2), (4, 2)];
/// The patterns that High draws from, away from home.
const HIGH_PATTERNS: [HighPattern; 4] =
    [HighPattern::East, HighPattern::East, HighPattern::NorthEast, HighPattern::SouthEast];

/// Sets Mid and High on map number `index`. Neither depends on the ground.
pub(crate) fn blow_aloft(map: &mut Map, recipe: &Recipe, seed: u32, index: usize) {
    let mut stream = Stream::new(seed, index, Purpose::Wind);
    // Both are always drawn, so a recipe that chooses one does not change the other.
    let mut grid = GYRES[stream.below(GYRES.len() as u32) as usize];
    let mut pattern = HIGH_PATTERNS[stream.below(HIGH_PATTERNS.len() as u32) as usize];
    if index == 0 {
        (grid, pattern) = (HOME_GYRES, HighPattern::East);
    }
    let (columns, rows) = recipe.gyres().unwrap_or(grid);
    gyres::blow_grid(&mut map.winds[Layer::Mid as usize], columns, rows, &mut stream);
    high::blow(&mut map.winds[Layer::High as usize], recipe.high().unwrap_or(pattern));
}

/// Sets Mid and High so that any town on any ground can be reached.
///
/// Mid blows into every tile from exactly one neighbour. So High can reach the east border, Mid
/// circle to any western row, High reach a town's upwind neighbour, and Mid enter the town.
pub(crate) fn blow_safe_pattern(map: &mut Map) {
    high::blow(&mut map.winds[Layer::High as usize], HighPattern::East);
    Gyre::cover_map(&mut map.winds[Layer::Mid as usize], true);
}

/// Whether Mid and High are exactly the safe pattern.
pub(crate) fn has_safe_pattern(map: &mut Map) -> bool {
    let own = map.winds;
    blow_safe_pattern(map);
    core::mem::replace(&mut map.winds, own) == own
}

/// Turns each wind of `layer` on `tiles` clockwise until it is clear of the map's edge and, for Low,
/// of high ground.
fn turn_from_obstacles(map: &mut Map, layer: Layer, tiles: &TileSet) {
    use rules::Direction::{East, North, South, West};
    let mut clear = TileSet::FULL;
    if layer == Layer::Low {
        clear -= &map.no_low;
    }
    let field = &mut map.winds[layer as usize];
    // A wind that starts west may be turned three times, by way of north and east to south.
    for direction in [North, East, South, West, North, East] {
        let mut blocked = field.blowing(direction);
        blocked -= &clear.facing(direction);
        field.claim(tiles, &mut blocked, direction.right());
    }
}
