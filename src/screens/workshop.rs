//! A workshop: three fittings for sale, each tried on the balloon before it is bought.

use gfx::{Canvas, Font, Ink, Rect, art, point, rect};
use rules::{Fitting, HOOKS, Hook, STOCK};

use super::{Next, Screen};
use crate::state::State;
use crate::ui::{self, Context, Pen, Rig, text};
use crate::{Buttons, Sound};

/// Frames for which A must be left alone before it buys, since it also skips an arrival.
const QUIET_FRAMES: u8 = 15;
const CARD: Rect = rect(156, 120, 244, 97);

/// The screen.
pub struct Workshop {
    stock: [Fitting; STOCK],
    cursor: usize,
    /// The hook whose fitting would be given up, while one is being chosen.
    hook: Option<usize>,
    quiet: u8,
}

impl Workshop {
    /// Opens on the first fitting that can be bought.
    pub fn open(stock: [Fitting; STOCK], state: &State) -> Self {
        let cursor = stock.iter().position(|&it| state.voyage.can_buy(&state.world, it));
        Self { stock, cursor: cursor.unwrap_or(0), hook: None, quiet: 0 }
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        if context.backed_out() {
            if self.hook.take().is_some() {
                return Next::Redraw;
            }
            let (flight, data) = state.flight_and_data();
            flight.leave_workshop(&data);
            return Next::Go(Screen::Flight);
        }
        let controls = context.controls;
        if self.quiet < QUIET_FRAMES {
            self.quiet = if (controls.held | controls.pressed).contains(Buttons::A) {
                0
            } else {
                self.quiet + 1
            };
        } else if controls.pressed.contains(Buttons::A) {
            return self.buy(state, context);
        }
        // Left may still be held from opening it.
        let turns = controls.notches + controls.arrows();
        let (cursor, count) = match &mut self.hook {
            Some(hook) => (hook, HOOKS),
            None => (&mut self.cursor, STOCK),
        };
        *cursor = (*cursor as i32 + turns).rem_euclid(count as i32) as usize;
        if turns != 0 {
            context.play(Sound::MenuMove);
        }
        Next::redraw_if(turns != 0)
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        let (voyage, fitting) = (&state.voyage, self.stock[self.cursor]);
        let (hooks, purse) = (voyage.balloon.hooks, voyage.ledger.purse);
        canvas.backdrop(&art::WORKSHOP);
        let white = Pen::LARGE.inked(Ink::White);
        white.left(canvas, "Workshop", 166, 23);
        white.right(canvas, &text!("{purse}"), 392, 23);
        let left = 392 - 17 - Font::Large.width(&text!("{purse}"));
        canvas.stencil(&art::PURSE, point(left, 9), Ink::White);

        let mut tried = hooks;
        if let Some(hook) = self.hook.or(hooks.free()).filter(|_| !hooks.has(fitting)) {
            tried.0[hook] = Some(Hook { fitting, used: 0 });
        }
        Rig::of(&state.profile, tried).draw_large(canvas, point(30, 34));
        (0..STOCK).for_each(|number| self.draw_ware(canvas, number, hooks.has(self.stock[number])));
        for (number, hook) in hooks.0.into_iter().enumerate() {
            let (area, is_chosen) =
                (rect(14 + 45 * number as i32, 180, 38, 32), self.hook == Some(number));
            canvas.round_rect(area.inflate(1, 1), 6, Ink::White);
            let ink = ui::button(canvas, area, !is_chosen);
            let sign =
                hook.map_or(&art::BLACK_MARK[0], |hook| &art::FITTING[hook.fitting as usize]);
            canvas.stencil(sign, sign.corner(area.center()), ink);
        }

        let given_up = self.hook.and_then(|hook| hooks.0[hook]).map(|hook| hook.fitting);
        let heading = match given_up {
            Some(old) => text!("Give up {}?", old.name()),
            None => text!("{}", fitting.name()),
        };
        ui::airmail(canvas, CARD);
        let (left, width) = (CARD.min.x + 12, CARD.width() - 24);
        Pen::BODY.within(width).left(canvas, &heading, left, CARD.min.y + 25);
        Pen::SMALL.within(width).paragraph(
            canvas,
            given_up.unwrap_or(fitting).about(),
            left,
            CARD.min.y + 44,
            3,
        );
        let prompts = match fitting.price().checked_sub(purse) {
            _ if self.hook.is_some() => text!("←→ Hook    Ⓑ Back    Ⓐ Swap"),
            _ if hooks.has(fitting) => text!("Ⓑ Leave"),
            Some(lacking @ 1..) => text!("Earn {lacking} more    Ⓑ Leave"),
            _ => text!("Ⓑ Leave    Ⓐ Buy"),
        };
        Pen::BODY.inked(Ink::White).right(canvas, &prompts, 388, 235);
    }

    fn draw_ware(&self, canvas: &mut Canvas, number: usize, is_aboard: bool) {
        let (fitting, is_chosen) = (self.stock[number], number == self.cursor);
        let area = rect(168 + 76 * number as i32, if is_chosen { 33 } else { 39 }, 64, 78);
        if is_chosen {
            canvas.round_rect(area.inflate(4, 4), 8, Ink::White);
            canvas.round_rect(area.inflate(2, 2), 6, Ink::Black);
        }
        canvas.round_rect(area, 4, Ink::White);
        canvas.image(&art::FITTING_LARGE[fitting as usize], point(area.min.x + 8, area.min.y + 5));
        let price = if is_aboard { text!("Fitted") } else { text!("{}", fitting.price()) };
        Pen::BODY.centred(canvas, &price, area.center().x, area.max.y - 6);
    }

    fn buy(&mut self, state: &mut State, context: &mut Context) -> Next {
        let fitting = self.stock[self.cursor];
        match self.hook.take().or(state.voyage.balloon.hooks.free()) {
            Some(hook) if state.buy(fitting, hook, context.platform.clock()) => {
                context.play(Sound::Stamp)
            }
            None if state.voyage.can_buy(&state.world, fitting) => {
                self.hook = Some(0);
                context.play(Sound::MenuConfirm);
            }
            _ => context.play(Sound::Refuse),
        }
        Next::Redraw
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_fitting_is_described_in_full() {
        let width = CARD.width() - 24;
        for fitting in Fitting::ALL {
            assert!(Font::Small.wrap(fitting.about(), width).count() <= 3, "{fitting:?}");
            assert!(
                Font::Body.width(&text!("Give up {}?", fitting.name())) <= width,
                "{fitting:?}"
            );
        }
    }
}
