//! Measuring, cutting, wrapping and drawing text.

use gfx::{Font, Frame, Ink, Point, SCREEN, point, rect};

use crate::{any_clip, any_ink, any_point, check, drawn, ink_at, sketch};
use proptest::prelude::*;

const FONTS: [Font; 3] = [Font::Small, Font::Body, Font::Large];
const PEN: Point = point(40, 60);

fn any_font() -> impl Strategy<Value = Font> {
    proptest::sample::select(&FONTS[..])
}

fn written(font: Font, text: &str) -> Frame {
    drawn(|canvas| {
        canvas.text(font, text, PEN, Ink::White);
    })
}

proptest! {
    #[test]
    fn any_text_looks_the_same_anywhere(
        font in any_font(),
        text in "[ -~À-ſⒶ✉…]{0,6}(?s:.){0,3}",
        pen in any_point(),
        clip in any_clip(),
        ink in any_ink(),
    ) {
        let reference = written(font, &text);
        check(
            clip,
            |canvas| assert_eq!(canvas.text(font, &text, pen, ink), pen.x + font.width(&text)),
            |at| {
                let at = PEN + (at - pen);
                (SCREEN.contains(at) && ink_at(&reference, at) == Ink::White).then_some(ink)
            },
        );
    }

    #[test]
    fn wrapping_loses_nothing_but_gaps(font in any_font(), text in "[-a-cWé日 \n]{0,60}", width in -5..150) {
        let lines: Vec<_> = font.wrap(&text, width).collect();
        prop_assert!(lines.iter().all(|line| font.width(line) <= width || line.chars().count() <= 1));
        prop_assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
    }

    #[test]
    fn a_cut_leaves_room_for_the_ellipsis(font in any_font(), text in ".{0,20}", width in 30..200) {
        let (kept, was_cut) = font.fit(&text, width);
        prop_assert_eq!(was_cut, font.width(&text) > width);
        prop_assert!(text.starts_with(kept) && (was_cut || kept == text));
        prop_assert!(font.width(kept) + i32::from(was_cut) * font.width("…") <= width);
    }
}

#[test]
fn a_word_too_long_for_a_line_breaks_after_its_hyphen() {
    let lines: Vec<_> =
        Font::Body.wrap("Upper-Thornstow", Font::Body.width("Upper-Thorn")).collect();
    assert_eq!(lines, ["Upper-", "Thornstow"]);
}

#[test]
fn capitals_stand_on_the_baseline_with_strokes_of_two_pixels() {
    let picture = sketch(&written(Font::Small, "T"), rect(PEN.x, PEN.y - 12, 8, 13));
    assert_eq!(picture[..3], ["........", "########", "...##..."]);
    assert_eq!(picture[11..], ["...##...", "........"]);
    assert_eq!(FONTS.map(Font::cap_height), [11, 12, 19]);
}

#[test]
fn lines_break_at_spaces_at_newlines_and_within_long_words() {
    let wrap = |text| Font::Body.wrap(text, Font::Body.width("000 000")).collect::<Vec<_>>();
    assert_eq!(wrap("111 222 333  4444"), ["111 222", "333", "4444"]);
    assert_eq!(wrap("1\n\n2"), ["1", "", "2"]);
    assert_eq!(wrap("1 23456789"), ["1", "234567", "89"]);
    assert!(wrap("").is_empty());
}

#[test]
fn odd_characters_are_drawn_sensibly() {
    for font in FONTS {
        let same = |one, other| written(font, one) == written(font, other);
        assert!(same("Łęcz Nẵng", "Lecz Nang"));
        assert!(same("e\u{301}\u{feff}", "e"));
        assert!(same("日\u{7}", "□□"));
        assert!(!same("é", "e"));
        let symbols = "□ⒶⒷ✉…←→↑↓‘’“”–— ".chars();
        let pictures: Vec<_> = symbols.map(|symbol| written(font, &symbol.to_string())).collect();
        for (index, picture) in pictures.iter().enumerate() {
            assert!(!pictures[..index].contains(picture), "symbol {index} of {font:?}");
        }
    }
}
