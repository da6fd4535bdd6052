//! Towns that are counted or kept apart, and stamps that are told where to fall.

use rules::{FullWorld, Tile};
use worldgen::Review;

use crate::land::{Land, Point, check_odds, sides};
use crate::{describe, ground, one_map, refusal, scenario};

const WATERED: &str = "<continent/><rain/><river flow='drainage'/>";

/// The fewest columns or rows between any two of `towns` of which one is `new`.
fn least_gap(towns: &[Point], new: impl Fn(Point) -> bool) -> i32 {
    let pairs = towns.iter().filter(|&&it| new(it)).flat_map(|a| towns.iter().map(move |b| (a, b)));
    pairs
        .filter(|(a, b)| a != b)
        .map(|(a, b)| (a.0 - b.0).abs().max((a.1 - b.1).abs()))
        .min()
        .unwrap()
}

/// The width of the widest river that runs past `town` into still water, or where that is beside it.
fn mouth_at(land: &Land, town: Point) -> Option<u8> {
    let is_still =
        |tile: &Point| land.tile(*tile).is_some_and(Tile::is_wet) && land.flow(*tile).is_none();
    let is_on_the_shore = sides(town).iter().any(is_still);
    let courses = sides(town).map(|side| land.course(side));
    let ending = courses.iter().filter(|course| is_on_the_shore || course.len() <= 4);
    ending
        .flat_map(|course| course.iter().take(4))
        .filter_map(|&tile| land.cell(tile)?.river_width())
        .max()
}

#[test]
fn towns_take_coasts_and_rivers_and_keep_apart() {
    let steps = format!("{WATERED}<town count='25' apart='8'/>");
    for (bare, land) in
        Land::series((160, 120), WATERED).zip(Land::series((160, 120), &steps)).take(8)
    {
        let towns = land.all(Tile::Town);
        assert_eq!(towns.len(), 25);
        assert!(least_gap(&towns, |_| true) >= 8);
        let is_beside = |point, kinds: &[Tile]| {
            sides(point).iter().any(|&side| bare.tile(side).is_some_and(|it| kinds.contains(&it)))
        };
        let (sea, river) = ([Tile::Ocean, Tile::Shallows], [Tile::Water]);
        assert!(towns.iter().all(|&it| is_beside(it, &sea) || is_beside(it, &river)));
        assert!(towns.iter().filter_map(|&it| mouth_at(&land, it)).count() >= 5);
        assert!(
            towns
                .iter()
                .all(|&it| bare.tile(it).is_some_and(|it| !it.is_wet() && !it.is_high_ground()))
        );
    }
}

#[test]
fn the_first_town_is_at_the_mouth_of_a_great_river() {
    let rivers = "<continent/><rain/><river flow='drainage' count='12'/>";
    for land in Land::series((200, 150), &format!("{rivers}<town count='1'/>")).take(10) {
        let widest = land.cells.iter().filter_map(|cell| cell.river_width()).max().unwrap();
        let width = mouth_at(&land, land.all(Tile::Town)[0]).unwrap_or(0);
        assert!(width * 2 >= widest, "{width} of {widest}");
    }
}

#[test]
fn they_keep_just_so_far_from_earlier_towns() {
    let first = "<fill type='field'/><settile type='town' count='6'/>";
    let steps = format!("{first}<town count='1000' apart='5'/>");
    for (before, land) in Land::series((40, 30), first).zip(Land::series((40, 30), &steps)).take(20)
    {
        let towns = land.all(Tile::Town);
        assert_eq!(least_gap(&towns, |it| before.tile(it) != Some(Tile::Town)), 5);
        // No site was left that had room.
        let has_room =
            |it: Point| towns.iter().all(|to| (to.0 - it.0).abs().max((to.1 - it.1).abs()) >= 5);
        assert!(!land.points().filter(|&it| land.depth(it) > 0).any(has_room));
    }
}

#[test]
fn without_apart_they_spread_to_suit_their_number() {
    let gap = |count: usize| {
        let land = Land::new((96, 72), &format!("{WATERED}<town count='{count}'/>"), 3);
        assert_eq!(land.all(Tile::Town).len(), count);
        least_gap(&land.all(Tile::Town), |_| true)
    };
    assert!(gap(4) >= 12 && gap(20) >= 5 && gap(1000) == 1);
}

