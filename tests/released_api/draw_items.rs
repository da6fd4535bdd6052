//! Every public item of `westerlies::draw`. The constants with fixed values are in `values`.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use westerlies::draw::globe::{self, Globe};
use westerlies::draw::terrain::{self, Animator, Style};
use westerlies::draw::{self, Canvas, Font, Frame, Image, Ink, Point, Rect, RowSet, art};
use worldgen::Map;

same_type!(Frame, westerlies::Frame);
same_type!(RowSet, westerlies::RowSet);
same_type!(Point, euclid::default::Point2D<i32>);
same_type!(Rect, euclid::default::Box2D<i32>);

const _: Point = draw::point(0, 0);
const _: Rect = draw::rect(0, 0, 1, 1);
const _: fn(i32, i32) -> Point = draw::point;
const _: fn(i32, i32, i32, i32) -> Rect = draw::rect;
const _: fn(&mut Canvas, &Map, Point, i32) = terrain::paint_miniature;
const _: fn(&mut Canvas, &Map, usize, Style, bool) = terrain::paint_row;
const _: fn(&Map, usize, bool) -> &'static Image = terrain::town_image;
const _: i32 = globe::RADIUS;

const _: [Point; 2] = [art::TITLE_BALLOON_AT, art::HOMECOMING_BALLOON_AT];
const _: [&Frame; 2] = [&art::TITLE, &art::HOMECOMING];
const _: [&Image; 11] = [
    &art::BALLOON_PIN,
    &art::TRAIL_LAND,
    &art::HOME,
    &art::ENVELOPE,
    &art::POST,
    &art::NO_WIND,
    &art::ICON_FUEL,
    &art::ICON_LETTER,
    &art::ICON_HOME,
    &art::STAMP,
    &art::TITLE_BALLOON,
];
const _: &[Image; 2] = &art::TUG;
const _: [&[Image; 3]; 6] =
    [&art::FLAME, &art::SHADOW, &art::TOWN, &art::CLOUD, &art::MEDAL, &art::MEDAL_SMALL];
const _: [&[Image; 4]; 8] = [
    &art::TRAIL,
    &art::MAIL_PIN,
    &art::HOME_PIN,
    &art::PUFF,
    &art::SPARKLE,
    &art::ARROW_BIG,
    &art::ARROW_SMALL,
    &art::CHART_ARROW,
];
const _: &[Image; 5] = &art::BALLOON_GHOST;
const _: &[Image; 8] = &art::FLAG;
const _: &[Image; 15] = &art::BALLOON;
const _: &[Image; 24] = &art::STREAK;

owned_type!(Globe: Default);
members!(Globe {
    const fn new() -> Self;
    fn draw(&mut Self, &mut Canvas, Point, &[Map], u16);
});

plain_enum!(Style: Copy, Debug, Eq { Scenery, Chart });

owned_type!(Animator: Default);
members!(Animator {
    const fn new() -> Self;
    fn start(&mut Self, &Map);
    fn animate_row(&Self, &mut Canvas, &Map, usize, u32) -> Rect;
});

borrowing_type!(Canvas<'static>);
members!(Canvas<'a> {
    fn new(&'a mut Frame) -> Self;
    fn touched(&Self) -> RowSet;
    fn clip(&Self) -> Rect;
    fn set_clip(&mut Self, Rect);
    fn fill(&mut Self, Rect, Ink);
    fn fill_pattern(&mut Self, Rect, &[u8; 8]);
    fn copy(&mut Self, &Frame, Rect);
    fn copy_shifted(&mut Self, &Frame, Rect, i32);
    fn present(&mut Self, &Frame);
    fn text(&mut Self, Font, &str, Point, Ink) -> i32;
    fn image(&mut Self, &Image, Point);
    fn stencil(&mut Self, &Image, Point, Ink);
    fn pixel(&mut Self, Point, Ink);
    fn line(&mut Self, Point, Point, Ink);
    fn round_rect(&mut Self, Rect, i32, Ink);
    fn disc(&mut Self, Point, i32, Ink);
});

plain_enum!(Ink: Copy, Debug, Eq { Black, White });
members!(Ink {
    const fn opposite(Self) -> Self;
});

plain_enum!(Font: Copy, Debug, Eq { Small, Body, Large });
members!(Font {
    fn width(Self, &str) -> i32;
    fn cap_height(Self) -> i32;
    const fn line_height(Self) -> i32;
    fn fit(Self, &str, i32) -> (&str, bool);
});
fn _font_wrap(font: Font, text: &str, max_width: i32) -> impl Iterator<Item = &str> {
    Font::wrap(font, text, max_width)
}

public_struct!(Frame: Clone, Eq { rows: [[u32; 13]; 240] });
members!(Frame {
    const BLACK: Self;
    const fn is_white(&Self, usize, usize) -> bool;
});

owned_type!(RowSet: Copy, Debug, Default, Eq);
members!(RowSet {
    const EMPTY: Self;
    fn insert(&mut Self, usize, usize);
    fn merge(&mut Self, &Self);
    fn count(&Self) -> usize;
});
fn _row_set_runs(row_set: &RowSet) -> impl Iterator<Item = RangeInclusive<usize>> {
    RowSet::runs(row_set)
}

owned_type!(Image: Copy, Debug, Eq);
members!(Image {
    const fn width(&Self) -> i32;
    const fn height(&Self) -> i32;
    const fn bounds(&Self, Point) -> Rect;
});
