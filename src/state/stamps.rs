//! Puts stamps in the album: for a step, for an entry of the logbook, and for the school's stars.

use rules::{Event, MOST_STARS, Medal};

use super::State;
use crate::Clock;
use crate::library::list::STORY;
use crate::profile::{
    Dailies, DailyScore, EXPEDITION, Entry, HOMECOMING_TOWNS, IDENTITIES, Profile, Stamp, Stamps,
    Stars,
};
use crate::school::{self, LESSONS, LESSONS_IN_A_CHAPTER};

const DAYS_IN_A_WEEK: u16 = 7;
/// The letters and the deadline of the classic built-in scenarios, which an entry does not hold.
const CLASSIC_TERMS: [(u32, u32); 4] = [(32, 80), (16, 40), (48, 120), (32, 80)];

impl State {
    /// Earns and announces what the step just taken deserves. The next save keeps it.
    pub fn note_step(&mut self, events: &[Event], clock: impl FnOnce() -> Clock) {
        let is_old_hand = self.profile.options.old_hand;
        let mut deserved = self.feats.follow(events, &self.world, &self.voyage, is_old_hand);
        deserved.extend(self.follow_round(events));
        self.announce(deserved, clock);
    }

    /// Earns and announces those stamps that are `deserved` and new.
    pub(super) fn announce(&mut self, deserved: Stamps, clock: impl FnOnce() -> Clock) {
        if deserved.without(self.profile.album.earned()) != Stamps::NONE {
            for stamp in self.earn_in_voyage(deserved, clock()) {
                self.flight.announce_stamp(stamp.name());
            }
        }
    }

    /// Notes the `entry` of the voyage that has just ended, whether or not the logbook keeps it.
    pub(super) fn note_entry(&mut self, entry: &Entry, clock: Clock) {
        if let Some(flown) = daily_score(entry) {
            self.profile.dailies.finish(flown, clock);
        }
        self.earn_in_voyage(for_entry(entry, &self.profile.dailies), clock);
    }

    /// Earns what the school's stars deserve, and a streak that a puzzle has kept.
    pub fn note_stars(&mut self, clock: Clock) {
        let mut deserved = for_stars(&self.profile.stars);
        deserved.extend((self.profile.dailies.longest >= DAYS_IN_A_WEEK).then_some(Stamp::Week));
        let new = self.profile.album.earn(deserved, clock.seconds);
        self.unseen_stamps.extend(new);
        // Stars have no dates, so this one must not be lost.
        if new != Stamps::NONE {
            self.request_profile_save();
        }
    }

    /// Earns what a profile from before the album already shows.
    pub fn catch_up_album(&mut self, clock: Clock) {
        let Profile { logbook, album, dailies, .. } = &mut self.profile;
        for entry in logbook.newest_first().rev() {
            if let Some(flown) = daily_score(entry) {
                dailies.record(flown);
            }
            let deserved = for_entry(entry, dailies);
            self.unseen_stamps.extend(album.earn(deserved, entry.finished_at));
        }
        self.note_stars(clock);
    }

    fn earn_in_voyage(&mut self, deserved: Stamps, clock: Clock) -> Stamps {
        let album = &mut self.profile.album;
        let new = album.earn(deserved, clock.seconds);
        album.from_this_voyage.extend(new);
        self.unseen_stamps.extend(new);
        self.save_profile_with_voyage();
        new
    }
}

/// Any daily voyage lengthens a streak, but only a timed expedition's score goes on the record.
fn daily_score(entry: &Entry) -> Option<DailyScore> {
    let counts = entry.key.scenario_identity == IDENTITIES[EXPEDITION] && !entry.relaxed;
    entry.day().map(|day| DailyScore { day, score: if counts { entry.score } else { 0 } })
}

fn for_entry(entry: &Entry, dailies: &Dailies) -> Stamps {
    let built_in =
        IDENTITIES[..STORY.start].iter().position(|&other| other == entry.key.scenario_identity);
    let (letters, deadline) =
        built_in.and_then(|number| CLASSIC_TERMS.get(number).copied()).unzip();
    // Only its deliveries tell how large another world was.
    let is_large = built_in.is_some() || entry.letters as usize >= HOMECOMING_TOWNS;
    let medal = entry.medal.filter(|_| is_large);
    let run = entry.day().map_or(0, |day| dailies.run_through(day));
    let mut stamps = Stamps::of(&[
        (Stamp::EveryLetter, letters == Some(entry.letters)),
        (Stamp::PhotoFinish, deadline == Some(entry.days) && !entry.relaxed),
        (Stamp::Gold, medal >= Some(Medal::Gold)),
        (Stamp::BeyondPar, medal == Some(Medal::Cup)),
        (Stamp::Daily, entry.daily),
        (Stamp::Week, run >= DAYS_IN_A_WEEK),
    ]);
    let of_scenario =
        medal.and(built_in).and_then(|number| Stamp::OF_BUILT_IN.get(number).copied());
    // The relaxed pace waives the deadline, but not the wager.
    let is_late = deadline.is_some_and(|deadline| entry.days > deadline);
    stamps.extend(of_scenario.filter(|&stamp| stamp != Stamp::EightyDays || !is_late));
    stamps
}

fn for_stars(stars: &Stars) -> Stamps {
    let mut won = [0; LESSONS.len()];
    for solved in stars.all().iter().filter(|solved| solved.is_lesson) {
        if let Some(lesson) = school::number_of(solved.identity) {
            won[lesson] = solved.stars;
        }
    }
    let (chapters, _) = won.as_chunks();
    Stamps::of(&[
        (Stamp::TopMarks, chapters.contains(&[MOST_STARS; LESSONS_IN_A_CHAPTER])),
        (Stamp::Graduate, !won.contains(&0)),
    ])
}
