//! Randomness that depends only on the place, so a map always gets the same picture.

/// A number from 0 to 1 that has nothing to do with those of its neighbours.
#[inline(always)]
pub fn scatter(x: i32, y: i32) -> f32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 16) as i32 as f32 * (1.0 / 65_535.0)
}

/// Smooth noise from -1 to 1, which varies over about one unit. Each `layer` is different.
pub fn noise(x: f32, y: f32, layer: u8) -> f32 {
    // Turning it hides the square lattice. The shift keeps both places above zero.
    let (x, y) = (0.8 * x + 0.6 * y + 97.3 * f32::from(layer), 0.8 * y - 0.6 * x + 4096.0);
    let (left, top) = (x as i32, y as i32);
    let (across, down) = (ease(x - left as f32), ease(y - top as f32));
    let above = scatter(left, top) * (1.0 - across) + scatter(left + 1, top) * across;
    let below = scatter(left, top + 1) * (1.0 - across) + scatter(left + 1, top + 1) * across;
    2.0 * (above * (1.0 - down) + below * down) - 1.0
}

/// [`noise`] with finer noise on it.
pub fn rough_noise(x: f32, y: f32, layer: u8) -> f32 {
    0.65 * noise(x, y, layer) + 0.35 * noise(2.3 * y, 2.3 * x, layer)
}

/// Holds a share between 0 and 1, and bends it so that it starts and ends level.
#[inline(always)]
pub fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
