//! Expeditions, through every command.

use rules::{FullWorld, Layer, ParcelKind, Rules, Score, Spot, TownId, Voyage};
use serde_json::{Value, json};
use westerlies::world_code::{WorldCode, WorldKey};
use worldgen::BUILT_IN_SCENARIOS;

use crate::pictures::{Picture, play_gif};
use crate::program::Folder;
use crate::tmx_file::TmxFile;
use crate::worlds::{generate, maps_of, spot};

/// Two maps, of which the second has weather and a line of its own.
const SURVEY: &str = r#"<scenario name="Survey" rules="expedition" about="There &amp; back.">
  <map name="calm"> <clear/> <river/> <repeat times="4"> <town/> </repeat> <country/> </map>
  <map name="range" about="Storms &amp; &quot;squalls&quot; ahead.">
    <continent/> <repeat times="4"> <town/> </repeat> <weather kind="storm" count="2"/>
  </map>
</scenario>"#;
const LINE: &str = r#"Storms & "squalls" ahead."#;

fn folder_with(xml: &str) -> Folder {
    let folder = Folder::new();
    folder.write("e.xml", xml);
    folder
}

#[test]
fn json_has_all_that_is_needed_to_fly_par_to_its_score() {
    let lines = folder_with(SURVEY).succeed("maps --scenario e.xml --count 8 --format json");
    assert!(lines.contains(r#""parcel": {"kind": "ice", "steps": "#), "{lines}");
    for (seed, line) in (1..).zip(lines.lines()) {
        let (json, world) = (serde_json::from_str::<Value>(line).unwrap(), generate(SURVEY, seed));
        assert_eq!(json["rules"], "expedition");
        assert_eq!((json["maps"][0].get("about"), &json["maps"][1]["about"]), (None, &json!(LINE)));
        let voyage = fly_by(&json, &world);
        assert_eq!((voyage.is_over, voyage.score(&world)), (true, Score::par(&world)));
        assert_eq!(json["par_score"], voyage.score(&world).points());

        for (index, map) in world.maps.iter().enumerate() {
            let (written, land) = (&json["maps"][index], &world.maps[index]);
            let outposts = land.outposts.iter().map(|it| {
                let (x, y, kind) = (it.spot.x(), it.spot.y(), it.kind(map).name());
                json!({"x": x, "y": y, "kind": kind, "par_step": it.par_step})
            });
            assert_eq!(written["outposts"], Value::from_iter(outposts));
            for (town, parcel) in land.towns.iter().map(|town| town.parcel).enumerate() {
                let written = &written["towns"][town]["parcel"];
                let ice = parcel.filter(|it| it.kind == ParcelKind::Ice);
                assert_eq!(written["kind"], json!(parcel.map(|it| it.kind.name())));
                assert_eq!(written["steps"], json!(ice.map(|it| it.steps)));
            }
        }
    }
}

/// Flies `world` with the settings, choices and drops that `json` gives.
fn fly_by(json: &Value, world: &FullWorld) -> Voyage {
    let maps = json["maps"].as_array().unwrap();
    let outposts = maps.iter().flat_map(|map| map["outposts"].as_array().unwrap());
    let drops = Vec::from_iter(outposts.map(|outpost| &outpost["par_step"]));
    let mut voyage = Voyage::new();
    voyage.begin(world, false);
    for (steps, letter) in json["par"].as_str().unwrap().chars().enumerate() {
        if let Some(offer) = voyage.offer(world) {
            let TownId { map, town } = offer.carried.from;
            let parcel = &maps[usize::from(map)]["towns"][usize::from(town)]["parcel"];
            voyage.choose(world, parcel["par_takes"] == true);
        }
        if drops.contains(&&json!(steps)) {
            voyage.drop_packet(world);
        }
        voyage.step(world, Layer::ALL["LMH".find(letter).unwrap()]);
    }
    voyage
}

#[test]
fn classic_json_has_none_of_its_keys() {
    let line = Folder::new().succeed("maps --scenario short-hop --format json");
    assert_eq!(line.matches(r#""outposts": [], "#).count(), 4);
    assert!(["about", "parcel", "par_"].iter().all(|key| !line.contains(&format!("\"{key}"))));
}

#[test]
fn text_lists_each_maps_line_and_outposts() {
    let (folder, world) = (folder_with(SURVEY), generate(SURVEY, 1));
    for flag in ["", "--winds low"] {
        let text = folder.succeed(&format!("maps --scenario e.xml --format text {flag}"));
        let (_, second_map) = text.split_once("Map 2").unwrap();
        assert_eq!(second_map.lines().nth(1), Some(LINE));
        let outpost = world.maps[1].outposts[0];
        let (kind, spot) = (outpost.kind(&world.maps[1]).name(), outpost.spot);
        assert!(second_map.contains(&format!("\nA {kind} at ({},{})", spot.x(), spot.y())));
    }
}

#[test]
fn drawings_and_tiled_maps_keep_the_rules_and_the_lines() {
    let (folder, world) = (folder_with(SURVEY), generate(SURVEY, 3));
    let xml = folder.succeed("maps --scenario e.xml --seed 3 --format xml");
    assert!(xml.contains(r#"about="There &amp; back." rules="expedition""#), "{xml}");
    let copy = generate(&xml, 3);
    assert_eq!((maps_of(&copy), &copy.par), (maps_of(&world), &world.par));
    assert_eq!((copy.rules, copy.maps[1].about.as_str()), (Rules::EXPEDITION, LINE));
    assert_eq!(copy.maps[1].outposts, world.maps[1].outposts);

    folder.succeed("maps --scenario e.xml --seed 3 --out ring.tmx");
    let imported = folder.run("import ring.tmx");
    assert_eq!((imported.stdout, &*imported.stderr), (xml, ""));
    let terrain = folder.succeed("maps --scenario e.xml --terrain-only --format xml");
    assert_eq!(generate(&terrain, 1).maps[1].about, LINE);
}

#[test]
fn a_classic_ring_becomes_an_expedition_in_tiled() {
    let property = |name: &str, value| format!(r#"<property name="{name}" value="{value}"/>"#);
    let with = |file: TmxFile, before: &str, property: String| {
        let before = format!(r#"<property name="{before}""#);
        file.replace(&before, &(property + &before))
    };
    let file = with(TmxFile::export(), "seed", property("rules", "Expedition"));
    let (world, warnings) = with(file, "title", property("about", "Home, sweet home.")).import();
    assert_eq!((world.rules, &*warnings), (Rules::EXPEDITION, ""));
    assert_eq!(world.maps[0].about, "Home, sweet home.");
    assert!(Score::par(&world).hits >= 4);
}

#[test]
fn every_picture_shows_the_outposts_in_green() {
    let (folder, world) = (folder_with(SURVEY), generate(SURVEY, 1));
    let mut outposts = Vec::from_iter(world.maps[0].outposts.iter().map(|it| it.spot));
    outposts.sort_by_key(|spot| (spot.y(), spot.x()));
    assert!(!outposts.is_empty());
    // The flags, the map's corner on the page, and the side of a tile.
    for (flags, corner, side) in
        [("", (12, 48), 16), ("--winds high", (12, 48), 16), ("--count 25", (12, 84), 8)]
    {
        folder.succeed(&format!("maps --scenario e.xml {flags} --out e.png"));
        let picture = Picture::from_png(&folder.path("e.png"));
        assert_eq!(green_tiles(&picture, corner, side), outposts, "{flags}");
    }
    folder.succeed("maps --scenario e.xml --out e.gif");
    let mut frames = Vec::new();
    play_gif(&folder.path("e.gif"), |it, _| frames.push(green_tiles(it, (0, 0), 32)));
    assert_eq!(frames.iter().find(|tiles| !tiles.is_empty()), Some(&outposts));
}

/// The tiles whose middles are much of a light green, in reading order.
fn green_tiles(picture: &Picture, corner: (usize, usize), side: usize) -> Vec<Spot> {
    let is_green = |&(x, y): &(usize, usize)| {
        let (left, top) = (corner.0 + x * side, corner.1 + y * side);
        let pixels = (0..side * side).map(|at| picture.at(left + at % side, top + at / side));
        let green = pixels.map(|it| it.map(i32::from)).filter(|[r, g, b]| g - r > 50 && g - b > 40);
        green.count() > side * side / 3
    };
    let tiles = (0..15).flat_map(|y| (0..20).map(move |x| (x, y)));
    tiles.filter(is_green).map(|(x, y)| spot(x, y)).collect()
}

#[test]
fn a_file_is_checked_and_flown_to_pars_score() {
    let (folder, world) = (folder_with(SURVEY), generate(SURVEY, 1));
    assert_eq!(folder.succeed("check e.xml"), "e.xml: ok\n");
    let (Score { parcels, hits, .. }, par) = (Score::par(&world), Score::par(&world).points());
    let results = format!(
        "8 of 8 letters ({parcels} as parcels), {hits} of {hits} outposts hit, score {par};"
    );
    let flown = folder.succeed("fly --scenario e.xml");
    assert!(parcels > 0 && flown.contains(&results), "{flown}");
}

#[test]
fn each_built_in_is_in_the_help_and_is_found_by_its_code() {
    let folder = Folder::new();
    let help = folder.succeed("fly --help");
    for built_in in BUILT_IN_SCENARIOS {
        assert!(help.contains(built_in.key), "{help}");
        let world = generate(built_in.xml, 9);
        let code = WorldCode::of(WorldKey::of(&world)).to_string().replace(' ', "_");
        let text = folder.succeed(&format!("maps --code {code} --format text"));
        assert_eq!(text, format!("{world}\n"));
        assert_eq!(world.rules == Rules::EXPEDITION, built_in.key.ends_with("expedition"));
    }
}
