//! Weather, through every command.

use std::collections::HashSet;

use rules::{Direction, FullWorld, Layer, Spot, Tile, Weather};
use serde_json::{Value, json};

use crate::pictures::{Picture, play_gif};
use crate::program::{Folder, SQUALLS};
use crate::tmx_file::{STORM, THERMAL, TmxFile, arrow, ground};
use crate::worlds::{generate, maps_of, spot, weather_rows};

/// One map whose towns' names have room to keep off its weather.
const FRONT: &str = r#"<scenario><map>
  <town at="@(3,7)" name="A"/> <town at="@(15,4)" name="B"/> <country/>
  <weather kind="storm" at="@(3,10)" radius="2"/> <weather kind="thermal" at="@(12,0)"/>
</map></scenario>"#;

fn folder_with(xml: &str) -> Folder {
    let folder = Folder::new();
    folder.write("w.xml", xml);
    folder
}

#[test]
fn json_has_each_maps_rows() {
    let line = folder_with(SQUALLS).succeed("maps --scenario w.xml --format json");
    let (json, world) = (serde_json::from_str::<Value>(&line).unwrap(), generate(SQUALLS, 1));
    for map in 0..3 {
        assert_eq!(json["maps"][map]["weather"], json!(weather_rows(&world, map)));
    }
    assert!(['s', 't'].iter().all(|&symbol| weather_rows(&world, 2).concat().contains(symbol)));
}

#[test]
fn text_has_a_last_panel_on_the_maps_that_have_weather() {
    let (folder, world) = (folder_with(SQUALLS), generate(SQUALLS, 1));
    for (flag, layers) in [("", &Layer::ALL[..]), ("--winds low", &[Layer::Low])] {
        let text = folder.succeed(&format!("maps --scenario w.xml --format text {flag}"));
        assert!(text.contains(&world.maps[0].picture(layers).to_string()), "{text}");
        for map in [1, 2] {
            let clear = rules::Map { sky: rules::Sky::CLEAR, ..world.maps[map].clone() };
            let picture = clear.picture(layers).to_string();
            let rows = picture.lines().zip(weather_rows(&world, map));
            let panels = String::from_iter(rows.map(|(row, sky)| format!("{row}  {sky}\n")));
            assert!(text.contains(&panels), "{text}");
        }
        let headings = text.matches(&format!("{:22}Weather\n", "High")).count();
        assert_eq!(headings, if flag.is_empty() { 2 } else { 0 });
    }
}

