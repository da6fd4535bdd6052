//! The result of a recipe of any size, in a form that is easy to question.

use std::collections::BTreeSet;

use rules::{Direction, Tile};
use worldgen::{Cell, Scenario, Terrain, Use};

use crate::one_map;

pub type Point = (i32, i32);

/// A map after its last step, with its blank tiles still blank.
#[derive(Clone, PartialEq)]
pub struct Land {
    pub width: i32,
    pub height: i32,
    pub cells: Vec<Cell>,
}

impl Land {
    /// What `steps` make of a map of `size`, for each seed from 0.
    pub fn series(size: Point, steps: &str) -> impl Iterator<Item = Self> + use<> {
        let scenario = Box::new(terrain_only(size, steps));
        (0..).map(move |seed| Self::of(&scenario, 0, seed))
    }

    pub fn new(size: Point, steps: &str, seed: u32) -> Self {
        Self::of(&terrain_only(size, steps), 0, seed)
    }

    pub fn of(scenario: &Scenario, index: usize, seed: u32) -> Self {
        let recipe = &scenario.maps()[index];
        let mut cells = vec![Cell::BLANK; recipe.width() * recipe.height()];
        let mut terrain = Terrain::new(recipe, seed, index, &mut cells);
        while terrain.step().is_some() {}
        Self { width: recipe.width() as i32, height: recipe.height() as i32, cells }
    }

    pub fn cell(&self, (x, y): Point) -> Option<&Cell> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_inside.then(|| &self.cells[(y * self.width + x) as usize])
    }

    pub fn tile(&self, point: Point) -> Option<Tile> {
        self.cell(point).map(Cell::tile)
    }

    pub fn flow(&self, point: Point) -> Option<Direction> {
        self.cell(point).and_then(Cell::flow)
    }

    /// Follows the water from `start`, and returns the tiles passed and the one where it stops.
    pub fn course(&self, start: Point) -> Vec<Point> {
        let flow = |&point: &Point| self.flow(point).map(|way| next(point, way));
        std::iter::successors(Some(start), flow).take(self.cells.len() + 2).collect()
    }

    pub fn relief(&self, point: Point) -> u32 {
        self.cell(point).map_or(0, |cell| cell.relief().into())
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    /// Where the tiles are that pass `test`.
    pub fn find(&self, test: impl Fn(Tile) -> bool) -> Vec<Point> {
        let tiles = self.points().zip(&self.cells);
        tiles.filter_map(|(point, cell)| test(cell.tile()).then_some(point)).collect()
    }

    pub fn all(&self, tile: Tile) -> Vec<Point> {
        self.find(|other| other == tile)
    }

    /// How many tiles lie between `point` and the nearest edge.
    pub fn depth(&self, (x, y): Point) -> i32 {
        x.min(y).min(self.width - 1 - x).min(self.height - 1 - y)
    }

    /// The sizes of the connected patches of tiles that pass `test`, largest first.
    pub fn patches(&self, test: impl Fn(Tile) -> bool) -> Vec<usize> {
        let mut unvisited: BTreeSet<Point> = self.find(test).into_iter().collect();
        let mut sizes = Vec::new();
        while let Some(first) = unvisited.pop_first() {
            let (mut frontier, mut size) = (vec![first], 0);
            while let Some(point) = frontier.pop() {
                size += 1;
                frontier.extend(sides(point).into_iter().filter(|side| unvisited.remove(side)));
            }
            sizes.push(size);
        }
        sizes.sort_unstable_by(|a, b| b.cmp(a));
        sizes
    }

    /// The map in the text notation, one word a row.
    pub fn picture(&self) -> String {
        let symbol = |cell: &Cell| cell.flow().map_or(cell.tile().symbol(), Direction::arrow);
        let rows = self.cells.chunks(self.width as usize);
        let rows: Vec<String> = rows.map(|row| row.iter().map(symbol).collect()).collect();
        rows.join(" ")
    }
}

/// A scenario of one map of `size`, read for terrain alone.
pub fn terrain_only((width, height): Point, steps: &str) -> Scenario {
    let xml = one_map(&format!(r#"width="{width}" height="{height}""#), steps);
    Scenario::parse(xml.as_bytes(), Use::TerrainOnly).expect("a valid scenario")
}

/// Checks that `steps` draw `picture`, whose size is the map's, for several seeds.
#[track_caller]
pub fn check(steps: &str, picture: &str) {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    for land in Land::series((rows[0].len() as i32, rows.len() as i32), steps).take(5) {
        assert_eq!(land.picture(), rows.join(" "));
    }
}

/// Checks that `hits` of `trials` is within four standard deviations of the given `chance`.
#[track_caller]
pub fn check_odds(hits: usize, trials: usize, chance: f64) {
    let expected = trials as f64 * chance;
    let allowed = 4.0 * (expected * (1.0 - chance)).sqrt();
    assert!(
        (hits as f64 - expected).abs() <= allowed,
        "{hits} of {trials}, where about {expected:.0} were expected"
    );
}

pub fn next((x, y): Point, direction: Direction) -> Point {
    (x + direction.offset().0, y + direction.offset().1)
}

pub fn sides(point: Point) -> [Point; 4] {
    Direction::ALL.map(|direction| next(point, direction))
}

pub fn is_dry(tile: Tile) -> bool {
    !tile.is_wet()
}
