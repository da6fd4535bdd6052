//! `westerlies maps` as JSON, text and Tiled maps.

use std::collections::HashSet;

use rules::{Layer, Spot};
use serde_json::{Value, json};
use westerlies::world_code::{WorldCode, WorldKey};
use worldgen::BUILT_IN_SCENARIOS;

use crate::pictures::{CLEAR, Picture};
use crate::program::{Folder, ISLE};
use crate::worlds::{generate, par_of};

/// Markup, a backslash and a character that reverses a line, as XML spells them.
const AWKWARD_NAME: &str = "&lt;a&gt;&amp;&quot;\\é&#x202e;";

fn parse(line: &str) -> Value {
    serde_json::from_str(line).unwrap()
}

#[test]
fn json_holds_the_games_own_worlds_one_to_a_line() {
    let text = Folder::new().succeed("maps --seed 4294967293 --count 3 --format json");
    assert_eq!(text.lines().count(), 3);
    for (line, seed) in text.lines().zip(u32::MAX - 2..=u32::MAX) {
        let start = format!(
            r#"{{"seed": {seed}, "maps": [{{"name": "home", "width": 20, "height": 15, "tiles": [["ocean", "ocean", "#
        );
        assert!(line.starts_with(&start), "{line}");
        let keys = ["\"winds\": {\"low\": [", "\"mid\": [", "\"high\": ["];
        assert!(keys.map(|key| line.find(key).unwrap()).is_sorted());

        let (json, world) = (parse(line), generate(BUILT_IN_SCENARIOS[0].xml, seed));
        assert_eq!(json["maps"].as_array().unwrap().len(), world.maps.len());
        let code = WorldCode::of(WorldKey::of(&world)).to_string();
        assert_eq!(json.get("rules"), None);
        assert_eq!(
            json!(["code", "days", "tank", "par"].map(|key| &json[key])),
            json!([code, world.deadline_days, world.tank, par_of(&world)])
        );
        for (index, map) in world.maps.iter().enumerate() {
            let json = &json["maps"][index];
            let towns = map.towns.iter().map(|town| {
                let to = town.letter_to.town().map(|to| [to.map, to.town]);
                json!({"name": *town.name, "x": town.spot.x(), "y": town.spot.y(), "to": to})
            });
            assert_eq!(
                json!(["title", "towns", "weather", "outposts"].map(|key| &json[key])),
                json!([*map.name, Vec::from_iter(towns), vec![".".repeat(20); 15], []])
            );
            assert_eq!(json["tiles"], json!(map.tiles.map(|row| row.map(|tile| tile.name()))));
            for (key, layer) in ["low", "mid", "high"].into_iter().zip(Layer::ALL) {
                for spot in Spot::all() {
                    let row = json["winds"][key][spot.y()].as_str().unwrap();
                    let letter = map.wind(layer, spot).map_or('-', |wind| wind.letter());
                    assert_eq!((row.len(), row.chars().nth(spot.x())), (20, Some(letter)));
                }
            }
        }
    }
}

#[test]
fn terrain_only_has_the_recipes_size_and_no_border_or_winds() {
    let folder = Folder::new();
    let steps = r#"<settile type="lava" at="@(0,0)"/><settile type="snow" at="@(2,1)"/>"#;
    let xml = format!(
        r#"<scenario name="s"><map name="m" width="3" height="2">{steps}</map></scenario>"#
    );
    folder.write("tiny.xml", &xml);
    let tiles = [["lava", "ocean", "ocean"], ["ocean", "ocean", "snow"]];
    assert_eq!(
        parse(&folder.succeed("maps --scenario tiny.xml --terrain-only --format json")),
        json!({"seed": 1, "maps": [
            {"name": "m", "width": 3, "height": 2, "tiles": tiles, "title": "", "towns": [],
             "heights": [[0, 0, 0], [0, 0, 0]], "flow": ["---", "---"]}
        ]})
    );
    assert_eq!(
        folder.succeed("maps --scenario tiny.xml --terrain-only --format text"),
        "s, seed 1\n\nMap 1: m\nL~~\n~~S\n\n"
    );
}

