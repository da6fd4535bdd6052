//! Rivers that run downhill, and the latitudes of a continent.

use rules::Tile;

use crate::land::{Land, check};

#[test]
fn a_river_cuts_from_high_land_to_the_sea_and_never_climbs() {
    for (size, least_length) in [((20, 15), 3), ((160, 120), 15)] {
        let bare = Land::series(size, "<continent/><town/>");
        let rivers = Land::series(size, "<continent/><town/><river flow='downhill'/>");
        let (mut length, mut rank) = (0, 0);
        for (bare, land) in bare.zip(rivers).take(20) {
            let water = land.all(Tile::Water);
            let river = water.iter().map(|&tile| land.course(tile)).max_by_key(Vec::len).unwrap();
            let (&mouth, bed) = river.split_last().unwrap();
            assert_eq!(bed.len(), water.len());
            assert!(matches!(land.tile(mouth), Some(Tile::Ocean | Tile::Shallows)));
            assert!(bed.windows(2).all(|pair| land.relief(pair[1]) <= land.relief(pair[0])));
            assert_eq!(land.all(Tile::Town), bare.all(Tile::Town));
            let dry = bare.find(|tile| !tile.is_wet());
            let lower = dry.iter().filter(|&&tile| bare.relief(tile) < bare.relief(bed[0]));
            (length, rank) = (length + bed.len(), rank + 100 * lower.count() / dry.len());
        }
        assert!(length >= 20 * least_length && rank > 20 * 80, "{length} tiles, from {rank}");
    }
}

#[test]
fn many_rivers_join_and_all_reach_the_sea() {
    for land in Land::series((96, 72), "<continent/><river flow='downhill' count='30'/>").take(5) {
        let water = land.all(Tile::Water);
        let mut mouths: Vec<_> =
            water.iter().map(|&tile| land.course(tile).pop().unwrap()).collect();
        assert!(
            mouths
                .iter()
                .all(|&mouth| matches!(land.tile(mouth), Some(Tile::Ocean | Tile::Shallows)))
        );
        mouths.sort_unstable();
        mouths.dedup();
        assert!((2..30).contains(&mouths.len()), "{}", mouths.len());
    }
}

#[test]
fn a_river_needs_no_heights_and_no_sea() {
    check("<draw>M.@~ M@.. ...~</draw><river flow='downhill' x='0' y='1'/>", "M.@~ v@.. >>>~");
    check("<draw>@@@ @M. @@@</draw><river flow='downhill' x='1' y='1'/>", "@@@ @>> @@@");
    check("<fill type='ocean'/><river flow='downhill' count='3'/>", "~~ ~~");
}

#[test]
fn count_is_so_many_winding_rivers() {
    let three = Land::series((20, 15), "<clear/><river/><river/><river/>");
    let counted = Land::series((20, 15), "<clear/><river count='3'/>");
    assert!(
        three.zip(counted).take(20).all(|(three, counted)| three.picture() == counted.picture())
    );
}

#[test]
fn latitudes_choose_the_biomes() {
    let rows = |latitude: &str, tile| {
        let lands = Land::series((60, 61), &format!("<continent latitude='{latitude}'/>"));
        let rows: Vec<_> = lands.take(8).flat_map(|land| land.all(tile)).map(|(_, y)| y).collect();
        rows.iter().copied().min().zip(rows.iter().copied().max())
    };
    assert_eq!(rows("60-30", Tile::Rainforest), None);
    assert!(matches!(rows("60-30", Tile::ColdForest), Some((_, ..45))));
    assert!(matches!(rows("30S-60S", Tile::ColdForest), Some((16.., _))));
    assert_eq!(rows("-30 - -60", Tile::ColdForest), rows("30°S–60°S", Tile::ColdForest));
    assert!(matches!(rows("60N-60S", Tile::Rainforest), Some((14.., ..47))));
    assert_eq!([rows("5", Tile::WarmForest), rows("80-65", Tile::WarmForest)], [None; 2]);
}
