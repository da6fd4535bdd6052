//! The three wind layers, as they are before repair.

mod gyres;
mod high;
mod low;
mod nearest;

use crate::{Direction, HighPattern, Layer, Map, Purpose, Recipe, Spot, Stream};
use gyres::Gyre;

pub(crate) use low::LowWinds;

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
    let grid = recipe.gyres().unwrap_or(grid);
    gyres::blow_grid(&mut map.winds[Layer::Mid as usize], grid, &mut stream);
    high::blow(&mut map.winds[Layer::High as usize], recipe.high().unwrap_or(pattern));
}

/// Sets Mid and High so that any town on any ground can be reached.
///
/// Mid blows into every tile from exactly one neighbour. So High can reach the east border, Mid
/// circle to any western row, High reach a town's upwind neighbour, and Mid enter the town.
pub(crate) fn blow_safe_pattern(map: &mut Map) {
    high::blow(&mut map.winds[Layer::High as usize], HighPattern::East);
    let mid = &mut map.winds[Layer::Mid as usize];
    Gyre::WHOLE_MAP.blow(mid);
    // Nothing enters the east end of a centre row, so it becomes pairs that blow at each other.
    for spot in [7, 9, 11].into_iter().filter_map(|x| Spot::new(x, 7)) {
        mid.set(spot, Direction::East);
    }
}
