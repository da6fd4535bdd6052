//! Generated names.

extern crate std;

use std::collections::BTreeSet;
use std::format;
use std::string::ToString;
use std::vec::Vec;

use rules::FullWorld;

use super::{scenario, uniform_ring, varied_scenarios, world};

#[test]
fn names_are_short_and_unique_within_a_world() {
    for scenario in varied_scenarios() {
        for world in (0..12).map(|seed| world(&scenario, seed)) {
            assert_eq!(names(&world).len(), world.maps.len() + world.town_count());
            for map in &world.maps {
                assert!((4..=20).contains(&map.name.len()), "{}", map.name);
                for town in &map.towns {
                    assert!((4..=11).contains(&town.name.len()), "{}", town.name);
                }
            }
        }
    }
}

#[test]
fn a_given_name_is_kept_and_never_generated_again() {
    let ring = |name: &str| {
        let map = |town| format!(r#"<map name="m"><clear/>{town}<country/></map>"#);
        let maps = map("<town/>".to_string()) + &map(format!(r#"<town name="{name}"/>"#));
        world(&scenario(&format!(r#"<scenario name="s">{maps}</scenario>"#)), 0)
    };
    let generated = ring("Paris").maps[0].towns[0].name.clone();
    let world = ring(&generated);
    assert_eq!(world.maps[1].towns[0].name, generated);
    assert_ne!(world.maps[0].towns[0].name, generated);
}

#[test]
fn a_map_is_named_for_its_ground() {
    let check = |ground, words: &[&str]| {
        for map in &world(&uniform_ring(8, ground, 1), 0).maps {
            let suits = words.iter().any(|word| map.name.ends_with(word));
            assert!(suits, "{} is no name for {ground}", map.name);
        }
    };
    check("sand", &["Sands", "Dunes", "Desert"]);
    check("snow", &["Highlands", "Peaks", "Heights"]);
    check("shallows", &["Isles", "Skerries", "Keys"]);
    check("cold-forest", &["Forest", "Woods", "Weald"]);
}

#[test]
fn each_map_has_its_own_decoration() {
    let scenario = uniform_ring(8, "field", 1);
    let maps: Vec<_> = (0..2).flat_map(|seed| world(&scenario, seed).maps).collect();
    let seeds = BTreeSet::from_iter(maps.iter().map(|map| map.decoration));
    assert_eq!(seeds.len(), maps.len());
}

fn names(world: &FullWorld) -> BTreeSet<&str> {
    let towns = world.maps.iter().flat_map(|map| &map.towns);
    let maps = world.maps.iter().map(|map| map.name.as_str());
    maps.chain(towns.map(|town| town.name.as_str())).collect()
}
