//! Which files are saves, and what those that a player brings are saves of.

use rules::{FullWorld, Voyage};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use westerlies::headless::MemoryStorage;
use westerlies::profile::Profile;
use westerlies::save::{Cause, Notice, Store};

use crate::data::NamedFile;

/// Each pair of slots, and what a player would call its contents.
const PAIRS: [([&str; 2], &str); 3] = [
    (["voyage-a.sav", "voyage-b.sav"], "the voyage"),
    (["round-a.sav", "round-b.sav"], "the round"),
    (["profile-a.sav", "profile-b.sav"], "the logbook, stamps, stars and options"),
];

/// Files that a player brought, made ready for the data folder.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct ImportedSaves {
    /// The sound ones, each under the name of a slot.
    files: Vec<NamedFile>,
    /// The slots that they replace. A pair goes whole, or its old save might outrank the new.
    replaced: Vec<String>,
    /// What those hold.
    subjects: Vec<&'static str>,
    /// A sentence for each file that cannot be used.
    refusals: Vec<String>,
}

/// Tells saves apart by what they hold, since a download may have been renamed.
#[wasm_bindgen(js_name = sortSaves)]
pub fn sort_saves(files: Vec<Ts<NamedFile>>) -> Result<Ts<ImportedSaves>, JsError> {
    let files = files.iter().map(Ts::to_rust).collect::<Result<_, _>>()?;
    Ok(sort(files).map_err(JsError::new)?.into_ts()?)
}

/// Whether a later version of the game wrote any slot among `files`. This one would move it aside.
#[wasm_bindgen(js_name = hasNewerSave)]
pub fn has_newer_save(files: Vec<Ts<NamedFile>>) -> Result<bool, JsError> {
    let files = files.iter().map(Ts::to_rust).collect::<Result<Vec<_>, _>>()?;
    Ok(files.iter().any(|file| fault(&file.name, &file.bytes) == Some(Cause::NewerVersion)))
}

/// The saves in a data folder, with any that the game has moved aside.
pub fn in_folder(storage: &MemoryStorage) -> Vec<NamedFile> {
    let saves = storage.files.iter().filter(|(name, _)| name.ends_with(".sav"));
    saves.map(|(name, bytes)| NamedFile { name: name.clone(), bytes: bytes.clone() }).collect()
}

fn sort(files: Vec<NamedFile>) -> Result<ImportedSaves, &'static str> {
    let mut imported = ImportedSaves::default();
    for NamedFile { name, bytes } in files {
        let faults = PAIRS.map(|([slot, _], _)| fault(slot, &bytes));
        let Some((pair, subject)) = faults.iter().position(Option::is_none).map(|it| PAIRS[it])
        else {
            imported.refusals.push(match faults.contains(&Some(Cause::NewerVersion)) {
                true => format!("{name} is from a newer version of the game."),
                false => format!("{name} is damaged, or is not a save of this game."),
            });
            continue;
        };
        if imported.files.iter().any(|file| file.bytes == bytes) {
            continue;
        }
        let is_free = |slot: &&str| imported.files.iter().all(|file| file.name != *slot);
        let slot = pair.into_iter().find(is_free).ok_or(
            "These saves are from more than one data folder, so it is not clear which to use. \
             Choose those of one.",
        )?;
        if slot == pair[0] {
            imported.replaced.extend(pair.map(String::from));
            imported.subjects.push(subject);
        }
        imported.files.push(NamedFile { name: slot.into(), bytes });
    }
    Ok(imported)
}

/// Why the game would not use `bytes` as the file `slot`.
fn fault(slot: &str, bytes: &[u8]) -> Option<Cause> {
    let (mut store, mut storage) = (Box::<Store>::default(), MemoryStorage::default());
    storage.files.insert(slot.into(), bytes.into());
    store.load_profile(&mut storage, &mut Profile::new());
    store.load_voyage(&mut storage, &mut FullWorld::new(), &mut Voyage::new());
    store.load_round(&mut storage, &mut FullWorld::new(), &mut Voyage::new());
    match store.take_notice() {
        Some(Notice::MovedAside { cause, .. }) => Some(cause),
        // The game takes a file of no bytes for no file.
        notice => (notice.is_some() || bytes.is_empty()).then_some(Cause::Damaged),
    }
}

#[cfg(test)]
mod tests {
    use westerlies::headless::Headless;
    use westerlies::{Autopilot, ScenarioChoice, SystemEvent};

    use super::*;

    /// Both slots of a voyage that is under way in the world of `seed`, and any of its profile.
    fn saves_of(seed: u32) -> Vec<NamedFile> {
        let mut headless = Headless::new(seed);
        let mut autopilot = Autopilot::with_scenario(ScenarioChoice::BuiltIn(1));
        while headless.game.voyage().steps < 30 {
            headless.step(autopilot.input(&headless.game).unwrap());
        }
        headless.send(SystemEvent::Lock);
        in_folder(&headless.platform.storage)
    }

    fn renamed(file: &NamedFile, name: &str) -> NamedFile {
        NamedFile { name: name.into(), bytes: file.bytes.clone() }
    }

    #[test]
    fn a_data_folder_comes_through_as_it_is() {
        let saves = saves_of(7);
        let imported = sort([saves.clone(), saves.clone()].concat()).unwrap();
        assert_eq!((imported.files, imported.replaced.len()), (saves, 4));
        assert!(imported.refusals.is_empty());
    }

    #[test]
    fn one_renamed_file_replaces_its_pair_and_no_other() {
        let voyage = saves_of(7).pop().unwrap();
        let imported = sort(vec![renamed(&voyage, "profile-b (1).sav")]).unwrap();
        assert_eq!(imported.files, [renamed(&voyage, "voyage-a.sav")]);
        assert_eq!(imported.replaced, PAIRS[0].0);
    }

    #[test]
    fn a_bad_file_is_named_and_replaces_nothing() {
        let mut torn = saves_of(7).pop().unwrap();
        torn.bytes.pop();
        let imported = sort(vec![torn, NamedFile { name: "none".into(), bytes: vec![] }]).unwrap();
        assert!(imported.files.is_empty() && imported.replaced.is_empty());
        assert!(imported.refusals[0].starts_with("voyage-b.sav is damaged"));
        assert!(imported.refusals[1].starts_with("none is damaged"));
    }

    #[test]
    fn the_saves_of_two_folders_are_refused() {
        assert!(sort([saves_of(7), saves_of(8)].concat()).unwrap_err().contains("more than one"));
    }
}
