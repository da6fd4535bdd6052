//! A puzzle's stages and its controls. The balloon moves only when it is wound.

use rules::{Attempt, FullWorld, Layer, MOST_STARS, Place, Standing};

use crate::play::banner::hints::Hint;
use crate::play::controls::steering;
use crate::play::sounds;
use crate::profile::Profile;
use crate::school::{self, LESSONS, LESSONS_IN_A_CHAPTER};
use crate::ui::Context;
use crate::{Buttons, Scene, Sound};

/// Frames in which the balloon slides over a tile.
pub const SLIDE_FRAMES: u16 = 4;
/// Frames for which the last landing is seen, before the result.
const FINISH_FRAMES: u16 = 24;
/// Frames in each step of par.
const WATCHED_FRAMES: u16 = 12;

/// A puzzle that is being played. Its world is lent to it.
pub struct Solving {
    /// That of its scenario.
    pub identity: u32,
    pub attempt: Attempt,
    /// The scenario's `about`.
    pub hint: heapless::String<120, u8>,
    /// Its number in the school, if it is one of those.
    pub lesson: Option<usize>,
    /// Whether a step in it will replace another puzzle that is under way.
    pub displaces: bool,
    pub stage: Stage,
    /// Frames since the stage began or the balloon was wound.
    pub tick: u16,
    /// Where the balloon was before that.
    pub slides_from: Option<Place>,
    pub docked: bool,
    pub reduce_flashing: bool,
}

/// A puzzle with its world and its player, to be drawn.
pub struct PuzzleData<'a> {
    pub solving: &'a Solving,
    pub world: &'a FullWorld,
    pub profile: &'a Profile,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The land, with the puzzle's title and hint.
    Briefing,
    Playing,
    /// The last landing has just been made.
    Finishing(Solution),
    /// The result, with the cursor on this row of its menu.
    Result(Solution, usize),
    /// Par is being flown: by itself, until the player winds it.
    Watching(Solution, bool),
}

/// How well a puzzle was solved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Solution {
    pub steps: u16,
    pub stars: u8,
}

/// A row of the result's menu.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    /// The first chapter ends by inviting the player to one.
    Voyage,
    Next,
    Again,
    Watch,
}

/// What a frame of a puzzle asks of the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PuzzleRequest {
    Nothing,
    Save,
    Leave,
    Lesson(usize),
    ShortVoyage,
}

impl Solving {
    pub const fn new() -> Self {
        Self {
            identity: 0,
            attempt: Attempt::new(),
            hint: heapless::String::new(),
            lesson: None,
            displaces: false,
            stage: Stage::Briefing,
            tick: 0,
            slides_from: None,
            docked: false,
            reduce_flashing: false,
        }
    }

    /// Takes up `world` and `attempt` as they stand. A lesson has a hint of its own. `under_way` is
    /// the identity of the puzzle that is saved.
    pub fn resume(&mut self, world: &FullWorld, hint: &str, under_way: Option<u32>) {
        self.identity = world.scenario_identity;
        self.displaces = under_way.is_some_and(|identity| identity != self.identity);
        self.lesson = school::number_of(self.identity);
        let hint = self.lesson.map_or(hint, |lesson| LESSONS[lesson].hint);
        self.hint = hint.try_into().unwrap_or_default();
        self.begin(Stage::Briefing);
    }

    /// Goes back to the start. The player's settings stay, to be wound through again.
    pub fn restart(&mut self, world: &FullWorld) {
        if let Stage::Watching(..) = self.stage {
            self.attempt.begin(world);
        }
        while self.attempt.undo() {}
        self.begin(Stage::Playing);
    }

    /// Whether `attempt` is the player's own, and not par.
    pub fn is_players(&self) -> bool {
        matches!(self.stage, Stage::Briefing | Stage::Playing | Stage::Finishing(_))
    }

    pub const fn scene(&self) -> Scene {
        match self.stage {
            Stage::Briefing => Scene::WorldReady,
            Stage::Playing | Stage::Finishing(_) | Stage::Watching(..) => Scene::Puzzle,
            Stage::Result(..) => Scene::Result,
        }
    }

    /// The setting of the next step, if the player may take one.
    pub fn setting(&self, world: &FullWorld) -> Option<Layer> {
        let can_step = self.attempt.standing(world) == Standing::Flying;
        (self.stage == Stage::Playing && can_step).then(|| self.attempt.setting())
    }

    pub fn update(&mut self, world: &FullWorld, context: &mut Context) -> PuzzleRequest {
        (self.docked, self.tick) = (context.controls.docked, self.tick.saturating_add(1));
        self.reduce_flashing = context.platform.reduce_flashing();
        let steps = context.controls.notches + context.controls.horizontal();
        match self.stage {
            Stage::Finishing(solution) if self.tick >= FINISH_FRAMES => {
                context.play(if solution.stars == MOST_STARS { Sound::Par } else { Sound::Solved });
                self.begin(Stage::Result(solution, 0));
            }
            Stage::Finishing(_) => {}
            Stage::Watching(solution, runs) => self.watch(world, solution, runs, steps, context),
            _ if context.backed_out() => return PuzzleRequest::Leave,
            Stage::Briefing if context.confirmed() => self.begin(Stage::Playing),
            Stage::Briefing => {}
            Stage::Playing => return self.play(world, steps, context),
            Stage::Result(solution, cursor) => {
                return self.choose(world, solution, cursor, context);
            }
        }
        PuzzleRequest::Nothing
    }

