//! The tow to the nearest town.

use rules::{Event, ParcelKind, Spoilage, TownId};

use super::{Trip, spot};

#[test]
fn it_goes_to_the_nearest_town_and_does_nothing_there_but_refuel() {
    // The tank lasts as far as x = 13, beside the town that the letter is for.
    let mut trip = Trip::along_a_row(ParcelKind::Ice, 0, 13);
    trip.fly("MMMMMM MMMMM");
    let voyage = &trip.voyage;
    assert_eq!(
        (voyage.balloon.place.aloft.spot, voyage.haven),
        (spot(14, 7), voyage.balloon.place)
    );
    assert_eq!(
        (voyage.balloon.is_landed, voyage.is_over, voyage.balloon.fuel, voyage.steps, voyage.tows),
        (true, false, 13, 31, 1)
    );
    assert!(
        voyage.mail.waits_at(TownId { map: 0, town: 2 }) && voyage.offer(&trip.world).is_none()
    );
    assert_eq!(trip.score(), 0);
}

#[test]
fn it_stays_on_the_map_and_never_ends_the_voyage() {
    // Two maps at High, and on to the tile before home.
    let mut trip = Trip::along_a_row(ParcelKind::Ice, 0, 3 + 4 + 2 * 37);
    trip.fly(&format!("M{}", "H".repeat(38)));
    let voyage = &trip.voyage;
    assert_eq!(
        (voyage.balloon.place.leg, voyage.balloon.place.town(&trip.world)),
        (2, Some(TownId::HOME))
    );
    assert_eq!((voyage.balloon.is_landed, voyage.is_over, voyage.tows), (true, false, 1));
}

#[test]
fn it_spoils_an_anvil_a_souffle_and_ice_that_cannot_last_two_days() {
    use ParcelKind::{Anvil, Ice, Orchids, Souffle, Sugar};
    let cases = [(Anvil, 0), (Souffle, 0), (Ice, 21), (Ice, 22), (Orchids, 0), (Sugar, 0)];
    let spoiled = cases.map(|(kind, steps)| {
        matches!(
            Trip::along_a_row(kind, steps, 3).fly("p M")[..],
            [Event::ParcelSpoiled(_, Spoilage::Tow)]
        )
    });
    assert_eq!(spoiled, [true, true, true, false, false, false]);
}
