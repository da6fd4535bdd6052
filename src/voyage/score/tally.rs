//! The score of any voyage, with an expedition's parcels and packets.

use worldgen::{FullWorld, Parcel, ParcelKind, TownId};

use super::{LETTER_POINTS, Medal, Outcome};
use crate::voyage::{Accuracy, FullVoyage, Phase};

/// The points that are lost for each parcel that is spoiled.
pub const FORFEIT: u32 = 10;

/// What a voyage has done with its mail, and the points for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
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
}

/// The points for a parcel that arrives whole.
pub const fn parcel_points(kind: ParcelKind) -> u32 {
    match kind {
        ParcelKind::Anvil => 20,
        _ => 25,
    }
}

impl Accuracy {
    /// The points for such a drop.
    pub const fn points(self) -> u32 {
        match self {
            Self::Miss => 0,
            Self::Near => 5,
            Self::Hit => 20,
        }
    }
}

impl Tally {
    /// Par's, which delivers everything and hits every outpost.
    pub fn par(world: &FullWorld) -> Self {
        let mut tally = Self::of_parcels(world, |_, parcel| parcel.par_takes);
        tally.letters = world.town_count() as u32 - tally.parcels;
        tally.hits =
            (0..world.maps.len()).map(|map| world.additions(map).outposts.len() as u32).sum();
        tally
    }

    /// The points for the letters.
    pub const fn letter_points(self) -> u32 {
        self.letters * LETTER_POINTS
    }

    /// The points for the packets.
    pub const fn drop_points(self) -> u32 {
        self.hits * Accuracy::Hit.points() + self.nears * Accuracy::Near.points()
    }

    /// The points lost for spoiled parcels.
    pub const fn forfeits(self) -> u32 {
        self.spoiled * FORFEIT
    }

    fn of_parcels(world: &FullWorld, has_arrived: impl Fn(TownId, Parcel) -> bool) -> Self {
        let mut tally = Self::default();
        for map in 0..world.maps.len() as u8 {
            for (town, parcel) in (0..).zip(world.additions(map.into()).parcels) {
                if let Some(parcel) = parcel.filter(|&it| has_arrived(TownId { map, town }, it)) {
                    tally.parcels += 1;
                    tally.parcel_points += parcel_points(parcel.kind);
                }
            }
        }
        tally
    }

    /// A `classic` outcome, with this mail in place of its letters.
    const fn rescore(self, classic: Outcome) -> Outcome {
        let for_days = classic.score - classic.letters * LETTER_POINTS;
        let earned = for_days + self.letter_points() + self.parcel_points + self.drop_points();
        Outcome {
            letters: self.letters + self.parcels,
            score: earned.saturating_sub(self.forfeits()),
            ..classic
        }
    }
}

impl Outcome {
    /// What par achieves in any `world`. Its parcels count among the letters.
    pub fn full_par(world: &FullWorld) -> Self {
        Tally::par(world).rescore(Self::par(world))
    }
}

impl FullVoyage {
    /// The mail so far.
    pub fn tally(&self, world: &FullWorld) -> Tally {
        let mut tally = Tally::of_parcels(world, |town, _| self.has_arrived(town));
        for map in 0..world.maps.len() {
            let count =
                |wanted| self.airdrops.served[map].iter().filter(|&&it| it == wanted).count();
            tally.hits += count(Accuracy::Hit) as u32;
            tally.nears += count(Accuracy::Near) as u32;
            tally.misses += u32::from(self.airdrops.dropped[map]);
            tally.spoiled += self.basket.spoiled[map].count_ones();
        }
        tally.misses -= tally.hits + tally.nears + u32::from(self.packet().is_some());
        tally.letters = self.mail.delivered_count() - tally.parcels - tally.spoiled;
        tally
    }

    /// Whether `sender`'s parcel has arrived whole.
    pub const fn has_arrived(&self, sender: TownId) -> bool {
        self.basket.arrived[sender.map as usize] & 1 << sender.town != 0
    }

    /// The days, deliveries and score so far. Parcels that arrived count among the letters.
    pub fn outcome(&self, world: &FullWorld) -> Outcome {
        self.tally(world).rescore(self.voyage.outcome(world))
    }

    /// The medal won, if the balloon is home in time.
    pub fn medal(&self, world: &FullWorld) -> Option<Medal> {
        let outcome = (self.phase == Phase::Home).then(|| self.outcome(world))?;
        Medal::won(outcome, world, (world.rules(), Outcome::full_par(world)), self.relaxed)
    }

    /// Whether it has won the top honour: a gold, with more than par's score.
    pub fn beats_par(&self, world: &FullWorld) -> bool {
        self.medal(world) == Some(Medal::Gold)
            && self.outcome(world).score > Outcome::full_par(world).score
    }

    /// Whether too little mail has been delivered for any medal but bronze.
    pub(crate) fn is_short_of_mail(&self, world: &FullWorld) -> bool {
        self.outcome(world).letters < Medal::Silver.terms(world, self.relaxed).letters
    }
}
