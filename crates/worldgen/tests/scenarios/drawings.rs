//! `draw`, and towns that are placed, named and addressed.

use rules::{Direction, FullWorld, Map, Spot, Tile, TownId};
use worldgen::{Cell, Terrain};

use crate::land::{check, terrain_only};
use crate::{describe, ground, one_map, scenario};

fn map_of(attributes: &str, steps: &str, seed: u32) -> Map {
    ground(&scenario(one_map(attributes, steps)), seed, 0).expect("a flyable map")
}

fn towns(map: &Map) -> Vec<(usize, usize, &str)> {
    map.towns.iter().map(|town| (town.spot.x(), town.spot.y(), &*town.name)).collect()
}

#[test]
fn a_drawing_lays_every_symbol_where_it_is_put() {
    check(
        "<fill type='sand'/><draw x='1' y='1'>~-=:.,t RWCMSL@ nesw?#? ^>v&lt;#?#</draw>",
        ":::::::: :~-=:.,t :RWCMSL@ :^>v<::: :^>v<:::",
    );
    check("<draw>ee ee</draw><draw>=? ?.</draw>", "=> >.");
}

#[test]
fn a_drawing_may_be_spelled_in_any_way_that_xml_allows() {
    let identity =
        |rows: &str| scenario(one_map("", &format!("<draw x='1' y='1'>{rows}</draw>"))).identity();
    for rows in [
        "\r\n\t1w?\r\n\tnes\r\n",
        "1&lt;# ^&gt;v",
        "1&#60;?&#10;nes",
        "<![CDATA[1<?\n^>v]]>",
        "1w? <!-- the river -->\n nes",
        "1w<!-- mid-row -->?\u{a0}nes",
    ] {
        assert_eq!(identity(rows), identity("1w? nes"), "{rows}");
    }
    for rows in ["1w?nes", "1w ?n es", "@w? nes", "1W? nes"] {
        assert_ne!(identity(rows), identity("1w? nes"), "{rows}");
    }
}

#[test]
fn drawn_towns_go_by_number_and_then_in_reading_order() {
    let steps = "<town at='@(9,9)'/><draw x='1' y='1'>@.4 2.@</draw><town at='@(5,5)'/>";
    let expected = [(9, 9, ""), (1, 2, ""), (3, 1, ""), (1, 1, ""), (3, 2, ""), (5, 5, "")];
    assert_eq!(towns(&map_of("", steps, 1)), expected);
}

#[test]
fn a_town_step_names_a_drawn_town_and_leaves_its_turn() {
    let steps = "<draw x='1' y='1'>1.2.3</draw><town at='@(5,1)' name='C'/>
        <town on='town' maxx='2' name='A'/><town at='@(5,1)'/>";
    assert_eq!(towns(&map_of("", steps, 1)), [(1, 1, "A"), (3, 1, ""), (5, 1, "C")]);

    let scenario = terrain_only((30, 4), &format!("<settile type='town' at='@(20,3)'/>{steps}"));
    let mut cells = [Cell::BLANK; 120];
    let mut terrain = Terrain::new(&scenario.maps()[0], 1, 0, &mut cells);
    terrain.finish();
    let found = terrain.towns().map(|(x, y, name)| (x, y, name.map(|it| scenario.town_name(it))));
    let expected = [(20, 3, None), (1, 1, Some("A")), (3, 1, None), (5, 1, Some("C"))];
    assert_eq!(found.collect::<Vec<_>>(), expected);
}

#[test]
fn a_town_keeps_to_its_filters() {
    let land = "<fill type='ocean'/><draw x='4' y='4'>...... ..MM.. ......</draw>";
    for seed in 0..30 {
        let place = |attributes: &str| {
            let spot = map_of("", &format!("{land}<town {attributes}/>"), seed).towns[0].spot;
            (spot.x(), spot.y())
        };
        assert!([(6, 5), (7, 5)].contains(&place("on='mountain'")));
        assert!([(4, 5), (9, 5)].contains(&place("on='land' beside='sea' miny='5' maxy='5'")));
        assert_eq!(place("at='@(0-4,5)'"), (4, 5));
        assert_eq!(place("at='@(6,5)'"), (6, 5));
        assert!(matches!(place("in='south east' on='sea'"), (10..19, 7..14)));
    }
    let error = ground(&scenario(one_map("", "<town on='lava'/>")), 1, 0).unwrap_err();
    assert!(describe(&error).ends_with("has no free tile that passes this town's filters."));
}

