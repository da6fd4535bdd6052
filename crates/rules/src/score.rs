//! What a voyage has achieved, and the points for it.

use crate::{Accuracy, FORFEIT, FullWorld, LETTER_POINTS, Mail, STEPS_PER_DAY, Town, Voyage};

/// The points for each day that is left at the homecoming.
pub const SPARE_DAY_POINTS: u32 = 2;

/// How a voyage stands, or how it ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Days taken.
    pub days: u32,
    /// Whole days that were left at the homecoming. There are none before it.
    pub spare_days: u32,
    /// Letters delivered, parcels aside.
    pub letters: u32,
    /// Parcels that arrived whole.
    pub parcels: u32,
    /// The points for those.
    pub parcel_points: u32,
    /// Parcels that were spoiled.
    pub spoiled: u32,
    /// Packets that came down on an outpost.
    pub hits: u32,
    /// Packets that came down beside one.
    pub nears: u32,
    /// Packets that came down anywhere else.
    pub misses: u32,
    /// The postage that a round's forks and fittings have added to all that.
    pub premium: u32,
}

impl Score {
    /// Par's, which delivers everything and hits every outpost that it passes. A round's is of every
    /// map, whichever way par takes.
    pub fn par(world: &FullWorld) -> Self {
        let days = (world.par.settings.len() as u32).div_ceil(STEPS_PER_DAY);
        let mut score = Self::after(days, true, world);
        for (_, town) in world.towns() {
            let takes_parcel = town.parcel.is_some_and(|parcel| parcel.par_takes);
            score.add(town, if takes_parcel { Mail::ParcelArrived } else { Mail::LetterArrived });
        }
        let outposts = world.maps.iter().flat_map(|map| &map.outposts);
        score.hits = outposts.filter(|it| it.is_on_par() || world.rules.is_round).count() as u32;
        score
    }

    /// All the points, which never fall below 0.
    pub const fn points(self) -> u32 {
        (self.plain_postage() + self.premium + self.day_points()).saturating_sub(self.forfeits())
    }

    /// The letters and the parcels that were delivered.
    pub const fn deliveries(self) -> u32 {
        self.letters + self.parcels
    }

    /// The points for the letters.
    pub const fn letter_points(self) -> u32 {
        self.letters * LETTER_POINTS
    }

    /// The points for the packets.
    pub const fn drop_points(self) -> u32 {
        self.hits * Accuracy::Hit.points() + self.nears * Accuracy::Near.points()
    }

    /// The points for the days to spare.
    pub const fn day_points(self) -> u32 {
        self.spare_days * SPARE_DAY_POINTS
    }

    /// The points lost for spoiled parcels.
    pub const fn forfeits(self) -> u32 {
        self.spoiled * FORFEIT
    }

    const fn plain_postage(self) -> u32 {
        self.letter_points() + self.parcel_points + self.drop_points()
    }

    /// So many `days` with nothing delivered.
    fn after(days: u32, is_home: bool, world: &FullWorld) -> Self {
        let spare = u32::from(world.deadline_days).saturating_sub(days);
        Self { days, spare_days: if is_home { spare } else { 0 }, ..Self::default() }
    }

    fn add(&mut self, sender: &Town, mail: Mail) {
        match mail {
            Mail::Waiting | Mail::Aboard => {}
            Mail::LetterArrived => self.letters += 1,
            Mail::ParcelArrived => {
                self.parcels += 1;
                self.parcel_points += sender.parcel.map_or(0, |parcel| parcel.kind.points());
            }
            Mail::ParcelSpoiled => self.spoiled += 1,
        }
    }
}

impl Voyage {
    /// The score so far.
    pub fn score(&self, world: &FullWorld) -> Score {
        let mut score = Score::after(self.day(), self.is_over, world);
        world.towns().for_each(|(id, town)| score.add(town, self.mail[id]));
        let served = self.airdrops.served.as_flattened();
        let count = |wanted| served.iter().filter(|&&accuracy| accuracy == wanted).count() as u32;
        (score.hits, score.nears) = (count(Accuracy::Hit), count(Accuracy::Near));
        let dropped: u32 = self.airdrops.dropped.into_iter().map(u32::from).sum();
        score.misses =
            dropped - score.hits - score.nears - u32::from(self.airdrops.falling.is_some());
        let postage: u32 = self.ledger.postage.into_iter().map(u32::from).sum();
        score.premium = postage.saturating_sub(score.plain_postage());
        score
    }
}
