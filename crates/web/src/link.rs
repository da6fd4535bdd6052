//! Reads the world in the fragment of a link: `code=CODE`, or `seed=N&scenario=PACKED`.
//!
//! `PACKED` is the file as a zlib stream, in URL-safe base 64 with no padding. It comes last and
//! ends in a checksum, so a link that is cut anywhere is known to be.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use westerlies::world_code::{WorldCode, WorldKey};
use worldgen::{GENERATOR_VERSION, MAX_FILE_BYTES, Scenario, Use};

const CUT_SHORT: &str =
    "This link is cut short or altered. Ask for it again, and copy the whole of it.";

/// What a link leads to.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Link {
    Code(String),
    Scenario { text: String, seed: u32 },
}

/// The world in a fragment's fields. With none of them, there is none.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(
    code: Option<String>,
    seed: Option<String>,
    packed: Option<String>,
) -> Result<Option<Ts<Link>>, JsError> {
    let link = match (code, seed, packed) {
        (Some(code), ..) => Link::Code(code),
        (None, None, None) => return Ok(None),
        (None, seed, packed) => unpack(seed.as_deref(), &packed.unwrap_or_default())
            .map_err(|words| JsError::new(&words))?,
    };
    Ok(Some(link.into_ts()?))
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
            Self::Scenario { text, seed } => {
                let scenario = Scenario::parse(text.as_bytes(), Use::Flying).map_err(|error| {
                    format!("This scenario has a fault in line {}. {error}", error.line)
                })?;
                Ok(WorldCode::of(WorldKey {
                    generator_version: GENERATOR_VERSION,
                    scenario_identity: scenario.identity(),
                    seed: scenario.seed_for(*seed),
                }))
            }
        }
    }
}

fn unpack(seed: Option<&str>, packed: &str) -> Result<Link, String> {
    let stream = URL_SAFE_NO_PAD.decode(packed).map_err(|_| CUT_SHORT)?;
    let file =
        decompress_to_vec_zlib_with_limit(&stream, MAX_FILE_BYTES).map_err(|error| match error
            .status
        {
            TINFLStatus::HasMoreOutput => {
                format!("This link's scenario is over the limit of {} KB.", MAX_FILE_BYTES / 1024)
            }
            _ => CUT_SHORT.to_owned(),
        })?;
    let text = String::from_utf8(file).map_err(|_| "This link's scenario is not text.")?;
    let seed = seed.map_or(Ok(1), str::parse);
    let seed = seed.map_err(|_| format!("This link's seed is not from 0 to {}.", u32::MAX))?;
    Ok(Link::Scenario { text, seed })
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
            assert_eq!(link, Link::Scenario { text: built_in.xml.into(), seed: u32::MAX });
        }
        let text = EXAMPLE_XML.replace("<scenario ", "<scenario seed='12' ");
        let scenario = Scenario::parse(text.as_bytes(), Use::Flying).unwrap();
        let key = WorldKey::of(&FullWorld::generate(&scenario, 7).unwrap());
        assert_eq!(Link::Scenario { text, seed: 7 }.code(), Ok(WorldCode::of(key)));
    }

    #[test]
    fn a_link_that_is_cut_anywhere_says_so() {
        let packed = pack(EXAMPLE_XML.as_bytes());
        for length in 0..packed.len() {
            assert_eq!(unpack(Some("7"), &packed[..length]), Err(CUT_SHORT.into()), "{length}");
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
