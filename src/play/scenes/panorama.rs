//! A region as the balloon comes over it, with its name and its line.

use gfx::terrain::Landscape;
use gfx::{Canvas, Font, Ink, MAP_AREA, art, point, rect};
use rules::Place;

use super::{Distance, Hour, draw_band, signposts};
use crate::play::data::VoyageData;
use crate::ui::{self, Pen, Rig, text};

const TEXT_WIDTH: i32 = 298;

/// Draws the map of `place`, so many frames after it was entered.
pub fn draw(canvas: &mut Canvas, place: Place, tick: i32, data: &VoyageData) {
    let (world, map) = (data.world, place.map(data.world));
    let [afar, near] = Landscape::of_region(map);
    let chance = map.decoration;
    let west = (chance % 320) as i32 + tick / 2;
    Distance { landscape: afar, left: 0, west, hour: Hour::of(chance), chance }.draw(canvas, tick);
    draw_band(
        canvas,
        &art::FOREGROUND[near as usize],
        point(0, 108),
        (chance >> 9) as i32 % 320 + 2 * tick,
    );
    let sway = [1, 0, 1, 2][tick as usize / 14 % 4];
    let bob = [0, 1, 2, 3, 3, 2, 1, 0][tick as usize / 8 % 8];
    let east = if world.rules.is_round { tick / 4 } else { tick };
    Rig::of(data.profile, data.voyage.balloon.hooks).draw_close(
        canvas,
        4,
        sway,
        point(24 + east, 20 + bob),
    );
    if world.rules.is_round {
        signposts::draw(canvas, tick, world, data.voyage);
    }

    let line = match &map.about {
        _ if place.is_homecoming(world) => text!("Round the world! Now land at home."),
        about => text!("{about}"),
    };
    let errand =
        world.front(place.leg).map(|_| match data.voyage.ledger.is_last_chance(world, place.leg) {
            true => text!("Earn {} here, or the round is lost.", world.contract(place.leg)),
            false => text!("Earn {} here, and keep ahead of the front.", world.contract(place.leg)),
        });
    let rows = Font::Small.wrap(&line, TEXT_WIDTH).take(2).count() as i32;
    let card = ui::at_foot(44 + 15 * rows + 18 * i32::from(errand.is_some()));
    ui::airmail(canvas, card);
    let count = match place.is_homecoming(world) {
        true => text!(""),
        false if world.rules.is_round => {
            text!("{} of {}", world.stage(place.leg), world.stages() - 1)
        }
        false => text!("{} of {}", place.leg + 1, world.maps.len()),
    };
    let room = TEXT_WIDTH - Font::Small.width(&count) - 6;
    let pen = if Font::Large.width(&map.name) <= room { Pen::LARGE } else { Pen::BODY };
    pen.within(room).left(canvas, &map.name, 11, card.min.y + 31);
    Pen::SMALL.right(canvas, &count, MAP_AREA.max.x - 11, card.min.y + 31);
    Pen::SMALL.within(TEXT_WIDTH).paragraph(canvas, &line, 11, card.min.y + 48, 2);
    if let Some(errand) = errand {
        canvas.fill(rect(6, card.max.y - 23, card.width() - 12, 17), Ink::Black);
        Pen::SMALL.inked(Ink::White).left(canvas, &errand, 11, card.max.y - 10);
    }
}