#[test]
fn land_and_sea_stand_for_their_sorts() {
    let row = "<draw>?~-=:tM@</draw>";
    check(&format!("{row}<settile type='lava' at='@ALL' on='land'/>"), "?~-=LLL@");
    check(&format!("{row}<settile type='lava' at='@ALL' on='sea,town'/>"), "?LL=:tML");
    check("<draw>~@~~.</draw><settile type='lava' at='@ALL' beside='land'/>", "L@LL.");
}

#[test]
fn a_map_may_have_a_title_and_land_to_its_edge() {
    let steps = "<draw>eeM</draw><town/><fill type='sand'/>";
    let world = |attributes| FullWorld::generate(&scenario(one_map(attributes, steps)), 3).unwrap();
    let (plain, inland) = (world(""), world("title='The Steppe' edge='land'"));
    let map = &inland.maps[0];
    assert_eq!((&*map.name, &*map.recipe_name), ("The Steppe", "m"));
    assert!(Spot::all().all(|spot| map.tile(spot) != Tile::Ocean));
    assert_eq!((map.flow[0][0], plain.maps[0].flow[0][0]), (Some(Direction::East), None));
    assert_eq!(map.towns[0].spot, plain.maps[0].towns[0].spot);
}

#[test]
fn a_letter_goes_where_it_is_addressed() {
    let scenario = scenario(
        "<scenario>
          <map><town name='Home' to='far quay'/><town to='Home'/></map>
          <shuffle pick='1-2'><map><town to='Far Quay'/></map><map><town to='Far Quay'/></map></shuffle>
          <map><town/><town name='Far Quay' to='Home'/><town/></map>
        </scenario>",
    );
    for seed in 0..20 {
        let world = FullWorld::generate(&scenario, seed).unwrap();
        let last = world.maps.len() - 1;
        let quay = TownId { map: last as u8, town: 1 };
        assert!(world.maps[..last].iter().all(|map| map.towns[0].letter_to == quay));
        assert_eq!(world.maps[0].towns[1].letter_to, TownId::HOME);
        assert_eq!(world.maps[last].towns[1].letter_to, TownId::HOME);
    }
}

#[test]
fn a_map_is_tried_again_until_it_has_the_town_for_a_letter() {
    let file = |first: &str, second: &str| {
        scenario(format!("<scenario><map>{first}</map><map>{second}</map></scenario>"))
    };
    let sometimes = file("<town to='B'/>", "<oneof><town/><town name='B'/></oneof>");
    for seed in 0..20 {
        assert_eq!(FullWorld::generate(&sometimes, seed).unwrap().maps[1].towns[0].name, "B");
    }
    let failure =
        |first, second| FullWorld::generate(&file(first, second), 1).unwrap_err().to_string();
    assert!(failure("<town to='B'/>", "<town name='B'/><town name='B'/>").contains("exactly one"));
    assert!(failure("<town/><town name='B'/>", "<town to='B'/>").contains("must be home"));
}

#[test]
fn a_scenario_with_a_seed_has_one_world() {
    let xml = |attributes| {
        let map = "<map><continent/><town/><town/></map>";
        format!("<scenario {attributes}><shuffle>{}</shuffle></scenario>", map.repeat(4))
    };
    let (free, fixed) = (scenario(xml("")), scenario(xml("seed='77' about='One world.'")));
    let expected = FullWorld::generate(&free, 77).unwrap();
    assert_eq!((fixed.seed(), fixed.about(), free.seed()), (Some(77), "One world.", None));
    for asked in [0, 5] {
        let world = FullWorld::generate(&fixed, asked).unwrap();
        assert!(world.seed == 77 && world.maps == expected.maps);
        assert_eq!(ground(&fixed, asked, 2).unwrap().tiles, expected.maps[2].tiles);
    }
}
