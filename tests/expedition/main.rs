//! The rules of an expedition, and what the generator promises of its worlds.

mod airdrops;
mod parcels;
mod promises;
mod search;
mod tow;
mod written;

use rules::{
    Address, Direction, Event, FullWorld, Layer, Map, Outpost, Parcel, ParcelKind, Rules, Spot,
    TownId, Voyage,
};
use worldgen::{Scenario, Use};

/// A voyage and its world.
struct Trip {
    world: Box<FullWorld>,
    voyage: Box<Voyage>,
}

fn scenario(xml: &str) -> Box<Scenario> {
    Box::new(Scenario::parse(xml.as_bytes(), Use::Flying).unwrap())
}

fn spot(x: usize, y: usize) -> Spot {
    Spot::new(x, y).unwrap()
}

fn is_cargo(event: &Event) -> bool {
    matches!(event, Event::ParcelArrived(_) | Event::ParcelSpoiled(..) | Event::PacketDown(_))
}

impl Trip {
    /// Two maps, on each of which every wind blows east along row 7, over towns at x = 2, 8 and 14
    /// and water at x = 4 and 5. All the mail is for the first map's last town, and all the towns
    /// of that map offer the same `parcel`. It has outposts at (12,7) and (19,8).
    fn along_a_row(parcel: ParcelKind, steps: u8, tank: u16) -> Self {
        let map = "<map><draw x='2' y='7'>1.==..2.....3</draw><fill type='field'/></map>";
        let made = FullWorld::generate(&scenario(&format!("<scenario>{map}{map}</scenario>")), 1);
        let (mut world, mut voyage) = (Box::new(made.unwrap()), Box::<Voyage>::default());
        (world.rules, world.tank) = (Rules::EXPEDITION, tank);
        for map in &mut world.maps {
            for wind in &mut map.winds {
                (0..19).for_each(|x| wind.set(spot(x, 7), Direction::East));
            }
            map.towns
                .iter_mut()
                .for_each(|town| town.letter_to = Address::Town(TownId { map: 0, town: 2 }));
        }
        let Map { towns, outposts, .. } = &mut world.maps[0];
        towns
            .iter_mut()
            .for_each(|town| town.parcel = Some(Parcel { kind: parcel, steps, par_takes: false }));
        outposts.extend([spot(12, 7), spot(19, 8)].map(Outpost::at));
        voyage.begin(&world, false);
        Self { world, voyage }
    }

    /// Follows a `script`, and returns the news of parcels and packets. `L`, `M` and `H` are steps, `p` takes the parcel on
    /// offer, and `d` drops a packet.
    fn fly(&mut self, script: &str) -> Vec<Event> {
        let (Self { world, voyage }, mut news) = (self, Vec::new());
        for letter in script.chars().filter(|&letter| letter != ' ') {
            match (letter, "LMH".find(letter)) {
                (_, Some(layer)) => {
                    news.extend(voyage.step(world, Layer::ALL[layer]).into_iter().filter(is_cargo))
                }
                ('p', _) => assert!(voyage.choose(world, true), "no parcel in {script}"),
                _ => assert!(voyage.drop_packet(world), "no drop in {script}"),
            }
        }
        news
    }

    fn score(&self) -> u32 {
        self.voyage.score(&self.world).points()
    }
}
