//! How a packet falls, and what it scores.

use rules::{Accuracy, Aloft, Direction, Event, Layer, ParcelKind};

use super::{Trip, spot};

fn trip() -> Trip {
    Trip::along_a_row(ParcelKind::Ice, 0, 80)
}

/// The column in which each packet came down, and how near it was.
fn touchdowns(news: &[Event]) -> Vec<(usize, Accuracy)> {
    let down = |news: &Event| match news {
        Event::PacketDown(touchdown) => Some((touchdown.spot.x(), touchdown.accuracy)),
        _ => None,
    };
    news.iter().filter_map(down).collect()
}

#[test]
fn a_packet_floats_eight_tiles_from_mid_and_nine_from_high() {
    for (script, x, accuracy, score) in [
        ("M d", 11, Accuracy::Near, 5),
        ("MM d", 12, Accuracy::Hit, 20),
        ("MH d", 13, Accuracy::Near, 5),
        ("MMMM d", 14, Accuracy::Miss, 0),
        ("MMMMMM MMM d", 19, Accuracy::Near, 5),
    ] {
        let mut trip = trip();
        let news = trip.fly(&format!("{script} MMMMMMMMMM"));
        assert_eq!((touchdowns(&news), trip.score()), (vec![(x, accuracy)], score), "{script}");
    }
}

#[test]
fn it_rides_each_wind_where_it_is_and_lodges_on_high_ground() {
    let mut map = trip().world.maps[0].clone();
    map.winds[Layer::Mid as usize].set(spot(9, 7), Direction::North);
    map.winds[Layer::Low as usize].set(spot(9, 6), Direction::West);
    map.no_low.set(spot(8, 6), true);
    let descent = map.descent(Aloft { spot: spot(9, 7), layer: Layer::High });
    assert_eq!(
        Vec::from_iter(descent[..3].iter().map(|at| at.spot)),
        [spot(9, 7), spot(9, 6), spot(8, 6)]
    );
    assert_eq!(map.touchdown(descent[0]), spot(8, 6));
}

#[test]
fn it_scores_only_as_it_touches_down() {
    let mut trip = trip();
    assert_eq!((trip.fly("MM d MMMMMMMM").len(), trip.score()), (0, 0));
    assert_eq!((trip.fly("M").len(), trip.score(), trip.voyage.airdrops.falling), (1, 20, None));
}

#[test]
fn a_landing_or_a_crossing_settles_it_at_once() {
    assert_eq!(touchdowns(&trip().fly("MM d MMMM L")), [(12, Accuracy::Hit)]);
    let news = trip().fly("MHHHHH HHHHHH HHHHH d H");
    assert!(matches!(touchdowns(&news)[..], [(_, Accuracy::Miss)]));
}

#[test]
fn none_goes_from_the_ground_from_low_or_while_one_is_falling() {
    for script in ["", "ML", "MM d M"] {
        let mut trip = trip();
        trip.fly(script);
        assert!(!trip.voyage.drop_packet(&trip.world), "{script}");
    }
}

#[test]
fn a_map_has_a_packet_for_each_outpost_and_an_outpost_is_served_once() {
    let mut trip = trip();
    // Mid now keeps the balloon between two tiles.
    trip.world.maps[0].winds[Layer::Mid as usize].set(spot(4, 7), Direction::West);
    let news = trip.fly("MM d MMMMMMMMMM d MMMMMMMMMM");
    assert_eq!(touchdowns(&news), [(12, Accuracy::Hit), (12, Accuracy::Miss)]);
    assert!(!trip.voyage.can_drop(&trip.world));
    let tally = trip.voyage.score(&trip.world);
    assert_eq!((tally.hits, tally.nears, tally.misses), (1, 0, 1));
}
