//! Scenarios to start from, files that are opened, and files that are downloaded.

use std::io;

use rules::Layer;
use serde::{Deserialize, Serialize};
use toolkit::Ring;
use toolkit::export::{json, tmx, xml};
use toolkit::import::Import;
use toolkit::map_pictures::{TerrainStyle, ring_picture};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use worldgen::{BUILT_IN_SCENARIOS, Budget, Reader, Scenario, Status, Use};

use super::preview::View;
use super::world::{ParsedScenario, read_terrain};
use crate::data::{NamedFile, Pixels};

/// A scenario for the editor.
#[derive(Debug, Serialize, Tsify)]
pub struct OpenedScenario {
    text: String,
    /// That of the Tiled map that it came from.
    seed: Option<u32>,
    /// The ways in which it differs from that map.
    warnings: Vec<String>,
}

/// A file that is made from a world.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Json,
    Tmx,
    /// A scenario of drawings.
    Xml,
}

/// A tileset's picture, and the name of its file.
#[derive(Serialize, Tsify)]
pub struct TilesetPicture {
    name: String,
    picture: Pixels,
}

/// The text of each built-in scenario.
#[wasm_bindgen(js_name = builtInScenarios)]
pub fn built_in_scenarios() -> Vec<String> {
    BUILT_IN_SCENARIOS.iter().map(|built_in| built_in.xml.to_owned()).collect()
}

/// The most bytes in a scenario.
#[wasm_bindgen(js_name = mostScenarioBytes)]
pub fn most_scenario_bytes() -> usize {
    worldgen::MAX_FILE_BYTES
}

/// The name that a scenario gives itself, whatever faults follow its first tag.
#[wasm_bindgen(js_name = scenarioName)]
pub fn scenario_name(text: &str) -> Option<String> {
    let (mut reader, mut scenario) = (Reader::new(), Scenario::new());
    reader.start_heading();
    let mut read = || reader.advance(&mut text.as_bytes(), &mut scenario, &mut Budget::unlimited());
    while read() == Ok(Status::Working) {}
    scenario.given_name().map(String::from)
}

/// Opens a scenario, whatever faults it has, or imports a Tiled map with the files that it names.
#[wasm_bindgen(js_name = openFiles)]
pub fn open_files(files: Vec<Ts<NamedFile>>) -> Result<Ts<OpenedScenario>, JsError> {
    let files = files.iter().map(Ts::to_rust).collect::<Result<Vec<_>, _>>()?;
    Ok(open(&files).map_err(|words| JsError::new(&words))?.into_ts()?)
}

/// The text of a scenario's file, in any encoding that the game reads.
#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(file: Ts<NamedFile>) -> Result<String, JsError> {
    decode(&file.to_rust()?).map_err(|words| JsError::new(&words))
}

/// The file that `westerlies maps` writes for this world.
#[wasm_bindgen(js_name = exportWorld, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
pub fn export_world(view: Ts<View>, format: Ts<Format>) -> Result<Vec<u8>, JsError> {
    let ((ring, winds), mut file) = (generate(view)?, Vec::new());
    match format.to_rust()? {
        Format::Json => json::write(&ring, &mut file),
        Format::Tmx => tmx::write(&ring, winds, &mut file),
        Format::Xml => xml::write(&ring, &mut file),
    }?;
    Ok(file)
}

/// The picture that it writes. The browser encodes it, which keeps a compressor out of the module.
#[wasm_bindgen(js_name = exportPicture)]
pub fn export_picture(view: Ts<View>) -> Result<Ts<Pixels>, JsError> {
    let (ring, winds) = generate(view)?;
    Ok(Pixels::from(ring_picture(&ring, winds, TerrainStyle::default())?).into_ts()?)
}

/// The pictures that Tiled looks for beside a map that is exported from the scenario `text`.
#[wasm_bindgen]
pub fn tilesets(text: &str) -> Result<Vec<Ts<TilesetPicture>>, JsError> {
    let scenario = read_terrain(text).ok();
    let tilesets = tmx::Tileset::all(scenario.as_ref().map_or(&[], |it| it.own_tiles()));
    let picture = |it: &tmx::Tileset| {
        TilesetPicture { name: it.file_name(), picture: it.picture().into() }.into_ts()
    };
    Ok(tilesets.iter().map(picture).collect::<Result<_, _>>()?)
}

