//! Reads the fragment of a link: `code=CODE`, or `seed=N&scenario=PACKED`, or `flight=LINE` with or
//! without those two.
//!
//! `PACKED` is the file as a zlib stream, in URL-safe base 64 with no padding. It comes last and
//! ends in a checksum, so a link that is cut anywhere is known to be.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use westerlies::flight::{Flight, FlightError};
use westerlies::world_code::{WorldCode, WorldKey};
use worldgen::{GENERATOR_VERSION, MAX_FILE_BYTES, Scenario, Use};

const CUT_SHORT: &str =
    "This link is cut short or altered. Ask for it again, and copy the whole of it.";
const NOT_ITS_WORLD: &str = "This link's flight was not flown in this link's scenario.";

/// What a link leads to.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Link {
    Code(String),
    Scenario(FileWorld),
    /// A friend's flight, with its world if that is not one of the game's own.
    Flight {
        line: String,
        world: Option<FileWorld>,
    },
}

/// A world that is made from a scenario's file.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct FileWorld {
    pub text: String,
    pub seed: u32,
}

/// What a fragment's fields lead to. With none of them, there is nothing.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(
    flight: Option<String>,
    code: Option<String>,
    seed: Option<String>,
    packed: Option<String>,
) -> Result<Option<Ts<Link>>, JsError> {
    let unpacked = || {
        let is_given = seed.is_some() || packed.is_some();
        let world = is_given.then(|| unpack(seed.as_deref(), packed.as_deref().unwrap_or("")));
        world.transpose().map_err(|words| JsError::new(&words))
    };
    let link = match (flight, code) {
        (Some(line), _) => Some(Link::Flight { line, world: unpacked()? }),
        (None, Some(code)) => Some(Link::Code(code)),
        (None, None) => unpacked()?.map(Link::Scenario),
    };
    Ok(link.map(|link| link.into_ts()).transpose()?)
}

/// Whether `text` has something that starts as a flight does.
#[wasm_bindgen(js_name = holdsFlight)]
pub fn holds_flight(text: &str) -> bool {
    Flight::is_in(text)
}

/// The code of the world that `link` leads to.
#[wasm_bindgen(js_name = codeOf)]
pub fn code_of(link: Ts<Link>) -> Result<String, JsError> {
    Ok(link.to_rust()?.code().map_err(|words| JsError::new(&words))?.to_string())
}

impl Link {
    /// The code of its world.
    pub fn code(&self) -> Result<WorldCode, String> {
        match self {
            Self::Code(code) => {
                code.parse().map_err(|error| format!("This link's code will not do. {error}"))
            }
            Self::Scenario(world) => world.code(),
            Self::Flight { line, world } => {
                let code = read_flight(line)?.code;
                match world.as_ref().map(FileWorld::code).transpose()? {
                    Some(other) if other != code => Err(NOT_ITS_WORLD.to_owned()),
                    _ => Ok(code),
                }
            }
        }
    }

    /// The world of the file that it carries, if any.
    pub fn file(&self) -> Option<&FileWorld> {
        match self {
            Self::Code(_) => None,
            Self::Scenario(world) => Some(world),
            Self::Flight { world, .. } => world.as_ref(),
        }
    }
}

impl FileWorld {
    /// Its code.
    pub fn code(&self) -> Result<WorldCode, String> {
        // It is borrowed, since an unoptimised build copies it on the stack at every move.
        match &Scenario::parse(self.text.as_bytes(), Use::Flying) {
            Ok(scenario) => Ok(WorldCode::of(WorldKey {
                generator_version: GENERATOR_VERSION,
                scenario_identity: scenario.identity(),
                seed: scenario.seed_for(self.seed),
            })),
            Err(error) => Err(format!("This scenario has a fault in line {}. {error}", error.line)),
        }
    }
}

/// The flight in a link's `line`.
pub fn read_flight(line: &str) -> Result<Box<Flight>, String> {
    let mut flight = Box::<Flight>::default();
    match flight.read(line) {
        Ok(()) => Ok(flight),
        Err(FlightError::Missing) => Err(CUT_SHORT.to_owned()),
        Err(error) => Err(error.to_string()),
    }
}

