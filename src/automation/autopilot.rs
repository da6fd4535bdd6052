//! A pilot that flies par with the buttons and the crank, as a player would have to.

use core::cmp::Ordering;
use core::ops::Range;

use crate::school::LESSONS;
use crate::screens::Screen;
use crate::state::State;
use crate::{Buttons, Game, Input, ScenarioChoice, Scene};

/// Degrees that it turns the crank in a frame.
const CRANK_SPEED: i32 = 20;
/// It hurries when par holds one setting for this many more steps.
const LONG_STRETCH: usize = 6;
/// Frames from one press to the next in a puzzle.
const PRESS: u32 = 4;
/// Frames for which it looks at a menu before it presses anything.
const GLANCE: u32 = 12;
/// Frames for which it looks at the ring or reads a postcard.
const LONG_LOOK: u32 = 40;
/// Frames for which it watches the result.
const LAST_LOOK: u32 = 30;

/// Plays from a first launch to the result screen.
#[derive(Clone, Debug, Default)]
pub struct Autopilot {
    scenario: Option<ScenarioChoice>,
    /// The lessons that it is to solve, if it is at school.
    lessons: Option<Range<usize>>,
    scene: Option<Scene>,
    /// Frames since the scene changed or a button was pressed.
    waited: u32,
}

impl Autopilot {
    /// A pilot that takes whichever scenario the list opens on.
    pub fn new() -> Self {
        Self::default()
    }

    /// A pilot that picks `scenario` from the list.
    pub fn with_scenario(scenario: ScenarioChoice) -> Self {
        Self { scenario: Some(scenario), ..Self::default() }
    }

    /// A pilot that solves these `lessons` of the school, from 0, in a game that has no saves.
    /// Any past the last are left out.
    pub fn at_school(lessons: Range<usize>) -> Self {
        Self { lessons: Some(lessons.start..lessons.end.min(LESSONS.len())), ..Self::default() }
    }

    /// The next frame's input, or nothing once the result is up or the pilot cannot go on.
    pub fn input(&mut self, game: &Game) -> Option<Input> {
        let scene = game.scene();
        self.waited = if self.scene.replace(scene) == Some(scene) { self.waited + 1 } else { 0 };
        match scene {
            _ if let Screen::Title(title) = &game.screen
                && title.is_welcome =>
            {
                Some(self.press(if self.lessons.is_some() { Buttons::A } else { Buttons::B }, 1))
            }
            Scene::WorldReady | Scene::Result if matches!(game.screen, Screen::Puzzle) => {
                self.solve(game)
            }
            Scene::Puzzle => self.solve(game),
            Scene::Starting | Scene::Listing | Scene::Generating | Scene::Cutscene => {
                Some(Input::default())
            }
            _ if let Screen::Title(title) = &game.screen
                && title.offers_a_new_round(&game.state) =>
            {
                Some(self.press(Buttons::DOWN, 1))
            }
            Scene::Title | Scene::Paused => Some(self.press(Buttons::A, GLANCE)),
            Scene::Landed if has_wrong_choice(game) => Some(self.press(Buttons::DOWN, GLANCE)),
            Scene::WorldReady | Scene::Landed | Scene::Story => {
                Some(self.press(Buttons::A, LONG_LOOK))
            }
            Scene::Chart
            | Scene::Fittings
            | Scene::Workshop
            | Scene::Atlas
            | Scene::Dial
            | Scene::Logbook
            | Scene::Album
            | Scene::Daily
            | Scene::Calendar
            | Scene::Flights
            | Scene::Challenge
            | Scene::Share
            | Scene::HowToFly
            | Scene::Options => Some(self.press(Buttons::B, GLANCE)),
            Scene::Picker | Scene::School => Some(self.press(self.menu_button(game)?, GLANCE)),
            Scene::Flight | Scene::Crossing => steer(game),
            Scene::Result => (self.waited < LAST_LOOK).then(Input::default),
            Scene::Review => game.state.review.is_running().then(Input::default),
            Scene::Notice => None,
        }
    }

    fn press(&mut self, button: Buttons, after_frames: u32) -> Input {
        if self.waited < after_frames {
            return Input::default();
        }
        self.waited = 0;
        Input { held: button, ..Input::default() }
    }

