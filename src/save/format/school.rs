//! What a profile holds of puzzles: the stars, and the puzzle under way with its world.

use worldgen::{FullWorld, Layer, MAX_PUZZLE_STEPS, Rules};

use super::{Malformed, Reader, Writer, require, world};
use crate::puzzle::{Attempt, MOST_STARS, Standing};
use crate::save::{Solved, Stars};

/// Room for one map with every name, par and the player's steps at their longest.
pub(super) const MAX_PUZZLE_BYTES: usize = 1_792;
/// A stored result: its identity, steps, stars and whether it is a lesson.
const RESULT_BYTES: usize = 8;

/// The parts of a profile that the released [`Profile`](crate::save::Profile) has no place for.
pub(in crate::save) struct Schoolwork {
    pub stars: Stars,
    /// The puzzle under way as its section holds it, or nothing. It is decoded only to be played.
    pub puzzle: heapless::Vec<u8, MAX_PUZZLE_BYTES, u16>,
}

impl Schoolwork {
    pub const fn new() -> Self {
        Self { stars: Stars::new(), puzzle: heapless::Vec::new() }
    }

    pub fn reset(&mut self) {
        self.stars.clear();
        self.puzzle.clear();
    }

    /// The identity of the puzzle under way, which comes after its generator's version and its seed.
    pub fn identity(&self) -> Option<u32> {
        Reader(&self.puzzle).take::<(u8, u32, u32)>().ok().map(|(.., identity)| identity)
    }

    /// Makes this `attempt` in `world` the puzzle under way.
    pub fn keep_puzzle(&mut self, world: &FullWorld, attempt: &Attempt) -> Result<(), Malformed> {
        self.puzzle.resize(MAX_PUZZLE_BYTES, 0).map_err(|_| Malformed)?;
        let mut writer = Writer { room: &mut self.puzzle, length: 0 };
        let outcome = write_puzzle(&mut writer, world, attempt);
        let length = outcome.map_or(0, |()| writer.length);
        self.puzzle.truncate(length);
        outcome
    }

    /// Fills `world` and `attempt` with the puzzle under way, by flying its steps again.
    pub fn read_puzzle(
        &self,
        full: &mut FullWorld,
        attempt: &mut Attempt,
    ) -> Result<(), Malformed> {
        let reader = &mut Reader(&self.puzzle);
        let (world, additions) = full.refill(Rules::Puzzle);
        world::read(reader, world)?;
        require(world.maps.len() == 1 && world.town_count() > 1)?;
        require((1..=MAX_PUZZLE_STEPS).contains(&world.par.settings.len()))?;
        world::read_weather(reader, world, additions)?;
        let (steps, ahead): (u16, u16) = reader.take()?;
        let setting = reader.one_of(&Layer::ALL)?;
        attempt.begin(full);
        world::read_settings(reader, steps.into(), |setting| {
            attempt.step(full, setting).is_some()
        })?;
        world::read_settings(reader, ahead.into(), |it| attempt.course_mut().add_ahead(it))?;
        attempt.set(setting);
        require(attempt.standing(full) != Standing::Solved)?;
        reader.finish()
    }
}

fn write_puzzle(
    writer: &mut Writer,
    world: &FullWorld,
    attempt: &Attempt,
) -> Result<(), Malformed> {
    world::write(writer, world)?;
    world::write_weather(writer, world)?;
    let (steps, ahead) = (attempt.course().steps(), attempt.course().ahead());
    writer.put((steps.len() as u16, ahead.len() as u16, attempt.setting() as u8))?;
    world::write_settings(writer, steps, |step| step.setting)?;
    world::write_settings(writer, ahead, |&setting| setting)
}

pub(super) fn write_stars(writer: &mut Writer, stars: &Stars) -> Result<(), Malformed> {
    let (block, _) =
        writer.block(stars.all().len() * RESULT_BYTES)?.as_chunks_mut::<RESULT_BYTES>();
    for (bytes, &Solved { identity, steps, stars, is_lesson }) in block.iter_mut().zip(stars.all())
    {
        let ([a, b, c, d], [e, f]) = (identity.to_le_bytes(), steps.to_le_bytes());
        *bytes = [a, b, c, d, e, f, stars, is_lesson.into()];
    }
    Ok(())
}

/// Checks a section of stars.
pub(super) fn check_stars(section: &[u8]) -> Result<(), Malformed> {
    let (results, rest) = section.as_chunks::<RESULT_BYTES>();
    require(rest.is_empty() && results.len() <= Stars::CAPACITY)?;
    require(
        results.iter().all(|&[.., stars, lesson]| (1..=MOST_STARS).contains(&stars) && lesson <= 1),
    )
}

/// Adds a section that has been checked to `stars`.
pub(super) fn merge_stars(section: &[u8], stars: &mut Stars) {
    // To look for each result among the others would take most of a frame.
    let is_first = stars.all().is_empty();
    for &[a, b, c, d, e, f, count, lesson] in section.as_chunks().0 {
        let result = Solved {
            identity: u32::from_le_bytes([a, b, c, d]),
            steps: u16::from_le_bytes([e, f]),
            stars: count,
            is_lesson: lesson == 1,
        };
        if !(is_first && stars.append(result)) {
            stars.record(result);
        }
    }
}
