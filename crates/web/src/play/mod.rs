//! The game, for the page to run a frame at a time.

mod flights;
mod machine;
mod saves;

use rules::{FullWorld, Role};
use serde::{Deserialize, Serialize};
use toolkit::console::Console;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use westerlies::headless::MemoryStorage;
use westerlies::world_code::{WorldCode, WorldKey};
use westerlies::{Buttons, FRAME_RATE, Game, Input, SystemEvent, Typing, lesson_for};
use worldgen::built_ins;

use self::machine::{Devices, Machine};
use crate::data::{NamedFile, Pixels};
use crate::link::{self, FileWorld, Link};
use crate::make::world_of;

/// The folder of scenarios, and where that of a link stands in it. No draft's file has such a name.
const SCENARIOS: &str = "scenarios/";
const LINKED_FILE: &str = "From a link.xml";

/// How a game starts.
#[derive(Deserialize, Tsify)]
pub struct Start {
    /// Its data folder.
    files: Vec<NamedFile>,
    /// The world or the flight to offer in place of the title.
    link: Option<Link>,
    /// Or else the episode.
    #[tsify(optional)]
    episode: Option<Opening>,
}

/// An episode to open on.
#[derive(Deserialize, Tsify)]
pub struct Opening {
    /// Its path from the folder of scenarios.
    path: String,
    /// That of its world. With none, the game opens on its pack.
    #[tsify(optional)]
    seed: Option<u32>,
}

/// A button.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Button {
    Left,
    Right,
    Up,
    Down,
    B,
    A,
    Menu,
}

/// What the player did in one frame.
#[derive(Deserialize, Tsify)]
pub struct FrameInput {
    held: Vec<Button>,
    /// Those that went down, even if they are up again.
    tapped: Vec<Button>,
    /// Whole degrees clockwise.
    crank: i32,
    /// Notches of a wheel, away from the player.
    notches: i32,
}

/// What a keyboard does to the dial.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Typed {
    Character(char),
    Paste(String),
    Erase,
    Cancel,
}

/// What is on the screen, and so what the page's controls do.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Showing {
    /// The name of the game's [`Scene`](westerlies::Scene), or `SystemMenu`.
    scene: String,
    /// The arrows and the wheel, each with a word for what it does.
    legend: Vec<(&'static str, &'static str)>,
    is_typing: bool,
    is_in_play: bool,
    is_in_the_air: bool,
}

/// A game being played.
#[wasm_bindgen]
pub struct Player {
    console: Console,
    machine: Machine,
    /// The saves as the page last had them.
    saves: Vec<NamedFile>,
}

#[wasm_bindgen]
impl Player {
    /// A game that has yet to run its first frame. It fails if the link leads to no world.
    #[wasm_bindgen(constructor)]
    pub fn new(devices: Devices, start: Ts<Start>) -> Result<Self, JsError> {
        let Start { files, link, episode } = start.to_rust()?;
        let (mut game, mut storage) = (Box::<Game>::default(), MemoryStorage::default());
        storage.files.extend(files.into_iter().map(|file| (file.name, file.bytes)));
        game.stand_beside_editor();
        if let Some(link) = link {
            let refusal = |words: String| JsError::new(&words);
            let code = link.code().map_err(refusal)?;
            let file = link.file().map(|it| (place_file(&it.text, &mut storage), it.seed));
            match (&link, file) {
                (Link::Flight { line, .. }, _) => {
                    game.invite_to_race(&*link::read_flight(line).map_err(refusal)?);
                }
                (_, Some((path, seed))) => game.invite_to_file(path, Some(seed)),
                (_, None) => game.invite(code),
            }
        } else if let Some(Opening { path, seed }) = episode {
            game.invite_to_file(path, seed);
        }
        let saves = saves::in_folder(&storage);
        Ok(Self { console: Console::new(game), machine: Machine::new(devices, storage), saves })
    }

    /// Frames in a second.
    #[wasm_bindgen(js_name = frameRate)]
    pub fn frame_rate() -> u32 {
        FRAME_RATE
    }

    /// Runs one frame, and returns whether the picture may have changed.
    pub fn update(&mut self, frame: Ts<FrameInput>) -> Result<bool, JsError> {
        let FrameInput { held, tapped, crank, notches } = frame.to_rust()?;
        let buttons = |list: &[Button]| list.iter().map(|button| button.bit()).collect();
        let crank = crank.saturating_add(notches.saturating_mul(self.console.degrees_per_notch()));
        let input = Input { held: buttons(&held), tapped: buttons(&tapped), crank, docked: false };
        self.machine.start_frame();
        Ok(self.console.update(input, tapped.contains(&Button::Menu), &mut self.machine))
    }

