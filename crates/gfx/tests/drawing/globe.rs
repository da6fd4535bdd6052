//! The globe.

use gfx::globe::{Globe, RADIUS};
use gfx::{Ink, Point, SCREEN, point};
use proptest::prelude::*;
use rules::{MAX_MAPS, Map, Tile};

use crate::terrain::map_of;
use crate::{any_clip, any_point, check, drawn, ink, ink_at, pixels};

const CENTRE: Point = point(200, 120);

/// A ring of `count` maps, all sea but for number `land`.
fn ring(count: usize, land: usize) -> Vec<Map> {
    let tile = |index| {
        if index == land { Tile::Field } else { Tile::Ocean }
    };
    (0..count).map(|index| map_of(tile(index), &[])).collect()
}

#[test]
fn turning_brings_each_map_to_the_front() {
    for count in 1..=MAX_MAPS {
        for land in [0, count - 1] {
            let maps = ring(count, land);
            for facing in 0..count {
                let turn = (2 * facing + 1) * 32_768 / count;
                let frame = drawn(|canvas| Globe::new().draw(canvas, CENTRE, &maps, turn as u16));
                assert_eq!(ink_at(&frame, CENTRE), ink(facing == land), "map {facing} of {count}");
            }
        }
    }
}

#[test]
fn the_ring_joins_up_with_east_on_the_right() {
    for turn in [0, u16::MAX] {
        let frame = drawn(|canvas| Globe::new().draw(canvas, CENTRE, &ring(8, 7), turn));
        let sides = [195, 205].map(|x| ink_at(&frame, point(x, CENTRE.y)));
        assert_eq!(sides, [Ink::White, Ink::Black]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn the_globe_is_a_solid_disc_anywhere(centre in any_point(), clip in any_clip(), turn: u16) {
        let maps = ring(3, 1);
        let [on_black, on_white] = [Ink::Black, Ink::White].map(|ground| {
            drawn(|canvas| {
                canvas.fill(SCREEN, ground);
                Globe::new().draw(canvas, CENTRE, &maps, turn);
            })
        });
        let is_opaque = |at| SCREEN.contains(at) && ink_at(&on_black, at) == ink_at(&on_white, at);
        for at in pixels(SCREEN) {
            let distance = (at - CENTRE).square_length().isqrt();
            let allowed = if is_opaque(at) { 0..=RADIUS + 6 } else { RADIUS + 1..=i32::MAX };
            prop_assert!(allowed.contains(&distance), "at {:?}", at);
        }
        check(clip, |canvas| Globe::new().draw(canvas, centre, &maps, turn), |at| {
            let at = CENTRE + (at - centre);
            is_opaque(at).then(|| ink_at(&on_black, at))
        });
    }
}
