//! No tow strands a voyage, checked by the plain search.

extern crate std;

use std::format;

use super::{for_seeds, maps_wanted, plain, scenario, weather, world};
use crate::{Purpose, Stream};

#[test]
fn a_voyage_can_be_finished_from_every_town_on_the_smallest_tank() {
    let check = |seed| {
        let stream = &mut Stream::new(seed, 0, Purpose::Decoration);
        let mut map = |most_towns| {
            let towns = "<town/>".repeat(stream.between(1, most_towns) as usize);
            let winds = [
                "",
                "<wind layer='mid' pattern='cyclone'/><wind layer='low' dir='E'/>",
                "<wind layer='mid' pattern='bands'/><wind layer='low' dir='W'/>",
                weather::weather(stream),
            ][stream.below(4) as usize];
            format!("<map><clear/>{towns}<country/>{winds}</map>")
        };
        let maps = [map(2), if seed % 3 == 0 { map(3) } else { "".into() }].concat();
        let rules = if seed % 4 == 0 { "classic" } else { "expedition" };
        let xml = format!("<scenario rules='{rules}' tank='1'>{maps}</scenario>");
        assert_eq!(plain::endless_tow(&world(&scenario(&xml), seed)), None, "{xml}, seed {seed}");
    };
    for_seeds(maps_wanted(160), check);
}

#[test]
fn the_search_finds_a_tank_that_cannot_fly_from_home_to_home() {
    let mut world = world(
        &scenario(
            "<scenario rules='expedition' tank='20'><map><clear/><town at='@(17,7)'/><country/>\
            <wind layer='mid' pattern='cyclone'/><wind layer='low' dir='E'/></map></scenario>",
        ),
        1,
    );
    assert_eq!(plain::endless_tow(&world), None);
    world.tank = 20;
    assert!(plain::endless_tow(&world).is_some());
}
