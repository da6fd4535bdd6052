//! Which files are saves, and what those that a player brings are saves of.

use rules::{FullWorld, Voyage};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use westerlies::headless::MemoryStorage;
use westerlies::profile::Profile;
use westerlies::save::{Cause, Notice, Store};

use super::flights;
use crate::data::NamedFile;

/// Each pair of slots, and what a player would call its contents.
const PAIRS: [([&str; 2], &str); 3] = [
    (["voyage-a.sav", "voyage-b.sav"], "the voyage"),
    (["round-a.sav", "round-b.sav"], "the round"),
    (["profile-a.sav", "profile-b.sav"], PROFILE),
];
const PROFILE: &str = "the logbook, stamps, stars and options";

/// Files that a player brought, made ready for the data folder.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct ImportedSaves {
    /// The sound ones, each under the name of a slot or of a flight.
    files: Vec<NamedFile>,
    /// The files that they replace. A pair of slots goes whole, or its old save might outrank the
    /// new, and the logbook's flights go with the profile.
    replaced: Vec<String>,
    /// What those hold.
    subjects: Vec<&'static str>,
    /// How many friends' flights they add.
    friends: usize,
    /// A sentence for each file that cannot be used.
    refusals: Vec<String>,
}

/// Tells saves apart by what they hold, since a download may have been renamed, and finds their
/// places among those that are `present`.
#[wasm_bindgen(js_name = sortSaves)]
pub fn sort_saves(
    files: Vec<Ts<NamedFile>>,
    present: Vec<Ts<NamedFile>>,
) -> Result<Ts<ImportedSaves>, JsError> {
    let [files, present] =
        [files, present].map(|list| list.iter().map(Ts::to_rust).collect::<Result<Vec<_>, _>>());
    let (flights, saves) = files?.into_iter().partition(|file| flights::is_flight(&file.name));
    let mut imported = sort(saves).map_err(JsError::new)?;
    imported.add_flights(flights, &present?);
    Ok(imported.into_ts()?)
}

/// Whether a later version of the game wrote any slot among `files`. This one would move it aside.
#[wasm_bindgen(js_name = hasNewerSave)]
pub fn has_newer_save(files: Vec<Ts<NamedFile>>) -> Result<bool, JsError> {
    let files = files.iter().map(Ts::to_rust).collect::<Result<Vec<_>, _>>()?;
    let mut saves = files.iter().filter(|file| is_save(&file.name));
    Ok(saves.any(|file| fault(&file.name, &file.bytes) == Some(Cause::NewerVersion)))
}

/// What outlasts the page: the saves, with any that the game has moved aside, and the flights.
pub fn kept(storage: &MemoryStorage) -> impl Iterator<Item = (&String, &Vec<u8>)> {
    let is_flight =
        |name: &str| [flights::LOGBOOK, flights::FRIENDS].iter().any(|it| name.starts_with(it));
    storage.files.iter().filter(move |(name, _)| is_save(name) || is_flight(name))
}

/// A copy of all that is [`kept`].
pub fn in_folder(storage: &MemoryStorage) -> Vec<NamedFile> {
    let copy =
        |(name, bytes): (&String, &Vec<u8>)| NamedFile { name: name.clone(), bytes: bytes.clone() };
    kept(storage).map(copy).collect()
}

fn is_save(name: &str) -> bool {
    name.ends_with(".sav")
}

impl ImportedSaves {
    /// Adds the flights that came with these saves. With no logbook, all are taken for friends'.
    fn add_flights(&mut self, brought: Vec<NamedFile>, present: &[NamedFile]) {
        let has_logbook = self.subjects.contains(&PROFILE);
        let old = present.iter().filter(|it| has_logbook && it.name.starts_with(flights::LOGBOOK));
        self.replaced.extend(old.map(|file| file.name.clone()));
        for file in brought {
            if let Some(fault) = flights::fault(&file) {
                self.refusals.push(format!("{}: {fault}", file.name));
                continue;
            }
            let own = flights::place_in_logbook(&file).filter(|_| has_logbook);
            let is_friends = own.is_none();
            let others = present.iter().chain(&self.files);
            if let Some(name) = own.or_else(|| flights::place_among_friends(&file, others)) {
                self.friends += usize::from(is_friends);
                self.replaced.push(name.clone());
                self.files.push(NamedFile { name, ..file });
            }
        }
    }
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
    use westerlies::flight::Flight;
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
    fn flights_go_with_their_logbook_and_a_friends_replaces_none() {
        let flight = |name: &str, relaxed| {
            let code = "1XX2-R0KA-AB7D".parse().unwrap();
            let line = Flight { code, relaxed, ..Flight::new() }.to_string();
            NamedFile { name: name.into(), bytes: line.into() }
        };
        let present = [flight("logbook/old.flight", false), flight("flights/ann.txt", false)];
        let load = |subjects| {
            let mut imported = ImportedSaves { subjects, ..ImportedSaves::default() };
            let brought = vec![
                flight("Data/flights/same.txt", false),
                flight("Data/flights/ann.txt", true),
                NamedFile { name: "torn.flight".into(), bytes: b"WF1-1".into() },
                flight("Data/logbook/new.flight", false),
            ];
            imported.add_flights(brought, &present);
            assert!(imported.refusals[0].starts_with("torn.flight: That flight is cut short"));
            imported.replaced
        };
        assert_eq!(
            load(vec![PROFILE]),
            ["logbook/old.flight", "flights/2 ann.txt", "logbook/new.flight"]
        );
        assert_eq!(load(vec![]), ["flights/2 ann.txt"]);
    }

    #[test]
    fn the_saves_of_two_folders_are_refused() {
        assert!(sort([saves_of(7), saves_of(8)].concat()).unwrap_err().contains("more than one"));
    }
}
