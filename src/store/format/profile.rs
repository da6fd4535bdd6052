//! A profile as a file holds it: a record, then the logbook's entries, oldest first.

use serde::{Deserialize, Serialize};

use super::numbering::Numbered;
use super::{Malformed, Reader, Writer, name, require};
use crate::store::{Entry, Logbook, Options, Profile, WorldKey};

/// Greater figures are read as these, so that sums and labels have a bound.
const MOST_POINTS: u32 = 999_999;
const MOST_DAYS: u32 = 99_999;
const MOST_LETTERS: u32 = 99;

#[derive(Serialize, Deserialize)]
struct ProfileRecord {
    relaxed: bool,
    old_hand: bool,
    reverse_crank: bool,
    sound: bool,
    frame_times: bool,
    hints_seen: u16,
    entry_count: u16,
}

#[derive(Serialize, Deserialize)]
struct EntryRecord<'a> {
    generator_version: u8,
    scenario_identity: u32,
    seed: u32,
    scenario_name: &'a str,
    score: u32,
    par_score: u32,
    days: u32,
    letters: u32,
    medal: u8,
    relaxed: bool,
    daily: bool,
    finished_at: u32,
}

/// Writes `profile` at the start of `room`, and returns its length.
pub(in crate::store) fn write_profile(
    room: &mut [u8],
    profile: &Profile,
) -> Result<usize, Malformed> {
    let Profile {
        options: Options { relaxed, old_hand, reverse_crank, sound, frame_times },
        hints_seen,
        ref logbook,
    } = *profile;
    let mut writer = Writer { room, length: 0 };
    writer.record(&ProfileRecord {
        relaxed,
        old_hand,
        reverse_crank,
        sound,
        frame_times,
        hints_seen,
        entry_count: logbook.len() as u16,
    })?;
    for entry in logbook.oldest_first() {
        write_entry(&mut writer, entry)?;
    }
    Ok(writer.length)
}

/// Adds a stored profile to `profile`, whose options give way only if they are the defaults.
///
/// A body that is refused leaves the options alone, and an empty logbook empty.
pub(in crate::store) fn merge_profile(body: &[u8], profile: &mut Profile) -> Result<(), Malformed> {
    let mut reader = Reader(body);
    let record: ProfileRecord = reader.record()?;
    require(usize::from(record.entry_count) <= Logbook::CAPACITY)?;
    let was_empty = profile.logbook.is_empty();
    let entries = read_entries(reader, record.entry_count, &mut profile.logbook);
    if entries.is_err() && was_empty {
        profile.logbook.reset();
    }
    entries?;
    profile.hints_seen |= record.hints_seen;
    if profile.options == Options::DEFAULT {
        profile.options = Options {
            relaxed: record.relaxed,
            old_hand: record.old_hand,
            reverse_crank: record.reverse_crank,
            sound: record.sound,
            frame_times: record.frame_times,
        };
    }
    Ok(())
}

fn write_entry(writer: &mut Writer, entry: &Entry) -> Result<(), Malformed> {
    let Entry {
        key,
        ref scenario_name,
        score,
        par_score,
        days,
        letters,
        medal,
        relaxed,
        daily,
        finished_at,
    } = *entry;
    writer.record(&EntryRecord {
        generator_version: key.generator_version,
        scenario_identity: key.scenario_identity,
        seed: key.seed,
        scenario_name,
        score,
        par_score,
        days,
        letters,
        medal: medal.number(),
        relaxed,
        daily,
        finished_at,
    })
}

fn read_entries(mut reader: Reader, count: u16, logbook: &mut Logbook) -> Result<(), Malformed> {
    for _ in 0..count {
        logbook.record(read_entry(&mut reader)?);
    }
    reader.finish()
}

fn read_entry(reader: &mut Reader) -> Result<Entry, Malformed> {
    let record: EntryRecord = reader.record()?;
    Ok(Entry {
        key: WorldKey {
            generator_version: record.generator_version,
            scenario_identity: record.scenario_identity,
            seed: record.seed,
        },
        scenario_name: name(record.scenario_name)?,
        score: record.score.min(MOST_POINTS),
        par_score: record.par_score.min(MOST_POINTS),
        days: record.days.min(MOST_DAYS),
        letters: record.letters.min(MOST_LETTERS),
        medal: Numbered::from_number(record.medal)?,
        relaxed: record.relaxed,
        daily: record.daily,
        finished_at: record.finished_at,
    })
}