    /// Flies par in a puzzle, and goes on to any later lesson that it is to solve.
    fn solve(&mut self, game: &Game) -> Option<Input> {
        let (puzzle, world) = (&game.state.puzzle, &game.state.maker.world);
        let lessons = self.lessons.clone().zip(puzzle.lesson);
        let par = world.par.settings.get(puzzle.attempt.steps());
        let button =
            match (game.scene(), puzzle.setting(world).zip(par)) {
                _ if lessons.as_ref().is_some_and(|(wanted, this)| !wanted.contains(this)) => {
                    Buttons::B
                }
                (Scene::WorldReady, _) => Buttons::A,
                (Scene::Result, _)
                    if lessons.is_some_and(|(wanted, this)| this + 1 < wanted.end) =>
                {
                    if puzzle.invites() { Buttons::DOWN } else { Buttons::A }
                }
                (Scene::Result, _) => return (self.waited < LAST_LOOK).then(Input::default),
                (_, Some((setting, wanted))) => {
                    let button = match wanted.cmp(&setting) {
                        Ordering::Greater => Buttons::UP,
                        Ordering::Less => Buttons::DOWN,
                        Ordering::Equal => Buttons::RIGHT,
                    };
                    return Some(self.press(button, PRESS));
                }
                (_, None) => return (self.waited < LONG_LOOK).then(Input::default),
            };
        Some(self.press(button, GLANCE))
    }

    fn menu_button(&self, game: &Game) -> Option<Buttons> {
        if let (Screen::School(school), Some(lessons)) = (&game.screen, &self.lessons) {
            let is_there = school.cursor == lessons.start;
            return (!lessons.is_empty()).then_some(if is_there {
                Buttons::A
            } else {
                Buttons::RIGHT
            });
        }
        let scenarios = &game.state.scenarios;
        let wanted =
            |cursor| self.scenario.as_ref().map_or(Some(cursor), |it| scenarios.position(it));
        let is_there = match &game.screen {
            Screen::Picker(picker) => {
                scenarios.row_of(wanted(picker.cursor)?) == scenarios.row_of(picker.cursor)
            }
            Screen::Pack(pack) if pack.episodes.contains(&wanted(pack.cursor)?) => {
                wanted(pack.cursor)? == pack.cursor
            }
            _ => return Some(Buttons::B),
        };
        Some(if is_there { Buttons::A } else { Buttons::DOWN })
    }
}

/// Whether the postcard has an offer, and what stands chosen is not what par takes.
fn has_wrong_choice(game: &Game) -> bool {
    let State { flight, world, voyage, .. } = &game.state;
    flight
        .offer(world, voyage)
        .is_some_and(|offer| offer.has_room && offer.is_taken != offer.carried.parcel.par_takes)
}

/// Whether par lets a packet go from here, and that has yet to be done.
fn is_drop_due(game: &Game) -> bool {
    let State { world, voyage, .. } = &game.state;
    let outposts = &world.maps[voyage.balloon.place.map_index(world)].outposts;
    voyage.can_drop(world) && outposts.iter().any(|it| u32::from(it.par_step) == voyage.steps)
}

/// Turns the crank towards the setting that par has for the coming step, and makes par's drops.
fn steer(game: &Game) -> Option<Input> {
    let ahead = game.world().par.settings.get(game.voyage().steps as usize..)?;
    let wanted = *ahead.first()?;
    let degrees = game.state.flight.degrees_to(wanted).clamp(-CRANK_SPEED, CRANK_SPEED);
    let steady = ahead.iter().take_while(|&&setting| setting == wanted).nth(LONG_STRETCH).is_some();
    let held = if game.scene() == Scene::Flight && is_drop_due(game) {
        Buttons::LEFT
    } else if steady && degrees == 0 {
        if game.world().rules.is_round { Buttons::A } else { Buttons::RIGHT }
    } else {
        Buttons::empty()
    };
    Some(Input {
        held,
        crank: if game.state.profile.options.reverse_crank { -degrees } else { degrees },
        ..Input::default()
    })
}
