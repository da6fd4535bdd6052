//! The words along the foot of the map: a speech, a card at a town, or else the banner.

use gfx::Canvas;
use rules::Offer;

use crate::play::banner::message::Message;
use crate::play::banner::strip::Strip;
use crate::play::cards::{self, Card};
use crate::play::data::VoyageData;
use crate::play::pacing::animation::{Animation, Postcard};
use crate::play::pacing::state::FlightState;
use crate::play::talk::Leaf;
use crate::ui::speech::SpeechCard;

/// All that decides what they say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Words {
    Speech(Leaf),
    Postcard {
        card: Postcard,
        offer: Option<Offer>,
        notice: Option<Message>,
    },
    Overdue {
        stamped: bool,
    },
    /// The fitting's move with this number.
    Trick(usize),
    Banner {
        message: Message,
        docked: bool,
    },
}

impl Words {
    pub fn of(state: &FlightState, data: &VoyageData) -> Option<Self> {
        let banner = |message| Self::Banner { message, docked: state.docked };
        match state.animation {
            _ if state.is_talking() => state.talk.leaf().map(Self::Speech),
            _ if state.picking.is_some() => state.picking.map(Self::Trick),
            Animation::Waiting(card) => Some(Self::Postcard {
                card,
                offer: state.offer(data.world, data.voyage),
                notice: state.notices.current(),
            }),
            Animation::Overdue { stamped, .. } => Some(Self::Overdue { stamped }),
            _ if state.paused => Some(banner(Message::Paused)),
            _ => state.coach.message().map(banner),
        }
    }

    /// The rows that they cover.
    // A card is large, and must not be on the stack while the map is drawn.
    #[inline(never)]
    pub fn height(self, state: &FlightState, data: &VoyageData) -> i32 {
        match self {
            Self::Speech(_) => SpeechCard::IN_FLIGHT.area.height(),
            Self::Postcard { card, offer, .. } => Card::at_town(card, offer, data).height(),
            Self::Trick(number) => trick_card(number, state, data).map_or(0, |card| card.height()),
            Self::Overdue { stamped } => Card::overdue(stamped, data).height(),
            Self::Banner { message, docked } => {
                let words = message.words(data.world, state.readout.place, docked);
                Strip::of(&words, message.is_tip()).height()
            }
        }
    }

    #[inline(never)]
    pub fn draw(self, canvas: &mut Canvas, state: &FlightState, data: &VoyageData) {
        let text =
            |message: Message, docked| message.words(data.world, state.readout.place, docked);
        match self {
            Self::Speech(_) => state.talk.draw(canvas, data.world, None),
            Self::Postcard { card, offer, notice } => {
                let notice = notice.map(|notice| text(notice, false));
                Card::at_town(card, offer, data).draw(canvas, notice.as_deref());
            }
            Self::Trick(number) => {
                _ = trick_card(number, state, data).map(|card| card.draw(canvas, None))
            }
            Self::Overdue { stamped } => {
                Card::overdue(stamped, data).draw(canvas, None);
                if stamped {
                    cards::draw_overdue_stamp(canvas);
                }
            }
            Self::Banner { message, docked } => {
                Strip::of(&text(message, docked), message.is_tip()).draw_at_foot(canvas);
            }
        }
    }
}

fn trick_card(number: usize, state: &FlightState, data: &VoyageData) -> Option<Card> {
    let step = state.tricks(data).nth(number)?;
    Some(Card::of_trick(&step, number, state.tricks(data).count(), data.world))
}
