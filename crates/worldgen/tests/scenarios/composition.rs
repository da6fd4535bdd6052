//! `define`, `call`, `repeat`, `oneof`, `group` and `shuffle`.

use std::collections::BTreeSet;

use rules::{FullWorld, Tile};
use worldgen::{Budget, Reader, Scenario, Status};

use crate::land::{Land, check, check_odds};
use crate::{one_map, read_in_slices, scenario};

#[test]
fn a_call_is_its_steps_written_out_for_the_map_that_makes_it() {
    let inner = "<town name='Ely' at='@CENTER'/><draw x='1' y='1'>tt Mw</draw>";
    let outer = format!("<clear/><river/>{inner}<country/>");
    let file = |before: &str, steps: &str, after: &str| {
        let maps = format!("<map width='12'>{steps}</map><map>{steps}<town/></map>");
        format!("<scenario>{before}{maps}{after}</scenario>")
    };
    let written = scenario(file("", &outer, ""));
    let define_inner = format!("<define name='inner'>{inner}</define><define name='none'/>");
    let define_outer = "<define name='Outer'><clear/><river/><call name='inner'></call>
        <call name='none'/><country/></define>";
    let both = format!("{define_inner}{define_outer}");
    for (before, after) in [(&*both, ""), ("", &both), (define_outer, &define_inner)] {
        let xml = file(before, "<call name='outer'/>", after);
        let utf16: Vec<u8> =
            format!("\u{feff}{xml}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(FullWorld::generate(&scenario(&xml), 4) == FullWorld::generate(&written, 4));
        assert_eq!(read_in_slices(&mut &utf16[..], 1).0, Ok(written.identity()));
    }
}

#[test]
fn a_repeat_gives_the_ground_of_its_steps_written_out() {
    let steps = "<river/><town/><settile type='sand' count='2-9'/>";
    let repeated = format!("<clear/><repeat times='3'>{steps}</repeat><country/>");
    let written = format!("<clear/>{}<country/>", steps.repeat(3));
    let map = |steps, seed| FullWorld::generate(&scenario(one_map("", steps)), seed).unwrap().maps;
    assert!((0..20).all(|seed| map(&repeated, seed) == map(&written, seed)));
    check("<repeat times='0'><fill type='sand'/></repeat><repeat times='9'/><draw>.</draw>", ".?");
}

#[test]
fn a_range_of_times_is_drawn_each_time_that_it_is_reached() {
    let sand = "<repeat times='1-3'><settile type='sand' on='blank'/></repeat>";
    let lands = Land::series((5, 5), &format!("<repeat times='2'>{sand}</repeat>"));
    let counts: BTreeSet<_> = lands.take(200).map(|land| land.all(Tile::Sand).len()).collect();
    assert_eq!(counts, (2..=6).collect());
}

#[test]
fn oneof_runs_one_child_at_even_odds() {
    let scenario = scenario(
        "<scenario><define name='two'><draw>M</draw><draw x='1'>S</draw></define>
        <map><oneof>
          <draw>::::::::::::::::::::  ::::::::::::::::::::</draw>
          <group><draw>t</draw><draw x='1'>R</draw></group>
          <call name='two'/>
          <oneof><group/></oneof>
        </oneof><town miny='3'/></map></scenario>",
    );
    let starts: Vec<_> = (0..800).map(|seed| Land::of(&scenario, 0, seed).picture()).collect();
    for start in ["::", "tR", "MS", "??"] {
        check_odds(starts.iter().filter(|it| it.starts_with(start)).count(), 800, 0.25);
    }
}

#[test]
fn a_shuffle_picks_different_maps_in_any_order() {
    let maps: String =
        ('a'..='d').map(|name| format!("<map name='{name}'><town/></map>")).collect();
    let file = |pick: &str| {
        let end = |name| format!("<map name='{name}'><town/></map>");
        scenario(format!(
            "<scenario>{}<shuffle {pick}>{maps}</shuffle>{}</scenario>",
            end('H'),
            end('Z')
        ))
    };
    let rings = |scenario: &Scenario| -> Vec<String> {
        (0..1200).map(|seed| scenario.ring(seed).map(|recipe| recipe.name()).collect()).collect()
    };
    let (pairs, all) = (file("pick='2'"), file(""));
    let found = rings(&pairs);
    assert_eq!(BTreeSet::from_iter(&found).len(), 12);
    check_odds(found.iter().filter(|ring| *ring == "HdaZ").count(), 1200, 1.0 / 12.0);
    assert!(found.iter().all(|ring| ring.starts_with('H') && ring.ends_with('Z')));
    assert_eq!(BTreeSet::from_iter(rings(&all)).len(), 24);
    for (seed, ring) in (0..10).zip(found) {
        let world = FullWorld::generate(&pairs, seed).unwrap();
        assert_eq!(world.maps.iter().map(|map| &*map.recipe_name).collect::<String>(), ring);
    }
}

#[test]
fn a_file_with_a_declaration_may_call_a_later_definition() {
    let xml = "<scenario><map><call name='a'/></map><define name='a'><town/></define></scenario>";
    let declared = format!("<?xml version='1.0'?>{xml}");
    assert_eq!(scenario(declared).identity(), scenario(xml).identity());
}

#[test]
fn a_heading_is_read_without_the_rest_of_its_file() {
    let (mut reader, mut heading) = (Reader::new(), Scenario::new());
    let mut file = &b"<!-- x --><scenario name='Fen' about='Wet.'><nonsense"[..];
    reader.start_heading();
    assert_eq!(reader.advance(&mut file, &mut heading, &mut Budget::unlimited()), Ok(Status::Done));
    assert_eq!((heading.given_name(), heading.about()), (Some("Fen"), "Wet."));
    assert!(heading.maps().is_empty());
}
