//! Packs: the game's own, those in links, and the game's rules for a pack's files.
//!
//! A link's `pack` is the JSON of a [`Pack`], packed as a scenario is.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use westerlies::pack::{self, MOST_BUNDLED};
use worldgen::{EPISODES, MAX_FILE_BYTES, STORY_TITLE};

use crate::link;

/// The most that a link's pack may unpack to.
const MOST_LINKED_BYTES: usize = 1 << 20;

/// A folder of scenarios.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Pack {
    pub name: String,
    pub episodes: Vec<Episode>,
}

/// One of them.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Episode {
    /// The name of its file, which gives its place in the order.
    pub file: String,
    pub text: String,
    /// The seed that the editor shows.
    seed: u32,
}

/// The game's own story.
#[wasm_bindgen(js_name = builtInPack)]
pub fn built_in_pack() -> Result<Ts<Pack>, JsError> {
    let episodes = EPISODES.iter().zip(1..).map(|(episode, number)| Episode {
        file: format!("{number}.xml"),
        text: episode.xml.into(),
        seed: 1,
    });
    Ok(Pack { name: STORY_TITLE.into(), episodes: episodes.collect() }.into_ts()?)
}

/// The pack in a link's field.
#[wasm_bindgen(js_name = readPack)]
pub fn read_pack(packed: &str) -> Result<Ts<Pack>, JsError> {
    Ok(unpack(packed).map_err(|words| JsError::new(&words))?.into_ts()?)
}

/// The most scenarios in a pack.
#[wasm_bindgen(js_name = mostEpisodes)]
pub fn most_episodes() -> usize {
    MOST_BUNDLED
}

/// Compares the names of two of a pack's files, for sorting.
#[wasm_bindgen(js_name = compareFileNames)]
pub fn compare_file_names(left: &str, right: &str) -> i8 {
    pack::order(left, right) as i8
}

/// Whether the game takes the file at `path` for a scenario.
#[wasm_bindgen(js_name = isScenarioPath)]
pub fn is_scenario_path(path: &str) -> bool {
    let (folders, name) = path.rsplit_once('/').unwrap_or(("", path));
    !folders.split('/').any(pack::is_hidden) && pack::is_scenario(name)
}

fn unpack(packed: &str) -> Result<Pack, String> {
    let json = link::inflate(packed, "pack", MOST_LINKED_BYTES)?;
    let pack: Pack = serde_json::from_slice(&json).map_err(|_| "This link holds no pack.")?;
    if !(1..=MOST_BUNDLED).contains(&pack.episodes.len()) {
        return Err(format!("This link's pack must have from 1 to {MOST_BUNDLED} scenarios."));
    }
    match pack.episodes.iter().any(|episode| episode.text.len() > MAX_FILE_BYTES) {
        true => Err(format!(
            "A scenario in this link is over the limit of {} KB.",
            MAX_FILE_BYTES / 1024
        )),
        false => Ok(pack),
    }
}

#[cfg(test)]
mod tests {
    use base64::Engine;
    use base64::engine::general_purpose::URL_SAFE_NO_PAD;

    use super::*;

    fn packed(count: usize, text_bytes: usize) -> String {
        let episode = format!(r#"{{"file":"1.xml","text":"{}","seed":7}}"#, " ".repeat(text_bytes));
        let json = format!(r#"{{"name":"Île","episodes":[{}]}}"#, vec![episode; count].join(","));
        URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 1))
    }

    #[test]
    fn a_link_is_read_whole_or_refused_with_its_cause() {
        let sound = packed(2, 9);
        assert_eq!(unpack(&sound).unwrap().name, "Île");
        for length in 0..sound.len() {
            assert!(unpack(&sound[..length]).unwrap_err().contains("cut short"), "{length}");
        }
        for (count, text_bytes, cause) in [
            (0, 9, "from 1 to 100"),
            (101, 9, "from 1 to 100"),
            (1, MAX_FILE_BYTES + 1, "limit of 64 KB"),
            (16, MAX_FILE_BYTES, "limit of 1024 KB"),
        ] {
            assert!(unpack(&packed(count, text_bytes)).unwrap_err().contains(cause), "{cause}");
        }
    }
}
