//! Maps at full size and in miniature.

use gfx::terrain::{
    Architecture, Lens, Scale, Style, paint, paint_ground, paint_miniature, paint_streaks,
    paint_towns, paint_weather, town_image,
};
use gfx::{Canvas, Frame, Ink, MAP_AREA, Rect, TILE, art, point, rect};
use proptest::prelude::*;
use rules::{Direction, Layer, Map, Sky, Spot, Tile, TileSet, Town, Weather};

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

const SCALES: [Scale; 2] = [Scale::Close, Scale::Whole];

/// All that lies under the balloon, with the map's corner at (`x`, `y`).
fn seen(map: &Map, scale: Scale, (x, y): (i32, i32), clock: u32) -> Frame {
    let lens = Lens { scale, corner: point(x, y) };
    drawn(|canvas| {
        canvas.set_clip(MAP_AREA);
        paint_ground(canvas, map, &map.sky, lens, clock);
        paint_weather(canvas, &map.sky, lens, clock);
        paint_towns(canvas, map, false, lens);
    })
}

/// Any map, with towns and scattered weather.
fn any_country() -> impl Strategy<Value = Map> {
    (any_map(), proptest::collection::vec(0..8_usize, 300)).prop_map(|(mut map, weather)| {
        let kind = |spot: Spot| Weather::ALL.get(weather[spot.y() * 20 + spot.x()]).copied();
        map.sky = Sky::from_fn(|spot| kind(spot).unwrap_or(Weather::Clear));
        (0..6).for_each(|town| add_town(&mut map, 1 + 3 * town, 2 * town + 2));
        map
    })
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
    fn nothing_is_lost_at_the_edge_of_the_view(map in any_country(), x in -330..10, y in -250..30, clock: u32) {
        let (near, far) = (seen(&map, Scale::Close, (x, y), clock), seen(&map, Scale::Close, (x - 62, y - 62), clock));
        for at in pixels(rect(0, 0, 320 - 62, 240 - 62)) {
            prop_assert_eq!(ink_at(&far, at), ink_at(&near, at + euclid::vec2(62, 62)), "at {:?}", at);
        }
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

/// A checker that moved with the land would turn every pixel of a block over.
#[test]
fn scrolling_at_any_speed_makes_no_pattern_flash() {
    let mut maps =
        Vec::from(Tile::ALL.map(|tile| map_of(tile, &[(4, 4, Tile::Ocean), (6, 3, Tile::Field)])));
    for (map, kind) in maps.iter_mut().zip(Weather::kinds()) {
        map.sky = Sky::from_fn(|spot| if spot.x() < 5 { kind } else { Weather::Clear });
    }
    for mut map in maps {
        add_town(&mut map, 7, 5);
        let before = seen(&map, Scale::Close, (0, 0), 0);
        for corner in (1..=4).flat_map(|speed| [(-speed, 0), (0, -speed)]) {
            let after = seen(&map, Scale::Close, corner, 0);
            for block in pixels(rect(0, 0, 20, 15)).map(|at| rect(at.x, at.y, 1, 1) * 16) {
                let turned =
                    pixels(block).filter(|&at| ink_at(&before, at) != ink_at(&after, at)).count();
                assert!(
                    turned * 3 < 2 * 16 * 16,
                    "{turned} in {block:?} of {:?} at {corner:?}",
                    map.tiles[0][0]
                );
            }
        }
    }
}

#[test]
fn every_kind_of_tile_has_a_look_of_its_own() {
    for scale in SCALES {
        let kinds = Tile::ALL.map(|tile| seen(&map_of(tile, &[]), scale, (0, 0), 0));
        // A town's ground is as bare as blank ground, since its houses are drawn apart.
        for (index, kind) in kinds.iter().enumerate().take(Tile::Town as usize) {
            assert!(!kinds[..index].contains(kind), "{:?}", Tile::ALL[index]);
        }
    }
}

#[test]
fn waves_and_lava_move_but_land_does_not() {
    for (tile, scale) in Tile::ALL.into_iter().flat_map(|tile| SCALES.map(|scale| (tile, scale))) {
        let [before, after] = [0, 12].map(|clock| seen(&map_of(tile, &[]), scale, (0, 0), clock));
        assert_eq!(
            before != after,
            matches!(tile, Tile::Ocean | Tile::Water | Tile::Lava),
            "{tile:?}"
        );
    }
}

#[test]
fn ripples_run_downstream() {
    for (direction, scale) in
        Direction::ALL.into_iter().flat_map(|way| SCALES.map(|scale| (way, scale)))
    {
        let mut map = map_of(Tile::Water, &[]);
        map.flow.as_flattened_mut().fill(Some(direction));
        let (dx, dy) = direction.offset();
        let fronts = [0, 6, 12, 18].map(|clock| {
            let frame = seen(&map, scale, (0, 0), clock);
            let ripple = pixels(rect(5, 5, 1, 1) * scale.tile())
                .filter(|&at| ink_at(&frame, at) == Ink::White);
            ripple.map(|at| at.x * dx + at.y * dy).max().unwrap()
        });
        assert!(fronts.is_sorted_by(|behind, ahead| behind < ahead), "{direction:?}: {fronts:?}");
    }
}

#[test]
fn a_gust_travels_with_its_layers_wind_and_only_where_that_is_charted() {
    let (lens, spot) =
        (Lens { scale: Scale::Close, corner: point(0, 0) }, Spot::new(4, 3).unwrap());
    let mut charted = TileSet::EMPTY;
    charted.set(spot, true);
    for wind in Direction::ALL {
        let mut map = map_of(Tile::Ocean, &[]);
        map.winds[Layer::Mid as usize].set(spot, wind);
        let (dx, dy) = wind.offset();
        let tails = (0..512).filter_map(|clock| {
            let frame =
                drawn(|canvas| paint_streaks(canvas, &map, Layer::Mid, Some(charted), lens, clock));
            let gust = pixels(MAP_AREA).filter(|&at| ink_at(&frame, at) == Ink::White);
            let offsets = gust
                .map(|at| at - lens.centre_of(spot))
                .inspect(|away| assert!(away.square_length() < 900));
            offsets.map(|away| away.x * dx + away.y * dy).min()
        });
        let mut tails = Vec::from_iter(tails);
        tails.dedup();
        let onward = tails.windows(2).filter(|pair| pair[0] < pair[1]).count();
        assert!(onward >= 10 && 3 * onward >= 2 * tails.len(), "{wind:?}: {tails:?}");
    }
}

#[test]
fn a_town_is_built_to_suit_its_ground() {
    use Architecture::*;
    let grounds =
        [Tile::Field, Tile::Ocean, Tile::Sand, Tile::Rainforest, Tile::ColdForest, Tile::Mountain];
    let styles =
        grounds.map(|tile| Architecture::at(&map_of(tile, &[(0, 0, Tile::Town)]), Spot::ORIGIN));
    assert_eq!(styles, [Cottage, Harbour, Desert, Stilt, Timber, Mountain]);
    let by_a_volcano = [Tile::Rainforest, Tile::ColdForest]
        .map(|tile| Architecture::at(&map_of(tile, &[(1, 1, Tile::Lava)]), Spot::ORIGIN));
    assert_eq!(by_a_volcano, [Stilt, Timber]);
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
    map.towns.push(Town::new(spot)).unwrap();
}
