//! A region as the balloon comes over it, with its name and its line.

use gfx::terrain::Landscape;
use gfx::{Canvas, Font, MAP_AREA, art, point};
use rules::{FullWorld, Place};

use super::{draw_band, draw_distance};
use crate::ui::{self, Pen, text};

const TEXT_WIDTH: i32 = 298;

/// Draws the map of `place`, so many frames after it was entered.
pub fn draw(canvas: &mut Canvas, place: Place, tick: i32, world: &FullWorld) {
    let map = place.map(world);
    let [afar, near] = Landscape::of_region(map);
    let chance = map.decoration;
    draw_distance(canvas, afar, 58, (chance % 320) as i32 + tick / 2, chance, tick);
    draw_band(canvas, &art::FOREGROUND[near as usize], 108, (chance >> 9) as i32 % 320 + 2 * tick);
    let sway = [1, 0, 1, 2][tick as usize / 14 % 4];
    let bob = [0, 1, 2, 3, 3, 2, 1, 0][tick as usize / 8 % 8];
    canvas.image(&art::CLOSE_BALLOON[4][sway], point(24 + tick, 20 + bob));

    let line = match &map.about {
        _ if place.is_homecoming(world) => text!("Round the world! Now land at home."),
        about => text!("{about}"),
    };
    let rows = Font::Small.wrap(&line, TEXT_WIDTH).take(2).count() as i32;
    let card = ui::at_foot(44 + 15 * rows);
    ui::airmail(canvas, card);
    let count = match place.is_homecoming(world) {
        true => text!(""),
        false => text!("{} of {}", place.leg + 1, world.maps.len()),
    };
    let room = TEXT_WIDTH - Font::Small.width(&count) - 6;
    let pen = if Font::Large.width(&map.name) <= room { Pen::LARGE } else { Pen::BODY };
    pen.within(room).left(canvas, &map.name, 11, card.min.y + 31);
    Pen::SMALL.right(canvas, &count, MAP_AREA.max.x - 11, card.min.y + 31);
    Pen::SMALL.within(TEXT_WIDTH).paragraph(canvas, &line, 11, card.min.y + 48, 2);
}
