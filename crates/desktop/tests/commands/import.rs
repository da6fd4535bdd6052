//! `westerlies import`, on maps whose text is edited as Tiled would edit it.

use rules::Direction::{East, North, South, West};
use rules::{Layer, Tile, TownId};
use worldgen::built_ins;

use crate::program::{Folder, ISLE};
use crate::tmx_file::{TmxFile, arrow, ground, short_hop};
use crate::worlds::{generate, maps_of, spot, towns_of};

const FLIP_ACROSS: u32 = 1 << 31;
const FLIP_DOWN: u32 = 1 << 30;
const FLIP_DIAGONALLY: u32 = 1 << 29;
/// The third town of the first map, by its tile.
const NORTHOLT: (usize, usize) = (8, 12);

#[test]
fn an_unedited_map_gives_what_the_xml_format_does() {
    let folder = Folder::new();
    let terrain = r#"<map width="30" height="9"><town name="A"/><river/><country/></map><map/>"#;
    folder.write("terrain.xml", &format!("<scenario>{terrain}</scenario>"));
    let built_in = built_ins().map(|built_in| (built_in.key, ""));
    for (scenario, purpose) in built_in.chain([("terrain.xml", "--terrain-only")]) {
        for seed in 1..=3 {
            let maps = format!("maps --scenario {scenario} --seed {seed} {purpose}");
            folder.succeed(&format!("{maps} --out ring.tmx"));
            let outcome = folder.run(&format!("import ring.tmx --out new/mine.xml {purpose}"));
            assert_eq!(outcome.stderr, "Wrote new/mine.xml\n");
            assert_eq!(
                folder.read("new/mine.xml"),
                folder.succeed(&format!("{maps} --format xml"))
            );
        }
    }
    folder.refuse("import ring.tmx", 1, "Other sizes are for --terrain-only");
}

#[test]
fn a_map_from_the_first_release_keeps_its_ground_winds_and_towns() {
    let (isle, (world, warnings)) = (generate(ISLE, 1), TmxFile::released().import());
    let picture = |map: &rules::Map| map.picture(&Layer::ALL).to_string();
    assert_eq!(picture(&world.maps[0]), picture(&isle.maps[0]));
    assert_eq!((towns_of(&world, 0), &*warnings), (towns_of(&isle, 0), ""));

    let towns = towns_of(&isle, 0);
    let (world, _) = TmxFile::released().move_town(towns[0].0, (128.0, 80.0)).import();
    assert_eq!(towns_of(&world, 0), [(towns[0].0, 8, 5), towns[1]]);
}

#[test]
fn painted_ground_flow_and_winds_are_flown() {
    let (world, warnings) = TmxFile::export()
        .paint("ground", (20, 0), ground(Tile::Snow) | FLIP_ACROSS)
        .paint("ground", (22, 2), ground(Tile::Water))
        .paint("flow", (22, 2), arrow(South))
        .paint("flow", (23, 2), arrow(South))
        .paint("ground", (24, 0), 0)
        .paint("high wind", (25, 5), arrow(North))
        .paint("high wind", (26, 5), 0)
        .paint("mid wind", (30, 0), arrow(North))
        .import();
    let map = &world.maps[1];
    assert_eq!([map.tile(spot(0, 0)), map.tile(spot(4, 0))], [Tile::Snow, Tile::Ocean]);
    assert_eq!([map.flow[2][2], map.flow[2][3]], [Some(South), None]);
    assert_eq!(map.wind(Layer::High, spot(5, 5)), Some(North));
    for warning in [
        r#"ring.tmx: warning: layer "ground", tile (24,0): this map's empty and blank tiles"#,
        r#"ring.tmx: warning: layer "mid wind", tile (30,0): this wind is turned east"#,
    ] {
        assert!(warnings.contains(warning), "{warnings}");
    }
}

#[test]
fn a_flipped_or_rotated_arrow_means_the_way_it_points() {
    for (number, wind) in [
        (arrow(West) | FLIP_ACROSS, East),
        (arrow(North) | FLIP_DOWN, South),
        (arrow(North) | FLIP_ACROSS, North),
        (arrow(East) | FLIP_DIAGONALLY | FLIP_ACROSS, South),
        (arrow(East) | FLIP_DIAGONALLY | FLIP_DOWN, North),
        (arrow(West) | FLIP_DIAGONALLY | FLIP_ACROSS | FLIP_DOWN, South),
    ] {
        let (world, _) = TmxFile::export().paint("high wind", (5, 5), number).import();
        assert_eq!(world.maps[0].wind(Layer::High, spot(5, 5)), Some(wind), "{number:x}");
    }
}

