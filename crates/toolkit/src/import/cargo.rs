//! Reads the outposts, and leaves out the cargo that a map's rules have no place for.

use std::mem;

use super::document::Document;
use super::error::{ImportError, remark};
use super::outlines::Outline;
use crate::ring::Ring;
use crate::tiled_names::{OUTPOSTS, TOWNS, property};
use crate::written::Site;

/// Gives each map the outposts whose objects are on it.
pub fn place_outposts(
    document: &Document,
    outlines: &[Outline],
    ring: &mut Ring,
) -> Result<(), ImportError> {
    for object in document.objects(OUTPOSTS) {
        let mut maps = outlines.iter().zip(&mut ring.maps);
        let Some((map, (x, y))) = maps.find_map(|(it, map)| Some((map, it.find(object.middle)?)))
        else {
            let words = "this outpost is outside every map";
            return Err(ImportError::at(&object.layer, object.middle, words));
        };
        let [kind, says] = [property::KIND, property::SAYS].map(|name| object.words(name));
        map.sites.push(Site { x, y, kind, name: object.name.clone(), says });
    }
    Ok(())
}

/// Takes out what a change of rules has left behind, with a warning for the first of each sort.
pub fn clear_unruly(outlines: &[Outline], ring: &mut Ring) -> Vec<String> {
    let (rules, [mut parcels, mut thanks, mut outposts]) = (ring.rules, <[Vec<_>; 3]>::default());
    for (outline, map) in outlines.iter().zip(&mut ring.maps) {
        for town in &mut map.towns {
            let (part, place) = (&mut town.part, outline.place(town.x, town.y));
            if !rules.has_parcels {
                let said = [mem::take(&mut part.parcel), mem::take(&mut part.cargo)];
                parcels.extend(said.iter().any(|it| !it.is_empty()).then_some(place));
            }
            if rules.is_puzzle() && !mem::take(&mut part.thanks).is_empty() {
                thanks.push(place);
            }
        }
        if !rules.has_airdrops {
            outposts.extend(map.sites.drain(..).map(|site| outline.place(site.x, site.y)));
        }
    }
    let sorts =
        [(parcels, TOWNS, "parcels"), (thanks, TOWNS, "thanks"), (outposts, OUTPOSTS, "outposts")];
    let warnings = sorts.into_iter().filter_map(|(places, kind, what)| {
        let words = format!("all {what} are left out, as {} rules have none", rules.name);
        Some(remark(kind.layer, *places.first()?, words))
    });
    warnings.collect()
}
