//! Begins, resumes and finishes the voyage.

use rules::{Licence, Rival, Score, Voyage};

use super::State;
use crate::Clock;
use crate::flight::files;
use crate::library::list::STORY;
use crate::play::{Flying, VoyageData};
use crate::profile::{
    EXPEDITION, Entry, FeatProgress, Finish, IDENTITIES, OptionRow, RoundEntry, Stamps,
};
use crate::world_code::{WorldCode, WorldKey, daily_seed};

impl State {
    /// The flight, with what it needs of the rest.
    pub fn flight_and_data(&mut self) -> (&mut Flying, VoyageData<'_>) {
        let Self { flight, world, voyage, profile, .. } = self;
        (flight, VoyageData { world, voyage, profile })
    }

    /// Whether the world that has just been made is today's daily world, or was flown as one.
    pub fn is_daily_world(&self, clock: Clock) -> bool {
        let key = WorldKey::of(&self.maker.world);
        is_todays(key, clock) || self.profile.logbook.is_daily(&key)
    }

    /// Gives up any voyage of its kind for one through the world that has just been made.
    pub fn set_off(&mut self, daily: bool) {
        self.take_up(self.maker.world.rules.is_round);
        core::mem::swap(&mut self.world, &mut self.maker.world);
        self.daily = daily;
        self.voyage.ghost.set(self.rival, &self.other_flight.choices);
        self.restart_voyage();
    }

    /// Starts the current world from home.
    pub fn restart_voyage(&mut self) {
        self.voyage.begin(&self.world, self.profile.options.relaxed);
        (self.feats, self.new_licence) = (FeatProgress::AT_HOME, None);
        let from_last = core::mem::replace(&mut self.profile.album.from_this_voyage, Stamps::NONE);
        if from_last != Stamps::NONE {
            self.save_profile_with_voyage();
        }
        self.under_way = true;
        let (flight, mut data) = self.flight_and_data();
        flight.set_off(&mut data);
        self.request_voyage_save();
    }

    /// Flies the current world again. A ghost of the player's best gives way to a better one.
    pub fn fly_again(&mut self) {
        let Voyage { ghost, choices, .. } = &mut self.voyage;
        if !self.under_way
            && self.new_best
            && ghost.rival == Some(Rival::Best)
            && choices.is_whole()
        {
            ghost.choices.copy_from(choices);
        }
        self.restart_voyage();
    }

    /// Turns an option on or off. A change of Old hand ends the voyage's claim to that stamp.
    pub fn switch_option(&mut self, row: &OptionRow) {
        let was_old_hand = self.profile.options.old_hand;
        *(row.switch)(&mut self.profile.options) ^= true;
        self.request_profile_save();
        if self.profile.options.old_hand != was_old_hand {
            self.feats.is_unaided = false;
            self.request_voyage_save();
        }
    }

    /// Readies the flight to go on from where the voyage stands.
    pub fn resume_voyage(&mut self) {
        let (flight, data) = self.flight_and_data();
        flight.resume(&data);
    }

    /// Enters the finished voyage in the logbook.
    pub fn finish_voyage(&mut self, clock: Clock) {
        let score = self.voyage.score(&self.world);
        let (key, relaxed) = (WorldKey::of(&self.world), self.voyage.relaxed);
        let round = self.world.rules.is_round.then(|| self.round_entry());
        let entry = Entry {
            key,
            scenario_name: self.world.scenario_name.clone(),
            score: score.points(),
            par_score: if round.is_some() { 0 } else { Score::par(&self.world).points() },
            days: score.days,
            letters: score.deliveries(),
            medal: self.voyage.medal(&self.world),
            relaxed,
            daily: self.daily || is_todays(key, clock),
            finished_at: clock.seconds,
            round,
        };
        let flown_before = self.profile.logbook.has_rival(&entry);
        self.note_entry(&entry, clock);
        if entry.is_home() && !IDENTITIES[..STORY.start].contains(&key.scenario_identity) {
            self.profile
                .finishes
                .record(Finish { identity: key.scenario_identity, medal: entry.medal });
        }
        let dropped = self.profile.logbook.dropped_for(&entry).map(|old| {
            let licence = old.round.as_ref().map_or(Licence::FIRST, |round| round.licence);
            files::path_of(WorldCode::of(old.key), old.relaxed, licence)
        });
        let best = self.profile.logbook.record(entry.clone());
        if self.profile.logbook.has_equal(&entry) {
            self.request_flight_save(entry, dropped);
        }
        self.under_way = false;
        self.request_ending_save();
        self.new_best = best && flown_before;
    }

    fn round_entry(&self) -> RoundEntry {
        let Self { world, voyage, .. } = self;
        let way = |leg: u8| world.maps[usize::from(leg)].terms.way;
        RoundEntry {
            licence: world.licence,
            is_won: !voyage.is_lost(world),
            fittings: voyage.balloon.hooks.0.map(|hook| hook.map(|it| it.fitting)),
            route: voyage
                .ledger
                .route()
                .skip(1)
                .map(|(leg, verdict)| (way(leg), verdict))
                .collect(),
        }
    }
}

/// Whether `key` is that of the daily world at the time of `clock`.
fn is_todays(key: WorldKey, clock: Clock) -> bool {
    key.scenario_identity == IDENTITIES[EXPEDITION] && key.seed == daily_seed(clock)
}