    /// What the player sees.
    pub fn picture(&self) -> Result<Ts<Pixels>, JsError> {
        Ok(Pixels::from(self.console.picture()).into_ts()?)
    }

    /// Pauses any flight and saves, as locking a Playdate does.
    pub fn lock(&mut self) {
        self.console.send(SystemEvent::Lock, &mut self.machine);
    }

    /// All the saves, if any has changed since this was last asked.
    #[wasm_bindgen(js_name = changedSaves)]
    pub fn changed_saves(&mut self) -> Result<Option<Vec<Ts<NamedFile>>>, JsError> {
        let known = self.saves.iter().map(|file| (&file.name, &file.bytes));
        if saves::kept(&self.machine.storage).eq(known) {
            return Ok(None);
        }
        self.saves = saves::in_folder(&self.machine.storage);
        Ok(Some(self.saves.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?))
    }

    /// Types on the dial, if that is showing.
    #[wasm_bindgen(js_name = takeTyping)]
    pub fn take_typing(&mut self, typed: Ts<Typed>) -> Result<(), JsError> {
        self.console.take_typing(&match typed.to_rust()? {
            Typed::Character(character) => Typing::Character(character),
            Typed::Paste(text) => Typing::Paste(text),
            Typed::Erase => Typing::Erase,
            Typed::Cancel => Typing::Cancel,
        });
        Ok(())
    }

    /// What is on the screen.
    pub fn showing(&self) -> Result<Ts<Showing>, JsError> {
        let console = &self.console;
        let showing = Showing {
            scene: match console.is_menu_open() {
                true => "SystemMenu".to_owned(),
                false => format!("{:?}", console.game().scene()),
            },
            legend: console.legend().to_vec(),
            is_typing: console.is_typing(),
            is_in_play: console.is_in_play(),
            is_in_the_air: console.is_in_the_air(),
        };
        Ok(showing.into_ts()?)
    }

    /// The result on the screen, if one is, as the lines that a player copies.
    pub fn result(&mut self) -> Option<String> {
        self.console.result(&self.machine)
    }

    /// The link for the world in view, or else that of the last voyage. If it is made from a
    /// file that is in the data folder, a friend will need that file too.
    pub fn link(&self) -> Result<Option<Ts<Link>>, JsError> {
        let world = self.console.game().world();
        if world.maps.is_empty() {
            return Ok(None);
        }
        let code = WorldCode::of(WorldKey::of(world));
        let built_in = built_ins().map(|built_in| built_in.xml.as_bytes());
        let made_from = |file: &[u8]| {
            let made = FileWorld { text: str::from_utf8(file).ok()?.into(), seed: world.seed };
            (made.code() == Ok(code)).then_some(made)
        };
        let files = self.machine.storage.files.values().map(Vec::as_slice);
        let own = built_in.filter_map(made_from).map(|made| (made, true));
        // Files that differ only in their words have the same code.
        let best = (own.chain(files.filter_map(made_from).map(|made| (made, false))))
            .min_by_key(|(made, _)| !has_words_of(made, world));
        let link = match best {
            _ if lesson_for(code).is_some() && world.story.is_empty() => {
                Some(Link::Code(code.to_string()))
            }
            Some((_, true)) => Some(Link::Code(code.to_string())),
            best => best.map(|(made, _)| Link::Scenario(made)),
        };
        let link = link.ok_or_else(|| {
            JsError::new("This world's scenario is not here. Open its file in Make a world first.")
        })?;
        Ok(Some(link.into_ts()?))
    }
}

/// The path from the folder of scenarios of a file with this `text`, which is added if there is none.
fn place_file(text: &str, storage: &mut MemoryStorage) -> String {
    let mut same = storage.files.iter().filter(|(_, file)| *file == text.as_bytes());
    if let Some(path) = same.find_map(|(name, _)| name.strip_prefix(SCENARIOS)) {
        return path.to_owned();
    }
    storage.files.insert(format!("{SCENARIOS}{LINKED_FILE}"), text.into());
    LINKED_FILE.to_owned()
}

/// Whether `made` tells the story that `world` has, leaving aside the game's note of its episode.
fn has_words_of(made: &FileWorld, world: &FullWorld) -> bool {
    let own = world_of(&made.text, made.seed);
    let told = world.story.passages();
    let told = told.filter(|it| !matches!(it.cue.role, Role::Episode | Role::LastEpisode));
    own.as_ref().is_ok_and(|own| own.story.passages().eq(told))
}

impl Button {
    const fn bit(self) -> Buttons {
        match self {
            Self::Left => Buttons::LEFT,
            Self::Right => Buttons::RIGHT,
            Self::Up => Buttons::UP,
            Self::Down => Buttons::DOWN,
            Self::B => Buttons::B,
            Self::A => Buttons::A,
            Self::Menu => Buttons::empty(),
        }
    }
}
