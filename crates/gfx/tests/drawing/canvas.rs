//! Fills, copies and shapes.

use gfx::{Canvas, Ink};

use crate::{any_area, any_clip, any_ink, any_point, check, ink, ink_at, noise};
use proptest::prelude::*;

proptest! {
    #[test]
    fn fill_paints_its_area(clip in any_clip(), area in any_area(), ink in any_ink()) {
        check(clip, |canvas| canvas.fill(area, ink), |at| area.contains(at).then_some(ink));
    }

    #[test]
    fn a_pattern_is_fixed_to_the_screen(clip in any_clip(), area in any_area(), pattern: [u8; 8]) {
        check(
            clip,
            |canvas| canvas.fill_pattern(area, &pattern),
            |at| area.contains(at).then(|| ink(pattern[at.y as usize % 8] << (at.x % 8) >= 0x80)),
        );
    }

    #[test]
    fn copy_keeps_pixels_in_place(clip in any_clip(), area in any_area()) {
        let source = noise(2);
        check(
            clip,
            |canvas| canvas.copy(&source, area),
            |at| area.contains(at).then(|| ink_at(&source, at)),
        );
    }

    #[test]
    fn present_copies_everything(clip in any_clip()) {
        let source = noise(2);
        check(clip, |canvas| canvas.present(&source), |at| Some(ink_at(&source, at)));
    }

    #[test]
    fn a_disc_is_round(clip in any_clip(), centre in any_point(), radius in 0..90, ink in any_ink()) {
        check(clip, |canvas| canvas.disc(centre, radius, ink), |at| {
            let distance = (at - centre).to_f64().length();
            (distance < f64::from(radius) + 0.5).then_some(ink)
        });
    }

    #[test]
    fn a_round_rect_loses_its_corners(clip in any_clip(), area in any_area(), radius in 0..40_i32) {
        let fitted = f64::from(radius.min(area.width().min(area.height()) / 2));
        let core = area.to_f64().inflate(-fitted, -fitted);
        check(clip, |canvas| canvas.round_rect(area, radius, Ink::White), |at| {
            let centre = at.to_f64() + euclid::vec2(0.5, 0.5);
            let distance = centre.distance_to(centre.clamp(core.min, core.max));
            (area.contains(at) && distance <= fitted).then_some(Ink::White)
        });
    }
}

#[test]
fn present_touches_only_the_rows_that_differ() {
    let (mut frame, mut source) = (noise(1), noise(1));
    source.rows[7][3] ^= 1;
    source.rows[239][0] ^= 1;
    let mut canvas = Canvas::new(&mut frame);
    canvas.present(&source);
    assert_eq!(canvas.touched().runs().collect::<Vec<_>>(), [7..=7, 239..=239]);
}
