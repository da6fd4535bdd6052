//! What a scenario says of itself, laid over the brochure that the list gives it.

use gfx::{Canvas, Font, Ink, Rect, rect};

use crate::library::headings::Heading;
use crate::library::list::{Origin, ScenarioList};
use crate::ui::{self, Pen, Text, text};

/// Where the brochure has its two lines.
const LINES: Rect = rect(179, 175, 218, 38);
const FIRST_BASELINE: i32 = 189;
/// The room for the slip that lies on the picture. It stands in the lower left corner.
const SLIP: Rect = rect(189, 50, 198, 113);
/// The space between a card's edge and its words.
const MARGIN: i32 = 6;
/// The most lines of a long `about`, and of a long name.
const ABOUT_LINES: usize = 5;
const NAME_LINES: usize = 2;

/// Draws the heading of scenario number `index`: its name too, if `with_name`.
pub fn draw(
    canvas: &mut Canvas,
    scenarios: &ScenarioList,
    index: usize,
    heading: &Heading,
    with_name: bool,
) {
    let path = (scenarios.origin(index) == Origin::OwnFile).then(|| scenarios.name(index));
    // The brochure of a file gives its path, but only the start of a long one.
    let is_long = path.as_ref().is_some_and(|path| Font::Body.fit(path, LINES.width()).1);
    let about = match heading.about.as_str() {
        "" if is_long => "A world of your own.",
        about => about,
    };
    let top = if about.is_empty() { LINES.min.y } else { draw_line(canvas, about) };

    let width = SLIP.width() - 2 * MARGIN;
    let path = path.filter(|_| !about.is_empty());
    let path = path.map(|path| ui::short_path(Font::Small, &path, width));
    let author = byline(heading);
    let notes = [
        (with_name.then_some(heading.name.as_str()), NAME_LINES),
        (author.as_deref(), 1),
        (heading.is_one_world.then_some("Always the same world"), 1),
        (path.as_deref(), 1),
    ];
    draw_slip(canvas, &notes, with_name, top);
}

/// Draws a pack's `name` if that is given, and the author in the `heading` of its first scenario.
pub fn draw_pack(canvas: &mut Canvas, name: Option<&str>, heading: Option<&Heading>) {
    let author = heading.and_then(byline);
    draw_slip(canvas, &[(name, NAME_LINES), (author.as_deref(), 1)], name.is_some(), LINES.min.y);
}

pub fn byline(heading: &Heading) -> Option<Text> {
    (!heading.author.is_empty()).then(|| text!("By {}", heading.author))
}

/// Lays a slip on the picture, above the row `top`, if there are any `notes`. Each has its most lines.
fn draw_slip(canvas: &mut Canvas, notes: &[(Option<&str>, usize)], with_name: bool, top: i32) {
    let width = SLIP.width() - 2 * MARGIN;
    let notes = notes.iter().filter_map(|&(words, most_lines)| Some((words?, most_lines)));
    let lines = notes.clone().flat_map(|(words, most)| Font::Small.wrap(words, width).take(most));
    let (count, widest) = lines
        .fold((0, 0), |(count, widest), line| (count + 1, Font::Small.width(line).max(widest)));
    if count > 0 {
        // A name that is cut short ends in dots, which may need the whole width.
        let is_cut = notes.clone().any(|(words, _)| Font::Small.fit(words, width).1);
        let card_width = if with_name || is_cut { SLIP.width() } else { widest + 2 * MARGIN };
        let foot = SLIP.max.y.min(top - 2);
        let mut baseline = draw_card(canvas, SLIP.min.x, card_width, foot, count);
        for (words, most_lines) in notes {
            let pen = Pen::SMALL.within(width);
            baseline = pen.paragraph(canvas, words, SLIP.min.x + MARGIN, baseline, most_lines);
        }
    }
}

/// Writes `about` in place of the brochure's line, and returns the top of what that covers.
fn draw_line(canvas: &mut Canvas, about: &str) -> i32 {
    canvas.fill(LINES, Ink::White);
    for (font, pen) in [(Font::Body, Pen::BODY), (Font::Small, Pen::SMALL)] {
        if font.wrap(about, LINES.width()).nth(2).is_none() {
            pen.within(LINES.width()).paragraph(canvas, about, LINES.min.x, FIRST_BASELINE, 2);
            return LINES.min.y;
        }
    }
    let area = LINES.inflate(2, 0);
    let width = area.width() - 2 * MARGIN;
    let lines = Font::Small.wrap(about, width).take(ABOUT_LINES).count();
    let baseline = draw_card(canvas, area.min.x, area.width(), area.max.y + 1, lines);
    Pen::SMALL.within(width).paragraph(canvas, about, area.min.x + MARGIN, baseline, lines);
    baseline - Font::Small.line_height()
}

/// Draws a blank card for so many small `lines`, down to `foot`, and returns its first baseline.
fn draw_card(canvas: &mut Canvas, left: i32, width: i32, foot: i32, lines: usize) -> i32 {
    let height = lines as i32 * Font::Small.line_height() + 7;
    ui::button(canvas, rect(left, foot - height, width, height), false);
    foot - height + Font::Small.line_height()
}
