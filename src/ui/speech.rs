//! The card on which someone speaks, and the breaking of long speeches into its pages.

use euclid::vec2;
use gfx::{Canvas, Font, Rect, rect};

use super::speaker::Speaker;
use super::{Pen, Text, airmail, at_foot, text};

/// From a card's left edge to its words, beside a portrait, and the room on their right.
const INDENT: i32 = 61;
const MARGIN: i32 = 11;

/// A size of card.
#[derive(Clone, Copy)]
pub struct SpeechCard {
    pub area: Rect,
    /// The lines of words under the speaker's name.
    lines: usize,
}

/// One page of some words, and its place among them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Page {
    /// The bytes at which it starts and ends.
    start: u16,
    end: u16,
    /// Its number from 1, and how many there are.
    number: u16,
    count: u16,
}

impl SpeechCard {
    /// Along the foot of the map.
    pub const IN_FLIGHT: Self = Self { area: at_foot(68), lines: 2 };
    /// Across the whole screen.
    pub const IN_THEATRE: Self = Self { area: rect(0, 156, 400, 84), lines: 3 };

    /// The room for a line of words.
    pub const fn width(self) -> i32 {
        self.area.max.x - self.area.min.x - INDENT - MARGIN
    }

    pub fn first_page(self, words: &str) -> Page {
        let first = Page { start: 0, end: self.page_end(words, 0), number: 1, count: 0 };
        let pages = core::iter::successors(Some(first), |&page| self.page_after(page, words));
        Page { count: pages.count() as u16, ..first }
    }

    pub fn page_after(self, page: Page, words: &str) -> Option<Page> {
        let rest = words.get(page.end.into()..)?.trim_start_matches([' ', '\n']);
        let start = (words.len() - rest.len()) as u16;
        let end = self.page_end(words, start);
        (!rest.is_empty()).then_some(Page { start, end, number: page.number + 1, ..page })
    }

    /// Draws it with `words` that fit, and a `note` beside the button in its corner.
    pub fn draw(self, canvas: &mut Canvas, speaker: Option<Speaker>, words: &str, note: &str) {
        let (area, width) = (self.area, self.width());
        airmail(canvas, area);
        let corner = if note.is_empty() { text!("Ⓐ") } else { text!("{note}  Ⓐ") };
        let (left, top) = (area.min.x + INDENT, area.min.y);
        let Some(speaker) = speaker else {
            // What no one says stands in the middle, above the corner's note.
            let count = |width| Font::Small.wrap(words, width).count();
            // Its lines are evened out, so that no word is left alone on the last.
            let narrower = (1..8).map(|sixteenths| width - width * sixteenths / 16);
            let width =
                narrower.take_while(|&it| count(it) == count(width)).last().unwrap_or(width);
            let lines = || Font::Small.wrap(words, width);
            let first = top + 24 + (self.lines - lines().count().min(self.lines)) as i32 * 10;
            for (line, baseline) in
                lines().zip((first..).step_by(Font::Small.line_height() as usize))
            {
                Pen::SMALL.centred(canvas, line, area.center().x, baseline);
            }
            return Pen::BODY.right(canvas, &corner, area.max.x - 10, area.max.y - 10);
        };
        speaker.draw(canvas, area.min + vec2(8, (area.height() - 48) / 2));
        let room = width - 6 - Font::Body.width(&corner);
        let pen = if Font::Body.width(speaker.name) <= room { Pen::BODY } else { Pen::SMALL };
        pen.within(room).left(canvas, speaker.name, left, top + 22);
        Pen::BODY.right(canvas, &corner, area.max.x - 10, top + 22);
        Pen::SMALL.within(width).paragraph(canvas, words, left, top + 39, self.lines);
    }

    /// Where the page that begins at `start` ends: with a sentence, if one ends late enough on it.
    fn page_end(self, words: &str, start: u16) -> u16 {
        let rest = words[start.into()..].lines().next().unwrap_or("");
        let last = Font::Small.wrap(rest, self.width()).take(self.lines).last().unwrap_or(rest);
        let full = last.as_ptr().addr() - rest.as_ptr().addr() + last.len();
        let ends_sentence = |&end: &usize| {
            rest[end..].starts_with(' ')
                && !rest[..end].rsplit(' ').next().is_some_and(is_abbreviation)
                && rest[..end]
                    .trim_end_matches(['"', '\'', '”', '’', ')'])
                    .ends_with(['.', '!', '?', '…'])
        };
        let breaks = (full / 4..=full).rev().filter(|&end| rest.is_char_boundary(end));
        start + breaks.filter(|_| full < rest.len()).find(ends_sentence).unwrap_or(full) as u16
    }
}

/// Whether `word` is a title or an initial, whose stop ends no sentence.
fn is_abbreviation(word: &str) -> bool {
    matches!(word, "Mr." | "Mrs." | "Ms." | "Dr." | "St." | "Mt." | "Prof." | "Capt.")
        || matches!(word.as_bytes(), [b'A'..=b'H' | b'J'..=b'Z', b'.'])
}

impl Page {
    /// Its part of `words`.
    pub fn of(self, words: &str) -> &str {
        words.get(self.start.into()..self.end.into()).unwrap_or("")
    }

    /// "2/3", unless it is the only one.
    pub fn note(self) -> Text {
        if self.count > 1 { text!("{}/{}", self.number, self.count) } else { Text::new() }
    }
}

#[cfg(test)]
mod tests {
    use std::string::String;
    use std::vec::Vec;

    use proptest::prelude::*;

    use super::*;

    fn pages(card: SpeechCard, words: &str) -> Vec<Page> {
        Vec::from_iter(core::iter::successors(Some(card.first_page(words)), |&page| {
            card.page_after(page, words)
        }))
    }

    #[test]
    fn a_page_ends_with_a_sentence_if_it_can() {
        let words = "Ten years, and not one letter home. She has been weaving all this while, and unpicking.\nGo.";
        let shown =
            Vec::from_iter(pages(SpeechCard::IN_FLIGHT, words).iter().map(|it| it.of(words)));
        let weaving = "She has been weaving all this while, and unpicking.";
        assert_eq!(shown, ["Ten years, and not one letter home.", weaving, "Go."]);
        let words =
            "Only one person can help us, and that is Dr. A. Noodle of Spoon End, who wants salt.";
        assert!(pages(SpeechCard::IN_FLIGHT, words)[0].of(words).contains("Dr. A. Noodle"));
    }

    proptest! {
        #[test]
        fn every_letter_is_on_one_page_that_shows_it(
            words in "[Wié風\u{200b}.-]{1,60}([ \n][Wié風\u{200b}.-]{1,60}){0,20}"
        ) {
            for card in [SpeechCard::IN_FLIGHT, SpeechCard::IN_THEATRE] {
                let (pages, mut shown) = (pages(card, &words), String::new());
                for page in &pages {
                    prop_assert_eq!(usize::from(page.count), pages.len());
                    shown.extend(Font::Small.wrap(page.of(&words), card.width()).take(card.lines));
                }
                prop_assert_eq!(shown.replace(' ', ""), words.replace([' ', '\n'], ""));
            }
        }
    }
}
