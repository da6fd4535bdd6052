//! `stamp`: chooses where its gradients go, and presses them into the height field.

use super::prelude::*;
use crate::price;
use crate::recipe::filter::Area;
use crate::recipe::gradient::{FINE, Gradient, Point};

/// The most stamps in one step. With the other limits, it bounds the work of any recipe.
const MAX_STAMPS: u16 = 1000;
/// How many places a biased stamp tries before it starts a ridge on the highest.
const RIDGE_CANDIDATES: u32 = 5;
/// How many biased stamps make one ridge.
const RIDGE_STAMPS: u32 = 6;
/// A sixteenth of a turn at a time, as cosines times 64.
const COSINES: [i32; 16] = [64, 59, 45, 24, 0, -24, -45, -59, -64, -59, -45, -24, 0, 24, 45, 59];
const TILE_PRICE: u32 = 5;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stamp {
    pub lowers: bool,
    pub count: Span<u16>,
    /// A percentage of the map's shorter side, drawn for each stamp.
    pub radius: Span<u16>,
    /// The change of height at the centre, drawn for each stamp.
    pub strength: Span<u16>,
    pub seeks_high_ground: bool,
    /// How much the ground's grain eats into the gradient, from 0 to 100.
    pub roughness: u8,
    /// Where the centres may fall, if that is written.
    pub area: Option<Area>,
}

impl StepKind for Stamp {
    const ATTRIBUTES: &[&str] = &[
        "effect", "count", "radius", "strength", "bias", "rough", "at", "minx", "maxx", "miny",
        "maxy",
    ];
    const MATERIAL: Material = Material::Heights;
    type Job = Stamping;

    fn read(element: &Element, context: &mut ReadContext) -> Result<Self, ScenarioError> {
        let span = |name, most| element.optional(name, |value| value.small_span(most));
        let effect = |value: Value| value.keyword("effect", &["raise", "lower"], [false, true]);
        let bias = |value: Value| value.keyword("bias", &["high", "none"], [true, false]);
        Ok(Self {
            lowers: element.optional("effect", effect)?.unwrap_or(false),
            count: span("count", MAX_STAMPS)?.unwrap_or(Span::only(8)),
            radius: element
                .optional("radius", |it| it.percentage().small_span(100))?
                .unwrap_or(Span::new(36, 48)),
            strength: span("strength", 255)?.unwrap_or(Span::only(90)),
            seeks_high_ground: element.optional("bias", bias)?.unwrap_or(false),
            roughness: element
                .optional("rough", |rough| rough.percentage().number(0..=100))?
                .unwrap_or(35) as u8,
            area: Area::read(element, context.size)?,
        })
    }

    fn identify(self, identity: &mut Identity) {
        let Self { lowers, count, radius, strength, seeks_high_ground, roughness, area } = self;
        identity
            .add(lowers)
            .add(count)
            .add(radius)
            .add(strength)
            .add(seeks_high_ground)
            .add(roughness)
            .add_unless_default("area", area, None);
    }

    fn count_towns(self, _: &mut TownCensus) {}

    fn start(self, grid: &mut Grid) -> Stamping {
        grid.unsettle_rain();
        let start = grid.stream.bits();
        Stamping {
            count: self.count.draw(grid.stream),
            area: self.area.map(|area| area.draw(grid.stream).map(fine)),
            placed: 0,
            spread: (start as u16, (start >> 16) as u16),
            bearing: 0,
            gradient: Gradient::default(),
            sweep: Sweep::NOWHERE,
        }
    }

    fn advance(self, job: &mut Stamping, grid: &mut Grid, budget: &mut Budget) -> Status {
        let width = grid.width;
        loop {
            let press =
                if self.lowers { Gradient::press::<true> } else { Gradient::press::<false> };
            let press = |run| press(&job.gradient, grid, run, self.roughness);
            let pressed = job.sweep.advance(width, TILE_PRICE, budget, press);
            if pressed == Status::Working || job.placed == job.count {
                return pressed;
            }
            if !budget.remains() {
                return Status::Working;
            }
            budget.spend(price::STEP);
            job.place(self, grid);
        }
    }
}

