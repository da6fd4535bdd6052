//! Each limit admits what is on it, names itself past that, and keeps slices small.

use rules::Tile;
use worldgen::{Budget, Cell, Scenario, Source, Status, Terrain, Unreadable, Use};

use crate::land::{Land, terrain_only};
use crate::{describe, one_map, read_in_slices, refusal, scenario};

/// Checks that `file(limit)` is read, and that `file(limit + 1)` is refused with `message`.
#[track_caller]
fn check_limit(limit: usize, message: &str, file: impl Fn(usize) -> String) {
    scenario(file(limit));
    let refusal = refusal(file(limit + 1));
    assert!(refusal.contains(message), "{refusal}");
}

#[test]
fn a_file_holds_64_kb() {
    check_limit(65_536, "limit of 64 KB", |size| {
        let xml = one_map("", "<town/>");
        " ".repeat(size - xml.len()) + &xml
    });
}

#[test]
fn a_comment_or_name_may_fill_the_file() {
    let long = "x".repeat(65_000);
    scenario(one_map("", &format!("<!--{long}--><town/>")));
    scenario(one_map("", &format!("<town name='{long}'/>")));
    scenario(one_map("", &format!("<town in='{:^65000}'/>", "NW")));
}

#[test]
fn any_other_value_holds_200_bytes_and_a_tag_126_attributes() {
    check_limit(200, "value of \"count\" is too long", |size| {
        one_map("", &format!("<river count='{:0size$}'/><town/>", 1))
    });
    check_limit(126, "tag is too long", |count| {
        one_map("", &format!("<town{}/>", " a:b=''".repeat(count)))
    });
}

#[test]
fn a_ring_holds_16_maps_of_a_files_40() {
    let maps = |count| "<map><town/></map>".repeat(count);
    let ring = "limit of 16 maps in a ring";
    check_limit(16, ring, |count| format!("<scenario>{}</scenario>", maps(count)));
    check_limit(16, ring, |count| {
        format!("<scenario><shuffle>{}</shuffle></scenario>", maps(count))
    });
    check_limit(8, ring, |count| {
        format!("<scenario><shuffle pick='2-8'>{}</shuffle>{}</scenario>", maps(20), maps(count))
    });
    check_limit(40, "limit of 40 maps in a file", |count| {
        format!("<scenario><shuffle pick='3'>{}</shuffle></scenario>", maps(count))
    });
}

#[test]
fn a_map_holds_128_steps_and_runs_1000() {
    check_limit(128, "limit of 128 steps", |steps| {
        one_map("", &("<continent/>".repeat(steps - 1) + "<town/>"))
    });
    check_limit(63, "limit of 128 steps", |drawings| {
        one_map("", &("<draw>.</draw>".repeat(drawings) + "<town/>"))
    });
    check_limit(333, "limit of 1000 steps", |times| {
        let three = "<oneof><clear/><repeat times='1-3'><river/></repeat></oneof>";
        one_map("", &format!("<repeat times='{times}'>{three}</repeat><town/>"))
    });
}

#[test]
fn blocks_and_calls_nest_16_deep() {
    check_limit(16, "limit of 16 levels", |depth| {
        one_map("", &format!("{}<town/>{}", "<group>".repeat(depth), "</group>".repeat(depth)))
    });
    check_limit(16, "limit of 16 levels", |depth| chain(depth, 1, "<town/>"));
}

/// A map that calls the first of `depth` definitions. Each calls the next so many `times`.
fn chain(depth: usize, times: usize, last: &str) -> String {
    let define = |number: usize| {
        let call = format!("<call name='d{}'/>", number + 1).repeat(times);
        format!("<define name='d{number}'>{}</define>", if number == depth { last } else { &call })
    };
    let definitions: String = (1..=depth).map(define).collect();
    format!("<scenario><map><call name='d1'/></map>{definitions}</scenario>")
}

#[test]
fn calls_that_multiply_are_refused_quickly() {
    for (last, limit) in [("<town/>", "128 steps"), ("", "262144 characters")] {
        let (result, slices) = read_in_slices(&mut chain(15, 10, last).as_bytes(), 45_000);
        let refusal = result.unwrap_err().to_string();
        assert!(refusal.contains(limit) && slices < 300, "{refusal} after {slices} slices");
    }
}

