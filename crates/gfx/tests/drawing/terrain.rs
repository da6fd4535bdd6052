//! Maps at full size and in miniature.

use gfx::terrain::{Animator, Style, paint, paint_miniature, town_image};
use gfx::{Canvas, Frame, Ink, Rect, SCREEN, TILE, art, point, rect};
use proptest::prelude::*;
use rules::{Direction, MAP_HEIGHT, Map, Name, Sky, Spot, Tile, Town, TownId};

use crate::{any_clip, any_point, check, drawn, ink, ink_at, pixels, sketch};

/// A map of `ground` with `others` at their (x, y).
pub fn map_of(ground: Tile, others: &[(usize, usize, Tile)]) -> Map {
    let mut map = Map::new();
    map.tiles.as_flattened_mut().fill(ground);
    for &(x, y, tile) in others {
        map.tiles[y][x] = tile;
    }
    map
}

/// Every tile beside every other, out to the very edges, as a half-made map may have them.
fn any_map() -> impl Strategy<Value = Map> {
    let squares = proptest::collection::vec((0..Tile::ALL.len(), 0..6_usize), 300);
    (squares, any::<u32>()).prop_map(|(squares, decoration)| {
        let mut map = Map { decoration, ..Map::new() };
        for (spot, (tile, flow)) in Spot::all().zip(squares) {
            map.tiles[spot.y()][spot.x()] = Tile::ALL[tile];
            map.flow[spot.y()][spot.x()] = Direction::ALL.get(flow).copied();
        }
        map
    })
}

fn painted(map: &Map, style: Style) -> Frame {
    drawn(|canvas| paint(canvas, map, &Sky::CLEAR, style, true))
}

fn animated(map: &Map, phases: &[u32]) -> Frame {
    let mut frame = painted(map, Style::Scenery);
    let mut animator = Animator::new();
    animator.start(map);
    for &phase in phases {
        for row in 0..MAP_HEIGHT {
            animator.animate_row(&mut Canvas::new(&mut frame), map, row, phase);
        }
    }
    frame
}

fn tile_area(x: usize, y: usize) -> Rect {
    rect(x as i32, y as i32, 1, 1) * TILE
}

proptest! {
    #[test]
    fn a_map_covers_its_area_and_no_more(map in any_map(), clip in any_clip(), chart: bool) {
        let style = if chart { Style::Bare } else { Style::Scenery };
        let (whole, area) = (painted(&map, style), rect(0, 0, 320, 240));
        check(
            clip,
            |canvas| paint(canvas, &map, &Sky::CLEAR, style, true),
            |at| area.contains(at).then(|| ink_at(&whole, at)),
        );
    }

    #[test]
    fn animation_leaves_no_trace(map in any_map(), phase: u32) {
        prop_assert!(animated(&map, &[phase, 0]) == painted(&map, Style::Scenery));
    }

    #[test]
    fn animation_stays_in_the_area_that_it_returns(map in any_map(), row in 0..=MAP_HEIGHT) {
        let before = painted(&map, Style::Scenery);
        let mut after = before.clone();
        let mut animator = Animator::new();
        animator.start(&map);
        let area = animator.animate_row(&mut Canvas::new(&mut after), &map, row, 1);
        prop_assert!(rect(0, row as i32 * TILE, 320, TILE).contains_box(&area));
        prop_assert!(pixels(SCREEN).all(|at| area.contains(at) || ink_at(&before, at) == ink_at(&after, at)));
    }

    #[test]
    fn the_chart_is_one_colour_under_each_arrow(map in any_map()) {
        let chart = painted(&map, Style::Bare);
        for spot in Spot::all() {
            let area = tile_area(spot.x(), spot.y());
            let shafts = pixels(area.inflate(0, -7)).chain(pixels(area.inflate(-7, 0)));
            for at in shafts {
                prop_assert_eq!(ink_at(&chart, at), ink(!map.tile(spot).is_wet()), "at {:?}", at);
            }
        }
    }

    #[test]
    fn a_small_miniature_is_the_map_magnified(map in any_map(), corner in any_point(), size in 1..=2, clip in any_clip()) {
        check(clip, |canvas| paint_miniature(canvas, &map, corner, size), |at| {
            let offset = (at - corner).try_cast::<usize>()? / size as usize;
            Some(ink(!map.tile(Spot::new(offset.x, offset.y)?).is_wet()))
        });
    }
}

#[test]
fn a_large_miniature_rounds_coasts_and_marks_towns() {
    let mut map = map_of(Tile::Ocean, &[(18, 14, Tile::Field), (19, 14, Tile::Town)]);
    add_town(&mut map, 19, 14);
    let frame = drawn(|canvas| paint_miniature(canvas, &map, point(0, 0), 4));
    assert_eq!(
        sketch(&frame, rect(71, 55, 10, 6)),
        ["..........", "..#######.", ".#####..#.", ".#####..#.", "..#######.", ".........."]
    );
}

#[test]
fn every_kind_of_tile_has_a_look_of_its_own() {
    let kinds = Tile::ALL.map(|tile| painted(&map_of(tile, &[]), Style::Scenery));
    for (index, kind) in kinds.iter().enumerate() {
        assert!(!kinds[..index].contains(kind), "{:?}", Tile::ALL[index]);
    }
}

#[test]
fn waves_and_lava_move_but_land_does_not() {
    for tile in Tile::ALL {
        let map = map_of(tile, &[]);
        let moves = animated(&map, &[1]) != animated(&map, &[]);
        assert_eq!(moves, matches!(tile, Tile::Ocean | Tile::Water | Tile::Lava), "{tile:?}");
    }
}

#[test]
fn ripples_run_downstream() {
    for direction in Direction::ALL {
        let mut map = map_of(Tile::Water, &[]);
        map.flow.as_flattened_mut().fill(Some(direction));
        let (dx, dy) = direction.offset();
        let fronts = [0, 1, 2, 3].map(|phase| {
            let frame = animated(&map, &[phase]);
            let ripple = pixels(tile_area(5, 5)).filter(|&at| ink_at(&frame, at) == Ink::White);
            ripple.map(|at| at.x * dx + at.y * dy).max().unwrap()
        });
        assert!(fronts.is_sorted_by(|behind, ahead| behind < ahead), "{direction:?}: {fronts:?}");
    }
}

#[test]
fn only_the_first_town_of_the_home_map_is_home() {
    let mut map = map_of(Tile::Field, &[(3, 4, Tile::Town)]);
    add_town(&mut map, 3, 4);
    assert_eq!(town_image(&map, 0, true), &art::HOME);
    assert!(art::TOWN.contains(town_image(&map, 1, true)));
    assert!(art::TOWN.contains(town_image(&map, 0, false)));
    for style in [Style::Scenery, Style::Bare] {
        let frame = painted(&map, style);
        let mut again = frame.clone();
        Canvas::new(&mut again).image(&art::HOME, tile_area(3, 4).min);
        assert!(frame == again, "{style:?}");
    }
}

fn add_town(map: &mut Map, x: usize, y: usize) {
    let spot = Spot::new(x, y).unwrap();
    map.towns
        .push(Town { spot, name: Name::new(), letter_to: TownId::HOME, parcel: None })
        .unwrap();
}