/// A round of stamps under way.
pub(crate) struct Stamping {
    count: u32,
    placed: u32,
    /// The least and the greatest x of a centre, and then y, if they are bounded.
    area: Option<[(i32, i32); 2]>,
    /// The last point of the sequence that spreads stamps over the map, in 65,536ths.
    spread: (u16, u16),
    /// The sixteenth of a turn along which the present ridge runs.
    bearing: usize,
    gradient: Gradient,
    /// What is left of the present stamp.
    sweep: Sweep,
}

impl Stamping {
    fn place(&mut self, stamp: Stamp, grid: &mut Grid) {
        let shorter = grid.width.min(grid.height) as i32;
        let radius = (stamp.radius.draw(grid.stream) as i32 * shorter * FINE / 100).max(FINE);
        let strength = stamp.strength.draw(grid.stream) as i32;
        let centre = if !stamp.seeks_high_ground {
            self.next_place(grid, radius, stamp.lowers)
        } else if self.placed.is_multiple_of(RIDGE_STAMPS) {
            self.start_ridge(grid, radius, stamp.lowers)
        } else {
            self.follow_ridge(grid, radius)
        };
        let centre = self
            .area
            .map_or(centre, |[xs, ys]| (centre.0.clamp(xs.0, xs.1), centre.1.clamp(ys.0, ys.1)));
        (self.gradient, self.sweep) = Gradient::new(centre, radius, strength, grid);
        self.placed += 1;
    }

    /// A random place that tends to keep away from the earlier ones.
    ///
    /// Independent places would leave some seeds with one lump in a corner. These follow the R2
    /// low-discrepancy sequence from a random start, and each is then nudged at random.
    fn next_place(&mut self, grid: &mut Grid, radius: i32, lowers: bool) -> Point {
        self.spread = (self.spread.0.wrapping_add(49_471), self.spread.1.wrapping_add(37_345));
        let nudge = grid.stream.bits();
        let inland = |length: usize| {
            let length = length as i32 * FINE;
            let margin =
                if lowers { length / 12 } else { (radius / 2 + length / 12).min(length / 2) };
            (margin, length - margin)
        };
        let [xs, ys] = self.area.unwrap_or([grid.width, grid.height].map(inland));
        let along = |spread: u16, nudge: u32, (least, greatest): (i32, i32)| {
            let share = i32::from(spread.wrapping_add(nudge as u16 / 5));
            least + (((greatest - least) * (share / 2)) >> 15)
        };
        (along(self.spread.0, nudge, xs), along(self.spread.1, nudge >> 16, ys))
    }

    fn start_ridge(&mut self, grid: &mut Grid, radius: i32, lowers: bool) -> Point {
        self.bearing = grid.stream.below(16) as usize;
        let mut best = self.next_place(grid, radius, lowers);
        for _ in 1..RIDGE_CANDIDATES {
            let place = self.next_place(grid, radius, lowers);
            if height_at(grid, place) > height_at(grid, best) {
                best = place;
            }
        }
        // Setting out towards the higher side keeps the ridge on land.
        let ahead = |bearing| travel(best, bearing, radius * 3);
        if height_at(grid, ahead(self.bearing + 8)) > height_at(grid, ahead(self.bearing)) {
            self.bearing += 8;
        }
        best
    }

    /// Steps on from the last stamp, veering towards the higher side, so that a range forms.
    fn follow_ridge(&self, grid: &mut Grid, radius: i32) -> Point {
        let veer = 1 + grid.stream.below(2) as usize;
        let from = self.gradient.centre;
        let [left, right] =
            [16 - veer, veer].map(|turn| travel(from, self.bearing + turn, radius * 7 / 8));
        if height_at(grid, left) > height_at(grid, right) { left } else { right }
    }
}

/// The middles of the first and the last of some `tiles`.
fn fine(tiles: Span<u16>) -> (i32, i32) {
    let middle = |tile| i32::from(tile) * FINE + FINE / 2;
    (middle(tiles.low), middle(tiles.high))
}

fn travel(from: Point, bearing: usize, distance: i32) -> Point {
    let part = |bearing: usize| distance * COSINES[bearing % 16] / 64;
    (from.0 + part(bearing), from.1 + part(bearing + 12))
}

fn height_at(grid: &Grid, (x, y): Point) -> u8 {
    grid.index(x.div_euclid(FINE), y.div_euclid(FINE)).map_or(0, |index| grid.cells[index].height)
}
