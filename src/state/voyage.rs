//! Begins, resumes and finishes the voyage.

use rules::Score;

use super::State;
use crate::Clock;
use crate::play::{Flight, VoyageData};
use crate::profile::{Entry, FeatProgress, Stamps};
use crate::world_code::WorldKey;

impl State {
    /// The flight, with what it needs of the rest.
    pub fn flight_and_data(&mut self) -> (&mut Flight, VoyageData<'_>) {
        let Self { flight, world, voyage, profile, .. } = self;
        (flight, VoyageData { world, voyage, profile })
    }

    /// Gives up any voyage for one through the world that has just been made.
    pub fn set_off(&mut self, daily: bool) {
        core::mem::swap(&mut self.world, &mut self.maker.world);
        self.daily = daily || self.profile.logbook.is_daily(&WorldKey::of(&self.world));
        self.restart_voyage();
    }

    /// Starts the current world from home.
    pub fn restart_voyage(&mut self) {
        self.voyage.begin(&self.world, self.profile.options.relaxed);
        self.flight.forget_plan();
        self.feats = FeatProgress::AT_HOME;
        let from_last = core::mem::replace(&mut self.profile.album.from_this_voyage, Stamps::NONE);
        if from_last != Stamps::NONE {
            self.save_profile_with_voyage();
        }
        self.under_way = true;
        self.resume_voyage();
        self.request_voyage_save();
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
        let flown_before = self.profile.logbook.best(&key, relaxed).is_some();
        let entry = Entry {
            key,
            scenario_name: self.world.scenario_name.clone(),
            score: score.points(),
            par_score: Score::par(&self.world).points(),
            days: score.days,
            letters: score.deliveries(),
            medal: self.voyage.medal(&self.world),
            relaxed,
            daily: self.daily,
            finished_at: clock.seconds,
        };
        self.note_entry(&entry, clock);
        let best = self.profile.logbook.record(entry);
        self.under_way = false;
        self.request_ending_save();
        self.new_best = best && flown_before;
    }
}
