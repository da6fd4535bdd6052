//! The keys that the program uses, known by what they mean in the user's layout.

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
        Meaning::Character("x" | "X") => Key::X,
        Meaning::Character("z" | "Z") => Key::Z,
        // Keyboards for other scripts have Latin letters on their caps too, in the US order.
        Meaning::Character(text) if text.chars().any(|letter| letter > LAST_LATIN) => {
            match position {
                PhysicalKey::Code(KeyCode::KeyX) => Key::X,
                PhysicalKey::Code(KeyCode::KeyZ) => Key::Z,
                _ => return None,
            }
        }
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
    fn a_letter_goes_by_its_meaning_unless_it_is_of_another_script() {
        for (layout, code, text, expected) in [
            ("US with Caps Lock", KeyCode::KeyX, "X", Some(Key::X)),
            ("German", KeyCode::KeyY, "z", Some(Key::Z)),
            ("German", KeyCode::KeyZ, "y", None),
            ("Dvorak", KeyCode::KeyB, "x", Some(Key::X)),
            ("Dvorak", KeyCode::KeyZ, ";", None),
            ("Bépo", KeyCode::KeyZ, "à", None),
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
