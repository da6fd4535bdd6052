//! What a profile holds of puzzles: the stars, and the puzzle under way with its world.

use rules::{Attempt, FullWorld, Layer, MAX_PUZZLE_STEPS, MOST_STARS, Rules, Standing};

use super::{Malformed, Reader, Writer, require, world};
use crate::profile::{SavedPuzzle, Solved, Stars};

/// A stored result: its identity, steps, stars and whether it is a lesson.
const RESULT_BYTES: usize = 8;

impl SavedPuzzle {
    /// Makes this `attempt` in `world` the puzzle under way.
    pub fn keep(&mut self, world: &FullWorld, attempt: &Attempt) {
        // That is its capacity, and any puzzle fits.
        let _ = self.bytes.resize(Self::MOST_BYTES, 0);
        let mut writer = Writer { room: &mut self.bytes, length: 0 };
        let outcome = write_puzzle(&mut writer, world, attempt);
        let length = outcome.map_or(0, |()| writer.length);
        self.bytes.truncate(length);
        self.identity = outcome.ok().map(|()| world.scenario_identity);
    }

    /// Fills `world` and `attempt` with the puzzle under way, and tells whether there is one.
    ///
    /// After `false` they are not to be played. One that cannot be right is dropped.
    pub fn resume(&mut self, world: &mut FullWorld, attempt: &mut Attempt) -> bool {
        self.read(world, attempt).inspect_err(|_| self.clear()).is_ok()
    }

    /// Fills `world` and `attempt` with the puzzle under way, by flying its steps again.
    fn read(&self, world: &mut FullWorld, attempt: &mut Attempt) -> Result<(), Malformed> {
        let reader = &mut Reader(&self.bytes);
        world.rules = Rules::PUZZLE;
        world::read(reader, world)?;
        require(world.maps.len() == 1 && world.town_count() > 1)?;
        require((1..=MAX_PUZZLE_STEPS).contains(&world.par.settings.len()))?;
        world::read_weather(reader, world)?;
        let (steps, ahead): (u16, u16) = reader.take()?;
        let setting = reader.one_of(&Layer::ALL)?;
        attempt.begin(world);
        world::read_settings(reader, steps.into(), |setting| {
            attempt.step(world, setting).is_some()
        })?;
        world::read_settings(reader, ahead.into(), |it| attempt.add_ahead(it))?;
        attempt.set(setting);
        require(attempt.standing(world) != Standing::Solved)?;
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

pub(super) fn read_stars(section: &[u8], stars: &mut Stars) -> Result<(), Malformed> {
    let (results, rest) = section.as_chunks::<RESULT_BYTES>();
    require(rest.is_empty() && results.len() <= Stars::CAPACITY)?;
    for &[a, b, c, d, e, f, count, lesson] in results {
        require((1..=MOST_STARS).contains(&count) && lesson <= 1)?;
        stars.record(Solved {
            identity: u32::from_le_bytes([a, b, c, d]),
            steps: u16::from_le_bytes([e, f]),
            stars: count,
            is_lesson: lesson == 1,
        });
    }
    Ok(())
}
