//! Maps that start `from` a built-in one.

use rules::{FullWorld, Tile};
use worldgen::BUILT_IN_SCENARIOS;

use crate::{read_in_slices, refusal, scenario};

/// The text of the element in the built-in `file` that starts with `opening`, without its end tag.
fn written(file: usize, opening: &str, end: &str) -> &'static str {
    let xml = BUILT_IN_SCENARIOS[file].xml;
    let from_start = &xml[xml.find(opening).unwrap()..];
    &from_start[..from_start.find(end).unwrap()]
}

#[test]
fn it_is_that_map_and_its_defines_written_out_with_its_own_attributes_and_then_its_own_steps() {
    let (atoll, towns) = (
        written(4, r#"<map name="atoll""#, "</map>"),
        written(4, r#"<define name="four or five"#, "</define>"),
    );
    let atoll = atoll.replace("The Atoll", "Mine");
    let four = written(4, r#"<define name="four towns"#, "</define>");
    let own = "<settile type='lava' at='@(1,1)'/>";
    let in_full =
        scenario(format!("<scenario>{four}</define>{towns}</define>{atoll}{own}</map></scenario>"));
    for from in ["expedition/atoll", "Expedition/ATOLL", "round/atoll"] {
        let xml = format!("<scenario><map from='{from}' title='Mine'>{own}</map></scenario>");
        let world = FullWorld::generate(&scenario(&xml), 3).unwrap();
        assert!(world == FullWorld::generate(&in_full, 3).unwrap(), "{from}");
        assert_eq!((world.maps[0].name.as_str(), world.maps[0].tiles[1][1]), ("Mine", Tile::Lava));
        assert_eq!(read_in_slices(&mut xml.as_bytes(), 1).0, Ok(in_full.identity()));
    }
}

#[test]
fn a_define_of_the_same_name_in_the_file_leaves_the_borrowed_steps_alone() {
    let map = "<map from='expedition/atoll'/>";
    let namesake = "<define name='four or five towns'><fill type='lava'/></define>";
    let [alone, beside] =
        ["", namesake].map(|it| scenario(format!("<scenario>{it}{map}</scenario>")).identity());
    assert_eq!(alone, beside);
}

#[test]
fn a_wrong_name_is_refused_at_its_place_with_advice() {
    for (from, message) in [
        ("earth", "such as earth/Europe"),
        ("eart/Europe", "Did you mean \"earth\"?"),
        ("earth/Eruope", "Unknown map \"Eruope\". Did you mean \"Europe\"?"),
        ("round/atol", "Did you mean \"atoll\"?"),
    ] {
        let refusal = refusal(format!("<scenario>\n<map from='{from}'/></scenario>"));
        assert!(refusal.starts_with("2:") && refusal.contains(message), "{refusal}");
    }
    let too_narrow = refusal("<scenario>\n\n<map from='earth/Europe' width='9'/></scenario>");
    assert!(too_narrow.starts_with("3:"), "{too_narrow}");
}
