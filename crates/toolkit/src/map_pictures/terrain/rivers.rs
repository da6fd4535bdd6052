//! Rivers as curves that widen downstream.

use super::field::Field;
use super::ground::Ground;
use super::noise::{noise, rough_noise};
use crate::picture::Place;

/// How far from a river its distance is worked out, in pens.
pub const REACH: f32 = 4.0;
/// The straight pieces in the curve through one tile.
const PIECES: usize = 6;

/// A point on a river: its place and its width, in tiles.
type Point = [f32; 3];

/// The courses of a map's rivers, tile by tile.
struct Network {
    /// The tiles that lie on a course.
    courses: Vec<usize>,
    /// Where each tile of the map flows to, if it is on a course.
    next: Vec<Option<usize>>,
    /// The greatest of the courses that flow into each tile.
    stem: Vec<Option<usize>>,
    points: Vec<Point>,
}

/// Each pixel's distance from the nearest river's bank, or [`REACH`] if that is less. It is negative
/// in the river.
pub fn distances(ground: &Ground) -> Field {
    let mut network = Network::new(ground);
    network.relax(ground);
    network.meander(ground);
    let reach = REACH * ground.pen();
    let mut distances = Field::from_fn(ground.pixels(), |_, _| reach);
    for curve in network.curves(ground) {
        let along = |piece: usize| {
            let share = piece as f32 / PIECES as f32;
            let point = mix(mix(curve[0], curve[1], share), mix(curve[1], curve[2], share), share);
            point.map(|tiles| tiles * ground.scale as f32)
        };
        (0..PIECES).for_each(|piece| stroke(&mut distances, along(piece), along(piece + 1), reach));
    }
    distances
}

impl Network {
    fn new(ground: &Ground) -> Self {
        let (map, count) = (ground.map, ground.tiles.len());
        let width_at = |index: usize| map.river_width(index % map.width, index / map.width);
        let courses =
            Vec::from_iter((0..count).filter(|&at| ground.is_river[at] && width_at(at) != Some(0)));
        let mut next = vec![None; count];
        for &index in &courses {
            next[index] = neighbour(ground, index, 1);
        }
        let lengths = lengths(&courses, &next);
        let mut points = Vec::from_iter((0..count).map(|index| {
            [(index % map.width) as f32 + 0.5, (index / map.width) as f32 + 0.5, 0.0]
        }));
        let mut stem = vec![None::<usize>; count];
        for &index in &courses {
            points[index][2] = match width_at(index) {
                Some(sixteenths) => drained_width(sixteenths, lengths[index]),
                None => plain_width(ground, lengths[index]),
            };
            let greatness = |index: usize| (width_at(index), lengths[index]);
            if let Some(to) = next[index]
                && stem[to].is_none_or(|other| greatness(other) < greatness(index))
            {
                stem[to] = Some(index);
            }
        }
        Self { courses, next, stem, points }
    }

    /// Draws each point towards its neighbours, which turns steps into slopes and corners into bends.
    fn relax(&mut self, ground: &Ground) {
        for _ in 0..1 + (4.0 * ground.vastness()) as usize {
            let before = self.points.clone();
            for &index in &self.courses {
                if let (Some(from), Some(to)) = (self.stem[index], self.next[index]) {
                    let between = mix(before[from], self.towards(&before, index, to), 0.5);
                    self.points[index] =
                        mix(before[index], between, 0.35 + 0.2 * ground.vastness());
                }
            }
        }
    }

    /// Bends the straight reaches.
    fn meander(&mut self, ground: &Ground) {
        let vastness = ground.vastness();
        for &index in &self.courses {
            let [x, y, _] = self.points[index];
            for axis in 0..2 {
                let layer = 2 + axis as u8;
                self.points[index][axis] += 0.9 * vastness * rough_noise(x / 4.5, y / 4.5, layer)
                    + 0.2 * (1.0 - vastness) * (2.3 * [y, x][axis] + noise(x, y, layer)).sin();
            }
        }
    }

    /// The point `to` as the river at `from` sees it: only a river's own stem takes on its width.
    fn towards(&self, points: &[Point], from: usize, to: usize) -> Point {
        let is_stem = self.stem[to] == Some(from) && points[to][2] > 0.0;
        [points[to][0], points[to][1], points[if is_stem { to } else { from }][2]]
    }

