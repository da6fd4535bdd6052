//! Refuses what the generator and the rules could not have made, in a file of any version. The rest
//! of the game relies on all that is checked here.

use rules::{
    Accuracy, Address, Cue, FullWorld, Layer, MAP_HEIGHT, MAP_WIDTH, MAX_PUZZLE_STEPS, Mail, Map,
    Parcel, Place, Role, TownId, Voyage, Way,
};

use super::bytes::{Result, require};

pub fn check_voyage(world: &FullWorld, voyage: &Voyage) -> Result {
    require(
        is_sound(world)
            && !world.rules.is_puzzle()
            && is_balloon_possible(world, voyage)
            && is_mail_possible(world, voyage)
            && are_airdrops_possible(world, voyage)
            && (!world.rules.is_round
                || are_forks_sound(world) && is_ledger_possible(world, voyage)),
    )
}

pub fn check_puzzle(world: &FullWorld) -> Result {
    require(is_sound(world) && world.rules.is_puzzle())?;
    require(world.maps.len() == 1 && world.town_count() > 1)?;
    require((1..=MAX_PUZZLE_STEPS).contains(&world.par.settings.len()))
}

fn is_sound(world: &FullWorld) -> bool {
    !world.maps.is_empty()
        && world.tank > 0
        && (world.deadline_days == 0) == world.rules.is_round
        && world.maps.iter().all(|map| is_map_sound(world, map))
        && world.story.passages().all(|passage| is_cue_sound(world, passage.cue))
}

fn is_cue_sound(world: &FullWorld, Cue { role, map, number }: Cue) -> bool {
    let outposts = world.maps.get(usize::from(map)).map_or(0, |map| map.outposts.len());
    match role {
        Role::Outpost => usize::from(number) < outposts,
        _ => world.town(TownId { map, town: number }).is_some(),
    }
}

fn is_map_sound(world: &FullWorld, map: &Map) -> bool {
    let are_towns_sound = map.towns.iter().enumerate().all(|(number, town)| {
        (1..MAP_WIDTH - 1).contains(&town.spot.x())
            && (1..MAP_HEIGHT - 1).contains(&town.spot.y())
            && map.towns[..number].iter().all(|other| other.spot != town.spot)
            && match town.letter_to {
                Address::Town(to) => world.town(to).is_some(),
                Address::Onward => world.rules.is_round,
            }
            && town
                .parcel
                .is_none_or(|it| world.rules.has_parcels && it.steps <= Parcel::MOST_STEPS)
    });
    !map.towns.is_empty()
        && are_towns_sound
        && map.outposts.iter().all(|it| world.rules.has_airdrops && map.town_at(it.spot).is_none())
}

fn is_balloon_possible(world: &FullWorld, voyage: &Voyage) -> bool {
    let (balloon, haven) = (voyage.balloon, voyage.haven);
    let is_at_home =
        |place: Place| place.is_homecoming(world) && place.town(world) == Some(TownId::HOME);
    usize::from(balloon.place.leg) <= world.maps.len()
        && haven.leg <= balloon.place.leg
        && haven.town(world).is_some()
        && haven.aloft.layer == Layer::Low
        && (!balloon.is_landed || balloon.place == haven)
        && (!voyage.is_over || is_at_home(haven))
        && balloon.fuel <= world.tank
}

fn is_mail_possible(world: &FullWorld, voyage: &Voyage) -> bool {
    let (balloon, mail) = (voyage.balloon, &voyage.mail);
    let are_fates_possible = world.towns().all(|(sender, town)| match mail[sender] {
        Mail::Waiting | Mail::Aboard | Mail::LetterArrived => true,
        Mail::ParcelArrived | Mail::ParcelSpoiled => town.parcel.is_some(),
    });
    let is_basket_possible = balloon.basket.parcels().all(|carried| {
        mail[carried.from] == Mail::Aboard
            && carried.age <= Parcel::MOST_STEPS
            && balloon.basket.parcels().filter(|other| other.from == carried.from).count() == 1
    });
    let offers_a_parcel = |sender| {
        mail[sender] == Mail::Aboard && world.town(sender).is_some_and(|it| it.parcel.is_some())
    };
    let can_choose = balloon.is_landed
        && !voyage.is_over
        && balloon.place.town(world).is_some_and(offers_a_parcel);
    are_fates_possible && is_basket_possible && (can_choose || !voyage.is_choosing)
}

fn are_airdrops_possible(world: &FullWorld, voyage: &Voyage) -> bool {
    let (airdrops, here) = (&voyage.airdrops, voyage.balloon.place.map_index(world));
    let are_counts_possible = world.maps.iter().enumerate().all(|(index, map)| {
        let served = airdrops.served[index].iter().filter(|&&it| it != Accuracy::Miss).count();
        let falling = usize::from(index == here && airdrops.falling.is_some());
        (served + falling..=map.outposts.len()).contains(&airdrops.dropped[index].into())
    });
    are_counts_possible
        && airdrops.falling.is_none_or(|packet| {
            !voyage.balloon.is_landed
                && packet.from.layer != Layer::Low
                && usize::from(packet.steps) < world.maps[here].descent(packet.from).len()
        })
}

/// Each northern way is followed by its southern, and home is neither.
fn are_forks_sound(world: &FullWorld) -> bool {
    let way = |map: usize| world.maps.get(map).and_then(|map| map.terms.way);
    way(0).is_none()
        && (0..world.maps.len())
            .all(|map| (way(map) == Some(Way::North)) == (way(map + 1) == Some(Way::South)))
}

/// The maps that have been judged are a route from home to the balloon, which has not been lost.
fn is_ledger_possible(world: &FullWorld, voyage: &Voyage) -> bool {
    let (balloon, mut open) = (voyage.balloon, [0, 0]);
    let mut legs = voyage.ledger.route().map(|(leg, _)| leg).chain([balloon.place.leg]);
    let hooks = balloon.hooks;
    legs.all(|leg| core::mem::replace(&mut open, world.next_legs(leg)).contains(&leg))
        && !voyage.is_lost(world)
        && balloon.lead(world) != Some(0)
        && hooks.fittings().all(|fitting| hooks.fittings().filter(|&it| it == fitting).count() == 1)
}
