//! The end of a voyage: the medal, the figures against par, and both routes.

use super::{Dialog, Next, route_strip};
use crate::Buttons;
use crate::draw::{Canvas, Ink, SCREEN, art, point, rect};
use crate::state::State;
use crate::ui::{Context, Pen, text};
use crate::voyage::{Medal, Outcome};
use crate::world_code::{WorldCode, WorldKey};

/// Frames before the routes start to scroll by themselves.
const PAN_DELAY: i32 = 45;
/// Frames in which A does nothing, since it may still be skipping the homecoming.
const GUARD_FRAMES: i32 = 20;
const STRIP_TOP: i32 = 124;

/// The result screen.
pub struct ResultScreen {
    new_best: bool,
    /// Pixels by which the routes are scrolled.
    scroll: i32,
    /// Whether they still scroll by themselves, which they do until the player takes over.
    panning: bool,
    /// Frames for which the screen has been up, as far as that matters.
    age: i32,
}

impl ResultScreen {
    pub fn new(state: &State) -> Self {
        Self { new_best: state.new_best, scroll: 0, panning: true, age: 0 }
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        self.age = (self.age + 1).min(PAN_DELAY);
        if self.age > GUARD_FRAMES && context.confirmed() {
            return Next::title();
        }
        if context.backed_out() {
            return Next::Ask(Dialog::Restart);
        }
        let held = |button| i32::from(context.controls.held.contains(button));
        let by_hand =
            context.controls.crank * 2 + (held(Buttons::RIGHT) - held(Buttons::LEFT)) * 12;
        self.panning &= by_hand == 0;
        let by_itself = if self.panning && self.age == PAN_DELAY { 2 } else { 0 };
        let scroll =
            (self.scroll + by_hand + by_itself).clamp(0, route_strip::most_scroll(&state.world));
        Next::redraw_if(core::mem::replace(&mut self.scroll, scroll) != scroll)
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        let (world, voyage) = (&state.world, &state.voyage);
        canvas.fill(SCREEN, Ink::White);
        let medal = voyage.medal(world);
        let (heading, picture) = match medal {
            Some(Medal::Gold) => ("Gold!", &art::MEDAL[2]),
            Some(Medal::Silver) => ("Silver!", &art::MEDAL[1]),
            Some(Medal::Bronze) => ("Bronze!", &art::MEDAL[0]),
            None => ("Home late", &art::STAMP),
        };
        canvas.image(picture, point(72 - picture.width() / 2, 36 - picture.height() / 2));
        Pen::LARGE.centred(canvas, heading, 72, 90);
        let remark = match (self.new_best, medal) {
            (true, _) => text!("Your best here"),
            (_, None) => text!("Due on day {}", world.deadline_days),
            _ if voyage.is_short_of_mail(world) => text!("Too few letters"),
            _ if voyage.relaxed => text!("At a relaxed pace"),
            _ => text!("Home in time"),
        };
        Pen::SMALL.within(140).centred(canvas, &remark, 72, 111);

        for (name, outcome, right) in
            [("You", voyage.outcome(world), 304), ("Par", Outcome::par(world), 388)]
        {
            Pen::BODY.right(canvas, name, right, 22);
            Pen::BODY.within(76).right(canvas, &text!("{}", outcome.days), right, 54);
            Pen::BODY.right(canvas, &text!("{}", outcome.letters), right, 75);
            Pen::LARGE.within(80).right(canvas, &text!("{}", outcome.score), right, 110);
        }
        route_strip::draw_key(canvas, point(246, 15), point(332, 15));
        for (name, baseline) in [("Days", 54), ("Letters", 75), ("Score", 107)] {
            Pen::BODY.left(canvas, name, 156, baseline);
        }
        canvas.fill(rect(156, 31, 232, 2), Ink::Black);
        canvas.fill(rect(156, 83, 232, 2), Ink::Black);

        route_strip::draw(canvas, STRIP_TOP, self.scroll, state);
        canvas.fill(rect(0, 218, 400, 22), Ink::Black);
        Pen::SMALL.inked(Ink::White).left(
            canvas,
            &text!("{}", WorldCode::of(WorldKey::of(world))),
            8,
            235,
        );
        Pen::BODY.inked(Ink::White).right(canvas, "Ⓑ Fly it again    Ⓐ Done", 392, 235);
    }
}
