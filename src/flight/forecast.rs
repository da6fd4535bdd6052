//! Steps that have not been taken yet, worked out by the rules that will take them.

use worldgen::{Direction, Layer, Move, TownId, World};

use super::VoyageData;
use crate::voyage::{Phase, Place, Voyage};

/// How many steps ahead the wind can be seen, charted or not.
const STEPS_IN_SIGHT: usize = 3;

/// The balloon between two steps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub place: Place,
    pub landed: bool,
    pub fuel: u16,
}

/// A step that could be taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub from: Position,
    pub to: Position,
    pub setting: Layer,
    /// The wind that it rides. A landing rides none.
    pub wind: Option<Direction>,
}

impl Position {
    /// Where the voyage's next step starts.
    pub fn of(voyage: &Voyage) -> Self {
        Self { place: voyage.place, landed: voyage.phase != Phase::Flying, fuel: voyage.fuel }
    }

    pub fn step(self, data: &VoyageData, setting: Layer) -> Step {
        let step = data.voyage.move_from(data.world, self.place, self.landed, setting);
        let (wind, fuel) = match step {
            Move::Land(_) => (None, data.world.tank),
            Move::Ride { wind, fuel, .. } => (Some(wind), self.fuel.saturating_sub(fuel.into())),
        };
        let to = Self { place: self.place.after(step), landed: wind.is_none(), fuel };
        Step { from: self, to, setting, wind }
    }

    /// The steps from here with the height control left at `setting`, until one lands or runs dry.
    pub fn holding(self, data: &VoyageData, setting: Layer) -> impl Iterator<Item = Step> {
        let mut next = Some(self);
        core::iter::from_fn(move || {
            let step = next?.step(data, setting);
            next = Some(step.to).filter(|to| !to.landed && !to.is_dry());
            Some(step)
        })
    }

    pub const fn is_dry(self) -> bool {
        self.fuel == 0
    }

    /// Whether the voyage ends here.
    pub fn is_home(self, world: &World) -> bool {
        self.landed
            && self.place.is_homecoming(world)
            && self.place.town(world) == Some(TownId::HOME)
    }
}

impl Step {
    pub const fn leaves_map(&self) -> bool {
        self.to.place.leg != self.from.place.leg
    }

    /// Whether the player can know where this leads, if `earlier` steps come before it.
    pub fn is_known(&self, earlier: usize, data: &VoyageData) -> bool {
        let (map, spot) = (self.from.place.map_index(data.world), self.from.place.aloft.spot);
        earlier < STEPS_IN_SIGHT
            || self.to.landed
            || data.voyage.chart.knows(map, self.to.place.aloft.layer, spot)
    }
}

/// The steps that the trail of `setting` shows: up to `most` known ones on this map, and a landing
/// that follows them.
pub fn trail(data: &VoyageData, setting: Layer, most: usize) -> impl Iterator<Item = Step> {
    let start = Position::of(data.voyage);
    let shows = move |(earlier, step): &(usize, Step)| {
        (*earlier < most || step.to.landed)
            && step.from.place.leg == start.place.leg
            && step.is_known(*earlier, data)
    };
    start.holding(data, setting).enumerate().take_while(shows).map(|(_, step)| step)
}
