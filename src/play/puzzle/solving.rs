//! A puzzle's stages and its controls. The balloon moves only when it is wound.

use rules::{Attempt, FullWorld, Layer, MOST_STARS, Place, Role, Standing, TownId};
use worldgen::{Adviser, Status};

use super::hint::Tip;
use crate::play::banner::hints::Hint;
use crate::play::controls::steering;
use crate::play::sounds;
use crate::profile::{Profile, SavedPuzzle};
use crate::school::{self, LESSONS, LESSONS_IN_A_CHAPTER};
use crate::ui::Context;
use crate::{Buttons, Scene, Sound};

/// Frames in which the balloon slides over a tile.
pub const SLIDE_FRAMES: u16 = 4;
/// Frames for which the last landing is seen, before the result.
const FINISH_FRAMES: u16 = 24;

/// A puzzle that is being played. Its world is lent to it.
pub struct Solving {
    /// What tells it from any other.
    pub key: (u32, u32),
    pub attempt: Attempt,
    /// The scenario's `about`.
    pub about: heapless::String<120, u8>,
    pub adviser: Adviser,
    /// The hint that has been asked for, until the balloon is wound on from it.
    pub tip: Option<Tip>,
    /// The row on which the menu was left.
    menu_cursor: usize,
    /// Whether there is another to go on to.
    has_next: bool,
    /// A bit for each town that has had its say.
    heard: u8,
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
    /// The land, with the puzzle's title and a line about it.
    Briefing,
    Playing,
    /// The menu over the chart, with the cursor on this row of [`HELP`].
    Menu(usize),
    /// A hint is being worked out.
    Thinking,
    /// The last landing has just been made.
    Finishing(Solution),
    /// The result, with the cursor on this row of its menu.
    Result(Solution, usize),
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
    Review,
    Share,
}

/// A row of the menu over the chart.
#[derive(Clone, Copy)]
pub enum Help {
    Restart,
    Hint,
    Briefing,
}

pub const HELP: [Help; 3] = [Help::Restart, Help::Hint, Help::Briefing];

/// What a frame of a puzzle asks of the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PuzzleRequest {
    Nothing,
    Save,
    Leave,
    /// The last landing has been seen, and the result is next.
    Finish,
    /// The next lesson or episode, or another endless puzzle.
    Next,
    Review,
    Share,
    ShortVoyage,
}

impl Solving {
    pub const fn new() -> Self {
        Self {
            key: (0, 0),
            attempt: Attempt::new(),
            about: heapless::String::new(),
            adviser: Adviser::new(),
            tip: None,
            menu_cursor: 0,
            has_next: false,
            heard: 0,
            lesson: None,
            displaces: false,
            stage: Stage::Briefing,
            tick: 0,
            slides_from: None,
            docked: false,
            reduce_flashing: false,
        }
    }

    /// Takes up `world` and `attempt` as they stand. A lesson has an `about` of its own. `under_way`
    /// is the key of the puzzle that is saved.
    pub fn resume(&mut self, world: &FullWorld, about: &str, under_way: Option<(u32, u32)>) {
        self.key = SavedPuzzle::key_of(world);
        self.displaces = under_way.is_some_and(|key| key != self.key);
        self.lesson = school::number_of(world.scenario_identity);
        let about = match (self.lesson, &world.maps[0].about) {
            (Some(lesson), _) => LESSONS[lesson].hint,
            (None, own) if world.rules.is_endless && !own.is_empty() => own,
            (None, _) => about,
        };
        self.about = about.try_into().unwrap_or_default();
        self.has_next = self.lesson.is_some_and(|lesson| lesson + 1 < LESSONS.len())
            || world.rules.is_endless && rules::day_spelt_by(world.seed).is_none()
            || world.story.has_sequel();
        self.heard = if self.attempt.has_begun() { !self.attempt.towns_left(world) } else { 0 };
        self.adviser.start(world);
        (self.tip, self.menu_cursor) = (None, 0);
        self.begin(Stage::Briefing);
    }

    /// Goes back to the start. The player's settings stay, to be wound through again, unless a hint
    /// had a hand in them: only a try that starts from nothing can earn every star.
    pub fn restart(&mut self, world: &FullWorld) {
        if self.attempt.is_hinted {
            self.attempt.begin(world);
        }
        while self.attempt.undo() {}
        self.tip = None;
        self.begin(Stage::Playing);
    }

