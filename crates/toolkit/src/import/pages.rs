//! Reads the prologues and epilogues, which are properties such as `prologue 2` and `prologue 2 who`.

use std::collections::BTreeMap;

use super::document::Document;
use super::error::ImportError;
use super::properties::is_slip;
use crate::written::{EPILOGUE, PROLOGUE, Page};

const ELEMENTS: [&str; 2] = [PROLOGUE, EPILOGUE];

/// The prologues by their numbers, and then the epilogues.
pub fn read(document: &Document, warnings: &mut Vec<String>) -> Result<Vec<Page>, ImportError> {
    let mut pages = BTreeMap::new();
    for written in document.property_names() {
        let name = written.trim().to_lowercase();
        let (word, rest) =
            name.split_at(name.find(|it: char| !it.is_alphabetic()).unwrap_or(name.len()));
        let Some(rank) = ELEMENTS.iter().position(|element| is_slip(word, element)) else {
            continue;
        };
        let element = ELEMENTS[rank];
        let (number, attribute) = match rest.split_whitespace().collect::<Vec<_>>()[..] {
            [] => (Some(0), ""),
            [attribute @ ("who" | "face")] => (Some(0), attribute),
            [number] => (number.parse().ok(), ""),
            [number, attribute @ ("who" | "face")] => (number.parse().ok(), attribute),
            _ => (None, ""),
        };
        let Some(number) = number.filter(|_| word == element) else {
            warnings.push(format!(
                "the property \"{written}\" is left out. A page's are named like \"{element} 1\", \
                 \"{element} 1 who\" and \"{element} 1 face\""
            ));
            continue;
        };
        let page = pages.entry((rank, number)).or_insert_with(|| {
            let [who, face, words] = Default::default();
            Page { element, number, who, face, words }
        });
        let text = document.property(written).unwrap_or_default();
        let (value, text) = match attribute {
            "who" => (&mut page.who, text),
            "face" => (&mut page.face, text),
            _ => (&mut page.words, paged(&text)),
        };
        if !std::mem::replace(value, text.trim_ascii().to_owned()).is_empty() {
            let words = format!("the property \"{written}\" is there twice, in two spellings");
            return Err(ImportError::new(words));
        }
    }
    let is_blank = |it: &Page| it.words.is_empty() && it.who.is_empty() && it.face.is_empty();
    Ok(pages.into_values().filter(|page| !is_blank(page)).collect())
}

/// `text` with a new line for each blank one, and a space for any other end of a line.
fn paged(text: &str) -> String {
    let lines = Vec::from_iter(text.lines().map(str::trim_ascii));
    let pages = lines.split(|line| line.is_empty()).filter(|page| !page.is_empty());
    Vec::from_iter(pages.map(|page| page.join(" "))).join("\n")
}
