//! Each form and filter of `settile`.

use std::collections::BTreeSet;

use rules::Tile;

use crate::land::{Land, check, check_odds};

/// A row of sand, field and trees over a blank one.
const STRIPES: &str = r#"<settile type="sand" at="@(0,0)"/><settile type="field" at="@(1,0)"/>
    <settile type="trees" at="@(2,0)"/>"#;

fn lava(attributes: &str) -> String {
    format!(r#"<settile type="lava" {attributes}/>"#)
}

/// The different things that `measure` says about the lava, over many seeds of a 6×5 map.
fn outcomes<T: Ord>(attributes: &str, measure: impl Fn(Vec<(i32, i32)>) -> T) -> Vec<T> {
    let lands = Land::series((6, 5), &lava(attributes)).take(200);
    let seen: BTreeSet<T> = lands.map(|land| measure(land.all(Tile::Lava))).collect();
    seen.into_iter().collect()
}

#[test]
fn at_names_every_tile_one_tile_or_the_centre() {
    check(&lava(r#"at="@ALL""#), "LLL LLL");
    check(&lava(r#"at="@(2,0)""#), "??L ???");
    check(&lava(r#"at="@CENTER""#), "??? ?L? ???");
    check(&lava(r#"at="@CENTER""#), "???? ??L?");
}

#[test]
fn with_no_at_it_sets_count_different_tiles() {
    assert_eq!(outcomes("", |lava| lava.len()), [1]);
    for count in [0, 7, 29, 30] {
        assert_eq!(outcomes(&format!(r#"count="{count}""#), |lava| lava.len()), [count]);
    }
}

#[test]
fn it_sets_fewer_if_fewer_qualify() {
    check(&format!("{STRIPES}{}", lava(r#"on="blank" count="9""#)), ":.t LLL");
    check(&lava(r#"on="snow" count="9""#), "??? ???");
}

#[test]
fn random_tiles_are_drawn_evenly_even_across_slices() {
    let lands: Vec<_> = Land::series((30, 10), &lava(r#"count="60""#)).take(1000).collect();
    for point in [(0, 0), (29, 0), (9, 3), (10, 3), (0, 9), (29, 9)] {
        let hits = lands.iter().filter(|land| land.tile(point) == Some(Tile::Lava));
        check_odds(hits.count(), 1000, 0.2);
    }
}

#[test]
fn a_range_gives_each_of_its_numbers() {
    assert_eq!(outcomes(r#"count="2-5""#, |lava| lava.len()), [2, 3, 4, 5]);
    assert_eq!(outcomes(r#"at="@(1-2,3-4)""#, |lava| lava[0]), [(1, 3), (1, 4), (2, 3), (2, 4)]);
    assert_eq!(outcomes(r#"at="@ALL" minx="1-3""#, |lava| lava[0].0), [1, 2, 3]);
    assert_eq!(outcomes(r#"at="@ALL" minx="1-3" maxx="2""#, |lava| lava.len()), [0, 5, 10]);
}

#[test]
fn on_filters_every_form() {
    let check_on_stripes =
        |attributes, picture| check(&format!("{STRIPES}{}", lava(attributes)), picture);
    check_on_stripes(r#"at="@ALL" on="field""#, ":Lt ???");
    check_on_stripes(r#"at="@ALL" on="sand, trees""#, "L.L ???");
    check_on_stripes(r#"at="@(0,0)" on="sand""#, "L.t ???");
    check_on_stripes(r#"at="@(0,0)" on="field""#, ":.t ???");
    check_on_stripes(r#"at="@CENTER" on="blank""#, ":.t ?L?");
    check_on_stripes(r#"at="@CENTER" on="sand""#, ":.t ???");
    check_on_stripes(r#"on="trees""#, ":.L ???");
}

#[test]
fn each_bound_includes_its_end() {
    check(&lava(r#"at="@ALL" minx="1""#), "?LL ?LL ?LL");
    check(&lava(r#"at="@ALL" maxx="1""#), "LL? LL? LL?");
    check(&lava(r#"at="@ALL" miny="1""#), "??? LLL LLL");
    check(&lava(r#"at="@ALL" maxy="1""#), "LLL LLL ???");
}

#[test]
fn the_bounds_filter_every_form() {
    check(&lava(r#"at="@(0,0)" minx="1""#), "??? ???");
    check(&lava(r#"at="@(1,0)" minx="1""#), "?L? ???");
    check(&lava(r#"at="@CENTER" maxy="0""#), "??? ???");
    check(&lava(r#"count="9" minx="1" maxy="0""#), "?LL ???");
}

#[test]
fn beside_sees_four_neighbours_as_they_were_before_the_step() {
    let grow = lava(r#"at="@ALL" beside="lava""#);
    check(&(lava(r#"at="@CENTER""#) + &grow), "????? ??L?? ?LLL? ??L?? ?????");
    check(&(lava(r#"at="@(2,0)""#) + &grow), "?LL ??L");
    check(&(lava(r#"at="@(0,1)""#) + &grow), "L?? LL?");
    check(&format!("{STRIPES}{}", lava(r#"on="blank" beside="sand,trees" count="9""#)), ":.t L?L");
}
