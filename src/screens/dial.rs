//! Types a world code or a seed, one wheel at a time, with the crank or the d-pad.

use super::generating::Generating;
use super::title::Item;
use super::{Dialog, Next, Picker, Purpose, Screen, Title};
use crate::Sound;
use crate::draw::{Canvas, rect};
use crate::state::State;
use crate::ui::{self, Context, Pen};
use crate::world_code::WorldCode;
use crate::worlds::maker::Request;

const DIGITS: [char; 10] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'];
/// Digits in the largest seed.
const SEED_LENGTH: usize = 10;
const WHEEL_PITCH: i32 = 29;
const GROUP_GAP: i32 = 14;

/// A row of wheels, like a combination lock.
pub struct Dial {
    /// Each wheel's place in the alphabet.
    wheels: [u8; WorldCode::LENGTH],
    cursor: usize,
    /// For a seed, the number of the scenario that it is for.
    scenario: Option<usize>,
}

impl Dial {
    pub const fn for_code() -> Self {
        Self { wheels: [0; WorldCode::LENGTH], cursor: 0, scenario: None }
    }

    /// The cursor starts on the last digit, so that the next seed is one click away.
    pub fn for_seed(scenario: usize, mut seed: u32) -> Self {
        let mut wheels = [0; WorldCode::LENGTH];
        for wheel in wheels[..SEED_LENGTH].iter_mut().rev() {
            (*wheel, seed) = ((seed % 10) as u8, seed / 10);
        }
        Self { wheels, cursor: SEED_LENGTH - 1, scenario: Some(scenario) }
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        let (alphabet, length) = self.shape();
        let before = (self.wheels, self.cursor);
        let mut symbol = usize::from(self.wheels[self.cursor]);
        context.move_cursor(&mut symbol, alphabet.len());
        self.wheels[self.cursor] = symbol as u8;

        let mut sideways = context.controls.horizontal();
        if context.backed_out() {
            return match self.scenario {
                Some(scenario) => Next::Go(Screen::Picker(Picker::at(scenario, Purpose::Atlas))),
                None => Title::back_from(Item::WorldCode, state),
            };
        }
        if context.confirmed() {
            if self.submits() {
                return self.submit(state, context);
            }
            sideways = 1;
        } else if sideways != 0 {
            context.play(Sound::Click);
        }
        self.cursor = self.cursor.saturating_add_signed(sideways as isize).min(length - 1);
        Next::redraw_if((self.wheels, self.cursor) != before)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (heading, advice) = match self.scenario {
            Some(_) => ("Atlas", "Choose a seed."),
            None => ("World code", "Enter a code to fly the same world."),
        };
        ui::chrome(
            canvas,
            heading,
            if self.submits() { "Ⓑ Back    Ⓐ Go" } else { "Ⓑ Back    Ⓐ Next" },
        );
        Pen::BODY.centred(canvas, advice, 200, 60);
        Pen::SMALL.centred(canvas, "Crank or ↑ ↓ to turn a wheel, ← → to move.", 200, 206);
        let (alphabet, length) = self.shape();
        let gaps_before = |wheel: usize| {
            if self.scenario.is_some() { 0 } else { (wheel / WorldCode::GROUP) as i32 }
        };
        let left = (400 - length as i32 * WHEEL_PITCH - gaps_before(length - 1) * GROUP_GAP) / 2;
        for (wheel, &symbol) in self.wheels[..length].iter().enumerate() {
            let cell = rect(
                left + wheel as i32 * WHEEL_PITCH + gaps_before(wheel) * GROUP_GAP,
                110,
                WHEEL_PITCH - 1,
                36,
            );
            let ink = ui::button(canvas, cell, wheel == self.cursor);
            let mut write = |pen: Pen, turns: isize, baseline: i32| {
                let place =
                    (isize::from(symbol) + turns).rem_euclid(alphabet.len() as isize) as usize;
                pen.centred(
                    canvas,
                    alphabet[place].encode_utf8(&mut [0; 4]),
                    cell.center().x,
                    baseline,
                );
            };
            write(Pen::LARGE.inked(ink), 0, 137);
            if wheel == self.cursor {
                for (pen, turns, baseline) in [
                    (Pen::SMALL, -2, 86),
                    (Pen::BODY, -1, 104),
                    (Pen::BODY, 1, 164),
                    (Pen::SMALL, 2, 181),
                ] {
                    write(pen, turns, baseline);
                }
            }
        }
    }

    fn shape(&self) -> (&'static [char], usize) {
        match self.scenario {
            Some(_) => (&DIGITS, SEED_LENGTH),
            None => (&WorldCode::ALPHABET, WorldCode::LENGTH),
        }
    }

    /// Whether A ends the entry rather than moving on.
    fn submits(&self) -> bool {
        self.scenario.is_some() || self.cursor == WorldCode::LENGTH - 1
    }

    fn submit(&self, state: &mut State, context: &mut Context) -> Next {
        let request = match self.scenario {
            None => WorldCode::from_symbols(self.wheels)
                .map(|code| (Request::Code(code), Purpose::Voyage))
                .map_err(Dialog::BadCode),
            Some(scenario) => {
                let seed = self.wheels[..SEED_LENGTH]
                    .iter()
                    .fold(0, |seed, &digit| seed * 10 + u64::from(digit));
                u32::try_from(seed)
                    .map(|seed| (Request::Seed { scenario, seed }, Purpose::Atlas))
                    .map_err(|_| Dialog::SeedTooLarge)
            }
        };
        match request {
            Ok((request, purpose)) => Next::Go(Generating::start(request, purpose, state)),
            Err(dialog) => dialog.refuse(context),
        }
    }
}
