//! The game as a shell sees it: one call a frame, and one for each system event.

mod frame_times;
mod mood;
mod music;
mod system;

use alloc::string::String;

use gfx::{Canvas, Frame, RowSet};
use rules::{Attempt, FullWorld, Role, Voyage};

use crate::achievements::Exporter;
use crate::flight::Flight;
use crate::screens::{Dialog, Next, Screen};
use crate::state::{Invitation, Launch, Origin, State};
use crate::ui::{Context, ControlReader};
use crate::world_code::WorldCode;
use crate::{Ambience, Input, Mood, Platform, ScenarioChoice, Scene, Typing};
use frame_times::FrameTimes;
use music::Music;

/// The whole game.
///
/// It is far larger than the device's stack: keep it in a static or a box.
pub struct Game {
    pub(crate) state: State,
    pub(crate) screen: Screen,
    /// A question or notice that stands in front of the screen until it is answered.
    dialog: Option<Dialog>,
    /// Whether the frame holds something other than the screen's last drawing.
    stale: bool,
    /// Where a whole screen is drawn, so that only the rows that differ need be sent. The
    /// pause picture is drawn here too.
    page: Frame,
    controls: ControlReader,
    frame_times: FrameTimes,
    exporter: Exporter,
    ambience: Option<Ambience>,
    music: Music,
    awake: bool,
}

impl Game {
    /// A game that has not yet run a frame.
    pub const fn new() -> Self {
        Self {
            // Built by the compiler, so that an unoptimised program does not copy it about.
            state: const { State::new() },
            screen: Screen::FIRST,
            dialog: None,
            stale: true,
            page: Frame::BLACK,
            controls: ControlReader::new(),
            frame_times: FrameTimes::new(),
            exporter: Exporter::new(),
            ambience: None,
            music: Music::new(),
            awake: false,
        }
    }

    /// Applies a shell's choices. Call it before the first frame.
    pub fn preselect(&mut self, launch: Launch) {
        self.state.launch = launch;
    }

    /// Opens on the world of `code`, as if it had been dialled. Call it before the first frame.
    ///
    /// The player is still asked before a voyage under way is given up for it.
    pub const fn invite(&mut self, code: WorldCode) {
        self.state.invitation = Some(Invitation::World(code));
    }

    /// Opens on the world that the file at `path` in `scenarios/` gives for `seed`, or with no seed
    /// on that file's pack. Call it before the first frame.
    ///
    /// A code would not do, since files that differ only in their words have the same one.
    pub fn invite_to_file(&mut self, path: String, seed: Option<u32>) {
        self.state.launch.scenario = Some(ScenarioChoice::File(path));
        self.state.invitation = Some(Invitation::Chosen(seed));
    }

    /// Opens on a friend's `flight`, to be raced or watched. Call it before the first frame.
    pub fn invite_to_race(&mut self, flight: &Flight) {
        self.state.other_flight.clone_from(flight);
        self.state.invitation = Some(Invitation::Race);
    }

    /// Opens on `flight` as it is flown beside par, even in a puzzle. Call it before the first frame.
    pub fn invite_to_watch(&mut self, flight: &Flight) {
        self.state.other_flight.clone_from(flight);
        self.state.invitation = Some(Invitation::Watch);
    }

    /// Has messages speak of the site's editor and its drafts, in place of the data folder.
    pub const fn stand_beside_editor(&mut self) {
        self.state.has_editor = true;
    }

    /// Takes what a keyboard did between frames. Only [`Scene::Dial`] has a use for it.
    pub fn take_typing(&mut self, typing: &Typing) {
        if let (Screen::Dial(dial), None) = (&mut self.screen, &self.dialog) {
            let next = dial.take_typing(typing, &mut self.state);
            self.follow(next);
        }
    }

    /// Runs one frame and returns the rows that changed.
    ///
    /// `frame` must still hold what the last call left in it.
    pub fn update(
        &mut self,
        input: Input,
        platform: &mut dyn Platform,
        frame: &mut Frame,
    ) -> RowSet {
        self.controls.gather(input);
        // A save has a frame to itself, since nothing says how long the device takes to write.
        if self.state.write_one_pending(platform.storage()) {
            return RowSet::EMPTY;
        }
        let mut canvas = Canvas::new(frame);
        if self.respond(platform) {
            self.share_achievements(platform);
            self.draw(&mut canvas);
        }
        self.tell_platform(platform);
        self.play_music(platform);
        if self.state.profile.options.frame_times {
            self.frame_times.record_and_draw(platform.frame_microseconds(), &mut canvas);
        }
        canvas.touched()
    }

    /// What the player is looking at.
    pub fn scene(&self) -> Scene {
        if self.dialog.is_some() { Scene::Notice } else { self.screen.scene(&self.state) }
    }

