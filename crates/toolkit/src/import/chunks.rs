//! Rewrites a file of Tiled's into the one form that the `tiled` crate reads safely.
//!
//! The crate refuses the layer format that has an element for each tile, so that becomes CSV. It
//! checks the length of an infinite map's chunks but panics on a finite layer that is short, so
//! each such layer becomes one chunk. And it trusts sizes and nesting, so they are limited here.

use std::error::Error;

use quick_xml::events::{BytesEnd, BytesStart, BytesText, Event};
use quick_xml::{Reader, Writer};

/// Far more than any ring has tiles along a side, or a tileset has tiles.
const LARGEST_NUMBER: f64 = 1_000_000.0;
const DEEPEST_NESTING: usize = 32;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// What the elements so far say about those to come.
#[derive(Default)]
struct Context {
    is_finite: bool,
    /// The chunk that stands for the whole of the latest layer.
    whole_layer: Option<BytesStart<'static>>,
    /// Inside a layer that has an element for each tile, those that are not yet written.
    listed_tiles: Option<Vec<String>>,
    depth: usize,
}

/// Copies a map, tileset or template, putting every tile layer in chunks.
pub fn rewrite(file: &[u8]) -> Result<Vec<u8>> {
    let (mut reader, mut writer) = (Reader::from_reader(file), Writer::new(Vec::new()));
    let mut context = Context::default();
    loop {
        match reader.read_event()? {
            Event::Start(tag) => context.open(tag, &mut writer)?,
            // The crate would take an end tag after this for the end of the map.
            Event::Empty(tag) if tag.local_name().as_ref() == "tileset" => {
                writer.write_event(Event::Empty(safe_tileset(&tag)?))?;
            }
            Event::Empty(tag) => {
                context.open(tag.borrow(), &mut writer)?;
                context.close(tag.to_end(), &mut writer)?;
            }
            Event::End(tag) => context.close(tag, &mut writer)?,
            Event::Eof => return Ok(writer.into_inner()),
            Event::Text(_) if context.listed_tiles.is_some() => {}
            other => writer.write_event(other)?,
        }
    }
}

impl Context {
    fn open(&mut self, mut tag: BytesStart, writer: &mut Writer<Vec<u8>>) -> Result<()> {
        self.depth += 1;
        if self.depth > DEEPEST_NESTING {
            return Err(format!("its elements are nested over {DEEPEST_NESTING} deep").into());
        }
        let name = tag.local_name().as_ref().to_owned();
        match (name.as_str(), &mut self.listed_tiles) {
            ("tile", Some(tiles)) => {
                tiles.push(value(&tag, "gid")?.unwrap_or_else(|| "0".to_owned()));
                return Ok(());
            }
            ("map", _) => {
                self.is_finite = value(&tag, "infinite")?.as_deref() != Some("1");
                tag = with_value(&tag, "infinite", "1")?;
            }
            ("tileset", _) => tag = safe_tileset(&tag)?,
            ("chunk", _) => limit_numbers(&tag, &["x", "y", "width", "height"])?,
            ("layer", _) if self.is_finite => {
                limit_numbers(&tag, &["width", "height"])?;
                let mut chunk = BytesStart::new("chunk").with_attributes([("x", "0"), ("y", "0")]);
                for side in ["width", "height"] {
                    chunk.extend_attributes(tag.try_get_attribute(side)?);
                }
                self.whole_layer = Some(chunk);
            }
            ("data", _) if value(&tag, "encoding")?.is_none() => {
                self.listed_tiles = Some(Vec::new());
                tag.push_attribute(("encoding", "csv"));
            }
            _ => {}
        }
        writer.write_event(Event::Start(tag))?;
        if let ("data", Some(chunk)) = (name.as_str(), &self.whole_layer) {
            writer.write_event(Event::Start(chunk.borrow()))?;
        }
        Ok(())
    }

    fn close(&mut self, tag: BytesEnd, writer: &mut Writer<Vec<u8>>) -> Result<()> {
        self.depth = self.depth.saturating_sub(1);
        if let Some(tiles) = &mut self.listed_tiles {
            if tag.local_name().as_ref() == "tile" {
                return Ok(());
            }
            writer.write_event(Event::Text(BytesText::new(&std::mem::take(tiles).join(","))))?;
        }
        if tag.local_name().as_ref() == "data" {
            self.listed_tiles = None;
            if let Some(chunk) = self.whole_layer.take() {
                writer.write_event(Event::End(chunk.to_end()))?;
            }
        }
        Ok(writer.write_event(Event::End(tag))?)
    }
}

fn safe_tileset(tag: &BytesStart) -> Result<BytesStart<'static>> {
    limit_numbers(tag, &["tilecount"])?;
    // The crate would work this out from a picture's size, which nothing here needs.
    with_value(tag, "columns", "1")
}

fn value(tag: &BytesStart, name: &str) -> Result<Option<String>> {
    Ok(tag.try_get_attribute(name)?.map(|attribute| attribute.value.into_owned()))
}

/// `tag` with the attribute `name` added or replaced.
fn with_value(tag: &BytesStart, name: &str, value: &str) -> Result<BytesStart<'static>> {
    let mut changed = BytesStart::new(tag.name().as_ref().to_owned());
    for attribute in tag.attributes() {
        let attribute = attribute?;
        if attribute.key.as_ref() != name {
            changed.push_attribute(attribute);
        }
    }
    Ok(changed.with_attributes([(name, value)]))
}

fn limit_numbers(tag: &BytesStart, names: &[&str]) -> Result<()> {
    for name in names {
        let Some(text) = value(tag, name)? else { continue };
        if !text.parse().is_ok_and(|number: f64| number.abs() <= LARGEST_NUMBER) {
            return Err(format!("{name} is \"{text}\", which is no number up to a million").into());
        }
    }
    Ok(())
}
