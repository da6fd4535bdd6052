//! A scenario's own tiles, in every format that `westerlies maps` writes and back.

use rules::Tile;
use serde_json::{Value, json};

use crate::pictures::{Picture, play_gif};
use crate::program::Folder;
use crate::tmx_file::TmxFile;
use crate::worlds::{assert_same_voyage, generate};

/// A plain town and a castle, a mine beside a mountain, a moat that flows and one that is still,
/// and a tile that is named like weather. The second map is small, and leaves its own to chance.
pub const BOARD: &str = r##"<scenario name="Board">
  <tile name="gold mine" like="mountain" symbol="&amp;" colour="#ffcc11"/>
  <tile name="castle" like="town" symbol="K" colour="#b0263a"/>
  <tile name="moat" like="water" symbol="é" colour="#123456"/>
  <tile name="storm" like="ocean" symbol='"' colour="#654321"/>
  <map name="drawn">
    <clear/> <draw x="2" y="2">1.K&amp;Meeé</draw>
    <settile type="moat" at="@(7,2)"/> <settile type="storm" at="@(0,0)"/>
    <town on="castle" name="Keep"/> <fill type="field"/>
  </map>
  <map name="random" width="14" height="11">
    <clear/> <river x="4" y="4" dir="E"/> <settile type="moat" at="@ALL" on="water"/>
    <settile type="castle" on="blank" count="2"/> <town/>
    <settile type="gold mine" on="blank" count="9"/> <country/>
  </map>
</scenario>"##;

/// The numbers that a layer holds for the first two of those.
const GOLD_MINE: u32 = 22;
const CASTLE: u32 = 23;

fn board() -> Folder {
    let folder = Folder::new();
    folder.write("board.xml", BOARD);
    folder
}

fn json_of(folder: &Folder, flags: &str) -> Value {
    serde_json::from_str(&folder.succeed(&format!("maps --format json --scenario {flags}")))
        .unwrap()
}

/// All that `--format json` says of the ground.
fn ground_of(folder: &Folder, flags: &str) -> Value {
    let world = json_of(folder, flags);
    let maps = world["maps"].as_array().unwrap().iter();
    let maps = maps.map(|map| json!([map["tiles"], map["flow"], map["towns"], map["winds"]]));
    json!([world["own_tiles"], Vec::from_iter(maps)])
}

#[test]
fn json_names_them_and_lists_them() {
    let folder = board();
    for flags in ["board.xml", "board.xml --terrain-only"] {
        let world = json_of(&folder, flags);
        let mine =
            json!({"name": "gold mine", "like": "mountain", "symbol": "&", "colour": "#ffcc11"});
        assert_eq!(
            (&world["own_tiles"][0], &world["own_tiles"][3]["name"]),
            (&mine, &json!("storm"))
        );
        let row = &world["maps"][0]["tiles"][2].as_array().unwrap()[2..10];
        assert_eq!(
            row,
            ["town", "field", "castle", "gold mine", "mountain", "moat", "water", "moat"]
        );
        assert_eq!(world["maps"][1]["tiles"].to_string().matches("gold mine").count(), 9);
    }
    assert_eq!(json_of(&folder, "isle.xml").get("own_tiles"), None);
}

#[test]
fn they_are_where_the_try_that_is_flown_put_them() {
    let folder = Folder::new();
    let steps =
        "<clear/><town/><town/><town/><settile type='gold' on='blank' count='30'/><country/>";
    for (rules, more) in [("endless", ""), ("expedition", "<outpost at='@(9,7)'/>")] {
        let tile = "<tile name='gold' like='lava'/>";
        folder.write(
            "a.xml",
            &format!("<scenario rules='{rules}'>{tile}<map>{steps}{more}</map></scenario>"),
        );
        for world in folder.succeed("maps --scenario a.xml --count 7 --format json").lines() {
            let tiles =
                serde_json::from_str::<Value>(world).unwrap()["maps"][0]["tiles"].to_string();
            assert_eq!(tiles.matches("gold").count(), 30, "{rules}");
        }
    }
}

#[test]
fn text_has_their_symbols_and_a_legend() {
    let folder = board();
    let text = |flags| folder.succeed(&format!("maps --scenario board.xml --format text {flags}"));
    for (flags, row) in
        [("", "~.1.2&Mé>é."), ("--winds mid", "~.1.2&Mé>é."), ("--terrain-only", "~.@.K&Mé=é.")]
    {
        let text = text(flags);
        assert!(
            text.contains(row) && text.contains("\n& gold mine, like mountain, #ffcc11\n"),
            "{text}"
        );
    }
    assert!(text("").contains("\n2 Keep (castle), with a letter"));
}

#[test]
fn a_flight_maps_pictures_have_their_colours_and_a_key() {
    let folder = board();
    folder.write(
        "plain.xml",
        &BOARD.replace(
            "</scenario>",
            "<tile name='unused' like='sand' colour='#fedcba'/></scenario>",
        ),
    );
    folder.succeed("maps --scenario plain.xml --out ring.png");
    let picture = Picture::from_png(&folder.path("ring.png"));
    let (maps, key) = picture.pixels.split_at(picture.width * (picture.height - 32));
    for colour in [[0xff, 0xcc, 0x11], [0xb0, 0x26, 0x3a], [0x12, 0x34, 0x56], [0x65, 0x43, 0x21]] {
        assert!(maps.contains(&colour) && key.contains(&colour), "{colour:?}");
    }
    assert!(!picture.pixels.contains(&[0xfe, 0xdc, 0xba]));
    folder.succeed("maps --scenario board.xml --out ring.gif");
    let mut has_gold = Vec::new();
    play_gif(&folder.path("ring.gif"), |frame, _| {
        has_gold.push(frame.pixels.contains(&[0xff, 0xcc, 0x11]))
    });
    assert_eq!((&has_gold[..3], has_gold.last()), (&[false, false, true][..], Some(&true)));
}

