//! Which of a file's maps make the ring of one seed, and in what order.

use core::ops::Range;

use rules::MAX_MAPS;

use super::MAX_RECIPES;
use crate::random::{Purpose, Span, Stream};

/// The number in the file of each map of a ring.
pub(crate) type Order = heapless::Vec<u8, MAX_MAPS, u8>;

/// A file's `shuffle` elements, in order.
#[derive(Clone, Debug)]
pub(super) struct Shuffles(pub heapless::Vec<Shuffle, MAX_RECIPES, u8>);

#[derive(Clone, Debug)]
pub(super) struct Shuffle {
    /// The numbers in the file of its maps. There is at least one.
    pub maps: Range<u8>,
    pub pick: Span<u16>,
}

impl Shuffles {
    /// Whether the map with this `number` in the file is in one of them.
    pub fn hold(&self, number: u8) -> bool {
        self.0.iter().any(|shuffle| shuffle.maps.contains(&number))
    }

    /// The fewest and the most maps in a ring, of a file that has `map_count`.
    pub fn ring_lengths(&self, map_count: usize) -> (usize, usize) {
        let length = |pick: fn(Span<u16>) -> u16| {
            let left_out = |shuffle: &Shuffle| shuffle.maps.len() - usize::from(pick(shuffle.pick));
            map_count - self.0.iter().map(left_out).sum::<usize>()
        };
        (length(|pick| pick.low), length(|pick| pick.high))
    }

    /// The ring of the world `seed`, from a file of `map_count` maps. If they come `in_turn`, a day
    /// has the maps after those of the day before, and so no land comes twice in a week.
    pub fn order(&self, map_count: usize, seed: u32, in_turn: bool) -> Order {
        let turn = rules::day_spelt_by(seed).map_or(seed, i32::cast_unsigned);
        let (mut order, mut next) = (Order::new(), 0);
        for shuffle in self.0.iter().take_while(|it| usize::from(it.maps.end) <= map_count) {
            order.extend(next..shuffle.maps.start);
            let mut stream = Stream::new(seed, shuffle.maps.start.into(), Purpose::Shuffle);
            let mut left: heapless::Vec<u8, MAX_RECIPES, u8> = shuffle.maps.clone().collect();
            for _ in 0..shuffle.pick.draw(&mut stream) {
                let count = left.len() as u32;
                let place = if in_turn { turn % count } else { stream.below(count) };
                order.extend([left.swap_remove(place as usize)]);
            }
            next = shuffle.maps.end;
        }
        // Only a file that is still being read can have more than fit.
        order.extend((next..map_count as u8).take(MAX_MAPS - order.len()));
        order
    }
}
