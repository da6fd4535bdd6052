//! A profile as a file holds it: the options, the hints, the logbook from its oldest entry, and
//! the sections.

use super::{Body, Keepsakes, Malformed, Reader, Schoolwork, Section, Writer, require, school};
use crate::save::{Entry, Logbook, Options, Profile, WorldKey};
use crate::voyage::Medal;

const MEDALS: [Option<Medal>; 4] =
    [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)];
/// Greater figures are read as these, so that sums and labels have a bound.
const MOST_POINTS: u32 = 999_999;
const MOST_DAYS: u32 = 99_999;
const MOST_LETTERS: u32 = 99;

/// Writes `profile` at the start of `room`, and returns its length.
pub(in crate::save) fn write_profile(
    room: &mut [u8],
    profile: &Profile,
    schoolwork: &Schoolwork,
    keepsakes: &Keepsakes,
) -> Result<usize, Malformed> {
    let Options { relaxed, old_hand, reverse_crank, sound, frame_times } = profile.options;
    let mut writer = Writer { room, length: 0 };
    writer.put((relaxed, old_hand, reverse_crank, sound, frame_times))?;
    writer.put((profile.hints_seen, profile.logbook.len() as u16))?;
    for entry in profile.logbook.oldest_first() {
        let WorldKey { generator_version, scenario_identity, seed } = entry.key;
        writer.put((generator_version, scenario_identity, seed, entry.scenario_name.as_str()))?;
        writer.put((entry.score, entry.par_score, entry.days, entry.letters))?;
        let medal = entry.medal.map_or(0, |medal| medal as u8 + 1);
        writer.put((medal, entry.relaxed, entry.daily, entry.finished_at))?;
    }
    writer.section(Section::Stars, |writer| school::write_stars(writer, &schoolwork.stars))?;
    writer.section(Section::Puzzle, |writer| {
        writer.block(schoolwork.puzzle.len()).map(|block| block.copy_from_slice(&schoolwork.puzzle))
    })?;
    keepsakes.write(&mut writer)?;
    Ok(writer.length)
}

/// Adds a stored profile to `profile`, whose options give way only if they are the defaults, and
/// to `schoolwork`, which takes its puzzle only if it has none, and to `keepsakes`.
///
/// A body that is refused leaves those and the options alone, and an empty logbook empty.
pub(in crate::save) fn merge_profile(
    body: Body,
    profile: &mut Profile,
    schoolwork: &mut Schoolwork,
    keepsakes: &mut Keepsakes,
) -> Result<(), Malformed> {
    let mut reader = Reader(body.bytes);
    let (relaxed, old_hand, reverse_crank, sound, frame_times) = reader.take()?;
    let (hints_seen, entry_count): (u16, u16) = reader.take()?;
    require(usize::from(entry_count) <= Logbook::CAPACITY)?;
    let was_empty = profile.logbook.is_empty();
    let rest = read_entries(&mut reader, entry_count, &mut profile.logbook)
        .and_then(|()| read_sections(reader, body, keepsakes));
    if rest.is_err() && was_empty {
        profile.logbook.reset();
    }
    let [stars, puzzle] = rest?;
    school::merge_stars(stars, &mut schoolwork.stars);
    if schoolwork.puzzle.is_empty() {
        schoolwork.puzzle.extend_from_slice(puzzle).map_err(|_| Malformed)?;
    }
    profile.hints_seen |= hints_seen;
    if profile.options == Options::DEFAULT {
        profile.options = Options { relaxed, old_hand, reverse_crank, sound, frame_times };
    }
    Ok(())
}

fn read_entries(reader: &mut Reader, count: u16, logbook: &mut Logbook) -> Result<(), Malformed> {
    for turn in 0..count {
        logbook.record_in_turn(read_entry(reader)?, turn.into());
    }
    Ok(())
}

/// The bytes of the stars and of the puzzle, which are empty if `body` has none. If all is well,
/// the rest is added to `keepsakes`.
fn read_sections<'a>(
    mut reader: Reader<'a>,
    body: Body,
    keepsakes: &mut Keepsakes,
) -> Result<[&'a [u8]; 2], Malformed> {
    let stars = reader.section(Section::Stars, body)?.unwrap_or_default();
    let puzzle = reader.section(Section::Puzzle, body)?.unwrap_or_default();
    school::check_stars(stars)?;
    require(puzzle.len() <= school::MAX_PUZZLE_BYTES)?;
    keepsakes.merge(reader, body).map(|()| [stars, puzzle])
}

fn read_entry(reader: &mut Reader) -> Result<Entry, Malformed> {
    let (generator_version, scenario_identity, seed) = reader.take()?;
    Ok(Entry {
        key: WorldKey { generator_version, scenario_identity, seed },
        scenario_name: reader.name()?,
        score: MOST_POINTS.min(reader.take()?),
        par_score: MOST_POINTS.min(reader.take()?),
        days: MOST_DAYS.min(reader.take()?),
        letters: MOST_LETTERS.min(reader.take()?),
        medal: reader.one_of(&MEDALS)?,
        relaxed: reader.take()?,
        daily: reader.take()?,
        finished_at: reader.take()?,
    })
}
