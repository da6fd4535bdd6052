//! Rain, and the deserts and forests that it makes.

use rules::{Direction, Tile};
use worldgen::Review;

use crate::land::{Land, Point};
use crate::{one_map, scenario};

const BANDS: &str = "<oceans/><lowlands/><midlands/><highlands/>";

/// How far downwind the tiles that pass `test` are on average, in tiles from the map's middle.
fn downwind(land: &Land, from: Direction, test: impl Fn(Tile) -> bool) -> f64 {
    let (tiles, (dx, dy)) = (land.find(test), from.opposite().offset());
    let along = |&(x, y): &Point| (x - land.width / 2) * dx + (y - land.height / 2) * dy;
    f64::from(tiles.iter().map(along).sum::<i32>()) / tiles.len() as f64
}

fn blown(from: Direction) -> String {
    format!("<rain from='{}'/>", from.letter())
}

#[test]
fn moving_the_wind_moves_the_deserts_and_nothing_else() {
    for (size, least_shift) in [((20, 15), 2.0), ((160, 120), 15.0)] {
        for from in [Direction::West, Direction::North] {
            let [one, other] = [from, from.opposite()]
                .map(|from| Land::series(size, &format!("<continent/>{}", blown(from))));
            for (one, other) in one.zip(other).take(10) {
                let shift = |test: fn(Tile) -> bool| {
                    downwind(&one, from, test) - downwind(&other, from, test)
                };
                assert!(shift(|tile| tile == Tile::Sand) > least_shift, "{}", one.picture());
                assert!(shift(Tile::is_wooded) < 0.0, "{}", one.picture());
                assert_eq!(one.find(Tile::is_wet), other.find(Tile::is_wet));
                assert_eq!(one.find(Tile::is_high_ground), other.find(Tile::is_high_ground));
            }
        }
    }
}

#[test]
fn a_range_has_forest_to_windward_and_desert_in_its_lee() {
    for from in Direction::ALL {
        let range = if from.offset().0 == 0 { "@(10-89,50)" } else { "@(50,10-89)" };
        let steps = format!(
            "<stamp count='3' at='@CENTER' radius='90' strength='20' rough='0'/>
             <stamp count='40' at='{range}' radius='7' strength='90' rough='0'/>{}{BANDS}",
            blown(from)
        );
        for land in Land::series((100, 100), &steps).take(3) {
            // The share of a strip along the range, so far downwind of it, that passes `test`.
            let share = |distance: i32, test: fn(Tile) -> bool| {
                let (dx, dy) = from.opposite().offset();
                let tile = |along| {
                    land.tile((50 + dx * distance + dy * along, 50 + dy * distance + dx * along))
                };
                (-20..20).filter(|&along| tile(along).is_some_and(test)).count() * 100 / 40
            };
            // A little rain gets through the passes.
            let is_sand = |tile| tile == Tile::Sand;
            assert!(share(-10, Tile::is_wooded) > 90 && share(-10, is_sand) == 0, "{from:?}");
            assert!(share(8, is_sand) > 75 && share(8, Tile::is_wooded) == 0, "{from:?}");
        }
    }
}

#[test]
fn the_kind_of_forest_still_goes_by_latitude() {
    let has = |latitude: &str| {
        let steps = format!("<rain/><continent latitude='{latitude}'/>");
        let land = Land::new((96, 72), &steps, 1);
        [Tile::Rainforest, Tile::ColdForest].map(|tile| land.all(tile).len() > 200)
    };
    assert_eq!([has("10N-10S"), has("75-60")], [[true, false], [false, true]]);
}

#[test]
fn rain_may_come_before_the_stamps_or_the_sea_or_after_the_bands() {
    let (stamps, rain) = ("<stamp count='20'/>", "<rain from='E'/>");
    let (sea, land) = ("<oceans above='30'/>", "<lowlands/><midlands/><highlands/>");
    let orders = [[rain, stamps, sea, land], [stamps, sea, rain, land], [stamps, sea, land, rain]];
    let usual = Land::new((64, 48), &[stamps, rain, sea, land].concat(), 2).picture();
    assert!(orders.iter().all(|steps| Land::new((64, 48), &steps.concat(), 2).picture() == usual));
    assert_ne!(Land::new((64, 48), &[stamps, sea, land].concat(), 2).picture(), usual);
}

#[test]
fn late_rain_leaves_what_other_steps_have_laid() {
    let steps = "<continent/><settile type='grassland' at='@ALL' on='land' miny='24'/><town/>";
    let [dry, wet] = ["", "<rain/>"].map(|rain| Land::new((64, 48), &[steps, rain].concat(), 1));
    let changed = Vec::from_iter(dry.points().filter(|&it| dry.tile(it) != wet.tile(it)));
    assert!(changed.len() > 100 && changed.iter().all(|&(_, y)| y < 24));
    assert_eq!(dry.all(Tile::Town), wet.all(Tile::Town));
}

#[test]
fn rain_that_nothing_uses_is_warned_of() {
    let warnings = |steps: &str| {
        let review = Review::of_worlds(&scenario(one_map("", steps)), |_| true);
        Vec::from_iter(review.warnings().iter().map(ToString::to_string))
    };
    assert!(warnings("<rain/><continent/><town/>").is_empty());
    assert!(warnings("<continent/><rain/><town/>").is_empty());
    let [idle] = &warnings("<clear/><town/><country/><rain/>")[..] else { panic!() };
    assert!(idle.starts_with("This <rain> never did anything"), "{idle}");
}
