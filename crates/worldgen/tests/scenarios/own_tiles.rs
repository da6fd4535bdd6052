//! `tile`: the tiles that a scenario adds to the game's.

use rules::{Direction, FullWorld, Layer, Map, Spot, Tile, Weather};
use worldgen::{Landscaper, Reader, Review, Scenario, Use};

use crate::land::Land;
use crate::{finish, read_in_slices, refusal, scenario};

pub const TILES: &str = "<tile name='goldmine' like='mountain' symbol='G' colour='#ffcc00'/>\
    <tile name='castle' like='town' symbol='K'/><tile name='moat' like='water' symbol='m'/>\
    <tile name='deep' like='ocean' symbol='d'/>";

fn file(attributes: &str, steps: &str) -> String {
    format!("<scenario>{TILES}\n<map {attributes}>{steps}</map></scenario>")
}

/// The symbols that a drawing of one `row` has after some `steps`.
fn after(row: &str, steps: &str) -> String {
    let size = format!("width='{}' height='1'", row.len());
    picture(&file(&size, &format!("<draw>{row}</draw>{steps}")))
}

fn picture(xml: &str) -> String {
    let scenario = Scenario::parse(xml.as_bytes(), Use::TerrainOnly).unwrap();
    let symbol = |cell: &worldgen::Cell| match cell.own_tile() {
        Some(number) => scenario.own_tiles()[number].symbol,
        None => cell.tile().symbol(),
    };
    Land::of(&scenario, 0, 1).cells.iter().map(symbol).collect()
}

fn declaring(tiles: &str) -> String {
    format!("<scenario>\n{tiles}<map><town/></map></scenario>")
}

#[test]
fn its_name_works_wherever_a_tiles_does_and_is_spelled_as_loosely() {
    assert_eq!(after("?M?", "<fill type='Gold Mine'/>"), "GMG");
    assert_eq!(after(".M.", "<settile type='GOLDMINE' at='@ALL' on='field'/>"), "GMG");
    assert_eq!(after("GM.m", "<settile type='sand' at='@ALL' on='moat, goldmine'/>"), ":M.:");
    assert_eq!(after(".G..M.", "<settile type='sand' at='@ALL' beside='goldmine'/>"), ":G:.M.");
    assert_eq!(after("G", "<settile type='mountain'/>"), "M");
}

#[test]
fn land_and_sea_match_it_and_the_tile_that_it_is_like_does_not() {
    let sand = |filter| after("GMK@m=d~", &format!("<settile type='sand' at='@ALL' {filter}/>"));
    assert_eq!(sand("on='mountain,town,water,ocean'"), "G:K:m:d:");
    assert_eq!(sand("on='land'"), "::K@m=d~");
    assert_eq!(sand("on='sea'"), "GMK@m=::");
    assert_eq!(sand(""), "::::::::");
    assert_eq!(sand(&format!("on='{}'", Tile::NAMES.join(","))), "G:K:m:d:");
    assert_eq!(after("~K~~", "<settile type='sand' at='@ALL' beside='land'/>"), ":K:~");
}

#[test]
fn it_is_flown_as_the_tile_that_it_is_like() {
    let world = |mine, castle, moat| {
        let steps = format!(
            "<clear/><river/><settile type='{moat}' at='@ALL' on='water'/>
            <settile type='{castle}' on='blank' count='3'/>
            <settile type='{mine}' on='blank' count='20'/><country/>"
        );
        FullWorld::generate(&scenario(file("", &steps)), 3).unwrap()
    };
    let (own, plain) = (world("goldmine", "castle", "moat"), world("mountain", "town", "water"));
    assert!(own.maps == plain.maps && own.maps[0].towns.len() == 3);
}

#[test]
fn a_town_step_names_a_castle_and_leaves_it_one() {
    let steps = "<draw x='3' y='3'>K.K.@</draw><town at='@(3,3)' name='West'/>
        <town on='castle' minx='4' name='East'/>";
    let scenario = scenario(file("", steps));
    let mut landscaper = Landscaper::new();
    landscaper.start(1, 0);
    let map = finish(&mut landscaper, &scenario, u32::MAX).unwrap();
    assert_eq!(Vec::from_iter(map.towns.iter().map(|it| it.name.as_str())), ["West", "East", ""]);
    let own = landscaper.own_tiles(&scenario, &map).map(|(spot, number)| (spot.x(), number));
    assert_eq!(Vec::from_iter(own), [(3, 1), (5, 1)]);
}

#[test]
fn castles_count_as_towns() {
    assert!(refusal(file("", "<draw x='1' y='1'>KKKKKKK</draw>")).contains("more than 6 towns"));
    assert!(refusal(file("", "<settile type='castle' at='@(0,0)'/>")).contains("outer ring"));
    let razed = "<draw x='1' y='1'>KKKKKKK</draw><settile type='sand' on='castle' count='2'/>";
    assert_eq!(FullWorld::generate(&scenario(file("", razed)), 1).unwrap().town_count(), 5);
}

