//! The cards that lie over the map: the postcard at a town, and the news of the deadline.

use gfx::{Canvas, Ink, Rect, rect};
use rules::{Delivery, TOW_DAYS, Tow, TownId};

use crate::play::data::VoyageData;
use crate::play::pacing::animation::{Postcard, Setback, Visit};
use crate::play::parcel_words::Wording;
use crate::play::readout::Marks;
use crate::ui::{self, Pen, Text, counted, text};

pub const WIDTH: i32 = 304;
pub const HEIGHT: i32 = 100;
const TEXT_WIDTH: i32 = WIDTH - 28;

/// Draws the card at a town in `area`.
pub fn draw(canvas: &mut Canvas, postcard: Postcard, area: Rect, data: &VoyageData) {
    let (world, voyage) = (data.world, &*data.voyage);
    let town = voyage.balloon.place.town(world).and_then(|town| world.town(town));
    let name = town.map_or("", |town| &town.name);
    let is_tow_near = world.rules.tow == Tow::ToNearestTown;
    let heading = match postcard {
        Postcard::Towed(_) => text!("Out of fuel!"),
        Postcard::Departure => text!("Home: {name}"),
        _ => text!("{name}"),
    };
    let news = match postcard {
        Postcard::Departure => errand(data),
        Postcard::Towed(_) if is_tow_near => {
            ui::around_name("Towed to ", name, &text!(". {TOW_DAYS} days lost."), TEXT_WIDTH)
        }
        Postcard::Towed(Setback { maps: 0, .. }) => {
            ui::around_name("Towed back to ", name, ".", TEXT_WIDTH)
        }
        Postcard::Towed(Setback { maps, .. }) => {
            let before = text!("Back {}, to ", counted(maps.into(), "map"));
            ui::around_name(&before, name, ".", TEXT_WIDTH)
        }
        Postcard::Landed(Visit {
            delivery: Some(Delivery { count, points, parcel, .. }), ..
        }) => {
            let more = if count > 1 { " and more" } else { "" };
            match parcel {
                Some(kind) => text!("{}{more} delivered: +{points}", Wording::of(kind).name),
                None => text!("{} delivered: +{points}", counted(count.into(), "letter")),
            }
        }
        _ => text!("The tank is full."),
    };
    let mail = match (postcard, town) {
        (Postcard::Towed(_), _) if is_tow_near => {
            let marks = Marks::of(world, voyage, voyage.balloon.place.map_index(world));
            match voyage.balloon.place.town(world).and_then(|town| marks.at(town.town.into())) {
                Some(_) => text!("For its mail, fly back and land."),
                None => text!("The tank is full again."),
            }
        }
        (Postcard::Towed(Setback { days: TOW_DAYS, .. }), _) => {
            text!("{TOW_DAYS} days lost, but the mail is safe.")
        }
        (Postcard::Towed(Setback { days, .. }), _) => text!("{days} days lost, with the way back."),
        (Postcard::Departure, Some(town)) => address_line("✉ To ", town.letter_to, data),
        (Postcard::Landed(Visit { new_letter: Some(address), .. }), _) => {
            address_line("✉ To ", address, data)
        }
        (Postcard::Landed(_), _) => text!("No new letter here."),
        _ => {
            let mail = voyage.mail.addresses(world).count() as u32;
            match voyage.balloon.basket.parcels().count() as u32 {
                0 => text!("{} in the bag.", counted(mail, "letter")),
                parcels => {
                    let letters = counted(mail.saturating_sub(parcels), "letter");
                    text!("{} and {letters} aboard.", counted(parcels, "parcel"))
                }
            }
        }
    };
    draw_card(canvas, area, &heading, [&news, &mail], "Ⓑ Chart    Ⓐ Take off");
}

/// What the voyage is for.
pub fn errand(data: &VoyageData) -> Text {
    if data.voyage.relaxed {
        return text!("Fly east round the world, and home.");
    }
    text!("Fly east, and be home in {}.", counted(data.world.deadline_days.into(), "day"))
}

/// Puts a line of news in place of the prompts of the card in `area`.
pub fn draw_notice(canvas: &mut Canvas, words: &str, area: Rect) {
    let top = area.max.y - if area.height() > HEIGHT { 23 } else { 26 };
    let strip = rect(area.min.x + 6, top, area.width() - 12, 17);
    canvas.fill(strip, Ink::Black);
    let pen = Pen::SMALL.inked(Ink::White).within(strip.width() - 8);
    pen.centred(canvas, words, strip.center().x, top + 13);
}

/// Draws the news that the deadline has passed in `area`. It can be put away once it is `stamped`.
pub fn draw_overdue(canvas: &mut Canvas, stamped: bool, area: Rect, data: &VoyageData) {
    let due = text!("You were due home on day {}.", data.world.deadline_days);
    let lines = [&due, "No medal, but mail still scores."];
    draw_card(canvas, area, "Time is up", lines, if stamped { "Ⓐ Fly on" } else { "" });
    if stamped {
        let stamp = rect(area.max.x - 146, area.min.y + 3, 138, 32);
        for (inset, ink) in [(0, Ink::Black), (2, Ink::White), (3, Ink::Black)] {
            canvas.round_rect(stamp.inflate(-inset, -inset), 5 - inset, ink);
        }
        Pen::LARGE.inked(Ink::White).centred(canvas, "OVERDUE", stamp.center().x, stamp.max.y - 6);
    }
}

fn draw_card(canvas: &mut Canvas, area: Rect, heading: &str, lines: [&str; 2], prompts: &str) {
    ui::airmail(canvas, area);
    let (left, top) = (area.min.x + 14, area.min.y);
    Pen::LARGE.within(TEXT_WIDTH).left(canvas, heading, left, top + 30);
    for (line, baseline) in lines.into_iter().zip([49, 67]) {
        Pen::BODY.within(TEXT_WIDTH).left(canvas, line, left, top + baseline);
    }
    Pen::SMALL.right(canvas, prompts, area.max.x - 14, top + 87);
}

/// Where a new letter goes, as seen from the town that gave it.
pub fn address_line(before: &str, address: TownId, data: &VoyageData) -> Text {
    let place = data.voyage.balloon.place;
    let maps = data.world.maps.len();
    let away = (usize::from(address.map) + maps - place.map_index(data.world)) % maps;
    let whereabouts = match away {
        _ if address == TownId::HOME => Whereabouts::Home,
        0 => Whereabouts::ThisMap,
        _ if place.is_homecoming(data.world) => Whereabouts::Behind,
        _ => Whereabouts::MapsEast(away as u32),
    };
    whereabouts.of(before, data.world.town(address).map_or("", |town| &town.name))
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
    fn of(self, before: &str, name: &str) -> Text {
        let words = match self {
            Self::Home => text!(", your home."),
            Self::ThisMap => text!(", on this map."),
            Self::Behind => text!(", far behind."),
            Self::MapsEast(maps) => text!(", {} east.", counted(maps, "map")),
        };
        ui::around_name(before, name, &words, TEXT_WIDTH)
    }
}

#[cfg(test)]
mod tests {
    use rules::MAX_MAPS;

    use super::Whereabouts::*;

    #[test]
    fn the_longest_generated_names_are_addressed_in_full() {
        let eastward = (1..MAX_MAPS as u32).map(MapsEast);
        for whereabouts in [Home, ThisMap, Behind].into_iter().chain(eastward) {
            for name in ["Willowhaven", "Wanderhaven", "Mallowhaven", "Nutmeg Quay"] {
                let line = whereabouts.of("✉ To ", name);
                assert!(line.contains(name), "{line}");
            }
        }
    }
}