#[test]
fn drawings_and_tiled_maps_give_back_the_weather_the_winds_and_par() {
    const SEEDS: u32 = 30;
    let folder = folder_with(SQUALLS);
    for format in ["xml", "tmx"] {
        folder.succeed(&format!("maps --scenario w.xml --count {SEEDS} --out ring.{format}"));
    }
    for seed in 1..=SEEDS {
        let xml = folder.read(&format!("ring-{seed}.xml"));
        let (world, copy) = (generate(SQUALLS, seed), generate(&xml, seed + 1000));
        assert_eq!((maps_of(&copy), &copy.par), (maps_of(&world), &world.par), "seed {seed}");
        let with_weather = (0..3).filter(|&map| !world.maps[map].sky.is_clear());
        assert_eq!(xml.matches(r#"layer="weather""#).count(), with_weather.count());
        let imported = folder.run(&format!("import ring-{seed}.tmx"));
        assert_eq!((imported.stdout, &*imported.stderr), (xml, ""));
    }
}

#[test]
fn terrain_alone_has_no_weather() {
    let folder = folder_with(FRONT);
    folder.write("clear.xml", &FRONT.replace("storm", "clear").replace("thermal", "clear"));
    for format in ["png", "text", "json", "tmx", "xml"] {
        let [with, without] = ["w", "clear"].map(|name| {
            let flags = format!("--terrain-only --format {format} --out out");
            folder.succeed(&format!("maps --scenario {name}.xml {flags}"));
            std::fs::read(folder.path("out")).unwrap()
        });
        assert!(with == without && !String::from_utf8_lossy(&with).contains("weather"), "{format}");
    }
}

#[test]
fn weather_is_painted_and_erased_in_tiled() {
    let file = TmxFile::of(FRONT).paint("weather", (3, 10), 0).paint("weather", (4, 10), THERMAL);
    let (world, _) = file.paint("weather", (18, 10), STORM).import();
    assert_eq!(weather_rows(&world, 0)[10], ".ss.ts............s.");
    let (world, warnings) = TmxFile::export().paint("weather", (21, 0), STORM).import();
    assert_eq!((world.maps[1].sky.at(spot(1, 0)), &*warnings), (Weather::Storm, ""));
}

#[test]
fn weather_where_none_may_be_is_left_out_with_a_warning() {
    let (front, cause) = (|| TmxFile::of(FRONT), "a town or an outer column never has weather");
    let edges = front().paint("weather", (19, 2), THERMAL).paint("weather", (0, 9), STORM);
    for (file, start, end) in [
        (front().paint("weather", (15, 4), STORM), "(15,4): this storm", "\n"),
        (front().move_town("A", (48.0, 128.0)), "(3,8): this storm", "\n"),
        (edges, "(19,2): this thermal", "; so are 1 more on this map\n"),
    ] {
        let (_, warnings) = file.import();
        let warning = format!("layer \"weather\", tile {start} is left out, as {cause}{end}");
        assert!(warnings.contains(&warning), "{warnings}");
        file.folder.succeed("import ring.tmx --out mine.xml");
        let doubts = file.folder.run("check mine.xml").stderr;
        assert!(!doubts.contains("weather"), "{doubts}");
    }
}

#[test]
fn a_small_map_may_have_weather_at_its_own_edge_and_none_beyond() {
    let narrow =
        TmxFile::of(FRONT).replace(r#"x="0" y="0" width="320""#, r#"x="16" y="0" width="288""#);
    let sides = (0..15).flat_map(|y| [(0, y), (19, y)]);
    let file = sides.fold(narrow, |file, place| file.paint("ground", place, 0));
    let (world, warnings) = file.paint("weather", (19, 3), STORM).import();
    assert!(warnings.contains("(19,3): the weather outside every map is left out"), "{warnings}");
    assert_eq!(weather_rows(&world, 0), weather_rows(&generate(FRONT, 2), 0));
}

#[test]
fn weather_that_traps_is_shrunk_with_a_warning() {
    let round_a_town = (11..19).flat_map(|x| (0..9).map(move |y| (x, y)));
    let file = round_a_town.fold(TmxFile::of(FRONT), |file, it| file.paint("weather", it, THERMAL));
    let (world, warnings) = file.import();
    let left = Spot::all().filter(|&spot| world.maps[0].sky.at(spot) == Weather::Thermal).count();
    // The town's own tile has none.
    assert!((36..8 * 9 - 1).contains(&left), "{left}");
    assert!(warnings.contains("this thermal is left out"), "{warnings}");
}

#[test]
fn a_tile_in_the_wrong_layer_is_told_where_it_belongs() {
    for (layer, number, cause) in [
        ("ground", STORM, r#"storm is not ground. Paint it in the layer "weather""#),
        ("mid wind", THERMAL, r#"thermal is not an arrow. Paint it in the layer "weather""#),
        ("weather", ground(Tile::Sand), r#"sand is not weather. Paint it in the layer "ground""#),
        ("weather", arrow(Direction::East), "an arrow is not weather"),
    ] {
        let cause = format!("layer \"{layer}\", tile (5,5): {cause}");
        TmxFile::export().paint(layer, (5, 5), number).refuse(&cause);
    }
}

#[test]
fn every_picture_tells_each_tiles_weather_by_its_colour() {
    let folder = folder_with(FRONT);
    // The flags, the map's corner on the page, and the side of a tile.
    for (flags, corner, side) in [
        ("", (12, 48), 16),
        ("--winds mid", (12, 48), 16),
        ("--count 2", (12, 84), 16),
        ("--count 49", (12, 84), 8),
    ] {
        folder.succeed(&format!("maps --scenario w.xml {flags} --out w.png"));
        let picture = Picture::from_png(&folder.path("w.png"));
        assert!(shows_weather(&picture, corner, side, &generate(FRONT, 1)), "{flags}");
    }
    folder.succeed("maps --scenario w.xml --winds low --out w.gif");
    let (world, mut frames) = (generate(FRONT, 1), Vec::new());
    play_gif(&folder.path("w.gif"), |it, _| frames.push(shows_weather(it, (0, 0), 32, &world)));
    assert!(frames.ends_with(&[false, true, true]), "{frames:?}");
}

/// Whether violet marks just the first map's storms, and orange just its thermals.
fn shows_weather(
    picture: &Picture,
    corner: (usize, usize),
    side: usize,
    world: &FullWorld,
) -> bool {
    let seen = |spot: Spot| {
        let (left, top) = (corner.0 + spot.x() * side, corner.1 + spot.y() * side);
        let pixels = (0..side * side).map(|at| picture.at(left + at % side, top + at / side));
        let pixels: Vec<_> = pixels.map(|pixel| pixel.map(i32::from)).collect();
        let fills =
            |is_hue: fn(&&[i32; 3]) -> bool| pixels.iter().filter(is_hue).count() > side * side / 3;
        match () {
            () if fills(|[r, g, b]| r - g > 8 && b - g > 25) => Weather::Storm,
            () if fills(|[r, g, b]| r - g > 20 && r - g > g - b && g > b) => Weather::Thermal,
            () => Weather::Clear,
        }
    };
    let sky = &world.maps[0].sky;
    assert_eq!(HashSet::<Weather>::from_iter(Spot::all().map(|spot| sky.at(spot))).len(), 3);
    Spot::all().all(|spot| seen(spot) == sky.at(spot))
}

#[test]
fn the_autopilot_and_the_bots_fly_through_it() {
    let folder = folder_with(SQUALLS);
    let flown = folder.succeed("fly --scenario w.xml");
    assert!(flown.contains("with 5 of 5 letters"), "{flown}");
    let table = folder.succeed("bots --scenario w.xml --count 5");
    let planner = table.lines().find(|line| line.contains("Planner")).unwrap();
    assert!(planner.contains("|  0.0 |  100.0% | 100.0% |"), "{table}");
}
