//! The cards along the foot of the map: the postcard at a town, and the news of the deadline.

pub mod address;
mod postcard;
mod trick;

use gfx::{Canvas, Font, Ink, MAP_AREA, rect};

use super::data::VoyageData;
use crate::ui::{self, Pen, Text, at_foot, text};

/// The room beside the words, on each side.
const MARGIN: i32 = 11;
const TEXT_WIDTH: i32 = MAP_AREA.max.x - 2 * MARGIN;
const LINE_HEIGHT: i32 = Font::Small.line_height();

/// A heading with prompts beside it, and a few lines.
pub struct Card {
    heading: Text,
    prompts: &'static str,
    lines: heapless::Vec<Text, 3, u8>,
}

impl Card {
    /// The news that the deadline has passed. It can be put away once it is `stamped`.
    pub fn overdue(stamped: bool, data: &VoyageData) -> Self {
        let due = text!("You were due home on day {}.", data.world.deadline_days);
        Self {
            heading: text!("Time is up"),
            prompts: if stamped { "Ⓐ Fly on" } else { "" },
            lines: [due, text!("No medal, but mail still scores.")].into_iter().collect(),
        }
    }

    pub fn height(&self) -> i32 {
        31 + self.lines.len() as i32 * LINE_HEIGHT
    }

    /// Draws it, with any `notice` across its heading.
    pub fn draw(&self, canvas: &mut Canvas, notice: Option<&str>) {
        let area = at_foot(self.height());
        ui::airmail(canvas, area);
        let baseline = area.min.y + 21;
        if let Some(words) = notice {
            canvas.fill(rect(6, area.min.y + 6, area.width() - 12, 18), Ink::Black);
            let pen = Pen::SMALL.inked(Ink::White).within(TEXT_WIDTH);
            pen.centred(canvas, words, area.center().x, baseline - 1);
        } else {
            let room = TEXT_WIDTH - Font::Small.width(self.prompts) - 6;
            Pen::BODY.within(room).left(canvas, &self.heading, MARGIN, baseline);
            Pen::SMALL.right(canvas, self.prompts, area.max.x - MARGIN, baseline);
        }
        for (row, line) in (1..).zip(&self.lines) {
            Pen::SMALL.within(TEXT_WIDTH).left(canvas, line, MARGIN, baseline + row * LINE_HEIGHT);
        }
    }
}

/// Stamps the map above the news of the deadline.
pub fn draw_overdue_stamp(canvas: &mut Canvas) {
    let stamp = rect(174, 148, 138, 32);
    for (inset, ink) in [(-1, Ink::White), (0, Ink::Black), (2, Ink::White), (3, Ink::Black)] {
        canvas.round_rect(stamp.inflate(-inset, -inset), 5 - inset, ink);
    }
    Pen::LARGE.inked(Ink::White).centred(canvas, "OVERDUE", stamp.center().x, stamp.max.y - 6);
}
