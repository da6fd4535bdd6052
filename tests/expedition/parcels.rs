//! Each parcel's rule, kept and broken by one step.

use rules::ParcelKind::{Anvil, Ice, Orchids, Souffle, Sugar};
use rules::{Address, Event, Parcel, ParcelKind, Spoilage, TownId};

use super::Trip;

/// Twelve tiles at Mid, and the landing.
const STRAIGHT: &str = "p MMMMMM MMMMMM L";

/// What became of home's parcel, and the score.
fn fate(kind: ParcelKind, steps: u8, script: &str) -> (&'static str, u32) {
    let mut trip = Trip::along_a_row(kind, steps, 80);
    let fate = match trip.fly(script)[..] {
        [Event::ParcelArrived(_)] => "arrived",
        [Event::ParcelSpoiled(_, Spoilage::Rule)] => "spoiled",
        [Event::ParcelSpoiled(_, Spoilage::LeftBehind)] => "left behind",
        [] => "aboard",
        _ => "several",
    };
    (fate, trip.score())
}

#[test]
fn a_parcel_pays_more_than_the_letter_that_it_replaces() {
    assert_eq!(fate(Orchids, 0, &STRAIGHT[1..]), ("aboard", 10));
    for (kind, points) in [(Orchids, 25), (Ice, 25), (Anvil, 20), (Souffle, 25), (Sugar, 25)] {
        assert_eq!(fate(kind, 13, STRAIGHT), ("arrived", points), "{kind:?}");
    }
}

#[test]
fn orchids_are_spoiled_at_high() {
    assert_eq!(fate(Orchids, 0, "p MMH"), ("spoiled", 0));
    // From Low, a High setting climbs only to Mid.
    assert_eq!(fate(Orchids, 0, "p MLH").0, "aboard");
}

#[test]
fn ice_lasts_for_exactly_its_steps() {
    assert_eq!(fate(Ice, 13, STRAIGHT).0, "arrived");
    assert_eq!(fate(Ice, 12, STRAIGHT), ("spoiled", 0));
}

#[test]
fn sugar_is_spoiled_by_riding_low_from_water() {
    assert_eq!(fate(Sugar, 0, "p MLL").0, "spoiled");
    assert_eq!(fate(Sugar, 0, "p MLMML").0, "aboard");
}

#[test]
fn a_souffle_is_spoiled_by_another_landing_and_the_letter_from_there_pays_its_forfeit() {
    assert_eq!(fate(Souffle, 0, "p MMMMMM L MMMMMM L"), ("spoiled", 0));
    assert_eq!(fate(Orchids, 0, "p MMMMMM L MMMMMM L"), ("arrived", 35));
}

#[test]
fn an_anvil_doubles_the_climb_until_it_is_delivered() {
    let burnt = |script: &str| {
        let mut trip = Trip::along_a_row(Anvil, 0, 80);
        trip.fly(script);
        80 - trip.voyage.balloon.fuel
    };
    assert_eq!((burnt("MHH"), burnt("p MHH")), (3 + 4 + 2, 5 + 6 + 2));
    assert_eq!(burnt("p MMMMMM L p M"), 5, "two are no worse than one");
    assert_eq!(burnt(&format!("{STRAIGHT} M")), 3);
}

#[test]
fn a_parcel_is_lost_by_leaving_its_map_and_a_letter_is_not() {
    let away = "MHHHHH HHHHHH HHHHHH";
    assert_eq!(fate(Anvil, 0, &format!("p {away}")), ("left behind", 0));
    let mut trip = Trip::along_a_row(Anvil, 0, 80);
    trip.fly(away);
    assert_eq!(
        (trip.voyage.balloon.place.leg, trip.voyage.mail.aboard(&trip.world).count()),
        (1, 1)
    );
}

#[test]
fn a_spoiled_parcel_leaves_the_bag_and_counts_as_no_delivery() {
    let mut trip = Trip::along_a_row(Orchids, 0, 80);
    trip.fly("p MH");
    assert_eq!(trip.voyage.mail.aboard(&trip.world).count(), 0);
    let tally = trip.voyage.score(&trip.world);
    assert_eq!((tally.letters, tally.parcels, tally.spoiled), (0, 0, 1));
    assert_eq!(trip.voyage.score(&trip.world).deliveries(), 0);
}

#[test]
fn the_choice_can_be_changed_until_the_take_off() {
    let Trip { world, mut voyage } = Trip::along_a_row(Ice, 20, 80);
    let changes = [true, true, false, false, true].map(|parcel| voyage.choose(&world, parcel));
    assert_eq!(changes, [true, false, true, false, true]);
    voyage.step(&world, rules::Layer::Mid);
    assert!(voyage.offer(&world).is_none() && !voyage.choose(&world, false));
    assert_eq!(Vec::from_iter(voyage.balloon.basket.parcels().map(|ice| ice.steps_left())), [19]);
}

#[test]
fn the_basket_holds_three() {
    let mut trip = Trip::along_a_row(Anvil, 0, 80);
    for town in trip.world.maps.iter_mut().flat_map(|map| &mut map.towns) {
        town.letter_to = Address::Town(TownId { map: 1, town: 2 });
        town.parcel = Some(Parcel { kind: Anvil, steps: 0, par_takes: false });
    }
    trip.fly("p MMMMMM L p MMMMMM L p MHHHHH MM L");
    let offer = trip.voyage.offer(&trip.world).unwrap();
    assert!(!offer.has_room && !trip.voyage.choose(&trip.world, true));
    assert_eq!(trip.fly("MMMMMM MMMMMM L").len(), 3);
    assert_eq!(trip.score(), 3 * 20 + 10);
}
