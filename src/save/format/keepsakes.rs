//! What a profile holds of the music option, the album and the daily voyages, and what a voyage
//! holds for the album.

use super::{Body, Malformed, Reader, Section, Writer, require};
use crate::profile::{Album, Dailies, DailyScore, FeatProgress, Profile, Run, Stamp, Stamps};
use crate::world_code::Day;

/// A stored stamp: its number, whether it is new in this voyage, and its date.
const STAMP_BYTES: usize = 6;

pub(super) fn write(writer: &mut Writer, profile: &Profile) -> Result<(), Malformed> {
    if !profile.options.music {
        writer.section(Section::Music, |writer| writer.put(false))?;
    }
    writer.section(Section::Album, |writer| write_album(writer, &profile.album))?;
    if profile.dailies != Dailies::NONE {
        writer.section(Section::Dailies, |writer| write_dailies(writer, &profile.dailies))?;
    }
    Ok(())
}

pub(super) fn read(mut reader: Reader, body: Body, profile: &mut Profile) -> Result<(), Malformed> {
    let music = reader.section(Section::Music, body)?;
    require(music.is_none_or(|bytes| bytes == [0]))?;
    profile.options.music = music.is_none();
    read_album(reader.section(Section::Album, body)?.unwrap_or_default(), &mut profile.album)?;
    if let Some(section) = reader.section(Section::Dailies, body)? {
        read_dailies(Reader(section), &mut profile.dailies)?;
    }
    reader.finish()
}

fn write_album(writer: &mut Writer, album: &Album) -> Result<(), Malformed> {
    album.earned().try_for_each(|stamp| {
        let [a, b, c, d] = album.earned_at(stamp).unwrap_or(0).to_le_bytes();
        let bytes = [stamp as u8, album.from_this_voyage.has(stamp).into(), a, b, c, d];
        writer.block(STAMP_BYTES).map(|block| block.copy_from_slice(&bytes))
    })
}

fn read_album(section: &[u8], album: &mut Album) -> Result<(), Malformed> {
    let (stamps, rest) = section.as_chunks::<STAMP_BYTES>();
    for &[number, is_new, a, b, c, d] in stamps {
        let stamp = super::numbered(Stamp::ALL, number)?;
        require(is_new <= 1 && album.earned_at(stamp).is_none())?;
        album.earn(Stamps::of(&[(stamp, true)]), u32::from_le_bytes([a, b, c, d]));
        album.from_this_voyage.extend((is_new == 1).then_some(stamp));
    }
    require(rest.is_empty())
}

fn write_dailies(writer: &mut Writer, dailies: &Dailies) -> Result<(), Malformed> {
    let fields = |flown: Option<DailyScore>| flown.map(|flown| (flown.day.0, flown.score));
    writer.put((dailies.longest, fields(dailies.best), fields(dailies.latest)))?;
    writer.put(dailies.utc_offset)?;
    dailies.runs.iter().try_for_each(|run| writer.put((run.first.0, run.last.0)))
}

fn read_dailies(mut reader: Reader, dailies: &mut Dailies) -> Result<(), Malformed> {
    dailies.longest = reader.take()?;
    for flown in [&mut dailies.best, &mut dailies.latest] {
        let fields: Option<(u16, u32)> = reader.take()?;
        *flown = fields.map(|(day, score)| DailyScore { day: Day(day), score });
    }
    dailies.utc_offset = reader.take()?;
    while !reader.0.is_empty() {
        let (first, last) = reader.take()?;
        require(first <= last)?;
        dailies.runs.push(Run { first: Day(first), last: Day(last) }).map_err(|_| Malformed)?;
    }
    Ok(())
}

pub(super) fn write_watch(writer: &mut Writer, feats: FeatProgress) -> Result<(), Malformed> {
    let FeatProgress { is_unaided, is_gliding, is_wet, thermals } = feats;
    writer.put((is_unaided, is_gliding, is_wet, thermals))
}

pub(super) fn read_watch(mut reader: Reader) -> Result<FeatProgress, Malformed> {
    let (is_unaided, is_gliding, is_wet, thermals) = reader.take()?;
    reader.finish().map(|()| FeatProgress { is_unaided, is_gliding, is_wet, thermals })
}
