//! The player's own balloon, and the small signs of a round.

use euclid::vec2;
use gfx::{Canvas, Image, Ink, Point, Rect, art};
use rules::{Hooks, Perk, Verdict};

use crate::profile::Profile;

/// How a balloon is dressed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rig {
    /// The number of its envelope's pattern.
    pub pattern: usize,
    pub hooks: Hooks,
}

impl Rig {
    pub const PLAIN: Self = Self { pattern: 0, hooks: Hooks::EMPTY };

    pub fn of(profile: &Profile, hooks: Hooks) -> Self {
        Self { pattern: profile.career.pattern.into(), hooks }
    }

    /// Draws it as large as the title's, with the envelope's cell at `corner`.
    pub fn draw_large(self, canvas: &mut Canvas, corner: Point) {
        canvas.image(&art::ENVELOPE_LARGE[self.pattern], corner);
        self.draw_fittings(canvas, &art::TITLE_FITTING, corner - vec2(32, 12));
    }

    /// Draws it as the close view does, in one of five sizes and three sways.
    pub fn draw_close(self, canvas: &mut Canvas, size: usize, sway: usize, corner: Point) {
        canvas.image(&art::CLOSE_BALLOON[self.pattern][size][sway], corner);
        self.draw_fittings(canvas, &art::CLOSE_FITTING, corner - vec2(12, 8));
    }

    /// They overlap in the order of the sheet, whichever hooks they are on.
    fn draw_fittings(self, canvas: &mut Canvas, sheet: &[Image], corner: Point) {
        let mut hooks = self.hooks.0.map(|hook| hook.map(|it| it.fitting));
        hooks.sort_unstable();
        hooks
            .into_iter()
            .flatten()
            .for_each(|fitting| canvas.image(&sheet[fitting as usize], corner));
    }
}

/// The cell of a `perk` in its sheets.
pub const fn perk_cell(perk: Perk) -> usize {
    match perk {
        Perk::Workshop(_) => 0,
        Perk::DoublePostage => 1,
        Perk::GentleFront => 2,
    }
}

/// Draws a `sign` in `ink` on a plate that shows on any ground, and returns the area of that.
pub fn badge(canvas: &mut Canvas, sign: &Image, centre: Point, ink: Ink) -> Rect {
    let area = sign.bounds(sign.corner(centre)).inflate(3, 3);
    canvas.round_rect(area.inflate(1, 1), 6, ink);
    canvas.round_rect(area, 5, ink.opposite());
    canvas.stencil(sign, sign.corner(centre), ink);
    area
}

/// The sign of how a map ended: a tick, a blot or the front.
pub const fn verdict_sign(verdict: Verdict) -> &'static Image {
    match verdict {
        Verdict::Met => &art::TICK,
        Verdict::Short => &art::BLACK_MARK[1],
        Verdict::Caught => &art::FRONT_SIGN,
    }
}
