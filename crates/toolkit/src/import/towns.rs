//! Decides where the towns are. Each was exported as both an object and a tile of the ground, and
//! an edit may have changed either one, or both.

use std::collections::HashSet;

use rules::{Direction, MAX_TOWNS, Rules, Tile, TownId};
use worldgen::Use;

use super::document::{Document, Object};
use super::error::{ImportError, TilePosition, remark};
use super::outlines::Outline;
use crate::ring::{Ring, RingMap, RingTown};
use crate::tiled_names::{GROUND, TOWNS, property};
use crate::written::TownPart;

/// A town of the edited map.
struct TownSite<'a> {
    place: TilePosition,
    /// The layer whose edit put it there.
    layer: &'a str,
    /// What names it, unless it is only a painted tile.
    object: Option<&'a Object>,
}

/// Gives each map its towns, and makes the ground agree with them. A puzzle has no letters.
pub fn settle(
    document: &Document,
    outlines: &[Outline],
    maps: &mut [RingMap],
    purpose: Use,
    rules: Rules,
    warnings: &mut Vec<String>,
) -> Result<(), ImportError> {
    let is_off_the_maps = |it: &&Object| outlines.iter().all(|map| map.find(it.middle).is_none());
    if let Some(object) = document.objects(TOWNS).find(is_off_the_maps) {
        return Err(ImportError::at(
            &object.layer,
            object.middle,
            "this town is outside every map",
        ));
    }
    let mut sites = Vec::new();
    for (outline, map) in outlines.iter().zip(&mut *maps) {
        let found = find_sites(document, outline, map, warnings);
        check(&found, outline, purpose)?;
        build(&found, outline, map);
        sites.push(found);
    }
    if rules.is_puzzle() {
        return Ok(());
    }
    for (number, (map, own_sites)) in maps.iter_mut().zip(&sites).enumerate() {
        for (town, site) in map.towns.iter_mut().zip(own_sites) {
            let Some(sender) = site.object.filter(|it| it.property(property::TO).is_some()) else {
                continue;
            };
            town.to = addressee(sender, number, &sites);
            if town.to.is_none() {
                let words =
                    "the town that this letter is for is not there, so the seed chooses one";
                warnings.push(remark(&sender.layer, site.place, words));
            }
        }
    }
    Ok(())
}

/// A warning for each letter that is for a town to which a scenario cannot send it.
pub fn lost_addresses(ring: &Ring, outlines: &[Outline]) -> Vec<String> {
    const WORDS: &str = "a letter must be for home, or for another town on its own or a later map \
                         with a name of its own, so the seed chooses where this one goes";
    let mut warnings = Vec::new();
    for (number, (map, outline)) in ring.maps.iter().zip(outlines).enumerate() {
        let lost =
            map.towns.iter().filter(|it| it.to.is_some() && ring.address(number, it).is_none());
        warnings.extend(lost.map(|town| remark(TOWNS.layer, outline.place(town.x, town.y), WORDS)));
    }
    warnings
}

/// One map's towns: those that have objects, in order, and then the tiles that were painted.
fn find_sites<'a>(
    document: &'a Document,
    outline: &Outline,
    map: &RingMap,
    warnings: &mut Vec<String>,
) -> Vec<TownSite<'a>> {
    let mut sites: Vec<TownSite> = (document.objects(TOWNS))
        .filter(|object| outline.find(object.middle).is_some())
        .map(|object| TownSite { place: object.middle, layer: &object.layer, object: Some(object) })
        .collect();
    let named: HashSet<TilePosition> = sites.iter().map(|site| site.place).collect();
    let bare: Vec<TilePosition> = (outline.places().zip(&map.tiles))
        .filter(|&(place, &tile)| tile == Tile::Town && !named.contains(&place))
        .map(|(place, _)| place)
        .collect();
    let lacks_tile = |site: &TownSite| {
        outline.find(site.place).is_some_and(|(x, y)| map.tile(x, y) != Tile::Town)
    };
    // Where the file does not say, objects that are off their tiles are taken to have left some.
    let exported = exported_towns(outline).unwrap_or_else(|| {
        bare.iter().copied().take(sites.iter().filter(|site| lacks_tile(site)).count()).collect()
    });
    let (vacated, painted): (Vec<_>, Vec<_>) = bare.iter().partition(|it| exported.contains(it));
    let arrivals = sites.iter().filter(|it| lacks_tile(it) && !exported.contains(&it.place));
    for &place in vacated.iter().skip(arrivals.count()) {
        warnings.push(remark(GROUND, place, "no town's object is here now, so this becomes land"));
    }
    let mut painted = painted.into_iter();
    for site in sites.iter_mut().filter(|it| lacks_tile(it) && exported.contains(&it.place)) {
        match painted.next() {
            Some(place) => (site.place, site.layer) = (place, GROUND),
            None => {
                let words = "this town was painted over, and stays until its object is deleted";
                warnings.push(remark(site.layer, site.place, words));
            }
        }
    }
    sites.extend(painted.map(|place| TownSite { place, layer: GROUND, object: None }));
    sites
}

