//! Finds the world, the flight and the ghost that a review or a shared result is about.

use rules::{FullWorld, Ghost};
use worldgen::Adviser;

use super::State;
use crate::flight::Outcome;
use crate::play::{Flights, Review, Talk};

/// Where a finished flight comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// The voyage that has just ended.
    Voyage,
    /// The puzzle that has just been solved.
    Puzzle,
    /// A link or a file, whose world has just been made.
    Friend,
}

impl State {
    pub fn world_of(&self, origin: Origin) -> &FullWorld {
        if origin == Origin::Voyage { &self.world } else { &self.maker.world }
    }

    /// The pages of a story that have the screen, with their world.
    pub fn telling_of(&mut self, origin: Origin) -> (&mut Talk, &FullWorld) {
        let world = if origin == Origin::Voyage { &self.world } else { &self.maker.world };
        (&mut self.telling, world)
    }

    /// The ghost that the player raced in it.
    pub fn ghost_of(&self, origin: Origin) -> &Ghost {
        if origin == Origin::Voyage { &self.voyage.ghost } else { &self.puzzle.attempt.ghost }
    }

    /// How the player's own flight ended.
    pub fn outcome_of(&self, origin: Origin) -> Outcome {
        let attempt = &self.puzzle.attempt;
        match origin {
            Origin::Voyage => Outcome::of(&self.world, &self.voyage, false),
            _ => Outcome::of_puzzle(&self.maker.world, attempt.steps(), attempt.is_hinted),
        }
    }

    /// Fills in `own_flight`, unless the flight is a friend's.
    pub fn take_own_flight(&mut self, origin: Origin) {
        match origin {
            Origin::Voyage => self.own_flight.take_voyage(&self.world, &self.voyage),
            Origin::Puzzle => self.own_flight.take_attempt(&self.maker.world, &self.puzzle.attempt),
            Origin::Friend => {}
        }
    }

    /// The review, with what it needs of the rest.
    pub fn review_of(&mut self, origin: Origin) -> (&mut Review, Flights<'_>, &mut Adviser) {
        let (world, flight, ghost) = match origin {
            Origin::Voyage => (&self.world, &self.own_flight, &self.voyage.ghost),
            Origin::Puzzle => (&self.maker.world, &self.own_flight, &self.puzzle.attempt.ghost),
            Origin::Friend => (&self.maker.world, &self.other_flight, &self.voyage.ghost),
        };
        (
            &mut self.review,
            Flights { world, flight, ghost: &ghost.choices },
            &mut self.puzzle.adviser,
        )
    }
}