#[test]
fn where_all_sites_are_alike_no_part_is_favoured() {
    for count in [2, 20] {
        let lands =
            Land::series((100, 100), &format!("<fill type='field'/><town count='{count}'/>"));
        let towns = Vec::from_iter(lands.take(200 / count).flat_map(|land| land.all(Tile::Town)));
        check_odds(towns.iter().filter(|town| town.0 < 50).count(), 200, 0.5);
        check_odds(towns.iter().filter(|town| town.1 < 50).count(), 200, 0.5);
    }
}

#[test]
fn they_keep_to_their_filters() {
    let steps = "<continent/><town count='4' apart='2' on='mountain' in='NW' maxy='30'/>";
    let (bare, land) = (Land::new((96, 72), "<continent/>", 1), Land::new((96, 72), steps, 1));
    let towns = land.all(Tile::Town);
    assert!(!towns.is_empty());
    assert!(
        towns.iter().all(|&it| bare.tile(it) == Some(Tile::Mountain) && it.0 < 48 && it.1 <= 30)
    );
}

#[test]
fn a_small_continent_with_all_of_these_can_be_flown() {
    let steps = format!("{WATERED}<town name='Ely' apart='4'/><town count='2-3' apart='4'/>");
    let scenario = scenario(one_map("", &steps));
    let review = Review::of_worlds(&scenario, |_| true);
    assert_eq!((review.failure(), review.warnings()), (None, &[][..]));
    for seed in 0..20 {
        let world = FullWorld::generate(&scenario, seed).unwrap();
        let map = &world.maps[0];
        assert!((3..=4).contains(&map.towns.len()) && map.towns[0].name == "Ely");
        assert!(map.flow.as_flattened().iter().any(Option::is_some));
    }
}

#[test]
fn what_cannot_be_built_is_an_error() {
    let crowded = scenario(one_map("", "<continent/><town count='5' apart='30'/>"));
    assert_eq!(
        describe(&ground(&crowded, 1, 0).unwrap_err()),
        "1:47: After 32 tries, the map \"m\" has no site for 4 of this step's towns. Lower count or apart, or loosen its filters."
    );
    let refused = |steps| refusal(one_map("", steps));
    assert!(refused("<continent/><town count='7'/>").contains("6 towns"));
    assert!(refused("<continent/><town count='0'/>").contains("has no town"));
    assert_eq!(
        refused("<town count='1-2' name='Ely'/>"),
        "1:53: This is for one town, but count asks for more. Give that town a step of its own."
    );
}

#[test]
fn stamps_fall_where_they_are_told() {
    let raised = |place: &str, seed| {
        let land = Land::new(
            (100, 100),
            &format!("<stamp count='30' radius='3' rough='0' {place}/>"),
            seed,
        );
        let tiles = Vec::from_iter(land.points().filter(|&it| land.relief(it) > 0));
        let ends = |of: fn(&Point) -> i32| {
            (tiles.iter().map(of).min().unwrap(), tiles.iter().map(of).max().unwrap())
        };
        (ends(|it| it.0), ends(|it| it.1))
    };
    for seed in 0..10 {
        assert_eq!(raised("at='@(30,60)'", seed), ((28, 32), (58, 62)));
        assert_eq!(raised("at='@CENTER' bias='high'", seed), ((48, 52), (48, 52)));
        for place in ["at='@(20-40,50-80)'", "minx='20' maxx='40' miny='50' maxy='80'"] {
            let ((west, east), (north, south)) = raised(place, seed);
            assert!((17..23).contains(&west) && (38..=43).contains(&east));
            assert!((47..54).contains(&north) && (77..=83).contains(&south));
            let ((west, east), (north, south)) = raised(&format!("{place} bias='high'"), seed);
            assert!(west >= 17 && east <= 43 && north >= 47 && south <= 83);
        }
    }
    assert!(
        refusal(one_map("", "<stamp at='@CENTER' minx='3'/>")).contains("at already says where")
    );
}
