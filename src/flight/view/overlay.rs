//! Words over the map: the postcard at a town, and the one-line banner in the air.

use worldgen::TownId;

use super::compositor::{Compositor, MAP_AREA};
use crate::draw::{Canvas, Font, Ink, Rect, rect};
use crate::flight::animation::{Animation, Postcard, Visit};
use crate::flight::message::{Line, Message};
use crate::flight::{FlightState, VoyageData};
use crate::ui::{self, Pen, Text, counted, text};
use crate::voyage::{LETTER_POINTS, TOW_DAYS};

/// The banner is little taller than the sea border, where no town stands.
const BANNER_HEIGHT: i32 = 18;
const CARD_WIDTH: i32 = 304;
const CARD_HEIGHT: i32 = 100;
const CARD_TEXT_WIDTH: i32 = CARD_WIDTH - 28;

/// The words on show, and whether they are at the top.
pub struct Overlay {
    shown: Option<(Words, bool)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Words {
    Postcard(Postcard),
    Banner { line: Line, docked: bool },
}

impl Overlay {
    pub const fn new() -> Self {
        Self { shown: None }
    }

    /// Draws the words in front of the map if they have changed, and says whether they had.
    pub fn show(
        &mut self,
        compositor: &mut Compositor,
        state: &FlightState,
        data: &VoyageData,
    ) -> bool {
        let banner = |line| Words::Banner { line, docked: state.docked };
        let words = match state.animation {
            Animation::Waiting(postcard) => Some(Words::Postcard(postcard)),
            _ if state.paused => Some(banner(Line::first(Message::Paused))),
            _ => state.coach.line().map(banner),
        };
        // Words keep away from the balloon. A banner prefers the bottom, where it covers no
        // flag, and once at the top it stays a while rather than hop about.
        let highest_row = match (words, self.shown) {
            (Some(Words::Postcard(_)), _) | (_, Some((Words::Banner { .. }, true))) => 8,
            _ => 11,
        };
        let wanted = words.map(|words| (words, state.readout.place.aloft.spot.y() >= highest_row));
        if core::mem::replace(&mut self.shown, wanted) == wanted {
            return false;
        }
        let canvas = &mut Canvas::new(&mut compositor.text);
        let area = match wanted {
            None => Rect::zero(),
            Some((Words::Postcard(postcard), at_top)) => {
                draw_postcard(canvas, postcard, at_top, data)
            }
            Some((Words::Banner { line, docked }, at_top)) => {
                draw_banner(canvas, &line.words(data.world, state.readout.place, docked), at_top)
            }
        };
        compositor.set_text_area(area);
        true
    }
}

fn draw_banner(canvas: &mut Canvas, words: &str, at_top: bool) -> Rect {
    let width = (Font::Body.width(words) + 16).min(MAP_AREA.width());
    let top = if at_top { 0 } else { MAP_AREA.max.y - BANNER_HEIGHT - 1 };
    let area = rect((MAP_AREA.width() - width) / 2, top, width, BANNER_HEIGHT + 1);
    canvas.fill(area, Ink::Black);
    canvas
        .fill(rect(area.min.x + 1, top + i32::from(!at_top), width - 2, BANNER_HEIGHT), Ink::White);
    Pen::BODY.within(width - 6).centred(
        canvas,
        words,
        MAP_AREA.width() / 2,
        top + 14 + i32::from(!at_top),
    );
    area
}

fn draw_postcard(canvas: &mut Canvas, postcard: Postcard, at_top: bool, data: &VoyageData) -> Rect {
    let area =
        rect(8, if at_top { 2 } else { MAP_AREA.max.y - CARD_HEIGHT - 2 }, CARD_WIDTH, CARD_HEIGHT);
    ui::airmail(canvas, area);
    let (world, voyage) = (data.world, &*data.voyage);
    let town = voyage.place.town(world).and_then(|town| world.town(town));
    let name = town.map_or("", |town| &town.name);
    let (left, top) = (area.min.x + 14, area.min.y);
    let heading = match postcard {
        Postcard::Towed => text!("Out of fuel!"),
        Postcard::Departure => text!("Home: {name}"),
        _ => text!("{name}"),
    };
    Pen::LARGE.within(CARD_TEXT_WIDTH).left(canvas, &heading, left, top + 30);

    let mut write = |line: i32, words: Text| {
        Pen::BODY.within(CARD_TEXT_WIDTH).left(canvas, &words, left, top + 49 + 18 * line)
    };
    write(
        0,
        match postcard {
            Postcard::Departure if voyage.relaxed => text!("Fly east round the world, and home."),
            Postcard::Departure => {
                text!("Fly east, and be home in {}.", counted(world.deadline_days.into(), "day"))
            }
            Postcard::Towed => ui::around_name("Towed back to ", name, ".", CARD_TEXT_WIDTH),
            Postcard::Landed(Visit { delivered: count @ 1.., .. }) => {
                text!(
                    "{} delivered: +{}",
                    counted(count.into(), "letter"),
                    u32::from(count) * LETTER_POINTS
                )
            }
            Postcard::Landed(_) | Postcard::Resumed => text!("The tank is full."),
        },
    );
    write(
        1,
        match (postcard, town) {
            (Postcard::Towed, _) => text!("{TOW_DAYS} days lost, but the mail is safe."),
            (Postcard::Departure, Some(town)) => address_line(town.letter_to, data),
            (Postcard::Landed(Visit { new_letter: Some(address), .. }), _) => {
                address_line(address, data)
            }
            (Postcard::Landed(_), _) => text!("No new letter here."),
            _ => text!(
                "{} in the bag.",
                counted(voyage.mail.addresses(world).count() as u32, "letter")
            ),
        },
    );
    Pen::SMALL.right(canvas, "Ⓑ Chart    Ⓐ Take off", area.max.x - 14, top + 87);
    area
}

/// Where a new letter goes, as seen from the town that gave it.
fn address_line(address: TownId, data: &VoyageData) -> Text {
    let place = data.voyage.place;
    let maps = data.world.maps.len();
    let away = (usize::from(address.map) + maps - place.map_index(data.world)) % maps;
    let whereabouts = match away {
        _ if address == TownId::HOME => Whereabouts::Home,
        0 => Whereabouts::ThisMap,
        _ if place.is_homecoming(data.world) => Whereabouts::Behind,
        _ => Whereabouts::MapsEast(away as u32),
    };
    whereabouts.of(data.world.town(address).map_or("", |town| &town.name))
}

#[derive(Clone, Copy)]
enum Whereabouts {
    Home,
    ThisMap,
    Behind,
    MapsEast(u32),
}

impl Whereabouts {
    /// The line on the postcard, which is brief so that only a map maker's long name is ever cut.
    fn of(self, name: &str) -> Text {
        let words = match self {
            Self::Home => text!(", your home."),
            Self::ThisMap => text!(", on this map."),
            Self::Behind => text!(", far behind."),
            Self::MapsEast(maps) => text!(", {} east.", counted(maps, "map")),
        };
        ui::around_name("✉ To ", name, &words, CARD_TEXT_WIDTH)
    }
}

#[cfg(test)]
mod tests {
    use worldgen::MAX_MAPS;

    use super::Whereabouts::*;

    #[test]
    fn the_longest_generated_names_are_addressed_in_full() {
        let eastward = (1..MAX_MAPS as u32).map(MapsEast);
        for whereabouts in [Home, ThisMap, Behind].into_iter().chain(eastward) {
            for name in ["Willowhaven", "Wanderhaven", "Mallowhaven", "Nutmeg Quay"] {
                let line = whereabouts.of(name);
                assert!(line.contains(name), "{line}");
            }
        }
    }
}