#[test]
fn a_scenario_has_64_definitions_240_names_and_96_addresses() {
    check_limit(64, "limit of 64 definitions", |count| {
        let definitions: String = (0..count).map(|n| format!("<define name='d{n}'/>")).collect();
        format!("<scenario>{definitions}<map><town/></map></scenario>")
    });
    let towns = |attribute: &str, count: usize| {
        let map =
            |towns| format!("<map>{}</map>", format!("<clear/><town {attribute}/>").repeat(towns));
        format!(
            "<scenario>{}{}</scenario>",
            map(count / 4).repeat(4),
            map(count % 4).replace("<map></map>", "")
        )
    };
    check_limit(240, "limit of 240 named towns", |count| towns("name='A'", count));
    check_limit(96, "limit of 96 addressed letters", |count| towns("to='home'", count));
}

#[test]
fn a_list_names_as_many_tiles_as_there_are() {
    let list =
        |tiles: &[&str]| one_map("", &format!("<settile type='town' on='{}'/>", tiles.join(", ")));
    scenario(list(&Tile::ALL.map(Tile::name)));
    scenario(list(&["sand"; 17]));
    assert!(refusal(list(&["sand"; 1000])).contains("too long to mean anything"));
}

#[test]
fn sizes_depend_on_the_use() {
    for (side, most) in [("width", 20), ("height", 15)] {
        let file = |length| one_map(&format!("{side}='{length}'"), "<town/>");
        check_limit(most, "8x8 to 20x15", file);
        scenario(file(8));
        assert!(refusal(file(7)).contains("8x8 to 20x15"));
        let is_terrain =
            |length| Scenario::parse(file(length).as_bytes(), Use::TerrainOnly).is_ok();
        assert_eq!([0, 1, 512, 513].map(is_terrain), [false, true, true, false]);
    }
}

#[test]
fn a_file_that_is_too_large_is_refused_before_any_of_it_is_read() {
    struct Huge;
    impl Source for Huge {
        fn size(&mut self) -> Result<usize, Unreadable> {
            Ok(usize::MAX)
        }

        fn read(&mut self, _: usize, _: &mut [u8]) -> Result<usize, Unreadable> {
            panic!("the file was read")
        }
    }
    let (result, calls) = read_in_slices(&mut Huge, 1);
    assert_eq!(describe(&result.unwrap_err()), "1:1: The file is over the limit of 64 KB.");
    assert_eq!(calls, 1);
}

#[test]
fn a_long_file_is_read_in_many_slices() {
    for filler in ["<!---->".repeat(9000), "<![CDATA[]]>".repeat(5000)] {
        let xml = one_map("", &format!("{filler}<town/>"));
        let (result, slices) = read_in_slices(&mut xml.as_bytes(), 1);
        assert!(result.is_ok() && slices as usize > filler.len() / 1000, "{slices} slices");
    }
}

#[test]
fn thousands_of_attributes_fail_on_the_first_bad_one() {
    let file =
        |rest: &str| one_map("", &format!(r#"<town in="NW" in="NW" {}/>"#, rest.repeat(7000)));
    let (result, slices) = read_in_slices(&mut file(r#"in="NW" "#).as_bytes(), 1);
    assert_eq!(result.unwrap_err().to_string(), r#"The attribute "in" is given twice."#);
    // It takes hardly longer than to load a file of that size and refuse its first character.
    let (_, loading) = read_in_slices(&mut file("        ").replacen('<', "?", 1).as_bytes(), 1);
    assert!(slices < loading + 20, "{slices} slices, and {loading} to load");
}

/// A slice that is too dear fails the assertion in [`Budget::spend`].
#[test]
fn every_step_runs_in_slices_at_the_extreme_sizes() {
    let steps = r#"<waterway x="0" y="0" dir="E"/><channel from="W"/><river/><country/>
        <stamp count="2" radius="100" strength="255" bias="high"/><stamp radius="0"/><continent/>
        <settile type="town" count="262144" beside="ocean"/><islands/><river flow="downhill" count="3"/>
        <clear/><town/><draw>.</draw><town beside="sea"/><fill type="sand"/><river flow="downhill"/>"#;
    for size in [(1, 1), (2, 2), (3, 3), (512, 1), (1, 512), (512, 512)] {
        let scenario = terrain_only(size, steps);
        let mut cells = vec![Cell::BLANK; (size.0 * size.1) as usize];
        let mut terrain = Terrain::new(&scenario.maps()[0], 1, 0, &mut cells);
        while terrain.advance(&mut Budget::new(1)) == Status::Working {}
        assert!(cells == Land::of(&scenario, 0, 1).cells);
    }
}
