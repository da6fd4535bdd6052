//! The rules of a round, on a small world whose winds are set by hand.

mod contracts;
mod fittings;
mod front;
mod manual;

use rules::{
    Address, Aloft, Direction, Event, Fitting, FullWorld, Hook, Layer, Licence, Map, Perk, Place,
    Rules, Spot, Terms, Tile, Town, TownId, Voyage, Way,
};

/// A round and its world.
struct Trip {
    world: Box<FullWorld>,
    voyage: Box<Voyage>,
}

const STOCK: [Fitting; 3] = [Fitting::Pedals, Fitting::Rudder, Fitting::Keel];
/// From the west edge at High to a landing at each town of row 7 in turn, and from the last to the
/// east edge.
const TOUR: &str = "MML MMMMMML MMMMMML MHHHHH";
const STRAIGHT_ACROSS: &str = "HHHHH HHHHH HHHHH HHHHH";

fn spot(x: usize, y: usize) -> Spot {
    Spot::new(x, y).unwrap()
}

impl Trip {
    /// Home, a fork, two maps and another fork, at the last licence. Every wind blows east. Each map
    /// has towns at x = 2, 8 and 14 of row 7, which write to the next, and the last to the next map.
    /// The first fork's northern way has a workshop, and its southern one double postage.
    fn new() -> Self {
        let mut world = Box::new(FullWorld::new());
        let (north, south) = (Some(Way::North), Some(Way::South));
        for (number, way) in (0..).zip([None, north, south, None, None, north, south]) {
            let mut map = Map { tiles: [[Tile::Ocean; _]; _], ..Map::new() };
            for wind in &mut map.winds {
                Spot::all().for_each(|spot| wind.set(spot, Direction::East));
            }
            for (town, x) in (1..).zip([2, 8, 14]) {
                let next = Address::Town(TownId { map: number, town });
                let letter_to = if town < 3 { next } else { Address::Onward };
                map.towns.extend([Town { letter_to, ..Town::new(spot(x, 7)) }]);
            }
            map.terms = Terms { way, perk: None, least_start: 10, proven_postage: 20 };
            world.maps.extend([map]);
        }
        world.maps[1].terms.perk = Some(Perk::Workshop(STOCK));
        world.maps[2].terms.perk = Some(Perk::DoublePostage);
        (world.rules, world.licence, world.tank) = (Rules::ROUND, Licence::LAST, 100);
        let mut voyage = Box::<Voyage>::default();
        voyage.begin(&world, false);
        Self { world, voyage }
    }

    /// In the air on this `leg`, as if it had just come in there.
    fn at(leg: u8, (x, y): (usize, usize), layer: Layer) -> Self {
        let mut trip = Self::new();
        trip.voyage.balloon.place = Place { leg, aloft: Aloft { spot: spot(x, y), layer } };
        (trip.voyage.balloon.is_landed, trip.voyage.is_choosing) = (false, false);
        trip
    }

    fn entering(leg: u8) -> Self {
        Self::at(leg, (0, 7), Layer::High)
    }

    fn with(mut self, fittings: &[Fitting]) -> Self {
        for (hook, &fitting) in self.voyage.balloon.hooks.0.iter_mut().zip(fittings) {
            *hook = Some(Hook { fitting, used: 0 });
        }
        self
    }

    /// Follows a `script`, and returns all the events. `L`, `M` and `H` are steps, `p` takes the
    /// parcel on offer, and `d` drops a packet.
    fn fly(&mut self, script: &str) -> Vec<Event> {
        let (Self { world, voyage }, mut events) = (self, Vec::new());
        for letter in script.chars().filter(|&letter| letter != ' ') {
            match (letter, "LMH".find(letter)) {
                (_, Some(layer)) => events.extend(voyage.step(world, Layer::ALL[layer])),
                ('p', _) => assert!(voyage.choose(world, true), "no parcel in {script}"),
                _ => assert!(voyage.drop_packet(world), "no drop in {script}"),
            }
        }
        events
    }

    /// The leg, column and row.
    fn place(&self) -> (u8, usize, usize) {
        let Place { leg, aloft } = self.voyage.balloon.place;
        (leg, aloft.spot.x(), aloft.spot.y())
    }
}
