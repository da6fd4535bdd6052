//! `Recipe::read` gives what a whole `Scenario` gives, or says that one is needed.

use worldgen::{Cell, Recipe, Scenario, Terrain, Use};

use crate::describe;

pub const SAMPLES: [&str; 4] = [
    include_str!("files/clean.xml"),
    include_str!("files/same/loose.xml"),
    include_str!("files/same/notepad-bom-crlf.xml"),
    "<?xml version='1.0'?><scenario rules='endless' tank='9' author='A'>
      <tile name='gold' like='lava' symbol='é'/>
      <map name='Isle' title='The  Isle' width='12' height='9' edge='land'><!-- A note. -->
        <draw x='2' y='2'>
          é.K1
          ,e2t
        </draw>
        <town name=''/><town name='Ely &amp; Wells' at='@(5,2)'/>
        <repeat times='1-3'><oneof><town name='Bree'/><settile type='gold'/></oneof></repeat>
        <group grade='1-3'><town name='Cafe\u{301}'/><settile type='keep' on='blank'/></group>
      </map>
      <tile name='keep' like='town'></tile>
    </scenario>",
];

/// The cells, and each town's place and name.
type Ground = (Vec<Cell>, Vec<(usize, usize, Option<String>)>);

fn ground(recipe: &Recipe, seed: u32, name: impl Fn(usize) -> String) -> Ground {
    let mut cells = vec![Cell::BLANK; recipe.area()];
    let mut terrain = Terrain::new(recipe, seed, 0, &mut cells);
    terrain.finish();
    let towns = terrain.towns().map(|(x, y, number)| (x, y, number.map(&name))).collect();
    (cells, towns)
}

fn lone_ground(xml: &str, seed: u32) -> Result<Ground, String> {
    let recipe = Recipe::parse(xml).map_err(|error| describe(&error))?;
    Ok(ground(&recipe, seed, |number| Recipe::town_name(xml, number).unwrap().as_str().into()))
}

/// Checks that both ways of reading `xml` give one recipe and one ground, or the error returned.
#[track_caller]
pub fn check_same(xml: &str, seed: u32) -> Option<String> {
    let whole = Scenario::parse(xml.as_bytes(), Use::TerrainOnly).map_err(|it| describe(&it));
    let lone = lone_ground(xml, seed);
    assert_eq!(lone.as_ref().err(), whole.as_ref().err(), "{xml}");
    if let (Ok(lone), Ok(whole)) = (&lone, &whole) {
        let [recipe] = whole.maps() else { panic!("several maps were taken for one: {xml}") };
        assert_eq!(format!("{:?}", Recipe::parse(xml).unwrap()), format!("{recipe:?}"));
        assert!(*lone == ground(recipe, seed, |number| whole.town_name(number).into()), "{xml}");
    }
    lone.err()
}

/// The same, but for the texts on which the two are meant to differ.
pub fn check_any(xml: &str, seed: u32) {
    let limits = ["needs a whole scenario", "unusual space", "values in one tag"];
    let error = Recipe::parse(xml).err().map(|error| error.to_string()).unwrap_or_default();
    let mut first_tag = None;
    let _ = worldgen::tokenize(xml.trim_start_matches('\u{feff}'), |token, _| {
        if let worldgen::Token::Tag(tag) = token {
            first_tag.get_or_insert(tag.name);
        }
    });
    let is_bare = matches!(first_tag, Some("map" | "tile"));
    if !is_bare && !limits.iter().any(|limit| error.contains(limit)) {
        check_same(xml, seed);
    }
}

#[track_caller]
fn refusal(xml: &str) -> String {
    describe(&Recipe::parse(xml).expect_err("a refusal"))
}

#[test]
fn every_sample_gives_the_ground_and_the_names_of_its_scenario() {
    for (sample, seed) in SAMPLES.iter().flat_map(|it| (0..20).map(move |seed| (it, seed))) {
        assert_eq!(check_same(sample, seed), None);
    }
    let names = [0, 1, 2, 3].map(|number| Recipe::town_name(SAMPLES[3], number));
    let names = names.each_ref().map(Option::as_deref);
    assert_eq!(names, [Some("Ely & Wells"), Some("Bree"), Some("Café"), None]);
}