#[test]
fn the_sea_takes_the_outer_ring_unless_land_is_drawn_there() {
    let steps = "<town/><draw>G</draw><settile type='goldmine' at='@(1,0)'/>
        <settile type='deep' at='@(2,0)'/>";
    let (scenario, mut landscaper) = (scenario(file("", steps)), Landscaper::new());
    landscaper.start(1, 0);
    let map = finish(&mut landscaper, &scenario, u32::MAX).unwrap();
    let own = landscaper.own_tiles(&scenario, &map).map(|(spot, number)| (spot.x(), number));
    assert_eq!(Vec::from_iter(own), [(0, 0), (2, 3)]);
}

#[test]
fn winds_and_weather_tell_it_from_the_tile_that_it_is_like() {
    // The map is centred, so its (2,2) is (7,5).
    let map = |steps: &str| -> Map {
        let steps = format!("<draw x='2' y='2'>G.M.@</draw>{steps}");
        let xml = file("width='10' height='9'", &steps);
        FullWorld::generate(&scenario(xml), 1).unwrap().maps[0].clone()
    };
    let storms = |filter| {
        let map = map(&format!("<weather kind='storm' at='@ALL' radius='0' {filter}/>"));
        let spots = Spot::all().filter(|&spot| map.sky.at(spot) == Weather::Storm);
        Vec::from_iter(spots.map(|spot| (spot.x(), spot.y())))
    };
    assert_eq!(storms("on='goldmine'"), [(7, 5)]);
    assert_eq!(storms("on='mountain'"), [(9, 5)]);
    assert_eq!(storms("on='land' beside='goldmine'"), [(8, 5)]);
    let map = map("<wind layer='high' dir='S' on='goldmine'/>");
    let high = |x| map.wind(Layer::High, Spot::new(x, 5).unwrap());
    assert_eq!([high(7), high(9)], [Some(Direction::South), Some(Direction::East)]);
}

#[test]
fn it_may_stand_anywhere_in_the_scenario() {
    let define = "<define name='dig'><settile type='goldmine' on='land'/></define>";
    let maps = "<map from='earth/Europe'><call name='dig'/></map>\
        <map><town name='Ely'/><draw x='1' y='1'>Gm</draw></map>";
    let first = scenario(format!("<scenario>{TILES}{define}{maps}</scenario>"));
    assert_eq!(Land::of(&first, 0, 1).cells.iter().filter(|it| it.own_tile().is_some()).count(), 1);
    for parts in [[define, TILES, maps], [maps, TILES, define], [maps, define, TILES]] {
        let xml = format!("<scenario>{}</scenario>", parts.concat());
        assert_eq!(read_in_slices(&mut xml.as_bytes(), 1).0, Ok(first.identity()), "{xml}");
        assert_eq!(scenario(&xml).own_tiles(), first.own_tiles());
    }
    let drawn =
        "<scenario><map width='1' height='1'><draw>X</draw></map><TILE name='x' like='sand'/>";
    assert_eq!(picture(&format!("{drawn}</scenario>")), "X");
}

#[test]
fn a_reader_forgets_the_tiles_of_its_last_file() {
    let (mut reader, mut scenario) = (Reader::new(), Scenario::new());
    let mut count = |xml: String| {
        reader.start(Use::Flying);
        let budget = &mut worldgen::Budget::unlimited();
        reader.advance(&mut xml.as_bytes(), &mut scenario, budget).map(drop).unwrap();
        scenario.own_tiles().len()
    };
    assert_eq!([TILES, "", TILES].map(|tiles| count(declaring(tiles))), [4, 0, 4]);
}

#[test]
fn only_what_changes_a_world_is_in_the_identity() {
    let xml = file("", "<town/><draw x='1' y='1'>G</draw><settile type='moat' on='deep'/>");
    let with = |old, new| scenario(xml.replace(old, new)).identity();
    let same = scenario(&xml).identity();
    assert_eq!([with("moat", "ditch"), with("G", "X"), with("#ffcc00", "#123")], [same; 3]);
    for (old, new) in [
        ("like='mountain'", "like='snow'"),
        ("like='water'", "like='sand'"),
        ("type='moat'", "type='water'"),
        ("on='deep'", "on='castle'"),
        (">G<", ">M<"),
    ] {
        assert_ne!(with(old, new), same, "{new}");
    }
}

#[test]
fn a_colour_has_three_or_six_digits_and_a_symbol_is_any_one_character() {
    for colour in ["#fc0", "#FFCC00", "ffcc00", " FC0 "] {
        let read = scenario(declaring(&format!("<tile name='a' like='sand' colour='{colour}'/>")));
        assert_eq!(read.own_tiles()[0].colour, 0xff_cc00, "{colour}");
    }
    let tiles = ["&amp;", "&quot;", "]", "é", "⛏"].into_iter().enumerate();
    let tiles =
        tiles.map(|(number, it)| format!("<tile name='t{number}' like='sand' symbol='{it}'/>"));
    let map = "<map width='5' height='2'><draw>\n&amp;\"]é⛏\n⛏ é ] \" &amp;\n</draw></map>";
    let xml = format!("<scenario>{}{map}</scenario>", String::from_iter(tiles));
    assert_eq!(picture(&xml), "&\"]é⛏⛏é]\"&");
}

