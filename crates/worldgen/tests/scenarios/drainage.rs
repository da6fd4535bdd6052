//! The rivers that the rain makes.

use std::collections::BTreeMap;

use rules::Tile;
use worldgen::{Scenario, Use};

use crate::land::{Land, Point, next, sides};
use crate::{one_map, refusal};

const RAINY: &str = "<continent/><rain/>";

/// The tiles of each river, by the last of them, having checked that none climbs or goes round.
fn systems(land: &Land) -> BTreeMap<Point, Vec<Point>> {
    let mut systems = BTreeMap::<_, Vec<_>>::new();
    for start in land.points().filter(|&point| land.flow(point).is_some()) {
        let course = land.course(start);
        let [.., mouth, end] = course[..] else { panic!("a river has a tile and an end") };
        assert_eq!(land.flow(end), None, "the river from {start:?} goes round");
        assert!(land.tile(end).is_none_or(Tile::is_wet), "the river from {start:?} dries up");
        assert!(course.is_sorted_by_key(|&it| -(land.relief(it) as i32)), "{start:?} climbs");
        systems.entry(mouth).or_default().push(start);
    }
    systems
}

fn width(land: &Land, point: Point) -> u8 {
    land.cell(point).and_then(|cell| cell.river_width()).unwrap_or(0)
}

/// How many tiles of a river's course flow into `point`.
fn inflows(land: &Land, point: Point) -> usize {
    let flows_in = |&side: &Point| land.flow(side).is_some_and(|way| next(side, way) == point);
    sides(point).into_iter().filter(|&side| width(land, side) > 0).filter(flows_in).count()
}

#[test]
fn so_many_systems_reach_the_sea_without_climbing() {
    for (size, seeds) in [((20, 15), 200), ((64, 48), 20), ((200, 150), 3)] {
        for count in [0, 1, 3] {
            let steps = format!("{RAINY}<town count='3'/><river flow='drainage' count='{count}'/>");
            for land in Land::series(size, &steps).take(seeds) {
                assert_eq!(systems(&land).len(), count, "{}", land.picture());
                assert_eq!(land.all(Tile::Town).len(), 3);
            }
        }
    }
}

#[test]
fn a_flight_map_gets_a_river_and_not_just_its_mouth() {
    let lands = Land::series((20, 15), &format!("{RAINY}<river flow='drainage' count='1'/>"));
    let lengths = Vec::from_iter(lands.take(200).map(|land| land.all(Tile::Water).len()));
    assert!(
        lengths.iter().all(|&length| length >= 2) && lengths.iter().sum::<usize>() > 200 * 5,
        "{lengths:?}"
    );
}

#[test]
fn the_largest_come_first() {
    let mouths = |count: &str| {
        let land = Land::new((200, 150), &format!("{RAINY}<river flow='drainage' {count}/>"), 4);
        let mut mouths =
            Vec::from_iter(systems(&land).into_keys().map(|it| (width(&land, it), it)));
        mouths.sort_unstable();
        mouths
    };
    let (two, all) = (mouths("count='2'"), mouths(""));
    assert!(all.len() > 10 && two.len() == 2 && all.ends_with(&two), "{two:?} of {all:?}");
}

#[test]
fn a_great_river_branches_winds_and_widens() {
    let steps = format!("{RAINY}<river flow='drainage' count='1'/>");
    for land in Land::series((480, 360), &steps).take(3) {
        let (mouth, tiles) = systems(&land).pop_first().unwrap();
        let (course, banks): (Vec<_>, Vec<_>) = tiles.iter().partition(|&&it| width(&land, it) > 0);
        let below = |point: Point| next(point, land.flow(point).unwrap());
        assert!(course.iter().filter(|&&it| inflows(&land, it) > 1).count() >= 8);
        let inland = || course.iter().copied().filter(|&it| it != mouth);
        assert!(inland().all(|it| width(&land, below(it)) >= width(&land, it)));
        let turns = inland().filter(|&it| land.flow(below(it)) != land.flow(it)).count();
        assert!(turns * 4 > course.len(), "{turns} turns in {} tiles", course.len());
        let springs = course.iter().filter(|&&it| inflows(&land, it) == 0);
        assert!(springs.clone().all(|&spring| width(&land, spring) * 3 < width(&land, mouth)));
        // It takes more tiles only where it is wider than one.
        assert!(!banks.is_empty() && banks.iter().all(|&it| width(&land, below(it)) > 16));
    }
}

#[test]
fn rivers_favour_the_wet_side() {
    let eastward = |from: &str| {
        let steps = format!("<continent/><rain from='{from}'/><river flow='drainage'/>");
        let water = Land::series((160, 120), &steps).take(4).flat_map(|it| it.all(Tile::Water));
        let columns = Vec::from_iter(water.map(|(x, _)| x));
        columns.iter().sum::<i32>() / columns.len() as i32
    };
    assert!(eastward("E") > eastward("W") + 10);
}

#[test]
fn any_ground_drains_to_the_ocean_or_else_a_lake_or_else_the_edge() {
    let ends = |steps: &str| {
        let land = Land::new((30, 30), &format!("{steps}<river flow='drainage'/>"), 1);
        let mouths = systems(&land).into_keys();
        let mut ends = Vec::from_iter(mouths.map(|it| land.tile(next(it, land.flow(it).unwrap()))));
        ends.dedup();
        ends
    };
    let (plain, lake) = ("<fill type='field'/>", "<settile type='water' at='@CENTER'/>");
    assert_eq!(ends(&format!("<clear/>{plain}{lake}")), [Some(Tile::Ocean)]);
    assert_eq!(ends(&format!("{plain}{lake}")), [Some(Tile::Water)]);
    assert_eq!(ends(plain), [None]);
    assert_eq!(ends("<fill type='ocean'/>"), []);
}

#[test]
fn it_joins_the_rivers_that_are_there() {
    let first = "<continent/><river flow='downhill' count='4'/>";
    let twice = format!("{first}<river flow='drainage' count='30'/>");
    for (before, after) in Land::series((96, 72), first).zip(Land::series((96, 72), &twice)).take(5)
    {
        assert!(before.all(Tile::Water).iter().all(|&it| after.flow(it) == before.flow(it)));
        let joined = systems(&after);
        assert!(systems(&before).iter().any(|(mouth, tiles)| joined[mouth].len() > tiles.len()));
    }
}

#[test]
fn it_runs_through_a_lake_of_the_scenarios_own_and_leaves_it_so() {
    let xml = "<scenario><tile name='tarn' like='water'/><map width='30' height='30'><clear/>
        <settile type='tarn' at='@ALL' minx='3' maxx='26' miny='3' maxy='26'/>
        <fill type='field'/><river flow='drainage'/></map></scenario>";
    let land = Land::of(&Scenario::parse(xml.as_bytes(), Use::TerrainOnly).unwrap(), 0, 1);
    let lake = Vec::from_iter(land.cells.iter().filter(|cell| cell.own_tile().is_some()));
    assert!(lake.len() == 24 * 24 && lake.iter().any(|cell| cell.flow().is_some()));
}

#[test]
fn it_is_not_told_where_to_start() {
    assert_eq!(
        refusal(one_map("", "<river flow='drainage' y='3'/>")),
        "1:58: Drainage rivers rise and run where the rain takes them, so they cannot have an x, y or dir."
    );
}
