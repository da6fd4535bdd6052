//! Makes a name from a scenario safe to print or export.

use std::fmt::Display;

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelled_out_and_letters_are_kept() {
        assert_eq!(printable("Côte\u{1b}[2J\n\u{9b}\u{202e}"), r"Côte\u{1b}[2J\n\u{9b}\u{202e}");
    }
}
