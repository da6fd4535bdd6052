//! Which words are over the map, and where they hide the least.

use gfx::{Canvas, Rect};
use rules::{Delivery, Offer};

use super::compositor::{Compositor, slot};
use crate::play::banner::message::Message;
use crate::play::banner::strip::Strip;
use crate::play::cards::{greeting, offer, postcard};
use crate::play::data::VoyageData;
use crate::play::marks::edge_places;
use crate::play::marks::sprite::overlap;
use crate::play::pacing::animation::{Animation, Postcard, Visit};
use crate::play::pacing::state::FlightState;

/// Words move only to uncover more than this, or they would hop about.
const INERTIA: i32 = 60;

/// The words on show, and their place on the screen.
pub struct Overlay {
    shown: Option<(Words, Rect)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Words {
    Postcard { card: Postcard, offer: Option<(Offer, bool)>, notice: Option<Message> },
    Greeting(Delivery),
    Overdue { stamped: bool },
    Banner { message: Message, docked: bool },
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
        moved: bool,
        path: Rect,
        state: &FlightState,
        data: &VoyageData,
    ) -> bool {
        let words = Words::of(state, data);
        if !moved && words == self.shown.map(|(words, _)| words) {
            return false;
        }
        let text =
            |message: Message, docked| message.words(data.world, state.readout.place, docked);
        let wanted = words.map(|words| {
            let places = match words {
                Words::Banner { message, docked } => {
                    Strip::of(&text(message, docked), message.is_tip()).places()
                }
                Words::Postcard { offer: Some(_), .. } => {
                    edge_places(postcard::WIDTH, offer::HEIGHT, 0)
                }
                Words::Greeting(_) => edge_places(postcard::WIDTH, greeting::HEIGHT, 2),
                _ => edge_places(postcard::WIDTH, postcard::HEIGHT, 2),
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
            Some((Words::Postcard { card, offer, notice }, area)) => {
                match offer {
                    Some((offer, docked)) => offer::draw(canvas, card, offer, docked, area, data),
                    None => postcard::draw(canvas, card, area, data),
                }
                if let Some(notice) = notice {
                    postcard::draw_notice(canvas, &text(notice, false), area);
                }
            }
            Some((Words::Greeting(delivery), area)) => greeting::draw(canvas, delivery, area, data),
            Some((Words::Overdue { stamped }, area)) => {
                postcard::draw_overdue(canvas, stamped, area, data)
            }
            Some((Words::Banner { message, docked }, area)) => {
                Strip::of(&text(message, docked), message.is_tip()).draw(canvas, area)
            }
        }
        compositor.set_text_area(wanted.map_or(Rect::zero(), |(_, area)| area));
        true
    }
}

impl Words {
    fn of(state: &FlightState, data: &VoyageData) -> Option<Self> {
        let banner = |message| Self::Banner { message, docked: state.docked };
        match state.animation {
            Animation::Waiting(Postcard::Greeting(visit)) => visit.delivery.map(Self::Greeting),
            Animation::Waiting(card) => Some(Self::Postcard {
                card,
                offer: state.offer(data.world, data.voyage).map(|offer| (offer, state.docked)),
                notice: state.notices.current(),
            }),
            Animation::Overdue { stamped, .. } => Some(Self::Overdue { stamped }),
            _ if state.paused => Some(banner(Message::Paused)),
            Animation::Delivering(Visit {
                delivery: Some(delivery), has_greetings: true, ..
            }) => Some(Self::Greeting(delivery)),
            _ => state.coach.message().map(banner),
        }
    }
}

/// How much would be lost under words that covered `area` of the map.
fn hidden(compositor: &Compositor, area: Rect, path: Rect) -> i32 {
    let weight = |slot| match slot {
        _ if slot::TRAILS.contains(&slot) => 3,
        _ if slot::BUILDINGS.contains(&slot) => 2,
        _ if slot == slot::TARGET || slot::NOTES.contains(&slot) || slot::FALLS.contains(&slot) => {
            6
        }
        // Mail marks step aside.
        _ => i32::from(slot::PLAN.contains(&slot) || slot::TURNS.contains(&slot)),
    };
    let fixtures = compositor.in_use().map(|(slot, bounds)| weight(slot) * overlap(area, bounds));
    50 * overlap(area, path) + fixtures.sum::<i32>()
}