fn generate(view: Ts<View>) -> Result<(Ring, Option<Layer>), JsError> {
    let view = view.to_rust()?;
    let parsed = ParsedScenario::of(&view.text)?;
    Ok((parsed.generate(view.seed)?.0, view.winds().filter(|_| parsed.too_large.is_none())))
}

fn open(files: &[NamedFile]) -> Result<OpenedScenario, String> {
    let maps =
        Vec::from_iter(files.iter().filter(|it| it.name.to_ascii_lowercase().ends_with(".tmx")));
    match (&maps[..], files) {
        ([map], _) => import(map, files),
        ([], [file]) => Ok(OpenedScenario { text: decode(file)?, seed: None, warnings: Vec::new() }),
        _ => Err("Choose one pack's zip, some scenarios, or one Tiled map with any tilesets that it needs.".into()),
    }
}

fn decode(NamedFile { name, bytes }: &NamedFile) -> Result<String, String> {
    let mut text = String::new();
    worldgen::decode_file(bytes, |piece| text.push_str(piece))
        .map_err(|error| format!("{name}, line {}: {error}", error.line))?;
    Ok(text)
}

fn import(map: &NamedFile, files: &[NamedFile]) -> Result<OpenedScenario, String> {
    // A page is given files without their folders.
    let read = |path: &str| {
        let file = files.iter().find(|file| path.rsplit(['/', '\\']).next() == Some(&file.name));
        let file = file.ok_or_else(|| io::Error::other("choose it together with the map"))?;
        Ok(file.bytes.clone())
    };
    let import = |purpose| Import::from_tmx(&map.bytes, read, purpose);
    let import = import(Use::Flying).or_else(|error| {
        let terrain = import(Use::TerrainOnly)?;
        let is_flight_size = Scenario::parse(terrain.scenario().as_bytes(), Use::Flying)
            .err()
            .is_none_or(|it| !it.is_about_size());
        if is_flight_size { Err(error) } else { Ok(terrain) }
    });
    let import = import.map_err(|error| format!("{}: {error}", map.name))?;
    Ok(OpenedScenario {
        text: import.scenario().to_owned(),
        seed: Some(import.seed()),
        warnings: import.warnings().to_vec(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "<scenario name='Île 😀'>\r\n<not-a-step/>";

    fn file(name: &str, bytes: impl IntoIterator<Item = u8>) -> NamedFile {
        NamedFile { name: name.into(), bytes: bytes.into_iter().collect() }
    }

    #[test]
    fn a_faulty_scenario_opens_alike_in_every_encoding_that_the_game_reads() {
        let long = TEXT.repeat(700);
        let marked = format!("\u{feff}{long}");
        for saved in [
            file("a.xml", long.bytes()),
            file("a.xml", marked.bytes()),
            file("a.xml.txt", marked.encode_utf16().flat_map(u16::to_le_bytes)),
            file("A.XML", marked.encode_utf16().flat_map(u16::to_be_bytes)),
        ] {
            assert_eq!(open(&[saved]).unwrap().text, long);
        }
    }

    #[test]
    fn a_scenario_keeps_its_name_while_it_has_a_fault() {
        assert_eq!(scenario_name(TEXT).as_deref(), Some("Île 😀"));
        assert_eq!(scenario_name("<scenario><map><town/></map></scenario>"), None);
    }

    #[test]
    fn a_file_that_is_not_text_or_too_large_is_refused_with_its_cause() {
        let refusal = |bytes: &[u8]| open(&[file("a.xml", bytes.to_vec())]).unwrap_err();
        assert!(refusal(b"<scenario>\n<map name='\xcele'>").starts_with("a.xml, line 2: "));
        assert!(refusal(&[b' '; 65_537]).contains("64 KB"));
        assert!(open(&[file("a.xml", []), file("b.xml", [])]).unwrap_err().contains("Choose one"));
    }

    #[test]
    fn a_tiled_map_of_large_terrain_opens_as_terrain() {
        let text = "<scenario><map width='40' height='30'><continent/></map></scenario>";
        let (ring, _) = ParsedScenario::of(text).unwrap().generate(3).unwrap();
        let mut bytes = Vec::new();
        tmx::write(&ring, None, &mut bytes).unwrap();
        let opened = open(&[file("notes.txt", []), file("Big.TMX", bytes)]).unwrap();
        assert!(ParsedScenario::of(&opened.text).unwrap().too_large.is_some());
    }
}
