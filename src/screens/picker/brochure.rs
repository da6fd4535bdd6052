//! The picture and the line with which the list of voyages offers each scenario.

use gfx::{Canvas, Font, Image, Point, art, point};
use worldgen::BUILT_IN_SCENARIOS;

use crate::library::list::{Origin, ScenarioList};
use crate::ui::{self, Pen, counted, text};

const PICTURE_AT: Point = point(186, 47);
const TEXT_LEFT: i32 = 179;
const TEXT_WIDTH: i32 = 218;
const FIRST_BASELINE: i32 = 189;

struct Brochure {
    picture: &'static Image,
    /// Where packets fall over the picture.
    parachutes: &'static [Point],
    /// At most two lines.
    line: &'static str,
}

/// One for each built-in scenario, by its number.
static BUILT_IN_BROCHURES: [Brochure; BUILT_IN_SCENARIOS.len()] = [
    Brochure::new(&art::VOYAGE_BUILT_IN[0], "The classic wager: eight maps, and home in time."),
    Brochure::new(&art::VOYAGE_BUILT_IN[1], "Four maps of sun and islands. Back for tea."),
    Brochure::new(&art::VOYAGE_BUILT_IN[2], "The long way: twelve maps of peaks, sand and ice."),
    Brochure::new(&art::VOYAGE_BUILT_IN[3], "The real world, east from London in eighty days."),
    Brochure::new(
        &art::VOYAGE_BUILT_IN[4],
        "Seven of eighteen regions, with parcels and airdrops.",
    ),
    Brochure {
        parachutes: &[point(236, 103), point(294, 75), point(316, 105)],
        ..Brochure::new(&art::VOYAGE_BUILT_IN[3], "The real world, with parcels and airdrops.")
    },
    Brochure::new(&art::VOYAGE_BUILT_IN[5], "Six forks, with the front at your back."),
    Brochure::new(&art::VOYAGE_BUILT_IN[6], "A new puzzle every time, at any of seven grades."),
];
static EXAMPLE: Brochure =
    Brochure::new(&art::VOYAGE_FILE[0], "A little world, to show what a map maker can do.");
/// Its second line is the file's name.
static OWN_FILE: Brochure = Brochure::new(&art::VOYAGE_FILE[1], "A world of your own, from");

static STORY: Brochure =
    Brochure::new(&art::VOYAGE_STORY[0], "A goat has eaten the address. In five episodes.");
/// Its line counts its episodes.
static PACK: Brochure = Brochure::new(&art::VOYAGE_STORY[1], "");

impl Brochure {
    const fn new(picture: &'static Image, line: &'static str) -> Self {
        Self { picture, parachutes: &[], line }
    }
}

/// Draws the brochure of scenario number `index`, as a postage stamp with its line beneath.
pub fn draw(canvas: &mut Canvas, scenarios: &ScenarioList, index: usize) {
    let (brochure, pack) = (brochure(scenarios, index), scenarios.pack_of(index));
    ui::postage_stamp(canvas, &art::MOUNT_WIDE, brochure.picture, PICTURE_AT);
    brochure.parachutes.iter().for_each(|&at| canvas.image(&art::VOYAGE_PARACHUTE, at));
    let pen = Pen::BODY.within(TEXT_WIDTH);
    pen.paragraph(canvas, brochure.line, TEXT_LEFT, FIRST_BASELINE, 2);
    match (scenarios.origin(index), pack) {
        (Origin::BuiltIn | Origin::Example, _) => {}
        (_, Some(pack)) => {
            let line = text!("A pack of {}.", counted(pack.len() as u32, "episode"));
            pen.left(canvas, &line, TEXT_LEFT, FIRST_BASELINE);
        }
        (_, None) => {
            let baseline = FIRST_BASELINE + Font::Body.line_height();
            pen.left(canvas, &scenarios.name(index), TEXT_LEFT, baseline);
        }
    }
}

/// The picture in that brochure.
pub fn cover(scenarios: &ScenarioList, index: usize) -> &'static Image {
    brochure(scenarios, index).picture
}

fn brochure(scenarios: &ScenarioList, index: usize) -> &'static Brochure {
    match scenarios.origin(index) {
        Origin::BuiltIn => BUILT_IN_BROCHURES.get(index).unwrap_or(&STORY),
        Origin::Example => &EXAMPLE,
        _ if scenarios.pack_of(index).is_some() => &PACK,
        _ => &OWN_FILE,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_line_is_cut_short() {
        for Brochure { line, .. } in BUILT_IN_BROCHURES.iter().chain([&EXAMPLE, &STORY]) {
            assert!(Font::Body.wrap(line, TEXT_WIDTH).count() <= 2, "{line}");
        }
    }
}
