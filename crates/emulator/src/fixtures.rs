//! Data folders and scenarios that ask the most of the game.

use rules::{
    Fitting, FullWorld, Hook, Layer, Licence, MAX_MAPS, MAX_TOWNS, Medal, Name, Tile, TileSet,
    Voyage,
};
use westerlies::flight::Flight;
use westerlies::headless::{Headless, MemoryStorage};
use westerlies::profile::{Entry, Logbook, Profile, Stamp};
use westerlies::save::{Store, VoyageNotes};
use westerlies::world_code::{WorldKey, daily_seed};
use westerlies::{Autopilot, Clock, ScenarioChoice, Scene, SystemEvent};
use worldgen::{BUILT_IN_SCENARIOS, GENERATOR_VERSION, Scenario, Use};

use crate::Disk;

const LARGEST_FILE: usize = 64 * 1024;
/// The text in each of the long comments that pad a file.
const COMMENT_BYTES: usize = 8 * 1024 - "<!---->".len();
/// The most scenario files that the game lists.
const MOST_FILES: usize = 2_500;
/// The name of the file that [`with_scenario`] adds.
const SCENARIO_NAME: &str = "A test.xml";

/// A pilot who will choose Eighty days, the classic voyage.
pub fn classic_pilot() -> Autopilot {
    Autopilot::with_scenario(ScenarioChoice::BuiltIn(0))
}

/// A pilot who will choose the built-in expedition.
pub fn expedition_pilot() -> Autopilot {
    Autopilot::with_scenario(ScenarioChoice::BuiltIn(4))
}

/// An empty folder but for one scenario, and a pilot who will choose it.
pub fn only_scenario(text: impl Into<Vec<u8>>) -> (Disk, Autopilot) {
    with_scenario(Disk::default(), text)
}

/// Adds a scenario to `disk`, and gives a pilot who will choose it.
pub fn with_scenario(mut disk: Disk, text: impl Into<Vec<u8>>) -> (Disk, Autopilot) {
    disk.insert(format!("scenarios/{SCENARIO_NAME}"), text);
    (disk, Autopilot::with_scenario(ScenarioChoice::File(SCENARIO_NAME.into())))
}

/// Every stamp, and a full logbook of daily voyages of which no two make a streak.
pub fn full_album() -> Disk {
    let (mut store, mut profile) = (Box::<Store>::default(), Profile::new());
    let (mut storage, mut crowded) = (MemoryStorage::default(), Profile::new());
    store.load_profile(&mut storage_from(&crowded_folder()), &mut crowded);
    store.load_profile(&mut storage, &mut profile);
    for (number, entry) in (0..).zip(crowded.logbook.newest_first()) {
        let seed = daily_seed(Clock { seconds: (9_000 - 2 * number) * 86_400, utc_offset: 0 });
        profile.logbook.record(Entry { key: WorldKey { seed, ..entry.key }, ..entry.clone() });
    }
    profile.album.earn(Stamp::ALL.iter().copied().collect(), 0xff00_0000);
    store.save_profile(&mut storage, &mut profile);
    disk_from(storage)
}

/// A full logbook, and scenario files whose long names differ only at the end: with two more, as
/// many as the game must list without a pause.
pub fn crowded_folder() -> Disk {
    let (mut store, mut profile) = (Box::<Store>::default(), Profile::new());
    let mut storage = MemoryStorage::default();
    store.load_profile(&mut storage, &mut profile);
    for number in 0..Logbook::CAPACITY as u32 {
        let scrambled = number.wrapping_mul(0x9e37_79b9);
        profile.logbook.record(Entry {
            key: WorldKey {
                generator_version: GENERATOR_VERSION,
                scenario_identity: !scrambled,
                seed: scrambled,
            },
            scenario_name: Name::try_from(longest_name().as_str())
                .expect("it is the longest that fits"),
            score: 99_999,
            par_score: 99_999,
            days: 999,
            letters: 96,
            medal: Some(Medal::Gold),
            relaxed: number % 2 == 0,
            daily: true,
            finished_at: number * 1_000_000,
            round: None,
        });
    }
    store.save_profile(&mut storage, &mut profile);

    let mut disk = disk_from(storage);
    for number in 0..248 {
        disk.insert(
            format!("scenarios/Les îles du Ponant, brouillon numéro {number}.xml"),
            ring(1),
        );
    }
    disk
}

