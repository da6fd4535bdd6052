//! The screens on which a story is told, beside its text.
//!
//! To say where its cursor is, the page sends a copy of the text with [`CURSOR`] among the words.
//! Words change no world, so the passage in which that turns up is the one being written.

use gfx::{Frame, MAP_AREA, SCREEN};
use rules::{Cue, FullWorld, Passage, Role, TownId};
use serde::{Deserialize, Serialize};
use toolkit::picture::{Inks, Picture};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use westerlies::preview::{story_pages, town_scene};

use super::world::{Problem, world_of};
use crate::data::Pixels;

/// A character for private use, which no story has.
const CURSOR: char = '\u{e000}';

/// One page of a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct ScenePage {
    scene: StoryScene,
    /// It counts from 0.
    page: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum StoryScene {
    Prologue,
    Epilogue,
    /// The places of a map in the ring, and of a town in that.
    Town(u8, u8),
}

/// A page as the game shows it.
#[derive(Serialize, Tsify)]
pub struct ScenePreview {
    title: String,
    /// The one that was asked for, or the last if there are fewer.
    page: usize,
    pages: usize,
    picture: Pixels,
}

/// The character that stands for the cursor.
#[wasm_bindgen(js_name = cursorMark)]
pub fn cursor_mark() -> char {
    CURSOR
}

/// The page that has the cursor's mark, if this seed's world has those words.
#[wasm_bindgen(js_name = findCursor)]
pub fn find_cursor(marked: &str, seed: u32) -> Result<Option<Ts<ScenePage>>, JsError> {
    Ok(page_of_cursor(marked, seed).as_ref().map(Tsify::into_ts).transpose()?)
}

/// Draws a page, if its scene is in this seed's world. It fails if there is no world.
#[wasm_bindgen(js_name = drawScene)]
pub fn draw_scene(
    text: &str,
    seed: u32,
    wanted: Ts<ScenePage>,
) -> Result<Option<Ts<ScenePreview>>, JsError> {
    let (ScenePage { scene, page }, world) =
        (wanted.to_rust()?, world_of(text, seed).map_err(Problem::from)?);
    let frames = scene.frames(&world);
    let Some(last) = frames.len().checked_sub(1) else { return Ok(None) };
    let (title, area) = match scene {
        StoryScene::Prologue => ("Prologue", SCREEN),
        StoryScene::Epilogue => ("Epilogue", SCREEN),
        StoryScene::Town(map, town) => {
            let id = TownId { map, town };
            let fills = world.rules.is_puzzle() && world.story.words(Role::Says.at(id)).is_some();
            (world.town(id).map_or("", |it| &it.name), if fills { SCREEN } else { MAP_AREA })
        }
    };
    let (page, width, height) = (page.min(last), area.width() as usize, area.height() as usize);
    let picture = Picture::from_frame(&frames[page], width, height, Inks::SCREEN).into();
    Ok(Some(ScenePreview { title: title.into(), page, pages: frames.len(), picture }.into_ts()?))
}

impl StoryScene {
    fn frames(self, world: &FullWorld) -> Vec<Frame> {
        match self {
            Self::Prologue => story_pages(world, Role::Prologue),
            Self::Epilogue => story_pages(world, Role::Epilogue),
            Self::Town(map, town) => town_scene(world, TownId { map, town }),
        }
    }
}

/// That is the scene's last page, once all that would be said after the mark is taken away.
fn page_of_cursor(marked: &str, seed: u32) -> Option<ScenePage> {
    let mut world = world_of(marked, seed).ok()?;
    let story = std::mem::take(&mut world.story);
    let (number, own) = story.passages().enumerate().find(|(_, it)| it.words.contains(CURSOR))?;
    let town = TownId { map: own.cue.map, town: own.cue.number };
    let at = |town: TownId| StoryScene::Town(town.map, town.town);
    let scene = match own.cue.role {
        Role::Prologue => StoryScene::Prologue,
        Role::Epilogue => StoryScene::Epilogue,
        Role::Thanks => at(world.town(town)?.letter_to.town()?),
        _ => at(town),
    };
    // Thanks are given in the order of their senders, and then the town has its say.
    let turn = |number: usize, cue: Cue| (cue.role == Role::Says, cue.map, cue.number, number);
    let is_told = |&(other, it): &(usize, Passage)| {
        it.words.is_empty()
            || it.cue.role == Role::Cargo
            || turn(other, it.cue) <= turn(number, own.cue)
    };
    for (_, passage) in story.passages().enumerate().filter(is_told) {
        let words = match passage.words.split_once(CURSOR) {
            // A page needs something on it.
            Some((told, _)) if told.is_empty() || told.ends_with('\n') => &format!("{told}."),
            Some((told, _)) => told.trim_end(),
            None => passage.words,
        };
        world.story.add(Passage { words, ..passage }).ok()?;
    }
    Some(ScenePage { scene, page: scene.frames(&world).len().checked_sub(1)? })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cursor_is_found_on_the_page_that_shows_its_word() {
        let text = "<scenario><prologue>one\n\ntwo</prologue><prologue>three</prologue>
            <map><continent/><town name='Home'/><town to='Far' thanks='four'/>
            <town name='Far' says='five'/></map><epilogue>six</epilogue></scenario>";
        let (prologue, far) = (StoryScene::Prologue, StoryScene::Town(0, 2));
        for (word, scene, page) in [
            ("one", prologue, 0),
            ("two", prologue, 1),
            ("three", prologue, 2),
            ("four", far, 0),
            ("five", far, 1),
            ("six", StoryScene::Epilogue, 0),
        ] {
            for marked in [format!("{word}{CURSOR}"), format!("{CURSOR}{word}")] {
                let found = page_of_cursor(&text.replace(word, &marked), 1);
                assert_eq!(found, Some(ScenePage { scene, page }), "{marked:?}");
            }
        }
    }
}
