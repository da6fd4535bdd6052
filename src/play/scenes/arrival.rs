//! A landing: the balloon settles into a town, and someone has a word to say.

use euclid::vec2;
use gfx::terrain::{Architecture, Landscape};
use gfx::{Canvas, Font, Ink, MAP_AREA, Point, art, point, rect};
use oorandom::Rand32;
use rules::{Map, Spot, TownId};

use super::draw_distance;
use crate::play::data::VoyageData;
use crate::play::pacing::animation::{ARRIVAL_SETTLES, Visit};
use crate::play::parcel_words::Wording;
use crate::ui::greeting::{Greeting, SPEECH_WIDTH};
use crate::ui::{self, Pen, Rig, Text, ease, text};

/// The row on which the houses stand, and that of the basket and the people.
const STREET: i32 = 156;
const SQUARE: i32 = 167;
/// The frames for which the mail is in the air.
const THROW_FRAMES: i32 = 20;
const CARD_HEIGHT: i32 = 68;
/// The cells of a row of buildings.
const HOUSES: u32 = 5;
const LANDMARKS: u32 = 2;
const TREE: usize = 7;

/// Draws a `visit` at this frame.
pub fn draw(canvas: &mut Canvas, visit: Visit, tick: i32, data: &VoyageData) {
    let (world, place) = (data.world, data.voyage.balloon.place);
    let (Some(town), map) = (place.town(world), place.map(world)) else {
        return;
    };
    let mut dice = Rand32::new_inc(map.decoration.into(), town.town.into());
    // The balloon has one end of the picture, and the town has the rest.
    let is_mirrored = dice.rand_range(0..2) == 1;
    let across = |x: i32| if is_mirrored { MAP_AREA.max.x - x } else { x };
    draw_town(canvas, map, place.aloft.spot, tick, &mut dice, across);

    let sunk = ease(75, tick + 14, ARRIVAL_SETTLES + 14);
    let corner = point(across(54) - art::TITLE_BALLOON.width() / 2, SQUARE - 280 + 2 * sunk);
    Rig::of(data.profile, data.voyage.balloon.hooks).draw_large(canvas, corner);
    for (number, x) in [150, 172, 214, 262].into_iter().enumerate() {
        let (who, x) = (dice.rand_range(0..6) as usize, x + dice.rand_range(0..12) as i32);
        let image = &art::TOWNSFOLK[(tick as usize / 8 + number) % 2][who];
        canvas.image(image, point(across(x) - image.width() / 2, SQUARE + 1 - image.height()));
    }
    let offer = data.voyage.offer(world).map(|offer| offer.carried.parcel.kind);
    if let Some(kind) = offer {
        canvas.image_centred(&art::PARCEL_LARGE[kind as usize], point(across(118), SQUARE - 17));
    }
    let ends = [point(across(54), SQUARE - 24), point(across(156), SQUARE - 30)];
    draw_handover(canvas, visit, ends, tick - ARRIVAL_SETTLES);
    draw_name(canvas, world.town(town).map_or("", |town| &town.name), is_mirrored);
    draw_speech(canvas, visit, town, data);
}

/// The distance, a landmark and trees, and a street of houses in front of those.
fn draw_town(
    canvas: &mut Canvas,
    map: &Map,
    spot: Spot,
    tick: i32,
    dice: &mut Rand32,
    across: impl Fn(i32) -> i32,
) {
    let (landscape, style) = (Landscape::round(map, spot, 4), Architecture::at(map, spot));
    let landscape = if style == Architecture::Harbour { Landscape::Sea } else { landscape };
    draw_distance(canvas, landscape, 58, dice.rand_range(0..320) as i32, dice.rand_u32(), tick);
    canvas.fill(rect(0, STREET - 6, MAP_AREA.max.x, 30), Ink::White);
    if landscape == Landscape::Sea {
        canvas.fill_pattern(
            rect(0, STREET - 9, MAP_AREA.max.x, 4),
            &[0xfe, 0xfe, 0xfe, 0, 0xef, 0xef, 0xef, 0],
        );
    }
    for _ in 0..24 {
        let [x, y, length] = [320, 14, 5].map(|most| dice.rand_range(0..most) as i32);
        canvas.fill(rect(x, STREET + 1 + y, 2 + length, 1), Ink::Black);
    }
    let mut build = |cell: usize, x: i32, foot: i32| {
        let image = &art::BUILDING[style as usize][cell];
        canvas.image(image, point(across(x) - image.width() / 2, foot - image.height()));
    };
    let mut roll = |least: u32, most: u32| dice.rand_range(least..most) as i32;
    for (least, most) in [(0, 24), (100, 130), (280, 320)] {
        build(TREE, roll(least, most), STREET - 4);
    }
    let landmark = roll(0, 4);
    let (mut x, mut house) = (roll(128, 140), roll(0, HOUSES));
    for lot in 0..5 {
        if lot == landmark {
            build(roll(HOUSES, HOUSES + LANDMARKS) as usize, x + 4, STREET - 3);
            x += roll(40, 48);
        } else {
            // No house is like its neighbour.
            house = (house + roll(1, HOUSES)) % HOUSES as i32;
            build(house as usize, x, STREET + roll(0, 3));
            x += roll(36, 46);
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

fn draw_speech(canvas: &mut Canvas, visit: Visit, town: TownId, data: &VoyageData) {
    let Greeting { face, name, line } = match visit.delivery {
        Some(delivery) if delivery.parcel.is_some() => {
            Greeting::for_parcel(data.world, delivery.sender)
        }
        Some(delivery) => Greeting::for_letter(data.world, delivery.sender),
        None => Greeting::at(data.world, town),
    };
    let card = ui::at_foot(CARD_HEIGHT);
    ui::airmail(canvas, card);
    canvas.image(face, card.min + vec2(8, 10));
    let (left, top) = (face.width() + 13, card.min.y);
    let corner = visit.delivery.map_or(text!("Ⓐ"), |delivery| text!("+{}  Ⓐ", delivery.points));
    Pen::BODY.within(SPEECH_WIDTH - 6 - Font::Body.width(&corner)).left(
        canvas,
        name,
        left,
        top + 22,
    );
    Pen::BODY.right(canvas, &corner, card.max.x - 10, top + 22);
    let line = if visit.delivery.is_some() { text!("{line}") } else { request(visit, data) };
    Pen::SMALL.within(SPEECH_WIDTH).paragraph(canvas, &line, left, top + 39, 2);
}

/// What is said when nothing has been delivered.
fn request(visit: Visit, data: &VoyageData) -> Text {
    let name = |address| data.world.addressee(address).map_or("the next map", |town| &town.name);
    let address = visit.new_letter.map(name);
    match (address, data.voyage.offer(data.world)) {
        (Some(town), Some(offer)) => {
            let noun = Wording::of(offer.carried.parcel.kind).noun;
            text!("Will you risk the {noun}, or just take a letter? It is for {town}.")
        }
        (Some(town), None) => text!("Would you take this letter to {town}?"),
        (None, _) => text!("No post today, but we have filled your tank."),
    }
}