#[test]
fn terrain_only_has_each_tiles_height_and_flow() {
    let folder = Folder::new();
    let xml =
        r#"<scenario><map width="30" height="20"><continent/><draw>nesw=</draw></map></scenario>"#;
    folder.write("land.xml", xml);
    let json = parse(&folder.succeed("maps --scenario land.xml --terrain-only --format json"));
    let scenario = worldgen::Scenario::parse(xml.as_bytes(), worldgen::Use::TerrainOnly).unwrap();
    let mut cells = vec![worldgen::Cell::BLANK; 30 * 20];
    worldgen::Terrain::new(&scenario.maps()[0], 1, 0, &mut cells).finish();
    let heights = Vec::from_iter(cells.iter().map(worldgen::Cell::relief));
    assert!(heights.iter().any(|&height| height > 100));
    assert_eq!(json["maps"][0]["heights"], json!(Vec::from_iter(heights.chunks(30))));
    assert_eq!(json["maps"][0]["flow"][0], format!("NESW{}", "-".repeat(26)));
}

#[test]
fn a_map_that_counts_its_towns_names_them_all_differently_and_tells_of_any_left_out() {
    let folder = Folder::new();
    let run = |steps: &str| {
        let map = format!("<map width='60' height='60'><fill type='field'/>{steps}</map>");
        folder.write("t.xml", &format!("<scenario>{map}</scenario>"));
        let outcome = folder.run("maps --scenario t.xml --terrain-only --format json");
        let towns = parse(&outcome.stdout)["maps"][0]["towns"].as_array().unwrap().clone();
        let names = towns.iter().map(|town| town["name"].as_str().unwrap().to_owned());
        (Vec::from_iter(names), outcome.stderr)
    };
    let first = run("<town count='1'/>").0.remove(0);
    let (names, warnings) = run(&format!("<town name='{first}'/><town/><town count='900'/>"));
    assert_eq!((names.len(), &names[0], &warnings[..]), (902, &first, ""));
    assert_eq!(HashSet::<_>::from_iter(names.iter().filter(|name| !name.is_empty())).len(), 902);

    let (names, warnings) = run("<town count='3' apart='60'/>");
    assert_eq!(names.len(), 1);
    assert_eq!(
        warnings,
        "t.xml:1:59: warning: The map \"map 1\" has no site for 2 of this step's towns. \
         Lower count or apart, or loosen its filters. (seed 1)\n"
    );
}

