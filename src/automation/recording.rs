//! A voyage's inputs as text: the line `clock S`, then `BUTTONS CRANK` for each frame.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::{Buttons, Input};

/// All that it takes to play a voyage again from a first launch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recording {
    /// The seconds since 2000 at which the clock stands.
    pub clock: u32,
    /// Each frame's input. Only the held buttons and the crank are written.
    pub inputs: Vec<Input>,
}

/// A line that is not what a recording has there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadLine {
    /// The line's number, from 1.
    pub line: usize,
}

impl fmt::Display for Recording {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "clock {}", self.clock)?;
        self.inputs
            .iter()
            .try_for_each(|input| writeln!(out, "{} {}", input.held.bits(), input.crank))
    }
}

impl FromStr for Recording {
    type Err = BadLine;

    fn from_str(text: &str) -> Result<Self, BadLine> {
        let mut lines = text.lines();
        let clock = lines.next().and_then(|line| line.strip_prefix("clock ")?.parse().ok());
        let clock = clock.ok_or(BadLine { line: 1 })?;
        let inputs = lines.zip(2..).map(|(text, line)| parse_input(text).ok_or(BadLine { line }));
        Ok(Self { clock, inputs: inputs.collect::<Result<_, _>>()? })
    }
}

impl fmt::Display for BadLine {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let expected = if self.line == 1 { "clock SECONDS" } else { "BUTTONS CRANK" };
        write!(out, "line {} of the recording should be `{expected}`", self.line)
    }
}

impl core::error::Error for BadLine {}

fn parse_input(line: &str) -> Option<Input> {
    let (buttons, crank) = line.split_once(' ')?;
    let held = Buttons::from_bits(buttons.parse().ok()?)?;
    Some(Input { held, crank: crank.parse().ok()?, ..Input::default() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::string::ToString;

    #[test]
    fn text_survives_a_round_trip() {
        let text = "clock 7\n32 0\n0 -15\n";
        let recording: Recording = text.parse().unwrap();
        assert_eq!((recording.inputs[0].held, recording.inputs[1].crank), (Buttons::A, -15));
        assert_eq!(recording.to_string(), text);
    }

    #[test]
    fn a_fault_names_its_line() {
        assert_eq!("32 0".parse::<Recording>(), Err(BadLine { line: 1 }));
        assert_eq!("clock 7\n0 0\n64 0".parse::<Recording>(), Err(BadLine { line: 3 }));
    }
}
