//! What the postcard at a town says.

use gfx::Font;
use rules::{Delivery, FullWorld, Hooks, Offer, TOW_DAYS, TOW_STEPS, Tow, TownId};

use super::{Card, TEXT_WIDTH, address};
use crate::play::data::VoyageData;
use crate::play::pacing::animation::{Postcard, Setback, Visit};
use crate::play::parcel_words;
use crate::play::readout::{self, Marks};
use crate::ui::{self, Text, counted, text};

impl Card {
    /// The `postcard`, with the address and the rule of any `offer`. The choice is on the panel.
    pub fn at_town(postcard: Postcard, offer: Option<Offer>, data: &VoyageData) -> Self {
        let (world, voyage) = (data.world, &*data.voyage);
        let town = voyage.balloon.place.town(world).and_then(|town| world.town(town));
        let name = town.map_or("", |town| &town.name);
        let heading = match postcard {
            Postcard::Towed(_) => text!("Out of fuel!"),
            Postcard::Landed(Visit { delivery: Some(delivery), .. }) if offer.is_some() => {
                text!("+{} {name}", delivery.points)
            }
            _ => text!("{name}"),
        };
        let prompts = if voyage.stock(world).is_some() {
            "← Workshop  Ⓐ Go"
        } else {
            "Ⓑ Chart  Ⓐ Take off"
        };
        let mut card = Self { heading, prompts, lines: heapless::Vec::new() };
        let terms = offer.map(|offer| terms(offer, voyage.balloon.hooks, world));
        // A story's long name for a parcel has a line of its own, in place of the news.
        let is_long = |(name, terms): &(&str, Text)| {
            Font::Small.width(name) + Font::Small.width(": ") + Font::Small.width(terms)
                > TEXT_WIDTH
        };
        if !terms.as_ref().is_some_and(is_long) {
            card.lines.extend(news(postcard, offer.is_some(), name, data));
        }
        card.lines.extend([mail(postcard, offer, data)]);
        match terms {
            Some(long) if is_long(&long) => card.lines.extend([text!("{}:", long.0), long.1]),
            terms => card.lines.extend(terms.map(|(name, terms)| text!("{name}: {terms}"))),
        }
        card
    }
}

/// What has just happened. Beside an offer, a delivery is told in the heading.
fn news(postcard: Postcard, has_offer: bool, town: &str, data: &VoyageData) -> Option<Text> {
    match postcard {
        Postcard::Departure => Some(errand(data)),
        Postcard::Towed(setback) => Some(tow(setback, town, data)),
        Postcard::Landed(Visit { delivery, .. }) if !has_offer => {
            delivery.map(|it| receipt(it, data.world))
        }
        _ => None,
    }
}

/// Where the town's mail goes, or else how the mail stands.
fn mail(postcard: Postcard, offer: Option<Offer>, data: &VoyageData) -> Text {
    let address = match (postcard, offer) {
        (_, Some(offer)) => Some(offer.carried.to),
        (Postcard::Departure, _) => data.world.town(TownId::HOME).map(|home| home.letter_to),
        (Postcard::Landed(visit), _) => visit.new_letter,
        _ => None,
    };
    match (address, postcard) {
        (Some(town), _) => address::line(town, data),
        (None, Postcard::Towed(setback)) => after_tow(setback, data),
        (None, Postcard::Landed(_)) => text!("The tank is full. No new letter here."),
        _ => aboard(data),
    }
}

/// What the voyage is for.
fn errand(data: &VoyageData) -> Text {
    if data.world.rules.is_round {
        return text!("Earn here at leisure, and then fly east.");
    }
    if data.voyage.relaxed {
        return text!("Fly east round the world, and home.");
    }
    text!("Fly east, and be home in {}.", counted(data.world.deadline_days.into(), "day"))
}

fn receipt(Delivery { count, points, parcel, sender }: Delivery, world: &FullWorld) -> Text {
    let more = if count > 1 { " and more" } else { "" };
    match parcel {
        Some(kind) => {
            let (name, rest) =
                (parcel_words::name(kind, sender, world), text!("{more} delivered: +{points}"));
            ui::around_name("", name, &rest, TEXT_WIDTH)
        }
        None => text!("{} delivered: +{points}", counted(count.into(), "letter")),
    }
}

/// What the parcel on offer is called, and what is said of it.
fn terms(offer: Offer, hooks: Hooks, world: &FullWorld) -> (&str, Text) {
    let (carried, kind) = (offer.carried, offer.carried.parcel.kind);
    let terms = match offer.has_room {
        true if hooks.care(kind) != kind.care() => text!("Your fittings will keep it safe."),
        true => parcel_words::rule(carried, world),
        false => text!("No room. Your basket is full."),
    };
    (parcel_words::name(kind, carried.from, world), terms)
}

fn tow(setback: Setback, town: &str, data: &VoyageData) -> Text {
    let (before, after) = match setback.maps {
        _ if data.world.rules.is_round => (text!("Towed to "), text!(". {TOW_STEPS} steps lost.")),
        _ if data.world.rules.tow == Tow::ToNearestTown => {
            (text!("Towed to "), text!(". {TOW_DAYS} days lost."))
        }
        0 => (text!("Towed back to "), text!(".")),
        maps => (text!("Back {}, to ", counted(maps.into(), "map")), text!(".")),
    };
    ui::around_name(&before, town, &after, TEXT_WIDTH)
}

fn after_tow(setback: Setback, data: &VoyageData) -> Text {
    let (world, place) = (data.world, data.voyage.balloon.place);
    match setback.days {
        _ if world.rules.tow == Tow::ToNearestTown => {
            let marks = Marks::of(world, data.voyage, place.map_index(world));
            match place.town(world).and_then(|town| marks.at(town.town.into())) {
                Some(_) => text!("For its mail, fly back and land."),
                None => text!("The tank is full again."),
            }
        }
        TOW_DAYS => text!("{TOW_DAYS} days lost, but the mail is safe."),
        days => text!("{days} days lost, with the way back."),
    }
}

fn aboard(data: &VoyageData) -> Text {
    let mail = readout::letters(data.world, data.voyage) as u32;
    match data.voyage.balloon.basket.parcels().count() as u32 {
        0 => text!("{} in the bag.", counted(mail, "letter")),
        parcels => {
            let letters = counted(mail.saturating_sub(parcels), "letter");
            text!("{} and {letters} aboard.", counted(parcels, "parcel"))
        }
    }
}

#[cfg(test)]
mod tests {
    use rules::{Address, Carried, Parcel, ParcelKind};

    use super::*;

    #[test]
    fn every_rule_is_shown_in_full() {
        for kind in ParcelKind::ALL {
            let parcel = Parcel { kind, steps: Parcel::MOST_STEPS, par_takes: false };
            let carried = Carried { parcel, from: TownId::HOME, to: Address::HOME, age: 0 };
            let (offer, world) =
                (Offer { carried, is_taken: false, has_room: true }, FullWorld::new());
            let (name, terms) = terms(offer, Hooks::EMPTY, &world);
            let line = text!("{name}: {terms}");
            assert!(Font::Small.width(&line) <= TEXT_WIDTH, "{line}");
        }
    }
}
