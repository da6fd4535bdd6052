//! The game's answers to the system: locking, the menu, low power and the end.

use gfx::Canvas;

use super::Game;
use crate::screens::{Dialog, Next, Screen, Title, pause_picture};
use crate::state::{Origin, State};
use crate::{MenuItem, Platform, Scene, Sound, SystemEvent};

impl Game {
    /// Reacts to something that the system did between frames.
    ///
    /// Events do not always come in pairs, so each one pauses a flight and has the screen drawn
    /// afresh. The next frame's input is taken to have been meant for the system: its turn of the
    /// crank is dropped, and its buttons do nothing until they have come up.
    pub fn handle(&mut self, event: SystemEvent, platform: &mut dyn Platform) {
        self.state.flight.pause();
        self.music.hush(platform);
        self.controls.interrupt();
        self.stale = true;
        match event {
            SystemEvent::Lock | SystemEvent::LowPower | SystemEvent::Terminate => {
                self.state.write_everything(platform.storage());
            }
            SystemEvent::Pause => {
                self.state.write_everything(platform.storage());
                self.set_pause_picture(platform);
            }
            SystemEvent::Unlock
            | SystemEvent::Resume
            | SystemEvent::MirrorStarted
            | SystemEvent::MirrorEnded => {}
            // Until the saves have been read there is nothing for an item to act on.
            SystemEvent::Menu(_) if self.scene() == Scene::Starting => {}
            SystemEvent::Menu(item) => {
                platform.stop(Sound::TitleTune);
                let next = self.choose(item);
                self.follow(next);
            }
        }
        self.tell_platform(platform);
    }

    fn set_pause_picture(&mut self, platform: &mut dyn Platform) {
        let State { world, voyage, under_way, .. } = &self.state;
        let has_picture = *under_way && !self.is_in_puzzle();
        if has_picture {
            pause_picture::draw(&mut Canvas::new(&mut self.page), world, voyage);
        }
        platform.set_pause_picture(has_picture.then_some(&self.page));
    }

    fn is_in_puzzle(&self) -> bool {
        match &self.screen {
            Screen::Puzzle => true,
            Screen::Telling(telling) => telling.origin == Origin::Puzzle,
            screen => screen.origin() == Some(Origin::Puzzle),
        }
    }

    fn choose(&mut self, item: MenuItem) -> Next {
        let (is_in_puzzle, state) = (self.is_in_puzzle(), &mut self.state);
        state.request_puzzle_save();
        match item {
            // A puzzle is played on its chart.
            MenuItem::Chart if is_in_puzzle => Next::Redraw,
            MenuItem::Restart if is_in_puzzle => {
                state.puzzle.restart(&state.maker.world);
                Next::Go(Screen::Puzzle)
            }
            MenuItem::Chart if state.under_way => {
                if !matches!(self.screen, Screen::Flight) {
                    state.resume_voyage();
                }
                let (flight, data) = state.flight_and_data();
                flight.pin_chart(&data);
                Next::Go(Screen::Flight)
            }
            MenuItem::Restart if !state.world.maps.is_empty() => Next::Ask(Dialog::Restart),
            MenuItem::Chart | MenuItem::Restart => Next::Ask(Dialog::NoVoyage),
            MenuItem::Title => {
                state.request_voyage_save();
                Next::Go(Screen::Title(Title::new()))
            }
        }
    }
}