#[test]
fn the_scenario_round_a_map_and_its_tiles_may_be_left_out() {
    let bare = "<tile name='gold' like='lava'/><map><continent/><settile type='gold' count='3'/>
        <settile type='keep'/></map><tile name='keep' like='town'/>";
    let (cells, towns) = lone_ground(bare, 4).unwrap();
    let count = |own| cells.iter().filter(|cell| cell.own_tile() == Some(own)).count();
    assert_eq!((count(0), count(1)), (3, 1));
    assert!(Ok((cells, towns)) == lone_ground(&format!("<scenario>{bare}</scenario>"), 4));

    for (xml, error) in [
        ("", "1:1: The file is empty: it has no <scenario>."),
        ("<tile name='a' like='sand'/>", "1:1: The scenario has no <map>."),
        ("<continent/>", "1:1: <continent> belongs inside a <map>."),
        ("<map>\n", "2:1: The map is not closed. It starts on line 1 and needs </map>."),
        ("<map/></scenario>", "1:7: </scenario> closes nothing: no <scenario> is open."),
    ] {
        assert_eq!(refusal(xml), error);
    }
}

#[test]
fn faults_are_those_of_a_scenario() {
    let nested = "<group>".repeat(17);
    let (many, long) = ("<town name='A'/>".repeat(300), " ".repeat(65_536));
    let steps = [
        "<contnent/>",
        "<settile type='glod'/>",
        "<draw>..\n...</draw>",
        "<draw>.Z</draw>",
        "<oneof/>",
        "<town>",
        "<map/>",
        "<outpost at='@(2,2)'/>",
        "<group grade='1'/>",
        "<repeat times='999'><continent/><clear/></repeat>",
        "<?xml version='1.0'?>",
        &nested,
        &many,
        &long,
    ];
    for tiles in ["", "<tile name='gold' like='lava'/>", "<tile name='gold'/>"] {
        for step in steps {
            for (before, after) in [(tiles, ""), ("", tiles)] {
                let xml = format!("<scenario>{before}<map>\n{step}</map>{after}</scenario>");
                assert!(check_same(&xml, 1).is_some(), "{xml}");
            }
        }
    }
}

#[test]
fn what_needs_a_whole_scenario_says_so() {
    for (xml, start) in [
        ("<map/>\n<map/>", "2:1: A second \"map\""),
        ("<map from='earth/Europe'/>", "1:6: The attribute \"from\""),
        ("<define name='a'/><map/>", "1:1: The element \"define\""),
        ("<map><call name='a'/></map>", "1:6: The element \"call\""),
        ("<shuffle><map/></shuffle>", "1:1: The element \"shuffle\""),
        ("<scenario><map/><fork/></scenario>", "1:17: The element \"fork\""),
        ("<prologue>Once</prologue><map/>", "1:1: The element \"prologue\""),
        ("<map><town says='Hello'/></map>", "1:12: The attribute \"says\""),
        ("<map><town to='home'/></map>", "1:12: The attribute \"to\""),
        (
            "<scenario rules='expedition'><map><outpost name='A' at='@(2,2)'/></map></scenario>",
            "1:44: The attribute \"name\"",
        ),
    ] {
        let advice = "needs a whole scenario. Remove it, or read this with Scenario::parse.";
        assert_eq!(refusal(xml), format!("{start} {advice}"));
    }
}

#[test]
fn what_only_a_copy_or_more_room_would_allow_is_named() {
    assert!(refusal("<map>\n <town\u{a0}/></map>").starts_with("2:7: This is an unusual space"));
    let words = "é".repeat(300);
    let map = format!("<map name='{words}' title='{words}' about='{words}' width='9' high='NE'/>");
    assert_eq!(check_same(&format!("<scenario>{map}</scenario>"), 1), None);
    let list = "sand,".repeat(40);
    let step = format!("<map><town on='{list}' beside='{list}' name='{list}' in='{list}'/></map>");
    assert!(refusal(&step).ends_with("over the limit of 768 bytes of values in one tag."));
}

#[test]
fn a_recipe_keeps_nothing_of_an_earlier_text() {
    let mut recipe = Recipe::parse(SAMPLES[3]).unwrap();
    recipe.read(SAMPLES[0]).unwrap();
    assert_eq!(format!("{recipe:?}"), format!("{:?}", Recipe::parse(SAMPLES[0]).unwrap()));

    recipe.read("<map><continent/><repeat times='2'><draw>..").unwrap_err();
    assert_eq!((recipe.area(), recipe.step_count()), (0, 0));
    Terrain::new(&recipe, 1, 0, &mut []).finish();
}
