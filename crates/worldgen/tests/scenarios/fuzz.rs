//! Any file gives a flyable world or a clear error. `WESTERLIES_FUZZ_CASES` sets how many are tried.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use rules::{Aloft, Conditions, FullWorld, Layer, Move, Spot, Tile};
use worldgen::{BUILT_IN_SCENARIOS, EXAMPLE_XML, Scenario, ScenarioError, Use};

use crate::land::Land;
use crate::lone_map::{self, check_same};
use crate::own_tiles::TILES;
use crate::read_in_slices;

const SAMPLES: [&[u8]; 8] = [
    include_bytes!("files/composed.xml"),
    include_bytes!("files/clean.xml"),
    include_bytes!("files/same/loose.xml"),
    include_bytes!("files/same/utf-16.xml"),
    crate::stories::TOLD.as_bytes(),
    b"<scenario><tile name='gold' like='lava' symbol='G' colour='#fc0'/><map>
        <draw x='2' y='2'>G.K</draw><settile type='gold' beside='keep,gold' on='blank'/>
        <weather kind='storm' on='gold'/></map><tile name='keep' like='town'/></scenario>",
    EXAMPLE_XML.as_bytes(),
    BUILT_IN_SCENARIOS[1].xml.as_bytes(),
];

const DEFINITION: &str =
    "<define name='d'><river flow='downhill'/><wind layer='low' pattern='sea-breeze'/></define>";

/// What a mutation inserts, besides random bytes.
const SCRAPS: [&str; 33] = [
    "<",
    ">",
    "/",
    "\"",
    "'",
    "=",
    " ",
    "\r",
    "\n",
    "-",
    ",",
    "&",
    "&#",
    "&lt;",
    ";",
    "<!--",
    "-->",
    "<?xml ",
    "“",
    "é",
    "0",
    "9",
    "<town/>",
    "</map>",
    "<![CDATA[",
    "<!DOCTYPE ",
    "<?",
    "<draw>",
    "<call name='port'/>",
    "<tile name='x' like='sand'/>",
    "<oneof>",
    "</group>",
    "@",
];

