//! The events that do not dig.

use std::collections::BTreeSet;

use rules::Tile;
use worldgen::BUILT_IN_SCENARIOS;

use crate::land::{Land, check, check_odds, is_dry};
use crate::scenario;

#[test]
fn clear_leaves_a_ring_of_ocean_round_blank_tiles() {
    check(r#"<fill type="snow"/><clear/>"#, "~~~~~ ~???~ ~???~ ~~~~~");
    check("<clear/>", "~");
}

#[test]
fn fill_covers_only_blank_tiles() {
    check(r#"<clear/><fill type="sand"/><fill type="lava"/>"#, "~~~~ ~::~ ~~~~");
}

#[test]
fn country_makes_blank_tiles_field_or_trees_at_even_odds() {
    let land = Land::new((102, 102), "<clear/><country/>", 1);
    let (fields, trees) = (land.all(Tile::Field).len(), land.all(Tile::Trees).len());
    assert_eq!(fields + trees, 10_000);
    check_odds(fields, 10_000, 0.5);
}

#[test]
fn a_town_reaches_all_of_its_quadrant_but_the_outer_ring() {
    // Half of 9 rounds down to 4, and half of 7 to 3.
    for (attribute, columns, rows) in [
        (r#"in="NW""#, 1..=3, 1..=2),
        (r#"in="NE""#, 4..=7, 1..=2),
        (r#"in="SW""#, 1..=3, 3..=5),
        (r#"in="SE""#, 4..=7, 3..=5),
        ("", 1..=7, 1..=5),
    ] {
        let lands = Land::series((9, 7), &format!("<town {attribute}/>")).take(500);
        let sites: BTreeSet<_> = (lands.map(|land| land.all(Tile::Town)))
            .inspect(|towns| assert_eq!(towns.len(), 1))
            .flatten()
            .collect();
        let quadrant = columns.flat_map(|x| rows.clone().map(move |y| (x, y)));
        assert_eq!(sites, quadrant.collect(), "{attribute}");
    }
}

#[test]
fn a_town_prefers_blank_then_low_land_then_water_and_never_high_ground() {
    let ground = r#"<fill type="mountain"/><settile type="water" at="@(1,1)"/>
        <settile type="sand" at="@(2,1)"/><settile type="blank" at="@(3,1)"/>"#;
    for (towns, row) in [(1, "M=:@MM"), (2, "M=@@MM"), (3, "M@@@MM"), (4, "M@@@MM")] {
        check(&format!("{ground}{}", "<town/>".repeat(towns)), &format!("MMMMMM {row} MMMMMM"));
    }
}

#[test]
fn an_island_is_a_block_with_its_town_in_any_corner() {
    let steps = r#"<settile type="town" at="@CENTER"/><islands/><fill type="ocean"/>"#;
    let islands: Vec<_> =
        (Land::series((5, 5), steps).take(400).map(|land| land.find(is_dry))).collect();
    let mut total = 0;
    for (x, y) in [(1, 1), (2, 1), (1, 2), (2, 2)] {
        let block = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
        let count = islands.iter().filter(|island| **island == block).count();
        check_odds(count, 400, 0.25);
        total += count;
    }
    assert_eq!(total, 400);
}

#[test]
fn islands_cover_only_blank_tiles() {
    check(r#"<clear/><town/><islands/>"#, "~~~ ~@~ ~~~");
}

#[test]
fn small_islands_are_mostly_whole_often_clipped_and_sometimes_merged() {
    let scenario = scenario(BUILT_IN_SCENARIOS[0].xml);
    let sizes: Vec<usize> =
        (0..500).flat_map(|seed| Land::of(&scenario, 2, seed).patches(is_dry)).collect();
    let count = |wanted: fn(usize) -> bool| sizes.iter().filter(|&&size| wanted(size)).count();
    let (whole, clipped, merged) = (count(|n| n == 4), count(|n| n == 2), count(|n| n > 4));
    assert!(whole > 1400 && clipped > 150 && merged > 15, "{whole}, {clipped}, {merged}");
}
