//! Makes short texts without the heap.

use core::fmt::{self, Display, Write};

use gfx::Font;
use rules::{Layer, Rival};

/// A line of text: more than the screen's width can show.
pub type Text = heapless::String<96, u16>;

/// Formats a [`Text`], dropping whatever does not fit.
macro_rules! text {
    ($($arguments:tt)*) => {
        $crate::ui::format::<96>(format_args!($($arguments)*))
    };
}
pub(crate) use text;

/// Formats up to `BYTES` of text, dropping the rest.
pub fn format<const BYTES: usize>(arguments: fmt::Arguments) -> heapless::String<BYTES, u16> {
    struct Clipped<const BYTES: usize>(heapless::String<BYTES, u16>);
    impl<const BYTES: usize> Write for Clipped<BYTES> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            let fits = text.floor_char_boundary(BYTES - self.0.len());
            self.0.push_str(&text[..fits]).map_err(|_| fmt::Error)?;
            if fits == text.len() { Ok(()) } else { Err(fmt::Error) }
        }
    }
    let mut clipped = Clipped(heapless::String::new());
    // The only error is running out of room, and then the start of the text is what is wanted.
    let _ = clipped.write_fmt(arguments);
    clipped.0
}

/// "1 day", "2 days".
pub fn counted(count: u32, noun: &str) -> impl Display {
    fmt::from_fn(move |out| write!(out, "{count} {noun}{}", if count == 1 { "" } else { "s" }))
}

/// A sentence with a name in it, in which the name gives way if the whole is wider than `width`.
pub fn around_name(before: &str, name: &str, after: &str, width: i32) -> Text {
    let (name, cut) =
        Font::Body.fit(name, width - Font::Body.width(before) - Font::Body.width(after));
    text!("{before}{name}{}{after}", if cut { "…" } else { "" })
}

/// A file's path in `width`. Its middle gives way, since paths that are alike differ at an end.
pub fn short_path(font: Font, path: &str, width: i32) -> Text {
    /// The most bytes kept of each end, so that both fit in a [`Text`].
    const END_BYTES: usize = 45;
    if path.len() <= 2 * END_BYTES && !font.fit(path, width).1 {
        return text!("{path}");
    }
    let end = &path[path.ceil_char_boundary(path.len().saturating_sub(END_BYTES))..];
    let mut room = (width - font.width("…")) * 3 / 5;
    let fitting = end.char_indices().rev().take_while(|(_, character)| {
        room -= font.width(character.encode_utf8(&mut [0; 4]));
        room >= 0
    });
    let end = fitting.last().map_or("", |(index, _)| &end[index..]);
    let start = &path[..path.floor_char_boundary(END_BYTES.min(path.len() - end.len()))];
    let start = font.fit(start, width - font.width(end) - font.width("…")).0;
    text!("{start}…{end}")
}

pub const fn layer_name(layer: Layer) -> &'static str {
    match layer {
        Layer::Low => "Low",
        Layer::Mid => "Mid",
        Layer::High => "High",
    }
}

/// What the screens call a rival.
pub const fn rival_name(rival: Option<Rival>) -> &'static str {
    match rival {
        None => "No race",
        Some(Rival::Par) => "Par",
        Some(Rival::Best) => "Best",
        Some(Rival::Friend) => "Friend",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_that_does_not_fit_is_cut_between_characters() {
        assert_eq!(format::<6>(format_args!("{}{}", "Côôô", "x")), "Côô");
    }

    #[test]
    fn a_long_path_keeps_both_its_ends() {
        assert_eq!(short_path(Font::Body, "isles/a.xml", 200), "isles/a.xml");
        for middle in ["W", "i", "é", "\u{200b}"] {
            let path = std::format!("isles/{} 2.xml", middle.repeat(100));
            let short = short_path(Font::Body, &path, 200);
            assert!(short.starts_with("isles/") && short.ends_with(" 2.xml"), "{short}");
            assert!(Font::Body.width(&short) <= 200, "{short}");
        }
    }

    #[test]
    fn a_long_name_gives_way_to_the_rest_of_its_sentence() {
        let line = around_name("For ", &"W".repeat(48), ", here.", 200);
        assert!(line.ends_with("…, here.") && Font::Body.width(&line) <= 200, "{line}");
    }
}
