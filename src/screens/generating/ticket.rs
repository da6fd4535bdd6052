//! The ticket beside a world that is ready: its name, what each medal needs, and its code.

use gfx::{Canvas, Font, Ink, Point, art, point, rect};
use rules::{FullWorld, Medal, Role, Score};

use super::licence;
use crate::profile::Profile;
use crate::ui::{self, Pen, counted, text};
use crate::world_code::{WorldCode, WorldKey};

const CORNER: Point = point(246, 2);
pub const LEFT: i32 = 251;
pub const WIDTH: i32 = 142;
pub const MIDDLE: i32 = LEFT + WIDTH / 2;

/// Draws the ticket for `world`, and the prompt beneath it. A licence has its arrows if it `has_focus`.
pub fn draw(
    canvas: &mut Canvas,
    name: &str,
    world: &FullWorld,
    profile: &Profile,
    has_focus: bool,
) {
    let small = Pen::SMALL.within(WIDTH);
    canvas.image(&art::TICKET, CORNER);
    if let Some(author) = world.story.who(Role::Author) {
        let pen = if Font::Body.width(name) <= WIDTH { Pen::BODY } else { small };
        pen.centred(canvas, name, MIDDLE, 20);
        small.centred(canvas, &text!("by {author}"), MIDDLE, 36);
    } else if Font::Large.width(name) <= WIDTH {
        Pen::LARGE.centred(canvas, name, MIDDLE, 30);
    } else if Font::Body.width(name) <= WIDTH {
        Pen::BODY.centred(canvas, name, MIDDLE, 28);
    } else {
        small.paragraph(canvas, name, LEFT, 20, 2);
    }
    if world.rules.is_round {
        licence::draw(canvas, world, profile, has_focus)
    } else {
        draw_medals(canvas, world, profile)
    }
    small.centred(canvas, "World code", MIDDLE, 188);
    small.centred(canvas, &text!("{}", WorldCode::of(WorldKey::of(world))), MIDDLE, 203);

    let button = rect(CORNER.x, 212, art::TICKET.width(), 26);
    canvas.round_rect(button, 7, Ink::White);
    let ink = ui::button(canvas, button.inflate(-2, -2), true);
    Pen::BODY.inked(ink).centred(canvas, "Ⓐ Set off", MIDDLE, 231);
}

fn draw_medals(canvas: &mut Canvas, world: &FullWorld, profile: &Profile) {
    let (key, relaxed, par) = (WorldKey::of(world), profile.options.relaxed, Score::par(world));
    let small = Pen::SMALL.within(WIDTH);
    draw_terms(canvas, world, relaxed);

    let maps = counted(world.maps.len() as u32, "map");
    let best = profile.logbook.best(&key, relaxed).map(|best| best.score);
    let summary = if world.rules.has_cargo() {
        draw_rung(canvas, Medal::Cup, world, relaxed, 167);
        match best {
            Some(best) => text!("Your best is {best}"),
            None => text!("{maps}, {}", counted(world.outpost_count() as u32, "drop")),
        }
    } else {
        let scores = match best {
            Some(best) => text!("Par {}, best {best}", par.points()),
            None => text!("Par scores {}", par.points()),
        };
        small.left(canvas, &scores, LEFT, 166);
        text!("{maps}, {}", counted(par.deliveries(), "letter"))
    };
    small.centred(canvas, &summary, MIDDLE, 52);
}

/// The medals as a ladder, on which each rung adds to those before it.
fn draw_terms(canvas: &mut Canvas, world: &FullWorld, relaxed: bool) {
    let [bronze, silver, ..] = Medal::ALL.map(|medal| medal.terms(world, relaxed));
    let home = match bronze.last_day {
        Some(day) => text!("Home by day {day}"),
        None => text!("Home on any day"),
    };
    Pen::SMALL.left(canvas, &home, LEFT, 77);
    let mail = match world.rules.has_cargo() {
        true => text!("With {} delivered", silver.deliveries),
        false => text!("With {} too", counted(silver.deliveries, "letter")),
    };
    Pen::SMALL.left(canvas, &mail, LEFT, 113);
    for (medal, baseline) in [(Medal::Bronze, 95), (Medal::Silver, 131), (Medal::Gold, 149)] {
        draw_rung(canvas, medal, world, relaxed, baseline);
    }
}

fn draw_rung(canvas: &mut Canvas, medal: Medal, world: &FullWorld, relaxed: bool, baseline: i32) {
    canvas.image(&art::MEDAL_SMALL[medal as usize], point(LEFT, baseline - 14));
    Pen::BODY.left(canvas, medal.name(), LEFT + 20, baseline);
    if let points @ 1.. = medal.terms(world, relaxed).points {
        Pen::BODY.right(canvas, &text!("{points} pts"), LEFT + WIDTH, baseline);
    }
}