/// Where the export put this map's towns, if the file says.
fn exported_towns(outline: &Outline) -> Option<HashSet<TilePosition>> {
    let place = |word: &str| {
        let (x, y) = word.split_once(',')?;
        Some(outline.place(x.parse::<u16>().ok()?.into(), y.parse::<u16>().ok()?.into()))
    };
    outline.object?.property(property::EXPORTED_TOWNS)?.split_whitespace().map(place).collect()
}

fn check(sites: &[TownSite], outline: &Outline, purpose: Use) -> Result<(), ImportError> {
    let mut taken = HashSet::new();
    for (number, site) in sites.iter().enumerate() {
        let fault = match purpose {
            _ if !taken.insert(site.place) => "two towns are on this tile".to_owned(),
            Use::Flying if number == MAX_TOWNS => {
                format!("this town is over the limit of {MAX_TOWNS} on a map")
            }
            Use::Flying if !is_inland(site.place, outline) => {
                "a town cannot stand on its map's outer ring".to_owned()
            }
            _ => continue,
        };
        return Err(ImportError::at(site.layer, site.place, fault));
    }
    if sites.is_empty() && purpose == Use::Flying {
        let name = outline.object.map_or(String::new(), |object| format!(" \"{}\"", object.name));
        let words = format!("the map{name} that starts here has no town");
        return Err(ImportError::at(TOWNS.layer, outline.corner, words));
    }
    Ok(())
}

/// Whether `place` is inside the outer ring, once its map is centred on a flight map.
fn is_inland(place: TilePosition, outline: &Outline) -> bool {
    outline
        .spot(place)
        .is_some_and(|spot| Direction::ALL.iter().all(|&way| spot.step(way).is_some()))
}

/// Puts the towns on `map`. A town's tile that is left over becomes like the land round it.
fn build(sites: &[TownSite], outline: &Outline, map: &mut RingMap) {
    // A town whose object has left its tile behind takes its kind along.
    let is_site = |place| sites.iter().any(|site| site.place == place);
    let is_town_at = |index: usize| map.tiles[index] == Tile::Town;
    let kind_at = |place| {
        let index = outline.find(place).map(|(x, y)| y * map.width + x);
        index.filter(|&index| is_town_at(index)).map(|index| map.own[index])
    };
    let mut left_behind = outline.places().filter(|&it| !is_site(it)).filter_map(kind_at);
    let kind_of = |site: &TownSite| kind_at(site.place).or_else(|| left_behind.next()).flatten();
    let kinds = Vec::from_iter(sites.iter().map(kind_of));
    for (index, place) in outline.places().enumerate() {
        if map.tiles[index] == Tile::Town {
            (map.tiles[index], map.own[index]) = surroundings(place, outline, map);
        }
    }
    for (site, kind) in sites.iter().zip(kinds) {
        let Some((x, y)) = outline.find(site.place) else { continue };
        let name = site.object.map(|object| object.name.trim().to_owned()).unwrap_or_default();
        (map.tiles[y * map.width + x], map.own[y * map.width + x]) = (Tile::Town, kind);
        let part = site.object.map(|object| TownPart::from_fn(|name| object.words(name)));
        map.towns.push(RingTown { x, y, name, to: None, part: part.unwrap_or_default() });
    }
}

/// The commonest low land beside `place`, or else field, and which of the scenario's tiles it is.
fn surroundings(place: TilePosition, outline: &Outline, map: &RingMap) -> (Tile, Option<u8>) {
    let beside: Vec<_> = (Direction::ALL.map(Direction::offset).into_iter())
        .filter_map(|(east, south)| outline.find((place.0 + east, place.1 + south)))
        .map(|(x, y)| (map.tile(x, y), map.own[y * map.width + x]))
        .filter(|&(tile, _)| !tile.is_wet() && !tile.is_high_ground() && tile != Tile::Town)
        .collect();
    let count = |tile: &(Tile, Option<u8>)| beside.iter().filter(|&other| other == tile).count();
    beside.iter().copied().max_by_key(count).unwrap_or((Tile::Field, None))
}

/// The town that `sender`, on map number `own`, writes to. One on that map wins over a namesake.
fn addressee(sender: &Object, own: usize, sites: &[Vec<TownSite>]) -> Option<TownId> {
    let is_meant =
        |site: &TownSite| site.object.is_some_and(|it| sender.refers_to(property::TO, it));
    [own].into_iter().chain(0..sites.len()).find_map(|map| {
        let town = sites[map].iter().position(is_meant)?.try_into().ok()?;
        Some(TownId { map: map.try_into().ok()?, town })
    })
}
