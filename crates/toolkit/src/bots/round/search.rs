//! An exact search for a way to meet one map's contract and leave ahead of the front.
//!
//! It knows every wind, and shares nothing with the generator but the step. It goes from landing to
//! landing, and flies each flight that it finds on a copy of the voyage, which does the accounts.

use std::collections::{HashMap, VecDeque};

use rules::{
    Accuracy, Aloft, Balloon, Carried, FullWorld, Layer, MAP_HEIGHT, MAP_WIDTH, MAX_OUTPOSTS,
    MAX_PARCELS_ABOARD, MAX_TOWNS, Mail, Place, Spot, TownId, Verdict, Voyage, Way,
};

/// The sets of outposts that a flight can hit.
const HIT_SETS: usize = 1 << MAX_OUTPOSTS;
const STATES: usize = MAP_WIDTH * MAP_HEIGHT * Layer::ALL.len();

/// All that is chosen for one step.
#[derive(Clone, Copy)]
pub struct Action {
    takes_parcel: bool,
    drops: bool,
    setting: Layer,
}

/// The search of one leg of a round.
pub struct Search<'a> {
    world: &'a FullWorld,
    leg: u8,
    /// For each state, the bit of the outpost that a packet hits from there, and the steps it takes.
    hits: Vec<Option<(u8, u16)>>,
    /// For each position at a town, the latest step known to be soon enough and the earliest that is not.
    known: HashMap<Position, (Option<u16>, u16)>,
}

/// A voyage at a town, but for the time.
#[derive(PartialEq, Eq, Hash)]
struct Position {
    place: Place,
    mail: [u8; MAX_TOWNS],
    parcels: [Option<(TownId, u8)>; MAX_PARCELS_ABOARD],
    served: u8,
    needed: u32,
    is_choosing: bool,
}

/// A state that a flight has reached.
struct Node {
    balloon: Balloon,
    /// A bit for each outpost that has been hit, and the steps until another packet can go.
    served: u8,
    falling: u16,
    /// The node before, and what led from that.
    came: Option<(usize, Action)>,
}

impl Action {
    /// Does it.
    pub fn take(self, world: &FullWorld, voyage: &mut Voyage) {
        voyage.choose(world, self.takes_parcel);
        if self.drops {
            voyage.drop_packet(world);
        }
        voyage.step(world, self.setting);
    }
}

impl<'a> Search<'a> {
    /// Prepares to search this `leg`.
    pub fn new(world: &'a FullWorld, leg: u8) -> Self {
        let map = Place { leg, ..Place::NOWHERE }.map(world);
        let mut hits = vec![None; STATES];
        for from in Spot::all()
            .flat_map(|spot| [Layer::Mid, Layer::High].map(|layer| Aloft { spot, layer }))
        {
            let outpost = map.outposts.iter().position(|it| it.spot == map.touchdown(from));
            hits[number(from)] = outpost.map(|it| (1 << it, map.descent(from).len() as u16));
        }
        Self { world, leg, hits, known: HashMap::new() }
    }

    /// Whether the contract can be met from where `voyage` is, and each way out then reached, with
    /// no tow. On the homecoming, whether home can be.
    pub fn can_win(&mut self, voyage: &Voyage) -> bool {
        let (position, now) = (self.position(voyage), voyage.balloon.steps_here);
        match self.known.get(&position) {
            Some(&(Some(latest), _)) if now <= latest => return true,
            Some(&(_, earliest)) if now >= earliest => return false,
            _ => {}
        }
        let can_win = self.next_flight(voyage).is_some();
        let (latest, earliest) = self.known.entry(position).or_insert((None, u16::MAX));
        if can_win {
            *latest = Some(now)
        } else {
            *earliest = now
        }
        can_win
    }

    /// A flight to a town from which it [can win](Self::can_win), or else out of the map.
    pub fn next_flight(&mut self, voyage: &Voyage) -> Option<Vec<Action>> {
        let has_offer = voyage
            .offer(self.world)
            .is_some_and(|it| it.has_room && it.carried.to.town().is_some());
        let choices = if has_offer { &[true, false][..] } else { &[false] };
        choices.iter().find_map(|&takes_parcel| self.next_flight_with(voyage, takes_parcel))
    }

