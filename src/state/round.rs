//! Follows a round for the career: its stamps, and the licence that a win earns.

use rules::{Event, Fitting, Licence, Verdict};

use super::State;
use crate::Clock;
use crate::profile::{IDENTITIES, ROUND, Stamp, Stamps};

/// The lead over the front that is a whisker, and the purse that is full. The stamps' hints give these.
const WHISKER: u32 = 2;
const FULL_PURSE: u16 = 500;
const TINKERED: u32 = 9;
const THIRD_LICENCE: Licence = Licence::new(3).unwrap();

impl State {
    /// The licence with which a new round sets off.
    pub fn licence(&self) -> Licence {
        self.launch.licence.unwrap_or(self.profile.career.chosen)
    }

    /// Buys `fitting` for the `hook` with this number, if that can be done.
    pub fn buy(&mut self, fitting: Fitting, hook: usize, clock: Clock) -> bool {
        if !self.voyage.buy(&self.world, fitting, hook) {
            return false;
        }
        if self.is_the_round() {
            self.profile.career.bought |= 1 << fitting as u8;
            self.save_profile_with_voyage();
            let is_tinker = self.profile.career.bought.count_ones() >= TINKERED;
            self.announce(Stamps::of(&[(Stamp::Tinker, is_tinker)]), || clock);
        }
        self.request_voyage_save();
        true
    }

    /// Brings the career up to date with a step's `events`, and returns the stamps that they deserve.
    pub(super) fn follow_round(&mut self, events: &[Event]) -> Stamps {
        let mut stamps = Stamps::NONE;
        for &event in if self.is_the_round() { events } else { &[] } {
            let ledger = &self.voyage.ledger;
            match event {
                Event::Delivered(_) | Event::PacketDown(_) => {
                    let is_near =
                        self.voyage.balloon.lead(&self.world).is_some_and(|lead| lead <= WHISKER);
                    stamps.extend(Stamps::of(&[
                        (Stamp::Whisker, is_near && matches!(event, Event::Delivered(_))),
                        (Stamp::FullPurse, ledger.purse >= FULL_PURSE),
                    ]))
                }
                Event::Judged(leg @ 1.., Verdict::Met) => {
                    let is_exact =
                        u32::from(ledger.postage[usize::from(leg)]) == self.world.contract(leg);
                    let recipe = &self.world.maps[usize::from(leg)].recipe_name;
                    let career = &mut self.profile.career;
                    career.regions |=
                        Stamp::of_region(IDENTITIES[ROUND], recipe).map_or(0, |it| 1 << it as u8);
                    let is_all = career.regions.count_ones() == Stamp::RoaringForties as u32;
                    stamps.extend(Stamps::of(&[
                        (Stamp::Penny, is_exact),
                        (Stamp::EveryRegion, is_all),
                    ]));
                    self.save_profile_with_voyage();
                }
                Event::CameHome => stamps.extend(self.note_win()),
                _ => {}
            }
        }
        stamps
    }

    fn note_win(&mut self) -> Stamps {
        let (licence, career) = (self.world.licence, &mut self.profile.career);
        let (fittings, marks) =
            (self.voyage.balloon.hooks.fittings(), self.voyage.ledger.marks().count());
        self.new_licence = licence.next().filter(|_| licence == career.held);
        if let Some(next) = self.new_licence {
            (career.held, career.chosen) = (next, next);
        }
        fittings.clone().for_each(|fitting| career.won_with |= 1 << fitting as u8);
        Stamps::of(&[
            (Stamp::FullCircle, true),
            (Stamp::Courier, licence >= THIRD_LICENCE),
            (Stamp::Postmaster, licence == Licence::LAST),
            (Stamp::Spotless, marks == 0 && licence >= THIRD_LICENCE),
            (Stamp::SecondWind, marks == 2),
            (Stamp::BarePoles, fittings.count() == 0 && licence >= THIRD_LICENCE),
            (Stamp::MasterRigger, career.won_with.count_ones() as usize == Fitting::ALL.len()),
        ])
    }

    /// Only the built-in round counts, since a file can make one as easy as it likes.
    fn is_the_round(&self) -> bool {
        self.world.scenario_identity == IDENTITIES[ROUND]
    }
}
