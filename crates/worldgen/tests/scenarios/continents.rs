//! Stamps, bands and smoothing.

use rules::Tile;
use worldgen::{Budget, Cell, Status, Terrain};

use crate::land::{Land, Point, check, is_dry, sides, terrain_only};

const FLIGHT: Point = (20, 15);
const PICTURE: Point = (160, 120);
const BANDS: &str = "<oceans/><lowlands/><midlands/><highlands/>";

/// Continents of each size that the defaults treat differently.
fn continents() -> impl Iterator<Item = Land> {
    let series = |size, count| Land::series(size, "<continent/>").take(count);
    series(FLIGHT, 200).chain(series(PICTURE, 10)).chain(series((480, 360), 1))
}

fn mean(numbers: impl IntoIterator<Item = f64>) -> f64 {
    let numbers: Vec<f64> = numbers.into_iter().collect();
    assert!(!numbers.is_empty());
    numbers.iter().sum::<f64>() / numbers.len() as f64
}

/// How far `tile` lies from the equator on average, from 0 to 1.
fn latitude(lands: &[Land], tile: Tile) -> f64 {
    mean(lands.iter().flat_map(|land| {
        let height = f64::from(land.height);
        (land.all(tile).into_iter()).map(move |(_, y)| (f64::from(2 * y + 1) / height - 1.0).abs())
    }))
}

/// The lowest and the highest ground under the tiles that pass `test`.
fn heights(land: &Land, test: impl Fn(Tile) -> bool) -> (u32, u32) {
    let heights = land.find(test).into_iter().map(|point| land.relief(point));
    heights.fold((u32::MAX, 0), |(low, high), height| (low.min(height), high.max(height)))
}

#[test]
fn a_stamp_is_a_soft_round_gradient_of_its_radius_and_strength() {
    let stamp = r#"<stamp count="1" radius="10" strength="200" rough="0"/>"#;
    let clear_of_the_edges =
        |land: &Land| land.points().all(|p| land.relief(p) == 0 || land.depth(p) > 20);
    let land = (Land::series((150, 100), stamp).take(50).find(clear_of_the_edges)).unwrap();
    let top = land.points().max_by_key(|&point| land.relief(point)).unwrap();
    assert!((195..=200).contains(&land.relief(top)));
    for point in land.points() {
        let distance = f64::from(point.0 - top.0).hypot(f64::from(point.1 - top.1));
        let expected = 200.0 * (1.0 - (distance / 10.0).powi(2)).max(0.0).powi(2);
        // The centre lies up to 0.7 of a tile from the highest one, on a slope of up to 31 a tile.
        assert!((f64::from(land.relief(point)) - expected).abs() < 24.0, "{point:?}");
    }
}

