//! Where one flight went, step by step, in a form that can be wound either way.

use rules::{FullWorld, MAX_CELLS, MAX_LEGS, Place, Replay, STEPS_PER_DAY};

/// One flight's places.
pub struct Trace {
    /// At the start, and after each step.
    stops: heapless::Vec<Stop, { MAX_CELLS + 1 }, u16>,
    /// How things stood as it first came to each map, and then at its end.
    starts: heapless::Vec<Start, { MAX_LEGS + 1 }, u8>,
}

#[derive(Clone, Copy)]
pub struct Stop {
    pub place: Place,
    pub points: u16,
}

#[derive(Clone, Copy)]
struct Start {
    stop: u16,
    /// The points, but for those of the days to spare.
    postage: u32,
    calendar: u32,
}

/// What a flight made of one map, from first coming to it until first coming to the next.
#[derive(Clone, Copy, Default)]
pub struct Stay<'a> {
    /// There are none if it never came so far.
    pub stops: &'a [Stop],
    pub postage: i32,
    /// The steps on the calendar.
    pub calendar: i32,
}

impl Trace {
    pub const fn new() -> Self {
        Self { stops: heapless::Vec::new(), starts: heapless::Vec::new() }
    }

    pub fn clear(&mut self) {
        self.stops.clear();
        self.starts.clear();
    }

    /// Adds the place that `replay` has come to.
    pub fn add(&mut self, world: &FullWorld, replay: &Replay) {
        let (place, score) = (replay.voyage.balloon.place, replay.voyage.score(world));
        let furthest =
            self.starts.last().map(|start| self.stops[usize::from(start.stop)].place.leg);
        // A round that is lost ends just over the edge of its last map.
        if Some(place.leg) > furthest && !replay.voyage.is_over {
            self.close(world, replay);
        } else if Some(place.leg) > furthest {
            return;
        }
        // Neither a flight nor par has more steps than there is room for.
        self.stops.extend([Stop { place, points: score.points() as u16 }]);
    }

    /// Ends the stay in hand.
    pub fn close(&mut self, world: &FullWorld, replay: &Replay) {
        let score = replay.voyage.score(world);
        self.starts.extend([Start {
            stop: self.stops.len() as u16,
            postage: score.points().saturating_sub(score.day_points()),
            calendar: replay.voyage.steps,
        }]);
    }

    /// How many maps it came to.
    pub fn stays(&self) -> usize {
        self.starts.len().saturating_sub(1)
    }

    /// Its stay on the map that it came to after so many others.
    pub fn stay(&self, number: usize) -> Stay<'_> {
        let Some(&[start, end]) = self.starts.get(number..number + 2) else {
            return Stay::default();
        };
        Stay {
            stops: &self.stops[start.stop.into()..end.stop.into()],
            postage: end.postage as i32 - start.postage as i32,
            calendar: (end.calendar - start.calendar) as i32,
        }
    }
}

impl<'a> Stay<'a> {
    /// Its stops up to so many `steps` in. It waits at its last.
    pub fn up_to(self, steps: usize) -> &'a [Stop] {
        self.stops.get(..=steps).unwrap_or(self.stops)
    }

    /// By how many whole days it was longer than `other`.
    pub const fn days_over(self, other: Self) -> i32 {
        (self.calendar - other.calendar) / STEPS_PER_DAY as i32
    }
}
