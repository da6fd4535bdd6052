//! Adds up what each map's tour earns, once it has its parcels and outposts.

use rules::{Accuracy, FullWorld, LETTER_POINTS};

use crate::par::Departures;

/// Sets the postage that is proved on each map, and cuts par back to its own `par_steps`.
pub(crate) fn settle_terms(world: &mut FullWorld, departures: &Departures, par_steps: u16) {
    for tour in departures.chunk_by(|one, next| one.town.map == next.town.map) {
        let map = &mut world.maps[usize::from(tour[0].town.map)];
        let hits = map.outposts.iter().filter(|outpost| outpost.is_on_par()).count();
        let mut postage = hits as u32 * Accuracy::Hit.points();
        for (stop, departure) in tour.iter().enumerate() {
            let sender = &map.towns[usize::from(departure.town.town)];
            if tour[stop + 1..].iter().any(|later| sender.letter_to == later.town) {
                let parcel = sender.parcel.filter(|parcel| parcel.par_takes);
                postage += parcel.map_or(LETTER_POINTS, |parcel| parcel.kind.points());
            }
        }
        map.terms.proven_postage = postage as u16;
        map.outposts
            .iter_mut()
            .filter(|it| it.par_step >= par_steps)
            .for_each(|it| it.par_step = 0);
    }
    world.par.settings.truncate(par_steps.into());
}