/// The cases are the same on every run, so that a longer run only adds to them.
fn config() -> ProptestConfig {
    let cases = std::env::var("WESTERLIES_FUZZ_CASES");
    ProptestConfig {
        cases: cases.map_or(1000, |count| count.parse().expect("a number of cases")),
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A sample that was refused as it stands would hide whatever its mutations do.
#[test]
fn every_sample_gives_a_world() {
    for sample in SAMPLES {
        assert_eq!(check_file(sample, 1), None);
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn random_bytes(start in select(&["", "<", "<scenario name='"][..]), bytes: Vec<u8>) {
        check_file(&[start.as_bytes(), &bytes].concat(), 0);
    }

    #[test]
    fn mutated_files(
        sample in select(&SAMPLES[..]),
        edits in vec((any::<Index>(), 0..4_usize, insertion()), 1..4),
        seed: u32,
    ) {
        check_file(&mutated(sample, edits), seed);
    }

    #[test]
    fn mutated_lone_maps(
        sample in prop_oneof![select(&lone_map::SAMPLES[..]).prop_map(String::from), lone_map()],
        edits in vec((any::<Index>(), 0..4_usize, insertion()), 1..4),
        seed: u32,
    ) {
        lone_map::check_any(&String::from_utf8_lossy(&mutated(sample.as_bytes(), edits)), seed);
    }

    #[test]
    fn valid_lone_maps(xml in lone_map(), seed: u32) {
        prop_assert_eq!(check_same(&xml, seed), None);
    }

    #[test]
    fn valid_scenarios(maps in vec(map(8..=20, 8..=15), 1..4), shuffles: bool, seed: u32) {
        let (start, end) = if shuffles { ("<shuffle>", "</shuffle>") } else { ("", "") };
        let xml = format!("<scenario>{start}{}{end}{DEFINITION}{TILES}</scenario>", maps.concat());
        if let Some(error) = check_file(xml.as_bytes(), seed) {
            prop_assert!(error.to_string().contains("town"), "{error}");
        }
    }

    #[test]
    fn valid_terrain(map in map(1..=70, 1..=70), seed: u32) {
        let xml = format!("<scenario>{TILES}{DEFINITION}{map}</scenario>");
        let land = Land::of(&Scenario::parse(xml.as_bytes(), Use::TerrainOnly).unwrap(), 0, seed);
        prop_assert!(land.cells.iter().all(|cell| cell.flow().is_none() || cell.tile() == Tile::Water));
    }
}

/// Checks that the file gives a flyable world or a clear error, and returns the error.
fn check_file(bytes: &[u8], seed: u32) -> Option<ScenarioError> {
    let scenario = Scenario::parse(bytes, Use::Flying);
    let identity = scenario.as_ref().map(Scenario::identity).map_err(Clone::clone);
    assert_eq!(read_in_slices(&mut { bytes }, 1).0, identity);
    let outcome = scenario.and_then(|scenario| {
        let has_land_edge = bytes.windows(4).any(|word| word == b"edge" || word == b"draw");
        check_world(&FullWorld::generate(&scenario, seed)?, &scenario, seed, has_land_edge);
        Ok(())
    });
    let error = outcome.err()?;
    let message = error.to_string();
    assert!((1..=bytes.len() + 1).contains(&(error.line as usize)) && error.column >= 1);
    let longest = if message.contains("Choose from") { 300 } else { 150 };
    assert!(message.ends_with(['.', '?']) && message.chars().count() <= longest, "{message}");
    assert!(!message.contains(char::is_control), "{message:?}");
    Some(error)
}

fn check_world(world: &FullWorld, scenario: &Scenario, seed: u32, has_land_edge: bool) {
    assert_eq!(world.maps.len(), scenario.ring_length(seed));
    fly_par(world);
    for (index, (map, recipe)) in world.maps.iter().zip(scenario.ring(seed)).enumerate() {
        // A map is made again until its outposts can be hit.
        let tries = if map.outposts.is_empty() { 1 } else { 32 };
        assert!((0..tries).any(|attempt| {
            let mut landscaper = worldgen::Landscaper::new();
            landscaper.start_at(seed, index, attempt);
            crate::finish(&mut landscaper, scenario, u32::MAX).unwrap().tiles == map.tiles
        }));
        assert!(!map.towns.is_empty());
        for spot in Spot::all() {
            let is_inland = (1..19).contains(&spot.x()) && (1..14).contains(&spot.y());
            let (left, top) = recipe.origin();
            let own = spot.x().checked_sub(left).zip(spot.y().checked_sub(top));
            let is_kept = has_land_edge && own.is_some_and(|(x, y)| !recipe.floods(x, y));
            let may_be_land = is_inland || is_kept && map.tile(spot) != Tile::Town;
            assert!(map.tile(spot) == Tile::Ocean || may_be_land && map.tile(spot) != Tile::Blank);
            assert_eq!(map.tile(spot) == Tile::Town, map.town_at(spot).is_some());
        }
    }
}

/// Checks that par lands at every town, and ends at home after going round.
fn fly_par(world: &FullWorld) {
    let mut at = Aloft { spot: world.maps[0].towns[0].spot, layer: Layer::Low };
    let (count, mut crossed, mut landings) = (world.maps.len(), 0, BTreeSet::new());
    for &setting in &world.par.settings {
        match world.maps[crossed % count].fly_with(
            Conditions { is_east_open: crossed < count, is_heavy: false },
            at,
            setting,
        ) {
            Move::Land(town) => (at.layer, _) = (Layer::Low, landings.insert((crossed, town))),
            Move::Ride { to, crosses, .. } => (at, crossed) = (to, crossed + usize::from(crosses)),
        }
    }
    assert_eq!((landings.len(), landings.last()), (world.town_count(), Some(&(count, 0))));
}

/// `sample` after some `edits`: each a place, how many bytes go from there, and what comes instead.
fn mutated(sample: &[u8], edits: Vec<(Index, usize, Vec<u8>)>) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for (place, removed, inserted) in edits {
        let start = place.index(bytes.len() - removed);
        bytes.splice(start..start + removed, inserted);
    }
    bytes
}

/// A scenario of one map that calls nothing, with its tiles before it or after.
fn lone_map() -> impl Strategy<Value = String> {
    (map(1..=40, 1..=40), any::<bool>()).prop_map(|(map, tiles_lead)| {
        let map = map.replace("<call name='d'/>", "<town name='Ely'/>");
        let (before, after) = if tiles_lead { (TILES, "") } else { ("", TILES) };
        format!("<scenario>{before}\n{map}\n{after}</scenario>")
    })
}

fn insertion() -> impl Strategy<Value = Vec<u8>> {
    let scrap = || select(&SCRAPS[..]);
    prop_oneof![
        vec(any::<u8>(), 0..3),
        scrap().prop_map(|scrap| scrap.into()),
        (scrap(), 1..300_usize).prop_map(|(scrap, times)| scrap.repeat(times).into()),
    ]
}

type Sides = std::ops::RangeInclusive<u32>;

/// A map whose every element and value is within the limits.
fn map(widths: Sides, heights: Sides) -> impl Strategy<Value = String> {
    let winds = [
        "",
        "edge='land'",
        "gyres='1x1'",
        "gyres='1x2' high='east'",
        "gyres='4x2' high='south-east'",
    ];
    (widths, heights, select(winds.to_vec())).prop_flat_map(|(width, height, winds)| {
        (vec(block(width, height), 0..10), 0..4_usize).prop_map(move |(steps, towns)| {
            let (steps, towns) = (steps.concat(), "<town/>".repeat(towns));
            format!("<map width='{width}' height='{height}' {winds}>{steps}{towns}</map>")
        })
    })
}

/// A step, or a few of them in blocks.
fn block(width: u32, height: u32) -> impl Strategy<Value = String> {
    let tags = [("repeat", "times='0-2'"), ("oneof", ""), ("group", "")];
    let blocks = step(width, height).prop_recursive(2, 4, 2, move |inner| {
        (select(tags.to_vec()), vec(inner, 1..3)).prop_map(|((name, attributes), steps)| {
            format!("<{name} {attributes}>{}</{name}>", steps.concat())
        })
    });
    prop_oneof![4 => step(width, height), 1 => blocks]
}

/// A drawing of up to 36 tiles, anywhere that it fits.
fn drawing(width: u32, height: u32) -> impl Strategy<Value = String> {
    let layers =
        vec![("ground", "?~-=:.MMMSnesw@GKmd"), ("low", "?NESW"), ("mid", "NESW"), ("high", "NES")];
    (select(layers), 0..width, 0..height, vec(any::<Index>(), 36)).prop_map(
        move |((layer, symbols), x, y, picks)| {
            let symbol = |pick: &Index| char::from(*pick.get(symbols.as_bytes()));
            let row =
                |picks: &[Index]| picks.iter().take((width - x) as usize).map(symbol).collect();
            let rows: Vec<String> = picks.chunks(6).take((height - y) as usize).map(row).collect();
            format!("<draw layer='{layer}' x='{x}' y='{y}'>{}</draw>", rows.join(" "))
        },
    )
}

fn step(width: u32, height: u32) -> impl Strategy<Value = String> {
    let span = |end: u32| (0..end, 0..end).prop_map(|(a, b)| format!("{}-{}", a.min(b), a.max(b)));
    let word = |words: &'static [&'static str]| select(words);
    let tile = || select([&Tile::NAMES[..], &["goldmine", "castle", "moat", "deep"]].concat());
    let place = prop_oneof![
        word(&["", "at='@ALL'", "at='@CENTER'"]).prop_map(String::from),
        (span(width), span(height)).prop_map(|(x, y)| format!("at='@({x},{y})'")),
        span(40).prop_map(|count| format!("count='{count}'")),
    ];
    let filter = || {
        prop_oneof![
            Just(String::new()),
            (word(&["on", "beside"]), tile(), tile())
                .prop_map(|(name, a, b)| format!("{name}='{a},{b}'")),
            (span(width), span(height)).prop_map(|(x, y)| format!("minx='{x}' maxy='{y}'")),
        ]
    };
    let bare = &["clear", "river", "channel", "town", "country", "islands", "smooth", "continent"];
    let bands = &["oceans", "lowlands", "midlands", "highlands"];
    let kinds = &[
        "",
        "effect='lower'",
        "bias='high'",
        "rough='100'",
        "at='@CENTER'",
        "maxx='0' bias='high'",
    ];
    let winds = &[
        "layer='low' dir='W'",
        "layer='mid' dir='N'",
        "layer='mid' dir='E'",
        "layer='high' dir='S'",
        "layer='mid' pattern='cyclone'",
        "layer='mid' pattern='bands'",
        "layer='low' pattern='trades'",
        "layer='high' pattern='jet'",
        "layer='mid' pattern='jet'",
        "layer='mid' pattern='land-breeze'",
    ];
    let others = &[
        "<call name='d'/>",
        "<river flow='downhill' count='1-4'/>",
        "<continent latitude='70-20S'/>",
        "<rain/>",
        "<rain from='S'/>",
        "<river flow='drainage'/>",
        "<river flow='drainage' count='0-100'/>",
    ];
    prop_oneof![
        3 => (word(winds), filter()).prop_map(|(wind, filter)| format!("<wind {wind} {filter}/>")),
        2 => drawing(width, height),
        2 => (word(&["", "", "apart='0-9'", "count='0-2'", "count='2' apart='3'"]), filter())
            .prop_map(|(spread, filter)| format!("<town {spread} {filter}/>")),
        3 => word(others).prop_map(String::from),
        3 => word(bare).prop_map(|name| format!("<{name}/>")),
        1 => word(bands).prop_map(|band| format!("<{band}/>")),
        1 => (word(bands), span(256)).prop_map(|(band, above)| format!("<{band} above='{above}'/>")),
        1 => tile().prop_map(|tile| format!("<fill type='{tile}'/>")),
        1 => (span(width), span(height), word(&["N", "E", "S", "W"]))
            .prop_map(|(x, y, dir)| format!("<waterway x='{x}' y='{y}' dir='{dir}'/>")),
        4 => (tile(), place, filter())
            .prop_map(|(tile, place, filter)| format!("<settile type='{tile}' {place} {filter}/>")),
        2 => (span(14), span(101), span(256), word(kinds)).prop_map(|(count, radius, strength, kind)| {
            format!("<stamp count='{count}' radius='{radius}' strength='{strength}' {kind}/>")
        }),
    ]
}
