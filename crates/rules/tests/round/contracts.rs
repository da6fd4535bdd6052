//! Postage, black marks and the workshop.

use rules::{Event, Fitting, Licence, Verdict};

use crate::{STOCK, STRAIGHT_ACROSS, TOUR, Trip};

const LEAVING_HOME: &str = "MHHHH HHHHH HHHHH HHH";

fn verdicts(trip: &Trip) -> Vec<Verdict> {
    trip.voyage.ledger.route().skip(1).map(|(_, verdict)| verdict).collect()
}

/// Leaves home, and then flies a tour of each map for `+` and straight across it for `-`.
fn round(maps: &str) -> Trip {
    let mut trip = Trip::new();
    trip.fly(LEAVING_HOME);
    maps.chars().for_each(|map| _ = trip.fly(if map == '+' { TOUR } else { STRAIGHT_ACROSS }));
    trip
}

#[test]
fn landing_at_home_wins_with_up_to_two_black_marks_and_no_medal() {
    let mut trip = round("--++");
    assert_eq!(verdicts(&trip), [Verdict::Short, Verdict::Short, Verdict::Met, Verdict::Met]);
    assert!(trip.fly("MML").contains(&Event::CameHome));
    let Trip { world, voyage } = &trip;
    assert!(voyage.is_over && !voyage.is_lost(world) && voyage.medal(world).is_none());
}

#[test]
fn the_third_black_mark_ends_it_and_so_does_one_on_the_last_map() {
    for (maps, is_lost) in [("--", false), ("---", true), ("+++-", true), ("++-", false)] {
        let mut trip = round(maps);
        assert_eq!([trip.voyage.is_over, trip.voyage.is_lost(&trip.world)], [is_lost; 2], "{maps}");
        assert_eq!(trip.fly("M").is_empty(), is_lost, "{maps}");
    }
}

#[test]
fn a_map_that_is_both_short_and_caught_is_one_mark() {
    let mut trip = round("");
    trip.voyage.balloon.steps_here = 99;
    trip.fly("H");
    assert_eq!(verdicts(&trip), [Verdict::Caught]);
}

#[test]
fn onward_mail_pays_at_the_first_landing_on_the_next_map_and_on_no_later_one() {
    assert_eq!(round("++").voyage.ledger.postage[..4], [0, 20, 0, 30]);
    assert_eq!(round("+-+").voyage.ledger.postage[..5], [0, 20, 0, 0, 20]);
}

#[test]
fn the_contract_rises_from_map_to_map_and_is_told_of_once() {
    let mut trip = round("");
    let told = trip.fly(TOUR).into_iter().filter(|&event| event == Event::ContractMet);
    assert_eq!(told.count(), 1);
    trip.world.maps.iter_mut().for_each(|map| map.terms.proven_postage = 200);
    trip.world.licence = Licence::FIRST;
    assert!([1, 3, 4, 5].map(|leg| trip.world.contract(leg)).is_sorted_by(|one, next| one < next));
}

#[test]
fn double_postage_doubles_the_pay_the_score_and_the_contract() {
    let [mut plain, mut double] = [1, 2].map(Trip::entering);
    for trip in [&mut plain, &mut double] {
        trip.fly(TOUR);
    }
    let score = |trip: &Trip| trip.voyage.score(&trip.world).points();
    assert_eq!((score(&plain), score(&double), double.voyage.ledger.purse), (20, 40, 40));
    assert_eq!(double.world.contract(2), 2 * plain.world.contract(1));
}

#[test]
fn a_workshop_sells_its_stock_on_the_ground_and_spending_costs_no_score() {
    let mut trip = Trip::entering(1);
    let [first, second, _] = STOCK;
    trip.voyage.ledger.purse = first.price();
    assert!(!trip.voyage.buy(&trip.world, first, 0), "in the air");
    trip.fly("MML MMMMMML");
    let Trip { world, voyage } = &mut trip;
    assert!(!voyage.buy(world, Fitting::Spyglass, 0), "not in stock");
    assert!(!voyage.buy(world, first, 3), "no such hook");
    assert!(voyage.buy(world, first, 1));
    assert_eq!((voyage.ledger.purse, voyage.score(world).points()), (10, 10));
    assert!(!voyage.buy(world, second, 0), "too dear");
    voyage.ledger.purse = 999;
    assert!(!voyage.buy(world, first, 0), "already aboard");
    assert!(voyage.buy(world, second, 1) && voyage.balloon.hooks.fittings().eq([second]));
}