    pub const fn scene(&self) -> Scene {
        match self.stage {
            Stage::Briefing => Scene::WorldReady,
            Stage::Playing | Stage::Menu(_) | Stage::Thinking | Stage::Finishing(_) => {
                Scene::Puzzle
            }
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
                return PuzzleRequest::Finish;
            }
            Stage::Finishing(_) => {}
            Stage::Menu(_) | Stage::Thinking if context.backed_out() => {
                self.tip = self.tip.filter(|tip| tip.advice.is_some());
                self.begin(Stage::Playing);
            }
            Stage::Menu(cursor) => self.help(world, cursor, context),
            Stage::Thinking => return self.think(world),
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

    /// A town that has been landed at and has yet to say its words, which it is now taken to have said.
    pub fn take_speaker(&mut self, world: &FullWorld) -> Option<TownId> {
        let unheard = !self.attempt.towns_left(world) & !self.heard;
        let speaks = |&town: &TownId| world.story.find(Role::Says.at(town)).is_some();
        let mut towns =
            world.towns().map(|(town, _)| town).filter(|it| unheard >> it.town & 1 == 1);
        towns.find(speaks).inspect(|town| self.heard |= 1 << town.town)
    }

    /// Marks the hints that solving this puzzle has made needless.
    pub fn teach(&self, profile: &mut Profile, world: &FullWorld) {
        let is_solved = |identity| profile.stars.best(identity).is_some();
        let is_schooled =
            LESSONS[..LESSONS_IN_A_CHAPTER].iter().all(|lesson| is_solved(lesson.identity));
        if self.attempt.standing(world) == Standing::Solved {
            Hint::Planning.learn(profile);
        }
        if is_schooled {
            Hint::SCHOOLED.into_iter().for_each(|hint| hint.learn(profile));
        }
    }

    /// The rows of the result's menu.
    pub fn choices(&self) -> &'static [Choice] {
        use Choice::{Again, Next, Review, Share, Voyage};
        match self.lesson.map(|lesson| lesson + 1) {
            Some(LESSONS_IN_A_CHAPTER) => &[Voyage, Next, Again, Review, Share],
            _ if self.has_next => &[Next, Again, Review, Share],
            _ => &[Again, Review, Share],
        }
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
            self.begin(Stage::Menu(self.menu_cursor));
            return PuzzleRequest::Nothing;
        }
        if let Some(setting) = steering::new_height(self.attempt.setting(), context) {
            self.attempt.set(setting);
        }
        let towns_left = self.attempt.towns_left(world);
        self.wind(world, steps, context);
        if let stars @ 1.. = self.attempt.stars(world) {
            self.begin(Stage::Finishing(Solution { steps: self.attempt.steps() as u16, stars }));
        }
        let has_delivered = self.attempt.towns_left(world) < towns_left;
        if has_delivered {
            context.play(Sound::Delivery);
        }
        if has_delivered { PuzzleRequest::Save } else { PuzzleRequest::Nothing }
    }

    fn help(&mut self, world: &FullWorld, mut cursor: usize, context: &mut Context) {
        context.move_cursor(&mut cursor, HELP.len());
        (self.stage, self.menu_cursor) = (Stage::Menu(cursor), cursor);
        match HELP[cursor] {
            _ if !context.confirmed() => {}
            Help::Restart => self.restart(world),
            Help::Briefing => self.begin(Stage::Briefing),
            Help::Hint => {
                self.adviser.give_up();
                self.tip = Some(Tip { after: self.attempt.steps(), advice: None });
                self.begin(Stage::Thinking);
            }
        }
    }

    /// Works on the hint. Once it is found, it sets the height if the next step is its own.
    fn think(&mut self, world: &FullWorld) -> PuzzleRequest {
        let Self { tip: Some(tip), adviser, attempt, .. } = self else {
            return PuzzleRequest::Nothing;
        };
        if tip.seek(adviser, world, attempt) == Status::Working {
            return PuzzleRequest::Nothing;
        }
        let advice = tip.advice.filter(|_| tip.after == attempt.steps());
        attempt.is_hinted = true;
        attempt.set(advice.map_or(attempt.setting(), |advice| advice.setting));
        self.tip = self.tip.filter(|tip| tip.advice.is_some());
        self.begin(Stage::Playing);
        PuzzleRequest::Save
    }

    /// Winds the balloon so many `steps`, and sounds the last.
    fn wind(&mut self, world: &FullWorld, steps: i32, context: &mut Context) {
        let (attempt, mut last) = (&mut self.attempt, None);
        let (mut from, was_stopped) =
            (attempt.balloon().place, attempt.standing(world) != Standing::Flying);
        let shown = attempt.setting();
        let moved = steering::wind(steps, |onward| {
            let before = attempt.balloon().place;
            // A change of height is not flown in the frame that first shows it.
            let goes_on = onward && attempt.setting() == shown;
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
            self.tip = self.tip.filter(|tip| last.is_none() && tip.after <= attempt.steps());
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
            Choice::Next => return PuzzleRequest::Next,
            Choice::Again => self.restart(world),
            Choice::Review => return PuzzleRequest::Review,
            Choice::Share => return PuzzleRequest::Share,
        }
        PuzzleRequest::Nothing
    }
}
