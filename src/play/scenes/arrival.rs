//! A landing: the balloon settles into a town, and someone has a word to say.

use euclid::vec2;
use gfx::{Canvas, Font, Ink, MAP_AREA, Point, art, point, rect};
use rules::{FullWorld, ParcelKind, TownId};

use super::town::TownView;
use crate::play::pacing::animation::{ARRIVAL_SETTLES, Visit};
use crate::play::parcel_words::{self, Wording};
use crate::play::talk::Talk;
use crate::ui::greeting::Greeting;
use crate::ui::speaker::Speaker;
use crate::ui::speech::SpeechCard;
use crate::ui::{self, Pen, Rig, Text, ease, text};

/// The row of the basket and the people.
const SQUARE: i32 = 167;
/// The frames for which the mail is in the air.
const THROW_FRAMES: i32 = 20;

/// A visit to a town.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub town: TownId,
    pub visit: Visit,
    /// The parcel that the town offers.
    pub offer: Option<ParcelKind>,
    pub rig: Rig,
}

impl Arrival {
    /// Draws it at this frame. Any `talk` takes the place of the usual greeting.
    pub fn draw(self, canvas: &mut Canvas, talk: &Talk, tick: i32, world: &FullWorld) {
        let Self { town, visit, offer, rig } = self;
        let mut view = TownView::of(town, world, 0);
        view.draw(canvas, world, None, tick);

        let sunk = ease(75, tick + 14, ARRIVAL_SETTLES + 14);
        let left = view.across(54) - art::TITLE_BALLOON.width() / 2;
        rig.draw_large(canvas, point(left, SQUARE - 280 + 2 * sunk));
        for (number, x) in [150, 172, 214, 262].into_iter().enumerate() {
            let (who, x) = (view.roll(0, 6) as usize, x + view.roll(0, 12));
            view.stand(
                canvas,
                &art::TOWNSFOLK[(tick as usize / 8 + number) % 2][who],
                x,
                SQUARE + 1,
            );
        }
        if let Some(kind) = offer {
            let corner = art::CRATE.corner(point(view.across(118), SQUARE - 17));
            parcel_words::draw_large(canvas, kind, town, corner, world);
        }
        let ends = [point(view.across(54), SQUARE - 24), point(view.across(156), SQUARE - 30)];
        draw_handover(canvas, visit, ends, tick - ARRIVAL_SETTLES);
        draw_name(canvas, world.town(town).map_or("", |town| &town.name), view.is_mirrored);
        match talk.leaf() {
            Some(_) => talk.draw(canvas, world, visit.delivery.map(|delivery| delivery.points)),
            None => self.draw_greeting(canvas, world),
        }
    }

    fn draw_greeting(self, canvas: &mut Canvas, world: &FullWorld) {
        let (speaker, line, note) = match self.visit.delivery {
            Some(delivery) => {
                let is_parcel = delivery.parcel.is_some();
                let Greeting { speaker, line } =
                    Greeting::for_delivery(world, delivery.sender, is_parcel, self.town);
                (speaker, text!("{line}"), text!("+{}", delivery.points))
            }
            None => {
                let dealt = || Greeting::at(world, self.town).speaker;
                (
                    Speaker::host(self.town, world).unwrap_or_else(dealt),
                    self.request(world),
                    Text::new(),
                )
            }
        };
        SpeechCard::IN_FLIGHT.draw(canvas, Some(speaker), &line, &note);
    }

    /// What is said when nothing has been delivered.
    fn request(self, world: &FullWorld) -> Text {
        let name = |address| world.addressee(address).map_or("the next map", |town| &town.name);
        let is_named = parcel_words::cargo(self.town, world).is_some();
        match (self.visit.new_letter.map(name), self.offer) {
            (Some(town), Some(_)) if is_named => text!("Would you take this to {town}?"),
            (Some(town), Some(kind)) => {
                let noun = Wording::of(kind).noun;
                text!("Will you risk the {noun}, or just take a letter? It is for {town}.")
            }
            (Some(town), None) => text!("Would you take this letter to {town}?"),
            (None, _) => text!("No post today, but we have filled your tank."),
        }
    }
}

/// What was delivered flies between the `ends` of its arc, so many `frames` after the landing.
fn draw_handover(canvas: &mut Canvas, visit: Visit, [from, to]: [Point; 2], frames: i32) {
    let Some(delivery) = visit.delivery.filter(|_| frames >= 0) else {
        return;
    };
    if frames < THROW_FRAMES {
        let image = delivery.parcel.map_or(&art::ENVELOPE, |kind| &art::PARCEL[kind as usize]);
        let arc = vec2(0, frames * (THROW_FRAMES - frames) / 2);
        canvas.image_centred(image, from + (to - from) * frames / THROW_FRAMES - arc);
    } else if let Some(sparkle) = art::SPARKLE.get((frames - THROW_FRAMES) as usize / 4) {
        canvas.image_centred(sparkle, to);
    }
}

/// Writes the town's `name` over its roofs.
fn draw_name(canvas: &mut Canvas, name: &str, is_on_the_left: bool) {
    const ROOM: i32 = 198;
    let is_short = Font::Large.width(name) <= ROOM;
    let (font, pen) = if is_short { (Font::Large, Pen::LARGE) } else { (Font::Body, Pen::BODY) };
    let width = font.width(name).min(ROOM) + 18;
    let plate = rect(if is_on_the_left { 5 } else { MAP_AREA.max.x - 5 - width }, 5, width, 33);
    canvas.round_rect(plate.inflate(1, 1), 6, Ink::White);
    ui::button(canvas, plate, false);
    let baseline = plate.center().y + font.cap_height() / 2;
    pen.within(ROOM).centred(canvas, name, plate.center().x, baseline);
}