    /// The start, control point and end of the curve through each tile, for each way into it.
    fn curves(&self, ground: &Ground) -> Vec<[Point; 3]> {
        let mut curves = Vec::new();
        for &index in &self.courses {
            let here = self.points[index];
            let ahead = self.ahead(ground, index);
            let halfway = mix(here, ahead, 0.5);
            if self.stem[index].is_none() {
                curves.push([source(ground, index, here), here, halfway]);
            }
            let onward = self.next[index].filter(|&to| self.points[to][2] > 0.0);
            let mut end =
                onward.map_or(ahead, |to| mix(self.points[to], self.ahead(ground, to), 0.5));
            end[2] = end[2].min(ahead[2] * 1.2);
            curves.push([halfway, ahead, end]);
        }
        curves
    }

    /// The point that the river at `index` makes for, which may be off the map.
    fn ahead(&self, ground: &Ground, index: usize) -> Point {
        let beyond = || beside(ground, index, self.points[index], 1.0);
        self.next[index].map_or_else(beyond, |to| self.towards(&self.points, index, to))
    }
}

/// Where the river whose first tile is `index` begins: in the water or off the edge behind it, or
/// else as a spring.
fn source(ground: &Ground, index: usize, here: Point) -> Point {
    let map = ground.map;
    // One that found its own way down a height field rises where it rises, whatever is behind it.
    let is_fed = map.relief(index % map.width, index / map.width) == 0
        && neighbour(ground, index, -1).is_none_or(|behind| map.tiles[behind].is_wet());
    let [x, y, width] = beside(ground, index, here, if is_fed { -1.0 } else { -0.45 });
    [x, y, if is_fed { width } else { width * 0.15 }]
}

/// The tile so many `steps` along the flow from `index`.
fn neighbour(ground: &Ground, index: usize, steps: i32) -> Option<usize> {
    let ((width, height), (east, south)) = (ground.size(), ground.map.flow[index]?.offset());
    let x = (index % width).checked_add_signed((east * steps) as isize)?;
    let y = (index / width).checked_add_signed((south * steps) as isize)?;
    (x < width && y < height).then_some(y * width + x)
}

/// `point`, moved so many `tiles` along the flow at `index`.
fn beside(ground: &Ground, index: usize, [x, y, width]: Point, tiles: f32) -> Point {
    let (east, south) = ground.map.flow[index].map_or((0, 0), |flow| flow.offset());
    [x + east as f32 * tiles, y + south as f32 * tiles, width]
}

/// How many tiles of river flow through each tile. A loop counts only what flows into it.
fn lengths(courses: &[usize], next: &[Option<usize>]) -> Vec<u32> {
    let (mut lengths, mut waiting) = (vec![1; next.len()], vec![0_u8; next.len()]);
    next.iter().flatten().for_each(|&to| waiting[to] += 1);
    let mut ready = Vec::from_iter(courses.iter().copied().filter(|&index| waiting[index] == 0));
    while let Some(index) = ready.pop() {
        let Some(to) = next[index] else { continue };
        lengths[to] += lengths[index];
        waiting[to] -= 1;
        ready.extend((waiting[to] == 0).then_some(to));
    }
    lengths
}

/// The width of a river that has its own, after `length` tiles. It starts from a point.
fn drained_width(sixteenths: u8, length: u32) -> f32 {
    (0.11 + 0.68 * f32::from(sixteenths) / 16.0) * (0.4 + 0.1 * length as f32).min(1.0)
}

/// The width of a waterway that has none of its own, after `length` tiles.
fn plain_width(ground: &Ground, length: u32) -> f32 {
    let vastness = ground.vastness();
    (0.12 + (0.065 - 0.02 * vastness) * (length as f32).sqrt()).min(0.42 + 0.48 * vastness)
}

fn mix(from: Point, to: Point, share: f32) -> Point {
    std::array::from_fn(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

/// Adds a straight piece of river, whose ends are given in pixels.
fn stroke(distances: &mut Field, from: Point, to: Point, reach: f32) {
    let reach = from[2].max(to[2]) / 2.0 + reach;
    let span = |axis: usize, limit: usize| {
        let (least, most) = (from[axis].min(to[axis]), from[axis].max(to[axis]));
        (least - reach) as usize..limit.min((most + reach + 1.0) as usize)
    };
    let run: Place = [to[0] - from[0], to[1] - from[1]];
    let length_squared = (run[0] * run[0] + run[1] * run[1]).max(1e-6);
    for y in span(1, distances.height) {
        for x in span(0, distances.width) {
            let (east, south) = (x as f32 + 0.5 - from[0], y as f32 + 0.5 - from[1]);
            let share = ((east * run[0] + south * run[1]) / length_squared).clamp(0.0, 1.0);
            let (east, south) = (east - run[0] * share, south - run[1] * share);
            // A thinner line than this would break up.
            let width = (from[2] + (to[2] - from[2]) * share).max(0.7);
            let distance = &mut distances.values[y * distances.width + x];
            *distance = distance.min((east * east + south * south).sqrt() - width / 2.0);
        }
    }
}
