//! The choice of a ghost to race, beside the ticket.

use gfx::{Canvas, Ink, art, point, rect};
use rules::Rival;

use crate::flight::files::{self, Path};
use crate::state::State;
use crate::ui::{self, Context, Pen};
use crate::world_code::{WorldCode, WorldKey};

/// Where the player's best flight would be, in the world just made.
pub fn path_of_best(state: &State) -> Path {
    let world = &state.maker.world;
    let code = WorldCode::of(WorldKey::of(world));
    files::path_of(code, state.profile.options.relaxed, world.licence)
}

/// Moves so many `places` along those who can be raced. One who no longer can gives way to no race.
pub fn turn(places: i32, has_friend: bool, state: &mut State, context: &mut Context) {
    let has_best = context.platform.storage().size(&path_of_best(state)).is_ok();
    let mut rivals = heapless::Vec::<_, 4>::from_array([None, Some(Rival::Par)]);
    rivals.extend(has_best.then_some(Some(Rival::Best)));
    // A friend's round is raced at their licence.
    let is_like = state.maker.world.licence == state.other_flight.licence;
    rivals.extend((has_friend && is_like).then_some(Some(Rival::Friend)));
    let place = rivals.iter().position(|&rival| rival == state.rival).unwrap_or(0);
    state.rival = rivals[(place as i32 + places).rem_euclid(rivals.len() as i32) as usize];
}

/// Draws the choice in the corner of the night sky, between arrows if it `has_focus`.
pub fn draw(canvas: &mut Canvas, rival: Option<Rival>, has_focus: bool) {
    let area = rect(2, 214, 100, 24);
    canvas.round_rect(area, 7, Ink::White);
    let ink = ui::button(canvas, area.inflate(-1, -1), !has_focus);
    canvas.stencil(&art::GHOST_SIGN, point(9, 220), ink);
    let pen = Pen::SMALL.inked(ink);
    pen.left(canvas, ui::rival_name(rival), 25, 231);
    pen.right(canvas, if has_focus { "→" } else { "↓" }, area.max.x - 5, 231);
}
