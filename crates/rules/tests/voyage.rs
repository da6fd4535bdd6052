//! The rules of a voyage, on small worlds whose winds are set by hand.

use rules::Layer::{High, Low, Mid};
use rules::{
    Address, Aloft, Delivery, Direction, Event, FullWorld, Layer, Map, Medal, ParcelKind, Ride,
    Rules, Sky, Spot, Town, TownId, Voyage, Weather,
};

const NEIGHBOUR: TownId = TownId { map: 0, town: 1 };
const ABROAD: TownId = TownId { map: 1, town: 0 };

fn spot(x: usize, y: usize) -> Spot {
    Spot::new(x, y).unwrap()
}

/// Two maps on which every wind blows east along row 7, where the towns are: home at x 2 and a
/// neighbour at x 5, then one abroad at x 3. Each writes to the next.
fn world() -> FullWorld {
    let mut world = FullWorld::new();
    for towns in [&[(2, NEIGHBOUR), (5, ABROAD)][..], &[(3, TownId::HOME)]] {
        let mut map = Map::new();
        for wind in &mut map.winds {
            Spot::all().for_each(|spot| wind.set(spot, Direction::East));
        }
        map.towns.extend(
            towns
                .iter()
                .map(|&(x, to)| Town { letter_to: Address::Town(to), ..Town::new(spot(x, 7)) }),
        );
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
fn fly(world: &FullWorld, settings: &[Layer]) -> (Voyage, Vec<Event>) {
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
    let burnt = |settings: &[Layer]| 80 - fly(&world(), settings).0.balloon.fuel;
    assert_eq!(burnt(&[Low]), 3, "a take-off ignores the setting");
    assert_eq!(burnt(&[Mid, Low]), 3);
    assert_eq!(burnt(&[Mid, Mid]), 3 + 1);
    assert_eq!(burnt(&[Mid, High, High]), 3 + 4 + 2);
    assert_eq!(burnt(&[Mid, Low, High]), 3 + 3, "Low climbs only as far as Mid");
}

#[test]
fn landing_refills_delivers_and_collects() {
    let (voyage, events) = fly(&world(), &[Mid, Mid, Mid, Low]);
    let from = Aloft { layer: Mid, ..voyage.balloon.place.aloft };
    let landed = Event::Landed { town: NEIGHBOUR, from, fuel_left: 75 };
    let letter = Delivery { count: 1, points: 10, sender: TownId::HOME, parcel: None };
    assert_eq!(events, [landed, Event::Delivered(letter), Event::Collected(Address::Town(ABROAD))]);
    assert_eq!((voyage.balloon.fuel, voyage.steps, voyage.score(&world()).points()), (80, 4, 10));
}

#[test]
fn a_town_gives_only_one_letter_and_an_early_landing_at_home_is_ordinary() {
    let mut world = world();
    world.maps[0].winds[Mid as usize].set(spot(3, 7), Direction::West);
    let (voyage, events) = fly(&world, &[Mid, Mid, Low]);
    assert!(matches!(events[..], [Event::Landed { town: TownId::HOME, .. }]));
    assert!(voyage.balloon.is_landed && !voyage.is_over);
}

#[test]
fn from_high_over_a_town_the_balloon_drifts_on_at_mid() {
    let (voyage, events) = fly(&world(), &[Mid, High, High, Low]);
    assert!(matches!(events[..], [Event::Rode(Ride { wind: Direction::East, .. })]));
    assert_eq!(voyage.balloon.place.aloft.layer, Mid);
}

#[test]
fn over_high_ground_a_low_setting_flies_mid() {
    let mut world = world();
    world.maps[0].no_low.set(spot(3, 7), true);
    assert_eq!(fly(&world, &[Mid, Low]).0.balloon.place.aloft.layer, Mid);
}

#[test]
fn running_dry_even_over_a_town_means_a_tow_and_two_days() {
    let world = FullWorld { tank: 5, ..world() };
    let (voyage, events) = fly(&world, &[Mid, Mid, Mid]);
    assert!(
        matches!(events[..], [Event::Rode(ride), Event::Towed] if ride.to.town(&world) == Some(NEIGHBOUR))
    );
    assert_eq!(
        (voyage.balloon.place.town(&world), voyage.balloon.fuel, voyage.steps),
        (Some(TownId::HOME), 5, 23)
    );
    assert!(voyage.mail.aboard(&world).map(|(_, to)| to).eq([NEIGHBOUR]));
}

#[test]
fn the_homecoming_maps_east_edge_forces_mid() {
    let world = FullWorld { tank: 500, ..world() };
    let (voyage, _) = fly(&world, &[High; 58]);
    assert_eq!(
        (voyage.balloon.place.leg, voyage.balloon.place.aloft.layer, voyage.balloon.is_landed),
        (2, Mid, false)
    );
}

#[test]
fn coming_home_scores_letters_and_whole_days_to_spare() {
    let (voyage, events) = fly(&world(), &round_trip());
    assert_eq!(events.last(), Some(&Event::CameHome));
    let score = voyage.score(&world());
    assert_eq!((score.days, score.letters, score.points()), (5, 3, 36));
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
        assert_eq!(voyage.score(&world).points(), 30, "letter points stand");
    }
}

#[test]
fn the_chart_learns_the_current_layer_within_three_tiles() {
    let (world, mut voyage) = (world(), Voyage::new());
    voyage.begin(&world, false);
    voyage.chart.clear();
    voyage.step(&world, Mid);
    let chart = voyage.chart;
    assert!(chart.knows(0, Mid, spot(6, 10)) && chart.knows(0, Mid, spot(0, 4)));
    assert!(!chart.knows(0, Mid, spot(7, 7)) && !chart.knows(0, Mid, spot(3, 11)));
    assert!(!chart.knows(0, Low, spot(6, 7)) && !chart.knows(1, Mid, spot(3, 7)));
    assert!(chart.knows(1, High, spot(19, 0)));
}

#[test]
fn a_landing_charts_all_of_its_map_and_no_other() {
    let (world, mut voyage) = (world(), Voyage::new());
    voyage.begin(&world, false);
    let mut charted = [true, false];
    for setting in round_trip() {
        voyage.step(&world, setting);
        charted[voyage.balloon.place.map_index(&world)] |= voyage.balloon.is_landed;
        let is_whole = |map: usize| voyage.chart.learned[map] == [rules::TileSet::FULL; 2];
        assert_eq!([0, 1].map(is_whole), charted);
    }
    assert_eq!(charted, [true; 2]);
}

#[test]
fn under_a_third_of_the_mail_wins_no_more_than_bronze() {
    let mut world = FullWorld { deadline_days: 999, ..world() };
    let one_letter = [(Mid, 3), (Low, 1), (Mid, 1), (High, 34), (Mid, 2), (Low, 1)];
    let settings =
        Vec::from_iter(one_letter.into_iter().flat_map(|(layer, steps)| vec![layer; steps]));
    let (voyage, _) = fly(&world, &settings);
    assert_eq!((voyage.score(&world).deliveries(), world.town_count()), (1, 3));
    assert_eq!(voyage.medal(&world), Some(Medal::Gold));
    let fourth = Town::new(spot(9, 3));
    world.maps[1].towns.extend([fourth]);
    assert_eq!(voyage.medal(&world), Some(Medal::Bronze));
}

#[test]
fn more_points_than_par_win_the_cup() {
    let mut world = world();
    let (voyage, _) = fly(&world, &round_trip());
    world.par.settings.extend([Mid; 7]);
    assert_eq!(voyage.medal(&world), Some(Medal::Gold));
    world.par.settings.extend([Mid]);
    assert_eq!(voyage.medal(&world), Some(Medal::Cup));
}

#[test]
fn a_puzzles_east_edge_is_closed_and_it_has_no_tow() {
    let world = FullWorld { rules: Rules::PUZZLE, tank: 500, ..world() };
    assert_eq!(fly(&world, &[High; 30]).0.balloon.place.leg, 0);
    let (voyage, events) = fly(&FullWorld { tank: 3, ..world }, &[Mid]);
    assert!(voyage.balloon.is_dry() && !events.contains(&Event::Towed));
}

#[test]
fn weather_is_met_once_on_coming_under_it() {
    let mut world = world();
    let is_stormy = |spot: Spot| (7..=8).contains(&spot.x());
    world.maps[0].sky =
        Sky::from_fn(|spot| if is_stormy(spot) { Weather::Storm } else { Weather::Clear });
    let meets =
        |steps| fly(&world, &vec![Mid; steps]).1.contains(&Event::MetWeather(Weather::Storm));
    assert_eq!([4, 5, 6, 7].map(meets), [false, true, false, false]);
}

#[test]
fn every_table_is_in_the_order_of_its_numbers() {
    assert!(Weather::ALL.into_iter().zip(0..).all(|(kind, number)| kind as u8 == number));
    assert!(ParcelKind::ALL.into_iter().zip(0..).all(|(kind, number)| kind as u8 == number));
}
