//! How arguments and results travel between the game and the OS on ARM.

use super::tables::Enum;

/// The arguments and the result of a call on ARM, where floats travel apart from the rest.
#[derive(Default)]
pub struct Registers {
    /// The words passed, last first.
    pub words: Vec<u32>,
    /// The floats passed, starting with the next to be taken, whose place a result takes.
    pub floats: [f32; 2],
    /// The word returned, if there is one.
    pub result: Option<u32>,
}

/// A type in which an OS function takes an argument.
pub trait Argument {
    fn take(registers: &mut Registers) -> Self;
}

impl Argument for usize {
    fn take(registers: &mut Registers) -> Self {
        registers.words.pop().expect("no function takes more than six words") as Self
    }
}

impl Argument for i32 {
    fn take(registers: &mut Registers) -> Self {
        usize::take(registers) as Self
    }
}

impl Argument for Enum {
    fn take(registers: &mut Registers) -> Self {
        Self(usize::take(registers) as u32 & 0xff)
    }
}

impl Argument for f32 {
    fn take(registers: &mut Registers) -> Self {
        registers.floats.rotate_left(1);
        registers.floats[1]
    }
}

/// A type that an OS function returns.
pub trait Reply {
    fn give(self, registers: &mut Registers);
}

impl Reply for () {
    fn give(self, _: &mut Registers) {}
}

impl Reply for usize {
    fn give(self, registers: &mut Registers) {
        registers.result = Some(self as u32);
    }
}

impl Reply for i32 {
    fn give(self, registers: &mut Registers) {
        registers.result = Some(self as u32);
    }
}

impl Reply for f32 {
    fn give(self, registers: &mut Registers) {
        registers.floats[0] = self;
    }
}
