//! What the bands and the rain agree on about heights.

/// How many heights the shallows span.
pub(super) const SHELF: u32 = 12;
/// A height that nothing reaches.
pub(super) const UNREACHED: u32 = 256;

/// The value from which the top `per_mille` of the tiles at `floor` or above are found, if `counts`
/// has the number of tiles with each value.
pub(super) fn top(counts: &[u32], per_mille: u32, floor: u32) -> u32 {
    let tiles = counts.get(floor as usize..).unwrap_or_default();
    let mut wanted = (tiles.iter().sum::<u32>() * per_mille).div_ceil(1000).max(1);
    let reached = tiles.iter().rposition(|&count| {
        wanted = wanted.saturating_sub(count);
        wanted == 0
    });
    reached.map_or(UNREACHED, |index| floor + index as u32)
}
