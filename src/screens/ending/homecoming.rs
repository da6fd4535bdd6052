//! The balloon comes down into its home town: to fireworks, or if it is late, to rain.

use euclid::vec2;
use gfx::{Canvas, Ink, Point, art, point, rect};
use rules::{Map, Medal, Role, Score};

use crate::screens::{Next, Telling};
use crate::state::{Origin, State};
use crate::ui::{Context, Pen, Rig, Text, counted, ease, text};
use crate::{Buttons, Sound};

const DESCENT_FRAMES: i32 = 90;
const FRAMES: i32 = 165;
/// An expedition's caption turns to its mail in this frame, and the scene lasts so much longer.
const TALLY_FRAME: i32 = 110;
const TALLY_EXTRA_FRAMES: i32 = 45;
/// Where an expedition's parachutes have come to when the scene ends. They fall a pixel in two frames.
const PARACHUTES: [Point; 6] =
    [point(108, 96), point(258, 80), point(62, 44), point(292, 24), point(132, 18), point(14, 70)];
/// Where the cup appears, over the balloon.
const CUP_AT: Point = point(176, 8);
/// Pixels that the balloon comes down.
const DESCENT: i32 = 150;

/// The homecoming animation.
pub struct Homecoming {
    tick: i32,
}

impl Homecoming {
    pub fn begin(context: &mut Context) -> Self {
        context.play(Sound::HomecomingTune);
        Self { tick: 0 }
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        self.tick += 1;
        let has_tally = state.world.rules.has_cargo();
        if self.tick == TALLY_FRAME && state.voyage.medal(&state.world) == Some(Medal::Cup) {
            context.platform.stop(Sound::HomecomingTune);
            context.play(Sound::BeatPar);
        }
        let frames = FRAMES + if has_tally { TALLY_EXTRA_FRAMES } else { 0 };
        if self.tick >= frames || context.controls.pressed.contains(Buttons::A) {
            return Next::Go(Telling::open(Origin::Voyage, Role::Epilogue.into(), state));
        }
        Next::redraw_if(self.tick <= DESCENT_FRAMES || has_tally && self.tick % 2 == 0)
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        let mut caption = match state.voyage.days_late(&state.world) {
            Some(days) => {
                canvas.backdrop(&art::HOMECOMING_LATE);
                text!("Home at last, {} late", counted(days, "day"))
            }
            None => {
                canvas.backdrop(&art::HOMECOMING);
                text!("Round the world in {}!", counted(state.voyage.day(), "day"))
            }
        };
        // It moves two pixels at a time, or its dither would flash.
        let above = DESCENT - 2 * ease(DESCENT / 2, self.tick, DESCENT_FRAMES);
        let rig = Rig::of(&state.profile, state.voyage.balloon.hooks);
        // What hangs below the basket must not cover the caption.
        canvas.within(rect(0, 0, 400, 204), |canvas| {
            rig.draw_large(canvas, art::HOMECOMING_BALLOON_AT - vec2(0, above))
        });
        if state.world.rules.has_cargo() {
            self.draw_parachutes(canvas, state);
            if self.tick >= TALLY_FRAME {
                caption = tally_caption(state);
            }
            if self.tick >= TALLY_FRAME && state.voyage.medal(&state.world) == Some(Medal::Cup) {
                canvas.image(&art::MEDAL[Medal::Cup as usize], CUP_AT);
            }
        }
        Pen::LARGE.inked(Ink::White).within(392).centred(canvas, &caption, 200, 231);
    }

    /// They are as many of [`PARACHUTES`] as the share of the outposts that was served.
    fn draw_parachutes(&self, canvas: &mut Canvas, State { world, voyage, .. }: &State) {
        const SWAYS: [usize; 8] = [0, 1, 2, 3, 4, 3, 2, 1];
        let tally = voyage.score(world);
        let is_flown = |&(leg, _): &(usize, &Map)| {
            !world.rules.is_round || voyage.ledger.verdicts[leg].is_some()
        };
        let outposts: u32 = world
            .maps
            .iter()
            .enumerate()
            .filter(is_flown)
            .map(|(_, map)| map.outposts.len() as u32)
            .sum();
        let count =
            (PARACHUTES.len() as u32 * (tally.hits + tally.nears)).div_ceil(outposts.max(1));
        let above = (FRAMES + TALLY_EXTRA_FRAMES - self.tick) / 2;
        for (number, &at) in PARACHUTES.iter().enumerate().take(count as usize) {
            let sway = SWAYS[(self.tick as usize / 6 + 3 * number) % SWAYS.len()];
            canvas.image(&art::PARACHUTE[0][sway], at - vec2(0, above));
        }
    }
}

fn tally_caption(State { world, voyage, .. }: &State) -> Text {
    if voyage.medal(world) == Some(Medal::Cup) {
        let lead = voyage.score(world).points() - Score::par(world).points();
        return text!("Par beaten by {}!", counted(lead, "point"));
    }
    tally(voyage.score(world))
}

/// What has been delivered.
pub fn tally(Score { letters, parcels, hits, nears, .. }: Score) -> Text {
    let (letters, parcels) = (counted(letters, "letter"), counted(parcels, "parcel"));
    text!("{letters}, {parcels}, {}", counted(hits + nears, "drop"))
}
