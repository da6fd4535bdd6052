//! Turning a recipe into a flight map: centring, the outer ring, towns, retries and previews.

use rules::{Map, Spot, Tile};
use worldgen::{BUILT_IN_SCENARIOS, Landscaper};

use crate::land::{Land, terrain_only};
use crate::{describe, finish, ground, one_map, refusal, scenario};

fn map_of(attributes: &str, steps: &str) -> Map {
    ground(&scenario(one_map(attributes, steps)), 1, 0).expect("a flyable map")
}

/// Why a recipe that the reader accepts gives no map.
fn failure(steps: &str) -> String {
    describe(&ground(&scenario(one_map("", steps)), 1, 0).expect_err("no flyable map"))
}

fn town(x: usize, y: usize) -> String {
    format!("\n<settile type='town' at='@({x},{y})'/>")
}

fn town_places(map: &Map) -> Vec<(usize, usize)> {
    map.towns.iter().map(|town| (town.spot.x(), town.spot.y())).collect()
}

#[test]
fn a_smaller_map_is_centred_in_ocean() {
    let map = map_of(r#"width="9" height="8""#, &format!(r#"<fill type="sand"/>{}"#, town(0, 0)));
    assert_eq!(town_places(&map), [(5, 3)]);
    for spot in Spot::all() {
        let is_inside = (5..14).contains(&spot.x()) && (3..11).contains(&spot.y());
        assert_eq!(map.tile(spot) != Tile::Ocean, is_inside, "{spot:?}");
    }
}

#[test]
fn the_outer_ring_and_blank_tiles_become_ocean() {
    let steps =
        r#"<waterway x="0" y="7" dir="E"/><settile type="sand" at="@ALL" maxy="1"/><town/>"#;
    let map = map_of("", steps);
    assert_eq!((map.tiles[0], map.tiles[14]), ([Tile::Ocean; 20], [Tile::Ocean; 20]));
    assert_eq!(map.tiles[1][..2], [Tile::Ocean, Tile::Sand]);
    assert_eq!(map.tiles[1][18..], [Tile::Sand, Tile::Ocean]);
    assert!(map.flow[7][0].is_none() && map.flow[7][1].is_some());
    assert!(Spot::all().all(|spot| map.tile(spot) != Tile::Blank));
}

#[test]
fn towns_keep_the_order_placed_and_overwritten_ones_are_dropped() {
    let erase = r#"<settile type="sand" at="@(9,9)"/>"#;
    let steps = [town(9, 9), town(7, 7), town(2, 2), erase.into(), town(5, 5), town(7, 7)].concat();
    assert_eq!(town_places(&map_of("", &steps)), [(7, 7), (2, 2), (5, 5)]);
}

#[test]
fn a_given_name_stays_with_its_town() {
    let steps =
        r#"<town name="Gone"/><clear/><town in="SE"/><town in="NW" name="Fen &amp; Fell"/>"#;
    let map = map_of("", steps);
    assert_eq!([&map.towns[0].name, &map.towns[1].name], ["", "Fen & Fell"]);
    assert!(map.towns[1].spot.x() < 10 && map.towns.len() == 2);
    assert_eq!(map.recipe_name, "m");
}

#[test]
fn the_reader_refuses_towns_that_no_seed_can_mend() {
    let refusal = |steps: &str| refusal(one_map("", steps));
    let no_town = r#"1:20: The map "m" has no town."#;
    assert_eq!(refusal("<town/><clear/>"), no_town);
    assert_eq!(refusal(r#"<town/><settile type="sand" at="@ALL"/>"#), no_town);
    assert_eq!(refusal(r#"<settile type="town" count="0"/>"#), no_town);
    assert_eq!(
        refusal(&town(19, 4)),
        r#"2:1: The map "m" has a town at (19,4), on the outer ring, which is always ocean."#
    );
    let too_many = |line| format!(r#"{line}:1: The map "m" has more than 6 towns."#);
    assert_eq!(refusal(&"\n<town/>".repeat(9)), too_many(8));
    assert_eq!(refusal(&(1..=7).map(|x| town(x, 1)).collect::<String>()), too_many(8));
    assert_eq!(refusal("\n<settile type='town' count='7-9'/>"), too_many(2));
    assert_eq!(refusal("\n<settile type='town' at='@ALL'/>"), too_many(2));
}

#[test]
fn the_reader_accepts_towns_that_a_later_step_mends() {
    let mend = r#"<settile type="sand" on="town" at="@ALL" maxx="1"/>"#;
    let steps: String = (0..=7).map(|x| town(x, 3)).collect();
    assert_eq!(map_of("", &(steps + mend)).towns.len(), 6);
    assert_eq!(map_of("", &town(3, 3).repeat(8)).towns.len(), 1);
}

#[test]
fn a_map_that_cannot_be_flown_is_tried_again() {
    let scenario = scenario(one_map("", r#"<settile type="town" count="0-9"/>"#));
    let mut landscaper = Landscaper::new();
    let mut retried = 0;
    for seed in 0..100 {
        landscaper.start(seed, 0);
        let map = finish(&mut landscaper, &scenario, u32::MAX).unwrap();
        assert!(!map.towns.is_empty());
        let towns = Spot::all().filter(|&spot| map.tile(spot) == Tile::Town);
        assert_eq!(towns.count(), map.towns.len());
        retried += usize::from(landscaper.attempt() > 0);
    }
    assert!(retried > 40, "{retried}");
}

#[test]
fn after_the_last_try_the_error_names_the_map_and_the_cause() {
    let tries = r#"After 32 tries, the map "m" has"#;
    assert_eq!(failure("<settile type='town' on='lava'/>"), format!("1:20: {tries} no town."));
    assert_eq!(
        failure("<clear/>\n<fill type='town'/>"),
        format!("2:1: {tries} more than 6 towns.")
    );
    assert_eq!(
        failure("<fill type='snow'/>\n<town/>"),
        format!("2:1: {tries} no low land or water for this town.")
    );
    assert!(failure("<settile type='town' maxy='0'/>").contains(",0), on the outer ring"));
}

#[test]
fn a_scenario_read_for_terrain_alone_is_an_error_and_no_panic() {
    let large = terrain_only((21, 15), "<town/>");
    assert!(ground(&large, 1, 0).unwrap_err().to_string().starts_with("width 21 cannot be flown"));
    assert!(ground(&large, 1, 1).is_err());
}

#[test]
fn every_budget_gives_the_same_ground() {
    let scenario = scenario(BUILT_IN_SCENARIOS[2].xml);
    // One landscaper serves throughout, so anything that it carried over would show.
    let mut landscaper = Landscaper::new();
    for (index, seed) in (0..scenario.maps().len()).flat_map(|index| [(index, 1), (index, 2)]) {
        for units in [1, 37, 45_000] {
            landscaper.start(seed, index);
            assert_eq!(finish(&mut landscaper, &scenario, units), ground(&scenario, seed, index));
        }
    }
}

#[test]
fn previews_lead_from_a_blank_map_to_the_finished_one() {
    let scenario = scenario(one_map(r#"width="18" height="13""#, "<continent/><town/>"));
    let recipe = &scenario.maps()[0];
    let names = crate::step_names(recipe);
    let expected = "stamp stamp stamp stamp stamp oceans lowlands midlands highlands smooth town";
    assert_eq!(names.join(" "), expected);

    let mut landscaper = Landscaper::new();
    let centre = Spot::new(10, 7).unwrap();
    let mut preview = |steps| {
        landscaper.start_preview(4, 0, 0, steps);
        (finish(&mut landscaper, &scenario, 100).unwrap(), landscaper.relief(centre))
    };
    let ((blank, flat), (stamped, raised)) = (preview(0), preview(1));
    assert_eq!((blank.tile(centre), stamped.tile(centre), flat), (Tile::Blank, Tile::Blank, 0));
    assert!(raised > 0 && preview(10).0.towns.is_empty());
    let (finished, relief) = preview(11);
    assert_eq!(finished, ground(&scenario, 4, 0).unwrap());
    assert_eq!(u32::from(relief), Land::of(&scenario, 0, 4).relief((9, 6)));
}
