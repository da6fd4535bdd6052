//! Enters a world code or a seed: a wheel at a time with the crank or the d-pad, or by keyboard.

use gfx::{Canvas, Ink, art, point, rect};

use crate::flight::Flight;
use crate::library::maker::Request;
use crate::screens::generating::Generating;
use crate::screens::title::Item;
use crate::screens::{Dialog, Listing, Next, Picker, Purpose, Screen, Title};
use crate::state::State;
use crate::ui::{self, Context, Pen};
use crate::world_code::WorldCode;
use crate::{Sound, Typing};

const DIGITS: [char; 10] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'];
/// Digits in the largest seed.
const SEED_LENGTH: usize = 10;
const WHEEL_PITCH: i32 = 28;
const GROUP_GAP: i32 = 12;
/// The row through the middle of every wheel.
const AXLE: i32 = 137;

/// A row of wheels, like a combination lock.
pub struct Dial {
    /// Each wheel's place in the alphabet.
    wheels: [u8; WorldCode::LENGTH],
    cursor: usize,
    /// For a seed, the number of the scenario that it is for.
    scenario: Option<usize>,
    /// Whether the symbol at the cursor was typed. Only the last wheel's can have been.
    is_typed: bool,
}

impl Dial {
    pub const fn for_code() -> Self {
        Self { wheels: [0; WorldCode::LENGTH], cursor: 0, scenario: None, is_typed: false }
    }

