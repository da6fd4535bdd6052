//! The toy theatre in which a prologue or an epilogue is told, with a town for its scenery.

use gfx::{Canvas, MAP_AREA, SCREEN, art, point};
use rules::{FullWorld, TownId};

use super::Hour;
use super::town::TownView;
use crate::ui::Rig;

/// The row on which the balloon's picture begins, so that its basket stands clear of the card.
const BALLOON_TOP: i32 = 24;

/// Draws all but the card. An ending is at dusk.
pub fn draw(canvas: &mut Canvas, town: TownId, is_ending: bool, rig: Rig, world: &FullWorld) {
    let mut view = TownView::of(town, world, (SCREEN.width() - MAP_AREA.width()) / 2);
    view.draw(canvas, world, Some(if is_ending { Hour::Dusk } else { Hour::Day }), 0);
    rig.draw_large(canvas, point(view.across(58) - art::TITLE_BALLOON.width() / 2, BALLOON_TOP));
    let [left, right] = &art::CURTAIN;
    canvas.image(left, point(0, 0));
    canvas.image(right, point(SCREEN.width() - right.width(), 0));
    canvas.image(&art::PELMET, point(0, 0));
}
