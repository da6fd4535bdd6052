//! Small drawn maps, and what their pictures must show.

use worldgen::{Scenario, Use};

use super::ground::Ground;
use super::{rivers, scenery, towns};
use crate::picture::{Colour, Picture};
use crate::ring::{Ring, RingMap};

/// The terrain of a drawing whose `rows` have spaces between them.
pub fn drawn(rows: &str) -> Ring {
    let (width, height) = (rows.find(' ').unwrap_or(rows.len()), rows.split(' ').count());
    let rows = rows.replace(' ', "\n").replace('<', "&lt;");
    let xml = format!(
        "<scenario><map width='{width}' height='{height}'><draw>\n{rows}\n</draw></map></scenario>"
    );
    Ring::generate_terrain(&Scenario::parse(xml.as_bytes(), Use::TerrainOnly).unwrap(), 1)
}

/// The landscape of a map, with so many pixels to a tile.
fn landscape(map: &RingMap, scale: usize) -> Picture {
    scenery::picture(&Ground::new(map, scale))
}

fn is_blue(colour: Colour) -> bool {
    let [red, green, blue] = colour.levels();
    blue > green && blue > red + 20.0
}

/// How many pixels of water each column has.
fn wet_in_columns(picture: &Picture) -> Vec<usize> {
    let count = |x| (0..picture.height()).filter(|&y| is_blue(picture.row(y)[x])).count();
    (0..picture.width()).map(count).collect()
}

#[test]
fn a_slanting_coast_has_no_steps() {
    let row = |y: usize| format!("{}{}", ",".repeat(y + 1), "~".repeat(12 - y));
    let ring = drawn(&Vec::from_iter((0..12).map(row)).join(" "));
    let wet = wet_in_columns(&landscape(&ring.maps[0], 12));
    // Square tiles would leave eleven columns alike, and then jump by twelve. Coves jump by less.
    assert!(wet[24..120].windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 8), "{wet:?}");
    assert!(wet[24..120].windows(6).all(|run| run[5] > run[0]), "{wet:?}");
}

#[test]
fn a_lone_islet_and_a_lone_pond_keep_their_squares() {
    let picture = landscape(&drawn("~~~,,, ~,~,=, ~~~,,,").maps[0], 12);
    assert!(!is_blue(picture.row(18)[18]) && is_blue(picture.row(18)[54]));
}

#[test]
fn a_river_widens_and_runs_unbroken_to_the_sea() {
    let ring = drawn(",,,,,,,,,,~ ,eeeeeeeee~ ,,,,,,,,,,~");
    let wet = wet_in_columns(&landscape(&ring.maps[0], 30));
    assert!(wet[..20].iter().all(|&count| count == 0), "{wet:?}");
    assert!(wet[45..].iter().all(|&count| count > 0), "{wet:?}");
    assert!(wet[260] >= wet[60] + 3 && wet[260] < 20, "{wet:?}");
}

#[test]
fn a_river_cuts_its_corners() {
    let ring = drawn(",,,,,, eeees, ,,,,s, ,,,,s, ,,,,s,");
    let picture = landscape(&ring.maps[0], 30);
    let is_wet_near = |x: usize, y: usize| (y - 2..y + 2).any(|y| is_blue(picture.row(y)[x]));
    assert!(!is_wet_near(138, 42), "the corner is square");
    assert!((2..24).any(|inside| is_wet_near(135 - inside, 45 + inside)), "it is broken");
}

#[test]
fn two_lanes_of_waterway_are_open_water() {
    let picture = landscape(&drawn(",,,, eeee eeee ,,,,").maps[0], 12);
    assert!((17..31).all(|y| is_blue(picture.row(y)[24])));
}

#[test]
fn waterways_that_loop_or_meet_head_on_can_be_drawn() {
    for rows in ["es nw", "ew", "n", "@", "?", "L", "e@w"] {
        for scale in [1, 7] {
            let map = &drawn(rows).maps[0];
            assert_eq!(landscape(map, scale).width(), map.width * scale);
        }
    }
}

#[test]
fn a_continent_has_every_town_named_and_rivers_that_widen() {
    let xml = "<scenario><map width='480' height='360'><continent/><rain from='W'/>\
        <river flow='drainage'/><town count='60' apart='16'/></map></scenario>";
    let scenario = Scenario::parse(xml.as_bytes(), Use::TerrainOnly).unwrap();
    let map = &Ring::generate_terrain(&scenario, 2).maps[0];
    let ground = Ground::new(map, 5);
    let areas = towns::draw(&mut Picture::filled(2400, 1800, Colour::WHITE), &ground, true);
    let (marks, names) = areas.split_at(60);
    assert_eq!((map.towns.len(), names.len()), (60, 60));
    for (index, name) in names.iter().enumerate() {
        assert!(!marks.iter().chain(&names[..index]).any(|other| other.overlaps(name)));
    }

    let banks = rivers::distances(&ground);
    let deepest = |widths: std::ops::Range<u8>| {
        let tiles = (0..480 * 360).map(|index| (index % 480, index / 480));
        let course =
            tiles.filter(|&(x, y)| map.river_width(x, y).is_some_and(|it| widths.contains(&it)));
        let near = |(x, y): (usize, usize)| {
            (0..121)
                .map(|at| -banks.at(5 * x - 3 + at % 11, 5 * y - 3 + at / 11))
                .fold(-9.0, f32::max)
        };
        let depths = Vec::from_iter(course.map(near));
        depths.iter().sum::<f32>() / depths.len() as f32
    };
    let (stream, river) = (deepest(1..7), deepest(16..255));
    assert!(stream > 0.2 && river > 2.0 * stream, "{stream}, {river}");
}
