//! The front, the forks, and being caught.

use rules::Layer::{High, Low, Mid};
use rules::{Direction, Event, Front, Licence, Parcel, ParcelKind, Perk, Verdict};

use crate::{STRAIGHT_ACROSS, Trip, spot};

/// Flying back and forth between two tiles of this `row`.
fn dawdling(column: usize, row: usize) -> Trip {
    let mut trip = Trip::at(1, (column, row), Low);
    trip.world.maps[1].winds[Low as usize].set(spot(column + 1, row), Direction::West);
    trip
}

#[test]
fn a_step_is_caught_just_when_the_formula_covers_its_column() {
    for (licence, column) in Licence::all().flat_map(|it| [0, 5, 17].map(|column| (it, column))) {
        let mut trip = dawdling(column, 3);
        trip.world.licence = licence;
        let Front { start, pace } = trip.world.front(1).unwrap();
        let is_covered =
            |t: i32| (column as i32 + t % 2) < (t - i32::from(start)).div_euclid(pace.into());
        let caught_at =
            (1..).find(|_| trip.fly("L").iter().any(|it| matches!(it, Event::Caught(_))));
        assert_eq!(caught_at, (1..).find(|&t| is_covered(t)), "{licence:?} {column}");
    }
}

#[test]
fn home_has_no_front_either_time_and_easier_licences_only_add_slack() {
    let mut world = Trip::new().world;
    assert_eq!([0, 7].map(|leg| (world.front(leg), world.contract(leg))), [(None, 0); 2]);
    world.maps.iter_mut().for_each(|map| map.terms.proven_postage = 135);
    for leg in 1..7 {
        let terms = Vec::from_iter(Licence::all().map(|licence| {
            world.licence = licence;
            (world.front(leg).unwrap(), world.contract(leg))
        }));
        for [(front, contract), (harder, more)] in terms.array_windows() {
            assert!(harder.start <= front.start && harder.pace <= front.pace && more >= contract);
            assert!((harder, more) != (front, contract));
        }
        assert_eq!(terms[5].0, Front { start: 10, pace: 3 });
        assert!(terms[5].1 <= 135 * world.postage_rate(leg));
    }
}

#[test]
fn a_gentle_front_starts_later() {
    let mut world = Trip::new().world;
    world.maps[3].terms.perk = Some(Perk::GentleFront);
    assert!(world.front(3).unwrap().start > world.front(4).unwrap().start);
}

#[test]
fn rows_0_to_7_lead_north_and_the_rest_south_with_a_full_tank() {
    for (leg, row, next) in [(0, 0, 1), (0, 7, 1), (0, 8, 2), (0, 14, 2), (1, 9, 3), (2, 3, 3)] {
        let mut trip = Trip::at(leg, (0, row), High);
        trip.fly(STRAIGHT_ACROSS);
        let balloon = trip.voyage.balloon;
        assert_eq!((trip.place(), balloon.fuel, balloon.steps_here), ((next, 0, row), 100, 0));
    }
}

#[test]
fn the_front_takes_the_basket_and_half_the_purse_and_blows_the_balloon_on_by_its_row() {
    for (row, next) in [(7, 5), (8, 6)] {
        let mut trip = Trip::entering(4);
        let anvil = Parcel { kind: ParcelKind::Anvil, steps: 0, par_takes: false };
        trip.world.maps[4].towns[0].parcel = Some(anvil);
        trip.fly("MML p M");
        trip.voyage.balloon.place.aloft.spot = spot(3, row);
        (trip.voyage.balloon.steps_here, trip.voyage.ledger.purse) = (40, 75);
        let events = trip.fly("M");
        assert!(events.contains(&Event::Judged(4, Verdict::Caught)), "{events:?}");
        let balloon = trip.voyage.balloon;
        assert_eq!(
            (trip.place(), balloon.fuel, trip.voyage.ledger.purse),
            ((next, 0, row), 100, 37)
        );
        assert!(balloon.basket.is_empty() && !trip.voyage.is_over);
    }
}

#[test]
fn a_landing_under_the_front_delivers_nothing() {
    let mut trip = Trip::entering(1);
    trip.fly("MML MMMMMM");
    trip.voyage.balloon.steps_here = 45;
    trip.fly("L");
    assert_eq!((trip.place().0, trip.voyage.ledger.postage[1]), (3, 0));
}

#[test]
fn a_tow_counts_as_twenty_steps_and_may_end_under_the_front() {
    // The front covers the town at x = 8 from step 37.
    for (steps, is_caught) in [(15, false), (16, true)] {
        let mut trip = Trip::at(1, (8, 4), Mid);
        (trip.voyage.balloon.fuel, trip.voyage.balloon.steps_here) = (1, steps);
        assert_eq!(trip.voyage.balloon.step(&trip.world, Mid).is_caught, is_caught, "foreseen");
        trip.fly("M");
        assert_eq!(trip.place(), if is_caught { (3, 0, 4) } else { (1, 8, 7) });
    }
}
