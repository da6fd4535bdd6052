//! Which words are over the map, and where they hide the least.

use super::compositor::{Compositor, MAP_AREA, slot};
use super::postcard;
use super::sprite::overlap;
use crate::draw::{Canvas, Font, Ink, Rect, rect};
use crate::flight::animation::{Animation, Postcard};
use crate::flight::message::{Line, Message};
use crate::flight::{FlightState, VoyageData};
use crate::ui::Pen;

/// The banner is little taller than the sea border, where no town stands.
pub const BANNER_HEIGHT: i32 = 18;
/// Words move only to uncover more than this, or they would hop about.
const INERTIA: i32 = 60;

/// The words on show, and their place on the screen.
pub struct Overlay {
    shown: Option<(Words, Rect)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Words {
    Postcard(Postcard),
    Overdue { stamped: bool },
    Banner { line: Line, docked: bool },
}

impl Overlay {
    pub const fn new() -> Self {
        Self { shown: None }
    }

    /// Brings the words up to date, and says whether they had changed. They look for a better
    /// place if the sprites have `moved`, and keep clear of the balloon's `path` above all.
    pub fn show(
        &mut self,
        compositor: &mut Compositor,
        (moved, path): (bool, Rect),
        state: &FlightState,
        data: &VoyageData,
    ) -> bool {
        let words = Words::of(state);
        if !moved && words == self.shown.map(|(words, _)| words) {
            return false;
        }
        let text = |line: Line, docked| line.words(data.world, state.readout.place, docked);
        let wanted = words.map(|words| {
            let places = match words {
                Words::Banner { line, docked } => banner_places(&text(line, docked)),
                _ => places(postcard::WIDTH, postcard::HEIGHT, 2),
            };
            let cost = |area: &Rect| {
                let stays = self.shown.is_some_and(|(_, old)| old == *area);
                hidden(compositor, compositor.under(*area), path) - INERTIA * i32::from(stays)
            };
            (words, places.into_iter().min_by_key(cost).unwrap_or_default())
        });
        if core::mem::replace(&mut self.shown, wanted) == wanted {
            return false;
        }
        let canvas = &mut Canvas::new(&mut compositor.text);
        match wanted {
            None => {}
            Some((Words::Postcard(card), area)) => postcard::draw(canvas, card, area, data),
            Some((Words::Overdue { stamped }, area)) => {
                postcard::draw_overdue(canvas, stamped, area, data)
            }
            Some((Words::Banner { line, docked }, area)) => {
                draw_banner(canvas, &text(line, docked), area)
            }
        }
        compositor.set_text_area(wanted.map_or(Rect::zero(), |(_, area)| area));
        true
    }
}

impl Words {
    fn of(state: &FlightState) -> Option<Self> {
        let banner = |line| Self::Banner { line, docked: state.docked };
        match state.animation {
            Animation::Waiting(postcard) => Some(Self::Postcard(postcard)),
            Animation::Overdue { stamped, .. } => Some(Self::Overdue { stamped }),
            _ if state.paused => Some(banner(Line::first(Message::Paused))),
            _ => state.coach.line().map(banner),
        }
    }
}

/// Where a banner of these `words` may stand.
pub fn banner_places(words: &str) -> [Rect; 6] {
    places((Font::Body.width(words) + 12).min(MAP_AREA.width()), BANNER_HEIGHT, 0)
}

pub fn draw_banner(canvas: &mut Canvas, words: &str, area: Rect) {
    canvas.fill(area, Ink::Black);
    canvas.fill(area.inflate(-1, -1), Ink::White);
    Pen::BODY.within(area.width() - 4).centred(canvas, words, area.center().x, area.min.y + 14);
}

/// The middle and the corners of the map's bottom edge, and then those of its top.
fn places(width: i32, height: i32, margin: i32) -> [Rect; 6] {
    let room = MAP_AREA.inflate(-margin, -margin);
    let lefts = [room.center().x - width / 2, room.min.x, room.max.x - width];
    let tops = [room.max.y - height, room.min.y];
    core::array::from_fn(|place| rect(lefts[place % 3], tops[place / 3], width, height))
}

/// How much would be lost under words that covered `area` of the map.
fn hidden(compositor: &Compositor, area: Rect, path: Rect) -> i32 {
    let weight = |slot| match slot {
        _ if slot::TRAILS.contains(&slot) => 3,
        _ if slot::TOWNS.contains(&slot) => 2,
        // Mail marks step aside.
        _ => i32::from(slot::PLAN.contains(&slot) || slot::TURNS.contains(&slot)),
    };
    let fixtures = compositor.in_use().map(|(slot, bounds)| weight(slot) * overlap(area, bounds));
    50 * overlap(area, path) + fixtures.sum::<i32>()
}