    /// The world of the current or last voyage, which has no maps before the first; or the one
    /// being generated, offered, shown in the Atlas or played as a puzzle.
    pub fn world(&self) -> &FullWorld {
        match self.screen {
            Screen::Generating(_)
            | Screen::WorldReady(_)
            | Screen::Atlas(_)
            | Screen::Challenge(_)
            | Screen::Puzzle => &self.state.maker.world,
            Screen::Telling(ref telling) => self.state.world_of(telling.origin),
            _ if let Some(origin) = self.screen.origin() => self.state.world_of(origin),
            _ => &self.state.world,
        }
    }

    /// The current or last voyage.
    pub fn voyage(&self) -> &Voyage {
        &self.state.voyage
    }

    /// The try at the puzzle on the screen, if one is.
    pub fn attempt(&self) -> Option<&Attempt> {
        matches!(self.screen, Screen::Puzzle).then_some(&self.state.puzzle.attempt)
    }

    /// The result on the screen as the lines that a player copies, with a link to any `site`.
    pub fn result(&mut self, site: Option<&str>) -> Option<String> {
        let origin = match self.screen {
            Screen::Result(_) => Origin::Voyage,
            Screen::Puzzle if self.scene() == Scene::Result => Origin::Puzzle,
            _ => self.screen.origin().filter(|&origin| origin != Origin::Friend)?,
        };
        let state = &mut self.state;
        state.take_own_flight(origin);
        Some(state.own_flight.result(state.world_of(origin), state.outcome_of(origin), site))
    }

    /// Hands the controls to the dialog or the screen, and tells whether to draw in this frame.
    fn respond(&mut self, platform: &mut dyn Platform) -> bool {
        if self.dialog.is_none()
            && self.screen.scene(&self.state) != Scene::Starting
            && let Some(notice) = self.state.store.take_notice()
        {
            self.follow(Next::Ask(Dialog::Storage(notice)));
        }
        let controls = self.controls.take();
        let mut context = Context::new(platform, controls, self.state.profile.options.sound);
        let next = match &mut self.dialog {
            Some(dialog) => dialog.update(&mut self.state, &mut context),
            None => self.screen.update(&mut self.state, &mut context),
        };
        // A screen is updated before it is drawn, so a new one is first drawn in the next frame.
        let stays = matches!(next, Next::Stay | Next::Redraw);
        self.follow(next);
        stays
    }

    /// Works on the shared copy of the album, if this frame has nothing else to do and the saves
    /// are safe. It holds up no input, so the game runs alike with and without such a folder.
    ///
    /// A game of its own has no such copy, which would overwrite that of Westerlies.
    fn share_achievements(&mut self, platform: &mut dyn Platform) {
        let is_at_rest = matches!(self.screen, Screen::Title(_) | Screen::Result(_)) && !self.stale;
        if is_at_rest
            && self.state.scenarios.own_pack.is_none()
            && !self.state.store.needs_profile_save()
            && let Some(folder) = platform.shared_folder()
        {
            self.exporter.advance(&self.state.profile.album, platform.storage(), folder);
        }
    }

    fn follow(&mut self, next: Next) {
        match next {
            Next::Stay => return,
            Next::Redraw => {}
            Next::Go(screen) => (self.screen, self.dialog) = (screen, None),
            Next::Ask(dialog) => {
                self.state.flight.pause();
                self.dialog = Some(dialog);
            }
            Next::Dismiss => self.dialog = None,
        }
        self.stale = true;
    }

    // Inlined, its large locals would stay on the stack while a world is generated.
    #[inline(never)]
    fn draw(&mut self, canvas: &mut Canvas) {
        let afresh = core::mem::take(&mut self.stale);
        match &self.dialog {
            Some(dialog) if afresh => {
                dialog.draw(&self.state, &mut Canvas::new(&mut self.page));
                canvas.present(&self.page);
            }
            Some(_) => {}
            None => self.screen.draw(&mut self.state, canvas, &mut self.page, afresh),
        }
    }

    /// Keeps the wind's sound and the auto-lock in step with the scene.
    fn tell_platform(&mut self, platform: &mut dyn Platform) {
        let moving = matches!(self.scene(), Scene::Flight | Scene::Crossing | Scene::Cutscene);
        if core::mem::replace(&mut self.awake, moving) != moving {
            platform.keep_awake(moving);
        }
        let audible = moving && self.state.profile.options.sound;
        let ambience = self.state.flight.ambience().filter(|_| audible);
        if core::mem::replace(&mut self.ambience, ambience) != ambience {
            platform.set_ambience(ambience);
        }
    }

    /// Fades the music towards that of the map being flown.
    ///
    /// It goes on through landings and the chart, which would otherwise chop it up.
    fn play_music(&mut self, platform: &mut dyn Platform) {
        let State { world, voyage, profile, .. } = &self.state;
        let is_aboard = match &self.screen {
            Screen::Telling(it) => (it.origin, it.role) == (Origin::Voyage, Role::Prologue),
            screen => matches!(screen, Screen::Flight | Screen::Workshop(_)),
        };
        let is_heard = is_aboard
            && !matches!(self.scene(), Scene::Paused | Scene::Notice)
            && profile.options.sound
            && profile.options.music;
        let wanted = is_heard.then(|| Mood::of(world, voyage.balloon.place.leg.into()));
        self.music.follow(wanted, platform);
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}
