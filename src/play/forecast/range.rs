//! Whether the fuel can still reach a town. The search for one takes a few frames.

use rules::{Aloft, Balloon, Layer, MAP_HEIGHT, MAP_WIDTH, Place, Spot};

use crate::play::data::VoyageData;

/// The steps before the last chance at which the warning comes.
const NOTICE_STEPS: usize = 6;
/// Fuel kept back in that warning, since the search finds better routes than a player does.
const RESERVE: u16 = 6;
/// The states that are tried in a frame.
const STATES_A_FRAME: usize = 16;
/// Every tile at every height, on the map where a search starts and the one after.
const STATES: usize = 2 * Layer::ALL.len() * MAP_HEIGHT * MAP_WIDTH;

/// How the fuel stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outlook {
    Safe,
    /// A town can be reached, but with the height left as it is, soon none can.
    LastChance,
    /// No way of flying reaches a town.
    Stranded,
}

/// Keeps an [`Outlook`] up to date.
pub struct Range {
    outlook: Outlook,
    /// The position and the setting that are being judged, or last were.
    question: Option<(Balloon, Layer)>,
    /// What the outlook will be if the search that is under way finds a town.
    hope: Option<Outlook>,
    search: Search,
    /// Where the balloon was in the last frame.
    place: Place,
}

/// A flood through the states of flight that looks for any landing.
struct Search {
    first_leg: u8,
    /// The most fuel with which each state has been reached.
    fuel: [u16; STATES],
    queued: [bool; STATES],
    queue: heapless::Deque<u16, STATES>,
}

impl Range {
    pub const fn new() -> Self {
        let search = Search {
            first_leg: 0,
            fuel: [0; STATES],
            queued: [false; STATES],
            queue: heapless::Deque::new(),
        };
        Self { outlook: Outlook::Safe, question: None, hope: None, search, place: Place::NOWHERE }
    }

    pub const fn outlook(&self) -> Outlook {
        self.outlook
    }

    /// Forgets the voyage so far.
    pub const fn reset(&mut self) {
        (self.outlook, self.question, self.hope) = (Outlook::Safe, None, None);
    }

    /// Does a frame's share of judging the flight with the height control at `setting`.
    pub fn update(&mut self, data: &VoyageData, setting: Layer) {
        let here = data.voyage.balloon;
        if here.is_landed {
            return self.reset();
        }
        // The frame of a step has enough to do.
        if core::mem::replace(&mut self.place, here.place) != here.place {
            return;
        }
        let Some(hope) = self.hope else {
            return self.ask(data, here, setting);
        };
        match (self.search.advance(data), hope) {
            (None, _) => {}
            (Some(true), _) => (self.outlook, self.hope) = (hope, None),
            (Some(false), Outlook::Safe) => {
                self.search.start(here.place, here.fuel);
                self.hope = Some(Outlook::LastChance);
            }
            (Some(false), _) => (self.outlook, self.hope) = (Outlook::Stranded, None),
        }
    }

    fn ask(&mut self, data: &VoyageData, here: Balloon, setting: Layer) {
        if self.question.replace((here, setting)) == Some((here, setting)) {
            return;
        }
        let soon =
            here.holding(data.world, setting).take(NOTICE_STEPS).fold(here, |_, step| step.to);
        if soon.is_landed {
            self.outlook = Outlook::Safe;
        } else {
            self.search.start(soon.place, soon.fuel.saturating_sub(RESERVE));
            self.hope = Some(Outlook::Safe);
        }
    }
}

impl Search {
    fn start(&mut self, place: Place, fuel: u16) {
        self.first_leg = place.leg;
        self.fuel.fill(0);
        self.queued.fill(false);
        self.queue.clear();
        self.reach(place, fuel);
    }

    /// Tries some states. Once it knows, it tells whether a town can be reached.
    fn advance(&mut self, data: &VoyageData) -> Option<bool> {
        for _ in 0..STATES_A_FRAME {
            let Some(state) = self.queue.pop_front().map(usize::from) else {
                return Some(false);
            };
            self.queued[state] = false;
            let from = Balloon {
                place: self.place(state),
                is_landed: false,
                fuel: self.fuel[state],
                steps_here: 0,
                ..data.voyage.balloon
            };
            let layer = from.place.aloft.layer;
            for &setting in &Layer::ALL[layer.down() as usize..=layer.up() as usize] {
                let to = from.step(data.world, setting).to;
                // In a round, the next map fills the tank too.
                if to.is_landed || to.fuel > from.fuel {
                    return Some(true);
                }
                self.reach(to.place, to.fuel);
            }
        }
        None
    }

    fn reach(&mut self, Place { leg, aloft }: Place, fuel: u16) {
        let sheet = usize::from(leg - self.first_leg) * Layer::ALL.len() + aloft.layer as usize;
        let state = (sheet * MAP_HEIGHT + aloft.spot.y()) * MAP_WIDTH + aloft.spot.x();
        if self.fuel.get(state).is_some_and(|&best| fuel > best) {
            self.fuel[state] = fuel;
            if !core::mem::replace(&mut self.queued[state], true) {
                // There is room for every state.
                let _ = self.queue.push_back(state as u16);
            }
        }
    }

    fn place(&self, state: usize) -> Place {
        let (row, sheet) = (state / MAP_WIDTH, state / (MAP_WIDTH * MAP_HEIGHT));
        let spot = Spot::new(state % MAP_WIDTH, row % MAP_HEIGHT).unwrap_or(Spot::ORIGIN);
        let aloft = Aloft { spot, layer: Layer::ALL[sheet % Layer::ALL.len()] };
        Place { leg: self.first_leg + (sheet / Layer::ALL.len()) as u8, aloft }
    }
}
