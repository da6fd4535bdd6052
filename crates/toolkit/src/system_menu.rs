//! An imitation of the Playdate's system menu, for machines that have none.

use gfx::{Canvas, Font, Frame, Ink, point, rect};
use westerlies::{Buttons, Input, MenuItem, SystemEvent};

/// Degrees of crank that move the cursor one line: one notch of the wheel.
const DEGREES_PER_LINE: i32 = 30;
/// The menu covers the screen from here to the right, as it does on the device.
const LEFT: i32 = 200;
const FIRST_LINE_TOP: i32 = 58;
const LINE_HEIGHT: i32 = 33;

const CHOICES: &[Choice] = &[
    Choice::Resume,
    Choice::Item(MenuItem::ALL[0]),
    Choice::Item(MenuItem::ALL[1]),
    Choice::Item(MenuItem::ALL[2]),
    Choice::Quit,
];

/// The open menu. Send the game [`SystemEvent::Pause`] before opening it.
pub struct SystemMenu {
    backdrop: Frame,
    choices: &'static [Choice],
    cursor: usize,
    degrees: i32,
}

/// A line of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Goes back to the game.
    Resume,
    /// Passes one of the game's own items to it.
    Item(MenuItem),
    /// Ends the game.
    Quit,
}

impl SystemMenu {
    /// Opens the menu over the right half of `backdrop`.
    pub fn over(backdrop: &Frame) -> Self {
        Self { backdrop: backdrop.clone(), choices: CHOICES, cursor: 0, degrees: 0 }
    }

    /// Drops the menu's last line, *quit*, for a host that cannot end.
    pub(crate) fn without_quit(self) -> Self {
        Self { choices: &CHOICES[..CHOICES.len() - 1], ..self }
    }

    /// Moves the cursor, and returns the line chosen, if any. B and the Menu button resume.
    pub fn update(&mut self, input: Input, menu_pressed: bool) -> Option<Choice> {
        let pressed = |button| input.tapped.contains(button);
        self.degrees = self.degrees.saturating_add(input.crank);
        let lines = i32::from(pressed(Buttons::DOWN)) - i32::from(pressed(Buttons::UP))
            + self.degrees / DEGREES_PER_LINE;
        self.degrees %= DEGREES_PER_LINE;
        self.cursor = (self.cursor as i32 + lines).rem_euclid(self.choices.len() as i32) as usize;
        if menu_pressed || pressed(Buttons::B) {
            return Some(Choice::Resume);
        }
        pressed(Buttons::A).then_some(self.choices[self.cursor])
    }

    /// The whole screen while the menu is open.
    pub fn draw(&self) -> Frame {
        let mut frame = self.backdrop.clone();
        let mut canvas = Canvas::new(&mut frame);
        canvas.fill(rect(LEFT, 0, 200, 240), Ink::Black);
        canvas.fill(rect(LEFT + 2, 0, 198, 240), Ink::White);
        canvas.text(Font::Large, "Paused", point(LEFT + 24, 36), Ink::Black);
        canvas.fill(rect(LEFT + 14, 47, 174, 2), Ink::Black);
        for (line, &choice) in self.choices.iter().enumerate() {
            let top = FIRST_LINE_TOP + line as i32 * LINE_HEIGHT;
            let mut ink = Ink::Black;
            if line == self.cursor {
                canvas.round_rect(rect(LEFT + 14, top, 174, LINE_HEIGHT - 3), 6, ink);
                ink = ink.opposite();
            }
            let title = match choice {
                Choice::Resume => "resume",
                Choice::Item(item) => item.title().to_str().unwrap_or_default(),
                Choice::Quit => "quit",
            };
            canvas.text(Font::Body, title, point(LEFT + 24, top + 20), ink);
        }
        frame
    }
}

impl Choice {
    /// What to tell the game, in order, as the menu closes.
    ///
    /// Quitting gives nothing, because the caller sends [`SystemEvent::Terminate`] however it ends.
    pub fn events(self) -> Vec<SystemEvent> {
        match self {
            Self::Resume => vec![SystemEvent::Resume],
            Self::Item(item) => vec![SystemEvent::Menu(item), SystemEvent::Resume],
            Self::Quit => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choose(moves: &[(Buttons, i32)]) -> Option<Choice> {
        let mut menu = SystemMenu::over(&Frame::BLACK);
        moves.iter().find_map(|&(tapped, crank)| {
            menu.update(Input { tapped, crank, ..Input::default() }, false)
        })
    }

    #[test]
    fn the_cursor_follows_keys_and_crank_and_wraps_round() {
        let [a, b, up, down] = [Buttons::A, Buttons::B, Buttons::UP, Buttons::DOWN].map(|b| (b, 0));
        let half_notch = (Buttons::empty(), 15);
        assert_eq!(choose(&[down]), None);
        assert_eq!(choose(&[a]), Some(Choice::Resume));
        assert_eq!(choose(&[up, a]), Some(Choice::Quit));
        assert_eq!(choose(&[up, b]), Some(Choice::Resume));
        assert_eq!(
            choose(&[down, half_notch, half_notch, a]),
            Some(Choice::Item(MenuItem::Restart))
        );
    }

    #[test]
    fn the_menu_button_resumes_from_any_line() {
        let input = Input { tapped: Buttons::UP | Buttons::A, ..Input::default() };
        let choose = |menu_pressed| SystemMenu::over(&Frame::BLACK).update(input, menu_pressed);
        assert_eq!([false, true].map(choose), [Some(Choice::Quit), Some(Choice::Resume)]);
    }
}