    /// The cursor starts on the last digit, so that the next seed is one click away.
    pub fn for_seed(scenario: usize, mut seed: u32) -> Self {
        let mut wheels = [0; WorldCode::LENGTH];
        for wheel in wheels[..SEED_LENGTH].iter_mut().rev() {
            (*wheel, seed) = ((seed % 10) as u8, seed / 10);
        }
        Self { wheels, cursor: SEED_LENGTH - 1, scenario: Some(scenario), is_typed: false }
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        let (alphabet, length) = self.shape();
        let before = (self.wheels, self.cursor);
        let mut symbol = usize::from(self.wheels[self.cursor]);
        context.move_cursor(&mut symbol, alphabet.len());
        self.wheels[self.cursor] = symbol as u8;

        let mut sideways = context.controls.horizontal();
        if context.backed_out() {
            return self.leave(state);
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
        self.is_typed &= self.cursor == before.1;
        Next::redraw_if((self.wheels, self.cursor) != before)
    }

    /// A code is typed from the left. A seed is typed as on a calculator.
    pub fn take_typing(&mut self, typing: &Typing, state: &mut State) -> Next {
        let (is_seed, last) = (self.scenario.is_some(), self.shape().1 - 1);
        match *typing {
            Typing::Cancel => return self.leave(state),
            Typing::Paste(ref text) if !is_seed && Flight::is_in(text) => {
                return match state.other_flight.read(text) {
                    Ok(()) => Next::Go(Listing::for_code(state.other_flight.code, Purpose::Race)),
                    Err(error) => Next::Ask(Dialog::BadFlight(error)),
                };
            }
            Typing::Paste(ref text) => return self.paste(text),
            Typing::Character(typed) if is_seed => {
                let Some(digit) = typed.to_digit(10) else { return Next::Stay };
                if !self.is_typed {
                    self.wheels.fill(0);
                }
                self.wheels.copy_within(1..=last, 0);
                (self.wheels[last], self.cursor, self.is_typed) = (digit as u8, last, true);
            }
            Typing::Character(typed) => {
                let Some(symbol) = WorldCode::symbol_for(typed) else { return Next::Stay };
                (self.wheels[self.cursor], self.is_typed) = (symbol, self.cursor == last);
                self.cursor = last.min(self.cursor + 1);
            }
            Typing::Erase if is_seed => {
                self.wheels.copy_within(..last, 1);
                (self.wheels[0], self.cursor, self.is_typed) = (0, last, true);
            }
            Typing::Erase => {
                self.cursor = self.cursor.saturating_sub(usize::from(!self.is_typed));
                (self.wheels[self.cursor], self.is_typed) = (0, false);
            }
        }
        Next::Redraw
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (backdrop, heading, advice) = match self.scenario {
            Some(_) => (&art::SEA_CHART, "Atlas", "Every seed grows another world."),
            None => (&art::TRUNK, "World code", "Dial a code to fly the same world."),
        };
        let prompts = if self.submits() { "Ⓑ Back    Ⓐ Go" } else { "Ⓑ Back    Ⓐ Next" };
        ui::menu_page_on(canvas, backdrop, heading, prompts);
        ui::footnote(canvas, "Crank or ↑↓ turns, ←→ moves");
        Pen::BODY.centred(canvas, advice, 200, 73);

        let length = self.shape().1;
        let gap = if self.scenario.is_some() { 0 } else { GROUP_GAP };
        let offset =
            |wheel: usize| wheel as i32 * WHEEL_PITCH + (wheel / WorldCode::GROUP) as i32 * gap;
        let span = offset(length - 1);
        let middle = |wheel| 200 - span / 2 + offset(wheel);
        let plate = rect(middle(0), AXLE, span, 0).inflate(19, 28);
        canvas.round_rect(plate.inflate(3, 3), 9, Ink::Black);
        canvas.round_rect(plate.inflate(2, 2), 8, Ink::White);
        canvas.round_rect(plate, 6, Ink::Black);
        for wheel in (0..length).filter(|&wheel| wheel != self.cursor) {
            self.draw_wheel(canvas, wheel, middle(wheel));
        }
        // It is wider than the rest, and so comes last.
        self.draw_wheel(canvas, self.cursor, middle(self.cursor));
    }

    fn paste(&self, text: &str) -> Next {
        // It may come at the end of a link, and with the marks of the sentence round it.
        let text = text.rsplit(['=', ':']).next().unwrap_or(text);
        let text = text.trim_matches(|it: char| !it.is_alphanumeric());
        let dial = match self.scenario {
            Some(scenario) => {
                text.parse().map(|seed| Self::for_seed(scenario, seed)).map_err(|_| Dialog::BadSeed)
            }
            None => text.parse().map_err(Dialog::BadCode).map(|code: WorldCode| Self {
                wheels: code.symbols(),
                cursor: WorldCode::LENGTH - 1,
                ..Self::for_code()
            }),
        };
        match dial {
            Ok(dial) => Next::Go(Screen::Dial(Self { is_typed: true, ..dial })),
            Err(dialog) => Next::Ask(dialog),
        }
    }

    fn leave(&self, state: &mut State) -> Next {
        match self.scenario {
            Some(scenario) => Next::Go(Picker::showing(scenario, Purpose::Atlas, state)),
            None => Title::back_from(Item::WorldCode, state),
        }
    }

    fn draw_wheel(&self, canvas: &mut Canvas, wheel: usize, middle: i32) {
        /// Each symbol in view: its pen, its turns from the present one, and its baseline.
        type Face = &'static [(Pen, isize, i32)];
        const AT_REST: Face = &[(Pen::LARGE, 0, 9)];
        const TURNING: Face = &[
            (Pen::SMALL, -2, -39),
            (Pen::BODY, -1, -21),
            (Pen::LARGE.inked(Ink::White), 0, 9),
            (Pen::BODY, 1, 33),
            (Pen::SMALL, 2, 50),
        ];
        let (picture, face) = if wheel == self.cursor {
            (&art::WHEEL_TURNING, TURNING)
        } else {
            (&art::WHEEL, AT_REST)
        };
        canvas.image_centred(picture, point(middle, AXLE));
        let alphabet = self.shape().0;
        for &(pen, turns, below_axle) in face {
            let place =
                (isize::from(self.wheels[wheel]) + turns).rem_euclid(alphabet.len() as isize);
            let symbol = alphabet[place as usize];
            pen.centred(canvas, symbol.encode_utf8(&mut [0; 4]), middle, AXLE + below_axle);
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
                    .map_err(|_| Dialog::BadSeed)
            }
        };
        match request {
            Ok((request, purpose)) => Next::Go(Generating::start(request, purpose, state)),
            Err(dialog) => dialog.refuse(context),
        }
    }
}
