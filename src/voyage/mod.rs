//! The rules of a voyage: movement, fuel, mail and the calendar.
//!
//! A step changes the [`Voyage`] and returns [`Events`]; drawing and sound react to those.

mod airdrops;
mod basket;
mod chart;
mod course;
mod full;
mod mailbag;
mod pace;
mod place;
mod report;
mod score;
mod track;

use worldgen::{Direction, Layer, Move, STEPS_PER_DAY, TownId, World};

pub(crate) use airdrops::Airdrops;
pub use airdrops::{Accuracy, Packet, Touchdown};
pub use basket::Carried;
pub(crate) use basket::{Basket, Load};
pub use chart::Chart;
pub(crate) use course::{Course, Position, Step, turns};
pub use full::{FullVoyage, Offer};
pub use mailbag::Mailbag;
pub use place::Place;
pub use report::{News, Report};
pub use score::{FORFEIT, LETTER_POINTS, Medal, Outcome, Tally, parcel_points};
pub use track::{MAX_LEGS, Track};

/// The days that a tow costs.
pub const TOW_DAYS: u32 = 2;
const TOW_STEPS: u32 = TOW_DAYS * STEPS_PER_DAY;

/// Everything that changes as a world is flown.
///
/// It is too large to pass on the device's stack; [`Voyage::begin`] resets one in place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voyage {
    /// Where the balloon is.
    pub place: Place,
    /// Whether it is flying, waiting at a town or home for good.
    pub phase: Phase,
    /// The town where it last landed, to which a classic tow returns.
    pub haven: Place,
    /// The fuel left.
    pub fuel: u16,
    /// Steps on the calendar, with the days lost to tows.
    pub steps: u32,
    /// How often it has been towed.
    pub tows: u16,
    /// The letters collected and delivered.
    pub mail: Mailbag,
    /// The winds that the player has learned.
    pub chart: Chart,
    /// The route flown.
    pub track: Track,
    /// Whether the deadline is waived.
    pub relaxed: bool,
}

/// What the balloon is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// At a town, with the clock paused. The next step takes off.
    Landed,
    /// In the air.
    Flying,
    /// Landed at home after going round. No step follows.
    Home,
}

/// Something that happened in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The balloon left a town.
    TookOff,
    /// It rode this wind for one tile.
    Rode(Direction),
    /// It entered the next map.
    Crossed,
    /// It landed at this town.
    Landed(TownId),
    /// It delivered this many letters there.
    Delivered(u8),
    /// It was given a letter addressed to this town.
    Collected(TownId),
    /// It ran dry at this place and was towed to its haven.
    Towed(Place),
    /// The deadline passed.
    Overdue,
    /// It landed at home after going round.
    CameHome,
}

/// The events of one step, in order.
pub type Events = heapless::Vec<Event, 6, u8>;

impl Voyage {
    /// A voyage that has not begun.
    pub const fn new() -> Self {
        Self {
            place: Place::NOWHERE,
            phase: Phase::Landed,
            haven: Place::NOWHERE,
            fuel: 0,
            steps: 0,
            tows: 0,
            mail: Mailbag::EMPTY,
            chart: Chart::BLANK,
            track: Track::EMPTY,
            relaxed: false,
        }
    }

    /// Starts afresh: landed at home with a full tank, holding home's letter.
    pub fn begin(&mut self, world: &World, relaxed: bool) {
        self.place = Place::start(world);
        self.phase = Phase::Landed;
        self.haven = self.place;
        self.fuel = world.tank;
        self.steps = 0;
        self.tows = 0;
        self.mail = Mailbag::EMPTY;
        self.mail.collect(TownId::HOME);
        self.chart.clear();
        self.track.clear();
        self.relaxed = relaxed;
        self.observe(world);
    }

    /// What the next step would come to with the height control at `setting`.
    pub fn next_move(&self, world: &World, setting: Layer) -> Move {
        self.place.move_with(world, &(), self.phase != Phase::Flying, setting)
    }

    /// Takes one step. A take-off ignores `setting`.
    #[expect(clippy::disallowed_methods, reason = "a classic voyage has no additions")]
    pub fn step(&mut self, world: &World, setting: Layer) -> Events {
        self.make_move(world, self.next_move(world, setting), self.haven)
    }

    /// Everything that follows from a move: fuel, mail, the calendar, the chart and the track. If
    /// it empties the tank, the tow goes to `refuge`.
    fn make_move(&mut self, world: &World, step: Move, refuge: Place) -> Events {
        let mut events = Events::new();
        if self.phase == Phase::Home {
            return events;
        }
        let was_overdue = self.is_overdue(world);
        self.steps = self.steps.saturating_add(1);
        let from = self.place;
        self.place = from.after(step);
        self.observe(world);
        match step {
            Move::Land(town) => {
                let map = self.place.map_index(world) as u8;
                self.land(world, TownId { map, town: town as u8 }, &mut events);
            }
            Move::Ride { wind, fuel, crosses, .. } => {
                events.extend((self.phase == Phase::Landed).then_some(Event::TookOff));
                events.extend([Event::Rode(wind)]);
                events.extend(crosses.then_some(Event::Crossed));
                self.track.ride(from, wind);
                self.phase = Phase::Flying;
                self.fuel = self.fuel.saturating_sub(fuel.into());
                if self.fuel == 0 {
                    events.extend([Event::Towed(self.place)]);
                    self.tow(world, refuge);
                }
            }
        }
        events.extend((!was_overdue && self.is_overdue(world)).then_some(Event::Overdue));
        events
    }

    /// The day on the calendar, from 1. The last step of a day still belongs to it.
    pub fn day(&self) -> u32 {
        self.steps.div_ceil(STEPS_PER_DAY).max(1)
    }

    /// Whether the deadline has been missed.
    pub fn is_overdue(&self, world: &World) -> bool {
        !self.relaxed && self.day() > u32::from(world.deadline_days)
    }

    fn land(&mut self, world: &World, town: TownId, events: &mut Events) {
        self.phase = Phase::Landed;
        self.haven = self.place;
        self.fuel = world.tank;
        events.extend([Event::Landed(town)]);
        let delivered = self.mail.deliver(world, town);
        events.extend((delivered > 0).then_some(Event::Delivered(delivered)));
        if self.mail.collect(town) {
            events.extend(world.town(town).map(|town| Event::Collected(town.letter_to)));
        }
        if town == TownId::HOME && self.place.is_homecoming(world) {
            self.phase = Phase::Home;
            events.extend([Event::CameHome]);
        }
    }

    fn tow(&mut self, world: &World, refuge: Place) {
        (self.place, self.haven) = (refuge, refuge);
        self.phase = Phase::Landed;
        self.fuel = world.tank;
        self.steps = self.steps.saturating_add(TOW_STEPS);
        self.tows = self.tows.saturating_add(1);
    }

    /// Charts the winds that can be felt from here.
    fn observe(&mut self, world: &World) {
        self.chart.learn(self.place.map_index(world), self.place.aloft);
    }
}

impl Default for Voyage {
    fn default() -> Self {
        Self::new()
    }
}
