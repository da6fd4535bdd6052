//! Carves ridges and branching valleys, as rain would.
//!
//! Land rises from the water at the steepness that it is given, but less steeply where more rain
//! runs through it. Each round finds every place's way down and then builds the heights again along
//! those ways, so streams capture their neighbours and leave ridges between them.

use std::f32::consts::SQRT_2;

use super::field::Field;
use super::noise::{noise, scatter};

const ROUNDS: usize = 8;
/// No cliff is more than this many times as steep as a hillside.
const CLIFF: f32 = 1.25;
/// The steps to a place's neighbours, and their lengths. The first four come before it.
const STEPS: [(isize, isize, f32); 8] = [
    (-1, 0, 1.0),
    (-1, -1, SQRT_2),
    (0, -1, 1.0),
    (1, -1, SQRT_2),
    (1, 0, 1.0),
    (1, 1, SQRT_2),
    (0, 1, 1.0),
    (-1, 1, SQRT_2),
];

/// Land that is being worn down.
struct Land<'a> {
    steepness: &'a Field,
    /// The places that are not water, in reading order.
    places: Vec<usize>,
    heights: Vec<f32>,
    /// For each of the `places`, how far its streams swerve from straight downhill.
    swerves: Vec<f32>,
}

/// The height of each place. Water has a `steepness` of 0, and so must the outermost places.
/// A slope eases into a valley's once more than `hillside` places drain through it.
pub fn heights(steepness: &Field, hillside: f32) -> Field {
    let places =
        Vec::from_iter((0..steepness.values.len()).filter(|&at| steepness.values[at] > 0.0));
    let heights = steepness.values.iter().map(|&it| if it > 0.0 { f32::MAX } else { 0.0 });
    let swerve = |at: &usize| {
        let (x, y) = ((at % steepness.width) as f32, (at / steepness.width) as f32);
        0.6 * noise(x / 5.0, y / 5.0, 10) + 0.5 * noise(x / 17.0, y / 17.0, 11)
    };
    let swerves = places.iter().map(swerve).collect();
    let mut land = Land { steepness, places, heights: heights.collect(), swerves };
    land.limit_slopes();
    for _ in 0..ROUNDS {
        land.rebuild(&land.ways_down(), hillside);
        land.limit_slopes();
    }
    Field { width: steepness.width, height: steepness.height, values: land.heights }
}

impl Land<'_> {
    /// The place that number `step` of [`STEPS`] leads to from `place`.
    #[inline(always)]
    fn beside(&self, place: usize, step: usize) -> usize {
        place.wrapping_add_signed(STEPS[step].1 * self.steepness.width as isize + STEPS[step].0)
    }

    /// Lowers whatever stands too far above a neighbour.
    fn limit_slopes(&mut self) {
        for number in 0..self.places.len() {
            self.limit_slope(self.places[number], 0);
        }
        for number in (0..self.places.len()).rev() {
            self.limit_slope(self.places[number], 4);
        }
    }

    #[inline(always)]
    fn limit_slope(&mut self, place: usize, first_step: usize) {
        let cliff = self.steepness.values[place] * CLIFF;
        for (step, (_, _, length)) in STEPS.iter().enumerate().skip(first_step).take(4) {
            let most = self.heights[self.beside(place, step)] + cliff * length;
            if most < self.heights[place] {
                self.heights[place] = most;
            }
        }
    }

    /// Each place's step downhill: about the steepest, with enough chance to hide the lattice.
    fn ways_down(&self) -> Vec<u8> {
        let mut ways = vec![u8::MAX; self.heights.len()];
        for (&place, swerve) in self.places.iter().zip(&self.swerves) {
            let height = |step: usize| self.heights[self.beside(place, step)];
            let (east, south) = (height(0) - height(4), height(2) - height(6));
            let slant = 1.0 / (1.1 + 0.7 * scatter(place as i32, 0));
            let mut steepest = f32::MIN;
            for (step, &(across, down, length)) in STEPS.iter().enumerate() {
                let fall = self.heights[place] - height(step);
                let aside = (across as f32 * south - down as f32 * east) * swerve * 0.5;
                let slope = (fall + aside) * if length > 1.0 { slant } else { 1.0 };
                if fall > 0.0 && slope > steepest {
                    (steepest, ways[place]) = (slope, step as u8);
                }
            }
        }
        ways
    }

    /// Adds up the rain on the way down, and then the heights on the way back.
    fn rebuild(&mut self, ways: &[u8], hillside: f32) {
        let below = |place: usize| {
            (ways[place] != u8::MAX).then(|| self.beside(place, usize::from(ways[place])))
        };
        let mut waiting = vec![0_u8; ways.len()];
        self.places.iter().filter_map(|&place| below(place)).for_each(|to| waiting[to] += 1);
        let (mut rain, mut order) = (vec![1.0_f32; ways.len()], Vec::new());
        for &start in &self.places {
            let mut place = start;
            while let (0, Some(to)) = (waiting[place], below(place)) {
                order.push((place, to));
                rain[to] += rain[place];
                (waiting[place], waiting[to]) = (u8::MAX, waiting[to] - 1);
                place = to;
            }
        }
        for &(place, to) in order.iter().rev() {
            let slope = self.steepness.values[place] * (hillside / rain[place]).min(1.0).sqrt();
            self.heights[place] = self.heights[to] + slope * STEPS[usize::from(ways[place])].2;
        }
    }
}
