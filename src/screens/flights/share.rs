//! A result, ready to be passed on: as a QR code, and where there is a clipboard as a few lines.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use gfx::{Canvas, Ink, Point, SCREEN, art, point, rect};
use qrcodegen_no_heap::{Mask, QrCode, QrCodeEcc, Version};
use rules::FullWorld;

use super::back_to;
use crate::flight::Outcome;
use crate::screens::{Next, Screen};
use crate::state::{Origin, State};
use crate::ui::{self, Context, Pen, text};

/// The largest code that fits the screen with four pixels to a module, which an unlit screen needs.
const LARGEST: Version = Version::new(8);
/// The white modules on each side of it.
const QUIET_ZONE: i32 = 4;
const SIDE: i32 = SCREEN.max.y;
/// The middle and the width of the words beside it.
const MIDDLE: i32 = 318;
const WIDTH: i32 = 156;

/// The screen.
pub struct Share {
    pub origin: Origin,
    outcome: Outcome,
    /// The code's modules, by rows. There are none if even the world's link is too long.
    modules: Vec<bool>,
    /// Whether it holds the flight, and not its world alone.
    has_flight: bool,
    has_site: bool,
    clipboard: Clipboard,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Clipboard {
    Absent,
    Unused,
    Copied,
    Refused,
}

impl Share {
    pub fn open(origin: Origin, state: &mut State, context: &mut Context) -> Next {
        state.take_own_flight(origin);
        let (flight, site) = (&state.own_flight, context.platform.site());
        let whole = flight.choices.is_whole().then(|| modules_of(&flight.link(site))).flatten();
        Next::Go(Screen::Share(Self {
            origin,
            outcome: state.outcome_of(origin),
            has_flight: whole.is_some(),
            modules: whole.or_else(|| modules_of(&flight.world_link(site))).unwrap_or_default(),
            has_site: site.is_some(),
            clipboard: if context.platform.can_copy() {
                Clipboard::Unused
            } else {
                Clipboard::Absent
            },
        }))
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        if context.backed_out() {
            return back_to(self.origin, state);
        }
        if self.clipboard == Clipboard::Absent || !context.confirmed() {
            return Next::Stay;
        }
        let world = state.world_of(self.origin);
        let result: String = state.own_flight.result(world, self.outcome, context.platform.site());
        let is_copied = context.platform.copy(&result);
        self.clipboard = if is_copied { Clipboard::Copied } else { Clipboard::Refused };
        Next::Redraw
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        canvas.fill(SCREEN, Ink::White);
        self.draw_code(canvas);
        let (world, small) = (state.world_of(self.origin), Pen::SMALL.within(WIDTH));
        draw_outcome(canvas, world, self.outcome, point(MIDDLE, 30), WIDTH);
        let advice = match (self.has_flight, self.has_site) {
            (true, true) => ["Scan it to race", "this flight."],
            (true, false) => ["Scan it, and paste it", "into the game's site."],
            (false, _) => ["Scan it to fly", "the same world."],
        };
        small.centred(canvas, advice[0], MIDDLE, 132);
        small.centred(canvas, advice[1], MIDDLE, 148);
        small.centred(canvas, &text!("{}", state.own_flight.code), MIDDLE, 172);
        let words = match self.clipboard {
            Clipboard::Absent => "",
            Clipboard::Unused => "Ⓐ Copy result",
            Clipboard::Copied => "Copied!",
            Clipboard::Refused => "Could not copy",
        };
        if !words.is_empty() {
            let ink = ui::button(canvas, rect(MIDDLE - 72, 184, 144, 26), true);
            Pen::BODY.inked(ink).centred(canvas, words, MIDDLE, 203);
        }
        Pen::BODY.centred(canvas, "Ⓑ Back", MIDDLE, 231);
    }

    fn draw_code(&self, canvas: &mut Canvas) {
        let size = self.modules.len().isqrt();
        let pitch = SIDE / (size as i32 + 2 * QUIET_ZONE);
        let margin = (SIDE - pitch * size as i32) / 2;
        for (row, y) in self.modules.chunks(size.max(1)).zip(0..) {
            for (_, x) in row.iter().zip(0..).filter(|&(&is_dark, _)| is_dark) {
                canvas.fill(rect(margin + x * pitch, margin + y * pitch, pitch, pitch), Ink::Black);
            }
        }
    }
}

/// The modules of a code at level M, if `text` fits in one.
fn modules_of(text: &str) -> Option<Vec<bool>> {
    let [mut scratch, mut out] = [(); 2].map(|()| vec![0; LARGEST.buffer_len()]);
    // Any mask is valid, and weighing all eight would take the device a tenth of a second.
    let (level, mask) = (QrCodeEcc::Medium, Some(Mask::new(0)));
    let code = QrCode::encode_text(
        text,
        &mut scratch,
        &mut out,
        level,
        Version::MIN,
        LARGEST,
        mask,
        false,
    );
    let (size, code) = code.ok().map(|code| (code.size(), code))?;
    Some((0..size * size).map(|module| code.get_module(module % size, module / size)).collect())
}

/// Names `world` from the baseline of `top`, and beneath that says how a flight through it went.
pub fn draw_outcome(
    canvas: &mut Canvas,
    world: &FullWorld,
    outcome: Outcome,
    top: Point,
    width: i32,
) {
    let (body, small) = (Pen::BODY.within(width), Pen::SMALL.within(width));
    let title = text!("{}", Outcome::title(world));
    let title = if gfx::Font::Small.width(&title) > width {
        title.rsplit(", ").next()
    } else {
        Some(&*title)
    };
    small.centred(canvas, title.unwrap_or_default(), top.x, top.y);
    match outcome {
        Outcome::Puzzle { stars, .. } => {
            ui::stars(canvas, &art::STAR_LARGE, point(top.x, top.y + 24), stars)
        }
        _ => body.centred(canvas, &text!("{}", outcome.award()), top.x, top.y + 32),
    }
    body.centred(canvas, &text!("{outcome}"), top.x, top.y + 60);
}
