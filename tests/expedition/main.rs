//! The rules of an expedition, and what the generator promises of its worlds.

mod airdrops;
mod parcels;
mod promises;
mod search;
mod tow;

use westerlies::voyage::{FullVoyage, News};
use worldgen::{
    FullWorld, Layer, MapAdditions, Outpost, Parcel, ParcelKind, Rules, Scenario, Spot, Use,
};

/// A voyage and its world.
struct Trip {
    world: Box<FullWorld>,
    voyage: Box<FullVoyage>,
}

fn scenario(xml: &str) -> Box<Scenario> {
    Box::new(Scenario::parse(xml.as_bytes(), Use::Flying).unwrap())
}

fn spot(x: usize, y: usize) -> Spot {
    Spot::new(x, y).unwrap()
}

impl Trip {
    /// Two maps, on each of which every wind blows east along row 7, over towns at x = 2, 8 and 14
    /// and water at x = 4 and 5. All the mail is for the first map's last town, and all the towns
    /// of that map offer the same `parcel`. It has outposts at (12,7) and (19,8).
    fn along_a_row(parcel: ParcelKind, steps: u8, tank: u16) -> Self {
        let map = "<map><draw x='2' y='7'>1.==..2.....3</draw><fill type='field'/></map>";
        let made = FullWorld::generate(&scenario(&format!("<scenario>{map}{map}</scenario>")), 1);
        let (mut world, mut voyage) = (Box::<FullWorld>::default(), Box::<FullVoyage>::default());
        let (classic, additions) = world.refill(Rules::Expedition);
        classic.clone_from(&made.unwrap());
        classic.tank = tank;
        for map in &mut classic.maps {
            for wind in &mut map.winds {
                (0..19).for_each(|x| wind.set(spot(x, 7), worldgen::Direction::East));
            }
            map.towns
                .iter_mut()
                .for_each(|town| town.letter_to = worldgen::TownId { map: 0, town: 2 });
        }
        let MapAdditions { parcels, outposts, .. } = &mut additions[0];
        parcels[..3].fill(Some(Parcel::new(parcel, steps, false)));
        outposts.extend([spot(12, 7), spot(19, 8)].map(|spot| Outpost::new(spot, 0)));
        voyage.begin(&world, false);
        Self { world, voyage }
    }

    /// Follows a `script`, and returns the news. `L`, `M` and `H` are steps, `p` takes the parcel on
    /// offer, and `d` drops a packet.
    fn fly(&mut self, script: &str) -> Vec<News> {
        let (Self { world, voyage }, mut news) = (self, Vec::new());
        for letter in script.chars().filter(|&letter| letter != ' ') {
            match (letter, "LMH".find(letter)) {
                (_, Some(layer)) => news.extend(voyage.step(world, Layer::ALL[layer]).news()),
                ('p', _) => assert!(voyage.choose(world, true), "no parcel in {script}"),
                _ => assert!(voyage.drop_packet(world), "no drop in {script}"),
            }
        }
        news
    }

    fn score(&self) -> u32 {
        self.voyage.outcome(&self.world).score
    }
}
