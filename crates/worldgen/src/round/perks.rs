//! Gives each way of each fork a reason to take it, and stocks the workshops.

use rules::{Fitting, FullWorld, Perk, STOCK, Way};

use crate::random::{Purpose, Stream};

/// Home has a workshop, and so has one way of every fork but the last, where nothing bought would
/// be of use. The stock is dealt from one shuffled pack, so no fitting comes twice until all have.
pub(crate) fn deal_perks(world: &mut FullWorld) {
    let (mut stream, mut pack) = (Stream::new(world.seed, 0, Purpose::Perks), Fitting::ALL);
    for card in 1..pack.len() {
        pack.swap(card, stream.below(card as u32 + 1) as usize);
    }
    let mut dealt = 0;
    let mut workshop = || {
        dealt += STOCK;
        Perk::Workshop(core::array::from_fn(|card| pack[(dealt - STOCK + card) % pack.len()]))
    };
    for map in 0..world.maps.len() {
        let is_last = world.is_last_leg(map as u8);
        let others = [Perk::DoublePostage, Perk::GentleFront];
        match world.maps[map].terms.way {
            None if map == 0 || !is_last && stream.coin() => {
                world.maps[map].terms.perk = Some(workshop());
            }
            Some(Way::North) => {
                let mut pair =
                    if is_last { others } else { [workshop(), others[stream.below(2) as usize]] };
                pair.rotate_left(stream.below(2) as usize);
                for (land, perk) in world.maps[map..].iter_mut().zip(pair) {
                    land.terms.perk = Some(perk);
                }
            }
            _ => {}
        }
    }
}
