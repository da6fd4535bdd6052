//! The fittings that are aboard, and what they come to together.

use super::Row;
use super::helm::{Helm, Manoeuvre, StepEnd};
use crate::{Care, Fitting, LETTER_POINTS, MAX_TOWNS, ParcelKind};

/// How many fittings a balloon can carry.
pub const HOOKS: usize = 3;

/// The basket's hooks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hooks(pub [Option<Hook>; HOOKS]);

/// A fitting that is aboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hook {
    /// What it is.
    pub fitting: Fitting,
    /// How often it has worked on this map, if that is limited.
    pub used: u8,
}

/// One of the moves that a fitting adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trick {
    /// That fitting.
    pub fitting: Fitting,
    /// A direction's number or a town's, where it has several moves.
    pub choice: u8,
}

impl Hook {
    /// How often it can still work on this map, if there is a limit.
    pub fn uses_left(self) -> Option<u8> {
        self.fitting.row().uses.map(|uses| uses.saturating_sub(self.used))
    }

    fn wear(&mut self) {
        self.used += u8::from(self.uses_left().is_some());
    }
}

impl Hooks {
    /// No fitting.
    pub const EMPTY: Self = Self([None; _]);

    /// The fittings, in the order of their hooks.
    pub fn fittings(self) -> impl Iterator<Item = Fitting> + Clone {
        self.0.into_iter().flatten().map(|hook| hook.fitting)
    }

    /// The hook that holds `fitting`, if one does.
    pub fn holding(self, fitting: Fitting) -> Option<Hook> {
        self.0.into_iter().flatten().find(|hook| hook.fitting == fitting)
    }

    /// Whether `fitting` is aboard.
    pub fn has(self, fitting: Fitting) -> bool {
        self.holding(fitting).is_some()
    }

    /// The number of an empty hook.
    pub fn free(self) -> Option<usize> {
        self.0.iter().position(Option::is_none)
    }

    /// The care that a parcel of this `kind` needs with them aboard.
    pub fn care(self, kind: ParcelKind) -> Care {
        self.rows().fold(kind.care(), |care, row| (row.care)(care))
    }

    /// The postage for a `parcel`, or else a letter, before any doubling.
    pub fn postage(self, parcel: Option<ParcelKind>) -> u32 {
        parcel.map_or(LETTER_POINTS, |kind| {
            kind.points() + self.rows().map(|row| (row.parcel_postage)(kind.care())).sum::<u32>()
        })
    }

    /// Every trick that might be tried. Few are possible in any one place.
    pub(crate) fn tricks(self) -> impl Iterator<Item = Trick> {
        let movers = self.fittings().filter(|fitting| fitting.adds_a_move());
        movers.flat_map(|fitting| (0..MAX_TOWNS as u8).map(move |choice| Trick { fitting, choice }))
    }

    /// What `trick` comes to at the `helm`, if it is possible. That uses its fitting.
    pub(crate) fn perform(&mut self, trick: Trick, helm: Helm) -> Option<Manoeuvre> {
        let hook = self.0.iter_mut().flatten().find(|hook| hook.fitting == trick.fitting)?;
        let manoeuvre = hook.fitting.row().manoeuvre.filter(|_| hook.uses_left() != Some(0))?;
        manoeuvre(helm, trick.choice.into()).inspect(|_| hook.wear())
    }

    /// Lets each fitting that works by itself do so.
    pub(crate) fn work(&mut self, end: &mut StepEnd) {
        for hook in self.0.iter_mut().flatten().filter(|hook| hook.uses_left() != Some(0)) {
            if (hook.fitting.row().after_step)(end) {
                hook.wear();
            }
        }
    }

    /// Whether they double the postage for a delivery with this `lead` over the front.
    pub(crate) fn double(self, lead: u32) -> bool {
        self.rows().any(|row| (row.doubles)(lead))
    }

    /// Readies them for a new map.
    pub(crate) fn renew(&mut self) {
        self.0.iter_mut().flatten().for_each(|hook| hook.used = 0);
    }

    pub(crate) fn steer_packets(self) -> bool {
        self.rows().any(|row| row.steers_packets)
    }

    pub(crate) fn chart_ahead(self) -> bool {
        self.rows().any(|row| row.charts_ahead)
    }

    fn rows(self) -> impl Iterator<Item = &'static Row> {
        self.fittings().map(Fitting::row)
    }
}
