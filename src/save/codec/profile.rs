//! The sections of a profile.

use rules::{MOST_STARS, Medal};

use super::bytes::{Fault, Reader, Result, Writer, numbered, require};
use super::numbers::{Numbered, Section};
use super::{puzzle, round};
use crate::profile::{
    Album, Dailies, DailyScore, Endless, Entry, Finish, OPTION_ROWS, Profile, Run, Solved, Stamp,
    Stamps,
};
use crate::world_code::{Day, WorldKey};

/// Greater figures are read as these, so that sums and labels have a bound.
const MOST_POINTS: u32 = 999_999;
const MOST_DAYS: u32 = 99_999;
const MOST_LETTERS: u32 = 99;
const NO_MEDAL: u8 = 0;

pub fn write(writer: &mut Writer, profile: &Profile) -> Result {
    let Profile {
        options,
        hints,
        logbook,
        album,
        dailies,
        stars,
        endless,
        puzzle,
        career,
        finishes,
    } = profile;
    writer.section(Section::Options, |writer| {
        OPTION_ROWS.iter().try_for_each(|row| writer.put((row.number, row.is_on(*options))))
    })?;
    writer.section(Section::Hints, |writer| hints.numbers().try_for_each(|it| writer.put(it)))?;
    writer.section(Section::Logbook, |writer| {
        logbook.oldest_first().try_for_each(|entry| write_entry(writer, entry))
    })?;
    writer.section(Section::Album, |writer| {
        album.earned().try_for_each(|stamp| {
            let date = album.earned_at(stamp).unwrap_or(0).to_le_bytes();
            writer.put((stamp.number(), album.from_this_voyage.has(stamp), date))
        })
    })?;
    writer.section(Section::Dailies, |writer| write_dailies(writer, dailies))?;
    writer.section(Section::Stars, |writer| {
        stars.all().iter().try_for_each(|&Solved { identity, steps, stars, is_lesson }| {
            writer.put((identity.to_le_bytes(), steps.to_le_bytes(), stars, is_lesson))
        })
    })?;
    writer.section(Section::Puzzle, |writer| writer.bytes(&puzzle.bytes))?;
    writer.section(Section::Career, |writer| round::write_career(writer, career))?;
    writer.section(Section::Rounds, |writer| {
        let mut rounds = (0..)
            .zip(logbook.oldest_first())
            .filter_map(|(number, entry)| Some((number, entry.round.as_ref()?)));
        rounds.try_for_each(|(number, round)| round::write_entry(writer, number, round))
    })?;
    let Endless { stars, begun, counts, counted } = endless;
    if begun.is_some() || counted.is_some() {
        writer.section(Section::Endless, |writer| {
            writer.put((begun.map(|day| day.0), counts, counted))
        })?;
    }
    writer.section(Section::DailyStars, |writer| {
        let mut earned = (0_u16..).zip(stars).filter(|&(_, &word)| word != 0);
        earned.try_for_each(|(number, word)| writer.put((number, word.to_le_bytes())))
    })?;
    writer.section(Section::Finishes, |writer| {
        finishes.all().iter().try_for_each(|&Finish { identity, medal }| {
            writer.put((identity.to_le_bytes(), medal.map_or(NO_MEDAL, Numbered::number)))
        })
    })
}

/// Fills in `profile`, which must be a new player's.
pub fn read(reader: &mut Reader, profile: &mut Profile) -> Result {
    let Profile {
        options,
        hints,
        logbook,
        album,
        dailies,
        stars,
        endless,
        puzzle,
        career,
        finishes,
    } = profile;
    reader.records(Section::Options, |reader| {
        let number: u8 = reader.take()?;
        let row = OPTION_ROWS.iter().find(|row| row.number == number);
        *(row.ok_or(Fault::UnknownNumber)?.switch)(options) = reader.take()?;
        Ok(())
    })?;
    reader.records(Section::Hints, |reader| reader.take().map(|number| hints.add(number)))?;
    // An entry is not whole until any round of it has been read.
    let entries = reader.section(Section::Logbook, |reader| Ok(reader.rest()))?;
    reader.records(Section::Album, |reader| read_stamp(reader, album))?;
    reader.section(Section::Dailies, |reader| read_dailies(reader, dailies))?;
    reader.records(Section::Stars, |reader| read_solved(reader).map(|it| stars.record(it)))?;
    reader.section(Section::Puzzle, |reader| puzzle::read(reader, puzzle))?;
    *career = reader.section(Section::Career, round::read_career)?;
    reader.section(Section::Rounds, |rounds| {
        let mut number = 0;
        Reader(entries).each(|reader| {
            logbook.add_stored(Entry {
                round: round::read_entry(rounds, number)?,
                ..read_entry(reader)?
            });
            number += 1;
            Ok(())
        })
    })?;
    reader.records(Section::Endless, |reader| {
        endless.begun = reader.take::<Option<u16>>()?.map(Day);
        (endless.counts, endless.counted) = reader.take()?;
        Ok(())
    })?;
    reader.records(Section::DailyStars, |reader| {
        let (number, word): (u16, _) = reader.take()?;
        *endless.stars.get_mut(usize::from(number)).ok_or(Fault::Malformed)? =
            u32::from_le_bytes(word);
        Ok(())
    })?;
    reader.records(Section::Finishes, |reader| {
        let identity = u32::from_le_bytes(reader.take()?);
        read_medal(reader).map(|medal| finishes.record(Finish { identity, medal }))
    })
}

