//! A profile as a file holds it: the options, the hints, the logbook from its oldest entry, and
//! the sections.

use rules::Medal;

use super::{Body, Malformed, Reader, Section, Writer, keepsakes, require, school};
use crate::profile::{Entry, Logbook, Options, Profile};
use crate::world_code::WorldKey;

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
) -> Result<usize, Malformed> {
    let Options { relaxed, old_hand, reverse_crank, sound, frame_times, .. } = profile.options;
    let mut writer = Writer { room, length: 0 };
    writer.put((relaxed, old_hand, reverse_crank, sound, frame_times))?;
    let hints: u16 = profile.hints.numbers().filter(|&bit| bit < 16).map(|bit| 1 << bit).sum();
    writer.put((hints, profile.logbook.len() as u16))?;
    for entry in profile.logbook.oldest_first() {
        let WorldKey { generator_version, scenario_identity, seed } = entry.key;
        writer.put((generator_version, scenario_identity, seed, entry.scenario_name.as_str()))?;
        writer.put((entry.score, entry.par_score, entry.days, entry.letters))?;
        let medal = entry.medal.map_or(0, |medal| medal.min(Medal::Gold) as u8 + 1);
        writer.put((medal, entry.relaxed, entry.daily, entry.finished_at))?;
    }
    writer.section(Section::Stars, |writer| school::write_stars(writer, &profile.stars))?;
    writer.section(Section::Puzzle, |writer| {
        writer
            .block(profile.puzzle.bytes.len())
            .map(|block| block.copy_from_slice(&profile.puzzle.bytes))
    })?;
    keepsakes::write(&mut writer, profile)?;
    Ok(writer.length)
}

/// Fills `profile` in place.
pub(in crate::save) fn read_profile(body: Body, profile: &mut Profile) -> Result<(), Malformed> {
    profile.reset();
    let mut reader = Reader(body.bytes);
    let (relaxed, old_hand, reverse_crank, sound, frame_times) = reader.take()?;
    profile.options =
        Options { relaxed, old_hand, reverse_crank, sound, frame_times, ..Options::DEFAULT };
    let (hints, entry_count): (u16, u16) = reader.take()?;
    (0..16).filter(|bit| hints >> bit & 1 == 1).for_each(|bit| profile.hints.add(bit));
    require(usize::from(entry_count) <= Logbook::CAPACITY)?;
    for _ in 0..entry_count {
        profile.logbook.add_stored(read_entry(&mut reader)?);
    }
    school::read_stars(
        reader.section(Section::Stars, body)?.unwrap_or_default(),
        &mut profile.stars,
    )?;
    let puzzle = reader.section(Section::Puzzle, body)?.unwrap_or_default();
    profile.puzzle.bytes.extend_from_slice(puzzle).map_err(|_| Malformed)?;
    profile.puzzle.identity = Reader(puzzle).take::<(u8, u32, u32)>().ok().map(|(.., it)| it);
    keepsakes::read(reader, body, profile)
}

fn read_entry(reader: &mut Reader) -> Result<Entry, Malformed> {
    let (generator_version, scenario_identity, seed) = reader.take()?;
    let mut entry = Entry {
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
    };
    // A cup is stored as the gold that it also is.
    if entry.medal == Some(Medal::Gold) && entry.score > entry.par_score {
        entry.medal = Some(Medal::Cup);
    }
    Ok(entry)
}
