//! The keys that the program uses, known by their place or by what they mean in the user's layout.

use std::collections::HashMap;

use winit::keyboard::{Key as Meaning, KeyCode, NamedKey, PhysicalKey};

/// The end of Unicode's main run of Latin letters.
const LAST_LATIN: char = '\u{24f}';

/// A key that the program has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    X,
    Z,
    Enter,
    Space,
    Backspace,
    Escape,
}

/// What each held key meant when it went down. The layout may change before it comes up.
#[derive(Default)]
pub struct Keyboard(HashMap<PhysicalKey, Key>);

impl Keyboard {
    /// Which key has gone down or come up at `position`, if it is one of ours.
    pub fn read(&mut self, position: PhysicalKey, meaning: &Meaning, is_down: bool) -> Option<Key> {
        if !is_down {
            return self.0.remove(&position);
        }
        let key = identify(position, meaning)?;
        Some(*self.0.entry(position).or_insert(key))
    }
}

/// Whether this is V. Keyboards for other scripts have Latin letters on their caps too, in the US order.
pub fn is_v(position: PhysicalKey, meaning: &Meaning) -> bool {
    let text = meaning.to_text().unwrap_or_default();
    text.eq_ignore_ascii_case("v")
        || position == KeyCode::KeyV && text.chars().any(|it| it > LAST_LATIN)
}

fn identify(position: PhysicalKey, meaning: &Meaning) -> Option<Key> {
    Some(match meaning.as_ref() {
        Meaning::Named(NamedKey::ArrowLeft) => Key::Left,
        Meaning::Named(NamedKey::ArrowRight) => Key::Right,
        Meaning::Named(NamedKey::ArrowUp) => Key::Up,
        Meaning::Named(NamedKey::ArrowDown) => Key::Down,
        Meaning::Named(NamedKey::Enter) => Key::Enter,
        Meaning::Named(NamedKey::Space) => Key::Space,
        Meaning::Named(NamedKey::Backspace) => Key::Backspace,
        Meaning::Named(NamedKey::Escape) => Key::Escape,
        // These two are neighbours in every layout, as the letters are not.
        _ if position == KeyCode::KeyX => Key::X,
        _ if position == KeyCode::KeyZ => Key::Z,
        Meaning::Character("x" | "X") => Key::X,
        Meaning::Character("z" | "Z") => Key::Z,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(keyboard: &mut Keyboard, code: KeyCode, text: &str, is_down: bool) -> Option<Key> {
        keyboard.read(code.into(), &Meaning::Character(text.into()), is_down)
    }

    #[test]
    fn the_buttons_are_neighbours_in_every_layout_and_their_letters_work_too() {
        for (layout, code, text, expected) in [
            ("US with Caps Lock", KeyCode::KeyX, "X", Some(Key::X)),
            ("German", KeyCode::KeyY, "z", Some(Key::Z)),
            ("German", KeyCode::KeyZ, "y", Some(Key::Z)),
            ("Dvorak", KeyCode::KeyB, "x", Some(Key::X)),
            ("Dvorak", KeyCode::KeyZ, ";", Some(Key::Z)),
            ("Dvorak", KeyCode::KeyX, "q", Some(Key::X)),
            ("Russian", KeyCode::KeyZ, "я", Some(Key::Z)),
            ("Russian", KeyCode::KeyX, "ч", Some(Key::X)),
            ("Russian", KeyCode::BracketLeft, "х", None),
        ] {
            let key = read(&mut Keyboard::default(), code, text, true);
            assert_eq!(key, expected, "{text} on {layout}");
        }
    }

    #[test]
    fn a_key_comes_up_as_what_it_went_down_as() {
        let keyboard = &mut Keyboard::default();
        read(keyboard, KeyCode::KeyY, "z", true);
        assert_eq!(read(keyboard, KeyCode::KeyY, "н", false), Some(Key::Z));
    }
}
