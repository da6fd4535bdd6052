//! The launcher's card, with the game's name and its author's in the night sky.

use std::io;

use gfx::art::PACK_CARD;
use gfx::{Canvas, Font, Frame, HEIGHT, Ink, Rect, WIDTH, point, rect};

/// The part of the card that is clear for words.
const SKY: Rect = rect(108, 12, 230, 88);
/// The space between the name and the author.
const GAP: i32 = 7;
/// The sizes of a name, largest first: a font, and how many half pixels each of its pixels takes.
const NAME_SIZES: [(Font, i32); 6] = [
    (Font::Large, 5),
    (Font::Large, 4),
    (Font::Large, 3),
    (Font::Large, 2),
    (Font::Body, 2),
    (Font::Small, 2),
];

/// Centred lines of white text, with no margin above or below their ink.
struct Lettering {
    /// The lines at their own size, centred on the frame.
    frame: Box<Frame>,
    top: i32,
    rows: i32,
    halves: i32,
}

/// The card, at the top left of a frame, unless there is too much to write on it.
pub fn draw(name: &str, author: Option<&str>) -> Option<Box<Frame>> {
    let credit = author.map(|author| format!("by {author}"));
    let credit = credit.map(|credit| {
        let font = if Font::Body.width(&credit) <= SKY.width() { Font::Body } else { Font::Small };
        Lettering::new(&credit, font, 2)
    });
    let credit_height = credit.as_ref().map_or(0, |credit| GAP + credit.height());

    // A word is broken only if it is too long at every size.
    let keeps_words = |&&(font, halves): &&(Font, i32)| {
        name.split_inclusive([' ', '-']).all(|word| font.width(word.trim_end()) <= room(halves))
    };
    let sizes = NAME_SIZES.iter().filter(keeps_words).chain(&NAME_SIZES[3..]);
    let mut names = sizes.map(|&(font, halves)| Lettering::new(name, font, halves));
    let name = names.find(|name| name.height() + credit_height <= SKY.height())?;

    let mut frame = Box::new(Frame::BLACK);
    let canvas = &mut Canvas::new(&mut frame);
    canvas.image(&PACK_CARD, point(0, 0));
    let top = SKY.min.y + (SKY.height() - name.height() - credit_height) / 2;
    name.draw(canvas, top);
    if let Some(credit) = credit {
        credit.draw(canvas, top + name.height() + GAP);
    }
    Some(frame)
}

/// The `.pdi` file of a card.
pub fn encode(card: &Frame) -> io::Result<Vec<u8>> {
    let size = (PACK_CARD.width() as u16, PACK_CARD.height() as u16);
    pdx::Image::from_fn(size, |x, y| Some(card.is_white(x, y))).encode()
}

/// How wide a line may be before it is enlarged.
fn room(halves: i32) -> i32 {
    2 * SKY.width() / halves
}

impl Lettering {
    fn new(text: &str, font: Font, halves: i32) -> Self {
        // The narrowest measure that needs no more lines, and breaks no more words, evens them out.
        let shape = |width| {
            let words = font.wrap(text, width).flat_map(|line| line.split([' ', '-']));
            (font.wrap(text, width).count(), words.filter(|word| !word.is_empty()).count())
        };
        let widest = room(halves);
        let width = (1..widest).find(|&width| shape(width) == shape(widest)).unwrap_or(widest);

        let mut frame = Box::new(Frame::BLACK);
        let mut canvas = Canvas::new(&mut frame);
        for (number, line) in (1..).zip(font.wrap(text, width)) {
            let pen = point((WIDTH as i32 - font.width(line)) / 2, number * font.line_height());
            canvas.text(font, line, pen, Ink::White);
        }
        let has_ink = |&y: &usize| (0..WIDTH).any(|x| frame.is_white(x, y));
        let top = (0..HEIGHT).find(has_ink).unwrap_or(0) as i32;
        let rows = (0..HEIGHT).rfind(has_ink).map_or(0, |last| last as i32 + 1 - top);
        Self { frame, top, rows, halves }
    }

    fn height(&self) -> i32 {
        (self.rows * self.halves + 1) / 2
    }

    fn draw(&self, canvas: &mut Canvas, top: i32) {
        for y in 0..self.height() {
            for x in SKY.x_range().filter(|x| self.is_white(x - SKY.center().x, y)) {
                canvas.fill(rect(x, top + y, 1, 1), Ink::White);
            }
        }
    }

    /// The pixel at `x` from the middle and `y` from the top. It is blended from the four nearest
    /// of the small letters' pixels, so that curves are enlarged without their steps.
    fn is_white(&self, x: i32, y: i32) -> bool {
        let unit = 2 * self.halves;
        let nearest = |at: i32, origin: i32| {
            let place = 4 * at + 2 - self.halves;
            let (pixel, past) = (origin + place.div_euclid(unit), place.rem_euclid(unit));
            [(pixel as usize, unit - past), (pixel as usize + 1, past)]
        };
        let mut ink = 0;
        for (column, across) in nearest(x, WIDTH as i32 / 2) {
            // The first baseline leaves more than a row clear above any accent.
            for (row, down) in nearest(y, self.top.max(1)) {
                ink += across * down * i32::from(self.frame.is_white(column, row));
            }
        }
        2 * ink >= unit * unit
    }
}
