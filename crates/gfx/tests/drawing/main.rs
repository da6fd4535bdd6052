//! Checks the word-wise drawing against plain descriptions of what each pixel should be.

mod canvas;
mod globe;
#[path = "../../build/picture.rs"]
mod picture;
mod sheets;
mod terrain;
mod text;

use gfx::{Canvas, Frame, HEIGHT, Ink, Point, Rect, SCREEN, WIDTH, point, rect};
use proptest::prelude::*;

/// Runs `draw` within `clip` on a frame of noise. Inside the clip each pixel must then be what
/// `expected` says, and unchanged where that is `None`. Nothing else may change, and every row
/// that changed must be marked.
fn check(clip: Rect, draw: impl FnOnce(&mut Canvas), expected: impl Fn(Point) -> Option<Ink>) {
    let before = noise(1);
    let mut frame = before.clone();
    let mut canvas = Canvas::new(&mut frame);
    canvas.set_clip(clip);
    draw(&mut canvas);
    let marked: Vec<usize> = canvas.touched().runs().flatten().collect();
    for at in pixels(SCREEN) {
        let wanted = if clip.contains(at) { expected(at) } else { None };
        assert_eq!(ink_at(&frame, at), wanted.unwrap_or(ink_at(&before, at)), "at {at:?}");
    }
    for (y, (row, old)) in frame.rows.iter().zip(&before.rows).enumerate() {
        assert!(row == old || marked.contains(&y), "row {y} is not marked");
        assert_eq!(row[12].to_ne_bytes()[2..], old[12].to_ne_bytes()[2..], "beyond row {y}");
    }
    let in_clip = |&y: &usize| (clip.min.y..clip.max.y).contains(&(y as i32));
    assert!(marked.iter().all(in_clip), "marked {marked:?}");
}

/// What `draw` makes of a black frame.
fn drawn(draw: impl FnOnce(&mut Canvas)) -> Frame {
    let mut frame = Frame::BLACK;
    draw(&mut Canvas::new(&mut frame));
    frame
}

/// `area` of `frame` with `#` for white, a line for each row.
fn sketch(frame: &Frame, area: Rect) -> Vec<String> {
    let mark = |x, y| {
        if ink_at(frame, point(x, y)) == Ink::White { '#' } else { '.' }
    };
    area.y_range().map(|y| area.x_range().map(|x| mark(x, y)).collect()).collect()
}

fn noise(seed: u32) -> Frame {
    let mut frame = Frame::BLACK;
    let mut state = seed;
    for word in frame.rows.as_flattened_mut() {
        state = state.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        *word = state ^ state >> 15;
    }
    frame
}

fn ink_at(frame: &Frame, at: Point) -> Ink {
    ink(frame.is_white(at.x as usize, at.y as usize))
}

fn ink(is_white: bool) -> Ink {
    if is_white { Ink::White } else { Ink::Black }
}

fn pixels(area: Rect) -> impl Iterator<Item = Point> {
    area.y_range().flat_map(move |y| area.x_range().map(move |x| point(x, y)))
}

/// Points on and round the screen, and most often near its edges.
fn any_point() -> impl Strategy<Value = Point> {
    let along = |length: i32| prop_oneof![-40..8, 0..length, length - 40..length + 8];
    (along(WIDTH as i32), along(HEIGHT as i32)).prop_map(|(x, y)| point(x, y))
}

/// Areas of every size, empty and inside-out ones too.
fn any_area() -> impl Strategy<Value = Rect> {
    let length = || prop_oneof![-3..40, 40..450];
    (any_point(), length(), length())
        .prop_map(|(at, width, height)| rect(at.x, at.y, width, height))
}

fn any_clip() -> impl Strategy<Value = Rect> {
    let inset = (0..130, 0..80, 0..130, 0..80).prop_map(|(left, top, right, bottom)| {
        rect(left, top, 400 - left - right, 240 - top - bottom)
    });
    prop_oneof![Just(SCREEN), inset, any_area()]
}

fn any_ink() -> impl Strategy<Value = Ink> {
    any::<bool>().prop_map(ink)
}