/// A [`crowded_folder`], with a voyage through the largest world saved near its end.
pub(crate) fn crowded_voyage() -> Disk {
    let (disk, pilot) = with_scenario(crowded_folder(), largest_world());
    saved_voyage(disk, pilot, 300)
}

/// As many scenario files as the game lists, whose names of `bytes` bytes differ in little but
/// their case and their ends. The last of them by name has been flown, and is in the logbook.
pub fn fullest_folder(bytes: usize) -> Disk {
    let name = |number: usize| {
        let letter = |place: usize| if number >> (place % 12) & 1 == 0 { 'a' } else { 'A' };
        let start: String = (0..bytes - "é0000.xml".len()).map(letter).collect();
        format!("scenarios/{start}é{number:04}.xml")
    };
    let (disk, pilot) = only_scenario(ring(1));
    let mut disk = saved_voyage(disk, pilot, 0);
    disk.files.retain(|path, _| !path.starts_with(b"scenarios/"));
    (1..MOST_FILES).for_each(|number| disk.insert(name(number), "<scenario><map/></scenario>"));
    disk.insert(name(MOST_FILES), ring(1));
    disk
}

/// Every heavy and every broken scenario, and then some that have the most to say of themselves,
/// under one name and the longest paths.
pub(crate) fn hard_headings() -> Disk {
    let mut disk = Disk::default();
    for (name, text) in heavy_scenarios().into_iter().chain(broken_scenarios()) {
        disk.insert(format!("scenarios/{name}.xml"), text);
    }
    let (name, about) = ("li ".repeat(16), "li ".repeat(32));
    let heading = format!(r#"name="{name}" about="{about}" author="{name}" seed="1""#);
    for number in 10..22 {
        let path = format!("scenarios/wordy {}{number}.xml", "l".repeat(243));
        disk.insert(path, ring(1).replace(r#"name="Ring""#, &heading));
    }
    disk
}

/// A map of `steps` steps that each press 1,000 wide stamps, which takes seconds to generate.
pub fn slow_scenario(steps: usize) -> String {
    let stamps = r#"<stamp count="1000" radius="50"/>"#.repeat(steps);
    format!("<scenario><map>{stamps}<clear/><town/><town/><country/></map></scenario>")
}

/// The folder after `pilot` has flown until `steps_left` steps from home, and quit.
pub fn saved_voyage(disk: Disk, mut pilot: Autopilot, steps_left: usize) -> Disk {
    let mut host = Headless::new(1);
    host.platform.storage = storage_from(&disk);
    while let Some(input) = pilot.input(&host.game) {
        host.step(input);
        let steps = host.game.voyage().steps as usize;
        if steps > 0 && steps + steps_left >= host.game.world().par.settings.len() {
            break;
        }
    }
    host.send(SystemEvent::Terminate);
    disk_from(host.platform.storage)
}

/// A folder with the pilot's voyage saved at its start, and every wind already charted.
pub(crate) fn charted_voyage(disk: Disk, mut pilot: Autopilot, seed: u32) -> Disk {
    let mut host = Headless::new(seed);
    host.platform.storage = storage_from(&disk);
    while let Some(input) = pilot.input(&host.game).filter(|_| host.game.scene() != Scene::Landed) {
        host.step(input);
    }
    let (mut world, mut voyage) = (host.game.world().clone(), host.game.voyage().clone());
    host.send(SystemEvent::Terminate);
    let (mut store, storage) = (Box::new(Store::new()), &mut host.platform.storage);
    let notes = store.load_voyage(storage, &mut world, &mut voyage).unwrap_or_default();
    voyage.chart.learned[..world.maps.len()].fill([TileSet::from_words([u32::MAX; _]); 2]);
    store.save_voyage(storage, &world, &voyage, VoyageNotes { setting: Layer::Mid, ..notes });
    disk_from(host.platform.storage)
}

/// A folder with a round at the last licence saved at its start. It has a full purse, and the
/// fittings that offer the most moves.
pub fn fitted_round(seed: u32) -> Disk {
    let scenario = Scenario::parse(BUILT_IN_SCENARIOS[6].xml.as_bytes(), Use::Flying);
    let world =
        FullWorld::generate(&scenario.expect("it is built in"), seed).expect("it is built in");
    let (world, mut voyage) = (FullWorld { licence: Licence::LAST, ..world }, Voyage::new());
    voyage.begin(&world, false);
    let fittings = [Fitting::Pedals, Fitting::Pigeon, Fitting::TackingSail];
    (voyage.balloon.hooks.0, voyage.ledger.purse) =
        (fittings.map(|fitting| Some(Hook { fitting, used: 0 })), 900);
    let (mut store, mut storage) = (Box::<Store>::default(), MemoryStorage::default());
    store.load_round(&mut storage, &mut Box::default(), &mut Voyage::new());
    store.save_voyage(&mut storage, &world, &voyage, VoyageNotes::default());
    disk_from(storage)
}

/// A friend's flight round Short hop, which stays at home until it has nearly no room for par.
pub fn longest_flight() -> Disk {
    let scenario = Scenario::parse(BUILT_IN_SCENARIOS[1].xml.as_bytes(), Use::Flying);
    let world = FullWorld::generate(&scenario.expect("a built-in should be read"), 1);
    let (world, mut voyage) = (world.expect("a built-in has every seed"), Voyage::new());
    voyage.begin(&world, false);
    // Mid goes round and round until the tow brings it home.
    let spare = rules::MAX_CELLS - world.par.settings.len() - 2 * usize::from(world.tank);
    while voyage.choices.cells().len() < spare || !voyage.balloon.is_landed {
        voyage.step(&world, rules::Layer::Mid);
    }
    world.par.settings.iter().for_each(|&setting| _ = voyage.step(&world, setting));
    let (mut flight, mut storage) = (Flight::new(), MemoryStorage::default());
    flight.take_voyage(&world, &voyage);
    storage.files.insert("flights/long.txt".into(), flight.to_string().into());
    disk_from(storage)
}

/// A ring of like maps, so that its cost should be in step with its length.
pub fn ring(maps: usize) -> String {
    let towns = ["NW", "NE", "SW", "SE"].map(|corner| format!(r#"<town in="{corner}"/>"#)).concat();
    let map = format!(r#"<map name="rivers"><clear/><river/><river/>{towns}<country/></map>"#);
    format!(r#"<scenario name="Ring">{}</scenario>"#, map.repeat(maps))
}

/// The most maps, each a continent with the most towns, and all with the longest names.
pub(crate) fn largest_world() -> String {
    let name = longest_name();
    let towns = format!(r#"<town name="{name}"/>"#).repeat(MAX_TOWNS);
    let map = format!(r#"<map name="{name}"><continent/>{towns}</map>"#);
    format!(r#"<scenario name="{name}">{}</scenario>"#, map.repeat(MAX_MAPS))
}

/// The largest world as an expedition, with weather and the longest line on every map.
pub(crate) fn largest_expedition() -> String {
    let map = format!("<map about='{}'", longest_name());
    let world = largest_world().replace("<scenario", "<scenario rules='expedition'");
    world.replace("<map", &map).replace("</map>", "<weather kind='storm' count='2'/></map>")
}

/// The largest world as a round with no fork, whose par is the longest.
fn largest_round() -> String {
    largest_expedition().replace("rules='expedition'", "rules='round'")
}

/// Storms on every tile that may have one, with a lane of thermals.
const STORMIEST: &str = "<weather kind='storm' at='@ALL' radius='0'/>\
    <weather kind='thermal' at='@ALL' radius='0' miny='14'/>";

/// Two continents under that weather.
pub(crate) fn stormiest_ring() -> String {
    with_towns(&format!("<continent/>{STORMIEST}"), 2)
}

/// Two maps that are forest and peaks from edge to edge, which take the most drawing.
pub(crate) fn busiest_ring() -> String {
    let ground = "<settile type='warm-forest' at='@ALL'/><settile type='snow' count='40'/>";
    with_towns(&format!("{ground}<weather kind='storm' count='4'/>"), 2)
}

/// A puzzle under that weather, in which Mid circles for ever on the tank.
pub(crate) fn stormiest_puzzle() -> String {
    let towns = [(3, 3), (16, 3), (3, 11), (16, 11), (8, 7), (12, 7)]
        .map(|(x, y)| format!("<town at='@({x},{y})' name='{}'/>", longest_name()));
    // Each lap crosses a thermal, which saves it from running dry.
    let lap = "<draw layer='mid' x='3' y='3'>EEES NWWW</draw><draw layer='high' x='3' y='3'>EEES</draw>\
        <draw layer='weather' x='4' y='3'>t</draw>";
    let about = "W ".repeat(60);
    format!(
        "<scenario rules='puzzle' seed='6' tank='999' about='{about}'><map><continent/>{}{STORMIEST}{lap}</map></scenario>",
        towns.concat()
    )
}

/// Scenarios that are hard work but can be flown, each with a description.
pub(crate) fn heavy_scenarios() -> Vec<(&'static str, Vec<u8>)> {
    let comment = |filler: &str| format!("<!--{}-->", filler.repeat(COMMENT_BYTES / filler.len()));
    let filled = |padding: &str, size: usize| {
        padding.repeat((size - ring(2).len()) / padding.len()) + &ring(2)
    };
    let steps = |step: &str, maps: usize| {
        let map = format!(
            r#"<map name="busy">{}<clear/><town/><town/><country/></map>"#,
            step.repeat(60 / step.matches('<').count())
        );
        format!(r#"<scenario name="Busy">{}</scenario>"#, map.repeat(maps))
    };
    let tiles = ["cold-forest"; Tile::ALL.len()].join(",");
    let longest_tag = format!(r#"<settile type="sand" on="{tiles}" beside="{tiles}"/>"#);
    let maze = r#"<settile type="mountain" on="blank" count="120"/>"#;
    let peaks = r#"<map><clear/><fill type="mountain"/><settile type="town" on="mountain" count="6"/></map>"#;
    let fullest_tag =
        format!(r#"<town on="{tiles}" beside="{tiles}" xml:lang="{}" minx="1"/>"#, "é".repeat(100))
            .replacen("cold-forest", "blank", 1)
            .replacen(r#"beside="cold-forest"#, r#"beside="blank"#, 1);
    let patterns = ["cyclone", "bands", "jet", "sea-breeze", "land-breeze", "trades"]
        .map(|name| format!("<wind layer='low' pattern='{name}' on='land' beside='land'/>"));
    let shut_in = [("low", "W"), ("mid", "W"), ("high", "N")]
        .map(|(layer, dir)| format!("<wind layer='{layer}' dir='{dir}'/>"));
    let widest_choice =
        format!("<repeat times='990'><oneof>{}</oneof></repeat>", "<group/>".repeat(120));
    vec![
        ("the grand tour", BUILT_IN_SCENARIOS[2].xml.into()),
        ("the largest expedition", largest_expedition().into()),
        ("the largest round", largest_round().into()),
        ("the Earth's expedition", BUILT_IN_SCENARIOS[5].xml.into()),
        ("the Earth", BUILT_IN_SCENARIOS[3].xml.into()),
        ("the largest world", largest_world().into()),
        ("UTF-16", utf16(BUILT_IN_SCENARIOS[0].xml)),
        ("64 KB of UTF-16", utf16(&filled(&comment("x"), LARGEST_FILE / 2 - 1))),
        ("8 KB comments", filled(&comment("- "), LARGEST_FILE).into()),
        ("8 KB comments with accents", filled(&comment("é"), LARGEST_FILE).into()),
        ("one comment of 64 KB", format!("<!--{}-->{}", "é- ".repeat(16_000), ring(2)).into()),
        ("64 KB of empty comments", filled("<!---->", LARGEST_FILE).into()),
        ("64 KB of line ends", filled("\n", LARGEST_FILE).into()),
        (
            "the most steps",
            steps(r#"<settile type="sand" at="@ALL" on="blank" beside="blank"/>"#, MAX_MAPS).into(),
        ),
        (
            "60 KB of spaces in a tag",
            ring(1).replacen("/>", &(" ".repeat(60_000) + "/>"), 1).into(),
        ),
        ("8 KB names", ring(7).replace("rivers", &"&#233;".repeat(1360)).into()),
        ("64 KB of wide characters", utf16(&filled(&comment("世"), LARGEST_FILE * 5 / 4))),
        ("the longest tags", steps(&longest_tag, 2).into()),
        ("the shortest tags", steps("<clear/>", MAX_MAPS).into()),
        ("islands among towns", steps(r#"<fill type="town"/><islands/>"#, 2).into()),
        ("the dearest tiles", steps(r#"<settile type="sand" count="150"/><smooth/>"#, 2).into()),
        ("a maze of mountains", ring(4).replace("<river/><river/>", maze).into()),
        ("winds past repair", format!("<scenario>{}</scenario>", peaks.repeat(8)).into()),
        ("the most stamps", steps(r#"<stamp count="100" radius="50"/>"#, 1).into()),
        ("the fullest tags", steps(&fullest_tag, 1).into()),
        ("drawings", with_towns(&drawn_map("", "Ls&lt;C").repeat(12), 2).into()),
        ("drawn winds", with_towns(&drawn_map("layer='mid'", "&lt;SEN").repeat(12), 2).into()),
        ("filtered towns", steps("<town on='land,blank' beside='blank'/>", 2).into()),
        (
            "downhill rivers",
            with_towns("<continent/><river flow='downhill' count='20'/>", 2).into(),
        ),
        (
            "rain and drainage",
            with_towns(&"<continent/><rain/><river flow='drainage' count='100'/>".repeat(3), 2)
                .into(),
        ),
        (
            "counted towns",
            with_towns(&"<town/><town count='3' beside='blank'/><clear/>".repeat(6), 2).into(),
        ),
        ("winding rivers", steps("<river count='100' x='0' y='0'/>", 2).into()),
        (
            "every pattern",
            with_towns(&format!("<continent/>{}", patterns.concat().repeat(4)), 4).into(),
        ),
        ("written winds past repair", with_towns(&shut_in.concat(), 4).into()),
        ("empty blocks", with_towns(&nested("<repeat times='990'>", "</repeat>"), 1).into()),
        ("the widest choice", with_towns(&widest_choice, 1).into()),
        ("calls in calls", calls(3).into()),
        (
            "the widest weather",
            with_towns(
                &"<weather kind='storm' at='@ALL' radius='20' on='ocean' beside='ocean'/>"
                    .repeat(8),
                2,
            )
            .into(),
        ),
        ("drawn weather", with_towns(&drawn_map("layer='weather'", "s.t?").repeat(12), 2).into()),
        (
            "scattered weather",
            with_towns("<weather kind='thermal' count='40' radius='0'/>", 8).into(),
        ),
        ("the stormiest puzzle", stormiest_puzzle().into()),
        ("the most maps and letters", most_letters().into()),
        ("letters that go round in circles", circular_letters().into()),
    ]
}

/// A pack of a story that has as many words and passages as can be, and then two heavy scenarios.
pub(crate) fn wordiest_pack() -> (Disk, Autopilot) {
    let speech = "Éé. ".repeat(166);
    let town = |more| format!("<town who='{}' says='{speech}' {more}/>", longest_name());
    let map = format!(
        "<map><continent/>{}{}<outpost at='@(0-19,0-14)' says='Ahoy.'/></map>",
        town(format!("name='A' thanks='{speech}' to='B' parcel='ice' cargo='{}'", longest_name())),
        town("name='B'".into()),
    );
    let pages = format!("<prologue>{}</prologue>", "é ".repeat(3_500))
        + &"<prologue>.</prologue>".repeat(480);
    let story = format!(
        "<scenario rules='expedition' seed='1'>{pages}{map}<epilogue>.</epilogue></scenario>"
    );
    let mut disk = Disk::default();
    for (number, text) in (1..).zip([story, largest_expedition(), most_letters()]) {
        disk.insert(format!("scenarios/pack/{number}.xml"), text);
    }
    (disk, Autopilot::with_scenario(ScenarioChoice::File("pack/1.xml".into())))
}

/// Maps on which every town must be ordered by a letter from another.
fn circular_letters() -> String {
    let town = |number: usize| format!("<town name='{number}' to='{}'/>", (number + 1) % MAX_TOWNS);
    let map = format!("<map>{}<country/></map>", (0..MAX_TOWNS).map(town).collect::<String>());
    format!("<scenario rules='expedition'>{}</scenario>", map.repeat(3))
}

/// A ring of so many `maps`, each of `steps` and four towns.
fn with_towns(steps: &str, maps: usize) -> String {
    format!(
        "<scenario>{}</scenario>",
        format!("<map>{steps}{}</map>", "<town/>".repeat(4)).repeat(maps)
    )
}

/// A drawing of a whole map, each of whose rows is five times the four `symbols`.
fn drawn_map(attributes: &str, symbols: &str) -> String {
    format!("<draw {attributes}>{}</draw>", (symbols.repeat(5) + "\n").repeat(15))
}

/// Groups as deep as they may go, inside a block.
fn nested(start: &str, end: &str) -> String {
    format!("{start}{}{}{end}", "<group>".repeat(15), "</group>".repeat(15))
}

/// A map that calls the first of so many definitions, each of which calls the next ten times.
fn calls(depth: usize) -> String {
    let define = |number: usize| {
        let call = format!("<call name='d{}'/>", number + 1);
        format!(
            "<define name='d{number}'>{}</define>",
            call.repeat(10 * usize::from(number < depth))
        )
    };
    let definitions: String = (0..=depth).map(define).collect();
    format!("<scenario><map><call name='d0'/><town/><town/></map>{definitions}</scenario>")
}

/// The most maps and names, which differ only at the end, with the most letters for the last map.
fn most_letters() -> String {
    let name = |map: usize, town: usize| format!("{}{map:02}{town}", &longest_name()[3..]);
    let map = |map: usize| {
        let to = |town| if map < 16 { format!("to='{}'", name(39, town)) } else { String::new() };
        let town = |town| format!("<town name='{}' {}/>", name(map, town), to(town));
        format!("<map>{}<country/></map>", (0..MAX_TOWNS).map(town).collect::<String>())
    };
    format!(
        "<scenario><shuffle pick='15'>{}</shuffle>{}</scenario>",
        (0..39).map(map).collect::<String>(),
        map(39)
    )
}

/// Scenarios that the game must refuse, each with a description.
pub(crate) fn broken_scenarios() -> Vec<(&'static str, Vec<u8>)> {
    let spoiled = |right, wrong: &str| ring(2).replace(right, wrong).into();
    let filling = "W".repeat(LARGEST_FILE - 1000);
    vec![
        ("an empty file", Vec::new()),
        ("no text at all", (0..=255).cycle().take(5000).collect()),
        ("a file past the limit", (ring(1) + &" ".repeat(LARGEST_FILE)).into()),
        ("an unclosed comment", format!("<!--{filling}{}", ring(1)).into()),
        ("an unclosed value", format!(r#"<scenario name="{filling}"#).into()),
        ("too many maps", ring(MAX_MAPS + 1).into()),
        ("calls past the limit", calls(12).into()),
        ("a step like no other", spoiled("<country/>", &format!("<{}/>", "W".repeat(30)))),
        ("an unclosed element", spoiled("</scenario>", "")),
        ("a misspelled step", spoiled("<country/>", "<countryside-xy/>")),
        ("a misspelled tile", spoiled("<country/>", r#"<fill type="warm-forrestt"/>"#)),
        ("a value that fills the file", ring(1).replacen("NW", &filling, 1).into()),
        (
            "a recipe that drowns its towns",
            spoiled("<country/>", r#"<settile type="ocean" at="@ALL"/>"#),
        ),
    ]
}

/// The files of `disk` for the game on the host, which has only names that are UTF-8.
pub fn storage_from(disk: &Disk) -> MemoryStorage {
    let file =
        |(path, bytes): (&Vec<u8>, &Vec<u8>)| (String::from_utf8_lossy(path).into(), bytes.clone());
    MemoryStorage { files: disk.files.iter().map(file).collect(), ..MemoryStorage::default() }
}

/// The files of `storage` for the built game.
pub fn disk_from(storage: MemoryStorage) -> Disk {
    let mut disk = Disk::default();
    storage.files.into_iter().for_each(|(path, bytes)| disk.insert(path, bytes));
    disk
}

fn longest_name() -> String {
    "W".repeat(Name::new().capacity())
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