#[test]
fn xml_and_tmx_bring_back_the_same_world() {
    let folder = board();
    for (seed, flag) in (1..=4).flat_map(|seed| [(seed, ""), (seed, "--terrain-only")]) {
        let source = format!("board.xml --seed {seed} {flag}");
        folder.succeed(&format!("maps --scenario {source} --out copy.xml"));
        folder.succeed(&format!("maps --scenario {source} --out ring.tmx"));
        let import = folder.run(&format!("import ring.tmx {flag}"));
        assert_eq!((&import.stdout, &*import.stderr), (&folder.read("copy.xml"), ""));
        assert_eq!(
            ground_of(&folder, &format!("copy.xml --seed 99 {flag}")),
            ground_of(&folder, &source)
        );
        if flag.is_empty() {
            assert_same_voyage(&generate(&import.stdout, 99), &generate(BOARD, seed), &source);
        }
    }
}

#[test]
fn the_largest_drawings_have_room_for_castles_far_apart_or_a_long_moat() {
    let folder = Folder::new();
    let tiles = "<tile name='castle' like='town'/><tile name='moat' like='water'/>";
    let corners = "<settile type='castle' at='@(0,0)'/><settile type='castle' at='@(63,63)'/>";
    let moat =
        format!("<draw>{}</draw><settile type='moat' at='@ALL' on='water'/>", "e".repeat(64));
    for steps in [corners, &moat] {
        let map = format!("<map width='64' height='64'>{steps}<country/></map>");
        folder.write("big.xml", &format!("<scenario>{tiles}{map}</scenario>"));
        folder.succeed("maps --scenario big.xml --terrain-only --out copy.xml");
        let [big, copy] =
            ["big", "copy"].map(|it| ground_of(&folder, &format!("{it}.xml --terrain-only")));
        assert_eq!(copy, big);
    }
}

#[test]
fn scenarios_share_a_folder_and_a_changed_picture_is_kept() {
    let folder = board();
    folder.write("other.xml", &BOARD.replace("#ffcc11", "#eeeeee"));
    let export = |name: &str| {
        folder.succeed(&format!("maps --scenario {name}.xml --out out/{name}.tmx"));
        let text = folder.read(&format!("out/{name}.tmx"));
        format!("out/{}", text.rsplit("source=\"").next().unwrap().split('"').next().unwrap())
    };
    let (first, second) = (export("board"), export("other"));
    let has_gold =
        |name| Picture::from_png(&folder.path(name)).pixels.contains(&[0xff, 0xcc, 0x11]);
    assert!(has_gold(&first) && !has_gold(&second));
    assert_eq!(folder.list("out").len(), 5);
    for name in [&first, "out/westerlies-tiles.png"] {
        folder.write(name, "mine");
        export("board");
        assert_eq!(folder.read(name), "mine");
    }
}

fn import(file: &TmxFile) -> Value {
    file.folder.write("ring.tmx", &file.text);
    file.folder.succeed("import ring.tmx --out mine.xml");
    json_of(&file.folder, "mine.xml")
}

#[test]
fn they_can_be_painted_in_tiled_and_a_castle_that_is_dragged_stays_one() {
    let file =
        TmxFile::of(BOARD).paint("ground", (10, 10), GOLD_MINE).paint("ground", (12, 10), CASTLE);
    let file = file.move_town("Keep", (64.0, 96.0));
    let map = &import(&file)["maps"][0];
    let tiles = [(10, 10), (12, 10), (4, 6), (4, 2)].map(|(x, y)| &map["tiles"][y][x]);
    assert_eq!(tiles, ["gold mine", "castle", "castle", Tile::Field.name()]);
    assert_eq!(map["towns"].as_array().unwrap().len(), 3);
}

#[test]
fn a_tile_of_any_tileset_is_the_scenarios_own_if_it_says_what_it_is_like() {
    let mine = r#"</tileset><tileset firstgid="100" source="mine.tsj"/>"#;
    let file = TmxFile::export().replace("</tileset>", mine).paint("ground", (3, 3), 100);
    let tileset = |like: &str| {
        let properties = json!([{"name": "Like", "type": "string", "value": like},
            {"name": "color", "type": "color", "value": "#80112233"}]);
        let tiles = json!([{"id": 0, "type": "quarry", "properties": properties}]);
        file.folder.write(
            "mine.tsj",
            &json!({"tilewidth": 16, "tileheight": 16, "tiles": tiles}).to_string(),
        );
    };
    tileset("sand");
    let world = import(&file);
    assert_eq!(
        world["own_tiles"],
        json!([{"name": "quarry", "like": "sand", "symbol": "Q", "colour": "#112233"}])
    );
    assert_eq!(world["maps"][0]["tiles"][3][3], "quarry");
    tileset("snad");
    let cause =
        r#"the tileset's tile "quarry": Unknown built-in tile "snad". Did you mean "sand"?"#;
    file.refuse(cause);
}

#[test]
fn one_in_the_wrong_layer_or_with_no_name_is_refused() {
    TmxFile::of(BOARD).paint("mid wind", (3, 3), GOLD_MINE).refuse("gold mine is not an arrow");
    TmxFile::of(BOARD).replace(r#" type="moat""#, "").refuse("needs a class for a name");
}
