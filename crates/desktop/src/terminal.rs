//! What the program says on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Prints one line on standard error. Names in it cannot steer the terminal or start a new line.
pub fn say(message: impl Display) {
    // There is nowhere left to report that standard error has closed.
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

/// `text` with its control characters spelled out, as `\n` or `\u{1b}`.
pub fn printable(text: impl Display) -> String {
    let mut result = String::new();
    for character in text.to_string().chars() {
        if is_unprintable(character) {
            result.extend(character.escape_default());
        } else {
            result.push(character);
        }
    }
    result
}

/// Whether `character` would act on a terminal, reorder a line, or be illegal in XML.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}'
        )
}

/// A bar that counts worlds. It shows only on a terminal, and leaves no trace when dropped.
pub fn progress_bar(worlds: u32) -> ProgressBar {
    if worlds < 2 {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("[{bar:40}] {pos}/{len} worlds, {eta} left")
        .expect("the template is well formed")
        .progress_chars("=> ");
    ProgressBar::new(worlds.into()).with_style(style).with_finish(ProgressFinish::AndClear)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelled_out_and_letters_are_kept() {
        assert_eq!(printable("Côte\u{1b}[2J\n\u{9b}\u{202e}"), r"Côte\u{1b}[2J\n\u{9b}\u{202e}");
    }
}
