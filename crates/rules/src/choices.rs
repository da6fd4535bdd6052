//! The choices of one flight, in order, in *cells* of two bits. With a world they are the whole
//! flight: all else, the score too, comes of flying them again.
//!
//! Players keep these and send them to each other, so the form never changes:
//!
//! | Cells | Choice |
//! |---|---|
//! | 0, 1 or 2 | A step, with the height control at Low, Mid or High |
//! | 3 0 | The parcel on offer is taken |
//! | 3 1 | A packet is let go |
//! | 3 2, a fitting, its choice, and then a step | That fitting makes the step |
//! | 3 3, a fitting, a hook | That fitting is bought |
//!
//! A fitting's number takes three cells and what follows it two, each with its lowest first.

use crate::{Fitting, Layer, Order, Trick};

/// The most cells in a flight, which is room for three hours in the air.
pub const MAX_CELLS: usize = 10_000;

const CELLS_PER_BYTE: usize = 4;
/// The cell that begins anything but a plain step, and the cells that may follow it.
const ESCAPE: u8 = 3;
const PARCEL: u8 = 0;
const DROP: u8 = 1;
const TRICK: u8 = 2;
const PURCHASE: u8 = 3;

/// Something that a pilot chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A step under this order.
    Step(Order),
    /// The parcel in place of the letter.
    Parcel,
    /// To let a packet go.
    Drop,
    /// To buy a fitting for the hook with this number.
    Purchase(Fitting, u8),
}

/// A flight's choices.
///
/// It is too large to pass on the device's stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    bytes: heapless::Vec<u8, { MAX_CELLS / CELLS_PER_BYTE }, u16>,
    cells: usize,
    is_whole: bool,
}

impl Choices {
    /// Those of a flight that has not begun.
    pub const fn new() -> Self {
        Self { bytes: heapless::Vec::new(), cells: 0, is_whole: true }
    }

    /// Starts afresh.
    pub fn clear(&mut self) {
        self.bytes.clear();
        (self.cells, self.is_whole) = (0, true);
    }

    /// Notes that some are missing, so that no more are worth keeping.
    pub fn lose(&mut self) {
        self.clear();
        self.is_whole = false;
    }

    /// Whether none is missing, as some are from a flight that outgrew [`MAX_CELLS`].
    pub const fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// Becomes the same as `other`, in place.
    pub fn copy_from(&mut self, other: &Self) {
        self.bytes.clear();
        self.bytes.extend(other.bytes.iter().copied());
        (self.cells, self.is_whole) = (other.cells, other.is_whole);
    }

    /// The cells, from the first.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = u8> + Clone {
        (0..self.cells).map(|cell| self.cell(cell))
    }

    /// Adds a cell, which is the lowest two `bits`.
    pub fn push_cell(&mut self, bits: u8) {
        if self.cells == MAX_CELLS {
            self.lose();
        }
        if self.is_whole {
            let place = self.cells % CELLS_PER_BYTE;
            self.bytes.extend((place == 0).then_some(0));
            self.bytes[self.cells / CELLS_PER_BYTE] |= (bits & 3) << (2 * place);
            self.cells += 1;
        }
    }

    /// Adds a `choice`.
    pub fn push(&mut self, choice: Choice) {
        let mut add = |cells: &[u8]| cells.iter().for_each(|&cell| self.push_cell(cell));
        let with_fitting = |kind, fitting: Fitting, number: u8| {
            let fitting = fitting as u8;
            [ESCAPE, kind, fitting, fitting >> 2, fitting >> 4, number, number >> 2]
        };
        match choice {
            Choice::Step(Order { setting, trick }) => {
                trick.inspect(|trick| add(&with_fitting(TRICK, trick.fitting, trick.choice)));
                add(&[setting as u8]);
            }
            Choice::Parcel => add(&[ESCAPE, PARCEL]),
            Choice::Drop => add(&[ESCAPE, DROP]),
            Choice::Purchase(fitting, hook) => add(&with_fitting(PURCHASE, fitting, hook)),
        }
    }

    /// The choice that starts at the cell `cursor`, which is moved past it, unless there is none.
    pub fn read(&self, cursor: &mut usize) -> Option<Choice> {
        let mut take = |count: usize| {
            let cells = *cursor..*cursor + count;
            *cursor = cells.end;
            (cells.end <= self.cells).then(|| cells.rfold(0, |sum, at| sum << 2 | self.cell(at)))
        };
        let layer = |number: u8| Layer::ALL.get(usize::from(number)).copied();
        let kind = match take(1)? {
            ESCAPE => take(1)?,
            setting => return Some(Choice::Step(layer(setting)?.into())),
        };
        match kind {
            PARCEL => Some(Choice::Parcel),
            DROP => Some(Choice::Drop),
            _ => {
                let (fitting, number) = (*Fitting::ALL.get(usize::from(take(3)?))?, take(2)?);
                Some(if kind == PURCHASE {
                    Choice::Purchase(fitting, number)
                } else {
                    let trick = Some(Trick { fitting, choice: number });
                    Choice::Step(Order { setting: layer(take(1)?)?, trick })
                })
            }
        }
    }

    fn cell(&self, number: usize) -> u8 {
        self.bytes[number / CELLS_PER_BYTE] >> (2 * (number % CELLS_PER_BYTE)) & 3
    }
}

impl Default for Choices {
    fn default() -> Self {
        Self::new()
    }
}
