//! How to fly: a few pages that explain every mark, drawn with the flight's own pictures.

use euclid::vec2;
use worldgen::{Direction, Layer, Weather};

use super::title::Item;
use super::{Next, Title};
use crate::Sound;
use crate::draw::{Canvas, Image, Ink, Point, Rect, art, point, rect, terrain};
use crate::flight::Line;
use crate::state::State;
use crate::ui::{self, Context, Pen, text};

/// A picture, drawn round a point, and what it means.
type Row = (fn(&mut Canvas, Point), &'static str);

const ROW_HEIGHT: i32 = 44;
const TEXT_WIDTH: i32 = 302;

const PAGES: [(&str, [Row; 4]); 6] = [
    (
        "Ride the wind",
        [
            (
                balloon,
                "You cannot steer. Crank, or press ↑↓, for a height. The balloon wears its letter.",
            ),
            (
                |canvas, at| trail(canvas, at, Layer::Low),
                "Low follows rivers and coasts. It is free, but cannot cross peaks.",
            ),
            (
                |canvas, at| trail(canvas, at, Layer::Mid),
                "Mid goes round and round in gyres, and burns a little fuel.",
            ),
            (
                |canvas, at| trail(canvas, at, Layer::High),
                "High blows east, and is the only way to the next map. It burns the most.",
            ),
        ],
    ),
    (
        "Read the trails",
        [
            (fork, "Each height has a trail. Yours is bold, and the others end in their letters."),
            (
                rings,
                "A ring is a landing. Reach a town below High, and choose Low as you get there.",
            ),
            (
                |canvas, at| trail_to(canvas, at, &art::TRAIL_LEAVE),
                "Here a trail leaves for the next map. There is no way back.",
            ),
            (
                |canvas, at| trail_to(canvas, at, &art::TRAIL_DRY),
                "Here it runs dry. A tow takes you back to your last town, and costs days.",
            ),
        ],
    ),
    (
        "Carry the mail",
        [
            (
                |canvas, at| town(canvas, at, 0, &art::POST),
                "This town has a letter for you to carry. Land to collect it.",
            ),
            (
                |canvas, at| town(canvas, at, 1, &art::MAIL_PIN[1]),
                "A letter in your bag goes here. Land to deliver it, and score.",
            ),
            (
                |canvas, at| town(canvas, at, 3, &art::HOME_PIN[1]),
                "Home. Fly east all round the world, and land here before the last day is out.",
            ),
            (
                |canvas, at| put(canvas, &art::MEDAL_SMALL[2], at),
                "Home in time wins bronze. Letters and early days make it silver or gold.",
            ),
        ],
    ),
    (
        "Watch the panel",
        [
            (
                |canvas, at| figures(canvas, at, ["Day 9/80", "31 spare"]),
                "The days you would have spare, or be behind, if you made straight for home.",
            ),
            (pips, "A pip for each map, and one for home again. You are on the tall one."),
            (setting, "The way that each height goes next. A house in its place is a landing."),
            (
                |canvas, at| figures(canvas, at, ["Fuel 64", "Letters 2"]),
                "The fuel left, which any town refills, and the letters in your bag.",
            ),
        ],
    ),
    (
        "Plan on the chart",
        [
            (
                chart,
                "Tap Ⓑ for the chart. Winds that you have not flown near are hatched, and show “?”.",
            ),
            (
                ghost,
                "Crank, or press ←→, to wind the ghost along. ↑↓ sets its height from there on.",
            ),
            (plan, "The plan stays on the map, up to its dot. Change height at each letter."),
            (
                |canvas, at| put(canvas, &art::CRANK, at),
                "This asks for the crank, but the buttons do as well. Hold Ⓐ or → to hurry.",
            ),
        ],
    ),
    (
        "Mind the weather",
        [
            (
                |canvas, at| weather(canvas, at, Weather::Storm),
                "A storm. On its tiles High counts as Mid, so it pushes you down.",
            ),
            (
                |canvas, at| weather(canvas, at, Weather::Thermal),
                "A thermal. On its tiles any height counts as High, and the step burns no fuel.",
            ),
            (
                charted_weather,
                "On the chart a storm is black, and a thermal is a ring. Weather never moves.",
            ),
            (
                |canvas, at| ui::stars(canvas, &art::STAR, at, 3),
                "The flight school has puzzles on all of this. Match par there for three stars.",
            ),
        ],
    ),
];

/// The screen.
pub struct HowToFly {
    page: usize,
}

impl HowToFly {
    pub const fn new() -> Self {
        Self { page: 0 }
    }

    pub fn update(&mut self, state: &State, context: &mut Context) -> Next {
        let onward = context.confirmed();
        if context.backed_out() || onward && self.is_last() {
            return Title::back_from(Item::HowToFly, state);
        }
        let turns = context.controls.horizontal() + context.controls.notches + i32::from(onward);
        let page = self.page.saturating_add_signed(turns as isize).min(PAGES.len() - 1);
        let turned = core::mem::replace(&mut self.page, page) != page;
        if turned && !onward {
            context.play(Sound::MenuMove);
        }
        Next::redraw_if(turned)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (heading, rows) = PAGES[self.page];
        ui::chrome(canvas, heading, if self.is_last() { "Ⓐ Done" } else { "Ⓑ Back    Ⓐ Next" });
        ui::footnote(canvas, &text!("← {} of {} →", self.page + 1, PAGES.len()));
        for ((picture, words), top) in rows.into_iter().zip((38..).step_by(ROW_HEIGHT as usize)) {
            picture(canvas, point(46, top + ROW_HEIGHT / 2));
            Pen::SMALL.within(TEXT_WIDTH).paragraph(canvas, words, 92, top + 19, 2);
        }
    }

    const fn is_last(&self) -> bool {
        self.page + 1 == PAGES.len()
    }
}

fn put(canvas: &mut Canvas, image: &Image, centre: Point) {
    canvas.image(image, image.corner(centre));
}

/// Three tiles of a line that runs east.
fn straight(canvas: &mut Canvas, at: Point, line: Line) {
    let piece = line.piece([Some(Direction::West), Some(Direction::East)]);
    [-24, -8, 8].into_iter().for_each(|x| put(canvas, piece, at + vec2(x, 0)));
}

fn trail(canvas: &mut Canvas, at: Point, layer: Layer) {
    straight(canvas, at, Line::Bold(layer));
    put(canvas, &art::ROUTE_HEAD[Direction::East as usize], at + vec2(22, 0));
}

fn trail_to(canvas: &mut Canvas, at: Point, end: &Image) {
    straight(canvas, at, Line::Bold(Layer::High));
    put(canvas, end, at + vec2(22, 0));
}

fn balloon(canvas: &mut Canvas, at: Point) {
    put(canvas, &art::SHADOW[1], at + vec2(0, 15));
    put(canvas, &art::BALLOON[7], at - vec2(0, 4));
    put(canvas, &art::HEIGHT[1], at - vec2(0, 2));
}

fn fork(canvas: &mut Canvas, at: Point) {
    trail(canvas, at, Layer::Mid);
    for (layer, y) in [(Layer::Low, 14), (Layer::High, -14)] {
        straight(canvas, at + vec2(0, y), Line::Thin(layer));
        put(canvas, &art::ROUTE_TIP[Direction::East as usize], at + vec2(8, y));
        put(canvas, &art::HEIGHT[layer as usize], at + vec2(8, y));
    }
}

fn rings(canvas: &mut Canvas, at: Point) {
    for (ring, x) in [(&art::TRAIL_LAND, -18), (&art::TRAIL_MAY_LAND, 18)] {
        put(canvas, ring, at + vec2(x, 0));
        put(canvas, &art::TOWN_LARGE[0], at + vec2(x, -1));
    }
}

fn town(canvas: &mut Canvas, at: Point, look: usize, mark: &Image) {
    put(canvas, mark, at + vec2(mark.width() / 2 - 2, 3));
    put(canvas, &art::TOWN_LARGE[look], at - vec2(14, 0));
}

fn figures(canvas: &mut Canvas, at: Point, lines: [&str; 2]) {
    for (line, y) in lines.into_iter().zip([-3, 13]) {
        Pen::SMALL.centred(canvas, line, at.x, at.y + y);
    }
}

fn pips(canvas: &mut Canvas, at: Point) {
    ui::pips(canvas, at, 9, 3, true);
}

fn setting(canvas: &mut Canvas, at: Point) {
    let ink = ui::button(canvas, Rect::new(at, at).inflate(35, 16), true);
    Pen::SMALL.inked(ink).left(canvas, "Mid", at.x - 28, at.y + 5);
    canvas.stencil(&art::ARROW_BIG[Direction::East as usize], at + vec2(11, -8), ink);
}

fn chart(canvas: &mut Canvas, at: Point) {
    const HATCHING: [u8; 8] = [0xfe, 0xfd, 0xfb, 0xf7, 0xef, 0xdf, 0xbf, 0x7f];
    canvas.fill_pattern(rect(at.x + 8, at.y - 16, 24, 32), &HATCHING);
    for (x, y) in [(-20, -8), (-8, 8)] {
        canvas.fill(rect(at.x - 32, at.y + y, 40, 1), Ink::Black);
        put(canvas, &art::ROUTE_HEAD[Direction::East as usize], at + vec2(x, y));
    }
}

fn ghost(canvas: &mut Canvas, at: Point) {
    canvas.fill(rect(at.x - 22, at.y - 4, 44, 8), Ink::Black);
    for (image, x) in art::CHART_BALLOON.iter().zip([-22, 22]) {
        put(canvas, image, at + vec2(x, 0));
    }
}

fn plan(canvas: &mut Canvas, at: Point) {
    straight(canvas, at, Line::Plan);
    put(canvas, &art::PLAN_TURN[Layer::High as usize], at - vec2(12, 0));
    put(canvas, &art::PLAN_END, at + vec2(20, 0));
}

fn weather(canvas: &mut Canvas, at: Point, kind: Weather) {
    for (phase, corner) in [vec2(-24, -2), vec2(-8, -14), vec2(8, -2)].into_iter().enumerate() {
        terrain::paint_weather_tile(canvas, kind, at + corner, phase);
    }
}

fn charted_weather(canvas: &mut Canvas, at: Point) {
    canvas.fill(rect(at.x - 30, at.y - 8, 28, 16), Ink::Black);
    canvas.disc(at + vec2(16, 0), 8, Ink::Black);
    canvas.disc(at + vec2(16, 0), 6, Ink::White);
    canvas.fill(rect(at.x - 36, at.y, 68, 1), Ink::Black);
    canvas.fill(rect(at.x - 30, at.y, 28, 1), Ink::White);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Font;

    #[test]
    fn no_row_is_cut_short() {
        for (_, words) in PAGES.into_iter().flat_map(|(_, rows)| rows) {
            assert!(Font::Small.wrap(words, TEXT_WIDTH).count() <= 2, "{words}");
        }
    }
}