fn write_entry(writer: &mut Writer, entry: &Entry) -> Result {
    let WorldKey { generator_version, scenario_identity, seed } = entry.key;
    writer.put((generator_version, scenario_identity, seed, entry.scenario_name.as_str()))?;
    writer.put((entry.score, entry.par_score, entry.days, entry.letters))?;
    let medal = entry.medal.map_or(NO_MEDAL, Numbered::number);
    writer.put((medal, entry.relaxed, entry.daily, entry.finished_at))
}

pub fn read_entry(reader: &mut Reader) -> Result<Entry> {
    let (generator_version, scenario_identity, seed) = reader.take()?;
    Ok(Entry {
        key: WorldKey { generator_version, scenario_identity, seed },
        scenario_name: reader.name()?,
        score: MOST_POINTS.min(reader.take()?),
        par_score: MOST_POINTS.min(reader.take()?),
        days: MOST_DAYS.min(reader.take()?),
        letters: MOST_LETTERS.min(reader.take()?),
        medal: read_medal(reader)?,
        relaxed: reader.take()?,
        daily: reader.take()?,
        finished_at: reader.take()?,
        round: None,
    })
}

fn read_medal(reader: &mut Reader) -> Result<Option<Medal>> {
    match reader.take()? {
        NO_MEDAL => Ok(None),
        number => numbered(number).map(Some),
    }
}

pub fn read_stamp(reader: &mut Reader, album: &mut Album) -> Result {
    let stamp: Stamp = reader.numbered()?;
    let (is_from_this_voyage, date): (bool, _) = reader.take()?;
    require(album.earned_at(stamp).is_none())?;
    album.earn(Stamps::from_iter([stamp]), u32::from_le_bytes(date));
    album.from_this_voyage.extend(is_from_this_voyage.then_some(stamp));
    Ok(())
}

pub fn read_solved(reader: &mut Reader) -> Result<Solved> {
    let (identity, steps, stars, is_lesson) = reader.take()?;
    require((1..=MOST_STARS).contains(&stars))?;
    let (identity, steps) = (u32::from_le_bytes(identity), u16::from_le_bytes(steps));
    Ok(Solved { identity, steps, stars, is_lesson })
}

fn write_dailies(writer: &mut Writer, dailies: &Dailies) -> Result {
    let Dailies { runs, longest, best, latest, utc_offset } = dailies;
    let fields = |flown: &Option<DailyScore>| flown.map(|flown| (flown.day.0, flown.score));
    writer.put((longest, fields(best), fields(latest), utc_offset))?;
    runs.iter().try_for_each(|run| writer.put((run.first.0, run.last.0)))
}

/// A section that is left out tells of no daily voyage.
pub fn read_dailies(reader: &mut Reader, dailies: &mut Dailies) -> Result {
    if reader.is_empty() {
        return Ok(());
    }
    dailies.longest = reader.take()?;
    for flown in [&mut dailies.best, &mut dailies.latest] {
        let fields: Option<(u16, u32)> = reader.take()?;
        *flown = fields.map(|(day, score)| DailyScore { day: Day(day), score });
    }
    dailies.utc_offset = reader.take()?;
    reader.each(|reader| {
        let (first, last) = reader.take()?;
        let run = Run { first: Day(first), last: Day(last) };
        require(first <= last && dailies.runs.push(run).is_ok())
    })
}
