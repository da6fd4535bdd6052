//! A round's accounts: the postage earned on each map, the purse, and the black marks.

use crate::{
    Choice, Event, Events, Fitting, FullWorld, Hook, MAX_LEGS, Perk, STOCK, Verdict, Voyage,
};

/// The black mark that ends a round.
pub const FATAL_MARKS: usize = 3;

/// How a round stands. It stays blank in any other voyage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledger {
    /// The postage that has not been spent or lost.
    pub purse: u16,
    /// The postage earned on each leg.
    pub postage: [u16; MAX_LEGS],
    /// How each leg that is over ended.
    pub verdicts: [Option<Verdict>; MAX_LEGS],
}

impl Ledger {
    /// Nothing earned.
    pub const BLANK: Self = Self { purse: 0, postage: [0; _], verdicts: [None; _] };

    /// Each leg that is over, in order, and how it ended.
    pub fn route(&self) -> impl Iterator<Item = (u8, Verdict)> + Clone {
        (0..).zip(self.verdicts).filter_map(|(leg, verdict)| Some((leg, verdict?)))
    }

    /// Those of them that are black marks.
    pub fn marks(&self) -> impl Iterator<Item = (u8, Verdict)> + Clone {
        self.route().filter(|&(_, verdict)| verdict != Verdict::Met)
    }

    /// The postage that the contract of this `leg` still needs.
    pub fn needed(&self, world: &FullWorld, leg: u8) -> u32 {
        world.contract(leg).saturating_sub(self.postage[usize::from(leg)].into())
    }

    /// Whether a black mark on this `leg` would end the round.
    pub fn is_last_chance(&self, world: &FullWorld, leg: u8) -> bool {
        let earlier = self.marks().filter(|&(marked, _)| marked < leg).count();
        world.front(leg).is_some() && (earlier + 1 >= FATAL_MARKS || world.is_last_leg(leg))
    }

    /// The black mark that has ended the round, if one has.
    pub fn fatal_mark(&self, world: &FullWorld) -> Option<(u8, Verdict)> {
        self.marks().find(|&(leg, _)| self.is_last_chance(world, leg))
    }

    /// Adds `postage` that is earned on this `leg`, and tells of a contract that it completes.
    pub(crate) fn earn(&mut self, world: &FullWorld, leg: u8, postage: u32, events: &mut Events) {
        if world.rules.is_round {
            let completes = (1..=postage).contains(&self.needed(world, leg));
            for total in [&mut self.purse, &mut self.postage[usize::from(leg)]] {
                *total = total.saturating_add(postage as u16);
            }
            events.extend(completes.then_some(Event::ContractMet));
        }
    }

    /// Closes the account of this `leg`.
    pub(crate) fn judge(&mut self, world: &FullWorld, leg: u8, is_caught: bool) -> Verdict {
        let verdict = match self.needed(world, leg) {
            _ if is_caught => Verdict::Caught,
            0 => Verdict::Met,
            _ => Verdict::Short,
        };
        if is_caught {
            self.purse /= 2;
        }
        *self.verdicts[usize::from(leg)].insert(verdict)
    }
}

impl Voyage {
    /// Whether black marks have ended it.
    pub fn is_lost(&self, world: &FullWorld) -> bool {
        self.ledger.fatal_mark(world).is_some()
    }

    /// What is for sale, if the balloon stands in a town that has a workshop.
    pub fn stock(&self, world: &FullWorld) -> Option<[Fitting; STOCK]> {
        let is_open = self.balloon.is_landed && !self.balloon.place.is_homecoming(world);
        match self.balloon.place.map(world).terms.perk {
            Some(Perk::Workshop(stock)) if is_open => Some(stock),
            _ => None,
        }
    }

    /// Whether `fitting` is for sale here, is not aboard already, and can be paid for.
    pub fn can_buy(&self, world: &FullWorld, fitting: Fitting) -> bool {
        self.stock(world).is_some_and(|stock| stock.contains(&fitting))
            && !self.balloon.hooks.has(fitting)
            && fitting.price() <= self.ledger.purse
    }

    /// Buys `fitting` for the `hook` with this number, in place of whatever is there, if it
    /// [can](Self::can_buy).
    pub fn buy(&mut self, world: &FullWorld, fitting: Fitting, hook: usize) -> bool {
        let can_buy = self.can_buy(world, fitting);
        let Some(place) = self.balloon.hooks.0.get_mut(hook).filter(|_| can_buy) else {
            return false;
        };
        *place = Some(Hook { fitting, used: 0 });
        self.ledger.purse -= fitting.price();
        self.choices.push(Choice::Purchase(fitting, hook as u8));
        true
    }
}