#[test]
fn a_tile_is_dealt_the_symbol_and_the_colour_that_it_lacks() {
    let read = scenario(declaring(
        "<tile name='gold' like='sand'/><tile name='gems' like='sand' symbol='G'/>\
        <tile name='stone' like='sand'/><tile name='金' like='sand'/>",
    ));
    assert_eq!(String::from_iter(read.own_tiles().iter().map(|it| it.symbol)), "gGTA");
}

#[test]
fn there_may_be_sixteen_like_any_tile() {
    for like in &Tile::ALL[1..] {
        let tile = |number| format!("<tile name='t{number}' like='{}'/>", like.name());
        let tiles = String::from_iter((0..16).map(tile));
        let all = scenario(declaring(&tiles)).own_tiles().to_vec();
        assert!((0..16).all(|it| all[..it].iter().all(|other| other.colour != all[it].colour)));
        let row = String::from_iter(all.iter().map(|it| it.symbol));
        let steps = format!("<draw>{row}</draw><settile type='t0' on='t15'/>");
        let xml = format!("<scenario>{tiles}<map width='16' height='1'>{steps}</map></scenario>");
        assert_eq!(picture(&xml), format!("{}{}", &row[..15], &row[..1]));
        let read = Scenario::parse(xml.as_bytes(), Use::TerrainOnly).unwrap();
        assert_eq!(Land::of(&read, 0, 1).all(*like).len(), 16);
        assert!(refusal(declaring(&(tiles + &tile(16)))).contains("limit of 16 tiles"));
    }
}

#[test]
fn a_step_that_lays_one_is_not_idle_and_one_that_finds_none_is() {
    let warnings = |steps: &str| {
        let xml = file("", &format!("<town at='@(3,3)'/><draw x='5' y='5'>MM</draw>{steps}"));
        let review = Review::of_seeds(&scenario(xml), |_| true, 1..=20);
        Vec::from_iter(review.warnings().iter().map(ToString::to_string))
    };
    let uses = "<weather kind='storm' on='goldmine'/><wind layer='high' dir='S' on='goldmine'/>";
    assert_eq!(warnings(&format!("<settile type='goldmine' on='mountain'/>{uses}")), [""; 0]);
    assert_eq!(warnings(uses).iter().filter(|it| it.contains("never did anything")).count(), 2);
}

#[test]
fn faults_are_named() {
    let tiles = [
        "<tile like='sand'/>",
        "<tile name='a'/>",
        "<tile name='a' like='blank'/>",
        "<tile name='a' like='montain'/>",
        "<tile name='a' like='sand'/><tile name='b' like='a'/>",
        "<tile name='Warm Forest' like='sand'/>",
        "<tile name='sea' like='sand'/>",
        "<tile name='gold-mine' like='sand'/><tile name='GoldMine' like='sand'/>",
        "<tile name='a,b' like='sand'/>",
        "<tile name='' like='sand'/>",
        "<tile name='a name that is far too long' like='sand'/>",
        "<tile name='a' like='sand' symbol='M'/>",
        "<tile name='a' like='sand' symbol='#'/>",
        "<tile name='a' like='sand' symbol='&lt;'/>",
        "<tile name='a' like='sand' symbol='w'/>",
        "<tile name='a' like='sand' symbol='7'/>",
        "<tile name='a' like='sand' symbol=' '/>",
        "<tile name='a' like='sand' symbol='GM'/>",
        "<tile name='gold' like='sand' symbol='G'/><tile name='b' like='sand' symbol='G'/>",
        "<tile name='a' like='sand' color='#fc0'/>",
        "<tile name='a' like='sand' colour='gold'/>",
        "<tile name='a' like='sand' colour='#'/>",
        "<tile name='a' like='sand'>",
        "<map><tile name='a' like='sand'/></map>",
        "<map><fill type='gold'/></map><tile name='gold' like='sand' color='#fc0'/>",
        "<map><fill type='gold'/></map><!-- <tile name='gold' like='sand'/> -->",
        "<map><fill type='enchanted-forrest'/></map><tile name='enchanted-forest' like='trees'/>",
    ];
    let steps = [
        "<fill type='goldmien'/>",
        "<town on='sand,castel'/>",
        "<fill type='quarry'/>",
        "<draw>X</draw>",
        "<draw layer='mid'>G</draw>",
    ];
    let cases = tiles.map(|it| (it, declaring(it))).into_iter();
    let cases = cases.chain(steps.map(|it| (it, file("", it))));
    let lines = cases.map(|(case, xml)| format!("{case}\n    {}\n", refusal(xml)));
    insta::assert_snapshot!(String::from_iter(lines));
}