/// The bytes of a `packed` field, which holds a `subject` of at most `limit`.
pub fn inflate(packed: &str, subject: &str, limit: usize) -> Result<Vec<u8>, String> {
    let stream = URL_SAFE_NO_PAD.decode(packed).map_err(|_| CUT_SHORT)?;
    decompress_to_vec_zlib_with_limit(&stream, limit).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => {
            format!("This link's {subject} is over the limit of {} KB.", limit / 1024)
        }
        _ => CUT_SHORT.to_owned(),
    })
}

fn unpack(seed: Option<&str>, packed: &str) -> Result<FileWorld, String> {
    let file = inflate(packed, "scenario", MAX_FILE_BYTES)?;
    let text = String::from_utf8(file).map_err(|_| "This link's scenario is not text.")?;
    let seed = seed.map_or(Ok(1), str::parse);
    let seed = seed.map_err(|_| format!("This link's seed is not from 0 to {}.", u32::MAX))?;
    Ok(FileWorld { text, seed })
}

#[cfg(test)]
mod tests {
    use rules::FullWorld;
    use worldgen::{BUILT_IN_SCENARIOS, EXAMPLE_XML};

    use super::*;

    fn pack(file: &[u8]) -> String {
        URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(file, 9))
    }

    #[test]
    fn a_link_gives_the_world_that_was_shared() {
        for built_in in BUILT_IN_SCENARIOS {
            let link = unpack(Some("4294967295"), &pack(built_in.xml.as_bytes())).unwrap();
            assert_eq!(link, FileWorld { text: built_in.xml.into(), seed: u32::MAX });
        }
        let text = EXAMPLE_XML.replace("<scenario ", "<scenario seed='12' ");
        let scenario = Scenario::parse(text.as_bytes(), Use::Flying).unwrap();
        let key = WorldKey::of(&FullWorld::generate(&scenario, 7).unwrap());
        assert_eq!(FileWorld { text, seed: 7 }.code(), Ok(WorldCode::of(key)));
    }

    #[test]
    fn a_link_that_is_cut_anywhere_says_so() {
        let packed = pack(EXAMPLE_XML.as_bytes());
        for length in 0..packed.len() {
            assert_eq!(unpack(Some("7"), &packed[..length]), Err(CUT_SHORT.into()), "{length}");
        }
    }

    #[test]
    fn a_flight_that_is_cut_anywhere_or_is_given_another_world_says_so() {
        let world = |seed| FileWorld { text: EXAMPLE_XML.into(), seed };
        let line = Flight { code: world(7).code().unwrap(), ..Flight::new() }.to_string();
        let code = |line: &str, world| Link::Flight { line: line.into(), world }.code();
        assert_eq!(code(&line, Some(world(7))), world(7).code());
        assert_eq!(code(&line, Some(world(8))), Err(NOT_ITS_WORLD.into()));
        for length in 0..line.len() {
            assert!(code(&line[..length], None).unwrap_err().contains("cut short"), "{length}");
        }
    }

    #[test]
    fn the_file_limit_holds_to_the_byte() {
        let of_length = |length| unpack(None, &pack(&vec![b' '; length]));
        assert!(of_length(MAX_FILE_BYTES).is_ok());
        for length in [MAX_FILE_BYTES + 1, 50 * MAX_FILE_BYTES] {
            assert_eq!(
                of_length(length).unwrap_err(),
                "This link's scenario is over the limit of 64 KB."
            );
        }
    }

    #[test]
    fn other_faults_name_their_cause() {
        assert!(unpack(Some("-1"), &pack(b"x")).unwrap_err().contains("seed"));
        assert!(unpack(None, &pack(b"\xff")).unwrap_err().contains("not text"));
        assert!(Link::Code("1234".into()).code().unwrap_err().contains("twelve"));
    }
}
