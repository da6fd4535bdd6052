//! The rules of a voyage, on small worlds whose winds are set by hand.

use westerlies::voyage::{Event, Medal, Outcome, Phase, Voyage};
use worldgen::Layer::{High, Low, Mid};
use worldgen::{Direction, Layer, Map, Spot, Town, TownId, World};

const NEIGHBOUR: TownId = TownId { map: 0, town: 1 };
const ABROAD: TownId = TownId { map: 1, town: 0 };

fn spot(x: usize, y: usize) -> Spot {
    Spot::new(x, y).unwrap()
}

/// Two maps on which every wind blows east along row 7, where the towns are: home at x 2 and a
/// neighbour at x 5, then one abroad at x 3. Each writes to the next.
fn world() -> World {
    let mut world = World::new();
    for towns in [&[(2, NEIGHBOUR), (5, ABROAD)][..], &[(3, TownId::HOME)]] {
        let mut map = Map::new();
        for wind in &mut map.winds {
            Spot::all().for_each(|spot| wind.set(spot, Direction::East));
        }
        map.towns.extend(towns.iter().map(|&(x, letter_to)| Town {
            spot: spot(x, 7),
            name: Default::default(),
            letter_to,
        }));
        world.maps.extend([map]);
    }
    (world.tank, world.deadline_days) = (80, 8);
    world.par.settings.extend(round_trip());
    world
}

/// Settings that land at every town and then at home: 43 steps.
fn round_trip() -> Vec<Layer> {
    let legs = [
        (Mid, 3),
        (Low, 1),
        (Mid, 1),
        (High, 14),
        (Mid, 3),
        (Low, 1),
        (Mid, 1),
        (High, 16),
        (Mid, 2),
        (Low, 1),
    ];
    legs.into_iter().flat_map(|(layer, steps)| vec![layer; steps]).collect()
}

/// Flies `settings` from home, and returns the voyage with the last step's events.
fn fly(world: &World, settings: &[Layer]) -> (Voyage, Vec<Event>) {
    let mut voyage = Voyage::new();
    voyage.begin(world, false);
    let events = settings
        .iter()
        .map(|&setting| voyage.step(world, setting).to_vec())
        .fold(Vec::new(), |_, last| last);
    (voyage, events)
}

#[test]
fn fuel_goes_by_layer_and_climb() {
    let burnt = |settings: &[Layer]| 80 - fly(&world(), settings).0.fuel;
    assert_eq!(burnt(&[Low]), 3, "a take-off ignores the setting");
    assert_eq!(burnt(&[Mid, Low]), 3);
    assert_eq!(burnt(&[Mid, Mid]), 3 + 1);
    assert_eq!(burnt(&[Mid, High, High]), 3 + 4 + 2);
    assert_eq!(burnt(&[Mid, Low, High]), 3 + 3, "Low climbs only as far as Mid");
}

#[test]
fn landing_refills_delivers_and_collects() {
    let (voyage, events) = fly(&world(), &[Mid, Mid, Mid, Low]);
    assert_eq!(events, [Event::Landed(NEIGHBOUR), Event::Delivered(1), Event::Collected(ABROAD)]);
    assert_eq!((voyage.fuel, voyage.steps, voyage.outcome(&world()).score), (80, 4, 10));
}

#[test]
fn a_town_gives_only_one_letter_and_an_early_landing_at_home_is_ordinary() {
    let mut world = world();
    world.maps[0].winds[Mid as usize].set(spot(3, 7), Direction::West);
    let (voyage, events) = fly(&world, &[Mid, Mid, Low]);
    assert_eq!((events, voyage.phase), (vec![Event::Landed(TownId::HOME)], Phase::Landed));
}

#[test]
fn from_high_over_a_town_the_balloon_drifts_on_at_mid() {
    let (voyage, events) = fly(&world(), &[Mid, High, High, Low]);
    assert_eq!((events, voyage.place.aloft.layer), (vec![Event::Rode(Direction::East)], Mid));
}

#[test]
fn over_high_ground_a_low_setting_flies_mid() {
    let mut world = world();
    world.maps[0].no_low.set(spot(3, 7), true);
    assert_eq!(fly(&world, &[Mid, Low]).0.place.aloft.layer, Mid);
}

#[test]
fn running_dry_even_over_a_town_means_a_tow_and_two_days() {
    let world = World { tank: 5, ..world() };
    let (voyage, events) = fly(&world, &[Mid, Mid, Mid]);
    assert!(
        matches!(events[..], [_, Event::Towed(place)] if place.town(&world) == Some(NEIGHBOUR))
    );
    assert_eq!((voyage.place.town(&world), voyage.fuel, voyage.steps), (Some(TownId::HOME), 5, 23));
    assert!(voyage.mail.addresses(&world).eq([NEIGHBOUR]));
}

#[test]
fn the_homecoming_maps_east_edge_forces_mid() {
    let world = World { tank: 500, ..world() };
    let (voyage, _) = fly(&world, &[High; 58]);
    assert_eq!((voyage.place.leg, voyage.place.aloft.layer, voyage.phase), (2, Mid, Phase::Flying));
}

#[test]
fn coming_home_scores_letters_and_whole_days_to_spare() {
    let (voyage, events) = fly(&world(), &round_trip());
    assert_eq!(events.last(), Some(&Event::CameHome));
    assert_eq!(voyage.outcome(&world()), Outcome { days: 5, letters: 3, score: 36 });
    assert_eq!(voyage.medal(&world()), Some(Medal::Gold));
}

#[test]
fn landing_on_the_deadlines_last_step_counts_and_one_later_does_not() {
    let world = world();
    for (delay, relaxed, in_time) in [(37, false, true), (38, false, false), (38, true, true)] {
        let mut voyage = Voyage::new();
        voyage.begin(&world, relaxed);
        voyage.steps = delay;
        let events: Vec<_> =
            round_trip().into_iter().flat_map(|setting| voyage.step(&world, setting)).collect();
        assert_eq!(voyage.medal(&world).is_some(), in_time);
        assert_eq!(events.contains(&Event::Overdue), !in_time);
        assert_eq!(voyage.outcome(&world).score, 30, "letter points stand");
    }
}

#[test]
fn the_chart_learns_the_current_layer_within_three_tiles() {
    let chart = fly(&world(), &[Mid]).0.chart;
    assert!(chart.knows(0, Mid, spot(6, 10)) && chart.knows(0, Mid, spot(0, 4)));
    assert!(!chart.knows(0, Mid, spot(7, 7)) && !chart.knows(0, Mid, spot(3, 11)));
    assert!(!chart.knows(0, Low, spot(6, 7)) && !chart.knows(1, Mid, spot(3, 7)));
    assert!(chart.knows(1, High, spot(19, 0)));
}

#[test]
fn under_a_third_of_the_mail_wins_no_more_than_bronze() {
    let mut world = World { deadline_days: 999, ..world() };
    let one_letter = [(Mid, 3), (Low, 1), (Mid, 1), (High, 34), (Mid, 2), (Low, 1)];
    let settings =
        Vec::from_iter(one_letter.into_iter().flat_map(|(layer, steps)| vec![layer; steps]));
    let (voyage, _) = fly(&world, &settings);
    assert_eq!((voyage.outcome(&world).letters, world.town_count()), (1, 3));
    assert_eq!(voyage.medal(&world), Some(Medal::Gold));
    let fourth = Town { spot: spot(9, 3), name: Default::default(), letter_to: TownId::HOME };
    world.maps[1].towns.extend([fourth]);
    assert_eq!(voyage.medal(&world), Some(Medal::Bronze));
}