    /// Marks the hints that solving this puzzle has made needless.
    pub fn teach(&self, profile: &mut Profile) {
        let is_solved = |identity| profile.stars.best(identity).is_some();
        let is_schooled =
            LESSONS[..LESSONS_IN_A_CHAPTER].iter().all(|lesson| is_solved(lesson.identity));
        if is_solved(self.identity) {
            Hint::Planning.learn(profile);
        }
        if is_schooled {
            Hint::SCHOOLED.into_iter().for_each(|hint| hint.learn(profile));
        }
    }

    /// The rows of the result's menu.
    pub fn choices(&self) -> &'static [Choice] {
        let skipped = match self.lesson.map(|lesson| lesson + 1) {
            Some(LESSONS_IN_A_CHAPTER) => 0,
            Some(next) if next < LESSONS.len() => 1,
            _ => 2,
        };
        &[Choice::Voyage, Choice::Next, Choice::Again, Choice::Watch][skipped..]
    }

    /// Whether A would take up the invitation to a voyage.
    pub fn invites(&self) -> bool {
        matches!(self.stage, Stage::Result(_, cursor) if self.choices()[cursor] == Choice::Voyage)
    }

    const fn begin(&mut self, stage: Stage) {
        (self.stage, self.tick, self.slides_from) = (stage, 0, None);
    }

    fn play(&mut self, world: &FullWorld, steps: i32, context: &mut Context) -> PuzzleRequest {
        if context.confirmed() {
            match self.attempt.steps() {
                0 => self.begin(Stage::Briefing),
                _ => self.restart(world),
            }
            return PuzzleRequest::Nothing;
        }
        if let Some(setting) = steering::new_height(self.attempt.setting(), context) {
            self.attempt.set(setting);
        }
        let towns_left = self.attempt.towns_left(world);
        self.wind(world, steps, |attempt, _| attempt.setting(), context);
        if let stars @ 1.. = self.attempt.stars(world) {
            self.begin(Stage::Finishing(Solution { steps: self.attempt.steps() as u16, stars }));
        }
        let has_delivered = self.attempt.towns_left(world) < towns_left;
        if has_delivered {
            context.play(Sound::Delivery);
        }
        if has_delivered { PuzzleRequest::Save } else { PuzzleRequest::Nothing }
    }

    fn watch(
        &mut self,
        world: &FullWorld,
        solution: Solution,
        runs: bool,
        steps: i32,
        context: &mut Context,
    ) {
        let is_over = self.attempt.standing(world) != Standing::Flying;
        if context.confirmed()
            || context.backed_out()
            || runs && is_over && self.tick >= FINISH_FRAMES
        {
            self.attempt.begin(world);
            return self.begin(Stage::Result(solution, 0));
        }
        let par = |attempt: &Attempt, world: &FullWorld| {
            world.par.settings.get(attempt.steps()).copied().unwrap_or(Layer::Low)
        };
        let is_due = runs && !is_over && self.tick >= WATCHED_FRAMES;
        self.stage = Stage::Watching(solution, runs && steps == 0);
        self.wind(world, if steps == 0 { is_due.into() } else { steps }, par, context);
        let next = par(&self.attempt, world);
        if next != self.attempt.setting() {
            self.attempt.set(next);
        }
    }

    /// Winds the balloon so many `steps`, each with the setting that `pilot` gives, and sounds the last.
    fn wind(
        &mut self,
        world: &FullWorld,
        steps: i32,
        pilot: impl Fn(&Attempt, &FullWorld) -> Layer,
        context: &mut Context,
    ) {
        let (attempt, mut last) = (&mut self.attempt, None);
        let (mut from, was_stopped) =
            (attempt.balloon().place, attempt.standing(world) != Standing::Flying);
        let shown = pilot(attempt, world);
        let moved = steering::wind(steps, |onward| {
            let before = attempt.balloon().place;
            // A change of height is not flown in the frame that first shows it.
            let goes_on = onward && pilot(attempt, world) == shown;
            let outcome = goes_on.then(|| attempt.step(world, shown)).flatten();
            let went = outcome.is_some() || !onward && attempt.undo();
            if went {
                (from, last) = (before, outcome);
            }
            went
        });
        match last {
            _ if !moved && was_stopped && context.controls.pressed.contains(Buttons::RIGHT) => {
                context.play(Sound::Refuse)
            }
            _ if !moved => {}
            None => context.play(Sound::Undo),
            Some(step) if step.to.is_landed => context.play(Sound::Landing),
            Some(step) if step.to.is_dry() => context.play(Sound::LowFuel),
            Some(step) => {
                context.play(Sound::MenuMove);
                if let Some(sound) = step.weather_met(world).and_then(sounds::of_weather) {
                    context.play(sound);
                }
            }
        }
        if moved {
            (self.slides_from, self.tick) = (Some(from), 0);
        }
    }

    fn choose(
        &mut self,
        world: &FullWorld,
        solution: Solution,
        mut cursor: usize,
        context: &mut Context,
    ) -> PuzzleRequest {
        // The crank may still be turning from the last steps.
        if self.tick > FINISH_FRAMES || context.controls.notches == 0 {
            context.move_cursor(&mut cursor, self.choices().len());
        }
        self.stage = Stage::Result(solution, cursor);
        match self.choices()[cursor] {
            _ if !context.confirmed() => {}
            Choice::Voyage => return PuzzleRequest::ShortVoyage,
            Choice::Next => {
                return PuzzleRequest::Lesson(self.lesson.map_or(0, |lesson| lesson + 1));
            }
            Choice::Again => self.restart(world),
            Choice::Watch => {
                self.attempt.begin(world);
                self.begin(Stage::Watching(solution, true));
            }
        }
        PuzzleRequest::Nothing
    }
}
