//! The game with what surrounds it on a Playdate: a screen that keeps its rows, and a system menu.

use gfx::{Frame, HEIGHT, WIDTH};
use westerlies::{Game, Input, Platform, Scene, SystemEvent, Typing};

use crate::picture::{Inks, Picture};
use crate::system_menu::{Choice, SystemMenu};

/// The crank's turn from one layer to the next. Clockwise climbs.
const DEGREES_PER_LAYER: i32 = 60;
/// The crank's turn from one row of a list to the next. Clockwise goes down.
const DEGREES_PER_ROW: i32 = 30;

/// What a [`Console`] asks of its machine, besides what the game does.
pub trait Host: Platform {
    /// What the game last gave to [`Platform::set_pause_picture`].
    fn pause_picture(&self) -> Option<&Frame>;
    /// Silences everything while the menu is open, or lets it be heard again.
    fn set_muted(&mut self, muted: bool);
    /// Whether the menu offers to end the game.
    fn can_quit(&self) -> bool;
}

/// A game being played.
pub struct Console {
    game: Box<Game>,
    menu: Option<SystemMenu>,
    /// What the game draws on.
    frame: Frame,
    /// A copy of the rows that the game has marked as changed.
    screen: Picture,
    has_quit: bool,
}

impl Console {
    /// Takes a game that has yet to run its first frame.
    pub fn new(game: Box<Game>) -> Self {
        let screen = Picture::filled(WIDTH, HEIGHT, Inks::SCREEN.black());
        Self { game, menu: None, frame: Frame::BLACK, screen, has_quit: false }
    }

    /// Runs one frame of the game or of the menu, and returns whether the picture may have changed.
    pub fn update(&mut self, input: Input, menu_pressed: bool, host: &mut impl Host) -> bool {
        if let Some(menu) = &mut self.menu {
            if let Some(choice) = menu.update(input, menu_pressed) {
                self.close_menu(choice, input, host);
            }
            return menu_pressed || !input.tapped.is_empty() || input.crank != 0;
        }
        if menu_pressed {
            self.open_menu(host);
            return true;
        }
        self.update_game(input, host)
    }

    /// How far a mouse wheel should now turn the crank for each notch away from the player, so
    /// that it is one layer up, one step on, or one row up.
    pub fn degrees_per_notch(&self) -> i32 {
        match self.game.scene() {
            _ if self.menu.is_some() => -DEGREES_PER_ROW,
            Scene::Chart | Scene::Puzzle | Scene::Atlas | Scene::Review => DEGREES_PER_ROW,
            Scene::Landed | Scene::Paused => DEGREES_PER_LAYER,
            _ if self.is_in_the_air() => DEGREES_PER_LAYER,
            _ => -DEGREES_PER_ROW,
        }
    }

    /// What the arrows and the wheel do on this screen: each one's name, and a word for it.
    pub fn legend(&self) -> &'static [(&'static str, &'static str)] {
        const HEIGHT: (&str, &str) = ("↑↓", "height");
        match self.game.scene() {
            _ if self.menu.is_some() => &[("↑↓", "choose")],
            Scene::Puzzle | Scene::Chart => {
                &[HEIGHT, ("←", "undo"), ("→", "step"), ("Wheel", "step, undo")]
            }
            Scene::Review if self.game.world().rules.is_puzzle() => {
                &[("↑↓", "whose winds"), ("←→", "step"), ("Wheel", "step")]
            }
            Scene::Atlas | Scene::Review => &[("↑↓", "map"), ("←→", "step"), ("Wheel", "step")],
            Scene::Result if self.game.attempt().is_none() => {
                &[("↑", "look back"), ("↓", "share"), ("Wheel", "route")]
            }
            Scene::Daily => &[("↑↓", "choose"), ("←→", "day"), ("Wheel", "crank")],
            Scene::Calendar => &[("↑↓", "week"), ("←→", "day"), ("Wheel", "day")],
            Scene::Flights | Scene::Challenge => &[("↑↓", "choose"), ("Wheel", "crank")],
            Scene::Share | Scene::Story => &[],
            Scene::Dial => &[("Type", "or paste"), ("Backspace", "erase")],
            _ if !self.is_in_play() => &[("↑↓←→", "choose"), ("Wheel", "crank")],
            _ if self.game.world().rules.has_airdrops => {
                &[HEIGHT, ("←", "drop"), ("Wheel", "crank")]
            }
            _ => &[HEIGHT, ("Wheel", "crank")],
        }
    }

    /// Whether letters, Backspace and Escape are [typed](Self::take_typing), and are no buttons.
    pub fn is_typing(&self) -> bool {
        self.menu.is_none() && self.game.scene() == Scene::Dial
    }

    /// Passes on what a keyboard did while it [is typing](Self::is_typing).
    pub fn take_typing(&mut self, typing: &Typing) {
        if self.is_typing() {
            self.game.take_typing(typing);
        }
    }

    /// Whether a map is on the screen, and the crank works it.
    pub fn is_in_play(&self) -> bool {
        use Scene::{Atlas, Landed, Paused, Review};
        let is_waiting = matches!(self.game.scene(), Landed | Paused | Atlas | Review);
        self.is_in_the_air() || self.menu.is_none() && is_waiting
    }

    /// Whether the voyage would go on without the player.
    pub fn is_in_the_air(&self) -> bool {
        use Scene::{Chart, Crossing, Cutscene, Flight, Puzzle};
        self.menu.is_none()
            && matches!(self.game.scene(), Flight | Crossing | Chart | Puzzle | Cutscene)
    }

    /// Whether the menu stands in front of the game.
    pub fn is_menu_open(&self) -> bool {
        self.menu.is_some()
    }

    /// Whether the player has chosen to quit.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The result on the screen, if one is, as the lines that a player copies.
    pub fn result(&mut self, host: &impl Host) -> Option<String> {
        self.game.result(host.site())
    }

    /// What the player sees.
    pub fn picture(&self) -> Picture {
        match &self.menu {
            Some(menu) => Picture::from_screen(&menu.draw(), Inks::SCREEN),
            None => self.screen.clone(),
        }
    }

    /// Tells the game of something that the machine did.
    pub fn send(&mut self, event: SystemEvent, host: &mut impl Host) {
        self.game.handle(event, host);
    }

    fn update_game(&mut self, input: Input, host: &mut impl Host) -> bool {
        let rows = self.game.update(input, host, &mut self.frame);
        self.screen.copy_rows(&self.frame, &rows, Inks::SCREEN);
        rows.count() > 0
    }

    fn open_menu(&mut self, host: &mut impl Host) {
        self.send(SystemEvent::Pause, host);
        let menu = SystemMenu::over(host.pause_picture().unwrap_or(&self.frame));
        self.menu = Some(if host.can_quit() { menu } else { menu.without_quit() });
        host.set_muted(true);
    }

    fn close_menu(&mut self, choice: Choice, input: Input, host: &mut impl Host) {
        if choice == Choice::Quit {
            self.has_quit = true;
            return;
        }
        for event in choice.events() {
            self.send(event, host);
        }
        self.menu = None;
        host.set_muted(false);
        // The game drops its first input after the menu, so let that be the one that closed it.
        self.update_game(input, host);
    }
}
