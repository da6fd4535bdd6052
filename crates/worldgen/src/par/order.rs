//! The best order in which to visit one map's towns, for each town that might come first.
//!
//! This is the Held–Karp method: the best way through a set of towns from one of them is a leg to
//! another and then the best way through the rest. It finds what trying every order would.

use rules::MAX_TOWNS;

use crate::repair::Approaches;

/// A way through all of a map's towns.
#[derive(Clone, Copy)]
pub(super) struct Tour {
    /// The steps from the ground at its first town to the end of the voyage.
    pub steps: u16,
    /// The towns' numbers, in order.
    pub towns: [u8; MAX_TOWNS],
}

/// The best way on from some town.
#[derive(Clone, Copy)]
struct Way {
    /// The steps to the end of the voyage.
    steps: u16,
    /// The next town, unless this one is the map's last.
    next: u16,
}

/// The best tour from each town of a map. `departures` gives, for each, the steps to the end of
/// the voyage if the map is left from there.
// Its table must not be on the stack under the rest of the generator.
#[inline(never)]
pub(super) fn best_tours(
    departures: &[u16],
    approaches: &[Approaches],
) -> heapless::Vec<Tour, MAX_TOWNS> {
    // For each set of towns, as a bit for each, and the one of them that is visited first.
    let mut best = [[Way { steps: 0, next: 0 }; MAX_TOWNS]; 1 << MAX_TOWNS];
    let all_towns = (1 << departures.len()) - 1;
    for set in 1..=all_towns {
        for first in members(set) {
            let rest = set & !(1 << first);
            let ways = members(rest).map(|next| Way {
                steps: u16::from(approaches[next].from_town[first]) + best[rest][next].steps,
                next: next as u16,
            });
            let leaving = Way { steps: departures[first], next: 0 };
            best[set][first] = ways.min_by_key(|way| way.steps).unwrap_or(leaving);
        }
    }
    let tour_from = |mut town: usize| {
        let mut set = all_towns;
        let mut tour = Tour { steps: best[set][town].steps, towns: [0; MAX_TOWNS] };
        for stop in &mut tour.towns[..departures.len()] {
            *stop = town as u8;
            (set, town) = (set & !(1 << town), best[set][town].next.into());
        }
        tour
    };
    (0..departures.len()).map(tour_from).collect()
}

/// The numbers of the bits of `set`.
fn members(mut set: usize) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let member = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}