#[test]
fn lowering_only_lowers() {
    let before = Land::new(PICTURE, "<stamp/>", 3);
    let after = Land::new(PICTURE, r#"<stamp/><stamp effect="lower"/>"#, 3);
    assert!(before.points().all(|point| after.relief(point) <= before.relief(point)));
    assert!(before.points().any(|point| after.relief(point) + 40 < before.relief(point)));
}

#[test]
fn the_second_round_alone_is_biased_towards_high_ground() {
    // The mean height of the ground under a round's additions, weighted by how much was added.
    let ground_under = |steps: &str, round: usize, seed| {
        let scenario = terrain_only(PICTURE, steps);
        let mut cells = vec![Cell::BLANK; 160 * 120];
        let mut terrain = Terrain::new(&scenario.maps()[0], seed, 0, &mut cells);
        (0..round).for_each(|_| assert_eq!(terrain.step(), Some("stamp")));
        let before = terrain.cells().to_vec();
        assert_eq!(terrain.step(), Some("stamp"));
        let (mut weighted, mut added) = (0.0, 0.0);
        for (old, new) in before.iter().zip(terrain.cells()) {
            let rise = f64::from(new.relief() - old.relief());
            (weighted, added) = (weighted + rise * f64::from(old.relief()), added + rise);
        }
        weighted / added
    };
    let over_seeds =
        |steps: &str, round| mean((0..12).map(|seed| ground_under(steps, round, seed)));
    let with_bias = |bias| format!(r#"<stamp/><stamp count="30" radius="5" bias="{bias}"/>"#);
    assert!(over_seeds(&with_bias("high"), 1) > 1.5 * over_seeds(&with_bias("none"), 1));
    assert!(over_seeds("<continent/>", 1) > 1.5 * over_seeds("<continent/>", 4));
}

#[test]
fn land_stays_clear_of_the_edges() {
    for land in continents() {
        let margin = 1 + land.height / 100;
        assert!(land.find(is_dry).iter().all(|&point| land.depth(point) >= margin));
    }
}

#[test]
fn every_continent_is_one_main_landmass_with_shores_and_a_range() {
    for land in continents() {
        let (area, dry) = (land.cells.len(), land.find(is_dry).len());
        let picture = land.picture();
        assert!((area / 5..area * 3 / 4).contains(&dry), "{picture}");
        assert!(land.patches(is_dry)[0] > dry * 2 / 5, "{picture}");
        assert!(land.find(Tile::is_high_ground).len() > dry / 20, "{picture}");
        assert!(land.all(Tile::Blank).is_empty(), "{picture}");
        for tile in [Tile::Sand, Tile::Shallows] {
            assert!(land.all(tile).len() > dry / 30, "{picture}");
        }
    }
}

#[test]
fn large_coasts_are_ragged() {
    for land in Land::series(PICTURE, "<continent/>").take(10) {
        let dry = land.find(is_dry);
        let is_sea = |side: &Point| land.tile(*side).is_some_and(Tile::is_wet);
        let coast = dry.iter().flat_map(|&point| sides(point)).filter(is_sea).count();
        // Counted this way, the coast of a disc is 4.5 times the root of its area.
        assert!(coast as f64 > 8.0 * (dry.len() as f64).sqrt());
    }
}

#[test]
fn biomes_follow_latitude() {
    for (size, count) in [(FLIGHT, 40), (PICTURE, 4)] {
        let lands: Vec<_> = Land::series(size, "<continent/>").take(count).collect();
        let latitude = |tile| latitude(&lands, tile);
        assert!(latitude(Tile::Rainforest) + 0.2 < latitude(Tile::Grassland));
        assert!(latitude(Tile::Rainforest) + 0.1 < latitude(Tile::WarmForest));
        assert!(latitude(Tile::WarmForest) + 0.1 < latitude(Tile::ColdForest));
    }
}

#[test]
fn bands_follow_height() {
    for land in Land::series(PICTURE, &format!("<stamp/>{BANDS}")).take(6) {
        assert_eq!(heights(&land, |tile| tile == Tile::Ocean), (0, 0));
        let ladder = [
            Tile::Ocean,
            Tile::Shallows,
            Tile::Grassland,
            Tile::WarmForest,
            Tile::Mountain,
            Tile::Snow,
        ];
        let ladder = ladder.map(|rung| heights(&land, |tile| tile == rung));
        assert!(ladder.windows(2).all(|pair| pair[0].1 < pair[1].0), "{ladder:?}");
        let shore = heights(&land, is_dry).0;
        let mut lowest_land = land.points().filter(|&point| land.relief(point) == shore);
        assert!(lowest_land.all(|point| land.tile(point) == Some(Tile::Sand)));
    }
}

#[test]
fn each_band_starts_at_its_above() {
    for band in ["lowlands", "midlands", "highlands"] {
        let land = Land::new(PICTURE, &format!(r#"<stamp/><{band} above="50"/>"#), 1);
        assert_eq!(heights(&land, |tile| tile != Tile::Blank).0, 50, "{band}");
        assert_eq!(heights(&land, |tile| tile == Tile::Blank).1, 49, "{band}");
    }
    let land = Land::new(PICTURE, r#"<stamp/><oceans above="50"/>"#, 1);
    assert_eq!(heights(&land, |tile| tile == Tile::Ocean), (0, 49));
    assert_eq!(heights(&land, |tile| tile == Tile::Shallows), (50, 61));
}

#[test]
fn lava_is_occasional_and_on_the_summit() {
    let lands = Land::series(FLIGHT, &format!("<stamp/>{BANDS}")).take(150);
    let volcanoes: Vec<_> = lands.filter(|land| !land.all(Tile::Lava).is_empty()).collect();
    assert!((25..75).contains(&volcanoes.len()));
    for land in volcanoes {
        assert!(
            heights(&land, |tile| tile == Tile::Lava).0
                > heights(&land, |tile| tile != Tile::Lava).1
        );
    }
}

#[test]
fn land_is_laid_round_rivers_and_towns() {
    let ground = r#"<stamp/><oceans/><channel/><town/>"#;
    let before = Land::new(FLIGHT, ground, 2);
    let after =
        Land::new(FLIGHT, &format!("{ground}<lowlands/><midlands/><highlands/><smooth/>"), 2);
    for tile in [Tile::Water, Tile::Town] {
        assert!(!before.all(tile).is_empty());
        assert_eq!(before.all(tile), after.all(tile));
    }
}

#[test]
fn smoothing_leaves_fewer_specks() {
    let specks = |steps: &str| -> usize {
        let count = |land: Land| {
            let is_alone = |&(x, y): &Point| {
                let block = (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| (x + dx, y + dy)));
                block.filter(|&other| land.tile(other) == land.tile((x, y))).count() == 1
            };
            land.points().filter(is_alone).count()
        };
        Land::series(PICTURE, steps).take(4).map(count).sum()
    };
    let rough = format!(r#"<stamp/><stamp count="60" radius="4-9" rough="80"/>{BANDS}"#);
    let (before, after) = (specks(&rough), specks(&format!("{rough}<smooth/>")));
    assert!(before > 50 && after < before / 4, "{before} became {after}");
}

#[test]
fn smoothing_fills_gaps_and_specks_but_not_open_ground() {
    let with_centre = |tile| format!(r#"<fill type="sand"/><settile type="{tile}" at="@CENTER"/>"#);
    for tile in ["blank", "ocean", "trees"] {
        check(&(with_centre(tile) + "<smooth/>"), "::: ::: :::");
    }
    check(&(with_centre("trees") + r#"<smooth passes="0"/>"#), "::: :t: :::");
    check("<clear/><smooth/>", "~~~~ ~??~ ~??~ ~~~~");
}

#[test]
fn smoothing_roughens_a_straight_border_by_a_tile_a_pass() {
    let halves = r#"<fill type="sand"/><settile type="trees" at="@ALL" miny="10"/>"#;
    let land = Land::new((200, 20), &format!("{halves}<smooth/>"), 1);
    let crossed = |tile, row| land.all(tile).iter().filter(|point| point.1 == row).count();
    assert!(crossed(Tile::Trees, 9) > 10 && crossed(Tile::Sand, 10) > 5);
    assert_eq!(crossed(Tile::Trees, 8) + crossed(Tile::Sand, 12), 0);
}

#[test]
fn work_grows_in_step_with_area() {
    let units_a_tile = |size: Point| {
        let scenario =
            terrain_only(size, r#"<continent/><settile type="trees" count="99"/><town/>"#);
        let mut cells = vec![Cell::BLANK; (size.0 * size.1) as usize];
        let mut budget = Budget::unlimited();
        let status = Terrain::new(&scenario.maps()[0], 1, 0, &mut cells).advance(&mut budget);
        assert_eq!(status, Status::Done);
        f64::from(u32::MAX - budget.left()) / cells.len() as f64
    };
    let (small, large) = (units_a_tile(PICTURE), units_a_tile((512, 384)));
    println!("budget units a tile: {small:.1} at 160x120, {large:.1} at 512x384");
    assert!((0.8..1.2).contains(&(large / small)));
}