#[test]
fn a_town_moves_with_its_object_or_its_tile_or_both() {
    let hop = short_hop();
    let mut towns = towns_of(&hop, 0);
    towns[2] = ("Northolt", 10, 7);
    let object = |file: TmxFile| file.move_town("Northolt", (155.5, 118.0));
    let tile = |file: TmxFile| {
        let file = file.paint("ground", NORTHOLT, ground(Tile::Sand));
        file.paint("ground", (10, 7), ground(Tile::Town))
    };
    let export = TmxFile::export;
    for file in [object(export()), tile(export()), object(tile(export()))] {
        let (world, _) = file.import();
        assert_eq!(towns_of(&world, 0), towns);
        let left = world.maps[0].tile(spot(NORTHOLT.0, NORTHOLT.1));
        assert!([Tile::Sand, Tile::Field, Tile::Trees].contains(&left), "{left:?}");
    }
    let (world, _) = export().move_town("Northolt", (480.0, 80.0)).import();
    assert_eq!((towns_of(&world, 0).len(), towns_of(&world, 1)[0]), (3, ("Northolt", 10, 5)));
}

#[test]
fn towns_are_added_renamed_and_deleted() {
    let point = r#"<object id="30" name="Point &amp; Co" x="400" y="100"><point/></object>"#;
    let stamp = r#"<object id="31" name="Stamp" gid="15" x="720" y="96" width="16" height="16"/>"#;
    let (world, warnings) = TmxFile::export()
        .cut(r#"<object id="7""#, "</object>")
        .replace("Cinder Quay", "Ember")
        .add_towns(&format!("{point}{stamp}"))
        .paint("ground", (65, 3), ground(Tile::Town))
        .paint("ground", (28, 4), ground(Tile::Sand))
        .import();
    assert!(towns_of(&world, 0).iter().all(|town| town.0 != "Northolt"));
    let second = towns_of(&world, 1);
    let expected = [("Appleport", 8, 4), ("Ember", 8, 10), ("Point & Co", 5, 6)];
    assert_eq!([second[0], second[2], second[4]], expected);
    assert_eq!(world.maps[0].towns[2].letter_to, TownId { map: 1, town: 2 });
    assert_eq!(towns_of(&world, 2)[4], ("Stamp", 5, 5));
    assert!(matches!(towns_of(&world, 3)[4], (name, 5, 3) if !name.is_empty()));
    for warning in ["(8,12): no town's object is here", "(28,4): this town was painted over"] {
        assert!(warnings.contains(warning), "{warnings}");
    }
}

#[test]
fn a_letter_that_cannot_go_where_it_is_sent_is_left_to_the_seed() {
    let gone = TmxFile::export().cut(r#"<object id="11""#, "</object>");
    assert!(gone.import().1.contains("(15,8): the town that this letter is for is not there"));
    let behind = TmxFile::export().move_town("Appleport", (160.0, 112.0));
    assert!(behind.import().1.contains("(28,10): a letter must be for home, or for another"));
    let by_name = TmxFile::export().replace(r#"type="object" value="11""#, r#"value="Galewick""#);
    assert_eq!(by_name.import().0.maps[0].towns[1].letter_to, TownId { map: 3, town: 1 });
}

#[test]
fn groups_offsets_and_outside_tilesets_are_seen_through() {
    let file = TmxFile::export();
    let tileset = file.stretch("<tileset", "</tileset>");
    file.folder
        .write("tiles.tsx", &tileset.replace(r#"firstgid="1""#, "").replace("type", "class"));
    std::fs::remove_file(file.folder.path("westerlies-tiles.png")).unwrap();
    let file = file
        .replace(&tileset, r#"<tileset firstgid="1" source="tiles.tsx"/>"#)
        .replace("<layer ", r#"<group name="all" offsetx="-48" offsety="16"><layer "#)
        .replace("\n</map>", "</group></map>")
        .replace("mid wind", "Mid Wind");
    let (world, warnings) = file.import();
    assert_eq!((maps_of(&world), &*warnings), (maps_of(&short_hop()), ""));
    file.replace("tiles.tsx", "lost.tsx").refuse("it needs lost.tsx, which cannot be read");
}

#[test]
fn whole_maps_need_no_rectangles_and_strange_layers_are_reported() {
    let file = TmxFile::export().cut(r#"<objectgroup id="6""#, "</objectgroup>");
    let (world, warnings) = file.replace("low wind", "sketch").import();
    let tiles = |world: &rules::FullWorld| Vec::from_iter(world.maps.iter().map(|map| map.tiles));
    assert_eq!(tiles(&world), tiles(&short_hop()));
    assert!(warnings.contains(r#""sketch", tile (0,0): this layer is left out"#), "{warnings}");
}

#[test]
fn an_edit_that_cannot_be_flown_names_its_layer_and_tile() {
    let export = TmxFile::export;
    for (layer, place, number, cause) in [
        ("high wind", (43, 9), arrow(West), "High never blows west"),
        ("high wind", (43, 9), arrow(East) | FLIP_ACROSS, "High never blows west"),
        ("low wind", (3, 4), ground(Tile::Sand), "sand is not an arrow"),
        ("flow", (3, 4), ground(Tile::Water), "water is not an arrow"),
        ("ground", (79, 14), arrow(East), "an arrow is not ground"),
        ("ground", (5, 5), 500, "this tile means nothing"),
        ("ground", (39, 5), ground(Tile::Town), "a town cannot stand on its map's outer ring"),
    ] {
        let cause = format!("ring.tmx: layer \"{layer}\", tile ({},{}): {cause}", place.0, place.1);
        export().paint(layer, place, number).refuse(&cause);
    }
    for (pixels, cause) in [
        ((320.0, 80.0), "(20,5): a town cannot stand"),
        ((-40.0, 80.0), "(-2,5): this town is outside every map"),
        ((240.0, 128.0), "(15,8): two towns are on this tile"),
    ] {
        export().move_town("Northolt", pixels).refuse(&format!("layer \"towns\", tile {cause}"));
    }
    let crowd = (9..12).fold(export(), |file, x| file.paint("ground", (x, 7), ground(Tile::Town)));
    crowd.refuse(r#"layer "ground", tile (11,7): this town is over the limit of 6"#);
    let empty = export().cut(r#"<objectgroup id="7""#, "</objectgroup>");
    empty.refuse(r#"layer "towns", tile (0,0): the map "home" that starts here has no town"#);
    for (rectangle, cause) in [
        (r#"x="0" y="0" width="336""#, r#""maps", tile (0,0): this map is 21x15 tiles"#),
        (r#"x="16" y="0" width="320""#, r#""maps", tile (20,0): two maps overlap"#),
        (r#"x="0" y="16" width="320""#, r#""ground", tile (0,1): two maps overlap"#),
        (r#"x="0" y="-16" width="320""#, r#""ground", tile (0,14): this tile is outside every"#),
    ] {
        export().replace(r#"x="0" y="0" width="320""#, rectangle).refuse(cause);
    }
}

#[test]
fn a_damaged_file_is_refused_with_its_cause() {
    let nested = format!("{}<layer ", "<group>".repeat(10_000));
    for (old, new, cause) in [
        ("\n2,2,", "\n", "fewer tiles than its width and height need"),
        ("\n2,2,", "\n2,two,", "a layer's tiles are damaged"),
        ("csv", "base64", "a layer's tiles are damaged"),
        ("orthogonal", "isometric", "the map is isometric"),
        (r#"tilewidth="16""#, r#"tilewidth="0""#, "tiles have no size"),
        ("\"ground\"", "\"earth\"", "no layer called \"ground\""),
        (r#"value="40""#, r#"value="-1""#, "\"days\" is \"-1\""),
        ("</layer>", "</lair>", "not sound XML"),
        ("</map>", "", "not a sound TMX map"),
        ("<layer ", &nested, "nested over 32 deep"),
    ] {
        TmxFile::export().replace(old, new).refuse(cause);
    }
    let file = TmxFile::export().add_towns(r#"<object template="self.tx"/>"#);
    file.folder.write("self.tx", r#"<template><object template="self.tx"/></template>"#);
    file.refuse("files are named");

    file.folder.refuse("import nowhere.tmx", 1, "nowhere.tmx: cannot be read");
    file.folder.refuse("import isle.xml", 1, "Expected root element <map>");
    file.folder.refuse("import westerlies-tiles.png", 1, "not UTF-8 text");
    file.folder.refuse("import ring.tmx --out ./ring.tmx", 1, "being read");
}