#[test]
fn terrain_only_keeps_the_names_that_the_scenario_gives() {
    let folder = Folder::new();
    let towns = r#"<town at="@(9,7)" name="Farport"/><town at="@(2,3)"/><country/>"#;
    let xml = format!(r#"<scenario><map name="m" title="The Cape">{towns}</map></scenario>"#);
    folder.write("named.xml", &xml);
    folder.write("plain.xml", &xml.replace(r#"name="Farport""#, ""));
    let maps = |flags: &str| folder.succeed(&format!("maps --terrain-only --scenario {flags}"));
    let map = &parse(&maps("named.xml --format json"))["maps"][0];
    let towns = json!([{"name": "Farport", "x": 9, "y": 7}, {"name": "", "x": 2, "y": 3}]);
    assert_eq!((&map["title"], &map["towns"]), (&json!("The Cape"), &towns));
    let text = maps("named.xml --format text");
    assert!(text.contains("Map 1: The Cape (m)\n") && text.ends_with("\n(9,7) Farport\n\n"));
    maps("named.xml --out a.tmx");
    assert!(folder.read("a.tmx").contains(r#"name="Farport" type="town" x="144" y="112""#));
    for format in ["png", "gif"] {
        let [named, plain] = ["named", "plain"].map(|name| {
            maps(&format!("{name}.xml --out {name}.{format}"));
            std::fs::read(folder.path(&format!("{name}.{format}"))).unwrap()
        });
        assert!(named != plain, "{format}");
    }
}

#[test]
fn text_shows_the_ground_beside_all_winds_or_one() {
    let (folder, world) = (Folder::new(), generate(ISLE, 3));
    folder.succeed("maps --scenario isle.xml --seed 3 --out deep/er/all.TXT");
    assert_eq!(folder.read("deep/er/all.TXT"), format!("{world}\n"));
    let mid = folder.succeed("maps --scenario isle.xml --seed 3 --format text --winds Mid");
    assert!(mid.contains(&world.maps[0].picture(&[Layer::Mid]).to_string()), "{mid}");
}

#[test]
fn a_tiled_map_holds_the_ring_its_winds_and_its_towns() {
    let (folder, world) = (Folder::new(), generate(BUILT_IN_SCENARIOS[1].xml, 2));
    folder.succeed("maps --scenario short-hop --count 2 --winds low --out out/ring.tmx");
    assert_eq!(folder.list("out"), ["ring-1.tmx", "ring-2.tmx", "westerlies-tiles.png"]);
    let text = folder.read("out/ring-2.tmx");
    let document = roxmltree::Document::parse(&text).unwrap();
    let all = |tag| (document.descendants()).filter(move |node| node.has_tag_name(tag));
    let number =
        |node: roxmltree::Node, key| node.attribute(key).unwrap().parse::<usize>().unwrap();
    let root = document.root_element();
    assert_eq!((number(root, "width"), number(root, "height")), (80, 15));

    let kinds: Vec<_> = all("tile").map(|tile| tile.attribute("type").unwrap()).collect();
    let layers: Vec<Vec<&str>> = all("data")
        .map(|data| data.text().unwrap().split(','))
        .map(|ids| ids.map(|id| id.trim().parse::<usize>().unwrap().checked_sub(1)))
        .map(|ids| ids.map(|id| id.map_or("", |id| kinds[id])).collect())
        .collect();
    let visible: Vec<_> = all("layer").map(|layer| number(layer, "visible")).collect();
    assert_eq!(visible, [1, 1, 0, 0, 0, 1]);
    assert_eq!(Vec::from_iter(all("objectgroup").map(|layer| number(layer, "visible"))), [0, 1]);
    let ids = |tag| all(tag).map(|node| number(node, "id"));
    assert!(ids("layer").eq([1, 2, 3, 4, 5, 8]) && ids("objectgroup").eq([6, 7]));
    assert_eq!(number(root, "nextlayerid"), 9);
    assert!(layers[5].iter().all(|kind| kind.is_empty()));
    assert_eq!(kinds[kinds.len() - 3..], ["wind-west", "storm", "thermal"]);
    assert!(ids("object").eq(1..number(root, "nextobjectid")));
    let mut towns = all("object").filter(|object| object.attribute("type") == Some("town"));
    for (index, map) in world.maps.iter().enumerate() {
        for spot in Spot::all() {
            let place = spot.y() * 80 + index * 20 + spot.x();
            assert_eq!(layers[0][place], map.tile(spot).name());
            let flow = map.flow[spot.y()][spot.x()].map(|flow| format!("wind-{flow:?}"));
            assert_eq!(layers[4][place], flow.unwrap_or_default().to_lowercase());
            for layer in Layer::ALL {
                let wind = map.wind(layer, spot).map(|wind| format!("wind-{wind:?}"));
                assert_eq!(
                    layers[1 + layer as usize][place],
                    wind.unwrap_or_default().to_lowercase()
                );
            }
        }
        for town in &map.towns {
            let object = towns.next().unwrap();
            assert_eq!(object.attribute("name"), Some(&*town.name));
            let corner = ((index * 20 + town.spot.x()) * 16, town.spot.y() * 16);
            assert_eq!((number(object, "x"), number(object, "y")), corner);
        }
    }

    let image = all("image").next().unwrap();
    let tileset = Picture::from_png(&folder.path("out").join(image.attribute("source").unwrap()));
    assert_eq!((tileset.width, tileset.height), (kinds.len() * 16, 16));
    assert_eq!(number(image, "width"), tileset.width);
    let pixels = |id: usize| (0..256).map(|at| tileset.at(id * 16 + at % 16, at / 16)).collect();
    let distinct: std::collections::HashSet<Vec<_>> = (0..kinds.len()).map(pixels).collect();
    assert_eq!(distinct.len(), kinds.len());
    assert_eq!(distinct.iter().filter(|pixels| pixels.contains(&CLEAR)).count(), 6);
    assert_eq!(image.attribute("trans"), None);
}

#[test]
fn names_stay_text_in_every_format() {
    let folder = Folder::new();
    let town = format!(r#"<town name="{AWKWARD_NAME}"/></map>"#);
    let xml = ISLE.replace("Côte", AWKWARD_NAME).replace("isle", AWKWARD_NAME);
    folder.write("odd.xml", &xml.replace("</map>", &town));
    let (name, spelled_out) = ("<a>&\"\\é\u{202e}", "<a>&\"\\é\\u{202e}");

    let line = folder.succeed("maps --scenario odd.xml --format json");
    assert_eq!(parse(&line)["maps"][0]["name"], name);
    assert!(!line.contains('\u{202e}'));

    let text = folder.succeed("maps --scenario odd.xml --format text");
    assert!(text.starts_with(spelled_out) && !text.contains('\u{202e}'), "{text}");

    folder.succeed("maps --scenario odd.xml --out odd.tmx");
    let text = folder.read("odd.tmx");
    let document = roxmltree::Document::parse(&text).unwrap();
    let attributes = document.descendants().flat_map(|node| node.attributes());
    assert_eq!(attributes.filter(|it| it.value() == spelled_out).count(), 3);
}