    fn next_flight_with(&mut self, voyage: &Voyage, takes_parcel: bool) -> Option<Vec<Action>> {
        let world = self.world;
        let (mut landings, mut exits) = (Vec::new(), [None, None]);
        for flight in self.flights(voyage, takes_parcel) {
            let mut after = voyage.clone();
            flight.iter().for_each(|action| action.take(world, &mut after));
            match after.ledger.verdicts[usize::from(self.leg)] {
                _ if after.balloon.is_home(world) => return Some(flight),
                Some(Verdict::Met) => {
                    exits[Way::of(after.balloon.place.aloft.spot) as usize].get_or_insert(flight);
                }
                None if self.position(&after).is_ahead_of(&self.position(voyage)) => {
                    landings.push((flight, after));
                }
                _ => {}
            }
        }
        let [north, south] = world.next_legs(self.leg);
        match exits {
            [Some(one), Some(other)] => {
                return Some(if one.len() < other.len() { one } else { other });
            }
            [Some(only), None] | [None, Some(only)] if north == south => return Some(only),
            _ => {}
        }
        // The front takes the west first.
        landings.sort_by_key(|(flight, after)| {
            flight.len()
                + 4 * after.balloon.place.aloft.spot.x()
                + after.ledger.needed(world, self.leg) as usize / 2
        });
        landings.into_iter().find(|(_, after)| self.can_win(after)).map(|(flight, _)| flight)
    }

    /// The quickest flight to each town and each way out, for each set of hits. None spoils a
    /// parcel, since that could have been left.
    fn flights(&self, voyage: &Voyage, takes_parcel: bool) -> Vec<Vec<Action>> {
        let mut start = voyage.clone();
        start.choose(self.world, takes_parcel);
        let served = self.position(voyage).served;
        let mut nodes = vec![Node { balloon: start.balloon, served, falling: 0, came: None }];
        let (mut queue, mut ends) = (VecDeque::from([0]), Vec::new());
        // The most fuel with which each state has been reached, and how long its packet then had to fall.
        let mut best = vec![(0, 0); STATES * HIT_SETS];
        while let Some(index) = queue.pop_front() {
            let Node { balloon, served, falling, .. } = nodes[index];
            let hit = self.hits[number(balloon.place.aloft)]
                .filter(|hit| falling == 0 && served & hit.0 == 0);
            for (hit, setting) in hit
                .map(Some)
                .into_iter()
                .chain([None])
                .flat_map(|it| Layer::ALL.map(|setting| (it, setting)))
            {
                let step = balloon.step(self.world, setting);
                let (bit, falling) = hit.unwrap_or((0, falling));
                let came = Some((index, Action { takes_parcel, drops: hit.is_some(), setting }));
                let node = Node {
                    balloon: step.to,
                    served: served | bit,
                    falling: falling.saturating_sub(1),
                    came,
                };
                if step.goes_wrong() || step.spoiled().next().is_some() {
                    continue;
                } else if step.to.is_landed || step.leaves_map() {
                    let end =
                        (step.landing(self.world), Way::of(step.to.place.aloft.spot), node.served);
                    if ends.iter().any(|&(other, _)| other == end) {
                        continue;
                    }
                    ends.push((end, nodes.len()));
                } else {
                    let known = &mut best
                        [number(step.to.place.aloft) * HIT_SETS + usize::from(node.served)];
                    if step.to.fuel <= known.0 && node.falling >= known.1 {
                        continue;
                    }
                    *known = (step.to.fuel.max(known.0), node.falling);
                    queue.push_back(nodes.len());
                }
                nodes.push(node);
            }
        }
        let flight_to = |end: usize| {
            let backwards =
                std::iter::successors(nodes[end].came, |&(before, _)| nodes[before].came);
            Vec::from_iter(backwards.map(|(_, action)| action)).into_iter().rev().collect()
        };
        ends.into_iter().map(|(_, end)| flight_to(end)).collect()
    }

    fn position(&self, voyage: &Voyage) -> Position {
        let place = voyage.balloon.place;
        let map = place.map_index(self.world);
        let served = voyage.airdrops.served[map].iter();
        let melts = |it: Carried| u8::from(it.parcel.kind.care().melts) * it.age;
        Position {
            place,
            mail: std::array::from_fn(|town| {
                match voyage.mail[TownId { map: map as u8, town: town as u8 }] {
                    Mail::Waiting => 0,
                    Mail::Aboard => 1,
                    _ => 2,
                }
            }),
            parcels: voyage.balloon.basket.places.map(|place| place.map(|it| (it.from, melts(it)))),
            served: served.rfold(0, |bits, &it| bits << 1 | u8::from(it == Accuracy::Hit)),
            needed: voyage.ledger.needed(self.world, self.leg),
            is_choosing: voyage.is_choosing,
        }
    }
}

impl Position {
    /// Whether any mail has changed hands since an `earlier` one, or a packet has hit.
    fn is_ahead_of(&self, earlier: &Self) -> bool {
        (self.mail, self.served) != (earlier.mail, earlier.served) || self.needed < earlier.needed
    }
}

fn number(state: Aloft) -> usize {
    (state.spot.y() * MAP_WIDTH + state.spot.x()) * Layer::ALL.len() + state.layer as usize
}
